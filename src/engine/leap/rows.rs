//! The horizontal legs under the sweep line, ordered by row.
//!
//! A wide tree: each node knows which of its children hold any legs, and a lifetime that covers
//! those legs. A search skips the nodes whose lifetime misses the one searched for. This test is
//! exact within two epochs, where a leg can miss other legs by being too old or too new, not both.
//!
//! Removal leaves the covering lifetimes too wide. A search that is misled by such a lifetime
//! narrows it, so every operation is O(log n), amortised.

use std::ops::Range;

const BITS: usize = 5;
const WIDTH: usize = 1 << BITS;

/// The legs that the body covers while the head is on `leg`. Two legs can collide only if their
/// lifetimes overlap.
#[derive(Clone, Copy)]
pub struct Lifetime {
    pub oldest: u32,
    pub leg: u32,
}

impl Lifetime {
    const NEVER: Self = Self {
        oldest: u32::MAX,
        leg: 0,
    };

    fn overlaps(self, other: Self) -> bool {
        self.oldest <= other.leg && other.oldest <= self.leg
    }

    fn cover(self, other: Self) -> Self {
        Self {
            oldest: self.oldest.min(other.oldest),
            leg: self.leg.max(other.leg),
        }
    }
}

#[derive(Clone)]
struct Node {
    occupied: u32,
    children: [Lifetime; WIDTH],
}

pub struct Rows {
    /// From the leaves up to the root.
    levels: Vec<Vec<Node>>,
}

impl Rows {
    pub fn new(mut slots: usize) -> Self {
        let mut levels = Vec::new();
        while slots > 1 || levels.is_empty() {
            slots = slots.div_ceil(WIDTH);
            levels.push(vec![
                Node {
                    occupied: 0,
                    children: [Lifetime::NEVER; WIDTH]
                };
                slots
            ]);
        }
        Self { levels }
    }

    #[inline]
    pub fn insert(&mut self, mut slot: usize, lifetime: Lifetime) {
        for level in &mut self.levels {
            let (node, child) = (&mut level[slot / WIDTH], slot % WIDTH);
            node.occupied |= 1 << child;
            node.children[child] = node.children[child].cover(lifetime);
            slot /= WIDTH;
        }
    }

    #[inline]
    pub fn remove(&mut self, mut slot: usize) {
        for level in &mut self.levels {
            let (node, child) = (&mut level[slot / WIDTH], slot % WIDTH);
            node.occupied &= !(1 << child);
            node.children[child] = Lifetime::NEVER;
            if node.occupied != 0 {
                break;
            }
            slot /= WIDTH;
        }
    }

    /// The first leg in `slots` that overlaps `lifetime` and is `wanted`.
    pub fn find(
        &mut self,
        slots: Range<usize>,
        lifetime: Lifetime,
        wanted: &impl Fn(usize) -> bool,
    ) -> Option<usize> {
        if slots.is_empty() {
            return None;
        }
        let (first, last) = (slots.start, slots.end - 1);
        let common_level = (first ^ last).checked_ilog2().unwrap_or(0) as usize / BITS;
        self.find_under(common_level, first, last, lifetime, wanted)
    }

    /// Searches the slots `first..=last`, which lie under one node of `level`.
    fn find_under(
        &mut self,
        level: usize,
        first: usize,
        last: usize,
        lifetime: Lifetime,
        wanted: &impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let shift = level * BITS;
        let node = first >> shift >> BITS;
        let in_range = u32::MAX << ((first >> shift) % WIDTH)
            & u32::MAX >> (WIDTH - 1 - (last >> shift) % WIDTH);
        let mut candidates = self.levels[level][node].occupied & in_range;
        while candidates != 0 {
            let child = candidates.trailing_zeros() as usize;
            candidates &= candidates - 1;
            let held = self.levels[level][node].children[child];
            if !held.overlaps(lifetime) {
                continue;
            }
            if level == 0 {
                if wanted(held.leg as usize) {
                    return Some(held.leg as usize);
                }
                continue;
            }
            let below = node * WIDTH + child;
            let (start, end) = (below << shift, ((below + 1) << shift) - 1);
            let found =
                self.find_under(level - 1, first.max(start), last.min(end), lifetime, wanted);
            if found.is_some() {
                return found;
            }
            if first <= start && end <= last {
                let exact = self.levels[level - 1][below]
                    .children
                    .into_iter()
                    .fold(Lifetime::NEVER, Lifetime::cover);
                self.levels[level][node].children[child] = exact;
            }
        }
        None
    }
}
