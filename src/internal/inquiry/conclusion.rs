//! Turns the theories that are left into the mistakes and notes of a report.

use std::collections::BTreeSet;

use super::evidence::Evidence;
use super::printed::Printed;
use super::theories::{self, Fit, Theory};
use super::{Note, Report, Run};
use crate::internal::cases::complexity;
use crate::internal::mistakes::{CATALOGUE, EXTRA_OUTPUT, Mistake, Output, predict};

/// A theory that leaves some runs unexplained must explain this many failures.
const MIN_EXPLAINED: usize = 5;

pub fn conclude(report: &mut Report, evidence: &Evidence, mut theories: Vec<Theory>) {
    report.games = evidence.answers().count();
    theories.retain(|theory| is_borne_out(theory, report, evidence));
    if theories.is_empty() || theories::are_outdone(&theories, evidence) {
        report.notes.extend(describe(evidence));
    } else {
        name(report, &theories);
        report.notes.extend(left_over(&theories[0], evidence));
    }
    if evidence.is_noisy() && evidence.constant().is_none() {
        report.mistakes.extend(Mistake::named(EXTRA_OUTPUT));
    }
}

fn explains(theory: &Theory, run: &Run, evidence: &Evidence) -> bool {
    Some(predict(&run.game, &theory.rules).output) == evidence.output(run)
}

fn is_borne_out(theory: &Theory, report: &Report, evidence: &Evidence) -> bool {
    let is_explained = |run: &&Run| explains(theory, run, evidence);
    let explains_enough = || evidence.failures().filter(is_explained).count() >= MIN_EXPLAINED;
    match theory.fit {
        Fit::Exact => true,
        Fit::BesideCrashes => explains_enough(),
        Fit::Near => {
            explains_enough() && report.counterexample.iter().all(|run| is_explained(&run))
        }
    }
}

fn left_over(theory: &Theory, evidence: &Evidence) -> Option<Note> {
    let is_left = |run: &&Run| theory.fit != Fit::Exact && !explains(theory, run, evidence);
    let left = Vec::from_iter(evidence.answers().map(|(run, _)| run).filter(is_left));
    let failures = left.iter().filter(|run| evidence.is_wrong(run));
    let wrong_answers = failures.filter(|run| run.result() != Output::Crash);
    let smallest = wrong_answers.min_by_key(|run| complexity(&run.game));
    (!left.is_empty()).then(|| Note::LeftOver {
        count: left.len(),
        game: smallest.map(|run| run.game.clone()),
    })
}

/// What can be said of failures that no mistake explains.
fn describe(evidence: &Evidence) -> Option<Note> {
    let answers_rightly = |run: &Run| run.printed == Printed::Number(run.expected());
    if evidence.runs.iter().all(answers_rightly) {
        return Some(Note::OnlyTheExit);
    }
    if let Some(output) = evidence.constant() {
        return Some(Note::Constant(output.to_owned()));
    }
    let failing = evidence.failures().count();
    (failing > 0).then(|| Note::Unexplained {
        failing,
        tried: evidence.answers().count(),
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
