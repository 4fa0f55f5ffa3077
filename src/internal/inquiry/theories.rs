//! Finds the fewest known mistakes that explain every answer, if any do.

use super::Run;
use super::evidence::Evidence;
use crate::Game;
use crate::internal::mistakes::{CATALOGUE, Lookalike, Output, Rules, predict};

const MAX_MISTAKES: usize = 3;
/// A lookalike is tried alone, and with one mistake.
const MAX_FAULTS_WITH_LOOKALIKE: usize = 2;
/// With fewer answers than this, agreement could be chance.
const MIN_ANSWERS: usize = 30;

/// Some mistakes, each in one of its variants.
#[derive(Clone, Debug, Default)]
pub struct Theory {
    /// Places in the catalogue, rising.
    pub mistakes: Vec<usize>,
    pub rules: Rules,
}

impl Theory {
    /// Whether it relies on undefined behaviour, which could explain anything.
    fn is_vague(&self) -> bool {
        self.rules.heading_index.is_some_and(|index| !index.wraps)
    }
}

pub fn smallest_fitting(evidence: &Evidence) -> Vec<Theory> {
    if !is_enough(evidence) {
        return Vec::new();
    }
    let answers = cheapest_first(evidence);
    // Enough mistakes together can explain any constant.
    let most = if evidence.is_constant() {
        1
    } else {
        MAX_MISTAKES
    };
    (0..=most)
        .map(|count| fitting(Rules::default(), count, &answers))
        .find(|theories| !theories.is_empty())
        .unwrap_or_default()
}

/// The theories that fit with one mistake more than `theory` has.
pub fn next_larger(theory: &Theory, evidence: &Evidence) -> Vec<Theory> {
    let count = theory.mistakes.len() + 1;
    if count > MAX_MISTAKES {
        return Vec::new();
    }
    fitting(Rules::default(), count, &cheapest_first(evidence))
}

/// A fault outside the catalogue that explains every answer, and does so better than `theories`:
/// with fewer faults, or with as few and no undefined behaviour.
pub fn lookalike(theories: &[Theory], evidence: &Evidence) -> Option<Lookalike> {
    if !is_enough(evidence) || evidence.is_constant() {
        return None;
    }
    let weight = |theory: &Theory| theory.mistakes.len() + usize::from(theory.is_vague());
    let to_beat = theories.iter().map(weight).min().unwrap_or(usize::MAX);
    let answers = cheapest_first(evidence);
    for faults in (1..=MAX_FAULTS_WITH_LOOKALIKE).filter(|&faults| faults < to_beat) {
        let explains = |rules| {
            !fitting(rules, faults - 1, &answers)
                .iter()
                .all(Theory::is_vague)
        };
        for lookalike in Lookalike::ALL {
            if lookalike.variants().into_iter().any(explains) {
                return Some(lookalike);
            }
        }
    }
    None
}

/// Roughly what a model spends on a game, and what a program that prints its board does.
pub fn cost(game: &Game) -> u64 {
    crate::solve(game).second * u64::from(game.board()).pow(2)
}

fn is_enough(evidence: &Evidence) -> bool {
    evidence.answers().count() >= MIN_ANSWERS && evidence.unexplained_overrun().is_none()
}

/// Wrong answers come sooner than their cost says, as they refute the most.
fn cheapest_first(evidence: &Evidence) -> Vec<(&Run, Output)> {
    let mut answers: Vec<_> = evidence.answers().collect();
    answers.sort_by_cached_key(|(run, _)| {
        let discount = if evidence.is_wrong(run) { 16 } else { 1 };
        cost(&run.game) / discount
    });
    answers
}

/// The theories that add `count` mistakes to `rules` and explain every answer.
fn fitting(rules: Rules, count: usize, answers: &[(&Run, Output)]) -> Vec<Theory> {
    let base = Theory {
        mistakes: Vec::new(),
        rules,
    };
    let mut fitting = Vec::new();
    each_theory(&base, count, &mut |theory| {
        if fits(&theory.rules, answers) {
            fitting.push(theory.clone());
        }
    });
    fitting
}

fn each_theory(base: &Theory, more: usize, visit: &mut impl FnMut(&Theory)) {
    if more == 0 {
        return visit(base);
    }
    let first = base.mistakes.last().map_or(0, |last| last + 1);
    for (index, mistake) in CATALOGUE.iter().enumerate().skip(first) {
        let mut theory = base.clone();
        theory.mistakes.push(index);
        for rules in (mistake.variants)(base.rules) {
            theory.rules = rules;
            each_theory(&theory, more - 1, visit);
        }
    }
}

fn fits(rules: &Rules, answers: &[(&Run, Output)]) -> bool {
    let (mut undefined, mut deviant) = (0, 0);
    for &(run, output) in answers {
        let prediction = predict(&run.game, rules);
        match prediction.undefined_after {
            None if prediction.output == output => {}
            None => return false,
            // The snake died before it could show.
            Some(second) if prediction.output == Output::Number(second.cast_signed() + 1) => {}
            Some(_) => {
                undefined += 1;
                deviant += usize::from(prediction.output != output);
            }
        }
    }
    // Undefined behaviour explains anything, so it must be seen to go wrong more often than not.
    2 * deviant >= undefined
}
