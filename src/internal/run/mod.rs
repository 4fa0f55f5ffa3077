//! One program's run on one game, and its verdict.

pub mod excerpt;
mod printed;

use std::time::Duration;

pub use printed::{PLACES, Printed};

use crate::internal::mistakes::Output;
use crate::{Game, Outcome};

/// An instrumented copy starts each line of its log with this, to tell it from the program's output.
const LOG_MARK: &str = "\x1e\x1f";
/// A program that has printed this much when it reaches another limit is printing without end. It
/// may print slowly. Or it may be Node, which keeps all further output in memory once a pipe is full,
/// so this must be well under the 64 KiB that a pipe holds.
const FLOOD: usize = 1 << 15;

/// How a program's run came to an end.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Code(i32),
    /// The name of the signal or exception that killed the program.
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

/// Upper bounds on the time and memory that a run used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub time: Duration,
    pub megabytes: u64,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub game: Game,
    pub right: Outcome,
    pub exit: Exit,
    pub printed: Printed,
    /// An excerpt of standard output.
    pub output: String,
    /// A much longer excerpt, for a user who wants to read their debugging prints.
    pub transcript: String,
    pub errors: String,
    /// Empty unless the program is an instrumented copy.
    pub log: String,
    pub usage: Usage,
    /// Whether the run shared an interpreter with other games.
    pub was_hosted: bool,
}

impl Run {
    pub fn new(game: &Game, exit: Exit, output: &str, errors: &str) -> Self {
        let (output, log) = split_off_log(output);
        let exit = match exit {
            Exit::OutOfTime | Exit::OutOfMemory if output.len() > FLOOD => Exit::TooMuchOutput,
            _ => exit,
        };
        Self {
            game: game.clone(),
            right: crate::solve(game),
            exit,
            printed: Printed::new(&output),
            output: excerpt::both_ends(&output),
            transcript: excerpt::at_length(&output),
            log,
            errors: errors.to_owned(),
            usage: Usage::default(),
            was_hosted: false,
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

    /// Whether the wrong answer comes from an exception that left the exit code at 0. This happens
    /// if a Python or Java thread throws, or if a program catches and prints its own exception.
    pub fn hides_crash(&self) -> bool {
        let has_stack = self.errors.contains("Traceback (most") || self.errors.contains("\n\tat ");
        self.verdict() == Verdict::WrongAnswer
            && (self.errors.contains("Exception in thread") || has_stack && self.output.is_empty())
    }

    pub fn crashed(&self) -> bool {
        self.verdict() == Verdict::RuntimeError || self.hides_crash()
    }

    pub fn failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    /// Whether two runs of a game had the same result. Debugging prints may hold times and
    /// addresses, so outputs with such prints need only one number in common.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_alike = match (self.printed, other.printed) {
            (Printed::Noise(ours), Printed::Noise(theirs)) => ours
                .iter()
                .zip(&theirs)
                .any(|(one, other)| one.is_some() && one == other),
            (ours, theirs) => ours == theirs,
        };
        self.verdict() == other.verdict() && (is_alike || self.exit != Exit::SUCCESS)
    }

    /// The last number that the program printed is taken as its answer.
    pub fn result(&self) -> Output {
        match self.printed.at(0) {
            _ if self.exit != Exit::SUCCESS || self.hides_crash() => Output::Crash,
            Some(number) => Output::Number(number),
            None => Output::Nothing,
        }
    }

    /// Whether the run was stopped at a limit. Such runs are slow, so baem makes few of them.
    pub fn overran(&self) -> bool {
        !matches!(self.exit, Exit::Code(_) | Exit::Killed(_))
    }
}

/// A line of the log may begin in the middle of a line that the program is printing.
fn split_off_log(mixed: &str) -> (String, String) {
    let mut pieces = mixed.split(LOG_MARK);
    let (mut output, mut log) = (String::from_iter(pieces.next()), String::new());
    for (entry, printed) in pieces.filter_map(|piece| piece.split_once('\n')) {
        log.extend([entry.trim_end_matches('\r'), "\n"]);
        output += printed;
    }
    (output, log)
}
