// A right program that recurses once a second.
import java.util.*;

public class Main {
    static int n;
    static int[] steps = {1, 1000, -1, -1000};
    static Set<Integer> apples = new HashSet<>();
    static Map<Integer, String> turns = new HashMap<>();
    static Deque<Integer> snake = new ArrayDeque<>(List.of(1001));

    static int play(int now, int d) {
        int head = snake.peekLast() + steps[d], r = head / 1000, c = head % 1000;
        if (r < 1 || c < 1 || r > n || c > n || snake.contains(head)) return now;
        snake.addLast(head);
        if (!apples.remove(head)) snake.removeFirst();
        if (turns.containsKey(now)) d = (d + (turns.get(now).equals("D") ? 1 : 3)) % 4;
        return play(now + 1, d);
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int k = in.nextInt(); k > 0; k--) apples.add(in.nextInt() * 1000 + in.nextInt());
        for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextInt(), in.next());
        System.out.println(play(1, 0));
    }
}
