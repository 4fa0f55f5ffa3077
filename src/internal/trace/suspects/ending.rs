//! Finds the line behind a game that ends too early, too late or never, or with the wrong answer.

use super::{Clue, Inquiry, Suspect};
use crate::internal::instrument::SiteKind;
use crate::internal::mistakes::{Ending, Output};
use crate::internal::source::syntax::within;
use crate::internal::trace::Difference;
use crate::internal::trace::log::{Event, between, last_before};

/// A limit is followed back through at most this many assignments.
const MAX_STEPS_BACK: usize = 4;
/// An endless loop is looked for among this many of the last tests.
const RECENT_TESTS: usize = 500;

impl Inquiry<'_> {
    pub(super) fn early_end(&self) -> Option<Suspect> {
        let test = self.deciding_test()?;
        if let Some(suspect) = self.mixed_origins(&test) {
            return Some(suspect);
        }
        // The limit may end an inner loop, which only then lets the outer loop end.
        let since_last_step = self.tests(self.playback.walk.last_step()..usize::MAX);
        let loop_ends = since_last_step
            .filter(|(test, site)| site.is_loop_test() && !test.value && site.guards(self.mover()));
        let mut tests = [&test].into_iter().chain(loop_ends.map(|(test, _)| test));
        let limit = tests
            .find_map(|test| self.limit_behind(test.with(()), MAX_STEPS_BACK))
            .filter(|_| self.is_named(&["step-cap"]));
        if let Some(limit) = limit.filter(|limit| limit.site != test.site) {
            return self.suspect(&limit, Clue::SetLimit, true);
        }
        let site = self.run.site(test.site);
        let turns = self.run.game.turns();
        let is_at_last_turn = turns
            .last()
            .is_some_and(|turn| turn.second() == self.playback.last as u64);
        let is_at_fault = match is_at_last_turn && !self.reads_head(site) {
            _ if limit.is_some() => true,
            // Of the loops around the move, the outermost goes through the turns.
            true => {
                self.is_named(&["stops-after-last-turn"])
                    && !self
                        .tests(test.at..usize::MAX)
                        .any(|(_, outer)| outer.is_loop_test() && outer.guards(site))
            }
            false => self.depends_only_on_itself(&test),
        };
        match self.is_over_items(test.site) {
            true => self.suspect(&test, Clue::LoopEnded, is_at_fault),
            false => self.suspect(
                &test,
                Clue::EndedGame(self.text(test.site).into(), test.value),
                is_at_fault,
            ),
        }
    }

    /// If the snake dies further out, the test that killed it there should have done so at the wall.
    pub(super) fn missed_wall(&self) -> Option<Suspect> {
        let deciding = self
            .deciding_test()
            .filter(|_| matches!(self.playback.ending, Ending::Died(..)))?;
        let (walk, second) = (&self.playback.walk, self.found.second);
        let mut at_wall = self.tests(walk.steps[second].at..walk.end_of(second));
        let (test, site) =
            at_wall.find(|(test, _)| test.site == deciding.site && test.value != deciding.value)?;
        // After a turn, a test of only the row or only the column may be about another wall.
        let head = self.playback.roles.head;
        let tests_whole_head = site.reads.iter().filter(|&&read| head.is_in(read)).count() > 1;
        if walk.direction(walk.moves()) != walk.direction(second) && !tests_whole_head {
            return None;
        }
        let is_at_fault = self.reads_head(site) && self.depends_only_on_itself(test);
        self.mixed_origins(test)
            .or_else(|| self.suspect(test, self.tested(test), is_at_fault))
    }

    /// The trace cannot tell whether the start is wrong or the walls are.
    fn mixed_origins(&self, test: &Event<bool>) -> Option<Suspect> {
        let origin = self.playback.roles.head.axes.origin;
        // A snake that dies at once may have many other reasons.
        let is_near_wall_test = self.reads_head(self.run.site(test.site))
            && self.depends_only_on_itself(test)
            && self.text(test.site).contains(['0', '1']);
        self.suspect(test, Clue::MixesOrigins(origin), false)
            .filter(|_| self.playback.roles.mixes_origins && (origin == 1 || is_near_wall_test))
    }

    pub(super) fn endless_loop(&self) -> Option<Suspect> {
        let since_last_step = self.playback.walk.last_step()..usize::MAX;
        if let Some(write) = self
            .playback
            .roles
            .heading
            .last_write(self.run, since_last_step.clone())
            && self
                .playback
                .roles
                .heading
                .direction(self.run, usize::MAX)
                .is_none()
        {
            return self.suspect(&self.origin(&write), Clue::SetHeading, false);
        }
        let recent = || self.tests(since_last_step.clone()).take(RECENT_TESTS);
        if let Some((test, _)) =
            recent().find(|(_, site)| !site.is_loop_test() && site.guards(self.mover()))
        {
            return self.suspect(test, self.tested(test), false);
        }
        // The outermost loop among the last few tests is the one that does not end.
        let recent = recent().filter(|(_, site)| site.is_loop_test());
        let (test, _) = recent.min_by_key(|(_, site)| site.bytes.start)?;
        self.suspect(test, Clue::Repeats, false)
    }

    pub(super) fn wrong_count(&self) -> Option<Suspect> {
        let (Difference::Miscounts(Some(time)), Some(clock)) =
            (self.found.difference, self.found.variable)
        else {
            return None;
        };
        let log = &self.run.log;
        let is_printed = self.run.result == Some(Output::Number(time.into()));
        let tick = log.values[clock].last()?;
        let ticks = log
            .ran
            .iter()
            .filter(|event| event.site == tick.site)
            .count();
        let writes = between(&log.values[clock], self.playback.spans[0].end..usize::MAX);
        if is_printed && ticks == writes.len() && self.writes(tick, clock) {
            // Unless the last move was seen, the snake may really have died a second early.
            let has_all_moves = self.playback.walk.moves() == self.found.second
                || self.is_named(&["answer-one-low"]);
            let is_short =
                has_all_moves && ticks + 1 == self.found.second && time as usize == ticks;
            return self.suspect(tick, Clue::Counted(ticks), is_short);
        }
        // The clock is right, so the last statement to use it spoiled the answer.
        let mut uses = log
            .ran
            .iter()
            .filter(|event| event.value.is_none() && event.at > tick.at);
        let last_use = uses.rfind(|event| self.run.site(event.site).reads.contains(&clock))?;
        self.suspect(last_use, Clue::GaveAnswer, false)
            .filter(|_| time as usize == self.found.second)
    }

    /// Follows a test's values back to code that uses the board's size or a large number.
    fn limit_behind(&self, event: Event<()>, steps_back: usize) -> Option<Event<()>> {
        let (roles, site) = (self.playback.roles, self.run.site(event.site));
        let mut numbers = self.text(event.site).split(|c: char| !c.is_ascii_digit());
        let is_limit = site
            .reads
            .iter()
            .any(|variable| roles.inputs.board_size.contains(variable))
            || numbers.any(|digits| digits.len() > 2);
        if self.reads_head(site) {
            return None;
        }
        if is_limit {
            // An array's size is a large number too, but no limit on the game.
            let node = self.subject.code.around(&site.bytes);
            return Some(event).filter(|_| {
                within(node, &["array_declarator", "array_creation_expression"]).count() == 0
            });
        }
        site.reads
            .iter()
            .filter(|&&variable| !self.is_clock(variable))
            .find_map(|&variable| {
                let write = last_before(&self.run.log.values[variable], event.at)?;
                self.limit_behind(self.origin(write), steps_back.checked_sub(1)?)
            })
    }

    fn deciding_test(&self) -> Option<Event<bool>> {
        let (profile, last_step) = (
            &self.playback.branch_profile,
            self.playback.walk.last_step(),
        );
        if profile.has_seen_a_second() {
            return profile.deciding_test(self.run, last_step);
        }
        // The snake always dies at once, so no branch is known to be the usual one.
        let tests = self
            .tests(last_step..usize::MAX)
            .min_by_key(|(_, site)| !self.reads_head(site));
        tests.map(|(test, _)| *test)
    }

    /// Whether a test uses only the head, the clock, the board's size and its own counter.
    /// Anything else may have been given a wrong value elsewhere: a container, a flag, a parameter or a call.
    fn depends_only_on_itself(&self, test: &Event<bool>) -> bool {
        let (roles, log, site) = (self.playback.roles, &self.run.log, self.run.site(test.site));
        let is_trusted = |&variable: &usize| {
            let Some(write) = last_before(&log.values[variable], test.at) else {
                return false;
            };
            let writer = self.run.site(write.site);
            let is_input = roles.inputs.board_size.contains(&variable);
            roles.head.is_in(variable)
                || self.is_clock(variable)
                || is_input
                || writer.line == site.line
        };
        let before = last_before(&log.ran, test.at).map(|event| &self.run.site(event.site).kind);
        !site.reads.is_empty()
            && site.reads.iter().all(is_trusted)
            && before != Some(&SiteKind::Jump)
    }
}
