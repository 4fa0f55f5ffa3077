//! Finds the fewest known mistakes that explain all of a program's answers, or else nearly all.

use super::evidence::Evidence;
use crate::Game;
use crate::internal::mistakes::{CATALOGUE, Mistake, Output, Rules, lookalikes, predict};
use crate::internal::run::Run;

pub const MAX_MISTAKES: usize = 3;
/// A lookalike is a fault outside the catalogue. It is tried alone, and with one known mistake.
const MAX_FAULTS_WITH_LOOKALIKE: usize = 2;
/// With fewer answers than this, agreement could be chance.
const MIN_ANSWERS: usize = 30;
/// More answers are needed if a hypothesis may leave some runs unexplained.
const MIN_ANSWERS_IN_PART: usize = 60;
/// A near fit may leave one answer unexplained for every this many wrong answers.
const FAILURES_PER_MISS: usize = 10;

/// A set of mistakes, each in one of its forms.
#[derive(Clone, Debug, Default)]
pub struct Hypothesis {
    /// Indices into the catalogue, in increasing order.
    pub mistakes: Vec<usize>,
    pub rules: Rules,
    pub fit: Fit,
}

/// Which runs a hypothesis explains. A looser fit allows fewer mistakes, because enough mistakes
/// together can come close to any program.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fit {
    #[default]
    Exact,
    /// Every run that did not crash or overrun.
    BesideCrashes,
    /// Every run on a small game. An array that is too small spoils only the others.
    SmallGames,
    /// Nearly every run that did not crash or overrun.
    Near,
}

/// The answers that a hypothesis must predict.
struct Trial<'a> {
    fit: Fit,
    answers: Vec<(&'a Run, Output)>,
    misses_allowed: usize,
}

impl Hypothesis {
    /// Whether the hypothesis relies on undefined behaviour, which could explain anything.
    fn is_vague(&self) -> bool {
        self.rules.heading_index.is_some_and(|index| !index.wraps)
    }
}

/// Gives no hypotheses for a program with the same result on every game, because any bug that ends
/// the game at once would fit.
pub fn smallest_fitting(evidence: &Evidence) -> Vec<Hypothesis> {
    let fits = [
        (Fit::Exact, MAX_MISTAKES),
        (Fit::BesideCrashes, 2),
        (Fit::SmallGames, 2),
        (Fit::Near, 1),
    ];
    let smallest = |(fit, most)| {
        let trial = Trial::new(evidence, fit)?;
        (0..=most)
            .map(|count| trial.fitting(Rules::default(), count))
            .find(|hypotheses| !hypotheses.is_empty())
    };
    // A program that is correct on small games may still have a mistake that nearly fits.
    let says_something =
        |found: &Vec<Hypothesis>| found[0].fit != Fit::SmallGames || !found[0].mistakes.is_empty();
    fits.into_iter()
        .filter_map(smallest)
        .find(says_something)
        .unwrap_or_default()
}

/// The ids of one or two mistakes that give exactly these results, if there are such mistakes. This is
/// a quick guess from few games, so it is never reported.
pub fn likely_mistakes(runs: &[Run]) -> Vec<&'static str> {
    let evidence = Evidence::new(runs.to_vec());
    let first = |trial: Trial| {
        (1..=2).find_map(|count| trial.fitting(Rules::default(), count).into_iter().next())
    };
    let best = Trial::new(&evidence, Fit::Exact)
        .filter(|_| evidence.failures().count() > 0)
        .and_then(first);
    best.iter()
        .flat_map(|best| &best.mistakes)
        .map(|&index| CATALOGUE[index].id)
        .collect()
}

/// Gives all but one of these mistakes, if those alone give exactly these results.
pub fn fewer_mistakes(ids: &[&'static str], runs: &[Run]) -> Option<Vec<&'static str>> {
    let predicts = |rules: &Rules| {
        runs.iter().all(|run| {
            let prediction = predict(&run.game, rules);
            prediction.undefined_after.is_some() || prediction.output == run.result()
        })
    };
    let without = |dropped| Vec::from_iter(ids.iter().copied().filter(|id| id != dropped));
    ids.iter()
        .map(without)
        .filter(|left| !left.is_empty())
        .find(|left| {
            let mistakes = left.iter().filter_map(|id| Mistake::named(id));
            let forms = mistakes.fold(vec![Rules::default()], |forms, mistake| {
                forms.into_iter().flat_map(mistake.forms).collect()
            });
            forms.iter().any(predicts)
        })
}

/// The hypotheses that fit as well with one mistake more than `hypothesis` has.
pub fn next_larger(hypothesis: &Hypothesis, evidence: &Evidence) -> Vec<Hypothesis> {
    let count = hypothesis.mistakes.len() + 1;
    Trial::new(evidence, hypothesis.fit)
        .filter(|_| count <= MAX_MISTAKES && hypothesis.fit == Fit::Exact)
        .map_or_else(Vec::new, |trial| trial.fitting(Rules::default(), count))
}

/// Whether a fault outside the catalogue explains the answers better than `hypotheses` do. Better
/// means fewer faults, where undefined behaviour or a near fit counts as one more fault.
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

/// The rough cost of predicting a game, and of running a program that prints its board.
pub fn cost(game: &Game) -> u64 {
    crate::solve(game).second * u64::from(game.board()).pow(2)
}

/// Whether every count and every time in a game is well below the sizes that people give their arrays.
fn is_small(game: &Game) -> bool {
    let last_turn = game.turns().last().map_or(0, |turn| turn.second());
    game.board() <= 30
        && game.apples().len() <= 50
        && last_turn.max(crate::solve(game).second) < 100
}

impl<'a> Trial<'a> {
    /// Gives `None` if the evidence is too weak to test a hypothesis.
    fn new(evidence: &'a Evidence, fit: Fit) -> Option<Self> {
        let counts = |&(run, output): &(&Run, _)| match fit {
            Fit::Exact => true,
            Fit::SmallGames => is_small(&run.game),
            Fit::BesideCrashes | Fit::Near => output != Output::Crash,
        };
        let mut answers = Vec::from_iter(evidence.answers().filter(counts));
        // Wrong answers are moved forward, because they rule out the most hypotheses.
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

    /// Gives the hypotheses that add `count` mistakes to `rules` and pass this trial.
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
                // The snake died before the undefined behaviour could have an effect.
                Some(second) if prediction.output == Output::Number(second.cast_signed() + 1) => {}
                Some(_) => {
                    undefined += 1;
                    deviant += usize::from(prediction.output != output);
                }
            }
        }
        // Undefined behaviour explains anything, so it must change at least half of these outputs.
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
