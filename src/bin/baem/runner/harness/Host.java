package baem;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;

/**
 * Plays many games of one Java program, and gives it new static fields for each game. `runner/host.rs` describes the
 * protocol. This file is compiled with the user's JDK, so it uses only Java 8.
 *
 * <p>Usage: Host CLASS_FOLDER MAIN_CLASS INPUT_FILE
 */
public final class Host {
    /** These replace FileDescriptor.in and FileDescriptor.out in the program. */
    public static FileDescriptor in, out;

    static final PrintStream REPLIES = System.out;
    static final Map<String, byte[]> CLASSES = new HashMap<>();
    static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override public void uncaughtException(Thread thread, Throwable error) {
            // baem plays the game again in a new process, to get the full message.
            if (!hasExited) System.err.println("Exception in thread");
        }
    };
    static String folder, mainClass, inputFile;
    /** The new name of the main class's static initialiser, which can then be run again. */
    static final String INITIALISER = "baem$initialise";
    static Loader loader;
    static BufferedReader lines;
    static volatile int status;
    static volatile boolean hasExited;

    /** Replaces System.exit. The program may catch the error, but its later output is dropped. */
    public static void exit(int code) {
        if (!hasExited) status = code;
        hasExited = true;
        throw new Error("exit");
    }

    /** Replaces Java 25's IO.readln, which would keep reading the first game's input. */
    public static String readln() throws IOException {
        if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in));
        return lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    public static void main(String[] words) throws Exception {
        folder = words[0];
        mainClass = words[1];
        inputFile = words[2];
        InputStream requests = System.in;
        while (requests.read() >= 0) {
            play();
            REPLIES.print("\0baem:");
            REPLIES.write(status);
            REPLIES.flush();
        }
    }

    static void play() throws Exception {
        status = 0;
        hasExited = false;
        lines = null;
        Properties properties = (Properties) System.getProperties().clone();
        // The program may close its output descriptor, so each game gets a new descriptor where possible.
        try (FileInputStream input = new FileInputStream(inputFile);
                FileOutputStream output = File.separatorChar == '/' ? new FileOutputStream("/dev/stdout") : null) {
            in = input.getFD();
            out = output == null ? FileDescriptor.out : output.getFD();
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(new Gate(), 8192), true));
            new Thread(THREADS, new Start(), "main").start();
            awaitThreads();
        }
        System.setProperties(properties);
    }

    /** Java cannot stop a thread, so the host exits if a thread still runs after its game. */
    static void awaitThreads() throws InterruptedException {
        Thread[] threads = new Thread[256];
        for (int count; (count = THREADS.enumerate(threads)) > 0; ) {
            boolean isOver = true;
            for (int index = 0; index < count; index++) isOver &= hasExited || threads[index].isDaemon();
            threads[0].join(50);
            if (isOver && threads[0].isAlive()) Runtime.getRuntime().halt(1);
        }
    }

    static final class Start implements Runnable {
        @Override public void run() {
            try {
                if (loader == null || !loader.isReusable()) loader = new Loader();
                Class<?> owner = Class.forName(mainClass, true, loader);
                if (isPlainClass(owner.getModifiers())) initialise(owner);
                Method main = mainOf(owner);
                main.setAccessible(true);
                Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
                main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(owner), arguments);
            } catch (Throwable error) {
                if (!hasExited) status = 1;
            }
        }
    }

    /** The static fields of an interface or an enum cannot be made again. */
    static boolean isPlainClass(int modifiers) {
        return (modifiers & (Modifier.INTERFACE | 0x4000)) == 0;
    }

    /** Puts the static fields back to their first values. Loading the class again would lose its compiled code. */
    static void initialise(Class<?> owner) throws ReflectiveOperationException {
        for (Field field : owner.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) continue;
            field.setAccessible(true);
            field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
        for (Method method : owner.getDeclaredMethods()) {
            if (!method.getName().equals(INITIALISER)) continue;
            method.setAccessible(true);
            method.invoke(null);
        }
    }

    /** In Java 25, a source with no class may have a main that is not static, or takes nothing. */
    static Method mainOf(Class<?> owner) throws NoSuchMethodException {
        try {
            return owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException error) {
            return owner.getDeclaredMethod("main");
        }
    }

    static Object instanceOf(Class<?> owner) throws ReflectiveOperationException {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Standard output, which the program cannot close. */
    static final class Gate extends OutputStream {
        @Override public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override public void write(byte[] bytes, int start, int length) {
            if (!hasExited) REPLIES.write(bytes, start, length);
        }
    }

    static final class Loader extends ClassLoader {
        final List<Class<?>> loaded = new ArrayList<>();

        Loader() {
            super(getSystemClassLoader().getParent());
        }

        /** Another class is initialised on its first use, at a moment that only a new loader can repeat. */
        boolean isReusable() {
            for (Class<?> other : new ArrayList<>(loaded)) {
                if (other.getName().equals(mainClass) && isPlainClass(other.getModifiers())) continue;
                for (Field field : other.getDeclaredFields()) if (Modifier.isStatic(field.getModifiers())) return false;
            }
            return true;
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Host.class.getName())) return Host.class;
            try {
                if (!CLASSES.containsKey(name)) {
                    Path file = Paths.get(folder, name.replace('.', '/') + ".class");
                    CLASSES.put(name, redirected(Files.readAllBytes(file), name.equals(mainClass)));
                }
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            byte[] bytes = CLASSES.get(name);
            Class<?> defined = defineClass(name, bytes, 0, bytes.length);
            loaded.add(defined);
            return defined;
        }
    }

    /** Rewrites a class file to use this host's exit, readln and descriptors, and the input file for /dev/stdin. */
    static byte[] redirected(byte[] file, boolean isMain) throws IOException {
        DataInputStream reader = new DataInputStream(new ByteArrayInputStream(file));
        long magicAndVersion = reader.readLong();
        Constant[] pool = new Constant[reader.readUnsignedShort()];
        for (int index = 1; index < pool.length; index += pool[index].slots()) pool[index] = new Constant(reader);
        ByteBuffer rest = ByteBuffer.wrap(Arrays.copyOfRange(file, file.length - reader.available(), file.length));
        boolean isRepeatable = isMain && isPlainClass(rest.getShort(0));
        if (isRepeatable) unfreezeStaticFields(rest, pool);

        List<String> replaced = Arrays.asList(
                "java/lang/System.exit", "java/lang/IO.readln", "java/io/FileDescriptor.in", "java/io/FileDescriptor.out");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(bytes);
        writer.writeLong(magicAndVersion);
        writer.writeShort(pool.length + 2);
        for (Constant constant : pool) {
            if (constant == null) continue;
            if (constant.isMember() && replaced.contains(constant.memberName(pool))) constant.pointAt(pool.length + 1);
            if ("/dev/stdin".equals(constant.text)) constant.text = inputFile;
            if (isRepeatable && "<clinit>".equals(constant.text)) constant.text = INITIALISER;
            constant.writeTo(writer);
        }
        writer.writeByte(Constant.TEXT);
        writer.writeUTF("baem/Host");
        writer.writeByte(Constant.CLASS);
        writer.writeShort(pool.length);
        writer.write(rest.array());
        return bytes.toByteArray();
    }

    /** Takes `final` off each static field that the initialiser sets. `rest` is the class file after its pool. */
    static void unfreezeStaticFields(ByteBuffer rest, Constant[] pool) {
        int at = 8 + 2 * rest.getChar(6), fields = rest.getChar(at);
        for (at += 2; fields > 0; fields--) {
            int start = at, attributes = rest.getChar(at + 6);
            boolean isConstant = false;
            for (at += 8; attributes > 0; attributes--, at += 6 + rest.getInt(at + 2)) {
                isConstant |= "ConstantValue".equals(pool[rest.getChar(at)].text);
            }
            char flags = rest.getChar(start);
            if (Modifier.isStatic(flags) && !isConstant) rest.putChar(start, (char) (flags & ~Modifier.FINAL));
        }
    }

    /** An entry of a constant pool, as in section 4.4 of the JVM's specification. */
    static final class Constant {
        static final int TEXT = 1, CLASS = 7;
        /** The size of an entry in bytes, indexed by its tag. */
        static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        final int tag;
        final byte[] data;
        String text;

        Constant(DataInputStream reader) throws IOException {
            tag = reader.readUnsignedByte();
            data = new byte[SIZES[tag]];
            reader.readFully(data);
            if (tag == TEXT) text = reader.readUTF();
        }

        int slots() {
            return data.length == 8 ? 2 : 1;
        }

        /** Whether the entry is a field or a method. */
        boolean isMember() {
            return tag == 9 || tag == 10;
        }

        String memberName(Constant[] pool) {
            return follow(0, pool).follow(0, pool).text + "." + follow(2, pool).follow(0, pool).text;
        }

        Constant follow(int offset, Constant[] pool) {
            return pool[(data[offset] & 255) << 8 | data[offset + 1] & 255];
        }

        void pointAt(int owner) {
            data[0] = (byte) (owner >> 8);
            data[1] = (byte) owner;
        }

        void writeTo(DataOutputStream writer) throws IOException {
            writer.writeByte(tag);
            writer.write(data);
            if (tag == TEXT) writer.writeUTF(text);
        }
    }
}
