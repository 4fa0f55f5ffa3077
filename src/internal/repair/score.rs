//! Says how close a variant is to being correct, from its runs on the tiny games.

use crate::internal::mistakes::Output;
use crate::internal::run::Run;

const RIGHT: i32 = 100;
/// Added to a correct answer while every easier game is correct too.
const UNBROKEN: i32 = 50;
const WRONG_NUMBER: i32 = 30;
const OTHER_TEXT: i32 = 20;
const NO_OUTPUT: i32 = 10;
/// A program may only count wrongly, so its answers are also scored with these numbers added.
const SHIFTS: [i64; 5] = [0, 1, -1, 2, -2];
const SHIFTED_PERCENT: i32 = 93;

pub fn score(runs: &[Run]) -> i32 {
    score_with(runs, best_shift(runs))
}

/// For each run, whether its answer is correct apart from an error that the answers share.
pub fn passes(runs: &[Run]) -> Vec<bool> {
    let shift = best_shift(runs);
    runs.iter().map(|run| is_right(run, shift)).collect()
}

/// Whether the answer is wrong by no more than a miscount would make it.
pub fn is_close(run: &Run) -> bool {
    SHIFTS.iter().any(|&shift| is_right(run, shift))
}

fn best_shift(runs: &[Run]) -> i64 {
    let best = SHIFTS
        .into_iter()
        .rev()
        .max_by_key(|&shift| score_with(runs, shift));
    best.unwrap_or_default()
}

fn is_right(run: &Run, shift: i64) -> bool {
    match shift {
        0 => !run.failed(),
        _ => run.result() == Output::Number(run.expected() - shift),
    }
}

fn score_with(runs: &[Run], shift: i64) -> i32 {
    let unbroken = runs.iter().take_while(|run| is_right(run, shift)).count() as i32;
    let points = runs.iter().map(|run| match run.result() {
        _ if is_right(run, shift) => RIGHT,
        Output::Number(_) => WRONG_NUMBER,
        Output::Nothing if run.output.is_empty() => NO_OUTPUT,
        Output::Nothing => OTHER_TEXT,
        Output::Crash => 0,
    });
    let total = points.sum::<i32>() + UNBROKEN * unbroken;
    if shift == 0 {
        total
    } else {
        total * SHIFTED_PERCENT / 100
    }
}
