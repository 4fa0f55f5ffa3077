//! Works on whole legs of the head's path, and never on single seconds.
//!
//! 1. The path depends only on the turns, and ends at a wall (`Path`).
//! 2. An apple is eaten when the path first reaches it, whatever the body does (`meals`).
//! 3. So the tail's place is known at every second, and the snake dies at the first crossing of
//!    the path that the tail has not yet left (`collision`), or else at the wall.
//!
//! Time O((K + L) log(K + L)), memory O(K + L), whatever N and the answer are.

mod collision;
mod meals;
mod remaining;
mod rows;
mod sweep;
mod trail;

pub use meals::for_each_meal;
use trail::Trail;

use super::path::Path;
use crate::game::{Cause, Game, Outcome};

pub fn solve(game: &Game, path: &Path) -> Outcome {
    let mut meals = Vec::with_capacity(game.apples().len());
    for_each_meal(game, path, |second, _| meals.push(second));
    outcome(path, &meals)
}

/// How the game ends, given the seconds of all the meals on the path.
pub fn outcome(path: &Path, meals: &[u64]) -> Outcome {
    let (second, cause) = match collision::first(&Trail::new(path, meals)) {
        Some(second) => (second, Cause::Body),
        None => (path.wall_second(), Cause::Wall),
    };
    Outcome {
        second,
        cause,
        cell: path.cell_at(second),
        length: length_after(meals, second - 1),
    }
}

pub fn length_after(meals: &[u64], second: u64) -> u64 {
    1 + meals.partition_point(|&meal| meal <= second) as u64
}
