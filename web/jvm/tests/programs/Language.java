import java.io.*;
import java.util.*;
import java.util.function.*;

/** The instructions, and the rules of the language that rest on the JVM. */
public class Language {
    static final int[] INTS = {0, 1, -1, 7, -7, 31, 32, 33, 64, 255, 65536, 16777217, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, 1, -1, 63, -9, 1L << 32, (1L << 53) + 1, (1L << 60) + (1L << 36) + 1, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] DOUBLES = {0, -0.0, 0.1, -2.5, 3e9, -1e19, 1e300, Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY};
    static long counter;

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    public static void main(String[] words) throws Exception {
        switch (new Scanner(System.in).nextLine()) {
            case "whole numbers":
                for (int a : INTS) {
                    show(-a, ~a, (byte) a, (short) a, (int) (char) a, (long) a, (float) a, (double) a, a - -5);
                    for (int b : INTS) show(a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, a >= b);
                }
                for (long a : LONGS) {
                    show(-a, (int) a, (float) a, (double) a, Long.toHexString(a));
                    for (long b : LONGS) show(a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a > b, a <= b);
                }
                break;
            case "fractions":
                for (double a : DOUBLES) {
                    float f = (float) a;
                    show(-a, (int) a, (long) a, f, (int) f, (long) f, 1 / (double) (int) a, Math.round(a), Math.floor(a), Math.sqrt(a), Math.pow(a, 2));
                    for (double b : DOUBLES) show(a + b, a - b, a * b, a / b, a % b, a < b, a > b, a == b, f * (float) b, f + 0.1f, f <= (float) b, f >= (float) b);
                }
                break;
            case "the order of evaluation":
                evaluate();
                break;
            case "jumps":
                for (int n : INTS) show(table(n), sparse(n), byText("" + n));
                outer:
                for (int i = 0; ; i++) {
                    for (int j = 0; j < 3; j++) {
                        if (i == 3) break outer;
                        if (j > i) continue outer;
                        show(i, j > 0 && i > 1 || j == 0 ? 1L : 2.0);
                    }
                }
                break;
            case "exceptions":
                for (int n = 0; n < 4; n++) show(guarded(n));
                break;
            case "classes":
                classes();
                break;
            case "initialisers":
                show(Child.CONSTANT, Child.inherited, new Child[1].length);
                show(new Child().number, Child.own);
                for (int round = 0; round < 2; round++) {
                    try {
                        show(Broken.value);
                    } catch (LinkageError error) {
                        show(error, round == 0 ? error.getCause() : null);
                    }
                }
                break;
            case "lambdas":
                lambdas();
                break;
            case "deep recursion":
                show(depth(50_000), new Language().isEven(40_001));
                try {
                    throwAt(20_000);
                } catch (IllegalStateException error) {
                    show(error.getStackTrace().length, error.getStackTrace()[1], counter);
                }
                break;
        }
    }

    long wide = 5;
    int 한글 = 1;

    static void evaluate() {
        int i = 1, j = i++ + i++ * --i;
        int[] items = {0, 1, 2, 3};
        long[] longs = {1, 2};
        items[i] = i = 0;
        items[i++] += items[++i]--;
        long copy = longs[0] = longs[1]++ + counter++;
        Language object = new Language();
        long sum = object.wide++ + (object.wide <<= 2) + (object.한글 += 200);
        byte small = 100;
        small += 100;
        char letter = 'a';
        letter *= 1.1;
        i += 1000;
        i -= 40000;
        show(i, j, items, longs, copy, sum, small, letter, i + (i = 3) + i, "\0\ud83d\udc0d뱀é".chars().toArray());
    }

    static int table(int n) {
        switch (n) {
            case -1: n += 10;
            case 0: return n;
            case 1: return 5;
            default: return -1;
        }
    }

    static int sparse(int n) {
        switch (n) {
            case Integer.MIN_VALUE: return 1;
            case 64: case 65536: return 2;
            default: return 3;
        }
    }

    static int byText(String text) {
        switch (text) {
            case ("7"): return 1;
            case ("-7"): return 2;
            default: return 3;
        }
    }

