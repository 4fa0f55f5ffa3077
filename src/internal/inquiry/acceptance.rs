//! The last step before Accepted: some games in fresh processes, and what they took.

use super::examiner::{Attempt, Examiner, Halt};
use super::{Batch, Care, Plan, Run, Subject, Usage};
use crate::Game;
use crate::internal::cases::samples;

const MAX_USERS_GAMES: usize = 10;

/// Plays the games as for a verdict, and explains nothing. `None` if it would be Accepted. Once it
/// `is_late`, the run in hand is given, though it may have passed.
pub async fn first_failure<S: Subject>(
    subject: &mut S,
    plan: &Plan<'_>,
    games: &[Game],
    is_late: &(dyn Fn() -> bool + Sync),
) -> Result<Option<Run>, S::Error> {
    let mut examiner = Examiner::new(subject, plan, Care::Quick, &|_| {});
    let is_last = |run: &Run| run.failed() || is_late();
    let batch = examiner.batch(games, &is_last);
    let mut runs = examiner.play(batch).await?;
    if runs.len() < games.len() || runs.last().is_some_and(Run::failed) {
        return Ok(runs.pop());
    }
    match usage(&mut examiner, &runs).await {
        Ok(_) => Ok(None),
        Err(Halt::Doubt(failure)) => Ok(failure.map(|run| *run).or(runs.pop())),
        Err(Halt::Error(error)) => Err(error),
    }
}

/// The most time and memory that fresh processes used. `runs` must all have passed.
pub async fn usage<S: Subject>(examiner: &mut Examiner<'_, S>, runs: &[Run]) -> Attempt<Usage, S> {
    if examiner.care != Care::Quick {
        return Ok(most_used(runs));
    }
    let mut games = Vec::from(samples());
    games.extend(heaviest(runs));
    games.extend(
        examiner
            .plan
            .users_games
            .iter()
            .take(MAX_USERS_GAMES)
            .cloned(),
    );
    let batch = Batch {
        care: Care::Fresh,
        ..examiner.batch(&games, &Run::failed)
    };
    let fresh = examiner.play(batch).await?;
    if let Some(failure) = fresh.iter().find(|run| run.failed()) {
        return Err(Halt::doubting(failure));
    }
    Ok(most_used(&fresh))
}

/// The longest game with the longest snake, the one with the most input, and the one that was
/// slowest for this program.
fn heaviest(runs: &[Run]) -> impl Iterator<Item = Game> {
    let lines = |game: &Game| game.apples().len() + game.turns().len();
    let heaviest = [
        runs.iter()
            .max_by_key(|run| (run.right.second, run.right.length)),
        runs.iter()
            .max_by_key(|run| (lines(&run.game), run.right.second)),
        runs.iter().max_by_key(|run| run.usage.time),
    ];
    heaviest.into_iter().flatten().map(|run| run.game.clone())
}

fn most_used(runs: &[Run]) -> Usage {
    let mut most = Usage::default();
    for run in runs {
        most.time = most.time.max(run.usage.time);
        most.megabytes = most.megabytes.max(run.usage.megabytes);
    }
    most
}
