//! Turns the theories that are left into the mistakes and notes of a report.

use std::collections::BTreeSet;

use super::evidence::Evidence;
use super::printed::Printed;
use super::theories::{self, Theory};
use super::{Note, Report, Run, common_ground};
use crate::internal::mistakes::{CATALOGUE, EXTRA_OUTPUT, Mistake};

pub fn conclude(report: &mut Report, evidence: &Evidence, theories: &[Theory]) {
    report.games = evidence.answers().count();
    let lookalike = theories::lookalike(theories, evidence);
    if theories.is_empty() || lookalike.is_some() {
        report.notes.extend(
            lookalike
                .map(Note::Resembles)
                .or_else(|| describe(evidence)),
        );
        if evidence.is_noisy() {
            report.notes.push(Note::AlsoNoisy);
        }
    } else {
        name(report, theories);
        if evidence.is_noisy() {
            report.mistakes.extend(Mistake::named(EXTRA_OUTPUT));
        }
        if evidence.is_constant() {
            report.notes.push(Note::Constant);
        }
    }
}

/// What can be said of failures that nothing explains.
fn describe(evidence: &Evidence) -> Option<Note> {
    let answers_rightly = |run: &Run| run.printed == Printed::Number(run.expected());
    if evidence.runs.iter().all(answers_rightly) {
        return Some(Note::OnlyTheExit);
    }
    let failing = evidence
        .runs
        .iter()
        .filter(|run| evidence.is_wrong(run))
        .count();
    (failing > 0).then(|| Note::Unexplained {
        failing,
        tried: evidence.answers().count(),
        in_common: common_ground::find(evidence),
    })
}

/// Names the mistakes that all the theories share.
fn name(report: &mut Report, theories: &[Theory]) {
    let first = &theories[0];
    for index in &first.mistakes {
        if theories
            .iter()
            .all(|theory| theory.mistakes.contains(index))
        {
            report.mistakes.push(&CATALOGUE[*index]);
            report.rules = Some(first.rules);
        }
    }
    if report.mistakes.len() < first.mistakes.len() {
        let alternatives: BTreeSet<_> = theories.iter().map(ids).collect();
        report.notes.push(Note::Tied(Vec::from_iter(alternatives)));
    }
}

fn ids(theory: &Theory) -> Vec<&'static str> {
    theory
        .mistakes
        .iter()
        .map(|&index| CATALOGUE[index].id)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::internal::contest::Limits;
    use crate::internal::inquiry::Verdict;

    /// With every game played, no two pairs of mistakes tie, so the theories here are made up.
    #[test]
    fn a_tie_names_what_is_shared_and_lists_the_alternatives() {
        let theories = [[0, 4], [0, 5], [0, 4]].map(|places| Theory {
            mistakes: places.into(),
            ..Theory::default()
        });
        let mut report = Report::new(Verdict::WrongAnswer, 0, Limits::PROBLEM);
        name(&mut report, &theories);
        assert_eq!(report.mistake_ids(), ["start-not-solid"]);
        let alternatives = vec![
            vec!["start-not-solid", "turn-early"],
            vec!["start-not-solid", "turn-late"],
        ];
        assert_eq!(report.notes, [Note::Tied(alternatives)]);
    }
}
