//! The roles of a program's variables, and the snake that those variables show in a game.

use std::ops::Range;

use super::activity;
use super::body::{self, BodyVariable, Cells, LengthVariable};
use super::branch_profile::BranchProfile;
use super::head::{self, Head, Walk};
use super::heading::HeadingVariables;
use super::inputs::InputVariables;
use super::log::{Path, between};
use super::suspects;
use super::traced_run::TracedRun;
use super::{Difference, Divergence, OwnSnake, Seen, Subject, TRANSPOSED};
use crate::Cause;
use crate::internal::mistakes::{Ending, Output};
use crate::internal::point::Point;
use crate::internal::source::Source;

pub struct Roles<'a> {
    pub head: Head<'a>,
    pub heading: HeadingVariables<'a>,
    pub inputs: InputVariables,
    pub clock: Option<&'a Path>,
    pub body_variables: Vec<BodyVariable<'a>>,
    pub length_variable: Option<LengthVariable<'a>>,
    pub branch_profile: BranchProfile,
    /// Whether the head variable also gets the fatal cell.
    shows_fatal_move: bool,
    /// Whether it is known not to get the cell of a collision with the body.
    hides_fatal_move: bool,
    /// Whether the head variable has another use after the game.
    is_reused: bool,
    /// Whether the program passes every calibration game. If so, baem probably misread an odd body.
    pub passes_calibration: bool,
    /// Whether the start counts from 0 and the walls count from 1, or the other way round.
    pub mixes_origins: bool,
}

/// The roles, applied to one game.
pub struct Playback<'a> {
    pub roles: &'a Roles<'a>,
    pub traced_run: &'a TracedRun<'a>,
    pub walk: Walk,
    /// The positions in the log of each second of the walk.
    pub spans: Vec<Range<usize>>,
    /// The profile of the calibration games and this game together.
    pub branch_profile: BranchProfile,
    /// Each body variable's cells at each second.
    pub bodies: Vec<Vec<Cells>>,
    /// The last second that the snake completed.
    pub last: usize,
    pub ending: Ending,
}

