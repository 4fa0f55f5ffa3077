//! Finds the line behind a wrong move of the head.

use std::ops::Range;

use super::{Clue, Inquiry, Suspect};
use crate::internal::findings::Place;
use crate::internal::instrument::Site;
use crate::internal::source::syntax::{NUMBERS, STRINGS, within};
use crate::internal::trace::Misstep;
use crate::internal::trace::log::{Event, between, last_before};
use crate::internal::trace::value::unquoted;
use crate::{Side, Turn};

impl<'a> Inquiry<'a> {
    pub(super) fn wrong_move(&self) -> Option<Suspect> {
        let (walk, second) = (&self.playback.walk, self.found.second);
        let step = walk.steps.get(second).or(walk.jump.as_ref())?;
        let start = match self.found.misstep {
            Some(_) if second == 1 => self.playback.spans[1].start,
            None if second == 1 => 0,
            _ => walk.steps[second - 1].at,
        };
        let span = start..step.at;
        let set_heading = || {
            let write = self
                .playback
                .roles
                .heading
                .last_write(self.run, span.clone())?;
            self.suspect(&self.origin(&write), Clue::SetHeading, false)
        };
        let found = match self.found.misstep {
            Some(Misstep::MissedTurn(turn)) => self
                .unmatched_letter(turn, span.clone())
                .or_else(|| self.turn_test(span.clone()))
                .or_else(|| self.turn_lookup(span.clone()))
                .or_else(|| self.unused_turning(span.clone())),
            Some(Misstep::ExtraTurn(_)) => self.turn_test(span.clone()).or_else(set_heading),
            Some(Misstep::WrongTurn(turn)) => self
                .unmatched_letter(turn, span.clone())
                .or_else(set_heading),
            // No heading explains a jump.
            _ => set_heading().filter(|_| second <= walk.moves()),
        };
        // Where the snake only missed a turn or made an extra one, the move itself is not wrong.
        let is_move_wrong = matches!(self.found.misstep, None | Some(Misstep::WrongTurn(_)));
        found.or_else(|| {
            self.suspect(&self.origin(step), Clue::MovedHead, false)
                .filter(|_| is_move_wrong)
        })
    }

    /// Finds the test that decided whether it was time to turn.
    fn turn_test(&self, span: Range<usize>) -> Option<Suspect> {
        let tests = self
            .tests(span.clone())
            .filter(|(_, site)| self.is_about_time(site));
        // A loop around the move may only set a limit, and a test of the letter comes after the decision.
        let (test, site) = tests.min_by_key(|(test, site)| {
            let is_leg_end = site.is_loop_test() && !test.value;
            (
                self.letter_in(site).is_some(),
                site.guards(self.mover()) && !is_leg_end,
                site.is_loop_test(),
            )
        })?;
        // If the answer is off by one too, the clock is wrong and the test is right.
        let is_mistimed = match site.guards(self.mover()) {
            true => self.is_named(&["time-as-duration"]),
            false => {
                self.is_named(&["turn-early", "turn-late"])
                    && !self.is_named(&["answer-one-high", "answer-one-low"])
            }
        };
        self.time_kept_as_text(test)
            .or_else(|| self.undone_turn(test, span).filter(|_| !is_mistimed))
            .or_else(|| self.suspect_test(test, is_mistimed || self.is_arbitrary_limit(test, site)))
    }

    /// Finds a statement such as `side = turns.get(now)`, whose result a test then uses.
    fn turn_lookup(&self, span: Range<usize>) -> Option<Suspect> {
        let turns = &self.playback.roles.inputs.turns;
        let lookup = between(&self.run.log.ran, span).iter().rfind(|event| {
            let reads = &self.run.site(event.site).reads;
            reads.iter().any(|read| turns.contains(read))
                && reads.iter().any(|&read| self.is_clock(read))
        })?;
        self.suspect(lookup, Clue::LookedForTurn, false)
    }

    fn is_about_time(&self, test: &Site) -> bool {
        let (roles, sites) = (self.playback.roles, &self.run.map.sites);
        let is_time =
            |&variable: &usize| roles.inputs.turns.contains(&variable) || self.is_clock(variable);
        let mut operands = sites.iter().filter(|site| site.guarded() == test.guarded());
        // A loop that moves the snake until the next turn may have only a counter.
        let is_outer_loop = |outer: &Site| {
            outer.is_loop_test() && outer.guarded() != test.guarded() && outer.guards(test)
        };
        let is_inner_loop =
            test.is_loop_test() && test.guards(self.mover()) && sites.iter().any(is_outer_loop);
        is_inner_loop || operands.any(|operand| operand.reads.iter().any(is_time))
    }

    /// Nothing in the game justifies the number in `index < 1`, or in `time < 1000`.
    fn is_arbitrary_limit(&self, test: &Event<bool>, site: &Site) -> bool {
        let code = self.subject.code;
        let mut numbers = within(code.around(&site.bytes), NUMBERS);
        let is_turn_list = |variable| self.playback.roles.inputs.turns.contains(variable);
        matches!(self.found.misstep, Some(Misstep::MissedTurn(_)))
            && matches!(&site.reads[..], [variable] if !is_turn_list(variable))
            && !test.value
            && !site.is_loop_test()
            && self.text(test.site).contains('<')
            && numbers.any(|number| code.text(number) != "0")
    }

