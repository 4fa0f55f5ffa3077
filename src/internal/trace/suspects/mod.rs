//! Goes back from a divergence to the assignment or the test that decided it.
//!
//! That line is not always wrong: a correct test can be given a wrong value. So a line is said to be
//! at fault only if the trace or a named mistake gives a reason. Otherwise the fault only shows there.

mod body;
mod ending;
mod turns;

use std::ops::Range;

use super::divergence::Found;
use super::log::{Event, between, last_before};
use super::roles::Playback;
use super::traced_run::TracedRun;
use super::watch::Watch;
use super::{Difference, Subject};
use crate::Cause;
use crate::internal::findings::{Place, Watched};
use crate::internal::instrument::{Site, SiteKind};
use crate::internal::point::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub place: Place,
    pub clue: Clue,
    /// False for a line that is only where the fault shows.
    pub is_at_fault: bool,
    /// The values that the line used.
    pub values: Vec<Watched>,
}

/// What the line did. The texts are code, and are not safe to print.
#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// The test had this result.
    Tested(String, bool),
    /// The test had this result every time, in every traced game.
    NeverDiffers(String, bool),
    /// The test had this result, which ended the game.
    EndedGame(String, bool),
    /// The snake starts at this row and column, but the walls count from the other origin.
    MixesOrigins(i32),
    LoopEnded,
    LoopGoesOn,
    /// It set the limit at which a loop ended the game.
    SetLimit,
    Repeats,
    NeverRuns,
    LookedForTurn,
    SetHeading,
    MovedHead,
    MadeBody,
    Added(Point),
    Removed(Point),
    RemovedHead(Point),
    /// It removed the tail from this cell before the test for a collision.
    RemovedBeforeTest(Point),
    StoredApples,
    /// It stored a turn's time as this text, which the test on another line compares with a number.
    StoredText {
        text: String,
        test: String,
        line: usize,
    },
    /// The `break` after a collision leaves only the loop that looks for the collision.
    LeavesInnerLoop,
    /// The line that counts the seconds ran this many times.
    Counted(usize),
    GaveAnswer,
}

struct Inquiry<'a> {
    playback: &'a Playback<'a>,
    run: &'a TracedRun<'a>,
    found: &'a Found,
    subject: &'a Subject<'a>,
}

pub(super) fn find(playback: &Playback, found: &Found, subject: &Subject) -> Option<Suspect> {
    let inquiry = Inquiry {
        playback,
        run: playback.traced_run,
        found,
        subject,
    };
    match found.difference {
        Difference::Head { .. } => inquiry.wrong_move(),
        Difference::Lacks(_) | Difference::Keeps(_) | Difference::Length { .. } => {
            inquiry.wrong_body()
        }
        Difference::GoesOn(Cause::Wall, _) => inquiry.missed_wall(),
        Difference::GoesOn(Cause::Body, cell) => inquiry.missed_collision(cell),
        Difference::Stops(_) => inquiry.early_end(),
        Difference::Stalls => inquiry.endless_loop(),
        Difference::Miscounts(_) => inquiry.wrong_count(),
        // The crash has its own line.
        Difference::Crashes => None,
    }
}

impl<'a> Inquiry<'a> {
    /// For a statement, the values are those after it has run.
    fn suspect<T>(&self, event: &Event<T>, clue: Clue, is_at_fault: bool) -> Option<Suspect> {
        let site = self.run.site(event.site);
        let next = between(&self.run.log.ran, event.at + 1..usize::MAX).first();
        let watch = Watch {
            code: self.subject.code,
            map: self.run.map,
            log: &self.run.log,
            sites: vec![site],
            has_run: site.guarded().is_none(),
            at: match site.guarded() {
                Some(_) => event.at,
                None => next.map_or(usize::MAX, |next| next.at),
            },
        };
        Some(Suspect {
            place: Place::new(self.subject.source, site.line)?,
            clue,
            is_at_fault,
            values: watch.values(),
        })
    }

    /// Goes back from a write to the statement that gave the value: the call that passed a parameter,
    /// or the `return` of a function that was called.
    fn origin<T>(&self, write: &Event<T>) -> Event<()> {
        let mut earlier = between(&self.run.log.ran, 0..write.at).iter().rev();
        let is_parameter = matches!(self.run.site(write.site).kind, SiteKind::Entry(_));
        let before = earlier.nth(usize::from(is_parameter));
        let gave_value =
            |event: &&Event<_>| is_parameter || self.text(event.site).starts_with("return ");
        before
            .filter(gave_value)
            .map_or(write.with(()), |event| event.with(()))
    }

