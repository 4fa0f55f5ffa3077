//! A game, valid by construction, and the types that describe it.

mod apples;
pub(crate) mod check;
mod geometry;
mod outcome;
mod turn;

use std::fmt;

pub(crate) use apples::Apples;
pub use check::GameError;
pub use geometry::{Cell, Heading, Side};
pub use outcome::{Cause, Outcome};
pub use turn::Turn;

/// A board, its apples and the list of turns.
///
/// It parses from text with [`str::parse`] and prints in the contest's format.
///
/// ```
/// use baem::{Cell, Game, Side, Turn};
///
/// let game = Game::new(4, vec![Cell::new(1, 2)], vec![Turn::new(2, Side::Right)])?;
/// assert_eq!(game.to_string(), "4\n1\n1 2\n1\n2 D\n");
/// # Ok::<(), baem::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: u32,
    apples: Apples,
    turns: Vec<Turn>,
}

impl Game {
    /// The largest N.
    pub const MAX_BOARD: u32 = 1_000_000_000;
    /// The largest K.
    pub const MAX_APPLES: usize = 20_000_000;
    /// The largest L.
    pub const MAX_TURNS: usize = 20_000_000;
    /// The largest X.
    pub const MAX_SECOND: u64 = 1_000_000_000_000_000_000;

    /// Makes a game on a `board` × `board` grid, in O(K log K + L). A repeated apple counts once.
    ///
    /// # Errors
    ///
    /// If a limit is passed, an apple is off the board or on (1,1), or the turns' seconds do not
    /// increase.
    pub fn new(board: u32, apples: Vec<Cell>, turns: Vec<Turn>) -> Result<Self, GameError> {
        check::board(board.into())?;
        check::apple_count(apples.len() as u64)?;
        check::turn_count(turns.len() as u64)?;
        for apple in &apples {
            check::apple(board, apple.row.into(), apple.col.into())?;
        }
        let mut previous = None;
        for turn in &turns {
            previous = Some(check::second(previous, turn.second())?);
        }
        Ok(Self::from_checked(
            board,
            Apples::new(board, apples).0,
            turns,
        ))
    }

    /// Makes a game from parts that have already passed their checks.
    pub(crate) fn from_checked(board: u32, apples: Apples, turns: Vec<Turn>) -> Self {
        Self {
            board,
            apples,
            turns,
        }
    }

    /// N, the number of rows and of columns.
    pub fn board(&self) -> u32 {
        self.board
    }

    /// The apples, in the order given.
    pub fn apples(&self) -> &[Cell] {
        self.apples.listed()
    }

    /// The turns, earliest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        (1..=self.board).contains(&cell.row) && (1..=self.board).contains(&cell.col)
    }

    /// The apples as [`Cell::key`]s, in increasing order.
    pub(crate) fn apples_by_row(&self) -> &[u64] {
        self.apples.by_row()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.board, self.apples().len())?;
        for apple in self.apples() {
            writeln!(f, "{} {}", apple.row, apple.col)?;
        }
        writeln!(f, "{}", self.turns.len())?;
        self.turns.iter().try_for_each(|turn| writeln!(f, "{turn}"))
    }
}
