//! Cells and directions.

use std::fmt;

/// A square of the board. Rows and columns count from 1, so 0 and N + 1 are the walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, which grows downward.
    pub row: u32,
    /// The column, which grows to the right.
    pub col: u32,
}

impl Cell {
    /// Where the snake starts.
    pub const START: Self = Self::new(1, 1);

    /// The cell at `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The next cell toward `heading`. Coordinates wrap around at the ends of `u32`.
    #[must_use]
    pub const fn step(self, heading: Heading) -> Self {
        let (down, right) = match heading {
            Heading::Right => (0, 1),
            Heading::Down => (1, 0),
            Heading::Left => (0, -1),
            Heading::Up => (-1, 0),
        };
        Self::new(
            self.row.wrapping_add_signed(down),
            self.col.wrapping_add_signed(right),
        )
    }

    /// One number that sorts as the cell does: by row, then by column.
    pub(crate) const fn key(self) -> u64 {
        (self.row as u64) << 32 | self.col as u64
    }

    pub(crate) const fn from_key(key: u64) -> Self {
        Self::new((key >> 32) as u32, key as u32)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// The way that the head faces, on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Toward higher columns, as at the start.
    Right,
    /// Toward higher rows.
    Down,
    /// Toward column 1.
    Left,
    /// Toward row 1.
    Up,
}

impl Heading {
    /// The heading after a quarter turn.
    #[must_use]
    pub const fn turned(self, side: Side) -> Self {
        let quarters = match side {
            Side::Right => 1,
            Side::Left => 3,
        };
        match (self as u8 + quarters) % 4 {
            0 => Self::Right,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Up,
        }
    }
}

/// The way that a turn goes, as the snake sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Anticlockwise, written `L`.
    Left,
    /// Clockwise, written `D`.
    Right,
}
