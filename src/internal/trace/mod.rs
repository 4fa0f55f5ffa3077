//! Reads a program's own snake from a log of its variables.
//!
//! baem learns each variable's role from its values in a few fixed games, the calibration games,
//! and never from its name. The roles are then applied to the game that the user will see.
//!
//! `log` and `shapes` read a log. `head`, `heading` and `body` find the `roles`. `divergence` finds
//! where the snake goes wrong, and `suspects` goes back from there to a line.

mod activity;
mod body;
mod branch_profile;
mod divergence;
mod head;
mod heading;
mod inputs;
mod log;
mod roles;
mod shapes;
mod suspects;
mod traced_run;
mod traces;
mod value;
mod watch;

pub use activity::Activity;
pub use divergence::{Difference, Divergence, Misstep};
pub use suspects::{Clue, Suspect};
pub use traced_run::is_whole;
pub use traces::Traces;

use crate::internal::mistakes::{Ending, Mistake};
use crate::internal::point::Point;
use crate::internal::source::Source;
use crate::internal::source::syntax::Code;
use crate::{Game, Heading};

/// The straight stretches differ in length, so that no counter can match the head. No apple is in
/// the last row or column, where an unfinished program may crash.
const CALIBRATION_GAMES: [&str; 5] = [
    // The snake eats, turns both ways, crosses its old path, and hits a wall after its last turn.
    "14 5 1 3 1 4 3 6 5 4 8 3 6 5 D 9 D 12 L 15 L 20 L 26 L",
    // The snake hits its body, ahead of the tail.
    "11 6 1 2 1 3 1 5 1 6 2 7 3 7 4 6 D 8 D 9 D 30 L",
    // The snake hits its tail, which is still on the first cell.
    "9 5 1 2 1 3 2 3 2 2 2 1 4 2 D 3 D 5 D 9 L",
    // Only a program that exchanges rows and columns finds these apples.
    "12 2 2 1 3 1 4 4 D 7 L 11 D 13 D",
    // There are no apples, and the snake turns early.
    "10 0 5 3 D 7 D 9 D 12 D 40 L",
];
/// The index of the calibration game that shows exchanged rows and columns.
const TRANSPOSED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnSnake {
    /// The snake at each second that it completes, from second 0.
    pub seconds: Vec<Seen>,
    /// Whether baem found the program's body. If not, every length is 1.
    pub has_body: bool,
    /// The heading after the last second, if it is known.
    pub last_heading: Option<Heading>,
    pub ending: Ending,
    pub divergence: Option<Divergence>,
    /// What the program did in each second, from second 0. The last goes on to the program's end.
    pub activities: Vec<Activity>,
    /// The names of the variables in the `activities`. Not safe to print.
    pub variables: Vec<String>,
    /// The source as the user wrote it. Not safe to print.
    pub source_lines: Vec<String>,
}

/// The program that was traced.
struct Subject<'a> {
    source: &'a Source,
    /// The text that was instrumented.
    code: &'a Code<'a>,
    /// The mistakes that its answers show.
    mistakes: &'a [&'static Mistake],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub head: Point,
    pub length: usize,
    /// The cells of the body that the faulty variable lacks.
    pub unmarked: Vec<Point>,
    /// The cells outside the body that the faulty variable holds.
    pub leftover: Vec<Point>,
}

pub fn calibration_games() -> [Game; 5] {
    CALIBRATION_GAMES.map(|text| text.parse().expect("the games are valid"))
}
