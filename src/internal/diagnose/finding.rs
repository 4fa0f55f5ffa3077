//! Plays the games in order, to find the first game that a program fails.

use super::evidence::Evidence;
use super::tester::{Outcome, Tester};
use super::{acceptance, hypotheses, line_ends};
use crate::internal::cases::samples;
use crate::internal::plan::Stage;
use crate::internal::run::{Run, Usage, Verdict};
use crate::internal::runner::Program;

/// How many times the first failing game is run again alone.
const RERUNS: u32 = 2;

pub struct Found {
    /// The run that decides the verdict. `None` if the program is correct.
    pub failure: Option<Run>,
    /// Every run so far.
    pub evidence: Evidence,
    /// The most time and memory that a correct program used.
    pub usage: Option<Usage>,
    /// Whether the program is correct if the input's lines end in CRLF.
    pub needs_crlf: bool,
}

/// A program may have several verdicts. The result has the `wanted` verdict if some game gives it,
/// and otherwise the first verdict.
pub async fn find<P: Program>(
    tester: &mut Tester<'_, P>,
    wanted: Option<Verdict>,
) -> Outcome<Found, P> {
    let mut games = tester.plan.games();
    tester.plan.begin(Stage::Finding(games.len()));
    let mut runs = tester.play_until(&games, Run::failed).await?;
    let Some(mut failure) = runs.last().filter(|run| run.failed()).cloned() else {
        return Ok(Found {
            failure: None,
            usage: Some(acceptance::usage(tester, &runs).await?),
            evidence: Evidence::new(runs),
            needs_crlf: false,
        });
    };

    // A run that reaches a limit is slow, so such a program plays no more games.
    let mut rest = Vec::new();
    if !failure.overran() {
        failure = tester.confirm(&failure, RERUNS).await?;
        rest = games.split_off(runs.len());
    }
    tester
        .plan
        .begin(Stage::Failed(failure.verdict(), rest.len()));
    let needs_crlf = line_ends::matter(tester, &runs).await? && tester.variation.is_none();
    if !failure.overran() && !needs_crlf {
        // Cheap games go first, as a program that prints its board will overrun on large games.
        rest.sort_by_cached_key(hypotheses::cost);
        tester.uses_reduced_time = true;
        runs.extend(tester.play_until(&rest, Run::overran).await?);
        let is_wanted = |run: &&Run| Some(run.verdict()) == wanted && !run.overran();
        failure = runs.iter().find(is_wanted).cloned().unwrap_or(failure);
    }
    // The report always says how many samples pass.
    let unplayed = Vec::from_iter(
        samples()
            .into_iter()
            .filter(|game| runs.iter().all(|run| run.game != *game)),
    );
    let mut batch = tester.batch(&unplayed, &|_| false);
    batch.limits = batch.limits.reduced();
    runs.extend(tester.play(batch).await?);
    Ok(Found {
        failure: Some(failure),
        evidence: Evidence::new(runs),
        usage: None,
        needs_crlf,
    })
}
