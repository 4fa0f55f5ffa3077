//! What makes each part of a game valid. `Game::new` and the reader share these checks.

use std::fmt;

use super::{Cell, Game};

/// Why some numbers are not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// N is 0 or above [`Game::MAX_BOARD`].
    BoardSize,
    /// K is above [`Game::MAX_APPLES`].
    AppleCount,
    /// L is above [`Game::MAX_TURNS`].
    TurnCount,
    /// X is above [`Game::MAX_SECOND`].
    SecondTooLate,
    /// An apple lies where the snake starts.
    AppleOnStart,
    /// An apple lies off the board.
    AppleOffBoard {
        /// The apple's row.
        row: u64,
        /// The apple's column.
        col: u64,
        /// N.
        board: u32,
    },
    /// A turn is no later than the one listed before it.
    TurnOutOfOrder {
        /// The turn's X.
        second: u64,
        /// The previous turn's X.
        previous: u64,
    },
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BoardSize => write!(f, "N must be from 1 to {}", Game::MAX_BOARD),
            Self::AppleCount => write!(f, "K is over the limit of {} apples", Game::MAX_APPLES),
            Self::TurnCount => write!(f, "L is over the limit of {} turns", Game::MAX_TURNS),
            Self::SecondTooLate => write!(f, "X is over the limit of 10^18 seconds"),
            Self::AppleOnStart => write!(f, "an apple cannot be on (1,1): the snake starts there"),
            Self::AppleOffBoard { row, col, board } => {
                write!(
                    f,
                    "the apple ({row},{col}) is off the {board}×{board} board"
                )
            }
            Self::TurnOutOfOrder { second, previous } => {
                write!(f, "X must increase, but {second} follows {previous}")
            }
        }
    }
}

impl std::error::Error for GameError {}

pub fn board(board: u64) -> Result<u32, GameError> {
    let valid = (1..=Game::MAX_BOARD.into()).contains(&board);
    valid.then_some(board as u32).ok_or(GameError::BoardSize)
}

pub fn apple_count(count: u64) -> Result<usize, GameError> {
    (count <= Game::MAX_APPLES as u64)
        .then_some(count as usize)
        .ok_or(GameError::AppleCount)
}

pub fn turn_count(count: u64) -> Result<usize, GameError> {
    (count <= Game::MAX_TURNS as u64)
        .then_some(count as usize)
        .ok_or(GameError::TurnCount)
}

#[inline]
pub fn apple(board: u32, row: u64, col: u64) -> Result<Cell, GameError> {
    let inside = 1..=u64::from(board);
    if !inside.contains(&row) || !inside.contains(&col) {
        return Err(GameError::AppleOffBoard { row, col, board });
    }
    let cell = Cell::new(row as u32, col as u32);
    if cell == Cell::START {
        Err(GameError::AppleOnStart)
    } else {
        Ok(cell)
    }
}

#[inline]
pub fn second(previous: Option<u64>, second: u64) -> Result<u64, GameError> {
    match previous {
        _ if second > Game::MAX_SECOND => Err(GameError::SecondTooLate),
        Some(previous) if second <= previous => Err(GameError::TurnOutOfOrder { second, previous }),
        _ => Ok(second),
    }
}
