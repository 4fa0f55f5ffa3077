import java.util.*;

/** Programs that pass a limit, and one that only seems to. */
public class Limits {
    static final List<Object> KEPT = new ArrayList<>();

    static long branch(int n) {
        return n == 0 ? 1 : branch(n - 1) + branch(n - 1);
    }

    static int recurse(int n) {
        return recurse(n + 1) + 1;
    }

    public static void main(String[] words) {
        System.out.println("start");
        List<Object> local = new LinkedList<>();
        switch (new Scanner(System.in).nextLine()) {
            case "a loop":
                while (true) {}
            case "a loop that catches everything":
                while (true) {
                    try {
                        while (true) local.size();
                    } catch (Throwable error) {
                        continue;
                    }
                }
            case "a loop in the library":
                new Random().ints().sum();
            case "calls without a loop":
                branch(80);
            case "one huge table":
                local.add(new int[10_001][10_001]);
            case "arrays in a local":
                while (true) local.add(new int[1000]);
            case "arrays in a static field":
                while (true) KEPT.add(new long[1000].clone());
            case "small objects":
                while (true) local.add(new Object());
            case "small objects in an array":
                for (List<Object> list = new ArrayList<>(1 << 21); ; ) list.add(new Object());
            case "a loop after many objects":
                Object[] table = new Object[300_000];
                for (int at = 0; at < table.length; at++) table[at] = new Object();
                while (true) table[0] = new Object();
            case "recursion":
                recurse(0);
            case "recursion through the library":
                local.add(List.of(local));
                local.hashCode();
            case "garbage":
                int total = KEPT.size();
                while (total < 1000) total += new int[25_000].length > 0 ? 1 : 0;
                System.out.println(total);
        }
    }
}
