//! Says what is in each cell of a window, for the views that are made of characters.

use crate::Heading;

use super::story::{Frame, Thing};
use super::window::{Window, on_board};
use crate::internal::point::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyph {
    Empty,
    Wall,
    Thing(Thing),
    Body(Joins),
    Tail(Joins),
    Head(Heading),
    Fatal,
}

/// The sides on which a cell joins the rest of the snake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Joins {
    pub up: bool,
    pub down: bool,
    pub left: bool,
    pub right: bool,
}

/// A list for each row of the window.
pub fn of(frame: &Frame, window: &Window) -> Vec<Vec<Glyph>> {
    let (rows, cols) = (
        on_board(&window.rows, frame.board),
        on_board(&window.cols, frame.board),
    );
    let ground = |row, col| {
        if rows.contains(&row) && cols.contains(&col) {
            Glyph::Empty
        } else {
            Glyph::Wall
        }
    };
    let mut grid: Vec<Vec<_>> = window
        .rows
        .clone()
        .map(|row| window.cols.clone().map(|col| ground(row, col)).collect())
        .collect();
    let mut change = |point: Point, glyph: &dyn Fn(Glyph) -> Glyph| {
        if window.contains(point) {
            let row = &mut grid[(point.row - window.rows.start()) as usize];
            let cell = &mut row[(point.col - window.cols.start()) as usize];
            *cell = glyph(*cell);
        }
    };

    for ends in frame.body.windows(2) {
        let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        for row in low.row.max(*window.rows.start())..=high.row.min(*window.rows.end()) {
            for col in low.col.max(*window.cols.start())..=high.col.min(*window.cols.end()) {
                change(Point { row, col }, &|glyph| {
                    let Joins {
                        up,
                        down,
                        left,
                        right,
                    } = glyph.joins();
                    let (up, down) = (up || row > low.row, down || row < high.row);
                    Glyph::Body(Joins {
                        up,
                        down,
                        left: left || col > low.col,
                        right: right || col < high.col,
                    })
                });
            }
        }
    }
    change(frame.body[0], &|glyph| Glyph::Tail(glyph.joins()));
    for &(point, thing) in &frame.things {
        let is_hidden =
            |glyph| thing == Thing::Apple && !matches!(glyph, Glyph::Empty | Glyph::Wall);
        change(point, &|glyph| {
            if is_hidden(glyph) {
                glyph
            } else {
                Glyph::Thing(thing)
            }
        });
    }
    change(frame.moment.snake.head, &|_| {
        Glyph::Head(frame.moment.snake.heading)
    });
    if let Some(cell) = frame.moment.fatal_cell() {
        change(cell, &|_| Glyph::Fatal);
    }
    grid
}

impl Glyph {
    pub fn joins(self) -> Joins {
        match self {
            Self::Body(joins) | Self::Tail(joins) => joins,
            _ => Joins::default(),
        }
    }
}
