//! A game's apples: in the order given, and sorted.
//!
//! Sorting finds repeated apples, and `leap` needs the same order, so the sort is done once, here.

use std::collections::HashMap;

use super::Cell;
use crate::sort::sorted;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Apples {
    listed: Vec<Cell>,
    by_row: Vec<u64>,
}

/// An apple that was listed before, with its place in the list.
pub struct Repeat {
    pub cell: Cell,
    pub index: usize,
}

impl Apples {
    /// Keeps the first listing of each apple, and returns the repeats.
    pub fn new(board: u32, listed: Vec<Cell>) -> (Self, Vec<Repeat>) {
        let mut by_row = sorted_by_bitmap(board, &listed)
            .unwrap_or_else(|| sorted(listed.iter().map(|cell| cell.key())));
        let duplicates = by_row.windows(2).filter(|pair| pair[0] == pair[1]);
        let mut is_kept: HashMap<u64, bool> = duplicates.map(|pair| (pair[0], false)).collect();
        if is_kept.is_empty() {
            return (Self { listed, by_row }, Vec::new());
        }

        by_row.dedup();
        let (mut firsts, mut repeats) = (Vec::new(), Vec::new());
        for (index, cell) in listed.into_iter().enumerate() {
            match is_kept
                .get_mut(&cell.key())
                .map(|is_kept| std::mem::replace(is_kept, true))
            {
                Some(true) => repeats.push(Repeat { cell, index }),
                _ => firsts.push(cell),
            }
        }
        (
            Self {
                listed: firsts,
                by_row,
            },
            repeats,
        )
    }

    pub fn listed(&self) -> &[Cell] {
        &self.listed
    }

    pub fn by_row(&self) -> &[u64] {
        &self.by_row
    }
}

/// The fastest sort for a crowded board. `None` if the board is not crowded, or an apple repeats.
fn sorted_by_bitmap(board: u32, apples: &[Cell]) -> Option<Vec<u64>> {
    let (rows, words_in_row) = (board as usize + 1, board as usize / 64 + 1);
    let words = rows
        .checked_mul(words_in_row)
        .filter(|&words| words <= apples.len() / 2)?;
    let mut bitmap = vec![0_u64; words];
    for apple in apples {
        bitmap[apple.row as usize * words_in_row + apple.col as usize / 64] |=
            1 << (apple.col % 64);
    }
    let mut keys = Vec::with_capacity(apples.len());
    for (row, words) in (0..).zip(bitmap.chunks(words_in_row)) {
        for (first_col, mut word) in (0..).step_by(64).zip(words.iter().copied()) {
            keys.extend((0..word.count_ones()).map(|_| {
                let col = first_col + word.trailing_zeros();
                word &= word - 1;
                Cell::new(row, col).key()
            }));
        }
    }
    (keys.len() == apples.len()).then_some(keys)
}
