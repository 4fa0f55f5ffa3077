//! Finds where a program's snake first differs from the correct snake, in a way that matters.

use super::body::comparable;
use super::log::{events, without_scope};
use super::roles::Playback;
use crate::Cause;
use crate::internal::findings::Place;
use crate::internal::mistakes::{Ending, Output};
use crate::internal::point::Point;
use crate::internal::source::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Divergence {
    pub second: u64,
    pub difference: Difference,
    /// Not safe to print.
    pub variable: String,
    /// The line that wrote the variable. If the program stopped, the line that decided to stop.
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difference {
    Head {
        should: Point,
        is: Point,
    },
    /// A cell of the body is missing.
    Lacks(Point),
    /// The program treats an empty cell as part of the body.
    Keeps(Point),
    Length {
        should: usize,
        is: usize,
    },
    /// The snake survives the move that should kill it.
    GoesOn(Cause, Point),
    /// The program ends before the game does. The point is the next cell, if that cell is safe.
    Stops(Option<Point>),
    Crashes,
    /// The program keeps running, but its snake stops moving.
    Stalls,
    /// Every move is correct, but the answer is wrong. The number is the clock's last value.
    Miscounts(Option<i32>),
}

/// A difference, with its second, its variable and its line.
type Found = (Difference, usize, String, Option<usize>);

impl Playback<'_> {
    /// Also gives the index of the body variable that is at fault, if there is such a variable.
    pub fn divergence(&self, source: &Source) -> Option<(Divergence, Option<usize>)> {
        // The answer is correct, and the variables only kept moving after the game's end.
        if self.traced_run.is_right()
            && self.last >= self.traced_run.answer()
            && self.walk.is_complete(self.traced_run)
        {
            return None;
        }
        let in_play = self.in_head().or_else(|| self.in_ending());
        let body_variables = 0..self.bodies.len();
        let suspects = body_variables.filter(|&body_variable| {
            self.roles.body_variables[body_variable].is_proven || self.decides_life(body_variable)
        });
        let in_bodies = suspects
            .filter_map(|body_variable| Some((self.in_body(body_variable)?, Some(body_variable))));
        let others = [self.in_length_variable(), in_play]
            .into_iter()
            .flatten()
            .map(|found| (found, None));
        let ((difference, second, variable, line), body_variable) =
            in_bodies.chain(others).min_by_key(|(found, _)| found.1)?;
        let divergence = Divergence {
            second: second as u64,
            difference,
            variable,
            place: line.and_then(|line| Place::new(source, line)),
        };
        Some((divergence, body_variable))
    }

    fn in_head(&self) -> Option<Found> {
        let Self {
            walk, traced_run, ..
        } = self;
        let second = walk.agreement + 1;
        if walk.agreement == traced_run.answer() {
            let fatal = walk.steps[walk.agreement];
            let goes_on = Difference::GoesOn(traced_run.outcome.cause, fatal.value);
            let found = (
                goes_on,
                walk.agreement,
                self.roles.head.name(),
                Some(fatal.line),
            );
            return (self.last >= walk.agreement).then_some(found);
        }
        let step = walk.steps.get(second).or(walk.jump.as_ref())?;
        let difference = Difference::Head {
            should: traced_run.heads[second],
            is: step.value,
        };
        Some((difference, second, self.roles.head.name(), Some(step.line)))
    }

    fn in_ending(&self) -> Option<Found> {
        let Self {
            traced_run, last, ..
        } = *self;
        let (second, head) = (last + 1, self.roles.head.name());
        let is_last_second = second == traced_run.answer();
        match (self.ending, traced_run.result) {
            _ if traced_run.is_right() => None,
            (_, Some(Output::Crash)) => Some((Difference::Crashes, second, head, None)),
            // Tracing is slow, so a log may be cut where the program would have ended.
            (Ending::Lost, Some(_)) => None,
            (Ending::Lost, None) => self
                .loop_line()
                .map(|line| (Difference::Stalls, second, head, Some(line))),
            (Ending::Died(..), None) if is_last_second => None,
            (Ending::Died(..), Some(_)) if is_last_second => {
                let clock = self.roles.clock;
                let write = clock.and_then(|name| events(&traced_run.log.numbers, name).last());
                Some((
                    Difference::Miscounts(write.map(|write| write.value)),
                    second,
                    clock.map_or(head, |name| without_scope(name).to_owned()),
                    // A clock with the correct value is not to blame.
                    write
                        .filter(|write| write.value != second as i32)
                        .map(|write| write.line),
                ))
            }
            _ => {
                let next = (!is_last_second).then(|| traced_run.heads[second]);
                let line = self
                    .branch_profile
                    .deciding_line(traced_run, self.walk.last_step());
                Some((Difference::Stops(next), second, head, line))
            }
        }
    }

    /// Whether a variable's fault is why the snake dies too soon, or lives too long.
    fn decides_life(&self, body_variable: usize) -> bool {
        let Self {
            walk,
            traced_run,
            last,
            ..
        } = self;
        let (bodies, answer) = (&self.bodies[body_variable], traced_run.answer());
        if *last >= answer {
            let dies_on_body = walk.agreement == answer && traced_run.outcome.cause == Cause::Body;
            dies_on_body && !bodies[answer - 1].contains(&traced_run.heads[answer])
        } else {
            let dies_early = walk.agreement >= *last && last + 1 < answer;
            dies_early && bodies[*last].contains(&traced_run.heads[last + 1])
        }
    }

    /// The seconds whose bodies can be compared. After its last step a program may do anything.
    fn settled(&self) -> impl Iterator<Item = usize> {
        comparable(self.traced_run, &self.walk).take(self.walk.moves())
    }

    fn in_body(&self, index: usize) -> Option<Found> {
        let body_variable = &self.roles.body_variables[index];
        let deciding = self
            .decides_life(index)
            .then_some(self.last.min(self.traced_run.answer() - 1));
        self.settled().chain(deciding).find_map(|second| {
            let (right, held) = (self.traced_run.body(second), &self.bodies[index][second]);
            let (cell, difference) = match right.difference(held).next() {
                Some(&cell) => (cell, Difference::Lacks(cell)),
                None => held
                    .difference(&right)
                    .next()
                    .map(|&cell| (cell, Difference::Keeps(cell)))?,
            };
            let line = body_variable.line_behind(cell, second, self.traced_run, &self.walk);
            Some((
                difference,
                second,
                without_scope(body_variable.name).to_owned(),
                line,
            ))
        })
    }

    fn in_length_variable(&self) -> Option<Found> {
        let length_variable = self.roles.length_variable?;
        let lengths = length_variable.lengths(self.traced_run, &self.walk);
        let second = self
            .settled()
            .find(|&second| lengths[second].value != self.traced_run.lengths[second])?;
        let difference = Difference::Length {
            should: self.traced_run.lengths[second],
            is: lengths[second].value,
        };
        Some((
            difference,
            second,
            without_scope(length_variable.name).to_owned(),
            Some(lengths[second].line),
        ))
    }

    /// Gives the line of a repeating test, if very many tests have run since the last step.
    fn loop_line(&self) -> Option<usize> {
        const MANY: usize = 1000;
        let branches = &self.traced_run.log.branches;
        let recent = &branches[branches.len().checked_sub(MANY)?..];
        let stands_still = self.walk.last_step() < recent[0].at;
        recent
            .iter()
            .map(|branch| branch.line)
            .min()
            .filter(|_| stands_still)
    }
}
