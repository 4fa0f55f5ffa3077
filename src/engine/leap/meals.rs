//! When each apple is eaten.
//!
//! Sorted by row, the apples under a horizontal leg are one run of the list. The same holds for a
//! vertical leg, sorted by column. Each list skips the apples that it has returned, so no apple is
//! looked at more than twice, however often the head passes. O((K + L) log K).

use std::hint::select_unpredictable;

use super::remaining::Remaining;
use crate::engine::path::{Leg, Path};
use crate::game::{Cell, Game};
use crate::sort::sorted;

/// How many legs look for their apples together.
const BATCH: usize = 64;

/// Calls `eat` with each meal's second and its apple's index in `Game::apples_by_row`, in order.
pub fn for_each_meal(game: &Game, path: &Path, mut eat: impl FnMut(u64, usize)) {
    let by_row = game.apples_by_row();
    let (by_col, index_by_row) = by_column(by_row, path);
    let mut uneaten = Remaining::all(by_row.len());
    let mut unseen_by_col = Remaining::all(by_col.len());
    let mut backward = Vec::new();

    for batch in (0..path.len()).step_by(BATCH) {
        if uneaten.is_empty() {
            break;
        }
        let first_keys = |parity: usize| -> [u64; BATCH / 2] {
            std::array::from_fn(|pair| {
                let index = batch + 2 * pair + parity;
                key_range(path.leg(index.min(path.len() - 1))).0
            })
        };
        let starts = [
            lower_bounds(by_row, first_keys(0)),
            lower_bounds(&by_col, first_keys(1)),
        ];

        for (offset, index) in (batch..path.len().min(batch + BATCH)).enumerate() {
            let leg = path.leg(index);
            let (start, last) = (starts[offset % 2][offset / 2], key_range(leg).1);
            let mut found = |key: u64, apple: usize| match leg.forward() {
                true => eat(leg.second_at(key as u32), apple),
                false => backward.push((key as u32, apple as u32)),
            };
            if leg.along_row {
                uneaten.take_while(
                    start,
                    |apple| by_row[apple] <= last,
                    |apple| found(by_row[apple], apple),
                );
            } else {
                unseen_by_col.take_while(
                    start,
                    |place| by_col[place] <= last,
                    |place| {
                        let apple = index_by_row[place] as usize;
                        if uneaten.take(apple) {
                            found(by_col[place], apple);
                        }
                    },
                );
            }
            while let Some((position, apple)) = backward.pop() {
                eat(leg.second_at(position), apple as usize);
            }
        }
    }
}

/// The keys of the leg's two ends: the line in the high bits, and the position in the low bits.
fn key_range(leg: Leg) -> (u64, u64) {
    let (low, high) = leg.extent();
    (
        Cell::new(leg.line, low).key(),
        Cell::new(leg.line, high).key(),
    )
}

/// The apples as keys sorted by column, and the index of each in `by_row`. Most apples in columns
/// that the head never follows are left out, which often leaves little to sort.
fn by_column(by_row: &[u64], path: &Path) -> (Vec<u64>, Vec<u32>) {
    let words = ((path.len() + by_row.len()) / 32).next_power_of_two();
    let mut followed = vec![0_u64; words];
    let bit_of = |col: u32| ((col as usize / 64) & (words - 1), 1 << (col % 64));
    for &col in path.coordinates().iter().step_by(2) {
        let (word, bit) = bit_of(col);
        followed[word] |= bit;
    }
    let entries = by_row.iter().zip(0..).filter_map(|(&key, index)| {
        let col = Cell::from_key(key).col;
        let (word, bit) = bit_of(col);
        // Within a column the index sorts as the row does, so the index can replace the row.
        (followed[word] & bit != 0).then_some(Cell::new(col, index).key())
    });
    let mut by_col = sorted(entries.collect::<Vec<_>>().iter().copied());
    let indices = by_col.iter().map(|&entry| entry as u32).collect();
    for entry in &mut by_col {
        let Cell { row, col } = Cell::from_key(by_row[*entry as u32 as usize]);
        *entry = Cell::new(col, row).key();
    }
    (by_col, indices)
}

/// For each key, how many entries of `sorted` are below it.
///
/// The searches run in step, so that their cache misses overlap, and only over the stretch that
/// the keys span, which is short when the path keeps to one area.
fn lower_bounds<const N: usize>(sorted: &[u64], keys: [u64; N]) -> [usize; N] {
    let below = |key: Option<u64>| sorted.partition_point(|&other| Some(other) < key);
    let (low, high) = (below(keys.into_iter().min()), below(keys.into_iter().max()));
    let mut bounds = [low; N];
    let mut choices = high - low + 1;
    while choices > 1 {
        let half = choices / 2;
        for (bound, key) in bounds.iter_mut().zip(keys) {
            *bound += select_unpredictable(sorted[*bound + half - 1] < key, half, 0);
        }
        choices -= half;
    }
    bounds
}
