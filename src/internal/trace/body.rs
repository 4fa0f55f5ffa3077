//! Finds the variables that hold the body: containers and grids whose cells follow the head, and
//! numbers that hold the length. A program often has several, and one of them may be wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::head::Walk;
use super::log::{Event, Path, between, events, last_before};
use super::shapes::{BLANK, Change, Content};
use super::traced_run::{Axes, TracedRun};
use crate::internal::point::Point;

/// A grid with more different marks than this holds times, and never needs to be cleared.
const MAX_MARKS: usize = 5;

#[derive(Clone, Debug)]
pub struct BodyVariable<'a> {
    pub path: &'a Path,
    pub axes: Axes,
    /// For a grid, the marks that mean the body. `None` for a container.
    marks: Option<BTreeSet<Content<'a>>>,
    phase: Phase,
    leaves_head_out: bool,
    /// Whether the variable was correct in all calibration games, including while the snake grew.
    pub is_proven: bool,
}

/// The moment within a second at which a variable shows that second's body.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    BeforeNextStep,
    OnTakingHead,
    AtStep,
}

/// A number that holds the snake's length or counts the tail's steps, up to a constant offset.
#[derive(Clone, Copy, Debug)]
pub struct LengthVariable<'a> {
    pub path: &'a Path,
    pub is_size: bool,
    /// Such a number changes whenever the tail moves. Its value may wrap around, or count down.
    counts_tail: bool,
    offset: i32,
}

pub type Cells = BTreeSet<Point>;

/// The variables that match the correct body best come first.
pub fn body_variables<'a>(
    calibration_runs: &'a [TracedRun<'a>],
    walks: &[Walk],
) -> Vec<BodyVariable<'a>> {
    let log = &calibration_runs[0].log.shapes;
    let containers = log.containers.keys().map(|name| (name, false));
    let mut found = Vec::new();
    for (name, is_grid) in containers.chain(log.grids.keys().map(|name| (name, true))) {
        let candidates = Axes::all().filter_map(|axes| {
            let marks = match is_grid {
                true => Some(body_marks(name, axes, calibration_runs, walks)?),
                false => None,
            };
            BodyVariable::new(name, axes, marks).calibrated(calibration_runs, walks)
        });
        found.extend(candidates.max_by_key(|(_, score)| *score));
    }
    // Drops names that are bound in mid-game, like a method's `self`, as they miss earlier seconds.
    found.retain(|(body_variable, _)| {
        let first_step = walks[0].steps.get(1).map_or(usize::MAX, |step| step.at);
        let made = body_variable.changes(&calibration_runs[0]).first();
        made.is_some_and(|change| change.at <= first_step)
    });
    found.sort_by_key(|(body_variable, score)| (!body_variable.is_proven, usize::MAX - score));
    found
        .into_iter()
        .map(|(body_variable, _)| body_variable)
        .collect()
}

pub fn length_variable<'a>(
    calibration_runs: &'a [TracedRun<'a>],
    walks: &[Walk],
) -> Option<LengthVariable<'a>> {
    let log = &calibration_runs[0].log.shapes;
    let numbers = log.numbers.keys().map(|name| (name, false));
    let names = log.sizes.keys().map(|name| (name, true)).chain(numbers);
    let mut candidates = names.flat_map(|(name, is_size)| {
        let ways = [
            (false, 0),
            (false, 1),
            (true, 1),
            (true, 2),
            (true, 3),
            (true, 0),
        ];
        ways.map(|(counts_tail, offset)| LengthVariable {
            path: name,
            is_size,
            counts_tail,
            offset,
        })
    });
    candidates.find(|length_variable| {
        let is_right = |(run, walk): (&TracedRun, &Walk)| {
            let lengths = length_variable.lengths(run, walk);
            comparable(run, walk).all(|second| lengths[second] == run.lengths[second])
        };
        shows_growth(calibration_runs, walks) && calibration_runs.iter().zip(walks).all(is_right)
    })
}

/// Gives the seconds in which the program's head is on the correct cell.
pub fn comparable(traced_run: &TracedRun, walk: &Walk) -> std::ops::Range<usize> {
    0..(walk.agreement + 1).min(traced_run.answer())
}

fn shows_growth(calibration_runs: &[TracedRun], walks: &[Walk]) -> bool {
    calibration_runs.iter().zip(walks).any(|(run, walk)| {
        let last = comparable(run, walk).end - 1;
        (3..=last).contains(&run.lengths[last])
    })
}

