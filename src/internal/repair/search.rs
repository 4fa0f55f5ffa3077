//! Tries the candidate edits in order, until one is a fix or the budget is spent.
//!
//! The budget counts variants and builds, so every computer tries the same edits and finds the
//! same fix.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::time::Duration;

use super::prefilter::{Filtered, Group, Member, Prefilter};
use super::ranking::{Hints, candidates};
use super::rules::Candidate;
use super::variants::{Case, Variants};
use super::verification::{Checked, Verifier};
use crate::internal::build::risk_of;
use crate::internal::contest::Language;
use crate::internal::plan::{Plan, Stage};
use crate::internal::report::{NoFix, Note, Report, Reveal, SearchResult};
use crate::internal::run::Exit;
use crate::internal::runner::Runner;
use crate::internal::source::Source;
use crate::internal::source::syntax::{Code, Uneditable};

/// The last resort, for a very slow computer. Each run and each build also keeps its usual limit.
const TIME_LIMIT: Duration = Duration::from_secs(5 * 60);
/// The most text, in all variants together. So a long source gets fewer variants.
const MAX_BYTES: usize = 6 << 20;
/// The most variants that are built alone and judged in full.
const MAX_CHECKS: usize = 16;
/// The most variants that pass every game and are then refused. Each takes several more builds.
const MAX_REFUSALS: usize = 3;
/// Counting steps cannot stop every variant, such as one that loops inside a library. A variant
/// that runs to a limit is slow, so it uses up the budget of this many.
const COST_OF_TIME_LIMIT: usize = 200;
const COST_OF_OTHER_LIMIT: usize = 10;
/// The first group is small, because it has the likeliest edits. Each later group is twice as large.
const FIRST_GROUP: usize = 32;
const LARGEST_GROUP: usize = 128;
/// The number of the variant with no edits.
const BASE: usize = 0;

/// Gives `None` if the plan wants no search, or if no fix could be trusted.
pub async fn repair<R: Runner>(
    case: &Case<'_>,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Option<SearchResult>, R::Error> {
    if plan.reveal < Reveal::Fix || plan.budget.variants == 0 || !may_be_fixed(case.report) {
        return Ok(None);
    }
    let variants = Variants::new(case);
    let code = match Code::editable(&variants.text, case.built.language) {
        Ok(code) => code,
        Err(Uneditable::Language) => return Ok(None),
        Err(reason) => return Ok(Some(Err(NoFix::Uneditable(reason)))),
    };
    if let Some(risk) = risk_of::<R>(&case.built.edited_copy(case.built.text.clone())) {
        return Ok(Some(Err(NoFix::Unsafe(risk))));
    }

    let mut all = vec![Candidate::default()];
    let needs_edit = !case
        .report
        .notes
        .iter()
        .any(|note| matches!(note, Note::RightWhenQuiet(_)));
    if needs_edit {
        all.extend(candidates(&code, &Hints::of(case.report)));
        all.retain(|candidate| variants.allow(candidate));
    }
    let (clock, start) = (plan.clock, (plan.clock)());
    let is_late = &|| clock() > start + TIME_LIMIT;
    let base = &variants.for_prefilter(&[]);
    let mut search = Search {
        runner,
        plan,
        variants: &variants,
        candidates: &all,
        is_script: base.language.is_script(),
        prefilter: Prefilter::new(case, base, is_late),
        verifier: Verifier::new(case, &variants, base, plan, is_late),
        is_late,
        budget: budget_for(base, plan),
        tried: 0,
        refusals: 0,
    };
    let end = match needs_edit {
        true => search.in_groups().await?,
        false => search.check(BASE, false).await?,
    };
    Ok(Some(
        end.break_value()
            .unwrap_or_else(|| Err(search.why_no_fix())),
    ))
}

/// Any edit may pass by luck if a program's results vary for no known reason.
fn may_be_fixed(report: &Report) -> bool {
    let varies = report
        .notes
        .iter()
        .any(|note| matches!(note, Note::Varies { .. }));
    report.counterexample.is_some() && !(varies && report.findings().count() == 0)
}

/// The longer a language takes to compile, the fewer variants it gets.
fn budget_for(source: &Source, plan: &Plan) -> usize {
    let for_script = plan
        .budget
        .variants
        .min(MAX_BYTES / source.text.len().max(1));
    match source.language {
        Language::Python | Language::JavaScript => for_script,
        Language::Cpp => for_script / 4,
        _ => for_script / 2,
    }
}

struct Search<'a, R> {
    runner: &'a mut R,
    plan: &'a Plan<'a>,
    variants: &'a Variants<'a>,
    /// A variant's number is its place here. The first candidate has no edits.
    candidates: &'a [Candidate],
    is_script: bool,
    prefilter: Prefilter<'a>,
    verifier: Verifier<'a>,
    is_late: &'a (dyn Fn() -> bool + Sync),
    /// How many variants may be tried.
    budget: usize,
    /// How many variants have been tried.
    tried: usize,
    refusals: usize,
}

/// `Break` ends the search with its result.
type Flow<R> = Result<ControlFlow<SearchResult>, <R as Runner>::Error>;

