package jvm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Gives javac the library's classes, and takes the classes that it writes. */
final class FileManager implements JavaFileManager {
    /** Each file must have an address, although nothing uses it. */
    private static final URI NOWHERE = URI.create("memory:/");
    /** The classes of each package, by the release and the package's name. */
    private static final Map<String, List<JavaFileObject>> PACKAGES = new HashMap<>();

    private final String release;

    FileManager(String release) {
        this.release = release;
    }

    static final class SourceFile extends SimpleJavaFileObject {
        private final String name, text;

        SourceFile(String name, String text) {
            super(NOWHERE, Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override public String getName() {
            return name;
        }

        @Override public boolean isNameCompatible(String className, Kind other) {
            return name.equals(className + other.extension);
        }

        @Override public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class ClassFile extends SimpleJavaFileObject {
        private final String className;

        ClassFile(String className) {
            super(NOWHERE, Kind.CLASS);
            this.className = className;
        }

        @Override public InputStream openInputStream() {
            return new ByteArrayInputStream(Compiler.readClass(className));
        }

        @Override public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override public void close() {
                    Compiler.writeClass(className, toByteArray());
                }
            };
        }
    }

    @Override public Iterable<JavaFileObject> list(Location location, String packageName, Set<Kind> kinds, boolean recurse) {
        if (location != StandardLocation.PLATFORM_CLASS_PATH) return List.of();
        return PACKAGES.computeIfAbsent(release + " " + packageName, key -> {
            List<JavaFileObject> files = new ArrayList<>();
            for (String name : Compiler.classesIn(packageName)) files.add(new ClassFile(name));
            return files;
        });
    }

    @Override public boolean hasLocation(Location location) {
        return location == StandardLocation.PLATFORM_CLASS_PATH || location == StandardLocation.CLASS_OUTPUT;
    }

    @Override public String inferBinaryName(Location location, JavaFileObject file) {
        return ((ClassFile) file).className;
    }

    @Override public JavaFileObject getJavaFileForOutput(Location location, String className, Kind kind, FileObject sibling) {
        return new ClassFile(className);
    }

    @Override public boolean isSameFile(FileObject one, FileObject other) {
        return one == other;
    }

    @Override public ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override public JavaFileObject getJavaFileForInput(Location location, String className, Kind kind) {
        return null;
    }

    @Override public FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
        return null;
    }

    @Override public boolean handleOption(String option, Iterator<String> rest) {
        return false;
    }

    @Override public int isSupportedOption(String option) {
        return -1;
    }

    @Override public void flush() {}

    @Override public void close() {}
}
