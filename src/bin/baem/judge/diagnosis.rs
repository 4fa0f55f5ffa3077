//! Names the fewest known mistakes that explain every answer, or names none.

use std::collections::HashSet;

use baem::Game;

use super::evidence::Evidence;
use crate::cases::size;
use crate::mistakes::{CATALOGUE, Output, Rules, predict};

const MAX_MISTAKES: usize = 3;
/// With fewer answers than this, agreement could be chance.
const MIN_ANSWERS: usize = 30;
/// How many games test the theories that are left, beyond one for each way in which they disagree.
const CONFIRMATIONS: usize = 12;
const MAX_QUESTIONS: usize = 40;

/// Some mistakes, each in one of its variants.
#[derive(Clone, Debug, Default)]
pub struct Theory {
    /// Places in the catalogue, rising.
    pub mistakes: Vec<usize>,
    pub rules: Rules,
}

/// The smallest theories that fit.
pub fn theories(evidence: &Evidence) -> Vec<Theory> {
    // Small wrong answers refute most theories, and soonest.
    let mut answers: Vec<_> = evidence.answers().collect();
    answers.sort_by_cached_key(|(run, _)| (!evidence.is_wrong(run), size(&run.game)));
    let mut answers: Vec<_> = answers.into_iter().map(|(run, output)| (&run.game, output)).collect();
    if answers.len() < MIN_ANSWERS || evidence.unexplained_overrun().is_some() {
        return Vec::new();
    }
    // Enough mistakes together can explain any constant.
    let is_constant = answers.iter().all(|(_, output)| *output == answers[0].1);
    for count in 0..=if is_constant { 1 } else { MAX_MISTAKES } {
        let mut fitting = Vec::new();
        each_theory(&Theory::default(), count, &mut |theory| {
            if fits(&theory.rules, &mut answers) {
                fitting.push(theory.clone());
            }
        });
        if !fitting.is_empty() {
            return fitting;
        }
    }
    Vec::new()
}

/// Games from `pool` on which the theories differ from each other, or from a right program.
pub fn questions(theories: &[Theory], pool: impl Iterator<Item = Game>) -> Vec<Game> {
    let sample: Vec<_> = theories.iter().step_by(theories.len().div_ceil(MAX_QUESTIONS).max(1)).collect();
    let (mut splits, mut confirmations) = (HashSet::new(), 0);
    let is_telling = |game: &Game| {
        let outputs: Vec<_> = sample.iter().map(|theory| predict(game, &theory.rules).output).collect();
        let split: Vec<_> = outputs.iter().map(|one| outputs.iter().position(|other| one == other)).collect();
        let right = Output::Number(baem::solve(game).second.cast_signed());
        let confirms = confirmations < CONFIRMATIONS && outputs.iter().any(|&output| output != right);
        confirmations += usize::from(confirms);
        splits.insert(split) || confirms
    };
    pool.filter(is_telling).take(MAX_QUESTIONS).collect()
}

fn each_theory(base: &Theory, more: usize, visit: &mut impl FnMut(&Theory)) {
    if more == 0 {
        return visit(base);
    }
    let first = base.mistakes.last().map_or(0, |last| last + 1);
    for (index, mistake) in CATALOGUE.iter().enumerate().skip(first) {
        let mut theory = Theory { mistakes: [&base.mistakes[..], &[index]].concat(), ..Theory::default() };
        for rules in (mistake.variants)(base.rules) {
            theory.rules = rules;
            each_theory(&theory, more - 1, visit);
        }
    }
}

/// An answer that refutes one theory is moved forward, as it will likely refute the next.
fn fits(rules: &Rules, answers: &mut [(&Game, Output)]) -> bool {
    let (mut undefined, mut deviant) = (0, 0);
    for index in 0..answers.len() {
        let (game, output) = answers[index];
        let prediction = predict(game, rules);
        match prediction.undefined_after {
            None if prediction.output == output => {}
            None => {
                answers[..=index].rotate_right(1);
                return false;
            }
            Some(second) => {
                let had_time_to_show = prediction.output != Output::Number(second.cast_signed() + 1);
                undefined += usize::from(had_time_to_show);
                deviant += usize::from(had_time_to_show && prediction.output != output);
            }
        }
    }
    // Undefined behaviour explains anything, so it must be seen to go wrong more often than not.
    2 * deviant >= undefined
}
