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
    /// A new process failed while other games were running, and no later run repeated the failure.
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
    /// Nothing in the source reads input. `uncalled` is a function that nothing calls, if the
    /// source has no other starting point.
    ReadsNoInput {
        uncalled: Option<String>,
    },
    /// The lines that print something besides the answer.
    DebugPrints(Vec<usize>),
    Prompt(Place),
    /// Without its debugging prints, the program passes all games. The number says how many.
    RightWhenQuiet(usize),
    /// The program is correct if the input's lines end in CRLF.
    NeedsCrlf,
    /// The turns never change the program's output.
    IgnoresTurns,
    /// The apples never change the program's output. `turns_well` says whether its snake dies at the
    /// correct wall when there are no apples.
    IgnoresApples {
        turns_well: bool,
    },
    /// The named mistakes do not explain `count` games. `game` is the smallest with a wrong answer.
    LeftOver {
        count: usize,
        game: Option<Game>,
    },
    /// Every answer is correct, but the program fails after printing the answer.
    OnlyTheExit,
    /// Several explanations fit equally well. Each explanation is a list of mistake ids.
    Tied(Vec<Vec<&'static str>>),
    Unexplained {
        failing: usize,
        tried: usize,
    },
    /// The user asked for sanitizers, but the language has no sanitizers.
    NotSanitized,
    /// A program that is built with the sanitizers never starts on this computer.
    SanitizersHang,
    /// The failure may come from this tool, such as `JDK 8`, which is older than the online
    /// judge's.
    OldTool(String),
    /// A compile error or an obstacle comes from a compiler that Baekjoon does not use.
    OtherCompiler,
    /// The text names one or more of the user's test files.
    SkippedTest(String, Skip),
}

/// Why a file of the user's tests was not used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skip {
    OutsideLimits,
    Unreadable,
    /// The file's name is not the name of a test.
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

    /// Whether the note names a fault, and does not only describe the program's results.
    pub fn is_a_fault(&self) -> bool {
        matches!(
            self,
            Self::CompilerSaid(..)
                | Self::Finding(_)
                | Self::ReadsNoInput { .. }
                | Self::NeedsCrlf
                | Self::IgnoresTurns
                | Self::IgnoresApples { .. }
        )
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
