//! What a program's variables were found to hold, and the snake that they show in a game.

use super::body::{self, Cells, Keeper, Tally};
use super::head::{self, Head, Walk};
use super::routine::Routine;
use super::sitting::Sitting;
use super::{OwnSnake, Seen, TRANSPOSED};
use crate::Cause;
use crate::internal::mistakes::{Ending, Output};
use crate::internal::point::Point;
use crate::internal::source::Source;

pub struct Reading<'a> {
    pub head: Head<'a>,
    pub clock: Option<&'a str>,
    pub keepers: Vec<Keeper<'a>>,
    pub tally: Option<Tally<'a>>,
    routine: Routine,
    /// Whether the head's variable is given the fatal cell too.
    shows_fatal_move: bool,
    /// Whether that variable is put to other use after the game.
    is_reused: bool,
    /// Whether it is right in all the lessons. An odd body is then more likely our misreading.
    passes_lessons: bool,
}

/// A reading, applied to one game.
pub struct Followed<'a> {
    pub reading: &'a Reading<'a>,
    pub sitting: &'a Sitting<'a>,
    pub walk: Walk,
    /// The lessons', with this game's.
    pub routine: Routine,
    /// Each keeper's cells at each second.
    pub bodies: Vec<Vec<Cells>>,
    /// The last second that the snake completed.
    pub last: usize,
    pub ending: Ending,
}

impl<'a> Reading<'a> {
    pub fn learn(lessons: &[Sitting<'a>], source: &Source) -> Option<Self> {
        let head = head::find(lessons, source)?;
        let walks: Vec<_> = lessons
            .iter()
            .map(|lesson| head.walk(lesson))
            .collect::<Option<_>>()?;
        let both = || lessons.iter().zip(&walks);
        let mut keepers = body::keepers(lessons, &walks);
        keepers.retain(|keeper| {
            keeper.is_proven || !both().any(|(lesson, walk)| is_ignored(keeper, lesson, walk))
        });
        let mut routine = Routine::default();
        both().for_each(|(lesson, walk)| routine.learn(lesson, walk));
        let mut reading = Self {
            head,
            clock: head::clock(head, lessons, &walks),
            keepers,
            tally: body::tally(lessons, &walks),
            routine,
            shows_fatal_move: both()
                .any(|(lesson, walk)| lesson.beyond(walk.cell(walk.moves())) > 0),
            is_reused: both().any(|(lesson, walk)| walk.leap.is_some() && walk.is_complete(lesson)),
            passes_lessons: lessons.iter().all(Sitting::is_right),
        };
        if reading.sets_off_down(&lessons[TRANSPOSED], &walks[TRANSPOSED]) {
            reading.head.axes.column_first ^= true;
            reading
                .keepers
                .iter_mut()
                .for_each(|keeper| keeper.axes.column_first ^= true);
        }
        Some(reading)
    }

    /// Nothing says which of two numbers is the row, so the first move is read as right. A snake
    /// that then both turns and eats as in a mirror is better read the other way.
    fn sets_off_down(&self, lesson: &Sitting, walk: &Walk) -> bool {
        let turns_up = walk.steps.iter().any(|step| step.value.row < 1);
        let grows = |keeper: &Keeper| {
            let bodies = keeper.bodies(lesson, walk);
            bodies.get(3).is_some_and(|body| body.len() == 3)
        };
        turns_up && self.keepers.iter().any(grows)
    }

    pub fn follow(&self, sitting: &Sitting, source: &Source) -> Option<OwnSnake> {
        let mut walk = self.head.walk(sitting)?;
        // A head that is already far past a wall has run out of our sight, and its game goes on.
        let has_run_off = sitting.beyond(walk.cell(walk.moves())) >= head::MAX_BEYOND;
        if self.is_reused && !has_run_off {
            walk.leap = None;
        }
        if walk.leap.is_none()
            && !walk.is_complete(sitting)
            && walk.matches_answer(sitting) == Some(false)
        {
            return None;
        }
        let bodies = Vec::from_iter(
            self.keepers
                .iter()
                .map(|keeper| keeper.bodies(sitting, &walk)),
        );
        let mut routine = self.routine.clone();
        routine.learn(sitting, &walk);
        let mut followed = Followed {
            routine,
            reading: self,
            sitting,
            last: walk.moves(),
            walk,
            bodies,
            ending: Ending::Lost,
        };
        if followed.walk.leap.is_none() && sitting.log.is_whole {
            (followed.last, followed.ending) = followed.end();
        }
        let (parting, culprit) = followed.parting(source).unzip();
        // Right answers from a snake that goes astray more likely mean that we have misread it.
        if self.passes_lessons && sitting.is_right() && followed.walk.agreement < followed.last {
            return None;
        }
        let culprit = culprit.flatten();
        let lengths = followed.lengths(culprit);
        let seen = |second: usize| {
            let length = lengths.as_ref().map_or(1, |lengths| lengths[second]);
            let drawn = followed.stretch(second, length);
            let held = culprit.map_or(&drawn, |keeper| &followed.bodies[keeper][second]);
            Seen {
                head: followed.walk.cell(second),
                length,
                unmarked: drawn.difference(held).copied().collect(),
                leftover: held.difference(&drawn).copied().collect(),
            }
        };
        Some(OwnSnake {
            seconds: (0..=followed.last).map(seen).collect(),
            has_body: lengths.is_some(),
            ending: followed.ending,
            parting,
        })
    }
}

/// Whether the snake goes on through a cell that only this variable calls body. It is then a record
/// of where the snake has been, and no part of its rules.
fn is_ignored(keeper: &Keeper, lesson: &Sitting, walk: &Walk) -> bool {
    let bodies = keeper.bodies(lesson, walk);
    let mut passed = body::comparable(lesson, walk).take(walk.moves()).skip(1);
    passed.any(|second| bodies[second - 1].contains(&walk.cell(second)))
}

impl Followed<'_> {
    /// The cells that the head was on in so many seconds up to one.
    fn stretch(&self, second: usize, length: usize) -> Cells {
        self.walk.steps[second + 1 - length..=second]
            .iter()
            .map(|step| step.value)
            .collect()
    }

