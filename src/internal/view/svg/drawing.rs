//! One board of a picture, or of a page whose script cannot run.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::Heading;
use crate::internal::point::Point;
use crate::internal::view::figures::{self, CROSS, HEAD, TAIL};
use crate::internal::view::story::{Frame, Story, Thing};
use crate::internal::view::window::{Window, round_step};

const FEWEST_CELLS: i32 = 22;
const LARGEST_CELL: f64 = 80.0;
const TOP: f64 = 20.0;
/// Pixels around the window. A wall is only this thick, unless a snake gets into it.
const RIM: f64 = 10.0;
const DIGIT: f64 = 7.0;
/// How far a column's number may reach past the board.
const OVERHANG: f64 = 12.0;

pub struct Drawing<'a> {
    story: &'a dyn Story,
    frame: Frame,
    is_whole_game: bool,
    window: Window,
    /// A cell's width in pixels.
    cell: f64,
    /// A mark's width in pixels. A mark must be visible even when a cell is too small to see.
    mark: f64,
    /// The space left of the walls, in pixels.
    left: f64,
}

impl<'a> Drawing<'a> {
    /// A drawing at most `size` pixels a side, around the snake at `second` or else its whole path.
    pub fn new(story: &'a dyn Story, second: Option<u64>, reach: &Window, size: f64) -> Self {
        let frame = story.frame(second.unwrap_or(story.end().second), i32::MIN..=i32::MAX);
        let mut shown = if second.is_some() {
            frame.body.clone()
        } else {
            story.path(0, story.last_alive(u64::MAX))
        };
        let focus = frame.moment.focus();
        shown.push(focus);
        let extent = |line: fn(&Point) -> i32| {
            shown
                .iter()
                .map(line)
                .fold((i32::MAX, i32::MIN), |(low, high), line| {
                    (low.min(line), high.max(line))
                })
        };
        let ((top, bottom), (left, right)) = (extent(|point| point.row), extent(|point| point.col));
        let side = ((bottom - top).max(right - left) + 5).max(FEWEST_CELLS);
        let centre = Point {
            row: top.midpoint(bottom),
            col: left.midpoint(right),
        };
        let window = Window::around(centre, frame.board, side, side)
            .less_walls_outside(reach, frame.board)
            .including(frame.moment.snake.head);

        let cell =
            ((size - 2.0 * RIM) / f64::from(window.width().max(window.height()))).min(LARGEST_CELL);
        let left = window.rows.end().to_string().len() as f64 * DIGIT + 10.0;
        Self {
            story,
            frame,
            is_whole_game: second.is_none(),
            window,
            cell,
            mark: cell.max(9.0),
            left,
        }
    }

    pub fn shows_all(&self) -> bool {
        self.window.shows_all_of(self.frame.board)
    }

    pub fn width(&self) -> f64 {
        self.left + 2.0 * RIM + f64::from(self.window.width()) * self.cell
    }

    pub fn height(&self) -> f64 {
        TOP + 2.0 * RIM + f64::from(self.window.height()) * self.cell
    }

    pub fn draw(&self) -> String {
        let path = self
            .story
            .path(0, self.story.last_alive(self.frame.moment.second));
        let mut elements = self.ground();
        elements.extend(self.numbers());
        elements.push(self.line("trail", &path, (self.mark * 0.1).clamp(1.5, 4.0)));
        elements.push(self.things(Thing::Apple, "apple", 0.3));
        elements.push(self.things(Thing::Leftover, "leftover", 0.25));
        elements.extend(self.snake());
        elements.push(self.things(Thing::Unmarked, "unmarked", 0.15));
        elements.push(self.head());
        elements.extend(self.frame.moment.fatal_cell().map(|cell| self.cross(cell)));
        // The history goes on top, where the snake cannot hide it.
        if self.is_whole_game {
            let head_at = |second| self.story.snake(second).head;
            let meals = self.story.meals().iter().copied();
            let turns = self.story.turns().iter().map(|turn| turn.second());
            elements.push(self.dots("eaten", meals.map(head_at), 0.3));
            elements.push(self.dots("corner", turns.map(head_at), (4.5 / self.mark).min(0.25)));
            elements.extend(self.turn_labels());
        }
        elements.retain(|element| !element.is_empty());
        elements.join("\n") + "\n"
    }

    fn x(&self, col: i32) -> f64 {
        self.left + RIM + (f64::from(col - self.window.cols.start()) + 0.5) * self.cell
    }

    fn y(&self, row: i32) -> f64 {
        TOP + RIM + (f64::from(row - self.window.rows.start()) + 0.5) * self.cell
    }

