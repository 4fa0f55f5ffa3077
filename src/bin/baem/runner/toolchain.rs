//! The tools and flags for each language. The flags are Baekjoon's, except where noted.

use baem::internal::contest::Language;
use baem::internal::findings::WARNINGS;
use baem::internal::runner::OnFault;
use baem::internal::source::Source;
use baem::internal::text::{Message, judge};

use super::tool::{Flags, HEADER_FOLDER, Tool, words};
use super::version::Version;
use super::visual_studio;
use crate::os;

/// A JVM would print in the system's code page. The property names changed in Java 19.
const JAVA_IN_UTF8: &str = "-Dfile.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8 \
                            -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// These make javac start sooner. The JVM would otherwise verify the compiler's own classes.
const QUICK_JAVAC: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \
                           -J-XX:+UnlockDiagnosticVMOptions -J-XX:-BytecodeVerificationRemote";
/// Importing `py_compile` takes longer than starting Python, so it is used only to word an error.
const PYTHON_CHECK: &str = "\
import sys
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
    sys.exit()
except Exception:
    import runpy
runpy.run_module('py_compile', run_name='__main__')";

pub const SANITIZERS: &str = "-fsanitize=address,undefined";
pub const GO_ON_AFTER_FAULT: &str = "-fsanitize-recover=all";
/// Without optimisation, GCC 15 and later would turn the library's assertions on.
const NO_ASSERTIONS: &str = "-D_GLIBCXX_NO_ASSERTIONS";
/// Without optimisation, C's plain `inline` would leave no function to link.
const KEEP_INLINE_FUNCTIONS: &str = "-fgnu89-inline";
/// Before GCC 12, the library prints a failed assertion to standard output, and aborts before the
/// text is flushed. Standard error has no buffer, so the text is not lost there.
const ASSERTIONS_TO_STANDARD_ERROR: &str =
    "-include stdio.h -D__builtin_printf(...)=fprintf(stderr,__VA_ARGS__)";
/// Clang treats these as errors, but Baekjoon's GCC only warns.
const CLANG_AS_GCC: &str = "-Wno-unknown-warning-option -Wno-error=implicit-function-declaration \
    -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
    -Wno-error=incompatible-function-pointer-types -Wno-error=return-type -Wno-error=register \
    -Wno-error=c++11-narrowing";

pub struct Toolchain {
    /// The names of the compiler or interpreter, in order of preference.
    pub tools: &'static [&'static str],
    /// What to install if no tool is found.
    pub advice: fn() -> Message,
    /// A trivial program that any working toolchain can build.
    pub canary: &'static str,
    /// The file name and text of the program that plays many games in one interpreter.
    pub harness: Option<(&'static str, &'static str)>,
}

const C: Toolchain = Toolchain {
    tools: &["gcc", "cc", "cl", "clang"],
    advice: || judge::install_gcc("build-essential"),
    canary: "#include <stdio.h>\nint main(void) { return 0; }\n",
    harness: None,
};

const CPP: Toolchain = Toolchain {
    tools: &["g++", "c++", "cl", "clang++"],
    advice: || judge::install_gcc("g++"),
    canary: "#include <cstdio>\n#include <new>\nint main() {}\n",
    ..C
};

const RUST: Toolchain = Toolchain {
    tools: &["rustc"],
    advice: judge::install_rust,
    canary: "fn main() {}\n",
    ..C
};

const JAVA: Toolchain = Toolchain {
    tools: &["javac"],
    advice: || judge::install_runtime("JDK", "default-jdk", "https://adoptium.net"),
    canary: "class Main {}\n",
    harness: Some(("Host.java", include_str!("harness/Host.java"))),
};

const PYTHON: Toolchain = Toolchain {
    tools: &["python3", "python", "py"],
    advice: || judge::install_runtime("Python 3", "python3", "https://www.python.org"),
    canary: "",
    harness: Some(("host.py", include_str!("harness/host.py"))),
};

const NODE: Toolchain = Toolchain {
    tools: &["node", "nodejs"],
    advice: || judge::install_runtime("Node.js", "nodejs", "https://nodejs.org"),
    canary: "",
    harness: Some(("host.cjs", include_str!("harness/host.cjs"))),
};

impl Toolchain {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::C => &C,
            Language::Cpp => &CPP,
            Language::Rust => &RUST,
            Language::Java => &JAVA,
            Language::Python => &PYTHON,
            Language::JavaScript => &NODE,
        }
    }
}

/// Gives the canary as a source with the same settings as `source`.
pub fn canary_for(source: &Source) -> Source {
    Source {
        name: source.build_name.clone(),
        text: Toolchain::of(source.language).canary.into(),
        companions: Vec::new(),
        ..source.clone()
    }
}

/// The interpreter's arguments before the script or the class.
pub fn run_flags(language: Language) -> Flags {
    match language {
        Language::C | Language::Cpp | Language::Rust => Flags::new(),
        Language::Java => {
            // These flags only make the JVM start sooner and keep its heap small.
            let thrifty = "-XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms32m";
            words(&format!(
                "-Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 {JAVA_IN_UTF8} {thrifty}"
            ))
        }
        Language::Python => words("-W ignore"),
        Language::JavaScript => {
            // If the limit exceeds the real stack, Node dies silently instead of naming the line.
            let kilobytes = (os::node_stack_bytes() >> 10) * 7 / 8;
            vec![format!("--stack-size={}", kilobytes.min(65536))]
        }
    }
}

