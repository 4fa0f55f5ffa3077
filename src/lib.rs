//! Solves Baekjoon problem 3190, the snake simulation, far beyond the contest's limits.
//!
//! ```
//! use baem::{Cause, Game};
//!
//! let game: Game = "6  3  3 4  2 5  5 3  3  3 D  15 L  17 D".parse()?;
//! let outcome = baem::solve(&game);
//! assert_eq!((outcome.second, outcome.cause), (9, Cause::Wall));
//! # Ok::<(), baem::read::ReadError>(())
//! ```
//!
//! - [`Game`] is a board, its apples and the list of turns.
//! - [`read`] finds games in text, as people really save them.
//! - [`solve`] and [`Engine`] say how a game ends.
//! - [`Timeline`] gives the state at any second.
//!
//! # Features
//!
//! `cli`, the default, builds the `baem` command. Without it the library depends only on the crates
//! that turn bytes into lines of text. `internal` holds the command's core, which is not for other
//! crates: it may change in any release. `cp949` does nothing, as that encoding is always read.

mod encoding;
mod engine;
mod game;
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal;
pub mod read;
mod sort;

pub use engine::{Engine, OutOfReach, Segment, State, Timeline, solve};
pub use game::{Cause, Cell, Game, GameError, Heading, Outcome, Side, Turn};
