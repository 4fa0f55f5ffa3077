//! What an inquiry found. It holds no words of baem's: `write_up` adds those.

use super::{Exit, Run, Threshold, Verdict};
use crate::internal::contest::Limits;
use crate::internal::mistakes::{Lookalike, Mistake, Rules};
use crate::internal::source::Obstacle;

#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    /// What the source had to be helped past before it could be judged.
    pub obstacles: Vec<Obstacle>,
    pub counterexample: Option<Run>,
    pub mistakes: Vec<&'static Mistake>,
    /// The rules that the program seems to play by, if a mistake in them is named.
    pub rules: Option<Rules>,
    pub notes: Vec<Note>,
    /// How many games the verdict and the mistakes rest on.
    pub games: usize,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// An excerpt of the compiler's message.
    CompilerSaid(String),
    CompilerOverran(Limits),
    /// A global named `time` clashes with the C library's function.
    TimeIsTaken,
    Crashed {
        exit: Exit,
        /// An excerpt of standard error.
        errors: String,
    },
    /// Another game got this verdict.
    AlsoFails(Verdict),
    /// It has debugging prints, beside a fault that has no name.
    AlsoNoisy,
    /// Every game had the same result.
    Constant,
    /// Every answer is right, and the program fails after giving it.
    OnlyTheExit,
    Resembles(Lookalike),
    /// Equally small explanations, each a list of ids.
    Tied(Vec<Vec<&'static str>>),
    Unexplained {
        failing: usize,
        tried: usize,
        in_common: Vec<Threshold>,
    },
    /// Sanitizers were asked for, and the language has none.
    NotSanitized,
    /// The name of a file among the user's tests.
    SkippedTest(String),
}

impl Report {
    pub fn new(verdict: Verdict, games: usize, limits: Limits) -> Self {
        Self {
            verdict,
            obstacles: Vec::new(),
            counterexample: None,
            mistakes: Vec::new(),
            rules: None,
            notes: Vec::new(),
            games,
            limits,
        }
    }

    pub fn mistake_ids(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(|mistake| mistake.id).collect()
    }
}
