//! Finds the variable that holds the head. Its values walk from the start, one cell at a time, for
//! as long as the program plays.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::log::{Event, Path, between, events, last_before};
use super::shapes::Content;
use super::traced_run::{Axes, TracedRun};
use crate::Heading;
use crate::internal::instrument::SiteKind;
use crate::internal::mistakes::Output;
use crate::internal::point::Point;
use crate::internal::source::Source;

/// A program's answer may be this far from the number of its steps.
const SLACK: usize = 2;
/// A walk is followed for at most this many cells past a wall.
pub const MAX_BEYOND: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Storage<'a> {
    Pair(&'a Path),
    /// The cell that was last put into a container.
    Newest(&'a Path),
    Numbers(&'a Path, &'a Path),
}

#[derive(Clone, Copy, Debug)]
pub struct Head<'a> {
    storage: Storage<'a>,
    /// Whether only the values that a test sees count. Some programs work a move out twice.
    only_when_tested: bool,
    pub axes: Axes,
}

pub struct Walk {
    /// The head's cell at each second, from second 0.
    pub steps: Vec<Event<Point>>,
    /// The head's next value after the walk, if that value was not a valid step.
    pub jump: Option<Event<Point>>,
    /// How many moves are correct before the first wrong move.
    pub agreement: usize,
}

/// Gives the best candidate for the head, or `None` if no candidate can be trusted.
pub fn find<'a>(calibration_runs: &'a [TracedRun<'a>], source: &Source) -> Option<Head<'a>> {
    let best = |only_when_tested| best_of(only_when_tested, calibration_runs, source);
    best(false).or_else(|| best(true))
}

fn best_of<'a>(
    only_when_tested: bool,
    calibration_runs: &'a [TracedRun<'a>],
    source: &Source,
) -> Option<Head<'a>> {
    let candidates = candidate_storages(calibration_runs).flat_map(|storage| {
        Axes::all().map(move |axes| Head {
            storage,
            only_when_tested,
            axes,
        })
    });
    let scored = candidates.filter_map(|head| {
        let walks: Option<Vec<_>> = calibration_runs.iter().map(|run| head.walk(run)).collect();
        let walks = walks.filter(|walks| head.is_credible(calibration_runs, walks, source))?;
        Some((head, head.score(calibration_runs, &walks, source)))
    });
    scored
        .min_by_key(|(_, score)| Reverse(*score))
        .map(|(head, _)| head)
}

/// Finds the variable that goes up by one between every two steps.
pub fn clock<'a>(
    head: Head,
    calibration_runs: &'a [TracedRun<'a>],
    walks: &[Walk],
) -> Option<&'a Path> {
    let ticks = |name: &Path, run: &TracedRun, walk: &Walk| {
        let time_at = |step: &Event<Point>| {
            Some(last_before(events(&run.log.shapes.numbers, name), step.at)?.value)
        };
        // The clock may get its first value during the first step.
        let times = Vec::from_iter(walk.steps.iter().skip(2).map(time_at));
        times
            .windows(2)
            .all(|two| two[0].is_some() && two[0].map(|time| time + 1) == two[1])
    };
    let is_own =
        |name: &Path| matches!(head.storage, Storage::Numbers(a, b) if name == a || name == b);
    let mut names = calibration_runs.first()?.log.shapes.numbers.keys();
    let can_tell = walks.iter().any(|walk| walk.moves() > 2);
    names.find(|name| {
        can_tell
            && !is_own(name)
            && calibration_runs
                .iter()
                .zip(walks)
                .all(|(run, walk)| ticks(name, run, walk))
    })
}

fn candidate_storages<'a>(
    calibration_runs: &'a [TracedRun<'a>],
) -> impl Iterator<Item = Storage<'a>> {
    let mut storages = Vec::new();
    if let Some(TracedRun { log, .. }) = calibration_runs.first() {
        storages.extend(log.shapes.pairs.keys().map(Storage::Pair));
        storages.extend(log.shapes.containers.keys().map(Storage::Newest));
        let mut names = Vec::from_iter(log.shapes.numbers.keys());
        names.sort_by_key(|name| log.shapes.numbers[*name][0].at);
        for (index, first) in names.iter().enumerate() {
            storages.extend(
                names[index + 1..]
                    .iter()
                    .map(|second| Storage::Numbers(first, second)),
            );
        }
    }
    storages.into_iter()
}