    /// The last second completed, and what came next.
    fn end(&self) -> (usize, Ending) {
        let Self { sitting, walk, .. } = self;
        let (moves, cell) = (walk.moves(), walk.cell(walk.moves()));
        let as_it_should = Ending::Died(sitting.outcome.cause, sitting.outcome.cell.into());
        let died = |ending| match sitting.result {
            Some(Output::Crash) => Ending::Stopped,
            _ => ending,
        };
        let shows_fatal_move = self.reading.shows_fatal_move;
        let knows_fatal_move = shows_fatal_move || sitting.is_right();
        let balks = self.balks();
        let was_body = || {
            self.bodies
                .iter()
                .any(|bodies| bodies[moves - 1].contains(&cell))
        };
        if moves == sitting.answer() && walk.agreement == moves && (knows_fatal_move || balks) {
            (moves - 1, died(as_it_should))
        } else if sitting.beyond(cell) > 0 {
            (moves - 1, died(Ending::Died(Cause::Wall, cell)))
        } else if moves > 0 && (shows_fatal_move || balks) && was_body() {
            (moves - 1, died(Ending::Died(Cause::Body, cell)))
        } else if moves + 1 == sitting.answer() && walk.agreement == moves && sitting.is_right() {
            (moves, died(as_it_should))
        } else if balks {
            (moves - 1, Ending::Stopped)
        } else if moves + 1 == sitting.answer() && walk.agreement == moves && !shows_fatal_move {
            (moves, died(as_it_should))
        } else {
            (moves, Ending::Stopped)
        }
    }

    /// Whether the last step is one that the program only considered.
    fn balks(&self) -> bool {
        let moves = self.walk.moves();
        let is_unfinished = self
            .routine
            .is_run_through(self.sitting, self.walk.last_step())
            .map(|is_done| !is_done);
        let is_unrecorded = match self.bodies.first() {
            Some(bodies) => !bodies[moves].contains(&self.walk.cell(moves)),
            None => self.reading.shows_fatal_move || is_unfinished.is_none(),
        };
        moves > 0 && is_unrecorded && is_unfinished != Some(false)
    }

    /// At each second, by the most trustworthy variable.
    fn lengths(&self, culprit: Option<usize>) -> Option<Vec<usize>> {
        let Reading {
            keepers,
            tally,
            passes_lessons,
            ..
        } = self.reading;
        let proven = keepers.iter().position(|keeper| keeper.is_proven);
        if let (None, Some(tally)) = (proven, tally) {
            let lengths = tally.lengths(self.sitting, &self.walk);
            return Some(lengths.iter().map(|length| length.value.max(1)).collect());
        }
        let best = (!keepers.is_empty() && (culprit.is_some() || !passes_lessons)).then_some(0);
        let length = |(second, cells): (usize, &Cells)| {
            let behind = self.walk.steps[..second]
                .iter()
                .rev()
                .map(|step| step.value);
            let mut left = cells.clone();
            left.remove(&self.walk.cell(second));
            1 + behind.take_while(|cell: &Point| left.remove(cell)).count()
        };
        Some(
            self.bodies[proven.or(best)?]
                .iter()
                .enumerate()
                .map(length)
                .collect(),
        )
    }
}
