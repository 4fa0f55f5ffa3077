//! Finds the first second at which the head bites the body.
//!
//! Time is cut into epochs, each ending when the tail has left the leg that began it. During an
//! epoch the body lies within that epoch and the one before, so each leg is in two such windows
//! at most. A window is scanned leg against leg while that stays cheap, and swept otherwise, which
//! bounds the whole at O(L log L).

use super::sweep;
use super::trail::Trail;

/// How many pairs of legs can be tested in the time that a sweep spends on one leg.
const PAIRS_PER_SWEPT_LEG: usize = 12;

pub fn first(trail: &Trail) -> Option<u64> {
    let legs = trail.path.len();
    let mut last_with_heading = [0; 4];
    let mut start = 0;
    while start < legs {
        let end = (start..legs)
            .find(|&leg| trail.oldest(leg) > start)
            .unwrap_or(legs);
        let window = trail.oldest(start)..end;
        let mut budget = PAIRS_PER_SWEPT_LEG * window.len();
        let mut swept = false;
        for leg in start..end {
            last_with_heading[trail.path.leg(leg).heading() as usize] = leg + 1;
            // To come back to a cell the head must go in all four directions.
            let targets = trail.oldest(leg)..last_with_heading.into_iter().min().unwrap_or(0);
            if swept || targets.is_empty() {
                continue;
            }
            let pairs = targets.len() / 2;
            if pairs <= budget {
                budget -= pairs;
                if let Some(second) = trail.first_bite(leg, targets) {
                    return Some(second);
                }
            } else if let Some(leg) = sweep::first_biting_leg(trail, window.clone()) {
                return trail.first_bite(leg, trail.oldest(leg)..leg);
            } else {
                swept = true;
            }
        }
        start = end;
    }
    None
}
