import java.io.*;
import java.util.*;
import java.util.concurrent.*;

/** What works on HotSpot and not here. Catching the failure must not turn it into a result. */
public class Lacking {
    static volatile boolean isDone;

    public static void main(String[] words) {
        try {
            use(new Scanner(System.in).nextLine());
        } catch (Throwable error) {
            System.out.println(error);
        }
    }

    static void use(String feature) throws Exception {
        switch (feature) {
            case "java.nio.file":
                java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("/dev/stdin"));
                break;
            case "a file that it wrote":
                new FileWriter("notes").close();
                new FileReader("notes");
                break;
            case "another locale":
                new java.text.DecimalFormat("0.0").format(1);
                break;
            case "another encoding":
                "".getBytes("EUC-KR");
                break;
            case "a class loader":
                Lacking.class.getClassLoader().getResource("input.txt");
                break;
            case "a resource":
                Lacking.class.getResourceAsStream("input.txt");
                break;
            case "reflection on methods":
                Lacking.class.getDeclaredMethods();
                break;
            case "a sleep":
                Thread.sleep(1);
                break;
            case "a result from another thread":
                Executors.newSingleThreadExecutor().submit(() -> 1).get();
                break;
            case "a loop that waits for another thread":
                new Thread(() -> isDone = true).start();
                while (!isDone) {}
        }
    }
}
