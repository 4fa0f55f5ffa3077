//! Watches a program through the lessons and one more game, to see its own snake there.

use super::preparation::Built;
use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::inquiry::{Batch, Care, Exit, Printed, Run, Stage, Subject};
use crate::internal::mistakes::Output;
use crate::internal::watch::{self, OwnSnake, Sitting};

/// The lessons are short, so they get the time limit divided by this.
const HASTE: u32 = 20;

/// How many lines a watched program may run: some to set up, and more for each second.
pub fn most_lines(game: &Game) -> u64 {
    60_000 + 400 * crate::solve(game).second
}

pub async fn own_snake<S: Subject>(
    built: &mut Built<S>,
    run: &Run,
    limits: Limits,
    announce: &dyn Fn(Stage),
) -> Result<Option<OwnSnake>, S::Error> {
    let lessons = watch::lessons();
    let games = [&lessons[..], std::slice::from_ref(&run.game)].concat();
    announce(Stage::Watching(games.len()));
    let logs = built.program.watch(&games, limits).await?;
    let Some((log, lesson_logs)) = logs.split_last() else {
        return Ok(None);
    };

    let hasty = Limits {
        time: limits.time / HASTE,
        ..limits
    };
    let runs = built
        .program
        .play(Batch::new(&lessons, hasty, Care::Quick, &|_| false))
        .await?;
    let lessons = Vec::from_iter(
        runs.iter()
            .zip(lesson_logs)
            .map(|(run, log)| sitting(run, log)),
    );
    Ok(watch::own_snake(
        &lessons,
        &sitting(run, log),
        &built.source,
    ))
}

fn sitting<'a>(run: &'a Run, log: &'a str) -> Sitting<'a> {
    let result = match run.printed {
        _ if run.overran() => None,
        Printed::Noise(_) if run.exit == Exit::SUCCESS => run
            .printed
            .holds(run.expected())
            .then(|| Output::Number(run.expected())),
        _ => Some(run.result()),
    };
    Sitting::new(&run.game, log, result)
}
