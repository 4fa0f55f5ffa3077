//! Turns the hypotheses that are left into the mistakes and notes of a diagnosis.

use std::collections::BTreeSet;

use super::evidence::Evidence;
use super::hypotheses::{self, Fit, Hypothesis};
use crate::Game;
use crate::internal::cases::complexity;
use crate::internal::mistakes::{CATALOGUE, EXTRA_OUTPUT, Mistake, Output, Rules, predict};
use crate::internal::report::{Note, TestCounts};
use crate::internal::run::{Printed, Run, Usage};

/// A hypothesis that leaves some runs unexplained must explain this many failures.
const MIN_EXPLAINED: usize = 5;

/// What can be learnt about a program from its runs alone.
#[derive(Default)]
pub struct Diagnosis {
    /// `None` if the program is correct.
    pub counterexample: Option<Run>,
    /// Some more games that the program fails.
    pub failures: Vec<Game>,
    pub mistakes: Vec<&'static Mistake>,
    /// The rules that the program seems to follow, if a mistake in the rules was found.
    pub rules: Option<Rules>,
    pub notes: Vec<Note>,
    /// How many games the verdict and the mistakes depend on.
    pub games: usize,
    pub usage: Option<Usage>,
    pub tests: TestCounts,
}

pub fn conclude(diagnosis: &mut Diagnosis, evidence: &Evidence, mut hypotheses: Vec<Hypothesis>) {
    diagnosis.games = evidence.answers().count();
    hypotheses.retain(|hypothesis| is_supported(hypothesis, diagnosis, evidence));
    if hypotheses.is_empty() || hypotheses::are_outdone(&hypotheses, evidence) {
        diagnosis.notes.extend(describe(evidence));
    } else {
        name(diagnosis, &hypotheses);
        diagnosis.notes.extend(left_over(&hypotheses[0], evidence));
    }
    if evidence.is_noisy() && evidence.constant().is_none() {
        diagnosis.mistakes.extend(Mistake::named(EXTRA_OUTPUT));
    }
}

fn explains(hypothesis: &Hypothesis, run: &Run, evidence: &Evidence) -> bool {
    Some(predict(&run.game, &hypothesis.rules).output) == evidence.output(run)
}

fn is_supported(hypothesis: &Hypothesis, diagnosis: &Diagnosis, evidence: &Evidence) -> bool {
    let is_explained = |run: &&Run| explains(hypothesis, run, evidence);
    let explains_enough = || evidence.failures().filter(is_explained).count() >= MIN_EXPLAINED;
    match hypothesis.fit {
        Fit::Exact => true,
        Fit::BesideCrashes => explains_enough(),
        Fit::SmallGames | Fit::Near => {
            explains_enough()
                && diagnosis
                    .counterexample
                    .iter()
                    .all(|run| is_explained(&run))
        }
    }
}

fn left_over(hypothesis: &Hypothesis, evidence: &Evidence) -> Option<Note> {
    let is_left = |run: &&Run| hypothesis.fit != Fit::Exact && !explains(hypothesis, run, evidence);
    let left = Vec::from_iter(evidence.answers().map(|(run, _)| run).filter(is_left));
    let failures = left.iter().filter(|run| evidence.is_wrong(run));
    let wrong_answers = failures.filter(|run| run.result() != Output::Crash);
    let smallest = wrong_answers.min_by_key(|run| complexity(&run.game));
    (!left.is_empty()).then(|| Note::LeftOver {
        count: left.len(),
        game: smallest.map(|run| run.game.clone()),
    })
}

/// Describes failures that no known mistake explains.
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

/// Names the mistakes that all the hypotheses share.
fn name(diagnosis: &mut Diagnosis, hypotheses: &[Hypothesis]) {
    let first = &hypotheses[0];
    for index in &first.mistakes {
        if hypotheses
            .iter()
            .all(|hypothesis| hypothesis.mistakes.contains(index))
        {
            diagnosis.mistakes.push(&CATALOGUE[*index]);
            diagnosis.rules = Some(first.rules);
        }
    }
    if diagnosis.mistakes.len() < first.mistakes.len() {
        let alternatives: BTreeSet<_> = hypotheses.iter().map(ids).collect();
        diagnosis
            .notes
            .push(Note::Tied(Vec::from_iter(alternatives)));
    }
}

fn ids(hypothesis: &Hypothesis) -> Vec<&'static str> {
    hypothesis
        .mistakes
        .iter()
        .map(|&index| CATALOGUE[index].id)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Real mistakes never tie once every game is played, so these hypotheses are made up.
    #[test]
    fn a_tie_names_what_is_shared_and_lists_the_alternatives() {
        let hypotheses = [[0, 4], [0, 5], [0, 4]].map(|places| Hypothesis {
            mistakes: places.into(),
            ..Hypothesis::default()
        });
        let mut diagnosis = Diagnosis::default();
        name(&mut diagnosis, &hypotheses);
        let named = Vec::from_iter(diagnosis.mistakes.iter().map(|mistake| mistake.id));
        assert_eq!(named, ["start-not-solid"]);
        let alternatives = vec![
            vec!["start-not-solid", "turn-early"],
            vec!["start-not-solid", "turn-late"],
        ];
        assert_eq!(diagnosis.notes, [Note::Tied(alternatives)]);
    }
}
