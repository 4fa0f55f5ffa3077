//! Watches a program through the calibrations and one more game, to see its own snake there.

use super::preparation::Built;
use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::diagnose::{Batch, Exit, Isolation, Printed, Program, Run, Stage};
use crate::internal::mistakes::Output;
use crate::internal::trace::{self, OwnSnake, TracedRun};

/// The calibrations are short, so they get the time limit divided by this.
const HASTE: u32 = 20;

/// How many lines a traced program may run: some to set up, and more for each second.
pub fn most_lines(game: &Game) -> u64 {
    60_000 + 400 * crate::solve(game).second
}

pub async fn own_snake<P: Program>(
    built: &mut Built<P>,
    run: &Run,
    limits: Limits,
    announce: &dyn Fn(Stage),
) -> Result<Option<OwnSnake>, P::Error> {
    let calibrations = trace::calibrations();
    let games = [&calibrations[..], std::slice::from_ref(&run.game)].concat();
    announce(Stage::Tracing(games.len()));
    let logs = built.program.trace(&games, limits).await?;
    let Some((log, calibration_logs)) = logs.split_last() else {
        return Ok(None);
    };

    let reduced = Limits {
        time: limits.time / HASTE,
        ..limits
    };
    let runs = built
        .program
        .play(Batch::new(
            &calibrations,
            reduced,
            Isolation::Shared,
            &|_| false,
        ))
        .await?;
    let calibrations = Vec::from_iter(
        runs.iter()
            .zip(calibration_logs)
            .map(|(run, log)| traced_run(run, log)),
    );
    Ok(trace::own_snake(
        &calibrations,
        &traced_run(run, log),
        &built.source,
    ))
}

fn traced_run<'a>(run: &'a Run, log: &'a str) -> TracedRun<'a> {
    let result = match run.printed {
        _ if run.overran() => None,
        Printed::Noise(_) if run.exit == Exit::SUCCESS => run
            .printed
            .holds(run.expected())
            .then(|| Output::Number(run.expected())),
        _ => Some(run.result()),
    };
    TracedRun::new(&run.game, log, result)
}
