//! The languages that baem knows, and Baekjoon's time and memory limits for each.

use std::path::Path;
use std::time::Duration;

/// What a program may use on one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
    /// The program is stopped once it has printed more bytes than this.
    pub output: usize,
}

impl Limits {
    /// The problem's own limits, before any allowance for a language.
    pub const PROBLEM: Self = Self::new(1, 128);

    pub const PYPY: Self = Self::new(5, 384);

    pub const fn new(seconds: u64, megabytes: u64) -> Self {
        Self {
            time: Duration::from_secs(seconds),
            megabytes,
            output: 1 << 20,
        }
    }

    /// The limits with a fifth of the time. They are used for short games when many runs may hang
    /// and no verdict depends on the result.
    pub fn reduced(self) -> Self {
        Self {
            time: self.time / 5,
            ..self
        }
    }
}

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    JavaScript,
}

impl Language {
    pub const ALL: [Self; 6] = [
        Self::C,
        Self::Cpp,
        Self::Rust,
        Self::Java,
        Self::Python,
        Self::JavaScript,
    ];

    /// Looks only at the extension.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|language| language.extensions().contains(&extension.as_str()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
        }
    }

    /// The most common extension comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Rust => &["rs"],
            Self::Java => &["java"],
            Self::Python => &["py", "py3"],
            Self::JavaScript => &["js", "cjs", "mjs"],
        }
    }

    pub fn limits(self) -> Limits {
        match self {
            Self::C | Self::Cpp => Limits::PROBLEM,
            Self::Rust => Limits::new(1, 144),
            Self::Java => Limits::new(3, 272),
            Self::Python => Limits::new(5, 288),
            Self::JavaScript => Limits::new(5, 256),
        }
    }

    /// The usual extensions as text, such as `.c .cpp .rs`.
    pub fn list_extensions() -> String {
        Self::ALL
            .map(|language| format!(".{}", language.extensions()[0]))
            .join(" ")
    }

    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}
