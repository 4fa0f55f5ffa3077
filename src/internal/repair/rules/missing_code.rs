//! Edits that add a missing step or test of the game, using pieces of the program's own code.

use std::collections::BTreeSet;

use super::marks::{MAX_MARKINGS, Marks, additions, markings};
use super::{Candidate, quote};
use crate::internal::contest::Language;
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{
    ASSIGNMENTS, BINARIES, BLOCKS, CALLS, Code, IFS, LOOPS, NUMBERS, Node, SUBSCRIPTS, arguments,
    array_and_index, body, condition, grid_cell, is, parts, statement_of, within,
};
use crate::internal::text::reasons;

/// How many of an `if`'s statements are tried in its other branches.
const MAX_COPIES: usize = 12;

/// Removes an apple in any branch of the test that looks for the apple, or in a new `else`.
pub fn eaten_apples(code: &Code) -> Vec<Candidate> {
    let marks = Marks::new(code);
    let mut found = Vec::new();
    for (test, condition) in code
        .all(IFS)
        .filter_map(|test| Some((test, condition(test)?)))
    {
        let otherwise = test
            .child_by_field_name("alternative")
            .map(|other| match other.kind() {
                "else_clause" => other.parts().last().unwrap_or(other),
                _ => other,
            });
        let then = test.child_by_field_name("consequence");
        for (place, statement) in apple_removals(code, &marks, condition) {
            let edits = [
                then.and_then(|branch| code.append(&statement, branch)),
                match otherwise {
                    Some(branch) if is(branch, IFS) => None,
                    Some(branch) => code.append(&statement, branch),
                    None => code.add_else(&statement, test),
                },
            ];
            let reason = reasons::found_and_kept(quote(place));
            let candidate = |edit| Candidate::new([edit]).because(&reason).at(test);
            found.extend(edits.into_iter().flatten().map(candidate));
        }
    }
    found
}

/// Moves on to the next turn in the branch that makes a turn.
pub fn used_turns(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for (test, condition) in code
        .all(IFS)
        .filter_map(|test| Some((test, condition(test)?)))
    {
        found.extend(
            list_indices(code, condition)
                .into_iter()
                .filter_map(|index| {
                    let increment = format!("{index}{}", code.pick(" += 1", "++"));
                    let edit = code.append(&increment, test.child_by_field_name("consequence")?)?;
                    Some(
                        Candidate::new([edit])
                            .because(&reasons::index_stays(quote(index)))
                            .at(test),
                    )
                }),
        );
    }
    found
}

/// Takes the first item out of a script's list, where the code only looks at it.
pub fn used_items(code: &Code) -> Vec<Candidate> {
    let takes: &[&str] = match code.language {
        Language::Python => &["popleft()", "pop(0)"],
        Language::JavaScript => &["shift()"],
        _ => &[],
    };
    let is_stored = |item: &Node| {
        matches!(item.field_name(), Some("right" | "value")) && code.is_in_loop(*item)
    };
    let mut found = Vec::new();
    for item in code.all(SUBSCRIPTS).filter(is_stored) {
        if let Some((list, _)) = array_and_index(item)
            .filter(|(list, index)| list.kind() == "identifier" && code.text(*index) == "0")
        {
            let taken = |take| replace(item, format!("{}.{take}", code.text(list)));
            let reason = reasons::item_stays(quote(code.text(item)));
            found.extend(
                takes
                    .iter()
                    .map(|take| Candidate::new([taken(take)]).because(&reason)),
            );
        }
    }
    found
}

/// Copies a statement from one branch of an `if` to a branch that lacks it.
pub fn copied_statements(code: &Code) -> Vec<Candidate> {
    code.all(IFS).flat_map(|test| copies(code, test)).collect()
}

/// Copies a step from one loop to a loop that repeats its other steps, as the loop after the last
/// turn often does.
pub fn repeated_loops(code: &Code) -> Vec<Candidate> {
    let words = |node: Node| {
        let tokens = node
            .descendants()
            .filter(|token| token.is_leaf() && !token.kind().ends_with("comment"));
        String::from_iter(tokens.map(|token| code.text(token)))
    };
    let loops = code
        .all(LOOPS)
        .map(body)
        .filter(|steps| steps.len() > 2)
        .take(MAX_COPIES);
    let loops = Vec::from_iter(
        loops.map(|steps| Vec::from_iter(steps.into_iter().map(|step| (step, words(step))))),
    );
    let mut found = Vec::new();
    for (model, copy) in loops
        .iter()
        .flat_map(|model| loops.iter().map(move |copy| (model, copy)))
    {
        let same_step = |text: &String| {
            copy.iter()
                .find(|(_, other)| other == text)
                .map(|(step, _)| *step)
        };
        if model.iter().filter_map(|(_, text)| same_step(text)).count() < 2 {
            continue;
        }
        for two in model
            .windows(2)
            .filter(|two| same_step(&two[1].1).is_none())
        {
            let (step, above) = (two[1].0, same_step(&two[0].1));
            let copied = above.and_then(|above| Some((above, code.copy_lines(step, true, above)?)));
            let reason = reasons::only_other_loop(step.first_line());
            found.extend(
                copied.map(|(above, edit)| Candidate::new([edit]).because(&reason).at(above)),
            );
        }
    }
    found
}

