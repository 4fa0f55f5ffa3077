//! Edits that delete a whole statement or move it, also into or out of a block.

use super::{Candidate, quote};
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{
    ASSIGNMENTS, BLOCKS, CALLS, Code, DECLARATORS, FUNCTIONS, IFS, LOOPS, NUMBERS, Node, body,
    condition, is, parts, statement_of, within,
};
use crate::internal::text::reasons;

/// A statement is moved past at most this many others.
const REACH: usize = 5;

pub fn deletions(code: &Code) -> Vec<Candidate> {
    let short = code
        .statements()
        .filter(|node| is_action(*node) && extra_lines(*node) < 4);
    let deletion = |node| {
        Candidate::new([code.remove(with_emptied_owner(node))])
            .at(node)
            .with_penalty(5 * extra_lines(node))
    };
    short.map(deletion).collect()
}

/// Gives the `else` or the `if` that would be left empty without the statement, or else the statement.
fn with_emptied_owner(statement: Node) -> Node {
    let block = statement
        .parent()
        .filter(|block| block.parts().count() == 1);
    let is_removable = |owner: &Node| match owner.kind() {
        "else_clause" => true,
        "if_statement" => {
            owner.child_by_field_name("alternative").is_none()
                && owner.parent().is_some_and(|outer| is(outer, BLOCKS))
                && condition(*owner).is_some_and(|test| within(test, CALLS).count() == 0)
        }
        _ => false,
    };
    block
        .and_then(Node::parent)
        .filter(is_removable)
        .unwrap_or(statement)
}

/// Deletes a statement that sets a variable back to a constant in a loop, or moves it above the loop.
pub fn resets(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for setting in code.all(ASSIGNMENTS).chain(code.all(DECLARATORS)) {
        let (&[name, value], Some(statement)) = (&parts(setting)[..], statement_of(setting)) else {
            continue;
        };
        let is_constant = is(value, NUMBERS) && code.operator(setting) == "=";
        let Some(outer) = statement
            .ancestors()
            .filter(|outer| is(*outer, LOOPS))
            .last()
        else {
            continue;
        };
        let mut changes = within(
            outer,
            &[
                "augmented_assignment",
                "augmented_assignment_expression",
                "assignment",
                "assignment_expression",
                "update_expression",
            ],
        );
        let changes_it = |other: Node| {
            other != setting
                && other
                    .named_child(0)
                    .is_some_and(|left| code.text(left) == code.text(name))
        };
        if is_constant
            && name.kind() == "identifier"
            && !is(statement, LOOPS)
            && changes.any(changes_it)
        {
            let deleted =
                Candidate::new([code.remove(with_emptied_owner(statement))]).at(statement);
            let reason = reasons::resets(quote(code.text(statement)));
            let edits = [deleted]
                .into_iter()
                .chain(moved(code, statement, false, outer));
            found.extend(edits.map(|edit| edit.because(&reason)));
        }
    }
    found
}

/// Leaves the function in place of a `break` that leaves only an inner loop.
pub fn inner_breaks(code: &Code) -> Vec<Candidate> {
    let is_inner = |node: &Node| node.ancestors().filter(|outer| is(*outer, LOOPS)).count() > 1;
    let returning = |node: Node| {
        Candidate::new([replace(node, code.pick("return", "return;"))])
            .because(&reasons::inner_break())
    };
    code.all(&["break_statement"])
        .filter(is_inner)
        .map(returning)
        .collect()
}

pub fn moves(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for block in code.all(BLOCKS) {
        let statements = parts(block);
        for (index, &statement) in statements.iter().enumerate() {
            if !is_action(statement) {
                continue;
            }
            for (distance, is_after, beside) in destinations(block, &statements, index) {
                // Few other edits help a program that reads the parts of its input in the wrong order.
                let reads_in_turn = code.reads(statement)
                    && is(beside, LOOPS)
                    && body(beside).iter().any(|inner| code.reads(*inner));
                let penalty =
                    4 * distance + extra_lines(statement).min(8) - 40 * i32::from(reads_in_turn);
                let candidate = moved(code, statement, is_after, beside);
                found.extend(candidate.map(|candidate| candidate.with_penalty(penalty)));
            }
        }
    }
    found
}

/// Joins two `if`s with an `else`, or splits an `elif` off.
pub fn else_ifs(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for statements in code.all(BLOCKS).map(parts) {
        found.extend(
            statements
                .windows(2)
                .filter_map(|two| chained(code, two[0], two[1])),
        );
    }
    let keywords = code
        .all(&["elif_clause"])
        .filter_map(|clause| clause.children().next());
    found.extend(
        keywords
            .map(|word| Candidate::new([replace(word, "if")]).because(&reasons::skipped_test())),
    );
    found
}

/// Gives the places that a statement may move to. A place is a distance, whether the statement goes
/// after its new neighbour, and that neighbour.
fn destinations<'a>(
    block: Node<'a>,
    statements: &[Node<'a>],
    index: usize,
) -> Vec<(i32, bool, Node<'a>)> {
    let later = (0..).zip(&statements[index + 1..]).take(REACH);
    let earlier = (0..).zip(statements[..index].iter().rev()).take(REACH);
    let mut places = Vec::from_iter(later.map(|(distance, &other)| (distance, true, other)));
    places.extend(earlier.map(|(distance, &other)| (distance, false, other)));
    // A statement at either end of a block may leave the block.
    if let Some(owner) = block.parent().and_then(whole_statement) {
        if index == 0 {
            places.push((1, false, owner));
        }
        if index + 1 == statements.len() {
            places.push((0, true, owner));
        }
    }
    // Any statement may join the block above it.
    if let Some(last) = statements[..index]
        .last()
        .and_then(|above| body(*above).pop())
    {
        places.push((1, true, last));
    }
    places
}

fn extra_lines(statement: Node) -> i32 {
    (statement.last_line() - statement.first_line()) as i32
}

fn is_action(statement: Node) -> bool {
    let is_declaration = ["declaration", "definition", "import", "global"]
        .iter()
        .any(|word| statement.kind().contains(word));
    !is_declaration && !is(statement, FUNCTIONS)
}

/// The `if` or loop that a clause is part of.
fn whole_statement(mut node: Node) -> Option<Node> {
    while !is(node.parent()?, BLOCKS) {
        node = node.parent()?;
    }
    (is(node, IFS) || is(node, LOOPS)).then_some(node)
}

fn moved(code: &Code, statement: Node, is_after: bool, beside: Node) -> Option<Candidate> {
    let (from, copy) = (
        code.own_lines(statement)?,
        code.copy_lines(statement, is_after, beside)?,
    );
    let reason = reasons::misplaced(quote(code.text(statement)));
    // Python has no empty blocks.
    let is_alone = code.is_python() && statement.parent()?.parts().count() == 1;
    (!is_alone).then(|| Candidate::new([(from, String::new()), copy]).because(&reason))
}

/// Makes the second `if` an `else if` of the first.
fn chained(code: &Code, first: Node, second: Node) -> Option<Candidate> {
    let word = second
        .children()
        .next()
        .filter(|_| is(first, IFS) && is(second, IFS))?;
    let edit = replace(word, code.pick("elif", "else if"));
    Some(Candidate::new([edit]).because(&reasons::both_run()))
}