/// Gives the marks that a grid gets at the head or just behind it, if most seconds have a mark.
fn body_marks<'a>(
    name: &Path,
    axes: Axes,
    calibration_runs: &'a [TracedRun<'a>],
    walks: &[Walk],
) -> Option<BTreeSet<Content<'a>>> {
    let (mut marks, mut marked, mut seconds) = (BTreeSet::new(), 0, 0);
    for (run, walk) in calibration_runs.iter().zip(walks) {
        let changes: &[Event<Change<'a>>] = run.log.shapes.grids.get(name)?;
        let floor = floor_mark(changes, axes, run, walk);
        for two in walk.steps[1..].windows(2) {
            let behind = last_before(&walk.steps, two[0].at).map(|step| step.value);
            let is_near = |cell: Point| cell == two[0].value || Some(cell) == behind;
            let during = &changes[changes.partition_point(|change| change.at < two[0].at)..];
            let given = during
                .iter()
                .take_while(|change| change.at < two[1].at)
                .filter_map(|change| {
                    let (cell, mark) = change.value;
                    (is_near(axes.cell(cell?)) && mark != floor).then_some(mark)
                });
            let given = Vec::from_iter(given);
            marked += usize::from(!given.is_empty());
            seconds += 1;
            marks.extend(given);
        }
    }
    (2 * marked > seconds && marks.len() <= MAX_MARKS).then_some(marks)
}

/// Gives the mark that most of the board has when play begins.
fn floor_mark<'a>(
    changes: &[Event<Change<'a>>],
    axes: Axes,
    traced_run: &TracedRun,
    walk: &Walk,
) -> Content<'a> {
    let begins = walk.steps[walk.moves().min(1)].at;
    let (mut fill, mut cells) = (Content::Mark(BLANK), BTreeMap::new());
    for change in changes.iter().take_while(|change| change.at < begins) {
        match change.value {
            (None, mark) => (fill, cells) = (mark, BTreeMap::new()),
            (Some(cell), mark) if traced_run.beyond(axes.cell(cell)) == 0 => {
                cells.insert(cell, mark);
            }
            _ => {}
        }
    }
    let area = traced_run.game.board().pow(2) as usize;
    let is_most = |mark: &Content| 2 * cells.values().filter(|other| *other == mark).count() > area;
    BTreeSet::from_iter(cells.values().copied())
        .into_iter()
        .find(is_most)
        .unwrap_or(fill)
}

impl<'a> BodyVariable<'a> {
    fn new(path: &'a Path, axes: Axes, marks: Option<BTreeSet<Content<'a>>>) -> Self {
        Self {
            path,
            axes,
            marks,
            phase: Phase::BeforeNextStep,
            leaves_head_out: false,
            is_proven: false,
        }
    }

    /// Chooses how to read the variable, and counts the seconds in which it is correct. An unusual
    /// way to read it must be correct in every second, because it could otherwise hide a fault.
    fn calibrated(self, calibration_runs: &[TracedRun], walks: &[Walk]) -> Option<(Self, usize)> {
        let count = |body_variable: &Self,
                     test: &dyn Fn(&Cells, &TracedRun, &Walk, usize) -> bool| {
            let (mut passed, mut tried) = (0, 0);
            for (run, walk) in calibration_runs.iter().zip(walks) {
                let bodies = body_variable.bodies(run, walk);
                // The program may have computed the last step without making the move.
                for second in comparable(run, walk).take(walk.moves().max(1)) {
                    passed += usize::from(test(&bodies[second], run, walk, second));
                    tried += 1;
                }
            }
            (passed, tried)
        };
        let score = |body_variable: &Self| {
            count(body_variable, &|cells, run, _, second| {
                *cells == run.body(second)
            })
        };
        let phases = [Phase::BeforeNextStep, Phase::OnTakingHead, Phase::AtStep];
        for (leaves_head_out, phase) in [false, true]
            .into_iter()
            .flat_map(|out| phases.map(|phase| (out, phase)))
        {
            let candidate = Self {
                phase,
                leaves_head_out,
                is_proven: true,
                ..self.clone()
            };
            let (right, tried) = score(&candidate);
            if right == tried && shows_growth(calibration_runs, walks) {
                return Some((candidate, right));
            }
        }
        // A container that drops its new head at once is still the body.
        let takes_head = |cells: &Cells, run: &TracedRun, walk: &Walk, second| {
            let head = walk.cell(second);
            let last = self.last_change(head, run, walk.end_of(second));
            let is_dropped =
                last.is_some_and(|change| !self.is_grid() && change.at > walk.steps[second].at);
            cells.contains(&head) || is_dropped && second > 0
        };
        let is_mostly_right = |candidate: &Self| {
            let (held, tried) = count(candidate, &|cells, _, walk, second| {
                cells.contains(&walk.cell(second))
            });
            10 * held >= 7 * tried
        };
        let mut candidates = [Phase::BeforeNextStep, Phase::AtStep]
            .map(|phase| Self {
                phase,
                ..self.clone()
            })
            .into_iter();
        let (taken, tried) = count(&self, &takes_head);
        let candidate = candidates
            .find(is_mostly_right)
            .or((10 * taken >= 7 * tried).then(|| self.clone()))?;
        let (right, _) = score(&candidate);
        Some((candidate, right))
    }