fn appended(code: &Code, statement: &str, last: Node) -> Option<Candidate> {
    let has_room = !code.leaves(last) && is(last.parent()?, BLOCKS);
    has_room.then(|| Candidate::new([code.insert(statement, true, last)]).at(last))
}

/// Gives statements that remove the item that a condition looks for, each with the item's place.
fn apple_removals<'a>(code: &Code<'a>, marks: &Marks, condition: Node) -> Vec<(&'a str, String)> {
    let mut statements = Vec::new();
    for cell in within(condition, SUBSCRIPTS).take(MAX_MARKINGS) {
        let Some([grid, ..]) = grid_cell(cell) else {
            continue;
        };
        // A cell may be a struct, with a field for its apple.
        let field = cell
            .parent()
            .filter(|outer| outer.kind().starts_with("field_"));
        let place = code.text(field.unwrap_or(cell));
        let marks = marks.on(code.text(grid)).into_iter();
        statements.extend(marks.map(|mark| (place, format!("{place} = {mark}"))));
    }
    let removal = match code.language {
        Language::C | Language::Cpp => "erase",
        Language::JavaScript => "delete",
        _ => "remove",
    };
    let searches =
        within(condition, BINARIES).filter(|node| matches!(code.operator(*node), "in" | "not in"));
    let searched = searches.filter_map(|search| {
        let [item, container] = parts(search).try_into().ok()?;
        Some((code.text(container), item))
    });
    let asked =
        within(condition, CALLS).filter_map(|call| match code.receiver_and_method(call)? {
            (container, "has" | "count" | "contains" | "containsKey" | "find") => {
                Some((container, arguments(call).pop()?))
            }
            _ => None,
        });
    let removed = |(container, item)| {
        (
            container,
            format!("{container}.{removal}({})", code.text(item)),
        )
    };
    statements.extend(searched.chain(asked).map(removed));
    statements
}

/// Gives the variables that a condition uses as indices into a list.
fn list_indices<'a>(code: &Code<'a>, condition: Node) -> Vec<&'a str> {
    let is_cell = |node| grid_cell(node).is_some_and(|[.., col]| !is(col, NUMBERS));
    if within(condition, SUBSCRIPTS).any(is_cell) {
        return Vec::new();
    }
    let indices = within(condition, SUBSCRIPTS).filter_map(|node| Some(array_and_index(node)?.1));
    let named = indices.filter(|index| index.kind() == "identifier");
    named.map(|index| code.text(index)).collect()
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
            let reason = reasons::only_other_branch(other.first_line());
            found.extend(copy.map(|copy| copy.because(&reason)));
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
            let added = clearings.filter_map(|clearing| appended(code, &clearing, statement));
            found
                .extend(added.map(|added| added.because(&reasons::tail_stays_marked(quote(grid)))));
        }
    }
    found
}

/// Adds the top wall, the left wall or both, to a test that has the bottom and right walls.
pub fn near_walls(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for walls in code.all(IFS).filter_map(condition) {
        let tests = |signs: [&'static str; 2]| {
            within(walls, BINARIES).filter(move |test| signs.contains(&code.operator(*test)))
        };
        let [row, col] = Vec::from_iter(tests([">", ">="]))[..] else {
            continue;
        };
        let first = if code.operator(row) == ">" { 1 } else { 0 };
        let tested = |test: Node| code.text(parts(test)[0]);
        let is_missing = |name: &&str| tests(["<", "<="]).all(|test| tested(test) != *name);
        let missing = Vec::from_iter([row, col].map(tested).into_iter().filter(is_missing));
        let or = code.pick("or", "||");
        let added = String::from_iter(missing.iter().map(|name| format!("{name} < {first} {or} ")));
        let reason = reasons::no_near_wall(quote(&missing.join(", ")), first);
        found.push(Candidate::new([replace(walls, added + code.text(walls))]).because(&reason));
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
            found.extend([either, both].map(|text| {
                Candidate::new([replace(walls, text)]).because(&reasons::walls_only())
            }));
        }
    }
    found
}