/// If the row and the column both change, the cell between the two writes was never the head.
fn drop_half_written(cells: &mut Vec<Event<Point>>, tests: &[Event<bool>]) {
    let is_half_written = |three: &&[Event<Point>]| {
        let [before, half, after] = [0, 1, 2].map(|index| three[index].value);
        half != Point::START
            && before.heading_to(after).is_none()
            && before != after
            && between(tests, three[1].at..three[2].at).is_empty()
    };
    let halves = cells.windows(3).filter(is_half_written);
    let halves = BTreeSet::from_iter(halves.map(|three| three[1].at));
    cells.retain(|cell| !halves.contains(&cell.at));
}

impl Head<'_> {
    pub fn name(self) -> String {
        match self.storage {
            Storage::Pair(name) | Storage::Newest(name) => name.name.clone(),
            Storage::Numbers(a, b) => {
                let (row, col) = if self.axes.column_first {
                    (b, a)
                } else {
                    (a, b)
                };
                format!("{}, {}", row.name, col.name)
            }
        }
    }

    /// Whether this variable holds the head, or one of its two numbers.
    pub fn is_in(self, variable: usize) -> bool {
        match self.storage {
            Storage::Pair(path) | Storage::Newest(path) => path.variable == variable,
            Storage::Numbers(a, b) => a.variable == variable || b.variable == variable,
        }
    }

    /// Gives the best walk among the values, as the variable may have other uses outside play.
    pub fn walk(self, traced_run: &TracedRun) -> Option<Walk> {
        let seen = self.cells_held(traced_run);
        let walk_from = |first: usize| {
            let (first_cell, rest) = (seen[first], &seen[first + 1..]);
            let is_start = first_cell.value == Point::START;
            // A variable for the next cell never holds the start, so the start is assumed.
            let start = Event {
                value: Point::START,
                ..first_cell
            };
            let mut steps = vec![start];
            let mut jump = None;
            for &next in [first_cell].iter().filter(|_| !is_start).chain(rest) {
                let last = steps[steps.len() - 1].value;
                let distance =
                    last.row.abs_diff(next.value.row) + last.col.abs_diff(next.value.col);
                // Every second has a test. Two steps with no test between them are only counters.
                let tested = last_before(&traced_run.log.tests, next.at).map(|branch| branch.at);
                let is_too_soon = steps.len() > 1 && tested < Some(steps[steps.len() - 1].at);
                if distance != 1 || is_too_soon || traced_run.beyond(next.value) > MAX_BEYOND {
                    jump = Some(next);
                    break;
                }
                steps.push(next);
            }
            let pairs = steps.iter().zip(&traced_run.heads);
            let agreement = pairs
                .take_while(|(step, right)| step.value == **right)
                .count()
                - 1;
            (is_start || steps.len() > 1).then_some((
                Walk {
                    steps,
                    jump,
                    agreement,
                },
                is_start,
            ))
        };
        let walks = (0..seen.len()).filter_map(walk_from);
        let best = walks.min_by_key(|(walk, is_start)| {
            Reverse((walk.agreement, walk.jump.is_none(), *is_start, walk.moves()))
        });
        best.map(|(walk, _)| walk)
    }

    /// Gives each cell that the variable holds, in order.
    fn cells_held(
        self,
        TracedRun {
            log,
            map,
            apple_sites,
            ..
        }: &TracedRun,
    ) -> Vec<Event<Point>> {
        let mut seen = Vec::new();
        let mut see = |at, site, raw| {
            // A program may read the apples into the same variables, and apples may lie along the path.
            if !apple_sites.contains(&site) {
                let value = self.axes.cell(raw);
                seen.push(Event { at, site, value });
            }
        };
        match self.storage {
            Storage::Pair(name) => events(&log.shapes.pairs, name)
                .iter()
                .for_each(|event| see(event.at, event.site, event.value)),
            Storage::Newest(name) => {
                let mut counts = BTreeMap::new();
                for event in events(&log.shapes.containers, name) {
                    let (Some(cell), Content::Count(count)) = event.value else {
                        continue;
                    };
                    if counts.insert(cell, count).unwrap_or(0) < count {
                        see(event.at, event.site, cell);
                    }
                }
            }
            Storage::Numbers(a, b) => {
                let (rows, cols) = (
                    events(&log.shapes.numbers, a),
                    events(&log.shapes.numbers, b),
                );
                let mut writes = Vec::from_iter(rows.iter().chain(cols));
                writes.sort_by_key(|event| event.at);
                for event in writes {
                    let now = |events| Some(last_before::<i32>(events, event.at + 1)?.value);
                    if let Some((row, col)) = now(rows).zip(now(cols)) {
                        see(event.at, event.site, Point { row, col });
                    }
                }
            }
        }
        if self.only_when_tested {
            let ends = Vec::from_iter(seen.iter().skip(1).map(|next| next.at).chain([usize::MAX]));
            let is_tested = |(event, end): &(Event<Point>, usize)| {
                let mut tests = between(&log.tests, event.at..*end).iter();
                tests.any(|test| {
                    map.sites[test.site]
                        .reads
                        .iter()
                        .any(|&variable| self.is_in(variable))
                })
            };
            seen = seen
                .into_iter()
                .zip(ends)
                .filter(is_tested)
                .map(|(event, _)| event)
                .collect();
        }
        seen.dedup_by_key(|event| event.value);
        if let Storage::Numbers(..) = self.storage {
            drop_half_written(&mut seen, &log.tests);
        }
        seen
    }

    fn is_credible(self, calibration_runs: &[TracedRun], walks: &[Walk], source: &Source) -> bool {
        let both = || calibration_runs.iter().zip(walks);
        let accounts_for_run = |(run, walk): &(&TracedRun, &Walk)| {
            // Without an answer to compare with, a walk of one or two steps proves nothing.
            let matches_answer = walk
                .matches_answer(run)
                .unwrap_or_else(|| walks.iter().any(|walk| walk.moves() > SLACK));
            walk.is_complete(run) || walk.jump.is_none() && matches_answer
        };
        let is_proven = walks.iter().any(|walk| walk.bends(walk.agreement) >= 3);
        let exceptions = calibration_runs.len() - both().filter(accounts_for_run).count();
        // Any two counters also look like a walk, so a pair of numbers needs more proof.
        let is_no_accident = match self.storage {
            Storage::Numbers(..) if walks.iter().all(|walk| walk.moves() <= SLACK) => {
                let is_within_answer = |(run, walk): (&TracedRun, &Walk)| matches!(run.result, Some(Output::Number(answer)) if (1..=answer).contains(&(walk.moves() as i64)));
                both().all(is_within_answer)
                    && self.lines_apart(&calibration_runs[0], &walks[0]) <= 1
            }
            Storage::Numbers(..) => is_proven || clock(self, calibration_runs, walks).is_some(),
            _ => true,
        };
        // A program may ignore its input, and play a game that is written into its source.
        let is_fixed = |walk: &Walk| walk.moves() > SLACK && walk.moves() == walks[0].moves();
        let ignores_input =
            walks.iter().all(is_fixed) && walks.iter().any(|walk| walk.agreement < walk.moves());
        // Until the snake turns, its column and any number that stays 0 look like a head.
        let is_pair = is_proven
            || self.is_written_alike(&calibration_runs[0], &walks[0], source)
            || self.is_tested_together(&calibration_runs[0]);
        exceptions <= usize::from(is_proven) && is_pair && is_no_accident && !ignores_input
    }

    /// Gives the lines that write the head's two numbers.
    fn lines(self, traced_run: &TracedRun, walk: &Walk) -> [usize; 2] {
        let Storage::Numbers(a, b) = self.storage else {
            return [0, 0];
        };
        // The other number may be written just after the step.
        let write = |name| {
            last_before(
                events(&traced_run.log.shapes.numbers, name),
                walk.last_step() + 4,
            )
        };
        [a, b].map(|name| write(name).map_or(0, |event| traced_run.site(event.site).line))
    }

    fn lines_apart(self, traced_run: &TracedRun, walk: &Walk) -> usize {
        let [a, b] = self.lines(traced_run, walk);
        a.abs_diff(b)
    }

    /// If the snake never turns, its column equals the clock. The real row and column can still be
    /// recognised, because statements of the same shape update them.
    fn is_written_alike(self, traced_run: &TracedRun, walk: &Walk, source: &Source) -> bool {
        // All of a function's parameters are written alike.
        if let SiteKind::Entry(_) = traced_run.site(walk.steps[walk.moves()].site).kind {
            return self.is_tested_together(traced_run);
        }
        let [a, b] = self.lines(traced_run, walk).map(|line| {
            let text = source.text.lines().nth(line.checked_sub(1)?)?;
            let code = text.split('#').next()?.split("//").next()?;
            Some(code.replace(|c: char| c == '_' || !c.is_ascii_punctuation(), ""))
        });
        a == b
    }

    /// They are also used apart in one condition, such as the test for a wall.
    fn is_tested_together(self, traced_run: &TracedRun) -> bool {
        let Storage::Numbers(a, b) = self.storage else {
            return true;
        };
        let conditions = |used, unused| {
            let sites = traced_run.map.sites.iter();
            let tests = sites
                .filter(move |site| site.reads.contains(&used) && !site.reads.contains(&unused));
            tests.filter_map(|site| site.guarded())
        };
        conditions(a.variable, b.variable)
            .any(|one| conditions(b.variable, a.variable).any(|other| one == other))
    }

    /// A higher score is better. A walk that turns counts most. Of straight walks, one whose two
    /// numbers belong together counts most. Then comes showing more of the game.
    fn score(
        self,
        calibration_runs: &[TracedRun],
        walks: &[Walk],
        source: &Source,
    ) -> impl Ord + Copy + use<> {
        let total = |measure: fn(&Walk) -> usize| walks.iter().map(measure).sum::<usize>();
        let lines_apart = self.lines_apart(&calibration_runs[0], &walks[0]);
        let last = walks[0].last_step();
        // Among copies of the head, the first to move wins. Among very short walks, the last wins.
        let is_brief = walks.iter().all(|walk| walk.moves() <= SLACK);
        let turns = walks.iter().any(|walk| walk.bends(walk.moves()) > 0);
        (
            !is_brief && turns,
            turns || self.is_written_alike(&calibration_runs[0], &walks[0], source),
            total(|walk| walk.agreement),
            total(Walk::moves),
            Reverse(lines_apart.max(1)),
            if is_brief {
                last as i64
            } else {
                -(last as i64)
            },
            Reverse(lines_apart),
        )
    }
}

