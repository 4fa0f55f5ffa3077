//! Sorts a log's values by their shape: numbers, pairs, containers of pairs and grids. One value may
//! have several shapes. Nothing here knows about the game.

use std::collections::BTreeMap;

use super::log::{Event, Histories, Path};
use super::value::{Kind, UNKNOWN, Value};
use crate::internal::point::Point;

/// What a cell of a grid holds if it has no value.
pub const BLANK: &str = "-";
/// How many levels of fields are followed.
const MAX_DEPTH: usize = 3;
/// The items of a list with at most this many are also seen as variables, such as `head[0]`.
const MAX_PARTS: usize = 4;

/// A change to a container or a grid. A change without a cell applies to every cell.
pub type Change<'a> = (Option<Point>, Content<'a>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content<'a> {
    /// How many times a container holds the cell.
    Count(usize),
    /// What a grid has in the cell.
    Mark(&'a str),
}

type Cells<'a> = BTreeMap<Point, Content<'a>>;

#[derive(Default)]
pub struct Shapes<'a> {
    /// Numbers, texts and other constants.
    pub scalars: Histories<&'a str>,
    pub numbers: Histories<i32>,
    pub sizes: Histories<i32>,
    pub pairs: Histories<Point>,
    pub containers: Histories<Change<'a>>,
    pub grids: Histories<Change<'a>>,
    /// What each container holds now.
    counts: BTreeMap<Path, Cells<'a>>,
    /// Each grid's size and commonest mark when it was made, and the cells that differ from that now.
    marks: BTreeMap<Path, (usize, &'a str, Cells<'a>)>,
}

impl<'a> Shapes<'a> {
    pub fn see(&mut self, path: Path, event: Event<&Value<'a>>) {
        match *event.value {
            Value::Scalar(word) => self.see_scalar(&path, event.with(word)),
            _ => self.see_group(&path, event, 0),
        }
    }

    fn see_scalar(&mut self, path: &Path, event: Event<&'a str>) {
        push(&mut self.scalars, path, event);
        if let Some(number) = Value::Scalar(event.value).number() {
            push(&mut self.numbers, path, event.with(number));
        }
    }

    fn see_group(&mut self, path: &Path, event: Event<&Value<'a>>, depth: usize) {
        let value = event.value;
        for (name, part) in parts(value) {
            let name = format!("{}{name}", path.name);
            let path = Path { name, ..*path };
            match *part {
                Value::Scalar(word) if is_new(&self.scalars, &path, word) => {
                    self.see_scalar(&path, event.with(word));
                }
                Value::Group(..) if depth < MAX_DEPTH && value.kind() == Some(Kind::Object) => {
                    self.see_group(&path, event.with(part), depth + 1);
                }
                _ => {}
            }
        }
        if let Some(cell) = value
            .cell()
            .filter(|_| value.size() == 2 && value.kind() != Some(Kind::Set))
            && is_new(&self.pairs, path, cell)
        {
            push(&mut self.pairs, path, event.with(cell));
        }
        if value.kind() != Some(Kind::Object) {
            let size = value.size() as i32;
            if is_new(&self.sizes, path, size) {
                push(&mut self.sizes, path, event.with(size));
            }
            self.see_container(path, event);
            self.see_grid(path, event);
        }
    }

    fn see_container(&mut self, path: &Path, event: Event<&Value<'a>>) {
        let step = if event.value.has_keys() { 2 } else { 1 };
        let mut counts = BTreeMap::new();
        for (item, times) in event.value.runs().iter().step_by(step) {
            if let Some(cell) = item.cell() {
                *counts.entry(cell).or_default() += times;
            }
        }
        if !self.counts.contains_key(path) {
            if counts.is_empty() && event.value.size() > 0 {
                return;
            }
            push(
                &mut self.containers,
                path,
                event.with((None, Content::Count(0))),
            );
        }
        let now = counts
            .into_iter()
            .map(|(cell, count)| (cell, Content::Count(count)));
        let before = self.counts.entry(path.clone()).or_default();
        for change in update(before, now.collect(), Content::Count(0)) {
            push(&mut self.containers, path, event.with(change));
        }
    }