/// Gives Baekjoon's flags, and then fallbacks for a toolchain that cannot use those flags.
/// For a script, the build only checks the syntax.
pub fn contest_builds(tool: &Tool, source: &Source) -> Vec<Flags> {
    match source.language {
        _ if tool.is_visual_studio => vec![visual_studio::contest_build(source)],
        Language::C | Language::Cpp => {
            // The warning flags are baem's own, and do not change the compiled code.
            let warnings = WARNINGS.map(|(name, _)| format!("-W{name}"));
            let usual = format!("-O2 -Wno-unused-result {}", warnings.join(" "));
            let mut builds = vec![c_flags(tool, source, &usual)];
            if !cfg!(target_os = "macos") {
                builds.insert(0, c_flags(tool, source, &format!("{usual} -static")));
            }
            builds
        }
        Language::Rust => {
            let mut stack_flags = vec![os::stack_linker_flag()];
            if cfg!(windows) {
                // Rust links with Visual Studio far more often than with MinGW.
                stack_flags.insert(0, Some(format!("/STACK:{}", os::STACK_BYTES)));
            }
            let build = |stack: Option<String>| {
                let mut flags = words("--edition 2021 -O");
                flags.extend(stack.map(|flag| format!("-Clink-arg={flag}")));
                flags
            };
            stack_flags.into_iter().map(build).collect()
        }
        Language::Java => {
            // The newer way to join strings costs 20 ms a run.
            let usual = "-d . -encoding UTF-8 -XDstringConcat=inline";
            // The workarounds match javac's English messages.
            let plain = format!("-Duser.language=en {JAVA_IN_UTF8}").replace("-D", "-J-D");
            let usual = &format!("{usual} {QUICK_JAVAC} {plain}");
            match source.edition {
                None => vec![words(&format!("{usual} --release 11")), words(usual)],
                Some(_) => vec![words(usual)],
            }
        }
        Language::Python => vec![[words("-W ignore -S -c"), vec![PYTHON_CHECK.into()]].concat()],
        Language::JavaScript => vec![words("--check")],
    }
}

/// For the program that combines many variants: builds quickly, and reports every error.
pub fn variant_build(tool: &Tool, source: &Source) -> Flags {
    match source.language {
        _ if tool.is_visual_studio => visual_studio::variant_build(source),
        Language::C | Language::Cpp => {
            let lenient = if source.language == Language::C {
                KEEP_INLINE_FUNCTIONS
            } else {
                "-fpermissive"
            };
            c_flags(
                tool,
                source,
                &format!("-O0 -w -pipe {NO_ASSERTIONS} {lenient}"),
            )
        }
        language => {
            let mut flags = contest_builds(tool, source).pop().unwrap_or_default();
            if language == Language::Java {
                flags.extend(words("-nowarn -Xmaxerrs 10000 -XDshould-stop.ifError=FLOW"));
            }
            flags
        }
    }
}

/// For `--sanitize`.
pub fn strict_sanitizer_builds(tool: &Tool, source: &Source) -> Vec<Flags> {
    if tool.is_visual_studio {
        return Vec::new();
    }
    vec![c_flags(
        tool,
        source,
        &format!("-O2 -g {SANITIZERS} -fno-sanitize-recover=all"),
    )]
}

/// Gives the builds to try, from the most checks to the fewest. An array of length 0 is allowed, as
/// it is harmless and common when K = 0. Statically linked sanitizers start in half the time.
pub fn sanitizer_builds(tool: &Tool, source: &Source, on_fault: OnFault) -> Vec<Flags> {
    // Visual Studio's checks report a fault in a dialog box.
    if tool.is_visual_studio {
        return Vec::new();
    }
    let (assertions, recovery) = match on_fault {
        OnFault::Stop => (
            "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
            "-fno-sanitize-recover=all",
        ),
        OnFault::Continue => (
            "-D_GLIBCXX_NO_ASSERTIONS -D_GLIBCXX_SANITIZE_VECTOR",
            GO_ON_AFTER_FAULT,
        ),
    };
    let workaround = match source.language {
        Language::C => KEEP_INLINE_FUNCTIONS,
        // Clang may use the library of an older GCC.
        _ if tool.is_clang || tool.version < Some(Version(12, 0)) => ASSERTIONS_TO_STANDARD_ERROR,
        _ => "",
    };
    let plain = format!("-O0 -g1 -w {assertions} {workaround}");
    let sanitized = format!("{plain} {SANITIZERS} -fno-sanitize=vla-bound,vptr {recovery}");
    let linked_in = "-static-libasan -static-libubsan -static-libstdc++ -static-libgcc";
    let mut builds = vec![format!("{sanitized} {linked_in}"), sanitized];
    if on_fault == OnFault::Stop {
        builds.push(plain);
    }
    builds
        .iter()
        .map(|flags| c_flags(tool, source, flags))
        .collect()
}

fn c_flags(tool: &Tool, source: &Source, build_flags: &str) -> Flags {
    let mut flags = words(&format!("{build_flags} {} -o Main", source.dialect_flags()));
    if tool.is_clang {
        flags.extend(words(CLANG_AS_GCC));
    } else if source.language == Language::C && tool.version >= Some(Version(14, 0)) {
        // GCC 14 rejects code that Baekjoon only warns about, such as a missing `#include`.
        flags.push("-fpermissive".into());
    }
    flags.extend(os::stack_linker_flag());
    if source.language == Language::Cpp {
        // If the compiler has its own copy of a header, that copy is used.
        flags.extend(words(&format!("-idirafter {HEADER_FOLDER}")));
    }
    flags
}
