//! The one seam between the reasoning and whatever runs programs.

use super::Run;
use crate::Game;
use crate::internal::contest::Limits;

/// A program under test: processes, a browser's worker, or a function in a test.
pub trait Subject {
    /// Why it could not be run, or why the user stopped it. A fault of the program is a `Run`.
    type Error;

    /// A run for each game, in order, up to and including the first that `is_last`.
    ///
    /// The games may be played at once and in any order, if that gives the same runs. Nothing of
    /// one batch still runs when the next begins, so the game in a batch of one is played alone.
    fn play(&mut self, batch: Batch<'_>) -> impl Future<Output = Result<Vec<Run>, Self::Error>>;
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    /// There may be none.
    pub games: &'a [Game],
    pub limits: Limits,
    /// Whether a run makes the games after it needless.
    pub is_last: &'a (dyn Fn(&Run) -> bool + Sync),
}
