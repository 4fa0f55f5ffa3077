//! One traced run, together with the correct snake of the same game.

use std::collections::BTreeSet;

use super::log::Log;
use crate::internal::instrument::{LOG_IS_FULL, Site, SourceMap};
use crate::internal::mistakes::{Output, Rules, Stepper};
use crate::internal::point::Point;
use crate::internal::run::{Exit, Printed, Run};
use crate::{Game, Outcome};

pub struct TracedRun<'a> {
    pub game: &'a Game,
    pub map: &'a SourceMap,
    pub log: Log<'a>,
    /// The sites that read and store the apples.
    pub apple_sites: BTreeSet<usize>,
    /// Whether the log goes on to the program's end.
    pub is_whole: bool,
    /// The result of a run without tracing. `None` if it overran, or other output hides its answer.
    pub result: Option<Output>,
    pub outcome: Outcome,
    /// The correct head at each second, including the fatal second.
    pub heads: Vec<Point>,
    /// The correct length at each second before the fatal second.
    pub lengths: Vec<usize>,
}

/// How a program's two numbers stand for a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    pub origin: i32,
    pub column_first: bool,
}

/// Whether an instrumented copy ran to its end.
pub fn is_whole(traced: &Run) -> bool {
    !traced.overran() && traced.exit != Exit::Code(LOG_IS_FULL)
}

impl<'a> TracedRun<'a> {
    /// Takes a run of the instrumented copy, and any run of the program on the same game. Gives `None`
    /// if the copy behaved differently.
    pub fn new(plain: Option<&Run>, traced: &'a Run, map: &'a SourceMap) -> Option<Self> {
        let is_whole = is_whole(traced);
        let is_alike = |plain: &Run| {
            traced.agrees_with(plain)
                && (traced.crashed() || traced.printed.at(0) == plain.printed.at(0))
        };
        // A log that was cut short is still true as far as it goes.
        if is_whole && !plain.is_some_and(is_alike) {
            return None;
        }
        let result = plain
            .filter(|plain| !plain.overran())
            .and_then(|plain| match plain.printed {
                Printed::Noise(_) if plain.exit == Exit::SUCCESS => {
                    (plain.printed.holds(plain.expected()))
                        .then(|| Output::Number(plain.expected()))
                }
                _ => Some(plain.result()),
            });
        let (game, rules, outcome) = (&traced.game, Rules::default(), traced.right);
        let mut stepper = Stepper::new(game, &rules);
        let (mut heads, mut lengths) = (vec![Point::START], vec![1]);
        while stepper.step().is_none() {
            heads.push(stepper.body[0]);
            lengths.push(stepper.body.len());
        }
        heads.push(outcome.cell.into());
        Some(Self {
            game,
            map,
            log: Log::read(&traced.log, map),
            apple_sites: BTreeSet::new(),
            is_whole,
            result,
            outcome,
            heads,
            lengths,
        })
    }

    pub fn site(&self, site: usize) -> &'a Site {
        &self.map.sites[site]
    }

    pub fn answer(&self) -> usize {
        self.lengths.len()
    }

    pub fn is_right(&self) -> bool {
        self.result == Some(Output::Number(self.outcome.second.cast_signed()))
    }

    /// Whether the program printed a number that is larger than this second.
    pub fn counts_past(&self, second: usize) -> bool {
        matches!(self.result, Some(Output::Number(printed)) if printed > second as i64)
    }

    /// Gives the correct body at a second before the fatal second.
    pub fn body(&self, second: usize) -> BTreeSet<Point> {
        BTreeSet::from_iter(
            self.heads[second + 1 - self.lengths[second]..=second]
                .iter()
                .copied(),
        )
    }

    pub fn board_cells(&self) -> BTreeSet<Point> {
        let side = 1..=self.game.board().cast_signed();
        side.clone()
            .flat_map(|row| side.clone().map(move |col| Point { row, col }))
            .collect()
    }

    /// How far past a wall a cell is: 0 on the board, 1 in the wall.
    pub fn beyond(&self, Point { row, col }: Point) -> i32 {
        let board = self.game.board().cast_signed();
        (1 - row.min(col)).max(row.max(col) - board).max(0)
    }
}

impl Axes {
    pub fn all() -> impl Iterator<Item = Self> {
        let both = |column_first| {
            [1, 0].map(|origin| Self {
                origin,
                column_first,
            })
        };
        [false, true].into_iter().flat_map(both)
    }

    pub fn cell(self, Point { row, col }: Point) -> Point {
        let (row, col) = if self.column_first {
            (col, row)
        } else {
            (row, col)
        };
        Point {
            row: row + 1 - self.origin,
            col: col + 1 - self.origin,
        }
    }
}