impl Walk {
    pub fn moves(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn cell(&self, second: usize) -> Point {
        self.steps[second].value
    }

    /// Gives the direction of the move in this second.
    pub fn direction(&self, second: usize) -> Option<Heading> {
        self.cell(second.checked_sub(1)?)
            .heading_to(self.steps.get(second)?.value)
    }

    /// Whether the walk is correct up to the fatal move, which a program need not store.
    pub fn is_complete(&self, traced_run: &TracedRun) -> bool {
        self.agreement + 1 >= traced_run.answer()
    }

    /// Whether the walk is about as long as the program's answer. `None` if there is no answer.
    pub fn matches_answer(&self, traced_run: &TracedRun) -> Option<bool> {
        match traced_run.result? {
            Output::Number(answer) => Some(answer.abs_diff(self.moves() as i64) <= SLACK as u64),
            _ => None,
        }
    }

    /// Gives the position in the log of the step or the jump after this second.
    pub fn end_of(&self, second: usize) -> usize {
        let next = self.steps.get(second + 1).or(self.jump.as_ref());
        next.map_or(usize::MAX, |next| next.at)
    }

    pub fn last_step(&self) -> usize {
        self.steps[self.moves()].at
    }

    fn bends(&self, moves: usize) -> usize {
        let is_bend = |three: &&[Event<Point>]| {
            three[0].value.heading_to(three[1].value) != three[1].value.heading_to(three[2].value)
        };
        // The start is skipped: it may only be assumed, and could then make a false bend.
        self.steps[..=moves]
            .windows(3)
            .skip(1)
            .filter(is_bend)
            .count()
    }
}
