//! The things that a report can say, besides its verdict and its mistakes.

use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::findings::{Finding, Place};
use crate::internal::mistakes::Output;
use crate::internal::run::{Exit, Run, Verdict};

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

    /// Whether the note says where or why the program goes wrong. The other notes are about the
    /// judging, or say how far the verdict can be trusted.
    pub fn gives_a_hint(&self) -> bool {
        !matches!(
            self,
            Self::CompilerSaid(..)
                | Self::CompilerOverran(_)
                | Self::Varies { .. }
                | Self::Unrepeated { .. }
                | Self::NotSanitized
                | Self::SanitizersHang
                | Self::OldTool(_)
                | Self::OtherCompiler
                | Self::SkippedTest(..)
        )
    }
}
