//! Names the fewest known mistakes that explain every answer, or names none.

use std::collections::HashMap;
use std::mem;

use baem::Game;

use super::evidence::Evidence;
use super::run::Run;
use crate::mistakes::{CATALOGUE, LOOKALIKES, Lookalike, Output, Rules, predict};

const MAX_MISTAKES: usize = 3;
/// With fewer answers than this, agreement could be chance.
const MIN_ANSWERS: usize = 30;
/// How many games test the theories that are left, beyond one for each way in which they disagree.
const CONFIRMATIONS: usize = 12;
const MAX_QUESTIONS: usize = 40;
const MAX_SUSPECTS: usize = 64;

/// Some mistakes, each in one of its variants.
#[derive(Clone, Debug, Default)]
pub struct Theory {
    /// Places in the catalogue, rising.
    pub mistakes: Vec<usize>,
    pub rules: Rules,
}

/// The smallest theories that fit.
pub fn theories(evidence: &Evidence) -> Vec<Theory> {
    if !is_enough(evidence) {
        return Vec::new();
    }
    let answers = cheapest_first(evidence);
    // Enough mistakes together can explain any constant.
    let counts = 0..=if evidence.is_constant() {
        1
    } else {
        MAX_MISTAKES
    };
    counts
        .map(|count| fitting(Rules::default(), count, &answers))
        .find(|theories| !theories.is_empty())
        .unwrap_or_default()
}

/// A fault outside the catalogue that explains every answer, alone or with one mistake, and does so
/// better than `theories`: with fewer faults, or with as few and no undefined behaviour.
pub fn lookalike(theories: &[Theory], evidence: &Evidence) -> Option<&'static Lookalike> {
    let answers = cheapest_first(evidence);
    let is_vague = |theory: &Theory| theory.rules.heading_index.is_some_and(|index| !index.wraps);
    let to_beat = theories
        .iter()
        .map(|theory| theory.mistakes.len() + usize::from(is_vague(theory)))
        .min();
    let companions = 0..to_beat.unwrap_or(usize::MAX).saturating_sub(1).min(2);
    companions
        .filter(|_| is_enough(evidence) && !evidence.is_constant())
        .find_map(|count| {
            let explains = |rules| !fitting(rules, count, &answers).iter().all(is_vague);
            LOOKALIKES
                .iter()
                .find(|lookalike| (lookalike.variants)().into_iter().any(explains))
        })
}

fn is_enough(evidence: &Evidence) -> bool {
    evidence.answers().count() >= MIN_ANSWERS && evidence.unexplained_overrun().is_none()
}

/// Games from `pool` that tell the theories from a right program, from each other, and from those
/// with one mistake more, which the others may have hidden so far.
pub fn questions(
    theories: &[Theory],
    evidence: &Evidence,
    pool: impl Iterator<Item = Game>,
) -> Vec<Game> {
    let count = theories[0].mistakes.len();
    let larger = if count < MAX_MISTAKES {
        fitting(Rules::default(), count + 1, &cheapest_first(evidence))
    } else {
        Vec::new()
    };
    let suspects: Vec<_> = sample(theories).chain(sample(&larger)).collect();
    // Suspects share a number for as long as no question has told them apart.
    let (mut groups, mut confirmations) = (vec![0; suspects.len()], 0);
    let is_telling = |game: &Game| {
        let outputs: Vec<_> = suspects
            .iter()
            .map(|theory| predict(game, &theory.rules).output)
            .collect();
        let mut numbers = HashMap::new();
        let mut number = |key| {
            let unused = numbers.len();
            *numbers.entry(key).or_insert(unused)
        };
        let finer: Vec<_> = groups
            .iter()
            .copied()
            .zip(&outputs)
            .map(&mut number)
            .collect();
        let is_wrong = outputs[0] != Output::Number(baem::solve(game).second.cast_signed());
        let confirms = is_wrong && confirmations < CONFIRMATIONS;
        confirmations += usize::from(confirms);
        mem::replace(&mut groups, finer) != groups || confirms
    };
    pool.filter(is_telling).take(MAX_QUESTIONS).collect()
}

fn sample(theories: &[Theory]) -> impl Iterator<Item = &Theory> {
    theories
        .iter()
        .step_by(theories.len().div_ceil(MAX_SUSPECTS).max(1))
}

/// Wrong answers come sooner than their cost says, as they refute the most.
fn cheapest_first(evidence: &Evidence) -> Vec<(&Run, Output)> {
    let mut answers: Vec<_> = evidence.answers().collect();
    answers.sort_by_cached_key(|(run, _)| {
        cost(&run.game) / if evidence.is_wrong(run) { 16 } else { 1 }
    });
    answers
}

/// The theories that add `count` mistakes to `rules` and explain every answer.
fn fitting(rules: Rules, count: usize, answers: &[(&Run, Output)]) -> Vec<Theory> {
    let mut fitting = Vec::new();
    each_theory(
        &Theory {
            mistakes: Vec::new(),
            rules,
        },
        count,
        &mut |theory| {
            fitting.extend(fits(&theory.rules, answers).then(|| theory.clone()));
        },
    );
    fitting
}

fn each_theory(base: &Theory, more: usize, visit: &mut impl FnMut(&Theory)) {
    if more == 0 {
        return visit(base);
    }
    let first = base.mistakes.last().map_or(0, |last| last + 1);
    for (index, mistake) in CATALOGUE.iter().enumerate().skip(first) {
        let mut theory = Theory {
            mistakes: [&base.mistakes[..], &[index]].concat(),
            ..Theory::default()
        };
        for rules in (mistake.variants)(base.rules) {
            theory.rules = rules;
            each_theory(&theory, more - 1, visit);
        }
    }
}

/// Roughly what a model spends on a game, and what a program that prints its board does.
pub fn cost(game: &Game) -> u64 {
    baem::solve(game).second * u64::from(game.board()).pow(2)
}

fn fits(rules: &Rules, answers: &[(&Run, Output)]) -> bool {
    let (mut undefined, mut deviant) = (0, 0);
    for &(run, output) in answers {
        let prediction = predict(&run.game, rules);
        match prediction.undefined_after {
            None if prediction.output == output => {}
            None => return false,
            Some(second) => {
                let had_time_to_show =
                    prediction.output != Output::Number(second.cast_signed() + 1);
                undefined += usize::from(had_time_to_show);
                deviant += usize::from(had_time_to_show && prediction.output != output);
            }
        }
    }
    // Undefined behaviour explains anything, so it must be seen to go wrong more often than not.
    2 * deviant >= undefined
}
