import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Copies what the JVM needs from the JDK that runs this file. No class is changed. `archive.js` reads the two archives.
 *
 * <p>Usage: Pack FOLDER_OF_OUR_CLASSES OUTPUT_FOLDER
 */
public final class Pack {
    /** The classes that can be run. A program that needs another gets no result. */
    static final Pattern LIBRARY = Pattern.compile(String.join("|",
            "java/(io|lang|lang/(annotation|constant|ref|reflect|runtime)|math|nio|nio/charset(/spi)?|text)/[^/]+",
            "java/util(/(concurrent(/(atomic|locks))?|function|random|regex|stream))?/[^/]+",
            "java/lang/invoke/(MethodHandles|MethodHandles\\$Lookup|TypeDescriptor.*|VarHandle)",
            "java/awt/(Point|geom/Point2D.*)",
            "java/net/URI.*",
            "java/security/(AccessControl|Guard|Permission|Privileged|BasicPermission)[^/]*",
            "jdk/internal/(access|math|misc|ref|util|util/random)/[^/]+",
            "jdk/internal/reflect/Reflection",
            "sun/nio/cs/(Array|Historically|ISO_8859_1(\\$.*)?$|Standard|Stream|Surrogate|Thread|US_ASCII|UTF_(8|16)|Unicode).*",
            "sun/security/action/.*",
            "sun/util/(PreHashedMap.*|locale/[^/]+)",
            "javax/(annotation/processing|lang/model|tools)/.*",
            "com/sun/source/(tree|util)/.*",
            "com/sun/tools/javac/(api|code|comp|file|jvm|main|model|parser|tree|util)/.*",
            "com/sun/tools/javac/platform/PlatformDescription",
            "com/sun/tools/javac/resources/(compiler|javac|CompilerProperties.*)"));
    /** In `ct.sym`, a folder's name has one character for each release that its files belong to. */
    static final String JAVA_11 = "B";

    public static void main(String[] words) throws IOException {
        Path jdk = Path.of(System.getProperty("java.home")), output = Path.of(words[1]);
        SortedMap<String, Path> library = new TreeMap<>(), api = new TreeMap<>();
        for (Path module : list(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) addFiles(module, ".class", library);
        library.keySet().removeIf(name -> !LIBRARY.matcher(name).matches());
        writeSources(jdk, library, output.resolve("openjdk-source.zip"));
        addFiles(Path.of(words[0]), ".class", library);
        writeArchive(library, output.resolve("library.classes"));

        try (FileSystem releases = FileSystems.newFileSystem(jdk.resolve("lib/ct.sym"))) {
            for (Path folder : list(releases.getPath("/"))) {
                if (!folder.toString().contains(JAVA_11)) continue;
                for (Path module : list(folder)) addFiles(module, ".sig", api);
            }
            api.remove("module-info");
            writeArchive(api, output.resolve("api.classes"));
        }
    }

    static Path[] list(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.toArray(Path[]::new);
        }
    }

    /** Names each file by its path from the root, without its extension. */
    static void addFiles(Path root, String extension, Map<String, Path> files) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            paths.filter(path -> path.toString().endsWith(extension)).forEach(path -> {
                String name = root.relativize(path).toString();
                files.put(name.substring(0, name.length() - extension.length()), path);
            });
        }
    }

    static void writeArchive(Map<String, Path> files, Path archive) throws IOException {
        StringJoiner index = new StringJoiner(",", "[", "]");
        for (Map.Entry<String, Path> file : files.entrySet()) index.add("[\"" + file.getKey() + "\"," + Files.size(file.getValue()) + "]");
        byte[] indexBytes = index.toString().getBytes(StandardCharsets.UTF_8);
        try (DataOutputStream writer = new DataOutputStream(Files.newOutputStream(archive))) {
            writer.writeInt(indexBytes.length);
            writer.write(indexBytes);
            for (Path file : files.values()) Files.copy(file, writer);
        }
    }

    /** The GPL asks that the source can be had from the same place as the classes. */
    static void writeSources(Path jdk, SortedMap<String, Path> library, Path zip) throws IOException {
        try (FileSystem all = FileSystems.newFileSystem(jdk.resolve("lib/src.zip"));
                ZipOutputStream writer = new ZipOutputStream(Files.newOutputStream(zip))) {
            SortedMap<String, Path> sources = new TreeMap<>();
            for (Path module : list(all.getPath("/"))) addFiles(module, ".java", sources);
            sources.keySet().retainAll(library.keySet());
            for (Path source : sources.values()) {
                ZipEntry entry = new ZipEntry(source.toString().substring(1));
                // The same JDK then gives the same file.
                entry.setTime(Files.getLastModifiedTime(source).toMillis());
                writer.putNextEntry(entry);
                Files.copy(source, writer);
            }
        }
    }
}
