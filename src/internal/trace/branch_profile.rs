//! Records which branches a program takes while its snake moves, to find the test that ends play.

use std::collections::BTreeSet;

use super::head::Walk;
use super::log::{Event, Log, between};
use super::traced_run::TracedRun;

/// A test's site, and its result.
type Branch = (usize, bool);

#[derive(Clone, Default)]
pub struct BranchProfile {
    /// The sites that ran at any time, each with its result if it is a test.
    ran: BTreeSet<(usize, Option<bool>)>,
    /// The branches that were taken in at least one second.
    usual: BTreeSet<Branch>,
    /// The branches taken in every second, and the tests made in every second. `None` until the
    /// first second is seen.
    constant: Option<(BTreeSet<Branch>, BTreeSet<usize>)>,
}

impl BranchProfile {
    pub fn learn(&mut self, traced_run: &TracedRun, walk: &Walk) {
        let log = &traced_run.log;
        self.add_sites(log);
        for two in walk.steps[1..].windows(2) {
            let taken =
                BTreeSet::from_iter(between(&log.tests, two[0].at..two[1].at).iter().map(branch));
            let tests = BTreeSet::from_iter(taken.iter().map(|(site, _)| *site));
            self.usual.extend(&taken);
            self.constant = Some(match &self.constant {
                Some((branches, tested)) => (branches & &taken, tested & &tests),
                None => (taken, tests),
            });
        }
    }

    pub fn add_sites(&mut self, log: &Log) {
        self.ran
            .extend(log.ran.iter().map(|event| (event.site, event.value)));
    }

    pub fn has_seen_a_second(&self) -> bool {
        self.constant.is_some()
    }

    pub fn has_run(&self, site: usize) -> bool {
        self.ran
            .range((site, None)..=(site, Some(true)))
            .next()
            .is_some()
    }

    /// Whether a test has had this same result every time, in every game.
    pub fn never_differs(&self, test: &Event<bool>) -> bool {
        !self.ran.contains(&(test.site, Some(!test.value)))
    }

    /// Whether the program did a whole second's work after the position `at` in the log. Gives
    /// `None` if no whole second has been seen.
    pub fn is_run_through(&self, traced_run: &TracedRun, at: usize) -> Option<bool> {
        let after = between(&traced_run.log.tests, at..usize::MAX);
        let tested = BTreeSet::from_iter(after.iter().map(|test| test.site));
        self.constant
            .as_ref()
            .map(|(_, tests)| tests.is_subset(&tested))
    }

    /// Gives the test that ended play, after the last step.
    pub fn deciding_test(&self, traced_run: &TracedRun, last_step: usize) -> Option<Event<bool>> {
        let can_end_play = |test: &Event<bool>| {
            !traced_run
                .map
                .only_chooses_value(traced_run.site(test.site))
        };
        let backward = || {
            between(&traced_run.log.tests, last_step..usize::MAX)
                .iter()
                .rev()
                .copied()
                .filter(can_end_play)
        };
        let (constant_branches, constant_tests) = self.constant.as_ref()?;
        let is_constant = |test: &Event<bool>| constant_tests.contains(&test.site);
        let is_in_play = |test: &Event<bool>| self.usual.contains(&(test.site, !test.value));
        // A test that runs every second may only set a flag, which later tests read.
        let unusual = || backward().take_while(|test| !self.usual.contains(&branch(test)));
        let deciding = unusual()
            .filter(is_constant)
            .last()
            .or_else(|| unusual().find(is_in_play));
        let last_leg = || {
            backward()
                .filter(is_constant)
                .find(|test| !constant_branches.contains(&branch(test)))
        };
        deciding.or_else(last_leg)
    }
}

fn branch(test: &Event<bool>) -> Branch {
    (test.site, test.value)
}