    /// Finds a test of the turn's letter that is never true, though it is given that letter.
    fn unmatched_letter(&self, turn: Turn, span: Range<usize>) -> Option<Suspect> {
        let [letter, other] = if turn.side() == Side::Left {
            ["L", "D"]
        } else {
            ["D", "L"]
        };
        let is_given_letter = |test: &Event<bool>, trim: fn(&str) -> &str| {
            let values = self.values_read(test);
            let mut words = values.flat_map(|write| write.value.split('\t'));
            words.any(|word| trim(unquoted(word)) == letter)
        };
        let (test, _) = self.tests(span).find(|(test, site)| {
            !test.value
                && !self.text(test.site).contains("!=")
                && self.playback.branch_profile.never_differs(test)
                && (self.is_stuck(test) || self.run.map.only_chooses_value(site))
                && self.letter_in(site).is_some_and(|wanted| wanted != other)
                && is_given_letter(test, str::trim)
        })?;
        Some(Suspect {
            // A space beside the letter is the fault of the code that read it.
            is_at_fault: is_given_letter(test, |word| word),
            ..self.suspect_test(test, false)?
        })
    }

    /// Finds the last write to the heading, if the test for a turn passed and the snake went straight on.
    fn undone_turn(&self, test: &Event<bool>, span: Range<usize>) -> Option<Suspect> {
        let site = self.run.site(test.site);
        let is_missed = matches!(self.found.misstep, Some(Misstep::MissedTurn(_)));
        if !is_missed || !test.value || site.is_loop_test() {
            return None;
        }
        let ran = between(&self.run.log.ran, test.at..span.end);
        let sites = ran.iter().map(|event| self.run.site(event.site));
        let mut written = sites
            .filter(|ran| site.guards(ran))
            .flat_map(|ran| &ran.writes);
        let heading = written.find(|&variable| self.steers(*variable))?;
        let write = ran
            .iter()
            .rfind(|event| self.run.site(event.site).writes.contains(heading))?;
        self.suspect(write, Clue::SetHeading, false)
    }

    fn steers(&self, variable: usize) -> bool {
        self.mover().reads.contains(&variable) && !self.playback.roles.head.is_in(variable)
    }

    /// Gives the last write to each variable that a test reads.
    fn values_read(&self, test: &Event<bool>) -> impl Iterator<Item = &'a Event<&'a str>> {
        let reads = self.run.site(test.site).reads.iter();
        reads.filter_map(|&read| last_before(&self.run.log.values[read], test.at))
    }

    /// Finds the statement that stored a turn's time as text, if a test then compares it with a number.
    fn time_kept_as_text(&self, test: &Event<bool>) -> Option<Suspect> {
        let Some(Misstep::MissedTurn(turn)) = self.found.misstep else {
            return None;
        };
        let (log, site) = (&self.run.log, self.run.site(test.site));
        let second = turn.second().to_string();
        let as_text = |write: &Event<&'a str>| {
            let mut words = write.value.split('\t');
            words.find(|word| *word != second && unquoted(word) == second)
        };
        let code = self.text(test.site).to_lowercase();
        let converts = ["int(", "str(", "string(", "number(", "valueof(", "+"];
        if !self.is_stuck(test) || converts.iter().any(|word| code.contains(word)) {
            return None;
        }
        self.values_read(test).find(|write| write.value == second)?;
        let text = self.values_read(test).find_map(as_text)?;

        let lists = self.playback.roles.inputs.turns.iter();
        let lists = lists.map(|&list| between(&log.values[list], 0..self.playback.spans[0].end));
        // A parameter usually only receives a list that was made earlier.
        let is_copy = |write: &Event<&str>| {
            let mut earlier = lists.clone().flat_map(|list| between(list, 0..write.at));
            earlier.any(|other| other.value == write.value)
        };
        let is_store = |write: &&Event<&'a str>| {
            write.value.contains('\t') && as_text(write).is_some() && !is_copy(write)
        };
        let stores = lists.clone().filter_map(|list| list.iter().find(is_store));
        let store = self.origin(stores.max_by_key(|write| write.at)?);
        let clue = Clue::StoredText {
            text: text.into(),
            test: self.text(test.site).into(),
            line: site.line,
        };
        Some(Suspect {
            place: Place::new(self.subject.source, self.run.site(store.site).line)?,
            ..self.suspect(test, clue, true)?
        })
    }

    /// Finds code that would change what the move depends on, but that never runs.
    fn unused_turning(&self, span: Range<usize>) -> Option<Suspect> {
        let steers = |&variable: &usize| self.steers(variable);
        let sites = self.run.map.sites.iter().enumerate();
        let mut steering = sites.filter(|(_, site)| site.writes.iter().any(steers));
        let (site, _) = steering.find(|(site, _)| !self.playback.branch_profile.has_run(*site))?;
        let mut suspect = self.suspect(
            &Event {
                at: span.end,
                site,
                value: (),
            },
            Clue::NeverRuns,
            false,
        )?;
        suspect.values.clear();
        Some(suspect)
    }

    /// Gives the text in quotes that a test compares with.
    fn letter_in(&self, test: &Site) -> Option<&str> {
        let code = self.subject.code;
        let literal = within(code.around(&test.bytes), STRINGS)
            .next()
            .filter(|_| !test.reads.is_empty())?;
        Some(unquoted(code.text(literal)))
    }
}
