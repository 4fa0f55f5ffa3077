//! The tools and flags for each language. The flags are the online judge's, unless a comment says.

use std::path::Path;

use baem::internal::contest::Language;
use baem::internal::inquiry::Budget;
use baem::internal::text::{Message, judge};

pub struct Toolchain {
    /// The compiler or interpreter: the first of these that is there.
    pub tools: &'static [&'static str],
    /// What to install if none is.
    pub advice: fn() -> Message,
    /// The tool's arguments before the source's name. For a script they only check the syntax.
    pub build_flags: &'static [&'static str],
    /// The interpreter's arguments before the script or the class.
    pub run_flags: &'static [&'static str],
    /// Smaller for programs that start slowly.
    pub budget: Budget,
}

const NATIVE_BUDGET: Budget = Budget {
    random_games: 1000,
    shrinking_runs: 1500,
};

const C: Toolchain = Toolchain {
    tools: &["gcc", "cc", "clang"],
    advice: || judge::install_gcc("build-essential"),
    build_flags: &["-O2", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ", "-o", "Main"],
    run_flags: &[],
    budget: NATIVE_BUDGET,
};

const CPP: Toolchain = Toolchain {
    tools: &["g++", "c++", "clang++"],
    advice: || judge::install_gcc("g++"),
    build_flags: &[
        "-O2",
        "-std=gnu++17",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "-o",
        "Main",
    ],
    run_flags: &[],
    budget: NATIVE_BUDGET,
};

const RUST: Toolchain = Toolchain {
    tools: &["rustc"],
    advice: judge::install_rust,
    build_flags: &["--edition", "2021", "-O"],
    run_flags: &[],
    budget: NATIVE_BUDGET,
};

const JAVA: Toolchain = Toolchain {
    tools: &["javac"],
    advice: || judge::install_runtime("JDK", "default-jdk", "https://adoptium.net"),
    build_flags: &[
        "-d",
        ".",
        "-encoding",
        "UTF-8",
        // Joining strings the newer way costs 20 ms in every run.
        "-XDstringConcat=inline",
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
    ],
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
    budget: Budget {
        random_games: 30,
        shrinking_runs: 200,
    },
};

const PYTHON: Toolchain = Toolchain {
    tools: &["python3", "python", "py"],
    advice: || judge::install_runtime("Python 3", "python3", "https://www.python.org"),
    build_flags: &["-W", "ignore", "-m", "py_compile"],
    run_flags: &["-W", "ignore"],
    budget: Budget {
        random_games: 150,
        shrinking_runs: 400,
    },
};

const NODE: Toolchain = Toolchain {
    tools: &["node", "nodejs"],
    advice: || judge::install_runtime("Node.js", "nodejs", "https://nodejs.org"),
    build_flags: &["--check"],
    run_flags: &["--stack-size=65536"],
    budget: Budget {
        random_games: 30,
        shrinking_runs: 200,
    },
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

/// The language whose limits suit a command, if that is a known interpreter.
pub fn language_run_by(command: &Path) -> Option<Language> {
    let name = command.file_stem()?.to_string_lossy().to_ascii_lowercase();
    match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "python" | "pypy" | "py" => Some(Language::Python),
        "java" | "kotlin" => Some(Language::Java),
        "node" | "nodejs" => Some(Language::JavaScript),
        _ => None,
    }
}
