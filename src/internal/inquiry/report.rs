//! What an inquiry found. It holds no words of baem's: `write_up` adds those.

use super::{Exit, Run, Threshold, Usage, Verdict};
use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::findings::Finding;
use crate::internal::mistakes::{Lookalike, Mistake, Output, Rules};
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
    /// The most that an accepted program used.
    pub usage: Option<Usage>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// An excerpt of the compiler's message.
    CompilerSaid(String),
    CompilerOverran(Limits),
    Finding(Finding),
    /// Two runs of one game had different results.
    Varies {
        game: Game,
        results: [Output; 2],
    },
    /// A fresh process failed beside others, and no later run did.
    Unrepeated {
        game: Game,
        result: Output,
    },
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
    /// The name of a file among the user's tests, or of several.
    SkippedTest(String, Skip),
}

/// Why a file of the user's tests was not used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skip {
    OutsideLimits,
    Unreadable,
    /// It is not named as a test is.
    Stray,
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
            usage: None,
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.notes.iter().filter_map(|note| match note {
            Note::Finding(finding) => Some(finding),
            _ => None,
        })
    }

    pub fn mistake_ids(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(|mistake| mistake.id).collect()
    }
}
