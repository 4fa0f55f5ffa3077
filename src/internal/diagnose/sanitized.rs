//! Plays games on a sanitizer build, to find a fault that the normal build does not show.

use super::conclusion::Diagnosis;
use super::shrinking::shrink_while;
use super::tester::{Attempt, Halt, Outcome, Tester};
use crate::Game;
use crate::internal::cases::designed_games;
use crate::internal::contest::Limits;
use crate::internal::findings;
use crate::internal::plan::{Budget, Plan, Stage};
use crate::internal::report::Note;
use crate::internal::run::{Run, Verdict};
use crate::internal::runner::Program;

/// The sanitizers' own memory is not the program's fault.
pub const SANITIZED_MEGABYTES: u64 = 2048;
/// A sanitized program is slow to start.
const BUDGET: Budget = Budget {
    random_games: 0,
    shrinking_runs: 100,
    ..Budget::FULL
};

/// Gives a run that the sanitizers stopped, on the smallest game that can be found.
pub async fn find_fault<P: Program>(
    sanitized: &mut P,
    diagnosis: &Diagnosis,
    plan: &Plan<'_>,
) -> Result<Option<Run>, P::Error> {
    let mut games = Vec::from_iter(diagnosis.counterexample.iter().map(|run| run.game.clone()));
    games.extend(diagnosis.notes.iter().filter_map(|note| match note {
        Note::AlsoFails {
            game,
            verdict: Verdict::RuntimeError,
            ..
        } => Some(game.clone()),
        _ => None,
    }));
    games.extend_from_slice(designed_games());
    let plan = Plan {
        limits: Limits {
            megabytes: SANITIZED_MEGABYTES,
            ..plan.limits
        },
        budget: BUDGET,
        ..*plan
    };
    let mut tester = Tester::new(sanitized, &plan, Attempt::default());
    match search(&mut tester, &games).await {
        Ok(run) => Ok(run),
        Err(Halt::Inconsistent(_)) => Ok(None),
        Err(Halt::Error(error)) => Err(error),
    }
}

async fn search<P: Program>(tester: &mut Tester<'_, P>, games: &[Game]) -> Outcome<Option<Run>, P> {
    let is_caught = |run: &Run| !run.overran() && findings::fault_in(&run.errors).is_some();
    let ends_search = |run: &Run| run.overran() || is_caught(run);
    tester.plan.begin(Stage::Sanitizing(games.len()));
    let batch = tester.batch(games, &ends_search);
    let Some(first) = tester.play(batch).await?.pop().filter(is_caught) else {
        return Ok(None);
    };
    let (smallest, _) = shrink_while(tester, &first, is_caught).await?;
    // Only a run with `Isolation::Alone` has line numbers in its stack.
    Ok(Some(tester.play_alone(&smallest.game, 0).await?).filter(is_caught))
}