    /// A map whose keys are pairs is a grid too.
    fn see_grid(&mut self, path: &Path, event: Event<&Value<'a>>) {
        let value = event.value;
        let (size, cells) = if value.is_grid() {
            (value.size(), grid_cells(value))
        } else if value.has_keys() {
            let cells = value
                .entries()
                .filter_map(|(key, mark)| Some((key.cell()?, mark.word())));
            (0, cells.collect())
        } else {
            self.marks.remove(path);
            return;
        };
        if self.marks.get(path).is_none_or(|(made, ..)| *made != size) {
            let fill = if size > 0 { commonest(&cells) } else { BLANK };
            self.marks.insert(path.clone(), (size, fill, Cells::new()));
            push(
                &mut self.grids,
                path,
                event.with((None, Content::Mark(fill))),
            );
        }
        let Some((_, fill, before)) = self.marks.get_mut(path) else {
            return;
        };
        let now = cells.into_iter().filter(|(_, mark)| mark != fill);
        let now = now.map(|(cell, mark)| (cell, Content::Mark(mark)));
        for change in update(before, now.collect(), Content::Mark(fill)) {
            push(&mut self.grids, path, event.with(change));
        }
    }
}

/// Gives an object's fields, or a short list's items, each with the text that follows the name.
fn parts<'a, 'b>(value: &'b Value<'a>) -> Vec<(String, &'b Value<'a>)> {
    match value.kind() {
        Some(Kind::Object) => value
            .entries()
            .map(|(name, field)| (format!(".{name}"), field))
            .collect(),
        _ if !(2..=MAX_PARTS).contains(&value.size()) => Vec::new(),
        Some(Kind::Map) => value
            .entries()
            .map(|(key, item)| (format!("[{key}]"), item))
            .collect(),
        Some(Kind::List | Kind::Tuple) => value
            .items()
            .enumerate()
            .map(|(index, item)| (format!("[{index}]"), item))
            .collect(),
        _ => Vec::new(),
    }
}

/// Rows are logged only as far as the board goes, and that many rows are enough too.
fn grid_cells<'a>(grid: &Value<'a>) -> Vec<(Point, &'a str)> {
    let logged = |row: &Value| row.items().take_while(|cell| cell.is_known()).count();
    let side = grid.items().next().map_or(0, logged) + 1;
    let mut cells = Vec::new();
    for (row, items) in (0..).zip(grid.items().take(side)) {
        let marks = (0..)
            .zip(items.items().take(side))
            .filter(|(_, cell)| cell.is_known());
        cells.extend(marks.map(|(col, cell)| (Point { row, col }, mark_of(cell))));
    }
    cells
}

/// If a cell has several parts, the first is taken to say what is there.
fn mark_of<'a>(cell: &Value<'a>) -> &'a str {
    let first = cell.items().nth(usize::from(cell.has_keys()));
    first.unwrap_or(cell).word()
}

fn commonest<'a>(cells: &[(Point, &'a str)]) -> &'a str {
    let mut counts = BTreeMap::<_, usize>::new();
    cells
        .iter()
        .for_each(|(_, mark)| *counts.entry(*mark).or_default() += 1);
    let commonest = counts.into_iter().max_by_key(|(_, count)| *count);
    commonest.map_or(UNKNOWN, |(mark, _)| mark)
}

/// Replaces `before` with `now`, and gives the changes. The cells that go come first.
fn update<'a>(before: &mut Cells<'a>, now: Cells<'a>, absent: Content<'a>) -> Vec<Change<'a>> {
    let gone = before.keys().filter(|cell| !now.contains_key(cell));
    let changed = now
        .iter()
        .filter(|(cell, content)| before.get(cell) != Some(content));
    let changes = gone.map(|cell| (cell, &absent)).chain(changed);
    let changes = changes
        .map(|(cell, content)| (Some(*cell), *content))
        .collect();
    *before = now;
    changes
}

fn is_new<T: PartialEq>(histories: &Histories<T>, path: &Path, value: T) -> bool {
    let last = histories.get(path).and_then(|events| events.last());
    last.is_none_or(|last| last.value != value)
}

fn push<T>(histories: &mut Histories<T>, path: &Path, event: Event<T>) {
    match histories.get_mut(path) {
        Some(events) => events.push(event),
        None => drop(histories.insert(path.clone(), vec![event])),
    }
}
