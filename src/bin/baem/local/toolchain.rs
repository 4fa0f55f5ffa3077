//! The tools and flags for each language. The flags are the online judge's, unless a comment says.

use baem::internal::contest::Language;
use baem::internal::findings::WARNINGS;
use baem::internal::source::{Edition, Source};
use baem::internal::text::{Message, judge};

use crate::os;

pub struct Toolchain {
    /// The compiler or interpreter: the first of these that is there.
    pub tools: &'static [&'static str],
    /// What to install if none is.
    pub advice: fn() -> Message,
    /// A program that any working toolchain builds.
    pub canary: &'static str,
    /// The interpreter's arguments before the script or the class.
    pub run_flags: &'static [&'static str],
    /// The file name and text of what hosts many games in one interpreter.
    pub harness: Option<(&'static str, &'static str)>,
    /// Likewise, of what logs a program's variables.
    pub watcher: Option<(&'static str, &'static str)>,
}

/// One way to build: the tool's arguments before the source's name.
pub type Flags = Vec<String>;

const C: Toolchain = Toolchain {
    tools: &["gcc", "cc", "clang"],
    advice: || judge::install_gcc("build-essential"),
    canary: "#include <stdio.h>\nint main(void) { return 0; }\n",
    run_flags: &[],
    harness: None,
    watcher: None,
};

const CPP: Toolchain = Toolchain {
    tools: &["g++", "c++", "clang++"],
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
    run_flags: &[
        "-Xss512m",
        "-XX:+UseSerialGC",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
        "-Dfile.encoding=UTF-8",
        // These only make it start sooner, or keep its heap modest.
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-Xms32m",
    ],
    harness: Some(("Host.java", include_str!("harness/Host.java"))),
    watcher: None,
};

const PYTHON: Toolchain = Toolchain {
    tools: &["python3", "python", "py"],
    advice: || judge::install_runtime("Python 3", "python3", "https://www.python.org"),
    canary: "",
    run_flags: &["-W", "ignore"],
    harness: Some(("host.py", include_str!("harness/host.py"))),
    watcher: Some(("watch.py", include_str!("harness/watch.py"))),
};

const NODE: Toolchain = Toolchain {
    tools: &["node", "nodejs"],
    advice: || judge::install_runtime("Node.js", "nodejs", "https://nodejs.org"),
    canary: "",
    run_flags: &["--stack-size=65536"],
    harness: Some(("host.cjs", include_str!("harness/host.cjs"))),
    watcher: None,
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

/// The online judge's build, and then what is nearest for a toolchain that lacks part of it. For a
/// script they only check the syntax.
pub fn contest_builds(source: &Source) -> Vec<Flags> {
    match source.language {
        Language::C | Language::Cpp => {
            // Warnings change no code.
            let warnings = WARNINGS.map(|(name, _)| format!("-W{name}"));
            let usual = format!("-O2 -Wno-unused-result {}", warnings.join(" "));
            let mut builds = vec![c_flags(source, &usual)];
            if !cfg!(target_os = "macos") {
                builds.insert(0, c_flags(source, &format!("{usual} -static")));
            }
            builds
        }
        Language::Rust => vec![words("--edition 2021 -O")],
        Language::Java => {
            // Joining strings the newer way costs 20 ms in every run. The -J flags speed up javac.
            let usual = "-d . -encoding UTF-8 -XDstringConcat=inline -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC";
            match source.edition {
                None => vec![words(&format!("{usual} --release 11")), words(usual)],
                Some(_) => vec![words(usual)],
            }
        }
        Language::Python => vec![words("-W ignore -m py_compile")],
        Language::JavaScript => vec![words("--check")],
    }
}

/// For a bundle of drafts: as quick as can be, and with every error.
pub fn draft_build(source: &Source) -> Flags {
    match source.language {
        Language::C | Language::Cpp => {
            let lenient = if source.language == Language::C {
                "-fgnu89-inline"
            } else {
                "-fpermissive"
            };
            c_flags(source, &format!("-O0 -w -pipe {lenient}"))
        }
        language => {
            let mut flags = contest_builds(source).pop().unwrap_or_default();
            if language == Language::Java {
                flags.extend(words("-nowarn -Xmaxerrs 10000 -XDshould-stop.ifError=FLOW"));
            }
            flags
        }
    }
}

/// For `--sanitize`.
pub fn sanitized_builds(source: &Source) -> Vec<Flags> {
    vec![c_flags(
        source,
        "-O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all",
    )]
}

/// With as many checks as the toolchain has, most first. An array of no length is harmless, and
/// common where K = 0. Linked statically, the sanitizers start in half the time.
pub fn checked_builds(source: &Source) -> Vec<Flags> {
    let assertions = "-O0 -g1 -w -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
    // Unoptimised, C's plain `inline` leaves no function to link.
    let inline = if source.language == Language::C {
        "-fgnu89-inline"
    } else {
        ""
    };
    let assertions = &format!("{assertions} {inline}");
    let sanitizers =
        "-fsanitize=address,undefined -fno-sanitize=vla-bound,vptr -fno-sanitize-recover=all";
    let linked_in = "-static-libasan -static-libubsan -static-libstdc++ -static-libgcc";
    vec![
        c_flags(source, &format!("{assertions} {sanitizers} {linked_in}")),
        c_flags(source, &format!("{assertions} {sanitizers}")),
        c_flags(source, assertions),
    ]
}

fn c_flags(source: &Source, particular: &str) -> Flags {
    let standard = match (source.language, source.edition) {
        (Language::C, _) => "gnu11",
        (_, Some(Edition::Cpp20)) => "gnu++2a",
        (_, Some(Edition::Cpp23)) => "gnu++2b",
        _ => "gnu++17",
    };
    let mut flags = words(&format!(
        "{particular} -std={standard} -DONLINE_JUDGE -DBOJ -o Main"
    ));
    flags.extend(os::stack_linker_flag());
    flags
}

fn words(line: &str) -> Flags {
    line.split_whitespace().map(str::to_owned).collect()
}
