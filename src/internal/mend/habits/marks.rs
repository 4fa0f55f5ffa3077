//! How a program writes its snake down: marks on a grid, and cells put into a container.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::internal::mend::code::{
    ASSIGNMENTS, CALLS, Code, Kinds, SUBSCRIPTS, grid_cell, parts, within,
};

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
const GROUPS: Kinds = &[
    "argument_list",
    "arguments",
    "tuple",
    "list",
    "array",
    "initializer_list",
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
            .count()
            == 0;
        (is_plain && code.operator(node) == "=").then(|| Marking {
            node,
            grid: code.text(grid),
            indices: [row, col],
            value: code.text(value),
        })
    })
}

/// What the program puts on a grid, and what an empty cell of it would hold.
pub fn marks_of<'a>(code: &'a Code, grid: &str) -> BTreeSet<&'a str> {
    let own = markings(code).filter(|marking| marking.grid == grid);
    let mut marks = BTreeSet::from_iter(own.map(|marking| marking.value));
    let is_boolean = marks.contains(code.pick("True", "true"));
    marks.insert(if is_boolean {
        code.pick("False", "false")
    } else {
        "0"
    });
    marks
}

/// Calls that put something into a container.
pub fn additions<'a>(code: &'a Code) -> impl Iterator<Item = Node<'a>> {
    let adds = |call: &Node| {
        code.receiver_and_method(*call)
            .is_some_and(|(_, method)| ADDERS.contains(&method))
    };
    code.all(CALLS).filter(adds)
}

/// The two coordinates in such a call, if it has a pair.
pub fn coordinates<'a>(code: &Code, addition: Node<'a>) -> Option<[Node<'a>; 2]> {
    // The arguments of `insert(0, cell)` are no pair.
    let takes_index = code.is_python() && code.callee(addition).ends_with(".insert");
    within(addition, GROUPS)
        .skip(takes_index.into())
        .find_map(|group| parts(group).try_into().ok())
}
