//! Finds games in text, as people really save them, and says what is wrong with the rest.
//!
//! ```
//! use baem::read::{Item, Reader};
//!
//! let text = "Sample 1\n4\n0\n1\n2 d  // turn right\nanswer: 6\n";
//! for item in Reader::new(text.as_bytes()) {
//!     match item? {
//!         Item::Game(game) => assert_eq!(baem::solve(&game).second, 6),
//!         Item::Answer { second, line, .. } => assert_eq!((second, line), (6, 6)),
//!         _ => {}
//!     }
//! }
//! # Ok::<(), baem::read::ReadError>(())
//! ```
//!
//! For text that holds exactly one game, [`str::parse`] is enough.

mod atoms;
mod candidate;
mod error;
mod fast_path;
mod gap;
mod grammar;
mod line;
mod lines;
mod scanner;
mod token;
mod words;

use std::fmt;
use std::io::Read;
use std::panic::AssertUnwindSafe;
use std::str::FromStr;

pub use error::{Part, Position, Problem, ReadError};
use lines::Lines;
use scanner::Scanner;
#[cfg(feature = "internal")]
pub(crate) use words::is_source_code;

use crate::game::{Cell, Game};

/// The most bytes that a reader takes from one input: 1 GiB.
pub const MAX_INPUT: u64 = 1 << 30;

/// Something that a [`Reader`] found. Items other than `Game` refer to the latest `Game`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// A game.
    Game(Game),
    /// Apples that were listed again, each with the line of its repeat. They count once.
    RepeatedApples(Vec<(Cell, u64)>),
    /// What the text says that the answer is.
    #[non_exhaustive]
    Answer {
        /// The stated answer.
        second: u64,
        /// The answer's line, counted from 1.
        line: u64,
        /// Whether the number could also be the N of a game with one typo.
        doubtful: bool,
    },
    /// A number just before the game was taken as part of a title. The number could also be the N
    /// of a game with one typo.
    #[non_exhaustive]
    DoubtfulTitle {
        /// The number's line, counted from 1.
        line: u64,
    },
    /// Some numbers stand among words, so they may have been misread: the text may mean a different
    /// game, or no game.
    #[non_exhaustive]
    DoubtfulWords {
        /// The numbers' line, counted from 1.
        line: u64,
    },
}

/// An iterator over the games in some text. It does its own buffering, and ends after an error.
// The scanner may hold an `io::Error`, but only to return it, so it is unwind safe.
pub struct Reader<R>(Lines<R>, AssertUnwindSafe<Scanner>);

impl<R: Read> Reader<R> {
    /// Reads a file or other complete input. A game with surplus turns yields only an error.
    pub fn new(input: R) -> Self {
        let mut reader = Self::streaming(input);
        reader.1.may_wait = true;
        reader
    }

    /// Reads a terminal or a pipe. A game is yielded at the end of its last turn's line, without
    /// waiting for more, so the error for surplus turns comes after the game.
    pub fn streaming(input: R) -> Self {
        Self(Lines::new(input), AssertUnwindSafe::default())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Item, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.1.next(&mut self.0)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

impl FromStr for Game {
    type Err = ReadError;

    /// Reads text that holds exactly one game. Use a [`Reader`] to learn of its stated answer.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut found = None;
        for item in Reader::new(text.as_bytes()) {
            if let Item::Game(game) = item?
                && found.replace(game).is_some()
            {
                return Err(Problem::SeveralGames.into());
            }
        }
        found.ok_or_else(|| Problem::NoGame.into())
    }
}
