//! Looks for up to four changes that together fix a program.
//!
//! The search is best first. It adds one change at a time to the variant with the best score, and
//! keeps the result only if it scores higher still. The budget counts variants and builds, so every
//! computer tries the same edits and finds the same fix.

use std::collections::BTreeMap;

use super::grader::{Changes, Grade, Grader, Groups, Outlook};
use super::simplification::simplified;
use super::verification::{Checked, Verifier};
use crate::internal::diagnose::likely_mistakes;
use crate::internal::plan::{Plan, Stage};
use crate::internal::report::{Fix, NoFix};
use crate::internal::runner::Runner;

const MAX_CHANGES: usize = 4;
/// The most variants that are built alone and judged in full.
const MAX_CHECKS: usize = 16;
/// The most variants that pass every game and are then refused. Each takes several more builds.
const MAX_REFUSALS: usize = 3;
/// A variant's candidates are tried in slices of these sizes, as the first usually has what it needs.
const SLICES: [usize; 3] = [31, 96, 256];
/// A variant loses this much of its score each time that the rank of one of its changes doubles.
const COST_OF_RANK: i32 = 60;
/// What a change did to one variant says how soon to try it on the others.
const AFTER_HELPING: i32 = -100;
const AFTER_HARMING: i32 = 60;

/// A variant that scores higher than its parent.
#[derive(Default)]
struct Branch {
    changes: Changes,
    grade: Grade,
    /// What its changes' ranks cost.
    cost: i32,
    /// The mistakes that it seems to have left.
    mistakes: Vec<&'static str>,
    /// The candidates that have not been added to it yet.
    waiting: Vec<usize>,
    tried: usize,
}

pub struct Search<'a, R> {
    pub grader: Grader<'a, R>,
    pub verifier: Verifier<'a>,
    plan: &'a Plan<'a>,
    /// The first is the unedited program.
    branches: Vec<Branch>,
    /// What each candidate has done so far. `None` if it does not build.
    pub seen: BTreeMap<usize, Option<Outlook>>,
    /// How many variants with one change may be tried. As many more may have several changes.
    budget: usize,
    refusals: usize,
}

/// `Some` ends the search.
type Step<R> = Result<Option<(Changes, Fix)>, <R as Runner>::Error>;

impl<'a, R: Runner> Search<'a, R> {
    pub fn new(
        grader: Grader<'a, R>,
        verifier: Verifier<'a>,
        plan: &'a Plan,
        budget: usize,
        mistakes: Vec<&'static str>,
    ) -> Self {
        let unedited = Branch {
            mistakes,
            waiting: (0..grader.candidates.len()).collect(),
            ..Branch::default()
        };
        Self {
            grader,
            verifier,
            plan,
            branches: vec![unedited],
            seen: BTreeMap::new(),
            budget,
            refusals: 0,
        }
    }

    pub async fn run(&mut self) -> Step<R> {
        let mut found = self.start().await?;
        while found.is_none()
            && let Some(best) = self.best_branch()
        {
            let slice = self.next_slice(best);
            let mut groups = self.grader.build(&slice).await?;
            found = self.try_slice(best, &slice, &mut groups).await?;
        }
        Ok(found)
    }

    /// The unedited program is built with its first slice, to save a build.
    async fn start(&mut self) -> Step<R> {
        let slice = [vec![Changes::new()], self.next_slice(0)].concat();
        let mut groups = self.grader.build(&slice).await?;
        let Some(first) = groups.first_mut().filter(|group| group.numbers[0] == 0) else {
            // This source cannot be combined with its variants.
            return self.one_by_one(false).await;
        };
        self.grader
            .prefilter
            .calibrate(first, &self.grader.tiny)
            .await?;
        let mut grades = self
            .grader
            .grades(&mut groups, &|number| number == 0)
            .await?;
        let mut grade = grades.remove(&0).unwrap_or_default();
        self.grader.complete(&mut groups, 0, &mut grade).await?;
        if grade.passes_all {
            // The fault shows only in Baekjoon's build, so any edit may hide it by luck.
            return self.one_by_one(true).await;
        }
        self.branches[0].grade = grade;
        self.try_slice(0, &slice, &mut groups).await
    }

    fn best_branch(&self) -> Option<usize> {
        let promise = |index: &usize| {
            let Branch {
                grade, cost, tried, ..
            } = &self.branches[*index];
            grade.score - cost - cost_of_rank(*tried) - *tried as i32 / 2
        };
        let open =
            (0..self.branches.len()).filter(|&index| self.room_for(index) > 0 && !self.is_over());
        open.rev().max_by_key(promise)
    }

    /// How many more variants of a branch may be tried.
    fn room_for(&self, index: usize) -> usize {
        let sharing = if index == 0 {
            &self.branches[..1]
        } else {
            &self.branches[1..]
        };
        let spent: usize = sharing.iter().map(|branch| branch.tried).sum();
        self.budget
            .saturating_sub(spent)
            .min(self.branches[index].waiting.len())
    }