    /// A test that always has one result, and so keeps some code from ever running, is at fault.
    fn suspect_test(&self, test: &Event<bool>, is_at_fault: bool) -> Option<Suspect> {
        let clue = match (self.is_over_items(test.site), test.value) {
            (true, true) => Clue::LoopGoesOn,
            (true, false) => Clue::LoopEnded,
            _ if self.playback.branch_profile.never_differs(test) => {
                Clue::NeverDiffers(self.text(test.site).into(), test.value)
            }
            _ => self.tested(test),
        };
        // A test such as `if found` only passes on what another line decided.
        let bytes = &self.run.site(test.site).bytes;
        let is_flag = self.subject.code.around(bytes).kind() == "identifier";
        self.suspect(test, clue, is_at_fault || self.is_stuck(test) && !is_flag)
    }

    fn is_stuck(&self, test: &Event<bool>) -> bool {
        let (profile, site) = (&self.playback.branch_profile, self.run.site(test.site));
        let skips_code = self
            .guarded_by(site)
            .any(|(guarded, _)| !profile.has_run(guarded));
        let is_last_operand = self
            .next_site(test)
            .is_none_or(|next| next.guarded() != site.guarded());
        !site.is_loop_test() && profile.never_differs(test) && skips_code && is_last_operand
    }

    /// Says only what a test's result was.
    fn tested(&self, test: &Event<bool>) -> Clue {
        Clue::Tested(self.text(test.site).into(), test.value)
    }

    /// Whether this is the test of a loop such as `for turn in turns`, which has no condition to quote.
    fn is_over_items(&self, site: usize) -> bool {
        let site = self.run.site(site);
        let node = self
            .subject
            .code
            .around(site.guarded().unwrap_or(&site.bytes));
        site.is_loop_test() && node.child_by_field_name("condition").is_none()
    }

    fn guarded_by(&self, test: &Site) -> impl Iterator<Item = (usize, &'a Site)> {
        let sites = self.run.map.sites.iter().enumerate();
        sites.filter(|(_, site)| test.guards(site) && site.guarded().is_none())
    }

    /// Gives the tests that were made at these positions in the log, the latest first.
    fn tests(
        &self,
        span: Range<usize>,
    ) -> impl Iterator<Item = (&'a Event<bool>, &'a Site)> + use<'a> {
        let run = self.run;
        between(&run.log.tests, span)
            .iter()
            .rev()
            .map(|test| (test, run.site(test.site)))
    }

    fn next_site<T>(&self, event: &Event<T>) -> Option<&'a Site> {
        let next = between(&self.run.log.ran, event.at + 1..usize::MAX).first()?;
        Some(self.run.site(next.site))
    }

    /// Gives a site's code, on one line.
    fn text(&self, site: usize) -> &'a str {
        let text = &self.subject.code.whole()[self.run.site(site).bytes.clone()];
        text.lines().next().unwrap_or_default()
    }

    /// The site that moved the head most recently, by the divergence.
    fn mover(&self) -> &'a Site {
        let walk = &self.playback.walk;
        self.run
            .site(walk.steps[self.found.second.min(walk.moves())].site)
    }

    fn is_clock(&self, variable: usize) -> bool {
        self.playback
            .roles
            .clock
            .is_some_and(|clock| clock.variable == variable)
    }

    fn reads_head(&self, site: &Site) -> bool {
        site.reads
            .iter()
            .any(|&variable| self.playback.roles.head.is_in(variable))
    }

    fn is_named(&self, ids: &[&str]) -> bool {
        self.subject
            .mistakes
            .iter()
            .any(|mistake| ids.contains(&mistake.id))
    }

    /// Whether the statement itself changed a variable, and did not leave that to a function.
    fn writes<T>(&self, event: &Event<T>, variable: usize) -> bool {
        let site = self.run.site(event.site);
        let last_run = last_before(&self.run.log.ran, event.at);
        site.kind == SiteKind::Statement
            && site.writes.contains(&variable)
            && last_run.is_some_and(|last| last.site == event.site)
    }
}
