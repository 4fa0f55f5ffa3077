//! Edits that add a missing step or test of the game, using pieces of the program's own code.

use std::collections::BTreeSet;

use super::Candidate;
use super::marks::{MAX_MARKINGS, Marks, additions, markings};
use crate::internal::contest::Language;
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{
    ASSIGNMENTS, BINARIES, BLOCKS, CALLS, Code, IFS, NUMBERS, Node, SUBSCRIPTS, arguments,
    array_and_index, body, condition, grid_cell, is, parts, statement_of, within,
};

/// How many of an `if`'s statements are tried in its other branches.
const MAX_COPIES: usize = 12;

/// Removes an apple in the branch that finds the apple.
pub fn eaten_apples(code: &Code) -> Vec<Candidate> {
    let marks = Marks::new(code);
    at_end_of_each_if(code, |condition| apple_removals(code, &marks, condition))
}

/// Moves on to the next turn in the branch that makes a turn.
pub fn used_turns(code: &Code) -> Vec<Candidate> {
    at_end_of_each_if(code, |condition| increments(code, condition))
}

/// Copies a statement from one branch of an `if` to a branch that lacks it.
pub fn copied_statements(code: &Code) -> Vec<Candidate> {
    code.all(IFS).flat_map(|test| copies(code, test)).collect()
}

/// `statements` is given the `if`'s condition.
fn at_end_of_each_if(code: &Code, statements: impl Fn(Node) -> Vec<String>) -> Vec<Candidate> {
    let mut found = Vec::new();
    for test in code.all(IFS) {
        if let Some((condition, last)) = condition(test).zip(body(test).pop()) {
            let added = statements(condition).into_iter();
            found.extend(added.filter_map(|statement| appended(code, &statement, last)));
        }
    }
    found
}

fn appended(code: &Code, statement: &str, last: Node) -> Option<Candidate> {
    let has_room = !code.leaves(last) && is(last.parent()?, BLOCKS);
    has_room.then(|| Candidate::new([code.insert(statement, true, last)]))
}

/// Gives statements that remove the item that a condition looks for.
fn apple_removals(code: &Code, marks: &Marks, condition: Node) -> Vec<String> {
    let mut statements = Vec::new();
    for cell in within(condition, SUBSCRIPTS).take(MAX_MARKINGS) {
        let marks = grid_cell(cell)
            .into_iter()
            .flat_map(|[grid, ..]| marks.on(code.text(grid)));
        statements.extend(marks.map(|mark| format!("{} = {mark}", code.text(cell))));
    }
    let removal = match code.language {
        Language::C | Language::Cpp => "erase",
        Language::JavaScript => "delete",
        _ => "remove",
    };
    let searches = within(condition, BINARIES).filter(|node| code.operator(*node) == "in");
    let searched = searches.filter_map(|search| {
        let [item, container] = parts(search).try_into().ok()?;
        Some((code.text(container), item))
    });
    let asked =
        within(condition, CALLS).filter_map(|call| match code.receiver_and_method(call)? {
            (container, "has" | "count" | "contains") => Some((container, arguments(call).pop()?)),
            _ => None,
        });
    let removed = |(container, item)| format!("{container}.{removal}({})", code.text(item));
    statements.extend(searched.chain(asked).map(removed));
    statements
}

/// Gives statements that advance the list indices in a condition.
fn increments(code: &Code, condition: Node) -> Vec<String> {
    let is_cell = |node| grid_cell(node).is_some_and(|[.., col]| !is(col, NUMBERS));
    if within(condition, SUBSCRIPTS).any(is_cell) {
        return Vec::new();
    }
    let indices = within(condition, SUBSCRIPTS).filter_map(|node| Some(array_and_index(node)?.1));
    let named = indices.filter(|index| index.kind() == "identifier");
    named
        .map(|index| format!("{}{}", code.text(index), code.pick(" += 1", "++")))
        .collect()
}

