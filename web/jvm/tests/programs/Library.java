import java.awt.Point;
import java.io.*;
import java.lang.reflect.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

/** The parts of the library that small programs use. */
public class Library {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static String firstLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next; (next = System.in.read()) != '\n'; ) line.append((char) next);
        return line.toString();
    }

    static class Colliding implements Comparable<Colliding> {
        final int number;

        Colliding(int number) { this.number = number; }

        @Override public int hashCode() { return 0; }

        @Override public boolean equals(Object other) { return ((Colliding) other).number == number; }

        @Override public int compareTo(Colliding other) { return number - other.number; }
    }

    enum Changing {
        ONLY;

        int uses;
    }

    private long secret = 3;
    int[] items = {1};

    public static void main(String[] words) throws Exception {
        switch (firstLine()) {
            case "Scanner":
                Scanner scanner = new Scanner(System.in);
                show(scanner.nextLong(), scanner.hasNextInt(), scanner.next(), scanner.nextLine(), scanner.nextDouble(), scanner.hasNext());
                show(new Scanner("1,000 -2.5e1 ∞").useLocale(Locale.KOREA).tokens().count(), new Scanner("1,000").nextInt(), new Scanner("-∞").nextDouble());
                scanner.close();
                break;
            case "readers":
                StreamTokenizer tokens = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in, "UTF-8")));
                while (tokens.nextToken() != StreamTokenizer.TT_EOF) show(tokens.nval, tokens.sval);
                show(new DataInputStream(new FileInputStream("/dev/stdin")).readAllBytes(), System.in.available());
                break;
            case "writers":
                PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out))));
                writer.printf("%5d|%-4s|%.2f|%,d|%x|%c|%b%n", 12, "뱀", 2.345, 1234567L, -1, 'D', true);
                writer.flush();
                writer.print("never flushed");
                System.err.println("errors");
                System.out.write('7');
                break;
            case "files":
                show(new File("data.txt").exists(), new File("./data.txt").isFile(), new File("src/none.txt").exists(), new Scanner(new File("data.txt")).nextLine());
                System.setIn(new FileInputStream("data.txt"));
                show(new BufferedReader(new FileReader("data.txt")).readLine(), System.in.read());
                try (PrintWriter file = new PrintWriter("output.txt")) {
                    file.println("dropped");
                }
                break;
            case "collections":
                collections();
                break;
            case "concurrent collections":
                for (Queue<Integer> queue : List.<Queue<Integer>>of(new ConcurrentLinkedDeque<>(), new ConcurrentLinkedQueue<>(), new LinkedBlockingDeque<>(),
                        new LinkedBlockingQueue<>(), new ArrayBlockingQueue<>(9), new PriorityBlockingQueue<>())) {
                    queue.addAll(List.of(3, 1, 2));
                    show(queue.add(4), queue.poll(), queue.remove(2), queue.contains(4), queue);
                }
                Map<Integer, Integer> map = new ConcurrentHashMap<>();
                for (int n = 0; n < 40; n++) map.merge(n % 20, n, Integer::sum);
                show(map, new AtomicInteger(1).incrementAndGet(), new AtomicLong(1).addAndGet(2), new AtomicBoolean().getAndSet(true));
                show(new AtomicReference<>("a").updateAndGet(text -> text + "b"), new CopyOnWriteArrayList<>(List.of(1)));
                break;
            case "streams":
                show(IntStream.rangeClosed(1, 20).boxed().collect(Collectors.groupingBy(n -> n % 3, Collectors.summingInt(n -> n))));
                show(Stream.of("b 2", "a 1").map(line -> line.split(" ")).sorted(Comparator.comparing(pair -> pair[0])).toArray(String[][]::new));
                show(Arrays.stream("3 1 2".split("\\s+")).mapToInt(Integer::parseInt).summaryStatistics(), Stream.iterate(1L, n -> n * 3).limit(4).anyMatch(n -> n > 9));
                break;
            case "text and numbers":
                show("a-b".replaceAll("(\\w)-(\\w)", "$2$1"), " Ab뱀 ".strip().toUpperCase(), "ab".repeat(2).toCharArray(), String.join(",", "x", "y"), "뱀".getBytes());
                show(new StringBuffer("abc").reverse().insert(1, 2.5f), Character.isDigit('７'), Character.getNumericValue('7'), "Aa".hashCode(), "a".compareToIgnoreCase("B"));
                show(BigInteger.TWO.pow(100).mod(BigInteger.valueOf(1_000_000_007)), new BigDecimal("1.10").divide(BigDecimal.valueOf(3), MathContext.DECIMAL32));
                show(new Random(1).nextInt(100), Math.random() < 1, Math.floorMod(-1, 4), Math.round(Math.sin(Math.PI / 2)), Double.parseDouble("1e-3"), Long.bitCount(-1));
                break;
            case "reflection":
                for (Field field : Library.class.getDeclaredFields()) {
                    field.setAccessible(true);
                    show(field.getName(), field.getType(), Modifier.isPrivate(field.getModifiers()), field.isSynthetic(), field.get(new Library()));
                }
                for (Field field : Point.class.getFields()) show(field.getName(), field.get(new Point(1, 2)));
                show(Changing[].class.getCanonicalName(), Map.Entry.class.getCanonicalName(), new Object() {}.getClass().getCanonicalName(), System.console());
                show(Array.get(new char[] {'a'}, 0), Array.getLength(Array.newInstance(long.class, 2)), Point.class.getClassLoader(), Library.class.getClassLoader() == null);
                break;
            case "changes to the library's state":
                show(System.getProperty("changed"), Locale.getDefault(), new Thread().getName(), Thread.currentThread().getName(), Changing.valueOf("ONLY").uses++);
                System.setProperty("changed", "yes");
                Locale.setDefault(Locale.KOREA);
                Thread.currentThread().setName("renamed");
                System.in.close();
                System.out.close();
                System.setErr(null);
                break;
            case "threads":
                Thread joined = new Thread(null, () -> show(Thread.currentThread().getName()), "joined", 1 << 26);
                joined.start();
                joined.join();
                show(joined.isAlive(), ThreadLocal.withInitial(() -> 1).get());
                new Thread(() -> show("after main")).start();
                break;
        }
    }

    static void collections() {
        Random random = new Random(7);
        List<Collection<Integer>> all = List.of(new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new Stack<>(), new PriorityQueue<>(),
                new HashSet<>(), new LinkedHashSet<>(), new TreeSet<>(Collections.reverseOrder()));
        for (Collection<Integer> collection : all) {
            for (int n = 0; n < 200; n++) collection.add(random.nextInt(1000));
            collection.removeIf(n -> n % 3 != 0);
            show(collection, collection.toArray(new Number[0]).length);
        }
        int[] numbers = random.ints(300, 0, 50).toArray();
        Arrays.sort(numbers);
        System.arraycopy(numbers, 0, numbers, 5, 200);
        System.arraycopy(numbers, 250, numbers, 245, 20);
        show(numbers, Arrays.mismatch(numbers, Arrays.copyOf(numbers, 299)), Arrays.equals(numbers, numbers.clone()), BitSet.valueOf(new long[] {-6}).cardinality());
        Set<Colliding> crowded = new HashSet<>();
        for (int n = 0; n < 200; n++) crowded.add(new Colliding(random.nextInt(150)));
        show(crowded.stream().map(item -> item.number).toArray());
        show(new HashSet<>(List.of(new Point(1, 2), new Point(2, 1))), new Hashtable<>(Map.of("a", 1)), new TreeMap<>(Map.of(1, 'L', 3, 'D')).ceilingEntry(2));
    }
}
