//! A variable's value, as a logger wrote it. `log.rs` has the format.

use std::fmt::{self, Display};
use std::iter;

use crate::internal::point::Point;

/// The word for a value that the logger cannot read, or has left out.
pub const UNKNOWN: &str = "?";
/// A longer value is cut short when it is shown.
const MAX_SHOWN: usize = 70;

#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    /// A number, a text or another constant, as the source would write it.
    Scalar(&'a str),
    /// Each item has the number of times that it is repeated.
    Group(Kind, Vec<(Value<'a>, usize)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    List,
    Tuple,
    Set,
    /// Keys and values take turns.
    Map,
    /// The fields' names and values take turns.
    Object,
}

impl<'a> Value<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut open = vec![(Kind::List, Vec::new(), 1)];
        let mut times = 1;
        for word in text.split('\t') {
            if let Some(count) = word.strip_prefix('*') {
                times = count.parse().unwrap_or(1);
                continue;
            }
            let finished = match Kind::opened_by(word) {
                Some(kind) => {
                    open.push((kind, Vec::new(), times));
                    None
                }
                None if word == "]" && open.len() > 1 => {
                    let closed = open.pop();
                    closed.map(|(kind, items, times)| (Self::Group(kind, items), times))
                }
                None => Some((Self::Scalar(word), times)),
            };
            if let Some((_, items, _)) = open.last_mut() {
                items.extend(finished);
            }
            times = 1;
        }
        let whole = open.swap_remove(0).1.pop();
        whole.map_or(Self::Scalar(UNKNOWN), |(value, _)| value)
    }

    pub fn word(&self) -> &'a str {
        match self {
            Self::Scalar(word) => word,
            Self::Group(..) => UNKNOWN,
        }
    }

    pub fn is_known(&self) -> bool {
        *self != Self::Scalar(UNKNOWN)
    }

    pub fn number(&self) -> Option<i32> {
        small_number(self.word())
    }

    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Scalar(_) => None,
            Self::Group(kind, _) => Some(*kind),
        }
    }

    pub fn runs(&self) -> &[(Self, usize)] {
        match self {
            Self::Scalar(_) => &[],
            Self::Group(_, runs) => runs,
        }
    }

    pub fn items(&self) -> impl Iterator<Item = &Self> {
        let runs = self.runs().iter();
        runs.flat_map(|(item, times)| iter::repeat_n(item, *times))
    }

    /// Gives the keys and values of a map, or the fields of an object.
    pub fn entries(&self) -> impl Iterator<Item = (&Self, &Self)> {
        let runs = if self.has_keys() { self.runs() } else { &[] };
        runs.chunks_exact(2).map(|two| (&two[0].0, &two[1].0))
    }

    pub fn has_keys(&self) -> bool {
        matches!(self.kind(), Some(Kind::Map | Kind::Object))
    }

    pub fn size(&self) -> usize {
        let items: usize = self.runs().iter().map(|(_, times)| times).sum();
        if self.has_keys() { items / 2 } else { items }
    }

    /// Reads `(1, 2)`, `{x: 1, y: 2, time: 7}` and `"1,2"` as two coordinates.
    pub fn cell(&self) -> Option<Point> {
        let (row, col) = match self {
            Self::Scalar(word) => unquoted(word).split_once([',', ' '])?,
            _ if self.kind() == Some(Kind::Object) => {
                first_two(self.entries().map(|(_, field)| field))?
            }
            _ if self.has_keys() || self.size() > 4 => return None,
            _ => first_two(self.items())?,
        };
        let (row, col) = small_number(row).zip(small_number(col.trim()))?;
        Some(Point { row, col })
    }

    /// Whether this is a list of rows, and not a list of pairs.
    pub fn is_grid(&self) -> bool {
        let is_row = |(row, _): &(Self, usize)| {
            let fits = row.size() > 4 || row.size().abs_diff(self.size()) <= 1;
            row.kind() == Some(Kind::List) && fits || !row.is_known()
        };
        self.kind() == Some(Kind::List) && self.size() >= 2 && self.runs().iter().all(is_row)
    }

    /// Gives the value on one line, cut short if it is long. It is not safe to print.
    pub fn shown(&self) -> String {
        let mut text = self.to_string();
        if let Some((end, _)) = text.char_indices().nth(MAX_SHOWN) {
            text.replace_range(end.., "…");
        }
        text
    }
}

impl Kind {
    fn opened_by(word: &str) -> Option<Self> {
        Some(match word {
            "[" => Self::List,
            "(" => Self::Tuple,
            "<" => Self::Set,
            "{" => Self::Map,
            "#" => Self::Object,
            _ => return None,
        })
    }
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        /// More items than this would not fit on a line.
        const MAX_ITEMS: usize = 24;
        /// A list that ends in a longer run is mostly unused.
        const LONG_RUN: usize = 8;
        let (open, close) = match self.kind() {
            None => return f.write_str(self.word()),
            Some(Kind::List) => ('[', ']'),
            Some(Kind::Tuple) => ('(', ')'),
            Some(Kind::Set | Kind::Map | Kind::Object) => ('{', '}'),
        };
        let parts = if self.has_keys() {
            let entries = self.entries().take(MAX_ITEMS);
            Vec::from_iter(entries.map(|(key, value)| format!("{key}: {value}")))
        } else {
            let unused = self.runs().iter().rfind(|(item, _)| item.is_known());
            let unused = unused.map_or(
                0,
                |&(_, times)| if times > LONG_RUN { times - 2 } else { 0 },
            );
            let logged = self.runs().iter().filter(|(item, _)| item.is_known());
            let count = logged.map(|(_, times)| times).sum::<usize>() - unused;
            Vec::from_iter(self.items().take(count.min(MAX_ITEMS)).map(Self::to_string))
        };
        let more = (parts.len() < self.size()).then(|| "…".to_owned());
        let parts = Vec::from_iter(parts.into_iter().chain(more));
        write!(f, "{open}{}{close}", parts.join(", "))
    }
}

pub fn unquoted(word: &str) -> &str {
    word.trim_matches(['"', '\''])
}

/// Gives `None` for a number that is far too large for a board.
fn small_number(word: &str) -> Option<i32> {
    word.parse()
        .ok()
        .filter(|n: &i32| n.unsigned_abs() < 1 << 24)
}

fn first_two<'a: 'b, 'b>(
    mut items: impl Iterator<Item = &'b Value<'a>>,
) -> Option<(&'a str, &'a str)> {
    Some((items.next()?.word(), items.next()?.word()))
}