    fn ground(&self) -> Vec<String> {
        let (half, last) = (self.cell / 2.0, self.frame.board.cast_signed());
        // Where the board goes on past the window, the rim is floor.
        let [x, right] =
            [self.x(1) - half, self.x(last) + half].map(|x| x.clamp(self.left, self.width()));
        let [y, bottom] =
            [self.y(1) - half, self.y(last) + half].map(|y| y.clamp(TOP, self.height()));
        let (left, width, height) = (self.left, self.width() - self.left, self.height() - TOP);
        let mut elements = vec![
            format!(
                r#"<rect class="wall" x="{left}" y="{TOP}" width="{width:.1}" height="{height:.1}" rx="5"/>"#
            ),
            format!(r#"<path class="floor" d="M{x:.1} {y:.1}H{right:.1}V{bottom:.1}H{x:.1}z"/>"#),
        ];
        if self.cell >= 6.0 {
            let Window { rows, cols } = &self.window;
            let borders =
                |span: &RangeInclusive<i32>| *span.start().max(&2)..=last.min(span.end() + 1);
            let across =
                borders(rows).map(|row| format!("M{x:.0} {:.1}H{right:.0}", self.y(row) - half));
            let down =
                borders(cols).map(|col| format!("M{:.1} {y:.0}V{bottom:.0}", self.x(col) - half));
            let lines: String = across.chain(down).collect();
            elements.push(format!(r#"<path class="grid" d="{lines}"/>"#));
        }
        elements
    }

    fn numbers(&self) -> [String; 2] {
        let Window { rows, cols } = self.window.floor(self.frame.board);
        let widest = rows.end().max(cols.end()).to_string().len() as f64 * DIGIT + 4.0;
        let step = round_step((widest.max(14.0) / self.cell).ceil() as i32);
        let numbered = |span: RangeInclusive<i32>| {
            ((span.start() + step - 1) / step..=span.end() / step).map(|multiple| multiple * step)
        };
        let fits = |&col: &i32| self.x(col) + widest / 2.0 <= self.width() + OVERHANG;
        let number = |x: f64, y: f64, line| format!(r#"<text x="{x:.0}" y="{y:.0}">{line}</text>"#);
        let above = numbered(cols)
            .filter(fits)
            .map(|col| number(self.x(col), TOP - 7.0, col));
        let beside = numbered(rows).map(|row| number(self.left - 7.0, self.y(row) + 4.0, row));
        [
            ("middle", String::from_iter(above)),
            ("end", String::from_iter(beside)),
        ]
        .map(|(anchor, numbers)| {
            format!(r#"<g class="number" text-anchor="{anchor}">{numbers}</g>"#)
        })
    }

    /// Whatever leaves the window is cut off at its edge.
    fn line(&self, class: &str, corners: &[Point], width: f64) -> String {
        let mut path = String::new();
        let mut pen = None;
        for (from, to) in corners
            .windows(2)
            .filter_map(|ends| self.window.clip(ends[0], ends[1]))
        {
            if pen != Some(from) {
                path += &format!("M{:.1} {:.1}", self.x(from.col), self.y(from.row));
            }
            path += &match from.row == to.row {
                true => format!("H{:.1}", self.x(to.col)),
                false => format!("V{:.1}", self.y(to.row)),
            };
            pen = Some(to);
        }
        format!(r#"<path class="{class}" stroke-width="{width:.1}" d="{path}"/>"#)
    }

    fn dots(&self, class: &str, points: impl Iterator<Item = Point>, radius: f64) -> String {
        let (radius, stroke) = (radius * self.mark, (self.mark / 14.0).clamp(1.0, 2.5));
        let circle = |point: Point| {
            let (x, y) = (self.x(point.col), self.y(point.row));
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#)
        };
        let circles: String = points
            .filter(|&point| self.window.contains(point))
            .map(circle)
            .collect();
        if circles.is_empty() {
            return circles;
        }
        format!(r#"<g class="{class}" stroke-width="{stroke:.1}">{circles}</g>"#)
    }

    fn things(&self, kind: Thing, class: &str, radius: f64) -> String {
        let shown = self.frame.things.iter().filter(|(_, thing)| *thing == kind);
        self.dots(class, shown.map(|&(point, _)| point), radius)
    }

    /// The body, with its last cell tapered.
    fn snake(&self) -> Vec<String> {
        let mut body = self.frame.body.clone();
        let Some(heading) = body[0].heading_to(body[1]) else {
            return Vec::new();
        };
        let tail = self.placed(body[0], heading, self.cell, TAIL);
        body[0] = body[0].step(heading);
        vec![tail, self.line("body", &body, (self.cell * 0.62).max(3.0))]
    }

    fn head(&self) -> String {
        let snake = self.frame.moment.snake;
        self.placed(snake.head, snake.heading, self.mark.max(14.0), HEAD)
    }

    /// A cross that is outside the window is drawn on the rim.
    fn cross(&self, cell: Point) -> String {
        let x = self
            .x(cell.col)
            .clamp(self.left + RIM / 2.0, self.width() - RIM / 2.0);
        let y = self
            .y(cell.row)
            .clamp(TOP + RIM / 2.0, self.height() - RIM / 2.0);
        let largest = if self.window.contains(cell) {
            LARGEST_CELL
        } else {
            3.0 * RIM
        };
        figures::placed(
            (x, y),
            Heading::Right,
            self.mark.clamp(20.0, largest),
            CROSS,
        )
    }

    fn placed(&self, point: Point, heading: Heading, size: f64, figure: &str) -> String {
        figures::placed(
            (self.x(point.col), self.y(point.row)),
            heading,
            size,
            figure,
        )
    }

    /// Labels each cell with the first turn made there, if the cells are large enough.
    fn turn_labels(&self) -> Vec<String> {
        let mut labels = BTreeMap::<Point, String>::new();
        for turn in self.story.turns().iter().filter(|_| self.cell >= 36.0) {
            let more = |label: &mut String| *label = label.trim_end_matches('…').to_owned() + "…";
            labels
                .entry(self.story.snake(turn.second()).head)
                .and_modify(more)
                .or_insert(turn.to_string());
        }
        let placed = labels.iter().map(|(at, label)| {
            let (x, y) = (self.x(at.col), self.y(at.row) - 9.0);
            format!(
                r#"<text class="label" x="{x:.1}" y="{y:.1}" text-anchor="middle">{label}</text>"#
            )
        });
        placed.collect()
    }
}
