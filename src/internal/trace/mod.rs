//! Reads a program's own snake from a log of its variables.
//!
//! What each variable holds is learnt from its values in a few fixed games, the calibrations, and never
//! from its name. That reading is then applied to the game in hand.

mod body;
mod branch_profile;
mod divergence;
mod head;
pub mod log;
mod roles;
mod traced_run;

pub use divergence::{Difference, Divergence};
use roles::Roles;
pub use traced_run::TracedRun;

use crate::Game;
use crate::internal::mistakes::Ending;
use crate::internal::point::Point;
use crate::internal::source::Source;

/// Their legs differ in length, so that no counter keeps up with the head, and their apples keep
/// off the last row and column, where a draft may crash.
const CALIBRATIONS: [&str; 5] = [
    // Eats, turns both ways, crosses its old path, and ends on a wall after its last turn.
    "14 5 1 3 1 4 3 6 5 4 8 3 6 5 D 9 D 12 L 15 L 20 L 26 L",
    // Ends on its body.
    "11 5 1 2 1 3 1 5 1 6 2 7 4 6 D 8 D 9 D 30 L",
    // Ends on the start, which is still its tail.
    "9 5 1 2 1 3 2 3 2 2 2 1 4 2 D 3 D 5 D 9 L",
    // Its apples are where only a snake with rows and columns exchanged would find them.
    "12 2 2 1 3 1 4 4 D 7 L 11 D 13 D",
    // Has no apples, and turns soon.
    "10 0 5 3 D 7 D 9 D 12 D 40 L",
];
/// The calibration that shows exchanged rows and columns.
const TRANSPOSED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnSnake {
    /// One for each second that it completes, from 0.
    pub seconds: Vec<Seen>,
    /// Whether a body could be read. If not, every length is 1.
    pub has_body: bool,
    pub ending: Ending,
    pub divergence: Option<Divergence>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub head: Point,
    pub length: usize,
    /// Cells of the body that the variable at fault lacks.
    pub unmarked: Vec<Point>,
    /// Other cells that it has.
    pub leftover: Vec<Point>,
}

impl OwnSnake {
    /// The second to draw for a divergence. A fault in the head's own cell is hidden by the head until
    /// that moves on.
    pub fn first_visible(&self, divergence: u64) -> u64 {
        let is_hidden = |seen: &&Seen| seen.leftover.is_empty() && seen.unmarked == [seen.head];
        let hidden = self
            .seconds
            .iter()
            .skip(divergence as usize)
            .take_while(is_hidden);
        divergence + hidden.count() as u64
    }
}

pub fn calibrations() -> [Game; 5] {
    CALIBRATIONS.map(|text| text.parse().expect("the lessons are valid"))
}

/// Takes a traced_run for each of the calibrations, in order. `None` if the variables cannot be read with
/// confidence.
pub fn own_snake(
    calibrations: &[TracedRun],
    traced_run: &TracedRun,
    source: &Source,
) -> Option<OwnSnake> {
    Roles::learn(calibrations, source)?.follow(traced_run, source)
}
