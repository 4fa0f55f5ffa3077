//! A game's apples: in the order given, and sorted.
//!
//! Sorting exposes repeats, and it is the order that `leap` needs, so it is done once, here.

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
    /// Keeps the first of each apple, and returns the others.
    pub fn new(mut listed: Vec<Cell>) -> (Self, Vec<Repeat>) {
        let mut by_row = sorted(listed.iter().map(|cell| cell.key()));
        let mut seen: HashMap<u64, bool> =
            by_row.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| (pair[0], false)).collect();
        let mut repeats = Vec::new();
        if !seen.is_empty() {
            by_row.dedup();
            let mut indices = 0..;
            listed.retain(|&cell| {
                let index = indices.next().unwrap_or_default();
                let again = seen.get_mut(&cell.key()).is_some_and(|seen| std::mem::replace(seen, true));
                repeats.extend(again.then_some(Repeat { cell, index }));
                !again
            });
        }
        (Self { listed, by_row }, repeats)
    }

    pub fn listed(&self) -> &[Cell] {
        &self.listed
    }

    pub fn by_row(&self) -> &[u64] {
        &self.by_row
    }
}