    fn next_slice(&mut self, index: usize) -> Vec<Changes> {
        let room = self.room_for(index);
        let (branch, seen, grader) = (&mut self.branches[index], &self.seen, &self.grader);
        branch.waiting.sort_by_cached_key(|candidate| {
            let learnt = match seen.get(candidate) {
                Some(Some(Outlook::Better)) => AFTER_HELPING,
                Some(Some(Outlook::Worse)) => AFTER_HARMING,
                Some(None) => 2 * AFTER_HARMING,
                Some(Some(Outlook::Same)) | None => 0,
            };
            grader.candidates[*candidate].cost(&branch.mistakes) + learnt
        });
        let size = SLICES
            .into_iter()
            .find(|&size| size > branch.tried)
            .unwrap_or(SLICES[SLICES.len() - 1]);
        let added = branch.waiting.drain(..size.min(room));
        let slice = Vec::from_iter(added.map(|added| [&branch.changes[..], &[added]].concat()));
        branch.tried += slice.len();
        self.plan.begin(Stage::Searching(slice.len()));
        slice
    }

    async fn try_slice(
        &mut self,
        parent: usize,
        slice: &[Changes],
        groups: &mut Groups<R>,
    ) -> Step<R> {
        let outlooks = self
            .grader
            .outlooks(groups, &self.branches[parent].grade)
            .await?;
        let is_better = |number| outlooks.get(&number) == Some(&Outlook::Better);
        let mut grades = self.grader.grades(groups, &is_better).await?;
        let first_rank = self.branches[parent].tried.saturating_sub(slice.len());
        for (number, changes) in slice.iter().enumerate() {
            let Some(&added) = changes.last().filter(|_| !self.is_over()) else {
                continue;
            };
            let mut outlook = outlooks.get(&number).copied();
            if let Some(mut grade) = grades.remove(&number) {
                self.grader.complete(groups, number, &mut grade).await?;
                if grade.passes_all
                    && let Some(found) = self.accept(changes, &mut grade).await?
                {
                    return Ok(Some(found));
                }
                if grade.score <= self.branches[parent].grade.score {
                    outlook = Some(Outlook::Same);
                } else if changes.len() < MAX_CHANGES && !grade.passes_all {
                    let cost = self.branches[parent].cost + cost_of_rank(first_rank + number);
                    self.add_branch(changes, grade, cost);
                }
            }
            if self.seen.get(&added) != Some(&Some(Outlook::Better)) {
                self.seen.insert(added, outlook);
            }
        }
        Ok(None)
    }

    fn add_branch(&mut self, changes: &[usize], grade: Grade, cost: i32) {
        let is_same = |other: &Branch| {
            other.changes.len() == changes.len()
                && changes.iter().all(|change| other.changes.contains(change))
        };
        if self.branches.iter().any(is_same) {
            return;
        }
        let fits = |added: &usize| self.grader.with_change(changes, *added).is_some();
        self.branches.push(Branch {
            changes: changes.to_vec(),
            mistakes: likely_mistakes(&grade.runs),
            waiting: (0..self.grader.candidates.len()).filter(fits).collect(),
            grade,
            cost,
            tried: 0,
        });
    }

    /// Simplifies a variant that has passed the prefilter, and gives it the full check.
    async fn accept(&mut self, changes: &[usize], grade: &mut Grade) -> Step<R> {
        let Some(simple) = simplified(changes, &self.branches[0].grade, &mut self.grader).await?
        else {
            return Ok(None);
        };
        // An edit may be needed only for a game that the prefilter does not have.
        let mut choices = vec![simple, changes.to_vec()];
        choices.dedup();
        for (place, changes) in choices.iter().enumerate() {
            match self
                .verifier
                .check(&self.grader.edits(changes), false, self.grader.runner)
                .await?
            {
                Checked::Fixes(fix) => return Ok(Some((changes.clone(), fix))),
                Checked::Fails(run) if place + 1 == choices.len() => {
                    self.grader.add_failure(grade, run)
                }
                Checked::AddsFault => self.refusals += 1,
                Checked::Fails(_) | Checked::Unusable => {}
            }
        }
        Ok(None)
    }

    /// Searches without the prefilter, and leaves nothing for it to do.
    async fn one_by_one(&mut self, must_be_clean: bool) -> Step<R> {
        self.budget = 0;
        self.branches[0].tried = 0;
        for candidate in 0..self.grader.candidates.len() {
            if self.is_over() {
                break;
            }
            self.branches[0].tried += 1;
            let edits = self.grader.edits(&[candidate]);
            match self
                .verifier
                .check(&edits, must_be_clean, self.grader.runner)
                .await?
            {
                Checked::Fixes(fix) => return Ok(Some((vec![candidate], fix))),
                Checked::AddsFault if !must_be_clean => self.refusals += 1,
                _ => {}
            }
        }
        Ok(None)
    }

    /// How the unedited program did. It has no runs if the prefilter could not be used.
    pub fn unedited(&self) -> &Grade {
        &self.branches[0].grade
    }

    fn is_over(&self) -> bool {
        self.grader.prefilter.allowance == 0
            || self.verifier.checks >= MAX_CHECKS
            || self.refusals >= MAX_REFUSALS
            || (self.verifier.is_late)()
    }

    pub fn why_no_fix(&self) -> NoFix {
        let is_unfinished = self.branches[0].tried < self.grader.candidates.len()
            || self.grader.prefilter.allowance == 0
            || self
                .branches
                .iter()
                .any(|branch| !branch.waiting.is_empty());
        if (self.verifier.is_late)() {
            NoFix::OutOfTime(super::TIME_LIMIT)
        } else if self.refusals > 0 {
            NoFix::AddsFault
        } else if is_unfinished {
            NoFix::BudgetSpent(self.branches.iter().map(|branch| branch.tried).sum())
        } else {
            NoFix::NoneFound
        }
    }
}

fn cost_of_rank(rank: usize) -> i32 {
    COST_OF_RANK * (rank + 2).ilog2() as i32
}
