//! Plays games on a checked build, to find a fault that the contest's build lets pass unseen.

use super::counterexample::shrink;
use super::examiner::{Attempt, Examiner, Halt};
use super::{Budget, Care, Note, Plan, Report, Run, Stage, Subject, Verdict};
use crate::Game;
use crate::internal::cases::designed_set;
use crate::internal::contest::Limits;
use crate::internal::findings;

/// The sanitizers' own memory is not the program's fault.
pub const SANITIZED_MEGABYTES: u64 = 2048;
/// A checked program is slow to start.
const BUDGET: Budget = Budget {
    random_games: 0,
    shrinking_runs: 100,
    ..Budget::FULL
};

/// A run that the checks stopped, on as small a game as can be found.
pub async fn find_fault<S: Subject>(
    checked: &mut S,
    report: &Report,
    announce: &dyn Fn(Stage),
) -> Result<Option<Run>, S::Error> {
    let mut games = Vec::from_iter(report.counterexample.iter().map(|run| run.game.clone()));
    games.extend(report.notes.iter().filter_map(|note| match note {
        Note::AlsoFails {
            game,
            verdict: Verdict::RuntimeError,
            ..
        } => Some(game.clone()),
        _ => None,
    }));
    games.extend(designed_set().into_iter().map(|case| case.game));
    let plan = Plan {
        limits: Limits {
            megabytes: SANITIZED_MEGABYTES,
            ..report.limits
        },
        budget: BUDGET,
        users_games: &[],
        verdict: None,
    };
    let mut examiner = Examiner::new(checked, &plan, Care::Quick, announce);
    match search(&mut examiner, &games).await {
        Ok(run) => Ok(run),
        Err(Halt::Doubt(_)) => Ok(None),
        Err(Halt::Error(error)) => Err(error),
    }
}

async fn search<S: Subject>(
    examiner: &mut Examiner<'_, S>,
    games: &[Game],
) -> Attempt<Option<Run>, S> {
    let is_caught = |run: &Run| !run.overran() && findings::fault_in(&run.errors).is_some();
    let ends_search = |run: &Run| run.overran() || is_caught(run);
    examiner.announce(Stage::Checking(games.len()));
    let batch = examiner.batch(games, &ends_search);
    let Some(first) = examiner.play(batch).await?.pop().filter(is_caught) else {
        return Ok(None);
    };
    let (smallest, _) = shrink(examiner, &first, is_caught).await?;
    // Only a careful run spends the time to turn addresses into lines.
    Ok(Some(examiner.play_alone(&smallest.game, 0).await?).filter(is_caught))
}
