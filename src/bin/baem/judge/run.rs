//! One program's run on one game, and its verdict.

use baem::{Game, Outcome};

use super::excerpt;
use super::printed::Printed;
use super::process::{Exit, Finished};
use crate::text::judge as words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::Accepted => words::accepted(),
            Self::WrongAnswer => words::wrong_answer(),
            Self::TimeLimit => words::time_limit(),
            Self::MemoryLimit => words::memory_limit(),
            Self::OutputLimit => words::output_limit(),
            Self::RuntimeError => words::runtime_error(),
            Self::CompileError => words::compile_error(),
        }
    }
}

#[derive(Clone)]
pub struct Run {
    pub game: Game,
    pub right: Outcome,
    pub exit: Exit,
    pub printed: Printed,
    /// Excerpts of standard output and standard error.
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn new(game: &Game, finished: &Finished, errors: &str) -> Self {
        let output = String::from_utf8_lossy(&finished.output);
        Self {
            game: game.clone(),
            right: baem::solve(game),
            exit: finished.exit,
            printed: Printed::new(&output),
            output: excerpt::both_ends(&output),
            errors: excerpt::closing(errors),
        }
    }

    pub fn answer(&self) -> i64 {
        self.right.second.cast_signed()
    }

    pub fn verdict(&self) -> Verdict {
        match self.exit {
            Exit::OutOfTime => Verdict::TimeLimit,
            Exit::OutOfMemory => Verdict::MemoryLimit,
            Exit::TooMuchOutput => Verdict::OutputLimit,
            Exit::Status(status) if !status.success() => Verdict::RuntimeError,
            Exit::Status(_) if self.printed == Printed::Number(self.answer()) => Verdict::Accepted,
            Exit::Status(_) => Verdict::WrongAnswer,
        }
    }

    pub fn failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    /// Whether it was stopped at a limit. Such runs are slow, so few can be afforded.
    pub fn overran(&self) -> bool {
        !matches!(self.exit, Exit::Status(_))
    }
}
