//! What an diagnose found. It holds no words of baem's: `render` adds those.

use super::{Exit, Run, Usage, Verdict};
use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::findings::{Finding, Place};
use crate::internal::mistakes::{Mistake, Output, Rules};
use crate::internal::repair::{Fix, SearchResult};
use crate::internal::source::{Obstacle, workarounds};
use crate::internal::trace::{Divergence, OwnSnake};

#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    /// What the source had to be helped past before it could be judged.
    pub obstacles: Vec<Obstacle>,
    pub counterexample: Option<Run>,
    /// Some more games that it fails, cheapest first.
    pub failures: Vec<Game>,
    /// Its own snake on the counterexample, if that could be read.
    pub own_snake: Option<OwnSnake>,
    /// `None` if no fix was asked for, or if none could be trusted.
    pub search: Option<SearchResult>,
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
    /// An excerpt of the compiler's message, and the line of its first error.
    CompilerSaid(String, Option<Place>),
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
    /// A crash that names no line.
    Crashed {
        exit: Exit,
        /// An excerpt of standard error.
        errors: String,
    },
    /// Another game got another verdict.
    AlsoFails {
        game: Game,
        verdict: Verdict,
        errors: String,
    },
    /// Every game had this output.
    Constant(String),
    /// Nothing in the source reads input. With the function that nothing calls, if that is all it has.
    ReadsNoInput {
        uncalled: Option<String>,
    },
    /// The lines that print something besides the answer.
    DebugPrints(Vec<usize>),
    Prompt(Place),
    /// Without those, it is right on all of so many games.
    RightWhenQuiet(usize),
    /// It is right if the input's lines end in CRLF.
    NeedsCrlf,
    /// The named mistakes do not explain this many games. With a wrong answer's among them.
    LeftOver {
        count: usize,
        game: Option<Game>,
    },
    /// Every answer is right, and the program fails after giving it.
    OnlyTheExit,
    /// Equally small explanations, each a list of ids.
    Tied(Vec<Vec<&'static str>>),
    Unexplained {
        failing: usize,
        tried: usize,
    },
    /// Sanitizers were asked for, and the language has none.
    NotSanitized,
    /// A program that is built with the sanitizers never starts on this computer.
    SanitizersHang,
    /// The failure may be due to this compiler or interpreter, such as `Java 8`, which is older than
    /// the online judge's.
    OldTool(String),
    /// A compile error or an obstacle is the word of another compiler than the online judge's.
    OtherCompiler,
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

impl Note {
    pub fn also_fails(run: Run) -> Self {
        Self::AlsoFails {
            verdict: run.verdict(),
            game: run.game,
            errors: run.errors,
        }
    }
}

impl Report {
    pub fn new(verdict: Verdict, games: usize, limits: Limits) -> Self {
        Self {
            verdict,
            obstacles: Vec::new(),
            counterexample: None,
            failures: Vec::new(),
            own_snake: None,
            search: None,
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

    /// The lines of the source that it points at, best first.
    pub fn lines(&self) -> Vec<usize> {
        let noted = self.notes.iter().filter_map(|note| match note {
            Note::Finding(Finding { place, .. }) | Note::CompilerSaid(_, place) => place.as_ref(),
            Note::Prompt(place) => Some(place),
            _ => None,
        });
        let divergence = self
            .divergence()
            .and_then(|divergence| divergence.place.as_ref());
        let printing = self.notes.iter().flat_map(|note| match note {
            Note::DebugPrints(lines) => lines.as_slice(),
            _ => &[],
        });
        let mut lines = Vec::from_iter(self.fix().and_then(|fix| fix.line));
        let places = noted.chain(divergence).map(|place| place.first_line);
        for line in places.chain(printing.copied()) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    /// Whether another compiler might not have given its compile error, or one of its obstacles.
    pub fn depends_on_compiler(&self) -> bool {
        self.verdict == Verdict::CompileError
            || self.obstacles.iter().any(workarounds::depends_on_compiler)
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.search.as_ref()?.as_ref().ok()
    }

    pub fn divergence(&self) -> Option<&Divergence> {
        self.own_snake.as_ref()?.divergence.as_ref()
    }

    pub fn mistake_ids(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(|mistake| mistake.id).collect()
    }
}
