//! When no list of changes passes, finds the changes that are still known to fix something.
//!
//! Many edits raise the score by luck. So a change counts only if it is for a trap and spoils no
//! game, or if it removes one known mistake and leaves the others as they were.

use super::Change;
use super::grader::{Changes, Grade, Outlook};
use super::score::passes;
use super::search::Search;
use crate::internal::diagnose::likely_mistakes;
use crate::internal::mistakes::Output;
use crate::internal::run::Run;
use crate::internal::runner::Runner;

const MAX_CHANGES: usize = 6;
/// How many candidates are tried for each change.
const MAX_CANDIDATES: usize = 64;

/// Each change improves the program that has the changes before it.
pub async fn confirmed<R: Runner>(search: &mut Search<'_, R>) -> Result<Vec<Change>, R::Error> {
    let candidates = search.grader.candidates;
    let has_helped = |index: &usize| search.seen.get(index) == Some(&Some(Outlook::Better));
    let is_worth_trying = |index: &usize| {
        let rule = candidates[*index].rule;
        rule.is_trap || has_helped(index) && !rule.mistakes.is_empty()
    };
    let mut likeliest = Vec::from_iter((0..candidates.len()).filter(is_worth_trying));
    likeliest.sort_by_key(|index| !has_helped(index));
    let (traps, others): (Vec<_>, Vec<_>) = likeliest
        .into_iter()
        .partition(|index| candidates[*index].rule.is_trap);

    let (mut changes, mut grade, mut found) =
        (Changes::new(), search.unedited().clone(), Vec::new());
    let grader = &mut search.grader;
    while !grade.runs.is_empty() && changes.len() < MAX_CHANGES {
        let mistakes = likely_mistakes(&grade.runs);
        let is_for_them = |index: &&usize| {
            mistakes.len() > 1
                && mistakes
                    .iter()
                    .any(|id| candidates[**index].rule.mistakes.contains(id))
        };
        let added = others
            .iter()
            .filter(is_for_them)
            .take(MAX_CANDIDATES / 2)
            .chain(&traps);
        let tried = added.filter_map(|&added| grader.with_change(&changes, added));
        let tried = Vec::from_iter(tried.take(MAX_CANDIDATES));
        let mut groups = grader.build(&tried).await?;
        let grades = grader.grades(&mut groups, &|_| true).await?;
        let improvements = grades.into_iter().filter_map(|(number, after)| {
            let ranked = &candidates[*tried[number].last()?];
            let is_confirmed = match ranked.rule.is_trap {
                true => spoils_nothing(&grade, &after),
                false => {
                    let left = likely_mistakes(&after.runs);
                    left.len() + 1 == mistakes.len() && left.iter().all(|id| mistakes.contains(id))
                }
            };
            let change = Change {
                shown_by: Some(improved_game(&grade, &after)?),
                ..Change::of(ranked)
            };
            (is_confirmed && after.score > grade.score).then_some((number, after, change))
        });
        let Some((number, after, change)) = improvements
            .rev()
            .max_by_key(|(_, after, change)| (change.is_trap, after.score))
        else {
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
