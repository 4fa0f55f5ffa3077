package jvm;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.main.Option;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.JavacMessages;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.ResourceBundle;
import javax.tools.JavaFileManager;

/** Runs javac on one source. `compiler.js` calls it, and has its native methods. */
final class Compiler {
    private static final List<ResourceBundle> ENGLISH =
            List.of(new com.sun.tools.javac.resources.compiler(), new com.sun.tools.javac.resources.javac());

    static native String[] classesIn(String packageName);

    static native byte[] readClass(String name);

    static native void writeClass(String name, byte[] bytes);

    /** Returns whether the source has no error. */
    static boolean compile(String fileName, String text, String release, Writer messages) throws Throwable {
        Context context = new Context();
        context.put(JavaFileManager.class, new FileManager(release));
        context.put(Log.errKey, new PrintWriter(messages));
        Options options = Options.instance(context);
        options.put(Option.SOURCE, release);
        options.put(Option.TARGET, release);
        options.put(Option.PROC.primaryName + "none", "");
        // A StringBuilder is faster here than the call that javac would otherwise write.
        options.put("stringConcat", "inline");
        // This adds itself to the context. javac's own class would look for its messages through the module system.
        new JavacMessages(context) {
            @Override public List<ResourceBundle> getBundles(Locale locale) {
                return ENGLISH;
            }
        };
        JavaCompiler javac = JavaCompiler.instance(context);
        javac.compile(List.of(new FileManager.SourceFile(fileName, text)));
        return javac.errorCount() == 0;
    }
}
