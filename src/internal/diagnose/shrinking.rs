//! Looks for the smallest game that a program fails on, within a budget of runs.

use super::evidence::Evidence;
use super::finding::Found;
use super::tester::{Outcome, Tester};
use crate::Game;
use crate::internal::cases::{Shrinker, complexity};
use crate::internal::plan::Stage;
use crate::internal::run::{Exit, Run};
use crate::internal::runner::{Batch, Isolation, Program};

/// Runs that end at a limit are slow, so shrinking stops after this many.
const MAX_OVERRUNS: usize = 5;

/// The most runs spent on shrinking when each run needs a new process.
const MAX_ISOLATED_RUNS: usize = 200;

/// How many times the counterexample is run again alone, to see whether its result varies.
const RERUNS: u32 = 5;

/// Gives the counterexample, or `None` for a correct program.
pub async fn shrink<P: Program>(
    tester: &mut Tester<'_, P>,
    found: &mut Found,
) -> Outcome<Option<Run>, P> {
    let Some(first) = &found.failure else {
        return Ok(None);
    };
    let counterexample = if first.overran() {
        smallest_overrun(tester, first.clone()).await?
    } else if found.needs_crlf {
        let is_alike = |run: &Run| run.verdict() == first.verdict();
        let (smallest, _) = shrink_while(tester, first, is_alike).await?;
        tester.confirm(&smallest, 1).await?
    } else {
        let smallest = smallest(tester, &mut found.evidence, first).await?;
        tester.confirm(&smallest, RERUNS).await?
    };
    Ok(Some(counterexample))
}

/// Finds the smallest run with the verdict of `first`, and adds the new runs to the evidence.
async fn smallest<P: Program>(
    tester: &mut Tester<'_, P>,
    evidence: &mut Evidence,
    first: &Run,
) -> Outcome<Run, P> {
    // If the logic is wrong too, the game must show that, and not only the debugging prints.
    let is_alike = |run: &Run| run.verdict() == first.verdict();
    let has_wrong_logic = evidence
        .runs
        .iter()
        .any(|run| is_alike(run) && evidence.is_wrong(run));
    let still_fails = |run: &Run| is_alike(run) && (evidence.is_wrong(run) || !has_wrong_logic);

    let failures = evidence.runs.iter().filter(|run| still_fails(run));
    let start = failures
        .min_by_key(|run| complexity(&run.game))
        .unwrap_or(first);
    let (smallest, trials) = shrink_while(tester, start, still_fails).await?;
    evidence.runs.extend(trials);
    Ok(smallest)
}

/// Gives the smallest run found that `still_fails`, and the new runs that did not overrun.
pub async fn shrink_while<P: Program>(
    tester: &mut Tester<'_, P>,
    start: &Run,
    still_fails: impl Fn(&Run) -> bool + Sync,
) -> Outcome<(Run, Vec<Run>), P> {
    let budget = begin_shrinking(tester);
    let mut smallest = start.clone();
    let mut shrinker = Shrinker::new(start.game.clone());
    let mut trials = Vec::new();
    // After an overrun, the next batch skips the offers that have already been played.
    let (mut passed_over, mut overruns) = (0, 0);
    while overruns < MAX_OVERRUNS {
        let offers = at_most(&shrinker.offers()[passed_over..], budget - trials.len());
        let is_last = |run: &Run| run.overran() || still_fails(run);
        let mut batch = tester.batch(offers, &is_last);
        batch.limits = batch.limits.reduced();
        let runs = tester.play(batch).await?;
        let (last, count) = (runs.last().cloned(), runs.len());
        trials.extend(runs.into_iter().filter(|run| !run.overran()));
        match last {
            Some(run) if run.overran() => {
                (passed_over, overruns) = (passed_over + count, overruns + 1)
            }
            Some(run) if still_fails(&run) => {
                smallest = run;
                shrinker.accept(std::mem::take(&mut passed_over) + count - 1);
            }
            _ => break,
        }
    }
    Ok((smallest, trials))
}

/// Shrinks a run that was stopped at a limit. A smaller game counts only if it fails under the full
/// limits.
async fn smallest_overrun<P: Program>(
    tester: &mut Tester<'_, P>,
    first: Run,
) -> Result<Run, P::Error> {
    let mut runs_left = begin_shrinking(tester);
    let mut limits = tester.plan.limits;
    if first.exit == Exit::OutOfTime {
        limits = limits.reduced();
    }
    let mut shrinker = Shrinker::new(first.game.clone());
    for _ in 0..MAX_OVERRUNS {
        let offers = at_most(shrinker.offers(), runs_left);
        let batch = Batch {
            limits,
            ..tester.batch(offers, &Run::overran)
        };
        let runs = tester.play(batch).await?;
        if runs.last().is_none_or(|run| run.exit != first.exit) {
            break;
        }
        runs_left -= runs.len();
        shrinker.accept(runs.len() - 1);
    }

    if *shrinker.game() == first.game {
        return Ok(first);
    }
    let confirmation = tester.play_alone(shrinker.game(), 0).await?;
    Ok(if confirmation.exit == first.exit {
        confirmation
    } else {
        first
    })
}

/// Gives the number of runs that shrinking may use.
fn begin_shrinking<P: Program>(tester: &Tester<P>) -> usize {
    let mut budget = tester.plan.budget.shrinking_runs;
    if tester.isolation != Isolation::Shared {
        budget = budget.min(MAX_ISOLATED_RUNS);
    }
    tester.plan.begin(Stage::Shrinking(budget));
    budget
}

fn at_most(games: &[Game], count: usize) -> &[Game] {
    &games[..games.len().min(count)]
}
