//! What the failing games have in common, for a fault that no known mistake explains.

use baem::{Cause, Side};

use super::evidence::Evidence;
use super::run::Run;
use crate::text::judge as words;

/// A game has the trait if this measure of it is at least `least`.
#[derive(Clone, Copy)]
pub struct Trait {
    measure: &'static Measure,
    least: u64,
}

struct Measure {
    of: fn(&Run) -> u64,
    words: fn(u64) -> String,
}

/// A yes or no counts as 1 or 0.
static MEASURES: [Measure; 13] = [
    Measure {
        of: |run| run.game.board().into(),
        words: |least| bound("N", least),
    },
    Measure {
        of: |run| run.game.apples().len() as u64,
        words: |least| bound("K", least),
    },
    Measure {
        of: |run| run.game.turns().len() as u64,
        words: |least| bound("L", least),
    },
    Measure {
        of: |run| run.right.second,
        words: words::lasts,
    },
    Measure {
        of: |run| run.right.length,
        words: words::grows_to,
    },
    Measure {
        of: last_turn,
        words: words::lists_turn_at,
    },
    Measure {
        of: |run| (run.game.board() == 2).into(),
        words: |_| "N = 2".into(),
    },
    Measure {
        of: |run| run.game.apples().is_empty().into(),
        words: |_| "K = 0".into(),
    },
    Measure {
        of: |run| (run.right.second > last_turn(run)).into(),
        words: |_| words::outlives_turns(),
    },
    Measure {
        of: |run| (run.right.second <= last_turn(run)).into(),
        words: |_| words::dies_before_turns_end(),
    },
    Measure {
        of: |run| (run.right.cause == Cause::Body).into(),
        words: |_| words::ends_on_body(),
    },
    Measure {
        of: |run| (run.right.cause == Cause::Wall).into(),
        words: |_| words::ends_on_wall(),
    },
    Measure {
        of: |run| turns_left(run).into(),
        words: |_| words::turns_left(),
    },
];

impl Trait {
    pub fn words(self) -> String {
        (self.measure.words)(self.least)
    }

    fn holds(self, run: &Run) -> bool {
        (self.measure.of)(run) >= self.least
    }
}

/// Traits of every failing game. Each rules out most of the passing games that those before it left.
pub fn in_common(evidence: &Evidence) -> Vec<Trait> {
    const MIN_RULED_OUT: usize = 10;
    let (failing, mut passing): (Vec<_>, Vec<_>) = evidence
        .answers()
        .map(|(run, _)| run)
        .partition(|run| evidence.is_wrong(run));
    let least = |measure: &Measure| failing.iter().map(|run| (measure.of)(run)).min();
    let shared = MEASURES.iter().filter_map(|measure| {
        Some(Trait {
            measure,
            least: least(measure)?,
        })
    });
    let shared: Vec<_> = shared.collect();

    let mut telling = Vec::new();
    loop {
        let left = |shared: &Trait| passing.iter().filter(|run| shared.holds(run)).count();
        let best = shared.iter().copied().min_by_key(left);
        let is_telling =
            |best: &Trait| passing.len() - left(best) >= MIN_RULED_OUT.max(passing.len() / 2);
        let Some(best) = best.filter(is_telling).filter(|_| telling.len() < 2) else {
            return telling;
        };
        passing.retain(|run| best.holds(run));
        telling.push(best);
    }
}

/// N, K and L all end at 100.
fn bound(name: &str, least: u64) -> String {
    format!("{name} {} {least}", if least == 100 { '=' } else { '≥' })
}

fn last_turn(run: &Run) -> u64 {
    run.game.turns().last().map_or(0, |turn| turn.second())
}

fn turns_left(run: &Run) -> bool {
    run.game
        .turns()
        .iter()
        .any(|turn| turn.side() == Side::Left && turn.second() < run.right.second)
}
