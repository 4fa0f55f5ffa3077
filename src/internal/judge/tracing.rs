//! Traces a program on the calibration games and on one more game, to see its own snake there.

use crate::Game;
use crate::internal::build::Built;
use crate::internal::diagnose::Diagnosis;
use crate::internal::mistakes::Output;
use crate::internal::plan::{Plan, Stage};
use crate::internal::report::Reveal;
use crate::internal::run::{Exit, Printed, Run};
use crate::internal::runner::{Batch, Isolation, Program};
use crate::internal::trace::{self, OwnSnake, TracedRun};

/// How many lines a traced program may run: some for setting up, and more for each second.
pub fn most_lines(game: &Game) -> u64 {
    60_000 + 400 * crate::solve(game).second
}

/// Gives the counterexample's game, and the program's own snake in that game.
pub async fn of_counterexample<P: Program>(
    built: &mut Built<P>,
    diagnosis: &Diagnosis,
    plan: &Plan<'_>,
) -> Result<Option<(Game, OwnSnake)>, P::Error> {
    match &diagnosis.counterexample {
        Some(run) if plan.reveal >= Reveal::Line => {
            let own_snake = own_snake(built, run, plan).await?;
            Ok(own_snake.map(|own_snake| (run.game.clone(), own_snake)))
        }
        _ => Ok(None),
    }
}

pub async fn own_snake<P: Program>(
    built: &mut Built<P>,
    run: &Run,
    plan: &Plan<'_>,
) -> Result<Option<OwnSnake>, P::Error> {
    let calibration_games = trace::calibration_games();
    let games = [&calibration_games[..], std::slice::from_ref(&run.game)].concat();
    plan.begin(Stage::Tracing(games.len()));
    let logs = built.program.trace(&games, plan.limits).await?;
    let Some((log, calibration_logs)) = logs.split_last() else {
        return Ok(None);
    };

    let reduced = plan.limits.reduced();
    let runs = built
        .program
        .play(Batch::new(
            &calibration_games,
            reduced,
            Isolation::Shared,
            &|_| false,
        ))
        .await?;
    let calibration_runs = Vec::from_iter(
        runs.iter()
            .zip(calibration_logs)
            .map(|(run, log)| traced_run(run, log)),
    );
    Ok(trace::own_snake(
        &calibration_runs,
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
