//! The small designed games, each rewritten so that a program that misreads input plays the
//! original game. They reveal a second mistake hidden by a first that sends the snake off its path.

use super::designed_games;
use super::walker::other;
use crate::internal::contest;
use crate::{Cell, Game, Turn};

pub fn disguised_games() -> impl Iterator<Item = Game> {
    let small = designed_games().iter().filter(|game| game.board() <= 12);
    small.flat_map(disguises).flatten().filter(contest::allows)
}

fn disguises(game: &Game) -> [Option<Game>; 7] {
    let with_apples = |change: fn(&Cell) -> Cell| {
        let apples = game
            .apples()
            .iter()
            .map(change)
            .filter(|&apple| game.contains(apple) && apple != Cell::START);
        Game::new(game.board(), apples.collect(), game.turns().to_vec()).ok()
    };
    let with_turns = |change: &mut dyn FnMut(&Turn) -> Turn| {
        Game::new(
            game.board(),
            game.apples().to_vec(),
            game.turns().iter().map(change).collect(),
        )
        .ok()
    };
    let mut before = 0;
    [
        with_apples(|apple| Cell::new(apple.col, apple.row)),
        with_apples(|apple| Cell::new(apple.row + 1, apple.col + 1)),
        with_apples(|apple| Cell::new(apple.row - 1, apple.col - 1)),
        with_turns(&mut |turn| Turn::new(turn.second() + 1, turn.side())),
        with_turns(&mut |turn| Turn::new(turn.second() - 1, turn.side())),
        with_turns(&mut |turn| Turn::new(turn.second(), other(turn.side()))),
        with_turns(&mut |turn| {
            Turn::new(
                turn.second() - std::mem::replace(&mut before, turn.second()),
                turn.side(),
            )
        }),
    ]
}
