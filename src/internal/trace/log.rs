//! Reads a tracer's log of a program's variables. Each language's tracer writes this format.
//!
//! Each line is an event: its kind, the line of the source that caused it, a variable as
//! `SCOPE/NAME`, and values. One value may be logged in several ways, if its shape allows.
//!
//! | Kind | Values | Means |
//! | --- | --- | --- |
//! | `number` | value | an integer was assigned, or changed |
//! | `pair` | two integers | a pair changed |
//! | `size` | length | a container's length changed |
//! | `empty` | | a container that may hold pairs was made |
//! | `count` | two integers, count | the container now holds that pair so many times |
//! | `fill` | word | a grid was made, with that word for each cell |
//! | `mark` | two indices, word | a grid's cell now holds that |
//! | `branch` | line | a test led to that line, or with 0 out of its function |
//! | `end` | | the program ended; a log without it was cut short |

use std::collections::BTreeMap;

use crate::internal::point::Point;

/// What a cell of a grid holds before any `fill`.
pub const BLANK: &str = "-";

#[derive(Clone, Copy, Debug)]
pub struct Event<T> {
    /// The event's position in the log.
    pub at: usize,
    pub line: usize,
    pub value: T,
}

/// A change to a container or a grid. A change without a cell applies to every cell.
pub type Change<'a> = (Option<Point>, &'a str);

pub type Variables<'a, T> = BTreeMap<&'a str, Vec<Event<T>>>;

#[derive(Default)]
pub struct Log<'a> {
    pub numbers: Variables<'a, i32>,
    pub sizes: Variables<'a, i32>,
    pub pairs: Variables<'a, Point>,
    pub containers: Variables<'a, Change<'a>>,
    pub grids: Variables<'a, Change<'a>>,
    pub branches: Vec<Event<usize>>,
    pub is_whole: bool,
}

impl<'a> Log<'a> {
    /// Skips any event that cannot be read, such as a number far too large for a board.
    pub fn read(text: &'a str) -> Self {
        let mut log = Self::default();
        for (at, event) in text.lines().enumerate() {
            log.add(at, &Vec::from_iter(event.split(' ')));
        }
        log
    }

    fn add(&mut self, at: usize, words: &[&'a str]) -> Option<()> {
        let &[kind, line, name, ref values @ ..] = words else {
            return None;
        };
        let line = line.parse().ok()?;
        let number = |word: &str| {
            word.parse()
                .ok()
                .filter(|n: &i32| n.unsigned_abs() < 1 << 24)
        };
        let point = |row, col| {
            let (row, col) = number(row).zip(number(col))?;
            Some(Point { row, col })
        };
        let place = (name, at, line);
        match (kind, values) {
            ("number", &[value]) => note(&mut self.numbers, place, number(value)?),
            ("size", &[value]) => note(&mut self.sizes, place, number(value)?),
            ("pair", &[row, col]) => note(&mut self.pairs, place, point(row, col)?),
            ("empty", []) => note(&mut self.containers, place, (None, "0")),
            ("count", &[row, col, count]) => {
                note(&mut self.containers, place, (Some(point(row, col)?), count))
            }
            ("fill", &[word]) => note(&mut self.grids, place, (None, word)),
            ("mark", &[row, col, word]) => {
                note(&mut self.grids, place, (Some(point(row, col)?), word))
            }
            ("branch", &[next]) => self.branches.push(Event {
                at,
                line,
                value: next.parse().ok()?,
            }),
            ("end", _) => self.is_whole = true,
            _ => {}
        }
        Some(())
    }
}

fn note<'a, T>(
    variables: &mut Variables<'a, T>,
    (name, at, line): (&'a str, usize, usize),
    value: T,
) {
    variables
        .entry(name)
        .or_default()
        .push(Event { at, line, value });
}

/// Gives an empty list for a variable that is not in the log.
pub fn events<'a, T>(variables: &'a Variables<T>, name: &str) -> &'a [Event<T>] {
    variables.get(name).map_or(&[], Vec::as_slice)
}

/// Gives the last event before the position `at` in the log.
pub fn last_before<T>(events: &[Event<T>], at: usize) -> Option<&Event<T>> {
    events[..events.partition_point(|event| event.at < at)].last()
}

/// Gives a variable's name as it is written in the source.
pub fn without_scope(name: &str) -> &str {
    name.split_once('/').map_or(name, |(_, own)| own)
}
