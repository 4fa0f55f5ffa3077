//! Looks for up to four changes that together fix a program.
//!
//! The search is best first. It adds one change at a time to the most promising variant, and keeps
//! the result only if it is an improvement. The budget counts variants and builds, so every
//! computer tries the same edits and finds the same fix.

use super::branches::{Branches, ROOT};
use super::grader::{Changes, Grade, Grader, Groups, Outlook};
use super::simplification::simplified;
use super::verification::{Checked, Verifier};
use crate::internal::plan::{Plan, Stage};
use crate::internal::report::{Fix, NoFix};
use crate::internal::runner::Runner;

/// The most variants that are built alone and judged in full.
const MAX_CHECKS: usize = 16;
/// The most variants that pass every game and are then refused. Each takes several more builds.
const MAX_REFUSALS: usize = 3;

pub struct Search<'a, R> {
    pub grader: Grader<'a, R>,
    pub branches: Branches<'a>,
    verifier: Verifier<'a>,
    plan: &'a Plan<'a>,
    refusals: usize,
    /// How many changes were judged without the prefilter, if it could not be used.
    tried_alone: Option<usize>,
}

/// `Some` ends the search.
type Step<R> = Result<Option<(Changes, Fix)>, <R as Runner>::Error>;

impl<'a, R: Runner> Search<'a, R> {
    pub fn new(
        grader: Grader<'a, R>,
        branches: Branches<'a>,
        verifier: Verifier<'a>,
        plan: &'a Plan,
    ) -> Self {
        Self {
            grader,
            branches,
            verifier,
            plan,
            refusals: 0,
            tried_alone: None,
        }
    }

    pub async fn run(&mut self) -> Step<R> {
        // The unedited program is built with its first slice, to save a build.
        let mut slice = [vec![Changes::new()], self.branches.next_slice(ROOT)].concat();
        let mut groups = self.build(&slice).await?;
        let Some(first) = groups.first_mut().filter(|group| group.numbers[0] == 0) else {
            // This source cannot be combined with its variants.
            return self.one_by_one(false).await;
        };
        self.grader
            .prefilter
            .calibrate(first, &self.grader.tiny)
            .await?;
        let root = &mut self.branches.all[ROOT].grade;
        let mut grades = self
            .grader
            .grades(&mut groups, &|number| number == 0, &Grade::default())
            .await?;
        *root = Grade {
            mistakes: root.mistakes.clone(),
            ..grades.remove(&0).unwrap_or_default()
        };
        self.grader.complete(&mut groups, 0, root).await?;
        if root.passes_all {
            // The fault shows only in Baekjoon's build, so any edit may hide it by luck.
            return self.one_by_one(true).await;
        }

        let mut parent = ROOT;
        loop {
            let found = self.try_slice(parent, &slice, groups).await?;
            match self
                .branches
                .best()
                .filter(|_| found.is_none() && !self.is_over())
            {
                Some(best) => parent = best,
                None => return Ok(found),
            }
            slice = self.branches.next_slice(parent);
            groups = self.build(&slice).await?;
        }
    }

    async fn build(&mut self, slice: &[Changes]) -> Result<Groups<R>, R::Error> {
        self.plan.begin(Stage::Searching(slice.len()));
        self.grader.build(slice).await
    }

    async fn try_slice(
        &mut self,
        parent: usize,
        slice: &[Changes],
        mut groups: Groups<R>,
    ) -> Step<R> {
        let (size, before) = (
            self.branches.all[parent].changes.len(),
            &self.branches.all[parent].grade,
        );
        let outlooks = self.grader.outlooks(&mut groups, before).await?;
        let is_wanted = |number: usize| {
            outlooks.get(&number) == Some(&Outlook::Better) || slice[number].len() < size
        };
        let mut grades = self.grader.grades(&mut groups, &is_wanted, before).await?;
        for (number, changes) in slice.iter().enumerate() {
            let mut outlook = outlooks.get(&number).copied();
            if let Some(mut grade) = grades.remove(&number).filter(|_| !self.is_over()) {
                self.grader
                    .complete(&mut groups, number, &mut grade)
                    .await?;
                if grade.passes_all
                    && let Some(found) = self.accept(changes, &mut grade).await?
                {
                    return Ok(Some(found));
                }
                if grade.passes_all
                    || !self
                        .branches
                        .offer(parent, changes, grade, slice.len() - number)
                {
                    outlook = Some(Outlook::Same);
                }
            }
            if let Some(&added) = changes.get(size) {
                self.branches.note(added, outlook);
            }
        }
        Ok(None)
    }

    /// Simplifies a variant that has passed the prefilter, and gives it the full check.
    async fn accept(&mut self, changes: &[usize], grade: &mut Grade) -> Step<R> {
        let Some(simple) =
            simplified(changes, &self.branches.all[ROOT].grade, &mut self.grader).await?
        else {
            return Ok(None);
        };
        // An edit may be needed only for a game that the prefilter does not have.
        let mut choices = vec![simple, changes.to_vec()];
        choices.dedup();
        for (place, changes) in choices.iter().enumerate() {
            match self.check(changes, false).await? {
                Checked::Fixes(fix) => return Ok(Some((changes.clone(), fix))),
                Checked::Fails(run) if place + 1 == choices.len() => {
                    self.grader.add_failure(grade, *run)
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// Searches for one change, without the prefilter.
    async fn one_by_one(&mut self, must_be_clean: bool) -> Step<R> {
        self.tried_alone = Some(0);
        for candidate in 0..self.grader.candidates.len() {
            if self.is_over() {
                break;
            }
            self.tried_alone = Some(candidate + 1);
            if let Checked::Fixes(fix) = self.check(&[candidate], must_be_clean).await? {
                return Ok(Some((vec![candidate], fix)));
            }
        }
        Ok(None)
    }

    async fn check(&mut self, changes: &[usize], must_be_clean: bool) -> Result<Checked, R::Error> {
        let edits = self.grader.edits(changes);
        let checked = self
            .verifier
            .check(&edits, must_be_clean, self.grader.runner)
            .await?;
        self.refusals += usize::from(matches!(checked, Checked::AddsFault) && !must_be_clean);
        Ok(checked)
    }

    fn is_over(&self) -> bool {
        self.grader.prefilter.allowance == 0
            || self.verifier.checks >= MAX_CHECKS
            || self.refusals >= MAX_REFUSALS
            || (self.verifier.is_late)()
    }

    pub fn why_no_fix(&self) -> NoFix {
        match self.tried_alone {
            _ if (self.verifier.is_late)() => NoFix::OutOfTime(super::TIME_LIMIT),
            _ if self.refusals > 0 => NoFix::AddsFault,
            Some(tried) if tried < self.grader.candidates.len() => NoFix::BudgetSpent(tried),
            None if self.grader.prefilter.allowance == 0 => NoFix::TooManyOverruns,
            None if !self.branches.are_exhausted() => NoFix::BudgetSpent(self.branches.tried()),
            _ => NoFix::NoneFound,
        }
    }
}
