//! Seeded random numbers. Only the raw PCG stream is used, so a crate update cannot change a game.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Random(Pcg64Mcg);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let choices = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * choices) >> 64) as u32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.within(1..=100) <= chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.within(0..=last as u32) as usize);
        }
    }
}
