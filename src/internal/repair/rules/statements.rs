//! Edits that delete a whole statement or move it, also into or out of a block.

use super::Candidate;
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{BLOCKS, Code, FUNCTIONS, IFS, LOOPS, Node, body, is, parts};

/// A statement is moved past at most this many others.
const REACH: usize = 5;

pub fn deletions(code: &Code) -> Vec<Candidate> {
    let short = code
        .statements()
        .filter(|node| is_action(*node) && extra_lines(*node) < 4);
    let deletion = |node| Candidate::new([code.remove(node)]).with_penalty(5 * extra_lines(node));
    short.map(deletion).collect()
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
                let penalty = 4 * distance + extra_lines(statement).min(8);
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
    found.extend(keywords.map(|word| Candidate::new([replace(word, "if")])));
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
    stands_in_block.then(|| Candidate::new([(from, String::new()), (at..at, text)]))
}

/// Makes the second `if` an `else if` of the first.
fn chained(code: &Code, first: Node, second: Node) -> Option<Candidate> {
    let word = second
        .children()
        .next()
        .filter(|_| is(first, IFS) && is(second, IFS))?;
    Some(Candidate::new([replace(
        word,
        code.pick("elif", "else if"),
    )]))
}