    static String guarded(int n) {
        StringBuilder log = new StringBuilder();
        try (Closeable resource = () -> { throw new IOException("closing"); }) {
            try {
                if (n == 0) return "early";
                if (n == 1) throw new IllegalStateException();
                synchronized (log) {
                    log.append(1 / (n - 2));
                }
            } catch (IllegalStateException | ClassCastException error) {
                log.append("inner ");
            } finally {
                log.append("finally ");
            }
        } catch (IOException | RuntimeException error) {
            log.append(error).append(error.getSuppressed().length);
        }
        return log.toString();
    }

    interface Named {
        int LOGGED = log("Named");

        default String name() { return "named"; }
    }

    interface Titled extends Named {
        @Override default String name() { return secret() + Named.super.name(); }

        private String secret() { return "titled "; }
    }

    static int log(String what) {
        System.out.println(what);
        return 1;
    }

    static class Parent implements Named, Cloneable {
        static int inherited = log("Parent");
        int number = 1;

        Parent() { show(describe()); }

        String describe() { return "parent"; }

        @Override public Parent clone() throws CloneNotSupportedException { return (Parent) super.clone(); }
    }

    static class Child extends Parent implements Titled {
        static final int CONSTANT = 4;
        static int own = log("Child");
        int number = 2;

        @Override public String describe() { return super.describe() + number + super.number; }
    }

    static class Broken {
        static int value = 1 / INTS[0];
    }

    /** LinkedList has a method of this name, which only its own package can override. */
    static class Line extends LinkedList<String> {
        void linkLast(Object item) { show("not the library's"); }
    }

    enum Colour {
        RED, GREEN { @Override public String toString() { return "green"; } }
    }

    static void classes() throws Exception {
        Parent parent = new Child(), copy = parent.clone();
        copy.number++;
        show(parent.describe(), copy.describe(), parent.name(), new Parent().name(), parent instanceof Titled, parent.getClass(), parent.getClass().getSimpleName());
        Object table = new String[2][3], numbers = new int[2][][];
        show(table, numbers, table instanceof Object[][], table instanceof Comparable[][], numbers instanceof Cloneable[], numbers instanceof long[][][], numbers.getClass());
        Line line = new Line();
        line.add("item");
        show(line, Colour.values(), Colour.valueOf("GREEN").getDeclaringClass(), new EnumMap<>(Map.of(Colour.RED, 1)), EnumSet.allOf(Colour.class));
        switch (Colour.GREEN) {
            case GREEN: show(new Object() {}.getClass().getSimpleName(), int.class);
        }
        Integer small = 127, large = 128;
        String made = new String("text"), fresh = made + words();
        show(small == (Integer) 127, large == (Integer) 128, made == "text", made.intern() == "text", fresh.intern() == fresh, new int[0].equals(new int[0]));
    }

    static String words() { return " and more"; }

    static void lambdas() {
        long captured = 1L << 40;
        IntFunction<Long> boxes = n -> n + captured;
        ToLongFunction<Integer> widens = Integer::intValue;
        IntToDoubleFunction converts = Math::abs;
        Function<Character, Double> unboxes = Math::sqrt;
        IntConsumer drops = new ArrayList<Integer>(List.of(1))::remove;
        Supplier<List<String>> makes = ArrayList::new;
        IntFunction<int[]> makesArray = int[]::new;
        BiFunction<String, Integer, Character> unbound = String::charAt;
        Runnable marked = (Runnable & Serializable & RandomAccess) () -> {};
        drops.accept(0);
        show(boxes.apply(1), widens.applyAsLong(2), converts.applyAsDouble(-3), unboxes.apply('1'), makes.get(), makesArray.apply(2), unbound.apply("ab", 1));
        show(marked instanceof RandomAccess, Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()).compare("a", "b"));
    }

    static long depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

    boolean isEven(int n) { return n == 0 || isOdd(n - 1); }

    boolean isOdd(int n) { return n != 0 && isEven(n - 1); }

    static void throwAt(int n) {
        if (n == 0) throw new IllegalStateException();
        try {
            throwAt(n - 1);
        } finally {
            counter++;
        }
    }
}
