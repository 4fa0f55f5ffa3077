/**
 * The logger in an instrumented copy of a Java program. `trace/log.rs` has the format. This text is put after the
 * program, so it cannot import anything. It is compiled with the user's JDK, so it uses only Java 8.
 */
final class baem {
    // baem fills in these three.
    static final int MOST_BYTES = 0;
    static final int ROW_LENGTH = 0;
    static final int LOG_IS_FULL = 0;
    static final int MOST_ITEMS = 20000, MOST_RUNS = 400, MOST_DEPTH = 5;

    static final java.io.PrintStream OUTPUT = System.out;
    static final StringBuilder LINE = new StringBuilder();
    static long written;

    static boolean ran(int site) {
        begin(site);
        return end();
    }

    static boolean test(int site, boolean result) {
        begin(site);
        word(result ? 1 : 0);
        return end() && result;
    }

    static boolean look(int site, int variable, Object value) {
        begin(site);
        word(variable);
        show(value, 0, MOST_ITEMS);
        return end();
    }

    static void begin(int site) {
        LINE.setLength(0);
        LINE.append("\036\037").append(site);
    }

    static void word(Object word) {
        LINE.append('\t').append(word);
    }

    static boolean end() {
        byte[] bytes = LINE.append('\n').toString().getBytes(java.nio.charset.StandardCharsets.UTF_8);
        written += bytes.length;
        if (written > MOST_BYTES) System.exit(LOG_IS_FULL);
        OUTPUT.write(bytes, 0, bytes.length);
        OUTPUT.flush();
        return true;
    }

    static void show(Object value, int depth, int most) {
        if (value instanceof Character) {
            word((char) value < ' ' ? (Object) (int) (char) value : "'" + value + "'");
        } else if (value instanceof String) {
            String text = (String) value;
            word('"' + (text.length() > 20 ? text.substring(0, 20) + "\u2026" : text).replaceAll("\\p{Cntrl}", " ") + '"');
        } else if (value instanceof Enum) {
            word(((Enum<?>) value).name());
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            word(value);
        } else if (depth > MOST_DEPTH) {
            word("?");
        } else if (value.getClass().isArray()) {
            runs("[", value, depth, most);
        } else if (value instanceof java.util.Set) {
            runs("<", ((java.util.Set<?>) value).toArray(), depth, MOST_ITEMS);
        } else if (value instanceof java.util.Collection) {
            runs("[", ((java.util.Collection<?>) value).toArray(), depth, most);
        } else if (value instanceof java.util.Map) {
            word("{");
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                show(entry.getKey(), depth + 1, ROW_LENGTH);
                show(entry.getValue(), depth + 1, ROW_LENGTH);
            }
            word("]");
        } else {
            fields(value, depth);
        }
    }

    static void runs(String opening, Object array, int depth, int most) {
        int length = java.lang.reflect.Array.getLength(array), end = length < most ? length : most, next = 0;
        // Only numbers are compared with equals, which for other objects could run the program's own code.
        boolean isPrimitive = array.getClass().getComponentType().isPrimitive();
        word(opening);
        for (int runs = 0; next < end && runs < MOST_RUNS; runs++) {
            int first = next++;
            Object item = java.lang.reflect.Array.get(array, first);
            while (next < end && (isPrimitive ? item.equals(java.lang.reflect.Array.get(array, next)) : item == ((Object[]) array)[next])) next++;
            if (next - first > 1) word("*" + (next - first));
            show(item, depth + 1, ROW_LENGTH);
        }
        if (next < length) word("*" + (length - next) + "\t?");
        word("]");
    }

    /** Of the library's classes, only those with public fields can be read, such as java.awt.Point. */
    static void fields(Object value, int depth) {
        Class<?> kind = value.getClass();
        boolean isLibrary = kind.getClassLoader() == null;
        int start = LINE.length();
        word("#");
        for (java.lang.reflect.Field field : isLibrary ? kind.getFields() : kind.getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            word(field.getName());
            try {
                field.setAccessible(true);
                show(field.get(value), depth + 1, MOST_ITEMS);
            } catch (IllegalAccessException | RuntimeException error) {
                word("?");
            }
        }
        if (LINE.length() == start + 2) LINE.setCharAt(start + 1, '?');
        else word("]");
    }
}
