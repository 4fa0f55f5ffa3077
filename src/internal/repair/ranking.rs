//! Puts every edit of a source in the order in which to try it. The first that passes is shown, so
//! this is also the order of preference.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::code::Code;
use super::{Candidate, Kind, edited, expressions, names, rules, statements, tokens};
use crate::internal::findings::Fault;
use crate::internal::source::syntax::Edit;

/// More than any search has the time to try.
const MAX_CANDIDATES: usize = 10_000;
/// A longer line was not typed twice.
const MAX_COPIED_LINE: usize = 400;

/// What is known of the fault.
#[derive(Default)]
pub struct Hints<'a> {
    pub mistakes: Vec<&'a str>,
    /// Each with its line, if it has one.
    pub faults: Vec<(Fault, Option<usize>)>,
    pub lines: Vec<usize>,
}

pub fn candidates(code: &Code, hints: &Hints) -> Vec<Candidate> {
    let makers = [
        rules::edits,
        tokens::edits,
        expressions::edits,
        names::edits,
        statements::edits,
    ];
    let mut copies: HashMap<String, usize> = HashMap::new();
    for line in code.whole().lines() {
        *copies.entry(squeezed(line)).or_default() += 1;
    }
    let made = makers.into_iter().flat_map(|edits| edits(code));
    let mut costed = Vec::from_iter(
        made.filter_map(|candidate| Some((cost(&candidate, code, hints, &copies)?, candidate))),
    );
    costed.sort_by_key(|(cost, _)| *cost);

    // Hashes, as thousands of whole texts would fill the memory.
    let hash = |text: &str| FixedState::default().hash_one(text);
    let mut seen = HashSet::from([hash(code.whole())]);
    let is_new = |candidate: &Candidate| {
        edited(code.whole(), &candidate.edits).is_some_and(|text| seen.insert(hash(&text)))
    };
    costed
        .into_iter()
        .map(|(_, candidate)| candidate)
        .take(MAX_CANDIDATES)
        .filter(is_new)
        .collect()
}

impl Candidate {
    /// Whether it deletes the statement that another edits. If both pass, that edit only disables it.
    pub fn deletes(&self, other: &Self) -> bool {
        let is_deletion = |candidate: &Self| matches!(candidate.kind, Kind::Delete | Kind::DropCap);
        let [(span, replacement)] = &self.edits[..] else {
            return false;
        };
        let covers = |(inner, _): &Edit| span.start < inner.start && inner.end <= span.end;
        is_deletion(self)
            && replacement.is_empty()
            && !is_deletion(other)
            && other.edits.iter().all(covers)
    }
    /// The line of its first edit, from 1.
    pub fn line(&self, text: &str) -> Option<usize> {
        let before = text.get(..self.edits.first()?.0.start)?;
        Some(before.matches('\n').count() + 1)
    }
}

/// `None` for an edit that can make no difference.
fn cost(
    candidate: &Candidate,
    code: &Code,
    hints: &Hints,
    copies: &HashMap<String, usize>,
) -> Option<i32> {
    let kind = candidate.kind;
    let (span, _) = candidate.edits.first()?;
    let line = code.line_number(span.start);
    let node = code.around(span);
    if code.is_unused(node) && !span.is_empty() {
        return None;
    }

    let is_near = |other: usize| other.abs_diff(line) <= 1;
    let cures_mistake = hints
        .mistakes
        .iter()
        .any(|id| Kind::curing_mistake(id).contains(&kind));
    let cures_fault = hints
        .faults
        .iter()
        .any(|&(fault, _)| Kind::curing_fault(fault).contains(&kind));
    let is_at_fault = hints
        .faults
        .iter()
        .any(|&(_, line)| line.is_some_and(is_near));
    let is_reading = code.is_in_reading_statement(node);
    let adjustments = [
        (cures_mistake, -60),
        (cures_fault, -15),
        (is_at_fault, -20),
        (hints.lines.iter().copied().any(is_near), -10),
        (restores_copy(candidate, code, copies), -25),
        (
            is_reading && !matches!(kind, Kind::Conversion | Kind::Exchange | Kind::Idiom),
            15,
        ),
    ];
    let hinted: i32 = adjustments
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, change)| change)
        .sum();
    let lines = HashSet::<_>::from_iter(
        candidate
            .edits
            .iter()
            .map(|(span, _)| code.line_number(span.start)),
    );
    let spread = if kind == Kind::Move {
        0
    } else {
        lines.len() as i32 - 1
    };
    Some(kind.cost() + candidate.penalty + hinted + 5 * spread)
}

/// Whether it makes a line that stands alone the same as another, as when a copy was mistyped.
fn restores_copy(candidate: &Candidate, code: &Code, copies: &HashMap<String, usize>) -> bool {
    let [(span, replacement)] = &candidate.edits[..] else {
        return false;
    };
    let text = code.whole();
    let before = &text[code.line_around(span.start).start..span.start];
    let after = &text[span.end..code.line_around(span.end).end];
    let count = |middle: &str| {
        copies
            .get(&squeezed(&format!("{before}{middle}{after}")))
            .copied()
            .unwrap_or(0)
    };
    before.len() + span.len() + after.len() <= MAX_COPIED_LINE
        && !span.is_empty()
        && !replacement.is_empty()
        && count(&text[span.clone()]) == 1
        && count(replacement) > 0
}

/// Without its comment and its spaces.
fn squeezed(line: &str) -> String {
    let code = line
        .split("//")
        .next()
        .and_then(|code| code.split('#').next());
    code.unwrap_or_default().split_whitespace().collect()
}
