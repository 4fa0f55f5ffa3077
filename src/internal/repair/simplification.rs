//! Makes a list of changes that passes into the list that a teacher would give.

use super::grader::{Changes, Grade, Grader, without};
use crate::internal::runner::Runner;

/// How many single changes are tried in place of two.
const MAX_REPLACEMENTS: usize = 64;
/// How many better changes are tried in place of each change.
const MAX_ALTERNATIVES: usize = 8;

/// Gives `None` if two of the changes only cancel each other, as when they mirror the board.
pub async fn simplified<R: Runner>(
    changes: &[usize],
    unedited: &Grade,
    grader: &mut Grader<'_, R>,
) -> Result<Option<Changes>, R::Error> {
    let mut changes = changes.to_vec();
    while changes.len() > 1 {
        match fewer(&changes, grader).await? {
            Fewer::Found(shorter) => changes = shorter,
            Fewer::Cancelling => return Ok(None),
            Fewer::AllNeeded => break,
        }
    }
    let changes = without_needless_parts(changes, unedited, grader).await?;
    let is_better = |&(change, other): &(usize, usize)| {
        let [this, that] = [change, other].map(|index| &grader.candidates[index]);
        // A rule lists its edits in a teacher's order, but the search may meet them in another.
        let is_preferred = changes.len() > 1
            && (that.rule.name == this.rule.name || that.line == this.line && !this.rule.is_trap)
            && that.cost(&[]) < this.cost(&[]);
        // If a change only turns a statement off, it is better to delete the statement.
        is_preferred
            || (!this.rule.is_trap || this.rule.changes_type)
                && that.candidate.deletes(&this.candidate)
    };
    let swaps = changes.iter().flat_map(|&change| {
        let others = (0..grader.candidates.len()).map(move |other| (change, other));
        others.filter(is_better).take(MAX_ALTERNATIVES)
    });
    let swapped =
        Vec::from_iter(swaps.filter_map(|(change, other)| {
            grader.with_change(&without(&changes, &[change]), other)
        }));
    Ok(Some(
        grader
            .first_passing(&swapped, unedited)
            .await?
            .unwrap_or(changes),
    ))
}

/// A change that edits every use of a trap may edit some uses that do no harm.
async fn without_needless_parts<R: Runner>(
    mut changes: Changes,
    unedited: &Grade,
    grader: &mut Grader<'_, R>,
) -> Result<Changes, R::Error> {
    let candidates = grader.candidates;
    for union in changes
        .clone()
        .into_iter()
        .filter(|&change| candidates[change].candidate.is_union)
    {
        let is_part = |index: &usize| {
            let part = &candidates[*index].candidate;
            *index != union
                && part
                    .edits
                    .iter()
                    .all(|edit| candidates[union].candidate.edits.contains(edit))
        };
        let (others, mut parts) = (
            without(&changes, &[union]),
            Vec::from_iter((0..candidates.len()).filter(is_part)),
        );
        loop {
            let smaller = Vec::from_iter(
                parts
                    .iter()
                    .map(|&part| [others.clone(), without(&parts, &[part])].concat()),
            );
            let Some(passing) = grader.first_passing(&smaller, unedited).await? else {
                break;
            };
            parts = passing[others.len()..].to_vec();
            changes = passing;
        }
    }
    Ok(changes)
}

enum Fewer {
    Found(Changes),
    Cancelling,
    AllNeeded,
}

/// Tries to drop one change, or to put one change in place of two.
async fn fewer<R: Runner>(
    changes: &[usize],
    grader: &mut Grader<'_, R>,
) -> Result<Fewer, R::Error> {
    let count = changes.len();
    let pairs =
        Vec::from_iter((0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other])));
    let mut smaller = Vec::from_iter(changes.iter().map(|&change| without(changes, &[change])));
    smaller.extend(
        pairs
            .iter()
            .map(|pair| without(changes, &pair.map(|place| changes[place]))),
    );
    let mut groups = grader.build(&smaller).await?;
    let mut grades = grader
        .grades(&mut groups, &|_| true, &Grade::default())
        .await?;
    for (&number, grade) in &mut grades {
        grader.complete(&mut groups, number, grade).await?;
        if grade.passes_all {
            return Ok(Fewer::Found(smaller[number].clone()));
        }
    }

    for (number, pair) in (count..).zip(pairs) {
        let (Some(neither), [Some(one), Some(other)]) =
            (grades.get(&number), pair.map(|place| grades.get(&place)))
        else {
            continue;
        };
        let ranked = pair.map(|place| &grader.candidates[changes[place]]);
        // Two separate faults are worse than either fault alone.
        let are_separate = neither.score <= one.score.min(other.score);
        let are_alike =
            ranked[0].line == ranked[1].line || ranked[0].rule.name == ranked[1].rule.name;
        if are_separate && !are_alike {
            continue;
        }
        let mut likeliest = Vec::from_iter(0..grader.candidates.len());
        likeliest.sort_by_key(|&index| {
            let other = &grader.candidates[index];
            (
                ranked.iter().any(|one| one.line != other.line)
                    && ranked.iter().any(|one| one.rule.name != other.rule.name),
                other.cost(&neither.mistakes),
            )
        });
        let replaced = likeliest
            .into_iter()
            .filter_map(|added| grader.with_change(&smaller[number], added));
        let replaced = Vec::from_iter(replaced.take(MAX_REPLACEMENTS));
        if let Some(shorter) = grader.first_passing(&replaced, neither).await? {
            return Ok(Fewer::Found(shorter));
        }
        if neither.score > one.score.max(other.score) {
            return Ok(Fewer::Cancelling);
        }
    }
    Ok(Fewer::AllNeeded)
}
