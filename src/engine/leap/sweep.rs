//! Sweeps a line across a window of legs, from the leftmost column to the rightmost.
//!
//! The horizontal legs that the line cuts are kept in `Rows`. Each vertical leg asks `Rows` for the
//! legs in its span that are on the board at the same time. Crossings of a trail that the tail has
//! left are never listed, however many there are. O(n log n) for n legs.

use std::ops::Range;

use super::rows::{Lifetime, Rows};
use super::trail::Trail;
use crate::sort::sorted;

/// Where a horizontal leg is kept in `Rows`, and which slots hold the legs on the same row.
#[derive(Clone, Copy, Default)]
struct Slot {
    own: u32,
    first_in_row: u32,
    last_in_row: u32,
}

/// The first leg of `window` that bites another leg.
pub fn first_biting_leg(trail: &Trail, window: Range<usize>) -> Option<usize> {
    let coordinates = trail.path.coordinates();
    // Horizontal legs at both ends give every vertical leg its span. The last may be imaginary.
    let (first, last) = (window.start / 2 * 2, window.end / 2 * 2);
    let slots = slots(
        by_coordinate(coordinates, (first + 1..last + 2).step_by(2)),
        first,
    );
    let slot = |leg: usize| slots[(leg - first) / 2];
    let lifetime = |leg: usize| Lifetime {
        oldest: trail.oldest(leg) as u32,
        leg: leg as u32,
    };

    let mut rows = Rows::new(slots.len());
    // Legs from this one on can no longer be the answer.
    let mut limit = window.end;
    // The column of corner `c` is where leg `c - 2` ends, leg `c - 1` stands and leg `c` starts.
    let corners = by_coordinate(coordinates, (first..window.end + 2).step_by(2));
    for column in corners.chunk_by(|a, b| a >> 32 == b >> 32) {
        let col = (column[0] >> 32) as u32;
        let corners = || column.iter().map(|&entry| entry as u32 as usize);
        // Each horizontal leg that ends in this column, with the column of its other end.
        let ends = || {
            corners().flat_map(|corner| {
                let before = (corner > first).then(|| (corner - 2, coordinates[corner - 2]));
                let after = (corner < window.end).then(|| (corner, coordinates[corner + 2]));
                before.into_iter().chain(after)
            })
        };

        for (leg, _) in ends().filter(|&(_, other)| other >= col) {
            rows.insert(slot(leg).own as usize, lifetime(leg));
        }
        for vertical in corners()
            .filter(|&corner| corner > first)
            .map(|corner| corner - 1)
        {
            if vertical >= limit {
                continue;
            }
            let (from, to) = (slot(vertical - 1), slot(vertical + 1));
            let mut span = from.first_in_row.min(to.first_in_row) as usize
                ..from.last_in_row.max(to.last_in_row) as usize + 1;
            while vertical < limit
                && let Some(horizontal) = rows.find(span.clone(), lifetime(vertical), &|leg| {
                    leg >= limit || trail.bite(leg.max(vertical), leg.min(vertical)).is_some()
                })
            {
                limit = limit.min(horizontal.max(vertical));
                let found = slot(horizontal).own as usize;
                if horizontal >= limit {
                    rows.remove(found);
                }
                span.start = found + 1;
            }
        }
        for (leg, _) in ends().filter(|&(_, other)| other <= col) {
            rows.remove(slot(leg).own as usize);
        }
    }
    (limit < window.end).then_some(limit)
}

/// Sorted entries, each with a coordinate in the high bits and its index in the low bits.
fn by_coordinate(coordinates: &[u32], indices: impl Iterator<Item = usize> + Clone) -> Vec<u64> {
    sorted(indices.map(|index| u64::from(coordinates[index]) << 32 | index as u64))
}

/// The slot of every horizontal leg from `first` on, given their sorted rows.
fn slots(by_row: Vec<u64>, first: usize) -> Vec<Slot> {
    let mut slots = vec![Slot::default(); by_row.len()];
    let mut first_in_row = 0;
    for row in by_row.chunk_by(|a, b| a >> 32 == b >> 32) {
        let last_in_row = first_in_row + row.len() as u32 - 1;
        for (own, &entry) in (first_in_row..).zip(row) {
            slots[(entry as u32 as usize - first) / 2] = Slot {
                own,
                first_in_row,
                last_in_row,
            };
        }
        first_in_row = last_in_row + 1;
    }
    slots
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;
    use crate::engine::path::Path;
    use crate::game::{Game, Side, Turn};

    /// `collision` sweeps only large windows, so this test tries small windows full of ties.
    #[test]
    fn the_sweep_agrees_with_testing_every_pair() {
        let mut random = Pcg32::new(3190, 0);
        let mut below = |limit: u64| u64::from(random.next_u32()) % limit;
        let (mut bitten, mut spared) = (0, 0);
        for _ in 0..20_000 {
            let (longest, mut second) = (1 + below(9), 2000);
            let mut turns = vec![Turn::new(1000, Side::Right)];
            for _ in 0..below(120) {
                turns.push(Turn::new(
                    second,
                    if below(3) == 0 {
                        Side::Left
                    } else {
                        Side::Right
                    },
                ));
                second += 1 + below(longest);
            }
            let meals: Vec<u64> = (1..below(4 * longest)).collect();
            let game = Game::new(2000, Vec::new(), turns).unwrap();
            let path = Path::new(&game);
            let trail = Trail::new(&path, &meals);

            let start = below(path.len() as u64) as usize / 2 * 2;
            let window = start..start + 1 + below((path.len() - start) as u64) as usize;
            let bites = |leg: usize| trail.first_bite(leg, start..leg).is_some();
            let expected = window.clone().find(|&leg| bites(leg));
            assert_eq!(
                first_biting_leg(&trail, window.clone()),
                expected,
                "{window:?} of\n{game}"
            );
            *(if expected.is_some() {
                &mut bitten
            } else {
                &mut spared
            }) += 1;
        }
        assert!(
            bitten > 3000 && spared > 3000,
            "{bitten} bitten, {spared} spared"
        );
    }
}
