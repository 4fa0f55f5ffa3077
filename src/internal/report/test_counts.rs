//! How far a program has come, so that a student sees whether an edit has helped.

use crate::Game;
use crate::internal::cases::{designed_games, samples};
use crate::internal::run::Run;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TestCounts {
    /// How many of the three samples the program passes.
    pub samples: usize,
    /// How many of the designed games it passes. `None` if they were not all run.
    pub passed: Option<usize>,
    pub total: usize,
}

impl TestCounts {
    pub fn of(runs: &[Run]) -> Self {
        let passes = |game: &Game| Some(!runs.iter().find(|run| run.game == *game)?.failed());
        let designed = designed_games();
        Self {
            samples: samples()
                .iter()
                .filter(|game| passes(game) == Some(true))
                .count(),
            passed: designed
                .iter()
                .map(|game| passes(game).map(usize::from))
                .sum(),
            total: designed.len(),
        }
    }
}
