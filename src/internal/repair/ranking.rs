//! Puts the candidate edits in the order in which to try them. The first edit that passes is shown,
//! so this is also the order of preference.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::FixedState;

use super::rules::{Candidate, RULES, Rule};
use crate::internal::findings::{Fault, Place};
use crate::internal::report::Report;
use crate::internal::source::edit::{Edit, apply, overlap};
use crate::internal::source::syntax::Code;

/// This is more than any search may try.
const MAX_CANDIDATES: usize = 4000;
/// A longer line is not checked for being a mistyped copy of another line.
const MAX_COPIED_LINE: usize = 400;

/// What the report says about the bug. Edits that match these hints are tried earlier.
#[derive(Default)]
pub struct Hints<'a> {
    pub mistakes: Vec<&'a str>,
    /// The faults that were found, each with its line if the line is known.
    pub faults: Vec<(Fault, Option<usize>)>,
    pub lines: Vec<usize>,
}

impl Hints<'_> {
    pub fn of(report: &Report) -> Self {
        let line = |place: &Option<Place>| place.as_ref().map(|place| place.first_line);
        let findings = report.findings();
        Self {
            mistakes: report.mistake_ids(),
            faults: findings
                .map(|found| (found.fault, line(&found.place)))
                .collect(),
            lines: Vec::from_iter(report.suspect().map(|suspect| suspect.place.first_line)),
        }
    }
}

pub fn candidates(code: &Code, hints: &Hints) -> Vec<Candidate> {
    let mut copies: HashMap<String, usize> = HashMap::new();
    for line in code.whole().lines() {
        *copies.entry(squeezed(line)).or_default() += 1;
    }
    let mut costed = Vec::new();
    for rule in RULES {
        for candidate in (rule.candidates)(code) {
            let cost = cost(rule, &candidate, code, hints, &copies);
            costed.extend(cost.map(|cost| (cost, candidate)));
        }
    }
    costed.sort_by_key(|(cost, _)| *cost);

    // Only hashes are kept, because thousands of whole texts would fill the memory.
    let hash = |text: &str| FixedState::default().hash_one(text);
    let mut seen = HashSet::from([hash(code.whole())]);
    let is_new = |candidate: &Candidate| {
        !overlap(&candidate.edits) && seen.insert(hash(&apply(code.whole(), &candidate.edits)))
    };
    costed
        .into_iter()
        .map(|(_, candidate)| candidate)
        .take(MAX_CANDIDATES)
        .filter(is_new)
        .collect()
}

impl Candidate {
    /// Whether this deletes the code that the other candidate edits. If both pass, the other
    /// candidate only turns that code off.
    pub fn deletes(&self, other: &Self) -> bool {
        let Some(span) = self.deleted_bytes() else {
            return false;
        };
        let covers = |(inner, _): &Edit| span.start < inner.start && inner.end <= span.end;
        other.deleted_bytes().is_none() && other.edits.iter().all(covers)
    }

    fn deleted_bytes(&self) -> Option<&Range<usize>> {
        match &self.edits[..] {
            [(span, replacement)] if replacement.is_empty() => Some(span),
            _ => None,
        }
    }
}

/// A lower cost is tried earlier. Gives `None` for an edit that can make no difference.
fn cost(
    rule: &Rule,
    candidate: &Candidate,
    code: &Code,
    hints: &Hints,
    copies: &HashMap<String, usize>,
) -> Option<i32> {
    let (span, _) = candidate.edits.first()?;
    let line = code.line_number(span.start);
    let node = code.around(span);
    if code.is_unused(node) && !span.is_empty() {
        return None;
    }

    let is_near = |other: usize| other.abs_diff(line) <= 1;
    let cures_mistake = hints.mistakes.iter().any(|id| rule.mistakes.contains(id));
    let cures_fault = hints
        .faults
        .iter()
        .any(|&(fault, _)| rule.faults.contains(&fault));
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
        (is_reading && !rule.suits_input_code, 15),
    ];
    let hinted: i32 = adjustments
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, change)| change)
        .sum();
    // A change is less likely for each further line that it rewrites.
    let rewritten = candidate.edits.iter().filter(|(span, _)| !span.is_empty());
    let lines = HashSet::<_>::from_iter(rewritten.map(|(span, _)| code.line_number(span.start)));
    let further_lines = lines.len().saturating_sub(1) as i32;
    Some(rule.cost + candidate.penalty + hinted + 5 * further_lines)
}

/// Whether the edit makes a unique line equal to another line, as when a copy was mistyped.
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

/// Gives the line without its comment and its spaces.
fn squeezed(line: &str) -> String {
    let code = line
        .split("//")
        .next()
        .and_then(|code| code.split('#').next());
    code.unwrap_or_default().split_whitespace().collect()
}