impl<'a> Roles<'a> {
    pub fn learn(calibration_runs: &'a [TracedRun<'a>], source: &Source) -> Option<Self> {
        let head = head::find(calibration_runs, source)?;
        let walks: Vec<_> = calibration_runs
            .iter()
            .map(|run| head.walk(run))
            .collect::<Option<_>>()?;
        let both = || calibration_runs.iter().zip(&walks);
        let mut body_variables = body::body_variables(calibration_runs, &walks);
        body_variables.retain(|body_variable| {
            body_variable.is_proven
                || !both().any(|(run, walk)| is_ignored(body_variable, run, walk))
        });
        let mut branch_profile = BranchProfile::default();
        both().for_each(|(run, walk)| branch_profile.learn(run, walk));
        let mut roles = Self {
            head,
            heading: HeadingVariables::find(calibration_runs, &walks),
            inputs: InputVariables::find(calibration_runs),
            clock: head::clock(head, calibration_runs, &walks),
            body_variables,
            length_variable: body::length_variable(calibration_runs, &walks),
            branch_profile,
            shows_fatal_move: both().any(|(run, walk)| run.beyond(walk.cell(walk.moves())) > 0),
            hides_fatal_move: both().any(|(run, walk)| {
                run.is_right()
                    && run.outcome.cause == Cause::Body
                    && walk.agreement + 1 == run.answer()
            }),
            is_reused: both().any(|(run, walk)| walk.jump.is_some() && walk.is_complete(run)),
            passes_calibration: calibration_runs.iter().all(TracedRun::is_right),
            mixes_origins: mixes_origins(head.axes.origin, calibration_runs),
        };
        if roles.starts_downward(&calibration_runs[TRANSPOSED], &walks[TRANSPOSED]) {
            roles.heading = HeadingVariables::default();
            roles.head.axes.column_first ^= true;
            roles
                .body_variables
                .iter_mut()
                .for_each(|body_variable| body_variable.axes.column_first ^= true);
        }
        Some(roles)
    }

    /// The log does not say which number is the row, so baem assumes that the first move is to the
    /// right. If the snake then turns and eats as in a mirror, its first move was really down.
    fn starts_downward(&self, run: &TracedRun, walk: &Walk) -> bool {
        let turns_up = walk.steps.iter().any(|step| step.value.row < 1);
        let grows = |body_variable: &BodyVariable| {
            let bodies = body_variable.bodies(run, walk);
            bodies.get(3).is_some_and(|body| body.len() == 3)
        };
        turns_up && self.body_variables.iter().any(grows)
    }

    pub fn follow(&'a self, traced_run: &'a TracedRun<'a>, subject: &Subject) -> Option<OwnSnake> {
        let mut walk = self.head.walk(traced_run)?;
        // The walk ends a few cells past a wall, but the program's game may continue.
        let has_run_off = traced_run.beyond(walk.cell(walk.moves())) >= head::MAX_BEYOND;
        if self.is_reused && !has_run_off {
            walk.jump = None;
        }
        if walk.jump.is_none()
            && !walk.is_complete(traced_run)
            && walk.matches_answer(traced_run) == Some(false)
        {
            return None;
        }
        let bodies = Vec::from_iter(
            self.body_variables
                .iter()
                .map(|body_variable| body_variable.bodies(traced_run, &walk)),
        );
        let mut branch_profile = self.branch_profile.clone();
        branch_profile.learn(traced_run, &walk);
        let mut playback = Playback {
            branch_profile,
            roles: self,
            traced_run,
            last: walk.moves(),
            spans: activity::spans(traced_run, &walk),
            walk,
            bodies,
            ending: Ending::Lost,
        };
        if playback.walk.jump.is_none() && traced_run.is_whole {
            (playback.last, playback.ending) = playback.end();
        }
        let found = playback.first_difference();
        // If the answers are correct but the snake goes wrong, baem has probably misread the snake.
        if self.passes_calibration
            && traced_run.is_right()
            && playback.walk.agreement < playback.last
        {
            return None;
        }
        // If the program counted more seconds than it seemed to play, baem missed some moves.
        if let Some(found) = &found
            && matches!(found.difference, Difference::Stops(_))
            && traced_run.counts_past(found.second + 1)
        {
            return None;
        }
        let faulty = found.as_ref().and_then(|found| found.body_variable);
        // A wrong length that no divergence explains was probably misread.
        let lengths = playback.lengths(faulty).filter(|lengths| {
            let is_right = |second: usize| lengths[second] == traced_run.lengths[second];
            found.is_some() || playback.settled().all(is_right)
        });
        let seen = |second: usize| {
            let length = lengths.as_ref().map_or(1, |lengths| lengths[second]);
            let drawn = playback.trail(second, length);
            let held = faulty.map_or(&drawn, |body_variable| {
                &playback.bodies[body_variable][second]
            });
            Seen {
                head: playback.walk.cell(second),
                length,
                unmarked: drawn.difference(held).copied().collect(),
                leftover: held.difference(&drawn).copied().collect(),
            }
        };
        let (variables, activities) = activity::during(&playback.spans, traced_run);
        let divergence = found.map(|found| Divergence {
            second: found.second as u64,
            difference: found.difference,
            misstep: found.misstep,
            suspect: suspects::find(&playback, &found, subject),
            variable: found.name,
        });
        Some(OwnSnake {
            last_heading: playback.walk.direction(playback.last + 1).or_else(|| {
                let at = playback.walk.end_of(playback.walk.moves());
                self.heading.direction(traced_run, at)
            }),
            variables,
            activities,
            source_lines: subject
                .source
                .saved
                .text
                .lines()
                .map(str::to_owned)
                .collect(),
            seconds: (0..=playback.last).map(seen).collect(),
            has_body: lengths.is_some(),
            ending: playback.ending,
            divergence,
        })
    }
}

/// A snake that starts outside the walls dies at once. One that starts a cell too far in reaches
/// the far walls a second early, and the near walls a second late.
fn mixes_origins(origin: i32, calibration_runs: &[TracedRun]) -> bool {
    let at_walls = calibration_runs.iter();
    let mut at_walls = at_walls.filter(|run| run.outcome.cause == Cause::Wall);
    at_walls.all(|run| {
        let (wall, answer) = (Point::from(run.outcome.cell), run.answer() as i64);
        let shifted = match origin {
            0 => 1,
            _ if wall.row.min(wall.col) == 0 => answer + 1,
            _ => answer - 1,
        };
        run.result == Some(Output::Number(shifted))
    })
}

/// Whether the snake survives entering a cell that this variable wrongly holds. The variable then
/// only records where the snake has been, and does not affect the game.
fn is_ignored(body_variable: &BodyVariable, run: &TracedRun, walk: &Walk) -> bool {
    let bodies = body_variable.bodies(run, walk);
    let mut passed = body::comparable(run, walk).take(walk.moves()).skip(1);
    passed.any(|second| bodies[second - 1].contains(&walk.cell(second)))
}

