package jvm;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

/** Uses the classes that most programs use, before the state is kept. Their initialisers then need not run again for each run. */
final class WarmUp {
    static void run() throws IOException {
        PrintStream sink = new PrintStream(new ByteArrayOutputStream());
        Scanner scanner = new Scanner(input());
        sink.printf("%d %s %s%n", scanner.nextInt(), scanner.next(), scanner.nextLine());

        String line = new BufferedReader(new InputStreamReader(input())).readLine();
        sink.println(Long.valueOf(new StringTokenizer(line).nextToken()) + " " + Character.valueOf(line.charAt(0)));
        sink.println(Arrays.stream(line.split("\\s+")).mapToInt(String::length).boxed().collect(Collectors.toList()));
        sink.println(new ArrayDeque<>(new LinkedList<>(Arrays.asList(new File("file")))));

        new BufferedWriter(new OutputStreamWriter(sink)).append(line).flush();
        new IllegalStateException().printStackTrace(sink);
    }

    private static InputStream input() {
        return new ByteArrayInputStream("1 word\n".getBytes());
    }
}
