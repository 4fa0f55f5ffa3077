//! A board and its overview, in line-drawing characters.

use baem::Heading;
use baem::internal::point::Point;
use baem::internal::view::glyphs::{self, Glyph, Joins};
use baem::internal::view::story::{Frame, Story, Thing};
use baem::internal::view::window::{Window, round_step};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

pub struct Viewport {
    pub frame: Frame,
    pub window: Window,
    /// The width of a row's number and of a cell, in characters.
    margin: usize,
    cell: usize,
}

impl Viewport {
    /// As much of the board as fits, around the head.
    pub fn new(story: &dyn Story, second: u64, room: Size) -> Self {
        let board = story.game().board();
        let margin = board.to_string().len() + 1;
        let across = usize::from(room.width).saturating_sub(margin);
        let cell = if board >= 10 && (board as usize + 2) * 3 <= across {
            3
        } else {
            2
        };
        let (height, width) = (i32::from(room.height) - 1, (across / cell) as i32);
        let window = Window::around(story.moment(second).focus(), board, height, width);
        Self {
            frame: story.frame(second, window.rows.clone()),
            window,
            margin,
            cell,
        }
    }

    pub fn lines(&self) -> Vec<Line<'static>> {
        let rows = self.window.floor(self.frame.board).rows;
        let mut lines = vec![Line::from(self.column_numbers().dim())];
        for (row, glyphs) in self
            .window
            .rows
            .clone()
            .zip(glyphs::of(&self.frame, &self.window))
        {
            let number = if rows.contains(&row) {
                format!("{row} ")
            } else {
                String::new()
            };
            let mut line = Line::from(format!("{number:>0$}", self.margin).dim());
            for (index, &glyph) in glyphs.iter().enumerate() {
                let next = glyphs.get(index + 1).copied().unwrap_or(Glyph::Empty);
                let is_side_wall = next != Glyph::Wall && rows.contains(&row);
                let filler = match glyph {
                    _ if glyph.joins().right || next.joins().left => {
                        "━".repeat(self.cell - 1).green()
                    }
                    Glyph::Wall if !is_side_wall && index + 1 < glyphs.len() => {
                        "░".repeat(self.cell - 1).dim()
                    }
                    _ => " ".repeat(self.cell - 1).into(),
                };
                line.extend([character(glyph), filler]);
            }
            lines.push(line);
        }
        lines
    }

    fn column_numbers(&self) -> String {
        let cols = self.window.floor(self.frame.board).cols;
        let step = round_step((cols.end().to_string().len() + 1).div_ceil(self.cell) as i32);
        let width = self.margin + self.window.width() as usize * self.cell;
        let mut numbers = String::new();
        for col in cols.filter(|col| col % step == 0) {
            let start = self.margin + (col - self.window.cols.start()) as usize * self.cell;
            let longer = format!("{numbers:<start$}{col}");
            numbers = if longer.len() <= width + 1 {
                longer
            } else {
                numbers
            };
        }
        numbers
    }

    /// The whole board in a few characters: the snake, and the part that is in view.
    pub fn overview(&self, room: Size) -> Vec<Line<'static>> {
        let (height, width) = (usize::from(room.height), usize::from(room.width));
        if height == 0 || width == 0 {
            return Vec::new();
        }
        let board = self.frame.board as usize;
        let scale = |line: i32, size: usize| {
            ((line.max(1) as u64 - 1) * size as u64 / board as u64).min(size as u64 - 1) as usize
        };
        let mut layers = vec![vec![0; width]; height];
        let mut cover = |from: Point, to: Point, layer: usize| {
            let (low, high) = (from.min(to), from.max(to));
            for row in &mut layers[scale(low.row, height)..=scale(high.row, height)] {
                row[scale(low.col, width)..=scale(high.col, width)].fill(layer);
            }
        };
        let Window { rows, cols } = &self.window;
        cover(
            Point {
                row: *rows.start(),
                col: *cols.start(),
            },
            Point {
                row: *rows.end(),
                col: *cols.end(),
            },
            1,
        );
        self.frame
            .body
            .windows(2)
            .for_each(|ends| cover(ends[0], ends[1], 2));
        let snake = self.frame.moment.snake;
        cover(snake.head, snake.head, 3);

        let looks = [
            "·".dim(),
            "▒".dim(),
            "▪".green(),
            character(Glyph::Head(snake.heading)),
        ];
        layers
            .iter()
            .map(|row| row.iter().map(|&layer| looks[layer].clone()).collect())
            .collect()
    }
}

fn character(glyph: Glyph) -> Span<'static> {
    match glyph {
        Glyph::Empty => "·".dim(),
        Glyph::Wall => "░".dim(),
        Glyph::Thing(Thing::Apple) => "@".yellow().bold(),
        Glyph::Thing(Thing::Unmarked) => ":".green(),
        Glyph::Thing(Thing::Leftover) => "+".green(),
        Glyph::Tail(_) => "o".green().bold(),
        Glyph::Body(Joins {
            up,
            down,
            left,
            right,
        }) => match (up, down, left, right) {
            (false, false, ..) => "━",
            (.., false, false) => "┃",
            (false, true, false, true) => "┏",
            (false, true, true, false) => "┓",
            (true, false, false, true) => "┗",
            (true, false, true, false) => "┛",
            _ => "╋",
        }
        .green(),
        Glyph::Head(Heading::Up) => "▲".green().bold(),
        Glyph::Head(Heading::Down) => "▼".green().bold(),
        Glyph::Head(Heading::Left) => "◄".green().bold(),
        Glyph::Head(Heading::Right) => "►".green().bold(),
        Glyph::Fatal => "X".red().bold().reversed(),
    }
}
