//! The board that the stepping engines play on, and the limits of stepping.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::path::Path;
use crate::game::{Cell, Game};

/// 100 MB, at a byte a cell.
const MAX_BOARD: u32 = 10_000;
/// About ten seconds of stepping.
const MAX_SECONDS: u64 = 2_000_000_000;

/// Why a stepping engine refused a game. [`Engine::Leap`](super::Engine::Leap) can solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutOfReach {
    /// N is too large for a grid.
    Board {
        /// The largest N that is accepted.
        limit: u32,
    },
    /// The game may last too many seconds to step through.
    Time {
        /// The most seconds that are accepted.
        limit: u64,
    },
    /// The system has no memory for the grid.
    Memory,
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board { limit } => {
                write!(f, "this engine keeps a grid, so N must be at most {limit}")
            }
            Self::Time { limit } => {
                write!(
                    f,
                    "this engine steps through every second, and the game may last over {limit}"
                )
            }
            Self::Memory => write!(f, "there is not enough memory for this engine's grid"),
        }
    }
}

impl std::error::Error for OutOfReach {}

pub fn check_reach(game: &Game) -> Result<(), OutOfReach> {
    if game.board() > MAX_BOARD {
        Err(OutOfReach::Board { limit: MAX_BOARD })
    } else if Path::new(game).wall_second() > MAX_SECONDS {
        Err(OutOfReach::Time { limit: MAX_SECONDS })
    } else {
        Ok(())
    }
}

/// A value for each cell of the board.
pub struct Grid<T> {
    width: usize,
    squares: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// The game's board before the snake is put on it.
    pub fn new(game: &Game, empty: T, apple: T) -> Result<Self, OutOfReach> {
        let width = game.board() as usize;
        let mut squares = Vec::new();
        squares
            .try_reserve_exact(width * width)
            .map_err(|_| OutOfReach::Memory)?;
        squares.resize(width * width, empty);
        let mut grid = Self { width, squares };
        for &cell in game.apples() {
            grid[cell] = apple;
        }
        Ok(grid)
    }
}

impl<T> Grid<T> {
    fn offset(&self, cell: Cell) -> usize {
        (cell.row as usize - 1) * self.width + cell.col as usize - 1
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.squares[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.squares[offset]
    }
}
