//! One traced run, together with the correct snake of the same game.

use std::collections::BTreeSet;

use super::log::Log;
use crate::internal::mistakes::{Output, Rules, Stepper};
use crate::internal::point::Point;
use crate::{Game, Outcome};

pub struct TracedRun<'a> {
    pub game: &'a Game,
    pub log: Log<'a>,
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

impl<'a> TracedRun<'a> {
    pub fn new(game: &'a Game, log: &'a str, result: Option<Output>) -> Self {
        let (rules, outcome) = (Rules::default(), crate::solve(game));
        let mut stepper = Stepper::new(game, &rules);
        let (mut heads, mut lengths) = (vec![Point::START], vec![1]);
        while stepper.step().is_none() {
            heads.push(stepper.body[0]);
            lengths.push(stepper.body.len());
        }
        heads.push(outcome.cell.into());
        Self {
            game,
            log: Log::read(log),
            result,
            outcome,
            heads,
            lengths,
        }
    }

    pub fn answer(&self) -> usize {
        self.lengths.len()
    }

    pub fn is_right(&self) -> bool {
        self.result == Some(Output::Number(self.outcome.second.cast_signed()))
    }

    /// Gives the correct body at a second before the fatal second.
    pub fn body(&self, second: usize) -> BTreeSet<Point> {
        BTreeSet::from_iter(
            self.heads[second + 1 - self.lengths[second]..=second]
                .iter()
                .copied(),
        )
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
