//! The one seam between the reasoning and whatever runs programs.

use super::Run;
use crate::Game;
use crate::internal::contest::Limits;

/// A program under test: processes, a browser's worker, or a function in a test.
pub trait Program {
    /// Why it could not be run, or why the user stopped it. A fault of the program is a `Run`.
    type Error;

    /// A run for each game, in order, up to and including the first that `is_last`.
    ///
    /// Unless `isolation` forbids it, the games may be played at once and in any order. Nothing of one
    /// batch still runs when the next begins.
    fn play(&mut self, batch: Batch<'_>) -> impl Future<Output = Result<Vec<Run>, Self::Error>>;

    /// For each game, a log of how its variables change, as `trace::log` reads it. None at all if
    /// its language has no harness for that.
    fn trace(
        &mut self,
        _games: &[Game],
        _limits: Limits,
    ) -> impl Future<Output = Result<Vec<String>, Self::Error>> {
        async { Ok(Vec::new()) }
    }
}

/// How closely runs must resemble the online judge's. Each is slower and truer than the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Isolation {
    /// Many games may share an interpreter, and standard error may be left out.
    Shared,
    /// Each game has a new process.
    NewProcess,
    /// Each game has a new process, and nothing else runs.
    Alone,
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    /// There may be none.
    pub games: &'a [Game],
    pub limits: Limits,
    pub isolation: Isolation,
    /// For whatever the runtime would leave to chance, such as Python's order for a set. Quick
    /// runs always have 0.
    pub seed: u32,
    /// What ends each line of the input.
    pub line_end: &'static str,
    /// Whether a run makes the games after it needless.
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
            is_last,
        }
    }
}
