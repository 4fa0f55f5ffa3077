//! Makes a failing game smaller, one step at a time, keeping it within the contest's limits.

use std::collections::HashSet;

use super::variations::variations;
use crate::internal::contest;
use crate::{Game, Side};

/// Lower is easier to follow by eye. What counts, in order: a short text and a small board, a first
/// turn that does not go straight into the top wall, and a short game.
pub fn complexity(game: &Game) -> (usize, bool, u64, u64) {
    let lines_and_board = game.apples().len() + game.turns().len() + game.board() as usize;
    let opens_left = game
        .turns()
        .first()
        .is_some_and(|turn| turn.side() == Side::Left);
    let last_turn = game.turns().last().map_or(0, |turn| turn.second());
    (
        lines_and_board,
        opens_left,
        crate::solve(game).second,
        last_turn,
    )
}

/// Offers simpler games, and continues from the first game that the caller finds still failing.
pub struct Shrinker {
    game: Game,
    offers: Vec<Game>,
    passed_over: HashSet<Game>,
}

impl Shrinker {
    pub fn new(game: Game) -> Self {
        let passed_over = HashSet::new();
        Self {
            offers: simpler_games(&game, &passed_over),
            game,
            passed_over,
        }
    }

    /// The simplest failing game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Games simpler than the current game, simplest first.
    pub fn offers(&self) -> &[Game] {
        &self.offers
    }

    /// Continues from the first offer that fails. The earlier offers are never made again.
    pub fn accept(&mut self, index: usize) {
        self.game = self.offers.swap_remove(index);
        self.passed_over.extend(self.offers.drain(..index));
        self.offers = simpler_games(&self.game, &self.passed_over);
    }
}

fn simpler_games(game: &Game, unwanted: &HashSet<Game>) -> Vec<Game> {
    let limit = complexity(game);
    let mut seen = HashSet::new();
    let mut games = variations(game);
    games.retain(|other| {
        contest::allows(other)
            && !unwanted.contains(other)
            && complexity(other) < limit
            && seen.insert(other.clone())
    });
    games.sort_by_cached_key(complexity);
    games
}
