//! What a front end asks of one judging.

use std::time::Duration;

use crate::Game;
use crate::internal::cases::{designed_games, random_games};
use crate::internal::contest::Limits;
use crate::internal::report::{Note, Reveal};
use crate::internal::run::Verdict;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub limits: Limits,
    pub budget: Budget,
    pub reveal: Reveal,
    /// These are played before the designed games. Each must be within the contest's limits.
    pub users_games: &'a [Game],
    /// Notes on the user's options, to put at the end of the report.
    pub notes: &'a [Note],
    /// Called as each stage begins, for a progress bar.
    pub announce: &'a dyn Fn(Stage),
    /// Gives the time since any fixed moment. Only the search's last-resort limit reads it.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
}

/// How much work a judging may do. It is counted and not timed, so that a slow computer does the
/// same work as a fast one.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub random_games: usize,
    pub shrinking_runs: usize,
    /// How many copies of a script with one change the search for a fix may try. With 0 there is no search.
    pub variants: usize,
    /// Games that last more seconds than this are left out.
    pub longest_game: Option<u64>,
}

/// What is about to be done. A number is the most runs that the stage can take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Building,
    Finding(usize),
    /// A failure is confirmed, and the other games are played to learn more about it.
    Failed(Verdict, usize),
    Shrinking(usize),
    Naming(usize),
    Sanitizing(usize),
    Tracing(usize),
    /// The number counts variants.
    Searching(usize),
    CheckingFix(usize),
    Explaining,
}

impl Plan<'_> {
    /// A plan for the full report, with no progress bar and no clock.
    pub const fn new(limits: Limits) -> Self {
        Self {
            limits,
            budget: Budget::FULL,
            reveal: Reveal::Fix,
            users_games: &[],
            notes: &[],
            announce: &|_| {},
            clock: &|| Duration::ZERO,
        }
    }

    /// The games that a verdict depends on, in order.
    pub fn games(&self) -> Vec<Game> {
        let mut games = self.users_games.to_vec();
        games.extend_from_slice(designed_games());
        games.extend(random_games().take(self.budget.random_games));
        games.retain(|game| self.budget.allows(game));
        games
    }

    pub fn begin(&self, stage: Stage) {
        (self.announce)(stage);
    }
}

impl Budget {
    /// The budget for a program whose runs are quick.
    pub const FULL: Self = Self {
        random_games: 1000,
        shrinking_runs: 1500,
        variants: 2000,
        longest_game: None,
    };

    pub fn allows(&self, game: &Game) -> bool {
        self.longest_game
            .is_none_or(|seconds| crate::solve(game).second <= seconds)
    }
}
