//! Turns the theories that are left into the mistakes and notes of a report.

use super::diagnosis::{self, Theory};
use super::evidence::Evidence;
use super::note::Note;
use super::printed::Printed;
use super::run::{Run, Verdict};
use super::{Report, traits};
use crate::mistakes::{CATALOGUE, EXTRA_OUTPUT, Mistake};

pub fn conclude(report: &mut Report, evidence: &Evidence, theories: &[Theory]) {
    report.games = evidence.answers().count();
    let lookalike = diagnosis::lookalike(theories, evidence);
    if theories.is_empty() || lookalike.is_some() {
        report.notes.extend(
            lookalike
                .map(Note::Resembles)
                .or_else(|| describe(evidence)),
        );
        report
            .notes
            .extend(evidence.is_noisy().then_some(Note::AlsoNoisy));
    } else {
        name(report, theories);
        report
            .mistakes
            .extend(Mistake::named(EXTRA_OUTPUT).filter(|_| evidence.is_noisy()));
        report
            .notes
            .extend(evidence.is_constant().then_some(Note::Constant));
    }
    let crash = evidence
        .runs
        .iter()
        .find(|run| run.verdict() == Verdict::RuntimeError);
    let other = evidence.unexplained_overrun().or(crash).map(Run::verdict);
    report.notes.extend(
        other
            .filter(|&other| other != report.verdict)
            .map(Note::AlsoFails),
    );
}

/// What can be said of failures that nothing explains.
fn describe(evidence: &Evidence) -> Option<Note> {
    if evidence
        .runs
        .iter()
        .all(|run| run.printed == Printed::Number(run.answer()))
    {
        return Some(Note::OnlyTheEnding);
    }
    let (failing, tried) = (
        evidence
            .runs
            .iter()
            .filter(|run| evidence.is_wrong(run))
            .count(),
        evidence.answers().count(),
    );
    (failing > 0).then(|| Note::Unexplained {
        failing,
        tried,
        traits: traits::in_common(evidence),
    })
}

fn name(report: &mut Report, theories: &[Theory]) {
    let first = &theories[0];
    let is_shared = |index: &&usize| {
        theories
            .iter()
            .all(|theory| theory.mistakes.contains(index))
    };
    report.mistakes = first
        .mistakes
        .iter()
        .filter(is_shared)
        .map(|&index| &CATALOGUE[index])
        .collect();
    if report.mistakes.len() < first.mistakes.len() {
        let ids = |theory: &Theory| {
            theory
                .mistakes
                .iter()
                .map(|&index| CATALOGUE[index].id)
                .collect()
        };
        let mut alternatives: Vec<Vec<_>> = theories.iter().map(ids).collect();
        alternatives.sort();
        alternatives.dedup();
        report.notes.push(Note::Tied(alternatives));
    }
    report.rules = Some(first.rules).filter(|_| !report.mistakes.is_empty());
}

#[cfg(test)]
mod tests {
    use super::super::process::BUILD_LIMITS;
    use super::*;

    /// With every game played, no two pairs of mistakes tie, so the theories here are made up.
    #[test]
    fn a_tie_names_what_is_shared_and_lists_the_alternatives() {
        let theories = [[0, 4], [0, 5], [0, 4]].map(|places| Theory {
            mistakes: places.into(),
            ..Theory::default()
        });
        let mut report = Report::new(0, BUILD_LIMITS);
        name(&mut report, &theories);
        assert_eq!(
            report
                .mistakes
                .iter()
                .map(|mistake| mistake.id)
                .collect::<Vec<_>>(),
            ["start-not-solid"]
        );
        assert_eq!(
            report.notes.iter().map(Note::words).collect::<Vec<_>>(),
            [
                "These explanations fit equally well: start-not-solid + turn-early; start-not-solid + turn-late."
            ]
        );
    }
}
