//! Plays games on a sanitizer build, to find a fault that the contest's build lets pass unseen.

use super::counterexample::shrink;
use super::tester::{Attempt, Halt, Tester};
use super::{Budget, Isolation, Note, Plan, Program, Report, Run, Stage, Verdict};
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
pub async fn find_fault<P: Program>(
    checked: &mut P,
    report: &Report,
    announce: &dyn Fn(Stage),
) -> Result<Option<Run>, P::Error> {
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
    let mut tester = Tester::new(checked, &plan, Isolation::Shared, announce);
    match search(&mut tester, &games).await {
        Ok(run) => Ok(run),
        Err(Halt::Inconsistent(_)) => Ok(None),
        Err(Halt::Error(error)) => Err(error),
    }
}

async fn search<P: Program>(tester: &mut Tester<'_, P>, games: &[Game]) -> Attempt<Option<Run>, P> {
    let is_caught = |run: &Run| !run.overran() && findings::fault_in(&run.errors).is_some();
    let ends_search = |run: &Run| run.overran() || is_caught(run);
    tester.announce(Stage::Checking(games.len()));
    let batch = tester.batch(games, &ends_search);
    let Some(first) = tester.play(batch).await?.pop().filter(is_caught) else {
        return Ok(None);
    };
    let (smallest, _) = shrink(tester, &first, is_caught).await?;
    // Only a careful run spends the time to turn addresses into lines.
    Ok(Some(tester.play_alone(&smallest.game, 0).await?).filter(is_caught))
}
