//! Runs a source on one game of the user's choice, for `--program` and the site's "Run my program".

use super::tracing;
use crate::Game;
use crate::internal::build::{Built, build};
use crate::internal::contest::Limits;
use crate::internal::debug_prints::quiet_copy;
use crate::internal::diagnose::sanitized::SANITIZED_MEGABYTES;
use crate::internal::findings::{self, Finding};
use crate::internal::plan::Plan;
use crate::internal::report::{Note, Observation};
use crate::internal::run::Run;
use crate::internal::runner::{OnFault, Runner, play_alone};
use crate::internal::source::Source;

/// The note is a compile error.
pub async fn observe<R: Runner>(
    source: Source,
    game: &Game,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Result<Observation, Note>, R::Error> {
    let mut built = match build(source, runner, plan.limits).await? {
        Ok(built) => built,
        Err((note, _)) => return Ok(Err(note)),
    };
    let run = play_alone(&mut built.program, game, plan.limits).await?;
    let mut crash = crash_in(&run, &built, runner, plan).await?;
    // baem needs the answer to find the snake, so it removes debugging prints. It keeps them after
    // a crash, because a print may be the line that crashes.
    let quiet = match run.crashed() {
        true => None,
        false => quiet_copy(&mut built, runner, plan).await?,
    };
    let traces = match quiet {
        Some(mut copy) => {
            let run = play_alone(&mut copy.built.program, game, plan.limits).await?;
            tracing::of_games(&mut copy.built, &run, &[], runner, plan).await?
        }
        None => tracing::of_games(&mut built, &run, &[], runner, plan).await?,
    };
    if let (Some(traces), Some(crash)) = (&traces, &mut crash) {
        traces.add_values_to(crash);
    }
    Ok(Ok(Observation {
        own_snake: traces.and_then(|traces| traces.own_snake(&[], None)),
        run,
        crash,
    }))
}

/// C and C++ name the line of a crash only in a sanitizer build.
async fn crash_in<R: Runner>(
    run: &Run,
    Built { source, .. }: &Built<R::Program>,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Option<Finding>, R::Error> {
    if !run.crashed() {
        return Ok(None);
    }
    let Some(mut sanitized) = runner.build_sanitized(source, OnFault::Stop).await? else {
        return Ok(findings::of_crash(&run.game, &run.errors, source));
    };
    let limits = Limits {
        megabytes: SANITIZED_MEGABYTES,
        ..plan.limits
    };
    let checked = play_alone(&mut sanitized, &run.game, limits).await?;
    Ok(findings::of_sanitized_run(
        &run.game,
        &checked.errors,
        source,
    ))
}
