//! The path together with the part of it that the body covers.
//!
//! Only legs at right angles need testing against each other. A head that runs along an older leg
//! joins it at a corner, which belongs to a crossing leg too; and if it survives that cell it
//! survives the rest, since it gains no apples there and the tail runs away at its own speed.

use std::ops::Range;

use super::length_after;
use crate::engine::path::Path;

pub struct Trail<'a> {
    pub path: &'a Path<'a>,
    meals: &'a [u64],
    /// For each leg, the leg that the tail is on as the head starts it.
    oldest: Vec<u32>,
}

impl<'a> Trail<'a> {
    /// O(K + L).
    pub fn new(path: &'a Path, meals: &'a [u64]) -> Self {
        let turns = path.turns();
        let (mut eaten, mut tail_leg) = (0, 0);
        let mut oldest = Vec::with_capacity(path.len());
        oldest.push(0);
        oldest.extend(turns.iter().map(|turn| {
            while meals.get(eaten).is_some_and(|&meal| meal <= turn.second()) {
                eaten += 1;
            }
            while turns[tail_leg].second() < turn.second() - eaten as u64 {
                tail_leg += 1;
            }
            tail_leg as u32
        }));
        Self {
            path,
            meals,
            oldest,
        }
    }

    /// The oldest leg that `leg` could run into.
    pub fn oldest(&self, leg: usize) -> usize {
        self.oldest[leg] as usize
    }

    /// The second at which the head, on leg `new`, bites the leg `old`, which it touches.
    #[inline]
    pub fn bite(&self, new: usize, old: usize) -> Option<u64> {
        // Consecutive legs share a corner, but the head visits that corner only once.
        if new == old + 1 {
            return None;
        }
        let (head, body) = (self.path.leg(new), self.path.leg(old));
        let second = head.second_at(body.line);
        let since_visit = second - body.second_at(head.line);
        let final_length = self.meals.len() as u64 + 1;
        (since_visit <= final_length && since_visit <= length_after(self.meals, second - 1))
            .then_some(second)
    }

    /// The first second at which leg `new` bites any of `targets`. O(1) for each target.
    #[inline]
    pub fn first_bite(&self, new: usize, targets: Range<usize>) -> Option<u64> {
        let head = self.path.leg(new);
        let (low, high) = head.extent();
        let first_across = targets.start + (targets.start + new + 1) % 2;
        let legs = self.path.coordinates()[first_across..targets.end + 2]
            .windows(3)
            .step_by(2);
        let mut first = None;
        for (leg, old) in legs.zip((first_across..).step_by(2)) {
            let (from, line, to) = (leg[0], leg[1], leg[2]);
            if line.wrapping_sub(low) <= high - low
                && (from.min(to)..=from.max(to)).contains(&head.line)
            {
                first = first.into_iter().chain(self.bite(new, old)).min();
            }
        }
        first
    }
}
