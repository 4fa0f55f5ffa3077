//! One line of the list of turns.

use std::fmt;

use super::Side;

/// A quarter turn, made after the move of its second. It prints as in the contest: `3 D`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn(u64); // The side is the low bit: a game may hold millions of these.

impl Turn {
    /// A turn at the end of `second`. Seconds past 2^63 − 1, which no game accepts, are clamped.
    pub fn new(second: u64, side: Side) -> Self {
        Self(second.min(u64::MAX >> 1) << 1 | u64::from(side == Side::Right))
    }

    /// X, counted from the start of the game. 0 is before the first move.
    pub fn second(self) -> u64 {
        self.0 >> 1
    }

    /// Which way the snake turns.
    pub fn side(self) -> Side {
        if self.0 & 1 == 1 {
            Side::Right
        } else {
            Side::Left
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.side() == Side::Right { 'D' } else { 'L' };
        write!(f, "{} {letter}", self.second())
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Turn({self})")
    }
}
