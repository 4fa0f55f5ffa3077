//! Builds variants from lists of changes, and grades them on the tiny games and then on the others.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::prefilter::{Group, Prefilter, Trial, is_out_of_steps};
use super::ranking::Ranked;
use super::score::{is_close, passes, score};
use super::variants::{Case, Variants};
use crate::Game;
use crate::internal::build::risk_of;
use crate::internal::cases::{designed_games, tiny_games};
use crate::internal::diagnose::{cost, fewer_mistakes, likely_mistakes};
use crate::internal::run::Run;
use crate::internal::runner::Runner;
use crate::internal::source::edit::{Edit, overlap};

/// A variant is first run on this many games that its parent passes, and this many that it fails.
const PASSED_PROBES: usize = 2;
const FAILED_PROBES: usize = 8;
/// Passing every tiny game is worth this much more, and each later game adds a point.
const PAST_TINY_GAMES: i32 = 200;

/// A variant, as the indices of its changes among the candidates.
pub type Changes = Vec<usize>;
pub type Groups<R> = Vec<Group<<R as Runner>::Program>>;
/// Results by the variant's place in the list that was built.
type Results<T, R> = Result<BTreeMap<usize, T>, <R as Runner>::Error>;

pub struct Grader<'a, R> {
    pub runner: &'a mut R,
    pub prefilter: Prefilter<'a>,
    pub candidates: &'a [Ranked],
    pub variants: &'a Variants<'a>,
    pub tiny: Vec<Game>,
    /// The games for a variant that passes the tiny games. The known failures come first.
    others: Vec<Game>,
}

/// How a variant did.
#[derive(Clone, Default)]
pub struct Grade {
    /// Its runs on the tiny games.
    pub runs: Vec<Run>,
    /// The first other game that it fails, if it passes the tiny games.
    pub later_failure: Option<Run>,
    pub score: i32,
    pub passes_all: bool,
    /// The known mistakes that it seems to have.
    pub mistakes: Vec<&'static str>,
    /// Whether it behaves as its parent would without one of the parent's mistakes.
    pub removes_mistake: bool,
}

/// What a few games say about a variant, beside its parent.
#[derive(Clone, Copy, PartialEq)]
pub enum Outlook {
    Better,
    Same,
    Worse,
}

impl<'a, R: Runner> Grader<'a, R> {
    pub fn new(
        case: &Case,
        variants: &'a Variants,
        candidates: &'a [Ranked],
        prefilter: Prefilter<'a>,
        runner: &'a mut R,
    ) -> Self {
        let counterexample = case.report.counterexample.iter().map(|run| &run.game);
        let mut designed = designed_games().to_vec();
        designed.sort_by_cached_key(cost);
        let others = counterexample
            .chain(case.failures)
            .cloned()
            .chain(designed)
            .collect();
        Self {
            runner,
            prefilter,
            candidates,
            variants,
            tiny: tiny_games(),
            others,
        }
    }

    pub fn edits(&self, changes: &[usize]) -> Vec<Edit> {
        let of_change = |&index: &usize| self.candidates[index].candidate.edits.clone();
        changes.iter().flat_map(of_change).collect()
    }

    pub fn with_change(&self, changes: &[usize], added: usize) -> Option<Changes> {
        can_add(self.candidates, changes, added).then(|| [changes, &[added]].concat())
    }

    /// Leaves out the variants that are not safe to run.
    pub async fn build(&mut self, all: &[Changes]) -> Result<Groups<R>, R::Error> {
        let variants = all
            .iter()
            .map(|changes| self.variants.for_prefilter(&self.edits(changes)));
        let safe = variants
            .enumerate()
            .filter(|(_, variant)| risk_of::<R>(variant).is_none());
        let members = Vec::from_iter(safe.map(|(number, variant)| (number, variant.text)));
        self.prefilter.build(&members, self.runner).await
    }

    /// Runs every variant on only a few games, and stops it once it is clearly worse than its parent.
    pub async fn outlooks(
        &mut self,
        groups: &mut Groups<R>,
        parent: &Grade,
    ) -> Results<Outlook, R> {
        let known = parent.probes();
        let games = Vec::from_iter(known.iter().map(|run| run.game.clone()));
        let is_worse = |run: &Run| {
            let before = known.iter().find(|before| before.game == run.game);
            before.is_some_and(|before| !before.failed() && !is_close(run))
        };
        let trial = Trial {
            is_wanted: &|_| true,
            games: &games,
            is_last: &|run| is_worse(run) || is_out_of_steps(run),
        };
        let outlook = |runs: &[Run]| match score(runs).cmp(&score(&known)) {
            _ if runs.last().is_some_and(is_worse) => Outlook::Worse,
            _ if parent.fewer_mistakes(runs, &known).is_some() => Outlook::Better,
            Ordering::Greater => Outlook::Better,
            Ordering::Equal => Outlook::Same,
            Ordering::Less => Outlook::Worse,
        };
        let played = self.prefilter.play(groups, trial).await?;
        Ok(played
            .into_iter()
            .map(|(number, runs)| (number, outlook(&runs)))
            .collect())
    }

