//! The languages that baem can build, with the online judge's flags and limits for each.

use std::path::Path;
use std::time::Duration;

use super::process::Limits;

pub struct Language {
    pub name: &'static str,
    /// The first is the one that the source is given for the build.
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter: the first of these that is there.
    pub tools: &'static [&'static str],
    /// What to install if none is.
    pub package: &'static str,
    /// The tool's arguments before the source's name. For a script they only check the syntax.
    pub build: &'static [&'static str],
    pub runtime: Runtime,
    /// Whether a source saved as CP949 builds as it is.
    pub takes_cp949: bool,
    pub allowance: Allowance,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    /// Built with gcc's flags.
    C,
    Rust,
    Java,
    Python,
    Node,
}

/// What a program may use, and how many runs it is worth: fewer if it starts slowly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    pub limits: Limits,
    pub random_games: usize,
    pub shrinking_runs: usize,
}

const fn allowance(
    seconds: u64,
    megabytes: u64,
    random_games: usize,
    shrinking_runs: usize,
) -> Allowance {
    Allowance {
        limits: Limits {
            time: Duration::from_secs(seconds),
            megabytes,
        },
        random_games,
        shrinking_runs,
    }
}

pub static LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "cc", "clang"],
        package: "GCC (Debian: build-essential; macOS: xcode-select --install; Windows: MSYS2)",
        build: &["-O2", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ", "-o", "Main"],
        runtime: Runtime::C,
        takes_cp949: true,
        allowance: allowance(1, 128, 1000, 1500),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "c++", "clang++"],
        package: "GCC (Debian: g++; macOS: xcode-select --install; Windows: MSYS2)",
        build: &[
            "-O2",
            "-std=gnu++17",
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-o",
            "Main",
        ],
        runtime: Runtime::C,
        takes_cp949: true,
        allowance: allowance(1, 128, 1000, 1500),
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        package: "Rust (https://rustup.rs)",
        build: &["--edition", "2021", "-O"],
        runtime: Runtime::Rust,
        takes_cp949: false,
        allowance: allowance(1, 144, 1000, 1500),
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        package: "JDK (Debian: default-jdk; https://adoptium.net)",
        // Joining strings the newer way costs 20 ms in every run.
        build: &[
            "-d",
            ".",
            "-encoding",
            "UTF-8",
            "-XDstringConcat=inline",
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
        ],
        runtime: Runtime::Java,
        takes_cp949: false,
        allowance: allowance(3, 272, 30, 200),
    },
    Language {
        name: "Python",
        extensions: &["py", "py3"],
        tools: &["python3", "python", "py"],
        package: "Python 3 (Debian: python3; https://www.python.org)",
        build: &["-W", "ignore", "-m", "py_compile"],
        runtime: Runtime::Python,
        takes_cp949: false,
        allowance: allowance(5, 288, 150, 400),
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        package: "Node.js (Debian: nodejs; https://nodejs.org)",
        build: &["--check"],
        runtime: Runtime::Node,
        takes_cp949: true,
        allowance: allowance(5, 256, 30, 200),
    },
];

impl Language {
    pub fn of_source(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }
}

impl Allowance {
    /// A known interpreter gets its language's; anything else gets the contest's own limits.
    pub fn of_command(program: &Path) -> Self {
        let name = program
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .to_ascii_lowercase();
        let runtime = match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "pypy" | "py" => Some(Runtime::Python),
            "java" | "kotlin" => Some(Runtime::Java),
            "node" | "nodejs" => Some(Runtime::Node),
            _ => None,
        };
        let language = LANGUAGES
            .iter()
            .find(|language| Some(language.runtime) == runtime);
        language.map_or(allowance(1, 128, 100, 400), |language| language.allowance)
    }
}
