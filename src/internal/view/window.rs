//! The part of a board that is in view.

use std::ops::RangeInclusive;

use crate::internal::point::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    pub rows: RangeInclusive<i32>,
    pub cols: RangeInclusive<i32>,
}

impl Window {
    /// At most `height` × `width` cells, walls included, centred on `focus` as nearly as possible.
    pub fn around(focus: Point, board: u32, height: i32, width: i32) -> Self {
        let span = |centre: i32, size: i32| {
            // A mistaken snake can die beyond a wall.
            let (low, high) = (centre.min(0), centre.max(board.cast_signed() + 1));
            let size = size.clamp(1, high - low + 1);
            let first = (centre - size / 2).clamp(low, high + 1 - size);
            first..=first + size - 1
        };
        Self {
            rows: span(focus.row, height),
            cols: span(focus.col, width),
        }
    }

    /// The window, widened if needed to hold `point`.
    pub fn including(self, point: Point) -> Self {
        let widen =
            |span: RangeInclusive<i32>, line: i32| line.min(*span.start())..=line.max(*span.end());
        Self {
            rows: widen(self.rows, point.row),
            cols: widen(self.cols, point.col),
        }
    }

    /// The window without the walls at its edges that are outside `reach`.
    pub fn less_walls_outside(self, reach: &Self, board: u32) -> Self {
        let trim = |span: RangeInclusive<i32>, kept: &RangeInclusive<i32>| {
            let (first, last) = span.into_inner();
            let first = if first == 0 { *kept.start() } else { first };
            let is_at_wall = last == board.cast_signed() + 1;
            first..=if is_at_wall { *kept.end() } else { last }
        };
        Self {
            rows: trim(self.rows, &reach.rows),
            cols: trim(self.cols, &reach.cols),
        }
    }

    /// The part of the window that is not wall.
    pub fn floor(&self, board: u32) -> Self {
        let inside = |span: &RangeInclusive<i32>| {
            *span.start().max(&1)..=*span.end().min(&board.cast_signed())
        };
        Self {
            rows: inside(&self.rows),
            cols: inside(&self.cols),
        }
    }

    /// The part of a straight line that is in view.
    pub fn clip(&self, from: Point, to: Point) -> Option<(Point, Point)> {
        let pull_in = |point: Point| Point {
            row: point.row.clamp(*self.rows.start(), *self.rows.end()),
            col: point.col.clamp(*self.cols.start(), *self.cols.end()),
        };
        let (low, high, near) = (from.min(to), from.max(to), pull_in(from));
        let is_on_line =
            (low.row..=high.row).contains(&near.row) && (low.col..=high.col).contains(&near.col);
        is_on_line.then(|| (near, pull_in(to)))
    }

    pub fn height(&self) -> i32 {
        self.rows.end() - self.rows.start() + 1
    }

    pub fn width(&self) -> i32 {
        self.cols.end() - self.cols.start() + 1
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rows.contains(&point.row) && self.cols.contains(&point.col)
    }

    pub fn shows_all_of(&self, board: u32) -> bool {
        self.contains(Point::START)
            && self.contains(Point {
                row: board.cast_signed(),
                col: board.cast_signed(),
            })
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `cells`: how often to number an axis.
pub fn round_step(cells: i32) -> i32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    steps.find(|&step| step >= cells).unwrap_or(1_000_000_000)
}
