import java.io.*;
import java.util.*;
import java.util.concurrent.*;

/** What works on HotSpot and not here. Each case has the name that the error gives. Catching the error must not turn it into a result. */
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
            case "java.nio.file.Paths":
                java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("/dev/stdin"));
                break;
            case "java.io.FileReader":
                new FileWriter("notes").close();
                new FileReader("notes");
                break;
            case "java.text.DecimalFormat":
                new java.text.DecimalFormat("0.0").format(1);
                break;
            case "java.lang.String.getBytes":
                "".getBytes("EUC-KR");
                break;
            case "java.lang.ClassLoader.getResource":
                Thread.currentThread().getContextClassLoader().getResource("input.txt");
                break;
            case "java.lang.Class.getResourceAsStream":
                Lacking.class.getResourceAsStream("input.txt");
                break;
            case "java.lang.Class.getDeclaredMethods":
                Lacking.class.getDeclaredMethods();
                break;
            case "java.lang.Thread.sleep":
                Thread.sleep(1);
                break;
            case "java.util.concurrent.FutureTask.get":
                Executors.newSingleThreadExecutor().submit(() -> 1).get();
                break;
            case "java.util.stream.IntPipeline.sum":
                new Random().ints(9).parallel().sum();
                break;
            case "java.lang.Thread":
                new Thread(() -> isDone = true).start();
                while (!isDone) {}
        }
    }
}
