//! When no list of changes passes, finds the changes that are still known to fix something.
//!
//! Many edits raise the score by luck. So a change counts only if it is for a trap and spoils no
//! game, or if it removes one known mistake and leaves the others as they were.

use std::cmp::Reverse;

use super::Change;
use super::branches::ROOT;
use super::conversion_check::has_true_reason;
use super::grader::{Changes, Grade};
use super::score::passes;
use super::search::Search;
use crate::internal::mistakes::Output;
use crate::internal::run::Run;
use crate::internal::runner::Runner;

const MAX_CHANGES: usize = 6;
/// How many candidates are tried for each change.
const MAX_CANDIDATES: usize = 64;
/// How many of those may have their reason checked, which takes a build for each.
const MAX_CONTROLS: usize = 6;

/// Each change improves the program that has the changes before it.
pub async fn confirmed<R: Runner>(search: &mut Search<'_, R>) -> Result<Vec<Change>, R::Error> {
    let candidates = search.grader.candidates;
    let mut likeliest = Vec::from_iter(0..candidates.len());
    likeliest.sort_by_key(|&index| !search.branches.has_helped(index));
    // A union's reason might be about a use of the trap that does no harm.
    let is_worth_trying = |index: &usize| {
        let ranked = &candidates[*index];
        !ranked.candidate.is_union && (ranked.rule.is_trap || search.branches.has_helped(*index))
    };
    let (traps, others): (Vec<_>, Vec<_>) = likeliest
        .into_iter()
        .filter(is_worth_trying)
        .partition(|index| candidates[*index].rule.is_trap);

    let (mut changes, mut found) = (Changes::new(), Vec::new());
    let (mut grade, grader) = (search.branches.all[ROOT].grade.clone(), &mut search.grader);
    while !grade.runs.is_empty() && changes.len() < MAX_CHANGES {
        let others = others
            .iter()
            .filter(|_| grade.mistakes.len() > 1)
            .take(MAX_CANDIDATES / 2);
        let tried = others
            .chain(&traps)
            .filter_map(|&added| grader.with_change(&changes, added));
        let tried = Vec::from_iter(tried.take(MAX_CANDIDATES));
        let mut groups = grader.build(&tried).await?;
        let grades = grader.grades(&mut groups, &|_| true, &grade).await?;
        let improvements = grades.into_iter().filter_map(|(number, after)| {
            let ranked = &candidates[*tried[number].last()?];
            let is_for_mistake =
                |id: &&str| !after.mistakes.contains(id) && ranked.rule.mistakes.contains(id);
            let is_confirmed = match ranked.rule.is_trap {
                true => after.score > grade.score && spoils_nothing(&grade, &after),
                false => after.removes_mistake && grade.mistakes.iter().any(is_for_mistake),
            };
            let change = Change {
                shown_by: Some(improved_game(&grade, &after)?),
                ..Change::of(ranked)
            };
            is_confirmed.then_some((number, after, change))
        });
        let mut improvements = Vec::from_iter(improvements);
        improvements.sort_by_key(|(_, after, change)| Reverse((change.is_trap, after.score)));
        let mut best = None;
        for (number, after, change) in improvements.into_iter().take(MAX_CONTROLS) {
            if has_true_reason(&changes, tried[number][changes.len()], grader).await? {
                best = Some((number, after, change));
                break;
            }
        }
        let Some((number, after, change)) = best else {
            break;
        };
        (changes, grade) = (tried[number].clone(), after);
        found.push(change);
    }
    Ok(found)
}

fn spoils_nothing(before: &Grade, after: &Grade) -> bool {
    let mut games = passes(&before.runs).into_iter().zip(passes(&after.runs));
    games.all(|(before, after)| after || !before)
}

/// The easiest game that the change makes correct, or else one on which it comes closer.
fn improved_game(before: &Grade, after: &Grade) -> Option<crate::Game> {
    let closer = before
        .runs
        .iter()
        .zip(&after.runs)
        .filter(|(before, after)| is_closer(before, after));
    let (run, _) = closer.min_by_key(|(_, after)| after.failed())?;
    Some(run.game.clone())
}

/// Whether the second run of a game is closer to the correct answer than the first.
pub fn is_closer(before: &Run, after: &Run) -> bool {
    let error = |run: &Run| match run.result() {
        Output::Number(number) => number.abs_diff(run.expected()),
        Output::Nothing | Output::Crash => u64::MAX,
    };
    error(after) < error(before)
}
