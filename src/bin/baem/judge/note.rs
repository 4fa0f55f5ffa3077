//! What a report says besides its verdict. Notes are kept as data, as JSON words them in English.

use std::process::ExitStatus;

use super::process::BUILD_LIMITS;
use super::run::Verdict;
use super::traits::Trait;
use crate::mistakes::Lookalike;
use crate::os;
use crate::text::judge as words;

/// Why the online judge would refuse a source whose logic baem can still judge.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Encoding(&'static str),
    Package,
    ClassName(String),
    NamedFile(String),
}

#[derive(Clone)]
pub enum Note {
    Refused(Vec<Obstacle>),
    /// An excerpt of the compiler's message.
    Compiler(String),
    CompilerOverran,
    TimeIsTaken,
    /// With an excerpt of standard error.
    Crashed(ExitStatus, String),
    AlsoFails(Verdict),
    AlsoNoisy,
    Constant,
    OnlyTheEnding,
    Resembles(&'static Lookalike),
    /// Equally small explanations, each a list of ids.
    Tied(Vec<Vec<&'static str>>),
    Unexplained {
        failing: usize,
        tried: usize,
        traits: Vec<Trait>,
    },
    NotSanitized,
    /// The name of a file among the user's tests.
    SkippedTest(String),
}

impl Note {
    /// The first line is ours. Any others are quoted from a program, and are not safe to print.
    pub fn words(&self) -> String {
        match self {
            Self::Refused(obstacles) => {
                words::refused(joined(obstacles.iter().map(Obstacle::words), "; "))
            }
            Self::Compiler(message) => format!("{}\n{message}", words::compiler_said()),
            Self::CompilerOverran => {
                words::compiler_overran(BUILD_LIMITS.time.as_secs(), BUILD_LIMITS.megabytes)
            }
            Self::TimeIsTaken => words::time_is_taken(),
            Self::Crashed(status, errors) => {
                let exited = || words::exit_code(status.code().unwrap_or_default());
                let how = os::fatal_signal(*status).map_or_else(exited, words::killed_by);
                if errors.is_empty() {
                    how
                } else {
                    format!("{how} {}\n{errors}", words::standard_error())
                }
            }
            Self::AlsoFails(verdict) => words::also_fails(verdict.words()),
            Self::AlsoNoisy => words::also_noisy(),
            Self::Constant => words::constant(),
            Self::OnlyTheEnding => words::only_the_ending(),
            Self::Resembles(lookalike) => words::resembles((lookalike.words)()),
            Self::Tied(theories) => {
                words::tied(joined(theories.iter().map(|ids| ids.join(" + ")), "; "))
            }
            Self::Unexplained {
                failing,
                tried,
                traits,
            } if traits.is_empty() => words::unexplained(failing, tried),
            Self::Unexplained {
                failing,
                tried,
                traits,
            } => {
                let shared = joined(traits.iter().map(|shared| shared.words()), "; ");
                format!(
                    "{} {}",
                    words::unexplained(failing, tried),
                    words::in_common(shared)
                )
            }
            Self::NotSanitized => words::not_sanitized(),
            Self::SkippedTest(name) => words::skipped_test(name),
        }
    }
}

impl Obstacle {
    fn words(&self) -> String {
        match self {
            Self::Encoding(encoding) => words::wrong_encoding(encoding),
            Self::Package => words::has_package(),
            Self::ClassName(name) => words::wrong_class(name),
            Self::NamedFile(name) => words::names_file(name),
        }
    }
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}
