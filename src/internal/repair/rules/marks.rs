//! Finds how a program records its snake: as marks on a grid, or as cells in a container.

use std::collections::{BTreeMap, BTreeSet};

use crate::internal::source::syntax::{
    ASSIGNMENTS, CALLS, Code, Kinds, Node, SUBSCRIPTS, grid_cell, parts, within,
};

/// Only this many markings are used, because each marking may be tried at every `if`.
pub const MAX_MARKINGS: usize = 40;

const ADDERS: [&str; 12] = [
    "add",
    "addFirst",
    "addLast",
    "append",
    "appendleft",
    "insert",
    "offer",
    "push",
    "push_back",
    "push_front",
    "put",
    "unshift",
];
/// The kinds of node that may hold a row and a column.
pub const GROUPS: Kinds = &[
    "argument_list",
    "arguments",
    "tuple",
    "list",
    "array",
    "initializer_list",
    "array_initializer",
];

/// `grid[row][col] = value`, with a value that is a constant or a name.
pub struct Marking<'a> {
    pub node: Node<'a>,
    pub grid: &'a str,
    pub indices: [Node<'a>; 2],
    pub value: &'a str,
}

pub fn markings<'a>(code: &'a Code) -> impl Iterator<Item = Marking<'a>> {
    code.all(ASSIGNMENTS).filter_map(|node| {
        let [target, value] = parts(node).try_into().ok()?;
        let [grid, row, col] = grid_cell(target)?;
        let is_plain = within(value, SUBSCRIPTS)
            .chain(within(value, CALLS))
            .next()
            .is_none();
        (is_plain && code.operator(node) == "=").then(|| Marking {
            node,
            grid: code.text(grid),
            indices: [row, col],
            value: code.text(value),
        })
    })
}

/// For each grid, the values that the program writes to it, and the value of an empty cell.
pub struct Marks<'a>(BTreeMap<&'a str, BTreeSet<&'a str>>);

impl<'a> Marks<'a> {
    pub fn new(code: &'a Code) -> Self {
        let mut grids: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for marking in markings(code).take(MAX_MARKINGS) {
            grids.entry(marking.grid).or_default().insert(marking.value);
        }
        for marks in grids.values_mut() {
            let is_boolean = marks.contains(code.pick("True", "true"));
            marks.insert(if is_boolean {
                code.pick("False", "false")
            } else {
                "0"
            });
        }
        Self(grids)
    }

    pub fn grids(&self) -> impl Iterator<Item = &'a str> {
        self.0.keys().copied()
    }

    pub fn on(&self, grid: &str) -> Vec<&'a str> {
        match self.0.get(grid) {
            Some(marks) => marks.iter().copied().collect(),
            None => vec!["0"],
        }
    }
}

/// Calls that put something into a container.
pub fn additions<'a>(code: &'a Code) -> impl Iterator<Item = Node<'a>> {
    let adds = |call: &Node| {
        code.receiver_and_method(*call)
            .is_some_and(|(_, method)| ADDERS.contains(&method))
    };
    code.all(CALLS).filter(adds)
}

/// Gives the two coordinates that one of the `additions` adds, if it adds a pair.
pub fn coordinates<'a>(code: &Code, addition: Node<'a>) -> Option<[Node<'a>; 2]> {
    // The two arguments of `insert(0, cell)` are not coordinates.
    let takes_index = code.is_python() && code.callee(addition).ends_with(".insert");
    within(addition, GROUPS)
        .skip(takes_index.into())
        .find_map(|group| parts(group).try_into().ok())
}
