import java.util.*;

/** What came after Java 11. */
public class Modern {
    sealed interface Shape {}

    record Cell(int row, long column, double weight, char mark, String name) implements Shape {}

    public static void main(String[] words) {
        switch (new Scanner(System.in).nextLine()) {
            case "records":
                Cell cell = new Cell(1, -2, Double.NaN, 'a', null);
                System.out.println(cell + " " + cell.hashCode() + cell.equals(new Cell(1, -2, Double.NaN, 'a', null)) + cell.equals(new Cell(1, 2, 0, 'a', "")));
                System.out.println((Shape) cell instanceof Cell same && !same.equals(null) ? same.mark() : '?');
                break;
            case "expressions and methods":
                int turn = 1 + switch (words.length) {
                    case 0 -> {
                        try {
                            yield Integer.parseInt("x");
                        } catch (NumberFormatException error) {
                            yield 2;
                        }
                    }
                    default -> 0;
                };
                System.out.print("""
                    %d %s
                    """.formatted(turn, List.of(1).stream().toList()));
        }
    }
}
