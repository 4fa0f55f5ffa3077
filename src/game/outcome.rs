//! How a game ends.

use super::Cell;

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// The second of the fatal move: the problem's answer.
    pub second: u64,
    /// What the head ran into.
    pub cause: Cause,
    /// The cell that the head tried to enter. For a wall, its row or column is 0 or N + 1.
    pub cell: Cell,
    /// The snake's length before the fatal move.
    pub length: u64,
}

/// What the head ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The edge of the board.
    Wall,
    /// The snake itself, its tail included.
    Body,
}
