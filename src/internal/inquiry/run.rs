//! One program's run on one game, and its verdict.

use super::excerpt;
use super::printed::Printed;
use crate::{Game, Outcome};
/// How a program's run came to an end.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Code(i32),
    /// The name of the signal or exception that killed it.
    Killed(String),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

impl Exit {
    pub const SUCCESS: Self = Self::Code(0);
}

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
}

#[derive(Clone, Debug)]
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
    pub fn new(game: &Game, exit: Exit, output: &str, errors: &str) -> Self {
        Self {
            game: game.clone(),
            right: crate::solve(game),
            exit,
            printed: Printed::new(output),
            output: excerpt::both_ends(output),
            errors: excerpt::closing(errors),
        }
    }

    pub fn expected(&self) -> i64 {
        self.right.second.cast_signed()
    }

    pub fn verdict(&self) -> Verdict {
        match self.exit {
            Exit::OutOfTime => Verdict::TimeLimit,
            Exit::OutOfMemory => Verdict::MemoryLimit,
            Exit::TooMuchOutput => Verdict::OutputLimit,
            Exit::Code(0) if self.printed == Printed::Number(self.expected()) => Verdict::Accepted,
            Exit::Code(0) => Verdict::WrongAnswer,
            Exit::Code(_) | Exit::Killed(_) => Verdict::RuntimeError,
        }
    }

    pub fn failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    /// Whether it was stopped at a limit. Such runs are slow, so few can be afforded.
    pub fn overran(&self) -> bool {
        !matches!(self.exit, Exit::Code(_) | Exit::Killed(_))
    }
}