/// Copies each short statement of an `if` to the end of the other branches.
fn copies(code: &Code, test: Node) -> Vec<Candidate> {
    let is_short = |node: &Node| node.first_line() == node.last_line();
    let nearby = statement_of(test)
        .into_iter()
        .flat_map(|whole| within(whole, &["expression_statement"]));
    let statements = Vec::from_iter(nearby.filter(is_short).take(MAX_COPIES));
    let mut found = Vec::new();
    for last in branches(test)
        .into_iter()
        .filter_map(|block| block.parts().last())
    {
        for other in statements
            .iter()
            .filter(|other| other.parent() != last.parent())
        {
            let copy = appended(code, code.text(*other).trim_end_matches(';'), last);
            found.extend(copy);
        }
    }
    found
}

/// Gives the blocks of an `if`, without the blocks of any nested `if`.
fn branches(node: Node) -> Vec<Node> {
    let mut blocks = Vec::new();
    for child in node.children().filter(|child| !is(*child, IFS)) {
        if is(child, BLOCKS) {
            blocks.push(child);
        }
        blocks.extend(branches(child));
    }
    blocks
}

/// Clears the tail's cell on a grid, after a statement such as `row, col = queue.popleft()`.
pub fn cleared_tails(code: &Code) -> Vec<Candidate> {
    let marks = Marks::new(code);
    let mut found = Vec::new();
    for taking in code
        .all(ASSIGNMENTS)
        .filter(|node| code.text(*node).contains(".pop"))
    {
        let targets = taking.named_child(0).map(parts).unwrap_or_default();
        let (&[row, col], Some(statement)) = (&targets[..], statement_of(taking)) else {
            continue;
        };
        for grid in marks.grids() {
            let clearing =
                |mark| format!("{grid}[{}][{}] = {mark}", code.text(row), code.text(col));
            let clearings = marks.on(grid).into_iter().map(clearing);
            found.extend(clearings.filter_map(|clearing| appended(code, &clearing, statement)));
        }
    }
    found
}

/// Adds the top and left walls to a test that has only the bottom and right walls.
pub fn near_walls(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for walls in code.all(IFS).filter_map(condition) {
        let far = within(walls, BINARIES).filter(|test| matches!(code.operator(*test), ">" | ">="));
        let [row, col] = Vec::from_iter(far)[..] else {
            continue;
        };
        let first = if code.operator(row) == ">" { 1 } else { 0 };
        let or = code.pick("or", "||");
        let [row, col] = [row, col].map(|test| code.text(parts(test)[0]));
        let all = format!(
            "{row} < {first} {or} {col} < {first} {or} {}",
            code.text(walls)
        );
        found.push(Candidate::new([replace(walls, all)]));
    }
    found
}

/// Adds a test for the body to the test for the walls.
pub fn body_tests(code: &Code) -> Vec<Candidate> {
    // Each pair has a test that the head hits the body, and the opposite test.
    let mut tests = BTreeSet::new();
    let in_loops = markings(code).filter(|marking| code.is_in_loop(marking.node));
    for marking in in_loops.take(MAX_MARKINGS) {
        let [row, col] = marking.indices.map(|index| code.text(index));
        tests.insert(["==", "!="].map(|operator| {
            format!(
                "{}[{row}][{col}] {operator} {}",
                marking.grid, marking.value
            )
        }));
    }
    let in_loops = additions(code).filter(|call| code.is_python() && code.is_in_loop(*call));
    for call in in_loops.take(MAX_MARKINGS) {
        if let (Some((container, _)), &[item]) =
            (code.receiver_and_method(call), &arguments(call)[..])
        {
            tests.insert(
                ["in", "not in"]
                    .map(|operator| format!("{} {operator} {container}", code.text(item))),
            );
        }
    }
    let is_for_walls = |node: &Node| {
        within(*node, BINARIES)
            .filter(|part| code.is_comparison(*part))
            .count()
            >= 2
    };
    let mut found = Vec::new();
    for walls in code.all(IFS).filter_map(condition).filter(is_for_walls) {
        for [hits, misses] in &tests {
            let either = format!("{} {} {hits}", code.text(walls), code.pick("or", "||"));
            let both = format!("{} {} {misses}", code.text(walls), code.pick("and", "&&"));
            found.extend([either, both].map(|text| Candidate::new([replace(walls, text)])));
        }
    }
    found
}
