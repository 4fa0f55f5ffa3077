import java.io.*;
import java.util.*;
import java.util.function.*;

/** The ways in which a program crashes or exits. */
public class Endings {
    static int[][] missing;
    static Endings nobody;
    int field;

    enum Side { L, D }

    static class Table {
        static int[] rows = new int[missing.length];
    }

    static class Custom extends RuntimeException {
        Custom(Throwable cause) {
            super("사용자", cause);
        }
    }

    private void call() {}

    static void recurse(int n) {
        if (n == 0) missing[0][0]++;
        recurse(n - 1);
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] words) throws Exception {
        Scanner in = new Scanner(System.in);
        Object[] objects = new String[1];
        switch (in.nextLine()) {
            case "an index":
                System.out.print("before");
                (new long[2][2])[1][in.nextInt()] = 1;
            case "a negative index":
                System.out.print(words[-1]);
            case "a negative size":
                missing = new int[0][-2];
            case "a null field":
                nobody.field = 1;
            case "a null receiver":
                nobody
                    .call();
            case "a null that is unboxed":
                int time = new HashMap<Integer, Integer>().get(1);
            case "a null in a method reference":
                ((ToIntFunction<String>) String::length).applyAsInt(null);
            case "a division":
                System.out.print(1L % words.length);
            case "a cast":
                new TreeSet<Object>().add(new Endings());
            case "a cast of a point":
                new PriorityQueue<Object>().add(new java.awt.Point());
            case "an unknown constant":
                Side.valueOf(in.next());
            case "a cast in a lambda":
                ((Consumer<Object>) (Consumer<?>) (Consumer<String>) text -> {}).accept(1);
            case "a store":
                objects[0] = 1;
            case "a copy":
                System.arraycopy(new int[3], 1, new int[5], 0, 3);
            case "an empty queue":
                new LinkedList<Integer>().removeFirst();
            case "a change during a loop":
                List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
                for (Integer item : list) list.remove(item);
            case "a word for a number":
                in.nextInt();
                in.nextInt();
            case "the end of the input":
                while (true) in.next();
            case "a stream":
                Arrays.stream("1 x".split(" ")).map(word -> Integer.parseInt(word)).forEach(System.out::println);
            case "a closed input":
                System.in.close();
                new FileInputStream(FileDescriptor.in).read();
            case "a missing file":
                new FileReader("src/input.txt");
            case "an initialiser":
                Table.rows[0]++;
            case "a cause":
                try {
                    "".charAt(0);
                } catch (RuntimeException error) {
                    error.printStackTrace();
                    throw new Custom(error);
                }
            case "deep recursion":
                recurse(30_000);
            case "another thread":
                Thread thread = new Thread(() -> recurse(1));
                thread.start();
                thread.join();
                break;
            case "an exit":
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook")));
                try {
                    System.exit(-2);
                } catch (Throwable error) {
                    System.out.print("caught");
                } finally {
                    System.out.print("finally");
                }
        }
    }
}
