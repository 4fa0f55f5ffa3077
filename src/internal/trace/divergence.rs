//! Finds where a program's snake first differs from the correct snake, in a way that matters.

use super::Suspect;
use super::body::comparable;
use super::log::{Path, events};
use super::roles::Playback;
use crate::internal::mistakes::{Ending, Output};
use crate::internal::point::Point;
use crate::{Cause, Heading, Side, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Divergence {
    pub second: u64,
    pub difference: Difference,
    pub misstep: Option<Misstep>,
    /// Not safe to print.
    pub variable: String,
    pub suspect: Option<Suspect>,
}

/// What the snake did wrong, in the game's own terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misstep {
    MissedTurn(Turn),
    /// It turned to the other side.
    WrongTurn(Turn),
    /// It made this turn, which the input does not list.
    ExtraTurn(Turn),
    MissedApple(Point),
    /// It grew on a cell whose apple was gone.
    EatenApple(Point),
    /// It grew on a cell that never had an apple.
    NoApple(Point),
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

/// A divergence, before the search for its cause.
pub struct Found {
    pub second: usize,
    pub difference: Difference,
    pub misstep: Option<Misstep>,
    pub name: String,
    /// The number of the variable that holds the wrong body or length.
    pub variable: Option<usize>,
    /// That variable's place among the body variables, if it is one of them.
    pub body_variable: Option<usize>,
}

impl Found {
    fn in_variable(path: &Path, second: usize, difference: Difference) -> Self {
        Self {
            second,
            difference,
            misstep: None,
            name: path.name.clone(),
            variable: Some(path.variable),
            body_variable: None,
        }
    }
}

impl Playback<'_> {
    pub fn first_difference(&self) -> Option<Found> {
        let run = self.traced_run;
        // The answer is correct, and the variables only kept moving after the game's end.
        let is_past_end = run.is_right() && self.last >= run.answer() && self.walk.is_complete(run);
        if is_past_end && self.roles.passes_calibration {
            return None;
        }
        // If the answer is correct, a wrong body in the picture is all that there is to explain.
        let explains_picture = run.is_right() && !self.roles.passes_calibration;
        let matters = |&index: &usize| {
            self.roles.body_variables[index].is_proven
                || self.decides_life(index) && !is_past_end
                || explains_picture && index == 0
        };
        let in_bodies = (0..self.bodies.len())
            .filter(matters)
            .filter_map(|index| self.in_body(index));
        let others = [
            self.in_length_variable(),
            (self.in_head().or_else(|| self.in_ending())).filter(|_| !is_past_end),
        ];
        in_bodies
            .chain(others.into_iter().flatten())
            .min_by_key(|found| found.second)
    }

    fn of_head(&self, second: usize, difference: Difference) -> Found {
        Found {
            second,
            difference,
            misstep: None,
            name: self.roles.head.name(),
            variable: None,
            body_variable: None,
        }
    }

    fn in_head(&self) -> Option<Found> {
        let Self {
            walk, traced_run, ..
        } = self;
        let second = walk.agreement + 1;
        if walk.agreement == traced_run.answer() {
            let goes_on = Difference::GoesOn(traced_run.outcome.cause, walk.cell(walk.agreement));
            return (self.last >= walk.agreement).then(|| self.of_head(walk.agreement, goes_on));
        }
        let difference = Difference::Head {
            should: traced_run.heads[second],
            is: walk.steps.get(second).or(walk.jump.as_ref())?.value,
        };
        Some(Found {
            misstep: self.wrong_turn(second - 1),
            ..self.of_head(second, difference)
        })
    }

    /// Compares the turn that the snake made after a second with the turn in the input.
    fn wrong_turn(&self, second: usize) -> Option<Misstep> {
        let after = self.walk.direction(second + 1)?;
        // A wrong first move is a turn only if the program changed its heading during play.
        let first_move = self.spans[1].start..self.walk.steps[1].at;
        let turned_at_once = self.roles.heading.last_write(self.traced_run, first_move);
        let before = self
            .walk
            .direction(second)
            .or(turned_at_once.map(|_| Heading::Right))?;
        let made = [Side::Left, Side::Right]
            .into_iter()
            .find(|side| before.turned(*side) == after);
        let mut turns = self.traced_run.game.turns().iter().copied();
        match (turns.find(|turn| turn.second() == second as u64), made) {
            (Some(listed), None) => (before == after).then_some(Misstep::MissedTurn(listed)),
            (Some(listed), Some(_)) => Some(Misstep::WrongTurn(listed)),
            (None, made) => Some(Misstep::ExtraTurn(Turn::new(second as u64, made?))),
        }
    }

    /// Compares a length that is wrong for the first time with the correct length.
    fn wrong_meal(&self, second: usize, length: usize) -> Option<Misstep> {
        let (lengths, head) = (&self.traced_run.lengths, self.walk.cell(second));
        let (before, should) = (*lengths.get(second.checked_sub(1)?)?, lengths[second]);
        let had_apple = self
            .traced_run
            .game
            .apples()
            .iter()
            .any(|&apple| Point::from(apple) == head);
        match (should - before, length.checked_sub(before)?) {
            (1, 0) => Some(Misstep::MissedApple(head)),
            (0, 1) if had_apple => Some(Misstep::EatenApple(head)),
            (0, 1) => Some(Misstep::NoApple(head)),
            _ => None,
        }
    }

    fn in_ending(&self) -> Option<Found> {
        let Self {
            traced_run, last, ..
        } = *self;
        let second = last + 1;
        let is_last_second = second == traced_run.answer();
        let difference = match (self.ending, traced_run.result) {
            _ if traced_run.is_right() => return None,
            (Ending::Lost, None) if self.stands_still() => Difference::Stalls,
            // The log may have been cut before the program ended.
            (Ending::Lost, _) => return None,
            (_, Some(Output::Crash)) => Difference::Crashes,
            (Ending::Died(..), None) if is_last_second => return None,
            (Ending::Died(..), Some(_)) if is_last_second => return Some(self.wrong_count(second)),
            _ => Difference::Stops((!is_last_second).then(|| traced_run.heads[second])),
        };
        Some(self.of_head(second, difference))
    }

    /// A number that ends far from the answer only looked like a clock in the calibration games.
    fn wrong_count(&self, second: usize) -> Found {
        let ending = self.roles.clock.and_then(|clock| {
            Some((
                clock,
                events(&self.traced_run.log.shapes.numbers, clock)
                    .last()?
                    .value,
            ))
        });
        match ending.filter(|(_, time)| time.abs_diff(second as i32) <= 1) {
            Some((clock, time)) => {
                Found::in_variable(clock, second, Difference::Miscounts(Some(time)))
            }
            None => self.of_head(second, Difference::Miscounts(None)),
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
    pub fn settled(&self) -> impl Iterator<Item = usize> {
        comparable(self.traced_run, &self.walk).take(self.walk.moves())
    }

    fn in_body(&self, index: usize) -> Option<Found> {
        let body_variable = &self.roles.body_variables[index];
        let deciding = self
            .decides_life(index)
            .then_some(self.last.min(self.traced_run.answer() - 1));
        self.settled().chain(deciding).find_map(|second| {
            let (right, held) = (self.traced_run.body(second), &self.bodies[index][second]);
            let lacks = right
                .difference(held)
                .next()
                .copied()
                .map(Difference::Lacks);
            let keeps = held
                .difference(&right)
                .next()
                .copied()
                .map(Difference::Keeps);
            // At the start, a wrong cell says more than the missing one.
            let difference = if second == 0 {
                keeps.or(lacks)
            } else {
                lacks.or(keeps)
            }?;
            // If the other variables have the correct length, the snake did not eat wrongly.
            let is_alone = self.bodies.iter().any(|other| other[second] == right)
                || self.roles.length_variable.is_some()
                    && self
                        .in_length_variable()
                        .is_none_or(|found| found.second != second);
            let is_trail = held.len() <= second + 1 && *held == self.trail(second, held.len());
            Some(Found {
                misstep: self
                    .wrong_meal(second, held.len())
                    .filter(|_| is_trail && !is_alone)
                    // A grid that is not cleared also looks like a snake that grows.
                    .filter(|meal| {
                        !(body_variable.is_grid() && matches!(meal, Misstep::NoApple(_)))
                    }),
                body_variable: Some(index),
                ..Found::in_variable(body_variable.path, second, difference)
            })
        })
    }

    fn in_length_variable(&self) -> Option<Found> {
        let length_variable = self.roles.length_variable?;
        let lengths = length_variable.lengths(self.traced_run, &self.walk);
        let right = &self.traced_run.lengths;
        let second = self
            .settled()
            .find(|&second| lengths[second] != right[second])?;
        let difference = Difference::Length {
            should: right[second],
            is: lengths[second],
        };
        Some(Found {
            misstep: self.wrong_meal(second, lengths[second]),
            ..Found::in_variable(length_variable.path, second, difference)
        })
    }

    /// Whether very many tests have run since the last step.
    fn stands_still(&self) -> bool {
        const MANY: usize = 1000;
        let recent = self.traced_run.log.tests.iter().rev().nth(MANY);
        recent.is_some_and(|test| self.walk.last_step() < test.at)
    }
}
