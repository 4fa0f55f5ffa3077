//! Chooses games that test the hypotheses.

use std::collections::HashMap;

use super::evidence::Evidence;
use super::hypotheses::{self, Hypothesis};
use crate::Game;
use crate::internal::mistakes::{Output, predict};

/// How many games are chosen on which the first hypothesis predicts a wrong answer.
const CONFIRMATIONS: usize = 12;
const MAX_QUESTIONS: usize = 40;
const MAX_SUSPECTS: usize = 64;

/// Picks games from `pool` that distinguish the hypotheses from a correct program, from each other,
/// and from hypotheses with one more mistake. The other mistakes may have hidden that mistake.
pub fn choose(
    fitting: &[Hypothesis],
    evidence: &Evidence,
    pool: impl Iterator<Item = Game>,
) -> Vec<Game> {
    let larger = hypotheses::next_larger(&fitting[0], evidence);
    let suspects: Vec<_> = sample(fitting).chain(sample(&larger)).collect();
    // Suspects have the same group number until a chosen game distinguishes them.
    let mut groups = vec![0; suspects.len()];
    let mut confirmations = 0;
    let mut questions = Vec::new();
    for game in pool {
        let outputs: Vec<_> = suspects
            .iter()
            .map(|hypothesis| predict(&game, &hypothesis.rules).output)
            .collect();
        let right = Output::Number(crate::solve(&game).second.cast_signed());
        let confirms = outputs[0] != right && confirmations < CONFIRMATIONS;
        let finer_groups = split(&groups, &outputs);
        if confirms || finer_groups != groups {
            confirmations += usize::from(confirms);
            groups = finer_groups;
            questions.push(game);
        }
        if questions.len() == MAX_QUESTIONS {
            break;
        }
    }
    questions
}

/// Splits the groups, so that all members of a group have the same output.
fn split(groups: &[usize], outputs: &[Output]) -> Vec<usize> {
    let mut numbers = HashMap::new();
    let number = |key| {
        let unused = numbers.len();
        *numbers.entry(key).or_insert(unused)
    };
    groups.iter().zip(outputs).map(number).collect()
}

fn sample(hypotheses: &[Hypothesis]) -> impl Iterator<Item = &Hypothesis> {
    hypotheses
        .iter()
        .step_by(hypotheses.len().div_ceil(MAX_SUSPECTS).max(1))
}