impl<R: Runner> Search<'_, R> {
    async fn in_groups(&mut self) -> Flow<R> {
        let mut ranges = group_ranges(self.candidates.len().min(self.budget + 1));
        self.plan.begin(Stage::Searching(self.variants_left()));
        // The first group is built alone, as it usually has the fix. A script needs no compiler.
        let mut at_once = 1;
        while !ranges.is_empty() && !self.is_over() {
            let batch = Vec::from_iter(ranges.drain(..at_once.min(ranges.len())));
            let members = batch
                .iter()
                .map(|range| self.members(range.clone()))
                .collect();
            let groups = self.prefilter.build(members, self.runner).await?;
            for (range, mut group) in batch.into_iter().zip(groups) {
                if range.start == BASE {
                    match group.as_mut().filter(|group| group.starts_with(BASE)) {
                        Some(group) => self.prefilter.calibrate(group).await?,
                        // This source cannot be combined with its variants.
                        None => return self.one_by_one(false).await,
                    }
                }
                if let Some(group) = &mut group
                    && let Break(result) = self.in_group(group, range).await?
                {
                    return Ok(Break(result));
                }
            }
            at_once = if self.is_script {
                1
            } else {
                self.runner.jobs()
            };
        }
        Ok(Continue(()))
    }

    async fn in_group(&mut self, group: &mut Group<R::Program>, range: Range<usize>) -> Flow<R> {
        let mut next = range.start.max(1);
        while !self.is_over() {
            let Some((number, filtered)) = self.prefilter.next(group).await? else {
                self.tried += range.end - next;
                break;
            };
            self.tried += number + 1 - next;
            next = number + 1;
            match filtered {
                Filtered::Overran(Exit::OutOfTime) => self.spend(COST_OF_TIME_LIMIT),
                Filtered::Overran(_) => self.spend(COST_OF_OTHER_LIMIT),
                // The fault shows only in Baekjoon's build, so any edit may hide it by luck.
                Filtered::Passed if number == BASE => return self.one_by_one(true).await,
                Filtered::Passed => {
                    let chosen = self.passing_deletion(number).await?.unwrap_or(number);
                    if let Break(result) = self.check(chosen, false).await? {
                        return Ok(Break(result));
                    }
                    self.plan.begin(Stage::Searching(self.variants_left()));
                }
            }
        }
        Ok(Continue(()))
    }

    /// Searches without the prefilter, and always ends the search.
    async fn one_by_one(&mut self, must_be_clean: bool) -> Flow<R> {
        while self.tried + 1 < self.candidates.len() && !self.is_over() {
            self.tried += 1;
            if let Break(result) = self.check(self.tried, must_be_clean).await? {
                return Ok(Break(result));
            }
        }
        Ok(Break(Err(self.why_no_fix())))
    }

    /// If an edit only turns a statement off, it is better to delete the statement.
    async fn passing_deletion(&mut self, passed: usize) -> Result<Option<usize>, R::Error> {
        let deletes = |&other: &usize| self.candidates[other].deletes(&self.candidates[passed]);
        let members = self.members((passed + 1..self.candidates.len()).filter(deletes));
        let groups = self.prefilter.build(vec![members], self.runner).await?;
        for mut group in groups.into_iter().flatten() {
            while let Some((number, filtered)) = self.prefilter.next(&mut group).await? {
                if matches!(filtered, Filtered::Passed) {
                    return Ok(Some(number));
                }
            }
        }
        Ok(None)
    }

    async fn check(&mut self, number: usize, must_be_clean: bool) -> Flow<R> {
        let edits = &self.candidates[number].edits;
        match self
            .verifier
            .check(edits, must_be_clean, self.runner)
            .await?
        {
            Checked::Fixes(fix) => return Ok(Break(Ok(fix))),
            Checked::Fails(game) => self.prefilter.add_game(game),
            Checked::AddsFault if !must_be_clean => self.refusals += 1,
            Checked::AddsFault | Checked::Unusable => {}
        }
        Ok(Continue(()))
    }

    /// Leaves out the variants that are not safe to run.
    fn members(&self, numbers: impl Iterator<Item = usize>) -> Vec<Member> {
        let member = |number: usize| {
            let variant = self.variants.for_prefilter(&self.candidates[number].edits);
            risk_of::<R>(&variant)
                .is_none()
                .then_some((number, variant.text))
        };
        numbers.filter_map(member).collect()
    }

    fn spend(&mut self, variants: usize) {
        self.budget = self.budget.saturating_sub(variants);
    }

    fn variants_left(&self) -> usize {
        let edits = self.candidates.len() - 1;
        edits.min(self.budget).saturating_sub(self.tried)
    }

    fn is_over(&self) -> bool {
        self.tried >= self.budget
            || self.verifier.checks >= MAX_CHECKS
            || self.refusals >= MAX_REFUSALS
            || (self.is_late)()
    }

    fn why_no_fix(&self) -> NoFix {
        if (self.is_late)() {
            NoFix::OutOfTime(TIME_LIMIT)
        } else if self.refusals > 0 {
            NoFix::AddsFault
        } else if self.tried + 1 < self.candidates.len() {
            NoFix::BudgetSpent(self.tried)
        } else {
            NoFix::NoneFound
        }
    }
}

/// Splits the numbers below `count` into groups.
fn group_ranges(count: usize) -> Vec<Range<usize>> {
    let (mut ranges, mut start, mut size) = (Vec::new(), 0, FIRST_GROUP);
    while start < count {
        ranges.push(start..count.min(start + size));
        start += size;
        size = LARGEST_GROUP.min(2 * size);
    }
    ranges
}