    /// Gives the variable's cells at each second of a walk.
    pub fn bodies(&self, traced_run: &TracedRun, walk: &Walk) -> Vec<Cells> {
        let mut changes = self.changes(traced_run).iter().peekable();
        let mut cells = Cells::new();
        let mut bodies = Vec::new();
        for (second, step) in walk.steps.iter().enumerate() {
            let until = match self.phase {
                Phase::AtStep if second > 0 => step.at + 1,
                _ => walk.end_of(second),
            };
            while let Some(change) = changes.next_if(|change| change.at < until) {
                let (Some(cell), word) = change.value else {
                    let is_full = self
                        .marks
                        .as_ref()
                        .is_some_and(|marks| marks.contains(&change.value.1));
                    cells = if is_full {
                        traced_run.board_cells()
                    } else {
                        Cells::new()
                    };
                    continue;
                };
                let cell = self.axes.cell(cell);
                let is_body = match &self.marks {
                    // Walls are often given the body's mark.
                    Some(marks) => {
                        marks.contains(&word)
                            && (traced_run.beyond(cell) == 0 || change.at >= walk.end_of(0))
                    }
                    None => word != Content::Count(0),
                };
                if !is_body {
                    cells.remove(&cell);
                } else if cells.insert(cell)
                    && cell == step.value
                    && self.phase == Phase::OnTakingHead
                {
                    break;
                }
            }
            let head = self.leaves_head_out.then_some(step.value);
            bodies.push(cells.iter().copied().chain(head).collect());
        }
        bodies
    }

    pub fn is_grid(&self) -> bool {
        self.marks.is_some()
    }

    /// Gives the last change to a cell before the position `at` in the log. Its value says whether
    /// the change is to that cell alone, and not the making of the whole variable.
    pub fn last_change(
        &self,
        cell: Point,
        traced_run: &TracedRun,
        at: usize,
    ) -> Option<Event<bool>> {
        let mut changes = between(self.changes(traced_run), 0..at).iter();
        let last =
            changes.rfind(|change| change.value.0.is_none_or(|raw| self.axes.cell(raw) == cell))?;
        Some(last.with(last.value.0.is_some()))
    }

    fn changes<'b>(&self, traced_run: &'b TracedRun) -> &'b [Event<Change<'b>>] {
        match self.marks {
            Some(_) => events(&traced_run.log.shapes.grids, self.path),
            None => events(&traced_run.log.shapes.containers, self.path),
        }
    }
}

impl LengthVariable<'_> {
    /// Gives the length at each second of a walk.
    pub fn lengths(self, traced_run: &TracedRun, walk: &Walk) -> Vec<usize> {
        let shapes = &traced_run.log.shapes;
        let histories = if self.is_size {
            &shapes.sizes
        } else {
            &shapes.numbers
        };
        let mut changes = events(histories, self.path).to_vec();
        changes.dedup_by_key(|write| write.value);
        let length_at = |second: usize| {
            let so_far = between(&changes, 0..walk.end_of(second));
            let length = match self.counts_tail {
                true => second as i32 - so_far.len().saturating_sub(1) as i32,
                false => so_far.last().map_or(0, |write| write.value),
            };
            (length + self.offset).clamp(0, second as i32 + 1) as usize
        };
        (0..walk.steps.len()).map(length_at).collect()
    }
}
