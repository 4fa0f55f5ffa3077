//! Finds the fewest known mistakes that explain every answer or, failing that, nearly all.

use super::evidence::Evidence;
use crate::Game;
use crate::internal::mistakes::{CATALOGUE, Output, Rules, lookalikes, predict};
use crate::internal::run::Run;

pub const MAX_MISTAKES: usize = 3;
/// A lookalike is tried alone, and with one mistake.
const MAX_FAULTS_WITH_LOOKALIKE: usize = 2;
/// With fewer answers than this, agreement could be chance.
const MIN_ANSWERS: usize = 30;
/// More are needed where some runs are set aside.
const MIN_ANSWERS_IN_PART: usize = 60;
/// A near fit may miss one answer for each so many wrong ones.
const FAILURES_PER_MISS: usize = 10;

/// Some mistakes, each in one of its forms.
#[derive(Clone, Debug, Default)]
pub struct Hypothesis {
    /// Places in the catalogue, rising.
    pub mistakes: Vec<usize>,
    pub rules: Rules,
    pub fit: Fit,
}

/// How much a hypothesis explains. The looser, the fewer mistakes it may have, as enough mistakes
/// together come near to anything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fit {
    #[default]
    Exact,
    /// Every run that did not crash or overrun.
    BesideCrashes,
    /// Nearly all of those.
    Near,
}

/// What hypotheses are held to.
struct Trial<'a> {
    fit: Fit,
    answers: Vec<(&'a Run, Output)>,
    misses_allowed: usize,
}

impl Hypothesis {
    /// Whether it relies on undefined behaviour, which could explain anything.
    fn is_vague(&self) -> bool {
        self.rules.heading_index.is_some_and(|index| !index.wraps)
    }
}

/// None for a program that gives one result on every game, as anything that ends a game at once
/// does that.
pub fn smallest_fitting(evidence: &Evidence) -> Vec<Hypothesis> {
    let fits = [
        (Fit::Exact, MAX_MISTAKES),
        (Fit::BesideCrashes, 2),
        (Fit::Near, 1),
    ];
    let smallest = |(fit, most)| {
        let trial = Trial::new(evidence, fit)?;
        (0..=most)
            .map(|count| trial.fitting(Rules::default(), count))
            .find(|hypotheses| !hypotheses.is_empty())
    };
    fits.into_iter().find_map(smallest).unwrap_or_default()
}

/// The hypotheses that fit as well with one mistake more than `hypothesis` has.
pub fn next_larger(hypothesis: &Hypothesis, evidence: &Evidence) -> Vec<Hypothesis> {
    let count = hypothesis.mistakes.len() + 1;
    Trial::new(evidence, hypothesis.fit)
        .filter(|_| count <= MAX_MISTAKES && hypothesis.fit == Fit::Exact)
        .map_or_else(Vec::new, |trial| trial.fitting(Rules::default(), count))
}

/// Whether a fault outside the catalogue explains the answers better than `hypotheses`: with fewer
/// faults, or with as few and no undefined behaviour or looseness.
pub fn are_outdone(hypotheses: &[Hypothesis], evidence: &Evidence) -> bool {
    let weight = |hypothesis: &Hypothesis| {
        hypothesis.mistakes.len()
            + usize::from(hypothesis.is_vague() || hypothesis.fit == Fit::Near)
    };
    let Some(best) = hypotheses
        .iter()
        .min_by_key(|hypothesis| weight(hypothesis))
    else {
        return false;
    };
    let Some(trial) = Trial::new(evidence, best.fit) else {
        return false;
    };
    (1..weight(best).min(MAX_FAULTS_WITH_LOOKALIKE + 1)).any(|faults| {
        lookalikes().any(|rules| {
            !trial
                .fitting(rules, faults - 1)
                .iter()
                .all(Hypothesis::is_vague)
        })
    })
}

/// Roughly what a model spends on a game, and what a program that prints its board does.
pub fn cost(game: &Game) -> u64 {
    crate::solve(game).second * u64::from(game.board()).pow(2)
}

impl<'a> Trial<'a> {
    /// `None` if there is too little to go on.
    fn new(evidence: &'a Evidence, fit: Fit) -> Option<Self> {
        let counts = |&(_, output): &_| fit == Fit::Exact || output != Output::Crash;
        let mut answers = Vec::from_iter(evidence.answers().filter(counts));
        // Wrong answers come sooner than their cost says, as they refute the most.
        answers.sort_by_cached_key(|(run, _)| {
            let discount = if evidence.is_wrong(run) { 16 } else { 1 };
            cost(&run.game) / discount
        });
        let failures = answers.iter().filter(|(run, _)| evidence.is_wrong(run));
        let misses_allowed = match fit {
            Fit::Near => failures.count() / FAILURES_PER_MISS,
            _ => 0,
        };
        let is_enough = match fit {
            Fit::Exact => answers.len() >= MIN_ANSWERS && evidence.unexplained_overrun().is_none(),
            _ => answers.len() >= MIN_ANSWERS_IN_PART,
        };
        let vary = answers.iter().any(|(_, output)| *output != answers[0].1);
        (is_enough && vary).then_some(Self {
            fit,
            answers,
            misses_allowed,
        })
    }

    /// The hypotheses that add `count` mistakes to `rules`, and pass.
    fn fitting(&self, rules: Rules, count: usize) -> Vec<Hypothesis> {
        let base = Hypothesis {
            mistakes: Vec::new(),
            rules,
            fit: self.fit,
        };
        let mut fitting = Vec::new();
        each_hypothesis(&base, count, &mut |hypothesis| {
            if (self.fit == Fit::Exact || !hypothesis.is_vague())
                && self.is_passed_by(&hypothesis.rules)
            {
                fitting.push(hypothesis.clone());
            }
        });
        fitting
    }

    fn is_passed_by(&self, rules: &Rules) -> bool {
        let (mut misses, mut undefined, mut deviant) = (0, 0, 0);
        for &(run, output) in &self.answers {
            let prediction = predict(&run.game, rules);
            match prediction.undefined_after {
                None if prediction.output == output => {}
                None if misses == self.misses_allowed => return false,
                None => misses += 1,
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
}

fn each_hypothesis(base: &Hypothesis, more: usize, visit: &mut impl FnMut(&Hypothesis)) {
    if more == 0 {
        return visit(base);
    }
    let first = base.mistakes.last().map_or(0, |last| last + 1);
    for (index, mistake) in CATALOGUE.iter().enumerate().skip(first) {
        let mut hypothesis = base.clone();
        hypothesis.mistakes.push(index);
        for rules in (mistake.forms)(base.rules) {
            hypothesis.rules = rules;
            each_hypothesis(&hypothesis, more - 1, visit);
        }
    }
}
