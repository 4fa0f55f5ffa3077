//! One board of a picture.

use std::collections::BTreeMap;

use crate::Heading;
use crate::internal::point::Point;
use crate::internal::view::story::{Frame, Story, Thing};
use crate::internal::view::window::{Window, round_step};

const FEWEST_CELLS: i32 = 22;
const TOP: f64 = 18.0;
const DIGIT: f64 = 7.0;
/// How far a column's number may reach past the board.
const OVERHANG: f64 = 12.0;

pub struct Drawing<'a> {
    story: &'a dyn Story,
    frame: Frame,
    is_whole_game: bool,
    window: Window,
    /// Pixels across a cell.
    cell: f64,
    /// Pixels across a mark, which must show even when a cell does not.
    mark: f64,
    /// Pixels left of the walls.
    left: f64,
}

impl<'a> Drawing<'a> {
    /// At most `size` pixels a side, around the snake at a second or else around its whole path.
    pub fn new(story: &'a dyn Story, second: Option<u64>, size: f64) -> Self {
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
        let window = Window::around(centre, frame.board, side, side).including(focus);

        let cell = (size / f64::from(window.width().max(window.height()))).min(48.0);
        let left = window.rows.end().to_string().len() as f64 * DIGIT + 8.0;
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
        self.left + f64::from(self.window.width()) * self.cell
    }

    pub fn height(&self) -> f64 {
        TOP + f64::from(self.window.height()) * self.cell
    }

    pub fn draw(&self) -> String {
        let alive = self.story.last_alive(self.frame.moment.second);
        let mut elements = self.ground();
        elements.push(self.line(
            "trail",
            &self.story.path(0, alive),
            (self.mark * 0.1).max(1.5),
        ));
        elements.extend(self.things(Thing::Apple, "apple", 0.3));
        elements.extend(self.things(Thing::Leftover, "leftover", 0.25));
        if self.is_whole_game {
            elements.extend(
                self.story
                    .turns()
                    .iter()
                    .map(|turn| self.dot("corner", self.story.snake(turn.second()).head, 0.12)),
            );
        }
        elements.extend(self.snake());
        elements.extend(self.things(Thing::Unmarked, "unmarked", 0.15));
        if self.is_whole_game {
            elements.extend(
                self.story
                    .meals()
                    .iter()
                    .map(|&meal| self.dot("eaten", self.story.snake(meal).head, 0.3)),
            );
            elements.extend(self.turn_labels());
        }
        elements.push(self.head());
        elements.extend(self.frame.moment.fatal_cell().map(|cell| self.cross(cell)));
        elements.join("\n") + "\n"
    }

    fn x(&self, col: i32) -> f64 {
        self.left + (f64::from(col - self.window.cols.start()) + 0.5) * self.cell
    }

    fn y(&self, row: i32) -> f64 {
        TOP + (f64::from(row - self.window.rows.start()) + 0.5) * self.cell
    }

