//! Finds the line behind a wrong body or length, or behind a collision that the program missed.

use super::{Clue, Inquiry, Suspect};
use crate::internal::instrument::{Site, SiteKind};
use crate::internal::point::Point;
use crate::internal::trace::Difference;
use crate::internal::trace::log::{Event, between};

impl<'a> Inquiry<'a> {
    pub(super) fn wrong_body(&self) -> Option<Suspect> {
        match self.found.misstep {
            Some(_) => self.wrong_meal(),
            None => self.wrong_cell(),
        }
    }

    fn wrong_meal(&self) -> Option<Suspect> {
        let test = self.growth_test()?;
        let store = self.apple_store(self.run.site(test.site));
        if let Some(store) = store.filter(|_| self.is_named(&["apple-off-by-one"])) {
            return self.suspect(store, Clue::StoredApples, true);
        }
        let mut suspect = self.suspect_test(test, false)?;
        // A test that is never true may be right, if the apples were never stored where it looks.
        suspect.is_at_fault &= store.is_some();
        Some(suspect)
    }

    /// Finds the last `if` of the second that decides whether the faulty variable changes.
    fn growth_test(&self) -> Option<&'a Event<bool>> {
        let variable = self.found.variable?;
        let span = self.playback.spans[self.found.second].clone();
        let decides = |site: &Site| {
            self.guarded_by(site)
                .any(|(_, guarded)| guarded.writes.contains(&variable))
        };
        // The test for a collision is often around the same code.
        let (test, _) = self
            .tests(span)
            .find(|(_, site)| !site.is_loop_test() && decides(site) && !self.can_end_game(site))?;
        Some(test)
    }

    /// Finds the statement that put the apples into a variable which the test uses.
    fn apple_store(&self, test: &Site) -> Option<&'a Event<&'a str>> {
        let mut writes = test
            .reads
            .iter()
            .flat_map(|&variable| &self.run.log.values[variable]);
        writes
            .rfind(|write| write.value.contains('\t') && self.run.apple_sites.contains(&write.site))
    }

    /// Finds the statement that added or removed the cell.
    fn wrong_cell(&self) -> Option<Suspect> {
        let body = &self.playback.roles.body_variables[self.found.body_variable?];
        let (Difference::Lacks(cell) | Difference::Keeps(cell)) = self.found.difference else {
            return None;
        };
        let (walk, second) = (&self.playback.walk, self.found.second);
        let change = body.last_change(cell, self.run, walk.end_of(second))?;
        // In a grid, a correct statement may have been given the wrong cell.
        let variable = body.path.variable;
        let is_plain_container = body.path.name == self.run.map.variables[variable].name;
        let is_direct = self.writes(&change, variable)
            || is_plain_container && self.run.site(change.site).writes.contains(&variable);
        let is_sure = !body.is_grid() && is_direct;
        let is_recent = change.at >= self.playback.spans[second].start;
        match self.found.difference {
            Difference::Lacks(_) if second == 0 && (body.is_grid() || !change.value) => {
                let made = self.run.log.values[body.path.variable].first()?;
                let suspect = self.suspect(&self.origin(made), Clue::MadeBody, false)?;
                Some(Suspect {
                    values: Vec::new(),
                    ..suspect
                })
            }
            Difference::Lacks(_)
                if change.value
                    && is_recent
                    && is_sure
                    && second > 0
                    && cell == walk.cell(second) =>
            {
                self.suspect(&change, Clue::RemovedHead(cell), true)
            }
            Difference::Lacks(_) if change.value && is_recent => {
                // If the tail is still there, the statement took the wrong end.
                let tail = walk.cell(second.saturating_sub(self.run.lengths[second]));
                let keeps_tail = tail != cell
                    && self.playback.bodies[self.found.body_variable?][second].contains(&tail)
                    && !self.run.body(second).contains(&tail);
                self.suspect(&change, Clue::Removed(cell), is_sure && keeps_tail)
            }
            Difference::Keeps(_) if change.value && is_recent => self.suspect(
                &change,
                Clue::Added(cell),
                is_sure && change.at < self.playback.spans[0].end,
            ),
            _ => None,
        }
    }

    /// Finds why the head could enter a cell of the body.
    pub(super) fn missed_collision(&self, cell: Point) -> Option<Suspect> {
        self.inner_break()
            .or_else(|| self.collision_test(cell))
            .or_else(|| self.skipped_search())
    }

    fn collision_test(&self, cell: Point) -> Option<Suspect> {
        let bodies = &self.playback.roles.body_variables;
        let span = self.playback.spans[self.found.second].clone();
        let body_in = |site: &Site| {
            bodies
                .iter()
                .find(|body| site.reads.contains(&body.path.variable))
        };
        // A test of the body alone, such as whether it is empty, does not look for the head.
        let tests = self
            .tests(span.clone())
            .filter(|(_, site)| !site.is_loop_test() && site.reads.len() > 1);
        let tests = tests.filter_map(|(test, site)| Some((test, site, body_in(site)?)));
        // A grid is also tested for apples.
        let (test, site, body) = tests
            .filter(|(_, site, body)| !body.is_grid() || self.can_end_game(site))
            .last()?;
        let never_hits = self.playback.branch_profile.never_differs(test);
        let is_test_sound = self.is_named(&["tail-first"]) || body.is_proven && !never_hits;
        match body.last_change(cell, self.run, test.at) {
            Some(change) if change.value && change.at >= span.start && is_test_sound => {
                self.suspect(&change, Clue::RemovedBeforeTest(cell), true)
            }
            _ if body.is_proven => {
                // The code that this test guards may still run, for a wall.
                let is_at_fault = never_hits && self.can_end_game(site) && self.reads_head(site);
                self.suspect_test(test, is_at_fault)
            }
            _ => self.suspect(test, self.tested(test), false),
        }
    }

    /// Finds a test that skipped a loop over the body, which runs in other seconds.
    fn skipped_search(&self) -> Option<Suspect> {
        let span = self.playback.spans[self.found.second].clone();
        let ran = between(&self.run.log.ran, span.clone());
        let is_skipped = |(number, site): &(usize, &Site)| {
            site.is_loop_test()
                && self.reads_body(site)
                && ran.iter().all(|event| event.site != *number)
        };
        let skipped = Vec::from_iter(self.run.map.sites.iter().enumerate().filter(is_skipped));
        let (test, _) = self.tests(span).find(|(_, test)| {
            !test.is_loop_test() && skipped.iter().any(|(_, site)| test.guards(site))
        })?;
        self.suspect_test(test, false)
    }

    /// Finds a `break` that runs for the first time at the collision, and does nothing but end a search.
    fn inner_break(&self) -> Option<Suspect> {
        let (ran, span) = (
            &self.run.log.ran,
            self.playback.spans[self.found.second].clone(),
        );
        let two = between(ran, span.clone()).windows(2).find(|two| {
            let (test, jump) = (self.run.site(two[0].site), self.run.site(two[1].site));
            let SiteKind::Break(left) = &jump.kind else {
                return false;
            };
            let is_over_body =
                |site: &Site| left.contains(&site.bytes.start) && self.reads_body(site);
            test.guards(jump)
                && self
                    .guarded_by(test)
                    .all(|(_, guarded)| guarded.writes.is_empty())
                && !left.contains(&self.mover().bytes.start)
                && self.run.map.sites.iter().any(is_over_body)
                && between(ran, 0..span.start)
                    .iter()
                    .all(|earlier| earlier.site != two[1].site)
        })?;
        self.suspect(&two[1], Clue::LeavesInnerLoop, true)
    }

    fn can_end_game(&self, test: &Site) -> bool {
        let is_exit = |number: usize, site: &Site| match site.kind {
            SiteKind::Break(_) => true,
            SiteKind::Jump => !self.text(number).starts_with("continue"),
            _ => false,
        };
        self.guarded_by(test)
            .any(|(number, site)| is_exit(number, site))
    }

    fn reads_body(&self, site: &Site) -> bool {
        let roles = self.playback.roles;
        let bodies = roles.body_variables.iter().map(|body| body.path);
        let mut paths = bodies.chain(roles.length_variable.map(|length| length.path));
        paths.any(|path| site.reads.contains(&path.variable))
    }
}
