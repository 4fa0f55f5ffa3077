//! Reads the log of an instrumented copy. Every language's logger writes this format.
//!
//! A line has words with tabs between them, and starts with the number of a site.
//!
//! | Line | Means |
//! | --- | --- |
//! | `SITE` | a statement or a function is about to run |
//! | `SITE 0` or `SITE 1` | a test was false, or true |
//! | `SITE VARIABLE VALUE` | after the site has run, the variable has this value |
//!
//! A value is a constant as the source would write it, or `?` if it is not known, or a group. A group
//! opens with `[` for a list, `(` for a tuple, `<` for a set, `{` for a map or `#` for an object, and
//! always closes with `]`. In a list, `*5` repeats the next item five times.

use std::collections::BTreeMap;

use super::shapes::Shapes;
use super::value::Value;
use crate::internal::instrument::{SiteKind, SourceMap};

#[derive(Clone, Copy, Debug)]
pub struct Event<T> {
    /// The event's position in the log.
    pub at: usize,
    pub site: usize,
    pub value: T,
}

/// A variable, or a part of one such as `snake.head`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub variable: usize,
    /// It is not safe to print.
    pub name: String,
}

pub type Histories<T> = BTreeMap<Path, Vec<Event<T>>>;

pub struct Log<'a> {
    /// Every site that ran, with its result if it is a test.
    pub ran: Vec<Event<Option<bool>>>,
    /// Only the tests.
    pub tests: Vec<Event<bool>>,
    /// Each variable's values, by the variable's number.
    pub values: Vec<Vec<Event<&'a str>>>,
    pub shapes: Shapes<'a>,
}

impl<'a> Log<'a> {
    /// Skips any line that cannot be read.
    pub fn read(text: &'a str, map: &SourceMap) -> Self {
        let mut log = Self {
            ran: Vec::new(),
            tests: Vec::new(),
            values: vec![Vec::new(); map.variables.len()],
            shapes: Shapes::default(),
        };
        for (at, line) in text.lines().enumerate() {
            log.add(at, line, map);
        }
        log
    }

    fn add(&mut self, at: usize, line: &'a str, map: &SourceMap) -> Option<()> {
        let mut words = line.splitn(3, '\t');
        let site: usize = words.next()?.parse().ok()?;
        let kind = &map.sites.get(site)?.kind;
        match (words.next(), words.next()) {
            (None, _) => self.ran.push(Event {
                at,
                site,
                value: None,
            }),
            (Some(result), None) => {
                let value = result == "1";
                // After a loop over items, the copy logs a false test even if `break` ended the loop.
                let last = self.ran.last().map(|last| &map.sites[last.site].kind);
                let is_broken = matches!((last, kind), (Some(SiteKind::Break(left)), SiteKind::LoopTest(whole)) if left == whole);
                if !is_broken {
                    self.tests.push(Event { at, site, value });
                    self.ran.push(Event {
                        at,
                        site,
                        value: Some(value),
                    });
                }
            }
            (Some(variable), Some(text)) => {
                let variable: usize = variable.parse().ok()?;
                let values = self.values.get_mut(variable)?;
                // Even an assignment that changes nothing shows that a number is in use.
                let is_assigned =
                    !text.contains('\t') && map.sites[site].writes.contains(&variable);
                if is_assigned || values.last().is_none_or(|last| last.value != text) {
                    values.push(Event {
                        at,
                        site,
                        value: text,
                    });
                    let name = map.variables[variable].name.clone();
                    self.shapes.see(
                        Path { variable, name },
                        Event {
                            at,
                            site,
                            value: &Value::parse(text),
                        },
                    );
                }
            }
        }
        Some(())
    }

    /// Gives a variable's value just before the position `at`.
    pub fn value(&self, variable: usize, at: usize) -> Option<Value<'a>> {
        let text = last_before(&self.values[variable], at)?.value;
        Some(Value::parse(text)).filter(Value::is_known)
    }
}

impl<T> Event<T> {
    /// Gives an event at the same moment, with another value.
    pub fn with<U>(&self, value: U) -> Event<U> {
        Event {
            at: self.at,
            site: self.site,
            value,
        }
    }
}

/// Gives an empty list for a variable that is not in the log.
pub fn events<'a, T>(histories: &'a Histories<T>, path: &Path) -> &'a [Event<T>] {
    histories.get(path).map_or(&[], Vec::as_slice)
}

/// Gives the last event before the position `at` in the log.
pub fn last_before<T>(events: &[Event<T>], at: usize) -> Option<&Event<T>> {
    between(events, 0..at).last()
}

/// Gives the events at these positions in the log.
pub fn between<T>(events: &[Event<T>], span: std::ops::Range<usize>) -> &[Event<T>] {
    let [start, end] =
        [span.start, span.end].map(|at| events.partition_point(|event| event.at < at));
    &events[start..end.max(start)]
}
