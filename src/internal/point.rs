//! A cell that may lie past a wall: a wrong program's snake gets to row −1.

use std::fmt;

use crate::{Cell, Heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    pub const START: Self = Self { row: 1, col: 1 };

    pub fn step(self, heading: Heading) -> Self {
        Cell::new(self.row.cast_unsigned(), self.col.cast_unsigned())
            .step(heading)
            .into()
    }

    /// The direction to another point in the same row or column.
    pub fn heading_to(self, other: Self) -> Option<Heading> {
        match (
            (other.row - self.row).signum(),
            (other.col - self.col).signum(),
        ) {
            (0, 1) => Some(Heading::Right),
            (1, 0) => Some(Heading::Down),
            (0, -1) => Some(Heading::Left),
            (-1, 0) => Some(Heading::Up),
            _ => None,
        }
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row.cast_signed(),
            col: cell.col.cast_signed(),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}
