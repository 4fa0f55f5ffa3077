//! Says what is in each cell of a window, for the views that are made of characters.

use super::story::{Frame, Thing};
use super::window::Window;
use crate::Heading;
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

/// The glyphs of the window, row by row.
pub fn of(frame: &Frame, window: &Window) -> Vec<Vec<Glyph>> {
    let mut grid = Grid::new(window, frame.board);
    for ends in frame.body.windows(2) {
        grid.lay_body(ends[0], ends[1]);
    }
    if let Some(glyph) = grid.at(frame.body[0]) {
        *glyph = Glyph::Tail(glyph.joins());
    }
    for &(point, thing) in &frame.things {
        // The snake hides an apple, and the marks of a mistake show over the snake.
        if let Some(glyph) = grid.at(point)
            && (thing != Thing::Apple || matches!(glyph, Glyph::Empty | Glyph::Wall))
        {
            *glyph = Glyph::Thing(thing);
        }
    }
    if let Some(glyph) = grid.at(frame.moment.snake.head) {
        *glyph = Glyph::Head(frame.moment.snake.heading);
    }
    if let Some(glyph) = frame.moment.fatal_cell().and_then(|cell| grid.at(cell)) {
        *glyph = Glyph::Fatal;
    }
    grid.rows
}

struct Grid<'a> {
    window: &'a Window,
    rows: Vec<Vec<Glyph>>,
}

impl<'a> Grid<'a> {
    fn new(window: &'a Window, board: u32) -> Self {
        let floor = window.floor(board);
        let ground = |point| {
            if floor.contains(point) {
                Glyph::Empty
            } else {
                Glyph::Wall
            }
        };
        let row = |row| {
            window
                .cols
                .clone()
                .map(|col| ground(Point { row, col }))
                .collect()
        };
        Self {
            window,
            rows: window.rows.clone().map(row).collect(),
        }
    }

    /// The glyph at `point`, or `None` outside the window.
    fn at(&mut self, point: Point) -> Option<&mut Glyph> {
        let row = usize::try_from(point.row - self.window.rows.start()).ok()?;
        let col = usize::try_from(point.col - self.window.cols.start()).ok()?;
        self.rows.get_mut(row)?.get_mut(col)
    }

    /// Draws one straight stretch of the body. Only the cells in view are visited.
    fn lay_body(&mut self, from: Point, to: Point) {
        let (low, high) = (from.min(to), from.max(to));
        let Some((first, last)) = self.window.clip(low, high) else {
            return;
        };
        for row in first.row..=last.row {
            for col in first.col..=last.col {
                let Some(glyph) = self.at(Point { row, col }) else {
                    continue;
                };
                let mut joins = glyph.joins();
                joins.up |= row > low.row;
                joins.down |= row < high.row;
                joins.left |= col > low.col;
                joins.right |= col < high.col;
                *glyph = Glyph::Body(joins);
            }
        }
    }
}

impl Glyph {
    pub fn joins(self) -> Joins {
        match self {
            Self::Body(joins) | Self::Tail(joins) => joins,
            _ => Joins::default(),
        }
    }
}
