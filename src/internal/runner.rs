//! The two traits that a front end implements. A `Runner` builds sources, and a `Program` runs on
//! games. They decide nothing, and only return what happened.

use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::report::{Note, Report};
use crate::internal::run::Run;
use crate::internal::source::{Obstacle, Source};

pub trait Runner {
    type Error;
    type Program: Program<Error = Self::Error>;

    /// The path at which a program can open its standard output, if there is such a path.
    const STANDARD_OUTPUT: Option<&'static str>;

    /// Whether programs are kept from the user's files, other processes and the network.
    const IS_SANDBOXED: bool = false;

    /// Whether a run's time and memory are a fair guide to Baekjoon's.
    const MEASURES_USAGE: bool = true;

    /// Builds a source as Baekjoon would.
    fn build(
        &mut self,
        source: &Source,
    ) -> impl Future<Output = Result<Build<Self::Program>, Self::Error>>;

    /// Builds a source with checks for undefined behaviour. Gives `None` if there are no such checks.
    fn build_sanitized(
        &mut self,
        source: &Source,
        on_fault: OnFault,
    ) -> impl Future<Output = Result<Option<Self::Program>, Self::Error>>;

    /// Builds each source as quickly as possible, and has the compiler report every error.
    fn build_variants(
        &mut self,
        sources: &[&Source],
    ) -> impl Future<Output = Result<Vec<Build<Self::Program>>, Self::Error>>;

    /// How many builds can go on at once.
    fn jobs(&self) -> usize {
        1
    }

    /// Reads a file, by its path from the source's folder.
    fn neighbour(&self, _path: &str) -> Option<Vec<u8>> {
        None
    }

    /// Gives false for an obstacle that only this runner's compiler may have met.
    fn is_sure_of(&self, _obstacle: &Obstacle) -> bool {
        true
    }

    /// What the user should know about the tools that a report was made with.
    fn notes_on(&self, _report: &Report) -> Vec<Note> {
        Vec::new()
    }
}

/// A program under test. It may be a process, a browser's worker, or a function in a test.
pub trait Program {
    /// Why the program could not be run, or that the user stopped it. A crash is a `Run`.
    type Error;

    /// Gives a run for each game, in order, up to and including the first run that `is_last`.
    ///
    /// Unless `isolation` forbids it, the games may be played at once and in any order. Nothing of
    /// one batch still runs when the next batch begins.
    fn play(&mut self, batch: Batch<'_>) -> impl Future<Output = Result<Vec<Run>, Self::Error>>;

    /// Plays one batch for each variant, up to and including the first whose runs are `is_last`.
    /// Several variants may be played at once.
    fn play_variants(
        &mut self,
        batches: &[Batch<'_>],
        is_last: &(dyn Fn(&[Run]) -> bool + Sync),
    ) -> impl Future<Output = Result<Vec<Vec<Run>>, Self::Error>>;
}

pub enum Build<P> {
    /// The text is the compiler's warnings.
    Done(P, String),
    /// The text is the compiler's message.
    Failed(String),
    /// The compiler was stopped at these limits.
    Overran(Limits),
}

/// What a sanitizer build does when it finds a fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnFault {
    Stop,
    /// The C++ library's assertions always abort, so this build leaves them out.
    Continue,
}

/// How far runs are kept apart. Each level is slower than the last, and more like Baekjoon.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Isolation {
    /// Many games may share an interpreter, and standard error may be left out.
    #[default]
    Shared,
    /// Each game has a new process.
    NewProcess,
    /// Each game has a new process, and nothing else runs.
    Alone,
}

/// Gives the name and the text of a file to write into the program's folder before a game.
pub type FileForGame<'a> = &'a (dyn Fn(&Game) -> (String, String) + Sync);

/// Some games, and how to run a program on them.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    /// The list may be empty.
    pub games: &'a [Game],
    pub limits: Limits,
    pub isolation: Isolation,
    /// Seeds what the runtime would leave to chance, such as the order of a Python set. Runs that
    /// share an interpreter always have 0.
    pub seed: u32,
    /// What ends each line of the input.
    pub line_end: &'static str,
    /// The file that chooses a variant. If it has the name of the script, it is run as the script.
    pub file: Option<FileForGame<'a>>,
    /// Whether the games after a run can be skipped.
    pub is_last: &'a (dyn Fn(&Run) -> bool + Sync),
}

impl<'a> Batch<'a> {
    pub fn new(
        games: &'a [Game],
        limits: Limits,
        isolation: Isolation,
        is_last: &'a (dyn Fn(&Run) -> bool + Sync),
    ) -> Self {
        Self {
            games,
            limits,
            isolation,
            seed: 0,
            line_end: "\n",
            file: None,
            is_last,
        }
    }
}

/// Runs a program on one game in a new process, while nothing else runs.
pub async fn play_alone<P: Program>(
    program: &mut P,
    game: &Game,
    limits: Limits,
) -> Result<Run, P::Error> {
    let games = std::slice::from_ref(game);
    let batch = Batch::new(games, limits, Isolation::Alone, &|_| true);
    Ok(program.play(batch).await?.remove(0))
}
