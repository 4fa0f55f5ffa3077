//! Edits of whole statements: one deleted, moved, or taken into or out of a block.

use super::code::{BLOCKS, Code, FUNCTIONS, IFS, LOOPS, body, is, parts, replace};
use super::{Candidate, Kind};
use crate::internal::source::syntax::Node;

/// A statement is moved past at most this many others.
const REACH: usize = 5;

pub fn edits(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for block in code.all(BLOCKS) {
        let statements = parts(block);
        for (index, &statement) in statements
            .iter()
            .enumerate()
            .filter(|(_, node)| is_action(**node))
        {
            let size = statement.last_line() - statement.first_line();
            if size < 4 {
                found.push(
                    Candidate::new(Kind::Delete, [code.remove(statement)])
                        .with_penalty(5 * size as i32),
                );
            }
            let later = statements[index + 1..].iter().map(|&other| (true, other));
            let earlier = statements[..index]
                .iter()
                .rev()
                .map(|&other| (false, other));
            let mut places = Vec::from_iter(
                (0..)
                    .zip(later.take(REACH))
                    .chain((0..).zip(earlier.take(REACH))),
            );
            // Out of its block, if it is at an end of that, and into the one beside it.
            let owner = block.parent().and_then(whole_statement);
            places.extend(
                owner
                    .filter(|_| index == 0)
                    .map(|owner| (1, (false, owner))),
            );
            places.extend(
                owner
                    .filter(|_| index + 1 == statements.len())
                    .map(|owner| (0, (true, owner))),
            );
            let before = index
                .checked_sub(1)
                .and_then(|index| body(statements[index]).pop());
            places.extend(before.map(|last| (1, (true, last))));
            for (distance, (is_after, beside)) in places {
                let penalty = 4 * distance + size.min(8) as i32;
                found.extend(
                    moved(code, statement, is_after, beside)
                        .map(|candidate| candidate.with_penalty(penalty)),
                );
            }
        }
        found.extend(
            statements
                .windows(2)
                .filter_map(|two| chained(code, two[0], two[1])),
        );
    }
    let unchained = code
        .all(&["elif_clause"])
        .filter_map(|clause| clause.children().next());
    found.extend(unchained.map(|word| Candidate::new(Kind::Operator, [replace(word, "if")])));
    found.extend(missing_breaks(code));
    found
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
    let (from, to) = (code.own_lines(statement)?, code.own_lines(beside)?);
    let (old, new) = (code.indent(statement)?, code.indent(beside)?);
    let reindent = |line: &str| {
        line.strip_prefix(old)
            .map_or(line.to_owned(), |rest| format!("{new}{rest}"))
    };
    let text = code.whole()[from.clone()]
        .split_inclusive('\n')
        .map(reindent)
        .collect();
    let at = if is_after { to.end } else { to.start };
    let stands_in_block = beside.parent().is_some_and(|parent| is(parent, BLOCKS));
    stands_in_block.then(|| Candidate::new(Kind::Move, [(from, String::new()), (at..at, text)]))
}

/// A second `if` that should have been the first one's `else`.
fn chained(code: &Code, first: Node, second: Node) -> Option<Candidate> {
    let word = second
        .children()
        .next()
        .filter(|_| is(first, IFS) && is(second, IFS))?;
    Some(Candidate::new(
        Kind::Operator,
        [replace(word, code.pick("elif", "else if"))],
    ))
}

/// A `case` that falls into the next.
fn missing_breaks(code: &Code) -> Vec<Candidate> {
    let cases = code.all(&[
        "case_statement",
        "switch_case",
        "switch_block_statement_group",
    ]);
    let lasts = cases
        .filter_map(|case| parts(case).pop())
        .filter(|last| last.kind().ends_with("statement") && !code.leaves(*last));
    lasts
        .map(|last| Candidate::new(Kind::Supply, [code.insert("break", true, last)]))
        .collect()
}
