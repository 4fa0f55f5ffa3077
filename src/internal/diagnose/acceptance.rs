//! The last step before Accepted: plays some games in new processes, and measures time and memory.

use super::tester::{Attempt, Halt, Outcome, Tester};
use crate::Game;
use crate::internal::cases::samples;
use crate::internal::plan::Plan;
use crate::internal::run::{Run, Usage};
use crate::internal::runner::{Batch, Isolation, Program};

const MAX_USERS_GAMES: usize = 10;

/// Gives the first failing run, without a diagnosis, or `None` if the program would be Accepted. If
/// `is_late` becomes true, gives the latest run, even if that run passed.
pub async fn first_failure<P: Program>(
    program: &mut P,
    plan: &Plan<'_>,
    games: &[Game],
    is_late: &(dyn Fn() -> bool + Sync),
) -> Result<Option<Run>, P::Error> {
    let mut tester = Tester::new(program, plan, Attempt::default());
    let is_last = |run: &Run| run.failed() || is_late();
    let batch = tester.batch(games, &is_last);
    let mut runs = tester.play(batch).await?;
    if runs.len() < games.len() || runs.last().is_some_and(Run::failed) {
        return Ok(runs.pop());
    }
    match usage(&mut tester, &runs).await {
        Ok(_) => Ok(None),
        Err(Halt::Inconsistent(failure)) => Ok(failure.map(|run| *run).or(runs.pop())),
        Err(Halt::Error(error)) => Err(error),
    }
}

/// Gives the most time and memory used in a new process. All of `runs` must have passed.
pub async fn usage<P: Program>(tester: &mut Tester<'_, P>, runs: &[Run]) -> Outcome<Usage, P> {
    if tester.isolation != Isolation::Shared {
        return Ok(most_used(runs));
    }
    let mut games = Vec::from(samples());
    games.extend(heaviest(runs));
    games.extend(
        tester
            .plan
            .users_games
            .iter()
            .take(MAX_USERS_GAMES)
            .cloned(),
    );
    let batch = Batch {
        isolation: Isolation::NewProcess,
        ..tester.batch(&games, &Run::failed)
    };
    let fresh = tester.play(batch).await?;
    if let Some(failure) = fresh.iter().find(|run| run.failed()) {
        return Err(Halt::contradicted(failure));
    }
    Ok(most_used(&fresh))
}

/// Picks three games: the longest game (with the longest snake), the game with the most input, and
/// the game on which this program was slowest.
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