    fn ground(&self) -> Vec<String> {
        let Window { rows, cols } = self.window.floor(self.frame.board);
        let half = self.cell / 2.0;
        let (x, y) = (self.x(*cols.start()) - half, self.y(*rows.start()) - half);
        let (right, bottom) = (self.x(*cols.end()) + half, self.y(*rows.end()) + half);
        let rectangle = |class, x: f64, y: f64, right: f64, bottom: f64| {
            format!(r#"<path class="{class}" d="M{x:.1} {y:.1}H{right:.1}V{bottom:.1}H{x:.1}z"/>"#)
        };
        let mut elements = vec![
            rectangle("wall", self.left, TOP, self.width(), self.height()),
            rectangle("floor", x, y, right, bottom),
        ];
        if self.cell >= 6.0 {
            let across = rows
                .clone()
                .skip(1)
                .map(|row| format!("M{x:.1} {:.1}H{right:.1}", self.y(row) - half));
            let down = cols
                .clone()
                .skip(1)
                .map(|col| format!("M{:.1} {y:.1}V{bottom:.1}", self.x(col) - half));
            elements.push(format!(
                r#"<path class="grid" d="{}"/>"#,
                across.chain(down).collect::<String>()
            ));
        }

        let widest = rows.end().max(cols.end()).to_string().len() as f64 * DIGIT + 4.0;
        let step = round_step((widest.max(14.0) / self.cell).ceil() as i32);
        let numbered = |span: std::ops::RangeInclusive<i32>| {
            ((span.start() + step - 1) / step..=span.end() / step).map(|multiple| multiple * step)
        };
        let fits = |&col: &i32| self.x(col) + widest / 2.0 <= self.width() + OVERHANG;
        elements.extend(
            numbered(cols)
                .filter(fits)
                .map(|col| number(self.x(col), TOP - 5.0, "middle", &col.to_string())),
        );
        elements.extend(
            numbered(rows)
                .map(|row| number(self.left - 5.0, self.y(row) + 4.0, "end", &row.to_string())),
        );
        elements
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
            path += &format!("L{:.1} {:.1}", self.x(to.col), self.y(to.row));
            pen = Some(to);
        }
        format!(r#"<path class="{class}" stroke-width="{width:.1}" d="{path}"/>"#)
    }

    fn dot(&self, class: &str, point: Point, radius: f64) -> String {
        let (x, y) = (self.x(point.col), self.y(point.row));
        let (radius, stroke) = (radius * self.mark, self.mark / 14.0);
        format!(
            r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" stroke-width="{stroke:.1}"/>"#
        )
    }

    fn things(&self, kind: Thing, class: &str, radius: f64) -> Vec<String> {
        let shown = self
            .frame
            .things
            .iter()
            .filter(|&&(point, thing)| thing == kind && self.window.contains(point));
        shown
            .map(|&(point, _)| self.dot(class, point, radius))
            .collect()
    }

    /// The body, with its last cell tapered.
    fn snake(&self) -> Vec<String> {
        let mut body = self.frame.body.clone();
        let Some(heading) = body[0].heading_to(body[1]) else {
            return Vec::new();
        };
        let tail = self.placed(
            body[0],
            heading,
            self.cell,
            r#"<path class="tail" d="M1 -.31Q.1 -.31 -.3 0Q.1 .31 1 .31z"/>"#,
        );
        body[0] = body[0].step(heading);
        vec![tail, self.line("body", &body, (self.cell * 0.62).max(3.0))]
    }

    fn head(&self) -> String {
        let figure = r#"<path class="head" d="M0 -.4Q.34 -.38 .5 0Q.34 .38 0 .4A.4 .4 0 0 1 0 -.4z"/><circle class="eye" cx=".12" cy="-.16" r=".08"/><circle class="eye" cx=".12" cy=".16" r=".08"/>"#;
        self.placed(
            self.frame.moment.snake.head,
            self.frame.moment.snake.heading,
            self.mark.max(14.0),
            figure,
        )
    }

    fn cross(&self, cell: Point) -> String {
        let figure = r#"<circle class="halo" r=".34" stroke-width=".07"/><path class="cross" stroke-width=".1" d="M-.15 -.15L.15 .15M.15 -.15L-.15 .15"/>"#;
        self.placed(cell, Heading::Right, self.mark.max(20.0), figure)
    }

    /// A figure that is one unit wide and faces right, put on a cell.
    fn placed(&self, point: Point, heading: Heading, size: f64, figure: &str) -> String {
        let (x, y, angle) = (self.x(point.col), self.y(point.row), heading as u32 * 90);
        format!(
            r#"<g transform="translate({x:.1} {y:.1}) rotate({angle}) scale({size:.1})">{figure}</g>"#
        )
    }

    /// The first turn made on each cell, where there is room to write it.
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
            let (x, y) = (self.x(at.col), self.y(at.row) + 4.0);
            format!(
                r#"<text class="label" x="{x:.1}" y="{y:.1}" text-anchor="middle">{label}</text>"#
            )
        });
        placed.collect()
    }
}

fn number(x: f64, y: f64, anchor: &str, number: &str) -> String {
    format!(r#"<text class="number" x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{number}</text>"#)
}
