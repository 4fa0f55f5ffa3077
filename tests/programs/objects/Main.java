// A right program with objects, an enum, a labelled loop, and a writer that it closes.
import java.io.*;
import java.util.*;

public class Main {
    enum Heading { RIGHT, DOWN, LEFT, UP }

    static class Place {
        final int row, col;
        Place(int row, int col) { super(); this.row = row; this.col = col; }
        boolean isAt(Place other) { return row == other.row && col == other.col; }
    }

    private final LinkedList<Place> parts = new LinkedList<>();
    private Heading heading = Heading.RIGHT;
    private int clock;

    int play(boolean[][] apples, List<String[]> turns) {
        parts.add(new Place(0, 0));
        game:
        for (String[] turn : turns) {
            while (clock < Integer.parseInt(turn[0])) {
                int row, col;
                row = parts.getFirst().row + new int[] {0, 1, 0, -1}[heading.ordinal()];
                col = parts.getFirst().col + new int[] {1, 0, -1, 0}[heading.ordinal()];
                Place head = new Place(row, col);
                clock++;
                if (Math.min(row, col) < 0 || Math.max(row, col) >= apples.length) break game;
                if (parts.stream().anyMatch(head::isAt)) break game;
                parts.addFirst(head);
                if (apples[row][col]) apples[row][col] = false;
                else parts.removeLast();
            }
            heading = Heading.values()[(heading.ordinal() + (turn[1].equals("D") ? 1 : 3)) % 4];
        }
        return clock;
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        boolean[][] apples = new boolean[n][n];
        for (int k = in.nextInt(); k > 0; k--) apples[in.nextInt() - 1][in.nextInt() - 1] = true;
        List<String[]> turns = new ArrayList<>();
        for (int l = in.nextInt(); l > 0; l--) turns.add(new String[] {in.next(), in.next()});
        turns.add(new String[] {"20000", "D"});
        try (Writer out = new BufferedWriter(new OutputStreamWriter(System.out))) {
            out.write(new Main().play(apples, turns) + "\n");
        }
    }
}