    /// Grades the wanted variants on the tiny games.
    pub async fn grades(
        &mut self,
        groups: &mut Groups<R>,
        is_wanted: &dyn Fn(usize) -> bool,
        parent: &Grade,
    ) -> Results<Grade, R> {
        let trial = Trial {
            is_wanted,
            games: &self.tiny,
            is_last: &|_| false,
        };
        let played = self.prefilter.play(groups, trial).await?;
        let grade = |runs: Vec<Run>| {
            let fewer = parent.fewer_mistakes(&runs, &parent.runs);
            Grade {
                score: score(&runs),
                removes_mistake: fewer.is_some(),
                mistakes: fewer.unwrap_or_else(|| likely_mistakes(&runs)),
                runs,
                ..Grade::default()
            }
        };
        Ok(played
            .into_iter()
            .map(|(number, runs)| (number, grade(runs)))
            .collect())
    }

    /// Goes on to the other games, if the variant has passed the tiny games.
    pub async fn complete(
        &mut self,
        groups: &mut Groups<R>,
        number: usize,
        grade: &mut Grade,
    ) -> Result<(), R::Error> {
        if grade.runs.len() < self.tiny.len() || grade.runs.iter().any(Run::failed) {
            return Ok(());
        }
        let trial = Trial {
            is_wanted: &|other| other == number,
            games: &self.others,
            is_last: &Run::failed,
        };
        let mut runs = self
            .prefilter
            .play(groups, trial)
            .await?
            .remove(&number)
            .unwrap_or_default();
        grade.later_failure = runs.pop_if(|run| run.failed());
        grade.passes_all = runs.len() == self.others.len();
        grade.score += PAST_TINY_GAMES + runs.len() as i32;
        Ok(())
    }

    /// Notes a game that a variant failed in the full check, after it had passed here.
    pub fn add_failure(&mut self, grade: &mut Grade, failure: Run) {
        self.others.push(failure.game.clone());
        (grade.later_failure, grade.passes_all) = (Some(failure), false);
    }

    /// Gives the first of these variants that passes every game.
    pub async fn first_passing(
        &mut self,
        all: &[Changes],
        parent: &Grade,
    ) -> Result<Option<Changes>, R::Error> {
        let mut groups = self.build(all).await?;
        let outlooks = self.outlooks(&mut groups, parent).await?;
        let may_pass = |number| outlooks.get(&number) == Some(&Outlook::Better);
        for (number, mut grade) in self.grades(&mut groups, &may_pass, parent).await? {
            self.complete(&mut groups, number, &mut grade).await?;
            if grade.passes_all {
                return Ok(Some(all[number].clone()));
            }
        }
        Ok(None)
    }
}

/// A change cannot be added if it is there already, or edits the same code as another.
pub fn can_add(candidates: &[Ranked], changes: &[usize], added: usize) -> bool {
    let edits = |change: &usize| &candidates[*change].candidate.edits;
    !changes.contains(&added) && !overlap(changes.iter().chain([&added]).flat_map(edits))
}

pub fn without(changes: &[usize], dropped: &[usize]) -> Changes {
    changes
        .iter()
        .copied()
        .filter(|change| !dropped.contains(change))
        .collect()
}

impl Grade {
    /// The mistakes that are left, if a variant's runs differ from these `own` runs as they would
    /// without one mistake. Two mistakes may cancel each other, so the score can miss this.
    fn fewer_mistakes(&self, runs: &[Run], own: &[Run]) -> Option<Vec<&'static str>> {
        let differs =
            runs.len() == own.len() && runs.iter().map(Run::result).ne(own.iter().map(Run::result));
        differs.then(|| fewer_mistakes(&self.mistakes, runs))?
    }

    /// A few runs that show quickly whether an edit helps: easy games that pass, the easiest games
    /// that fail, and some harder games that fail.
    fn probes(&self) -> Vec<Run> {
        let (passed, failed): (Vec<_>, Vec<_>) = self
            .runs
            .iter()
            .zip(passes(&self.runs))
            .partition(|(_, passes)| *passes);
        let mut failed = Vec::from_iter(
            failed
                .into_iter()
                .map(|(run, _)| run)
                .chain(&self.later_failure),
        );
        // A variant stops at its first endless game, so those games go last.
        failed.sort_by_key(|run| is_out_of_steps(run));
        let harder = failed.split_off(failed.len().min(FAILED_PROBES / 2));
        let spread = harder
            .iter()
            .rev()
            .step_by(harder.len().div_ceil(FAILED_PROBES / 2).max(1))
            .rev();
        let passed = passed
            .iter()
            .map(|(run, _)| *run)
            .step_by(2)
            .take(PASSED_PROBES);
        passed
            .chain(failed)
            .chain(spread.copied())
            .cloned()
            .collect()
    }
}
