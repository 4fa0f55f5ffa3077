//! Finds where a program's snake first differs from the right one, in a way that matters.

use super::body::comparable;
use super::log::{events, without_scope};
use super::reading::Followed;
use crate::Cause;
use crate::internal::findings::Place;
use crate::internal::mistakes::{Ending, Output};
use crate::internal::point::Point;
use crate::internal::source::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Parting {
    pub second: u64,
    pub difference: Difference,
    /// Not safe to print.
    pub variable: String,
    /// The line that wrote the variable or, for a stop, decided on it.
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
    /// A cell that is not body counts as such.
    Keeps(Point),
    Length {
        should: usize,
        is: usize,
    },
    /// It lives through the fatal cell.
    GoesOn(Cause, Point),
    /// The program ends before the game does. With the cell that comes next, if that is safe.
    Stops(Option<Point>),
    Crashes,
    /// The program runs on, and the snake moves no more.
    Stalls,
    /// The whole game is right, and the answer is not. With the clock's last value.
    Miscounts(Option<i32>),
}

/// A difference, its second, its variable and its line.
type Found = (Difference, usize, String, Option<usize>);

impl Followed<'_> {
    /// With the keeper at fault, if one is.
    pub fn parting(&self, source: &Source) -> Option<(Parting, Option<usize>)> {
        // Its variables moved on after it gave the right answer.
        if self.sitting.is_right()
            && self.last >= self.sitting.answer()
            && self.walk.is_complete(self.sitting)
        {
            return None;
        }
        let in_play = self.in_head().or_else(|| self.in_ending());
        let keepers = 0..self.bodies.len();
        let suspects = keepers
            .filter(|&keeper| self.reading.keepers[keeper].is_proven || self.decides_life(keeper));
        let in_bodies = suspects.filter_map(|keeper| Some((self.in_body(keeper)?, Some(keeper))));
        let others = [self.in_tally(), in_play]
            .into_iter()
            .flatten()
            .map(|found| (found, None));
        let ((difference, second, variable, line), keeper) =
            in_bodies.chain(others).min_by_key(|(found, _)| found.1)?;
        let parting = Parting {
            second: second as u64,
            difference,
            variable,
            place: line.and_then(|line| Place::new(source, line)),
        };
        Some((parting, keeper))
    }

    fn in_head(&self) -> Option<Found> {
        let Self { walk, sitting, .. } = self;
        let second = walk.agreement + 1;
        if walk.agreement == sitting.answer() {
            let fatal = walk.steps[walk.agreement];
            let goes_on = Difference::GoesOn(sitting.outcome.cause, fatal.value);
            let found = (
                goes_on,
                walk.agreement,
                self.reading.head.name(),
                Some(fatal.line),
            );
            return (self.last >= walk.agreement).then_some(found);
        }
        let step = walk.steps.get(second).or(walk.leap.as_ref())?;
        let difference = Difference::Head {
            should: sitting.heads[second],
            is: step.value,
        };
        Some((
            difference,
            second,
            self.reading.head.name(),
            Some(step.line),
        ))
    }

    fn in_ending(&self) -> Option<Found> {
        let Self { sitting, last, .. } = *self;
        let (second, head) = (last + 1, self.reading.head.name());
        let is_last_second = second == sitting.answer();
        match (self.ending, sitting.result) {
            _ if sitting.is_right() => None,
            (_, Some(Output::Crash)) => Some((Difference::Crashes, second, head, None)),
            // Watching is slow, so a log may be cut where the program would have ended.
            (Ending::Lost, Some(_)) => None,
            (Ending::Lost, None) => self
                .loop_line()
                .map(|line| (Difference::Stalls, second, head, Some(line))),
            (Ending::Died(..), None) if is_last_second => None,
            (Ending::Died(..), Some(_)) if is_last_second => {
                let clock = self.reading.clock;
                let write = clock.and_then(|name| events(&sitting.log.numbers, name).last());
                Some((
                    Difference::Miscounts(write.map(|write| write.value)),
                    second,
                    clock.map_or(head, |name| without_scope(name).to_owned()),
                    // A clock that is right is not to blame.
                    write
                        .filter(|write| write.value != second as i32)
                        .map(|write| write.line),
                ))
            }
            _ => {
                let next = (!is_last_second).then(|| sitting.heads[second]);
                let line = self.routine.deciding_line(sitting, self.walk.last_step());
                Some((Difference::Stops(next), second, head, line))
            }
        }
    }

    /// Whether a variable's fault is why the snake dies too soon, or lives too long.
    fn decides_life(&self, keeper: usize) -> bool {
        let Self {
            walk,
            sitting,
            last,
            ..
        } = self;
        let (bodies, answer) = (&self.bodies[keeper], sitting.answer());
        if *last >= answer {
            let dies_on_body = walk.agreement == answer && sitting.outcome.cause == Cause::Body;
            dies_on_body && !bodies[answer - 1].contains(&sitting.heads[answer])
        } else {
            let dies_early = walk.agreement >= *last && last + 1 < answer;
            dies_early && bodies[*last].contains(&sitting.heads[last + 1])
        }
    }

    /// The seconds whose bodies can be compared. After the last step a program may do anything.
    fn settled(&self) -> impl Iterator<Item = usize> {
        comparable(self.sitting, &self.walk).take(self.walk.moves())
    }

    fn in_body(&self, index: usize) -> Option<Found> {
        let keeper = &self.reading.keepers[index];
        let deciding = self
            .decides_life(index)
            .then_some(self.last.min(self.sitting.answer() - 1));
        self.settled().chain(deciding).find_map(|second| {
            let (right, held) = (self.sitting.body(second), &self.bodies[index][second]);
            let (cell, difference) = match right.difference(held).next() {
                Some(&cell) => (cell, Difference::Lacks(cell)),
                None => held
                    .difference(&right)
                    .next()
                    .map(|&cell| (cell, Difference::Keeps(cell)))?,
            };
            let line = keeper.line_behind(cell, second, self.sitting, &self.walk);
            Some((
                difference,
                second,
                without_scope(keeper.name).to_owned(),
                line,
            ))
        })
    }

    fn in_tally(&self) -> Option<Found> {
        let tally = self.reading.tally?;
        let lengths = tally.lengths(self.sitting, &self.walk);
        let second = self
            .settled()
            .find(|&second| lengths[second].value != self.sitting.lengths[second])?;
        let difference = Difference::Length {
            should: self.sitting.lengths[second],
            is: lengths[second].value,
        };
        Some((
            difference,
            second,
            without_scope(tally.name).to_owned(),
            Some(lengths[second].line),
        ))
    }

    /// A test that the program keeps making, if it has made very many since the last step.
    fn loop_line(&self) -> Option<usize> {
        const MANY: usize = 1000;
        let branches = &self.sitting.log.branches;
        let recent = &branches[branches.len().checked_sub(MANY)?..];
        let stands_still = self.walk.last_step() < recent[0].at;
        recent
            .iter()
            .map(|branch| branch.line)
            .min()
            .filter(|_| stands_still)
    }
}
