//! The contest's limits on games and on programs, and its exact format.

mod content;
mod language;
mod layout;

use std::ops::RangeInclusive;

pub use language::{Language, Limits};

use crate::Game;
use crate::internal::text::{Message, validate};

pub const BOARD: RangeInclusive<u32> = 2..=100;
pub const APPLES: RangeInclusive<usize> = 0..=100;
pub const TURNS: RangeInclusive<usize> = 1..=100;
pub const SECONDS: RangeInclusive<u64> = 1..=10_000;

/// Longer files are not checked line by line: no contest game reaches 2 KB.
pub const MAX_CHECKED_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq)]
pub struct Breach {
    pub line: usize,
    pub message: Message,
}

/// Whether Baekjoon could give this game to a program.
pub fn allows(game: &Game) -> bool {
    BOARD.contains(&game.board())
        && APPLES.contains(&game.apples().len())
        && TURNS.contains(&game.turns().len())
        && game
            .turns()
            .iter()
            .all(|turn| SECONDS.contains(&turn.second()))
}

/// Every way in which a file is not exactly one contest game, in order of line.
pub fn breaches(file: &[u8]) -> Vec<Breach> {
    let (lines, mut breaches) = layout::check(&file[..file.len().min(MAX_CHECKED_BYTES)]);
    breaches.extend(content::check(&lines));
    if file.len() > MAX_CHECKED_BYTES {
        breaches.retain(|breach| breach.line == 1);
        breaches.push(Breach {
            line: 1,
            message: validate::too_large(),
        });
    }
    breaches.sort_by_key(|breach| breach.line);
    breaches
}
