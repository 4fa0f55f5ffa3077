//! The versions of compilers and interpreters, and which of them are too old.

use std::fmt::{self, Display};

use baem::internal::contest::Language;
use baem::internal::source::pattern;

/// The major and minor numbers.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Version(pub u32, pub u32);

impl Version {
    /// Finds the version in a tool's output, skipping the packager's version in brackets.
    pub fn in_text(text: &str) -> Option<Self> {
        let text = pattern(r"\(.*\)").replace(text, "");
        let found = pattern(r"(?:^|[\s\x22v])(\d+)(?:\.(\d+))?").captures(&text)?;
        let minor = found.get(2).map_or("0", |minor| minor.as_str());
        Some(match Self(found[1].parse().ok()?, minor.parse().ok()?) {
            // Java 8 calls itself 1.8.
            Self(1, minor) => Self(minor, 0),
            version => version,
        })
    }

    /// The oldest version that can run baem's harness.
    pub fn oldest_supported(language: Language) -> Self {
        match language {
            Language::Python => Self(3, 8),
            Language::JavaScript => Self(18, 0),
            Language::Java => Self(8, 0),
            Language::C | Language::Cpp | Language::Rust => Self(0, 0),
        }
    }

    /// Older versions lack features that solutions use and that Baekjoon has.
    pub fn oldest_complete(language: Language) -> Self {
        match language {
            Language::Python => Self(3, 10),
            Language::Java => Self(11, 0),
            _ => Self::oldest_supported(language),
        }
    }
}

impl Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self(3, minor) => write!(formatter, "3.{minor}"),
            Self(major, _) => write!(formatter, "{major}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Version;

    #[test]
    fn each_tools_own_words_give_its_version() {
        for (said, version) in [
            ("gcc (Ubuntu 14.2.0-4ubuntu2~24.04) 14.2.0", Version(14, 2)),
            (
                "gcc.exe (Rev3, Built by MSYS2 project) 15.1.0",
                Version(15, 1),
            ),
            (
                "x86_64-conda-linux-gnu-g++ (conda-forge gcc 8.5.0-19) 8.5.0",
                Version(8, 5),
            ),
            ("gcc-14 (Homebrew GCC 14.2.0_1) 14.2.0", Version(14, 2)),
            (
                "Apple clang version 17.0.0 (clang-1700.0.13.5)",
                Version(17, 0),
            ),
            ("v16.20.2", Version(16, 20)),
            ("javac 1.8.0_472", Version(8, 0)),
            ("JAVA_VERSION=\"25\"", Version(25, 0)),
            ("3.14.0rc1", Version(3, 14)),
        ] {
            assert_eq!(Version::in_text(said), Some(version), "{said}");
        }
        assert_eq!(Version::in_text("no cc1 here"), None);
    }
}
