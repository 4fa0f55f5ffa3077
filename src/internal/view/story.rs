//! One play-through of a game, correct or wrong, that gives its state at any second.

use std::collections::HashMap;
use std::iter;
use std::ops::RangeInclusive;

use crate::internal::mistakes::{Ending, Output};
use crate::internal::point::Point;
use crate::internal::text::{Message, views};
use crate::{Game, Heading, Side, State, Timeline, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snake {
    pub head: Point,
    /// The direction of the next move.
    pub heading: Heading,
    pub length: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End {
    /// The first second that the snake does not complete.
    pub second: u64,
    pub how: Ending,
    /// `None` if the program's behaviour is undefined.
    pub output: Option<Output>,
}

/// What can be in a cell besides the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    Apple,
    /// Part of the snake, but the wrong program has not marked the cell as body.
    Unmarked,
    /// Marked as body, though the snake is not there.
    Leftover,
}

/// A thing that is on a cell from second `from` up to, but not including, `until`.
#[derive(Clone, Copy, Debug)]
pub struct Presence {
    pub thing: Thing,
    pub point: Point,
    pub from: u64,
    pub until: Option<u64>,
}

/// What happened in a second. From the end on, the snake is as it was before its last move.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub second: u64,
    pub snake: Snake,
    /// Whether the snake's length is known. If not, only its head is shown.
    pub has_length: bool,
    pub ate: bool,
    pub turned: Option<Side>,
    pub end: Option<End>,
}

/// Everything needed to draw one second.
pub struct Frame {
    pub board: u32,
    pub moment: Moment,
    /// The tail, each corner, and the head.
    pub body: Vec<Point>,
    pub things: Vec<(Point, Thing)>,
}

/// A method's `second` must be before the end, except that `moment` and `frame` take any second.
pub trait Story {
    fn game(&self) -> &Game;
    fn end(&self) -> End;
    fn meals(&self) -> &[u64];
    /// The turns that were made.
    fn turns(&self) -> &[Turn];
    /// The seconds at which the length changes.
    fn resizings(&self) -> &[u64];
    fn snake(&self, second: u64) -> Snake;
    fn body(&self, second: u64) -> Vec<Point>;
    fn things(&self, second: u64, rows: RangeInclusive<i32>) -> Vec<(Point, Thing)>;
    fn presences(&self) -> Vec<Presence>;

    fn has_length(&self) -> bool {
        true
    }

    /// The latest second, up to this one, that the snake completed.
    fn last_alive(&self, second: u64) -> u64 {
        second.min(self.end().second - 1)
    }

    /// O(log(K + L)).
    fn moment(&self, second: u64) -> Moment {
        let turn = self
            .turns()
            .binary_search_by_key(&second, |turn| turn.second());
        Moment {
            second,
            snake: self.snake(self.last_alive(second)),
            has_length: self.has_length(),
            ate: self.meals().binary_search(&second).is_ok(),
            turned: turn.ok().map(|index| self.turns()[index].side()),
            end: Some(self.end()).filter(|end| end.second <= second),
        }
    }

    /// The frame has the whole body, but only the things in `rows`.
    fn frame(&self, second: u64, rows: RangeInclusive<i32>) -> Frame {
        let alive = self.last_alive(second);
        let (body, things) = (self.body(alive), self.things(alive, rows));
        Frame {
            board: self.game().board(),
            moment: self.moment(second),
            body,
            things,
        }
    }

    /// Where the head was at second `from`, at each turn after that, and at second `to`.
    fn path(&self, from: u64, to: u64) -> Vec<Point> {
        let later = &self.turns()[self.turns().partition_point(|turn| turn.second() <= from)..];
        let corners = later
            .iter()
            .map(|turn| turn.second())
            .take_while(|&second| second < to);
        iter::once(from)
            .chain(corners)
            .chain([to])
            .map(|second| self.snake(second).head)
            .collect()
    }
}

impl Moment {
    pub fn fatal_cell(&self) -> Option<Point> {
        match self.end?.how {
            Ending::Died(_, cell) => Some(cell),
            Ending::Stopped | Ending::Lost => None,
        }
    }

    /// The cell that the head entered, or tried to.
    pub fn focus(&self) -> Point {
        self.fatal_cell().unwrap_or(self.snake.head)
    }

    /// Where the snake is, in words.
    pub fn state(&self) -> Message {
        let Snake {
            head,
            heading,
            length,
        } = self.snake;
        match self.has_length {
            true => views::state(head, views::heading(heading), length),
            false => views::head_only(head, views::heading(heading)),
        }
    }

    /// What happened, in words. Empty after a plain move.
    pub fn events(&self) -> Message {
        match self.end {
            Some(End {
                how: Ending::Lost, ..
            }) => views::lost(),
            Some(end) if end.second < self.second => views::ended_earlier(end.second),
            Some(End {
                how: Ending::Died(cause, cell),
                ..
            }) => views::hit(cause, cell),
            Some(End { output: None, .. }) => views::undefined(),
            Some(_) => views::stopped(),
            None => {
                let events = [self.ate.then(views::ate), self.turned.map(views::turned)];
                Message::join(events.into_iter().flatten(), ", ")
            }
        }
    }
}

fn state<'a>(timeline: &'a Timeline, second: u64) -> State<'a> {
    timeline.at(second).expect("the second is before the end")
}

impl Story for Timeline<'_> {
    fn game(&self) -> &Game {
        self.game()
    }

    fn end(&self) -> End {
        let outcome = self.outcome();
        let output = Some(Output::Number(outcome.second.cast_signed()));
        End {
            second: outcome.second,
            how: Ending::Died(outcome.cause, outcome.cell.into()),
            output,
        }
    }

    fn meals(&self) -> &[u64] {
        self.meals()
    }

    fn turns(&self) -> &[Turn] {
        let listed = self.game().turns();
        &listed[..listed.partition_point(|turn| turn.second() < self.outcome().second)]
    }

    fn resizings(&self) -> &[u64] {
        self.meals()
    }

    fn snake(&self, second: u64) -> Snake {
        let state = state(self, second);
        Snake {
            head: state.head().into(),
            heading: state.heading(),
            length: state.length(),
        }
    }

    fn body(&self, second: u64) -> Vec<Point> {
        let state = state(self, second);
        state
            .body()
            .map(|segment| segment.from)
            .chain([state.head()])
            .map(Point::from)
            .collect()
    }

    fn things(&self, second: u64, rows: RangeInclusive<i32>) -> Vec<(Point, Thing)> {
        let [first, last] = [rows.start(), rows.end()].map(|&row| row.max(0).cast_unsigned());
        state(self, second)
            .apples(first..=last)
            .map(|apple| (apple.into(), Thing::Apple))
            .collect()
    }

    fn presences(&self) -> Vec<Presence> {
        let eaten: HashMap<_, _> = self
            .meals()
            .iter()
            .map(|&meal| (self.snake(meal).head, meal))
            .collect();
        let presence = |point| Presence {
            thing: Thing::Apple,
            point,
            from: 0,
            until: eaten.get(&point).copied(),
        };
        self.game()
            .apples()
            .iter()
            .map(|&apple| presence(apple.into()))
            .collect()
    }
}

/// `None` is undefined behaviour.
pub fn describe_output(output: Option<Output>) -> Message {
    match output {
        Some(Output::Number(number)) => views::prints(number),
        Some(Output::Nothing) => views::prints_nothing(),
        Some(Output::Crash) => views::crashes(),
        None => views::prints_anything(),
    }
}
