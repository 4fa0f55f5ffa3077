//! Puts the candidate edits in the order in which to try them. The first edit that passes is shown,
//! so this is also the order of preference.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::FixedState;

use super::rules::{Candidate, RULES, Rule};
use crate::internal::findings::{ErrorKind, Place};
use crate::internal::mistakes::EXTRA_OUTPUT;
use crate::internal::report::Report;
use crate::internal::source::edit::{Edit, apply, overlap};
use crate::internal::source::syntax::Code;

/// This is more than any search may try.
const MAX_CANDIDATES: usize = 4000;

/// What the report says about the bug. Edits that match these hints are tried earlier.
#[derive(Default)]
pub struct Hints {
    pub mistakes: Vec<&'static str>,
    /// The faults that were found, each with its line if the line is known.
    pub faults: Vec<(ErrorKind, Option<usize>)>,
    pub lines: Vec<usize>,
}

impl Hints {
    pub fn of(report: &Report) -> Self {
        let line = |place: &Option<Place>| place.as_ref().map(|place| place.first_line);
        let findings = report.findings();
        Self {
            mistakes: Vec::from_iter(
                report
                    .mistake_ids()
                    .into_iter()
                    .filter(|id| *id != EXTRA_OUTPUT),
            ),
            faults: findings
                .map(|found| (found.kind, line(&found.place)))
                .collect(),
            lines: Vec::from_iter(report.suspect().map(|suspect| suspect.place.first_line)),
        }
    }
}

/// A candidate, with what is needed to put it in order again for a partly fixed variant.
pub struct Ranked {
    pub candidate: Candidate,
    pub rule: &'static Rule,
    /// The line of the first edit.
    pub line: usize,
    cost: i32,
}

impl Ranked {
    /// A lower cost is tried earlier.
    pub fn cost(&self, mistakes: &[&str]) -> i32 {
        let cures_mistake = mistakes.iter().any(|id| self.rule.mistakes.contains(id));
        self.cost - 60 * i32::from(cures_mistake)
    }
}

pub fn candidates(code: &Code, hints: &Hints) -> Vec<Ranked> {
    let of_rule = |rule: &'static Rule| {
        let found = (rule.candidates)(code).into_iter();
        found.filter_map(move |candidate| ranked(rule, candidate, code, hints))
    };
    let mut all = Vec::from_iter(RULES.iter().flat_map(of_rule));
    all.sort_by_cached_key(|ranked| ranked.cost(&hints.mistakes));
    all.truncate(MAX_CANDIDATES);
    // Of two rules that make the same edit, a trap has the better reason.
    all.sort_by_key(|ranked| !ranked.rule.is_trap);

    // Only hashes are kept, because thousands of whole texts would fill the memory.
    let hash = |text: &str| FixedState::default().hash_one(text);
    let mut seen = HashSet::from([hash(code.whole())]);
    all.retain(|Ranked { candidate, .. }| {
        !overlap(&candidate.edits) && seen.insert(hash(&apply(code.whole(), &candidate.edits)))
    });
    all.sort_by_cached_key(|ranked| ranked.cost(&hints.mistakes));
    all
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

/// Gives `None` for an edit that can make no difference.
fn ranked(rule: &'static Rule, candidate: Candidate, code: &Code, hints: &Hints) -> Option<Ranked> {
    let (span, _) = candidate.edits.first()?;
    let line = code.line_number(span.start);
    let node = code.around(span);
    if code.is_unused(node) && !span.is_empty() {
        return None;
    }

    let is_near = |other: usize| {
        candidate
            .edits
            .iter()
            .any(|(span, _)| other.abs_diff(code.line_number(span.start)) <= 1)
    };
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
        (cures_fault, -30),
        (is_at_fault, -20),
        (hints.lines.iter().copied().any(is_near), -20),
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
    let cost = rule.cost + candidate.penalty + hinted + 5 * further_lines;
    Some(Ranked {
        candidate,
        rule,
        line,
        cost,
    })
}