impl Playback<'_> {
    /// Gives the head's cells in the `length` seconds that end with `second`.
    pub fn trail(&self, second: usize, length: usize) -> Cells {
        self.walk.steps[second + 1 - length..=second]
            .iter()
            .map(|step| step.value)
            .collect()
    }

    /// Gives the last completed second, and how the game ended.
    fn end(&self) -> (usize, Ending) {
        let Self {
            traced_run, walk, ..
        } = self;
        let (moves, cell) = (walk.moves(), walk.cell(walk.moves()));
        let as_it_should = Ending::Died(traced_run.outcome.cause, traced_run.outcome.cell.into());
        let died = |ending| match traced_run.result {
            Some(Output::Crash) => Ending::Stopped,
            _ => ending,
        };
        let shows_fatal_move = self.roles.shows_fatal_move;
        let knows_fatal_move = shows_fatal_move || traced_run.is_right();
        let skips_last_move = self.skips_last_move();
        let was_body = || {
            self.bodies
                .iter()
                .any(|bodies| bodies[moves - 1].contains(&cell))
        };
        if moves == traced_run.answer()
            && walk.agreement == moves
            && (knows_fatal_move || skips_last_move)
        {
            (moves - 1, died(as_it_should))
        } else if traced_run.beyond(cell) > 0 {
            (moves - 1, died(Ending::Died(Cause::Wall, cell)))
        } else if moves > 0 && (shows_fatal_move || skips_last_move) && was_body() {
            (moves - 1, died(Ending::Died(Cause::Body, cell)))
        } else if moves + 1 == traced_run.answer()
            && walk.agreement == moves
            && traced_run.is_right()
        {
            (moves, died(as_it_should))
        } else if skips_last_move {
            (moves - 1, Ending::Stopped)
        } else if moves + 1 == traced_run.answer() && walk.agreement == moves && !shows_fatal_move {
            (moves, died(as_it_should))
        } else {
            (moves, Ending::Stopped)
        }
    }

    /// Whether the program computed the last step but did not make the move.
    fn skips_last_move(&self) -> bool {
        let moves = self.walk.moves();
        let is_unfinished = self
            .branch_profile
            .is_run_through(self.traced_run, self.walk.last_step())
            .map(|is_done| !is_done);
        let is_unrecorded = match self.bodies.first() {
            Some(bodies) => !bodies[moves].contains(&self.walk.cell(moves)),
            None => {
                self.roles.shows_fatal_move
                    || is_unfinished.is_none()
                    || !self.begins_another_second()
            }
        };
        moves > 0 && !self.roles.hides_fatal_move && is_unrecorded && is_unfinished != Some(false)
    }

    /// Whether the test that began the last second passes again, after that second's step.
    fn begins_another_second(&self) -> bool {
        let (tests, last_step) = (&self.traced_run.log.tests, self.walk.last_step());
        let first = between(tests, self.spans[self.walk.moves()].start..last_step).first();
        let mut later = between(tests, last_step..usize::MAX).iter();
        first.is_none_or(|first| {
            later.any(|test| (test.site, test.value) == (first.site, first.value))
        })
    }

    /// Gives the length at each second, according to the most reliable variable.
    fn lengths(&self, faulty: Option<usize>) -> Option<Vec<usize>> {
        let Roles {
            body_variables,
            length_variable,
            passes_calibration,
            ..
        } = self.roles;
        let proven = body_variables
            .iter()
            .position(|body_variable| body_variable.is_proven);
        // A container's size also counts a cell that the snake covers twice.
        if let Some(length_variable) =
            length_variable.filter(|found| found.is_size || proven.is_none())
        {
            let lengths = length_variable.lengths(self.traced_run, &self.walk);
            return Some(lengths.iter().map(|&length| length.max(1)).collect());
        }
        let best =
            (!body_variables.is_empty() && (faulty.is_some() || !passes_calibration)).then_some(0);
        let length = |(second, cells): (usize, &Cells)| {
            let behind = self.walk.steps[..second]
                .iter()
                .rev()
                .map(|step| step.value);
            let mut left = cells.clone();
            left.remove(&self.walk.cell(second));
            // Past a wall, a grid's marks are not where the snake is, but there are still as many.
            if self.walk.steps[..=second]
                .iter()
                .rev()
                .take(cells.len())
                .any(|step| self.traced_run.beyond(step.value) > 0)
            {
                return cells.len().clamp(1, second + 1);
            }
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
