//! Looks for the smallest game that a program fails on, within a budget of runs.

use super::evidence::Evidence;
use super::examiner::Examiner;
use super::{Batch, Exit, Run, Stage, Subject};
use crate::Game;
use crate::internal::cases::{Shrinker, complexity};

/// Trials of a program that ran out of time get the limit divided by this.
const HASTE: u32 = 5;
/// Runs that end at a limit are slow, so shrinking stops after this many.
const MAX_OVERRUNS: usize = 5;

/// The smallest run found with the verdict of `first`. Those made on the way join the evidence.
pub async fn smallest<S: Subject>(
    examiner: &mut Examiner<'_, S>,
    evidence: &mut Evidence,
    first: &Run,
) -> Result<Run, S::Error> {
    let budget = examiner.plan.budget.shrinking_runs;
    examiner.announce(Stage::Shrinking(budget));

    // Where there are debugging prints and a wrong answer too, the game has to show the latter.
    let is_alike = |run: &Run| run.verdict() == first.verdict();
    let has_wrong_logic = evidence
        .runs
        .iter()
        .any(|run| is_alike(run) && evidence.is_wrong(run));
    let still_fails = |run: &Run| is_alike(run) && (evidence.is_wrong(run) || !has_wrong_logic);

    let failures = evidence.runs.iter().filter(|run| still_fails(run));
    let mut smallest = failures
        .min_by_key(|run| complexity(&run.game))
        .unwrap_or(first)
        .clone();
    let mut shrinker = Shrinker::new(smallest.game.clone());
    let mut trials = Vec::new();
    loop {
        let offers = at_most(shrinker.offers(), budget - trials.len());
        let runs = examiner
            .play_until(offers, |run| run.overran() || still_fails(run))
            .await?;
        trials.extend_from_slice(&runs);
        let Some(failure) = runs.last().filter(|run| still_fails(run)) else {
            break;
        };
        smallest = failure.clone();
        shrinker.accept(runs.len() - 1);
    }
    evidence.runs.extend(trials);
    Ok(smallest)
}

/// For a run that was stopped at a limit. A smaller game counts only if it fails under the full
/// limits.
pub async fn smallest_overrun<S: Subject>(
    examiner: &mut Examiner<'_, S>,
    first: Run,
) -> Result<Run, S::Error> {
    let mut runs_left = examiner.plan.budget.shrinking_runs;
    examiner.announce(Stage::Shrinking(runs_left));

    let mut limits = examiner.plan.limits;
    if first.exit == Exit::OutOfTime {
        limits.time /= HASTE;
    }
    let mut shrinker = Shrinker::new(first.game.clone());
    for _ in 0..MAX_OVERRUNS {
        let batch = Batch {
            games: at_most(shrinker.offers(), runs_left),
            limits,
            is_last: &Run::overran,
        };
        let runs = examiner.subject.play(batch).await?;
        if runs.last().is_none_or(|run| run.exit != first.exit) {
            break;
        }
        runs_left -= runs.len();
        shrinker.accept(runs.len() - 1);
    }

    if *shrinker.game() == first.game {
        return Ok(first);
    }
    let confirmation = examiner.play_alone(shrinker.game()).await?;
    Ok(if confirmation.exit == first.exit {
        confirmation
    } else {
        first
    })
}

fn at_most(games: &[Game], count: usize) -> &[Game] {
    &games[..games.len().min(count)]
}
