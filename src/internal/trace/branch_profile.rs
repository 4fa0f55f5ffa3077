//! Records which branches a program takes while its snake moves, to find the test that ends play.

use std::collections::BTreeSet;

use super::head::Walk;
use super::log::Event;
use super::traced_run::TracedRun;

/// The line of a test, and the line that ran next.
type Branch = (usize, usize);

#[derive(Clone, Default)]
pub struct BranchProfile {
    /// The branches that were taken in at least one second.
    usual: BTreeSet<Branch>,
    /// The branches taken in every second, and the lines tested in every second. `None` until the
    /// first second is seen.
    constant: Option<(BTreeSet<Branch>, BTreeSet<usize>)>,
}

impl BranchProfile {
    pub fn learn(&mut self, traced_run: &TracedRun, walk: &Walk) {
        for two in walk.steps[1..].windows(2) {
            let during = after(traced_run, two[0].at)
                .iter()
                .take_while(|test| test.at < two[1].at);
            let taken = BTreeSet::from_iter(during.map(branch));
            let lines = BTreeSet::from_iter(taken.iter().map(|(line, _)| *line));
            self.usual.extend(&taken);
            self.constant = Some(match &self.constant {
                Some((branches, tested)) => (branches & &taken, tested & &lines),
                None => (taken, lines),
            });
        }
    }

    /// Whether the program did a whole second's work after the position `at` in the log. Gives
    /// `None` if no whole second has been seen.
    pub fn is_run_through(&self, traced_run: &TracedRun, at: usize) -> Option<bool> {
        let tested = BTreeSet::from_iter(after(traced_run, at).iter().map(|test| test.line));
        self.constant
            .as_ref()
            .map(|(_, lines)| lines.is_subset(&tested))
    }

    /// Gives the line of the test that ended play, after the last step.
    pub fn deciding_line(&self, traced_run: &TracedRun, last_step: usize) -> Option<usize> {
        let backward = || after(traced_run, last_step).iter().rev().map(branch);
        let Some((constant_branches, constant_lines)) = &self.constant else {
            return backward().next().map(|(line, _)| line);
        };
        let is_constant = |(line, _): &Branch| constant_lines.contains(line);
        let is_in_play = |(line, _): &Branch| self.usual.iter().any(|(known, _)| known == line);
        // A test that runs every second may only set a flag, which later tests read.
        let unusual = || backward().take_while(|branch| !self.usual.contains(branch));
        let deciding = unusual()
            .filter(is_constant)
            .last()
            .or_else(|| unusual().find(is_in_play));
        let last_leg = || {
            backward()
                .filter(is_constant)
                .find(|branch| !constant_branches.contains(branch))
        };
        deciding.or_else(last_leg).map(|(line, _)| line)
    }
}

fn after<'a>(traced_run: &'a TracedRun, at: usize) -> &'a [Event<usize>] {
    let tests = &traced_run.log.branches;
    &tests[tests.partition_point(|test| test.at < at)..]
}

fn branch(test: &Event<usize>) -> Branch {
    (test.line, test.value)
}
