//! Edits within an expression: adding or dropping a 1, swapping a pair, brackets and conversions.

use std::collections::{BTreeMap, BTreeSet};

use super::{Candidate, quote};
use crate::internal::source::edit::{Edit, insert_at, replace};
use crate::internal::source::syntax::{
    ASSIGNMENTS, BINARIES, CALLS, Code, DECLARATORS, LISTS, NUMBERS, Node, SUBSCRIPTS, arguments,
    array_and_index, grid_cell, is, parts, within,
};
use crate::internal::text::reasons;

/// Adds or subtracts 1, in the author's style. `n + 1` minus 1 becomes `n`.
fn shifted(code: &Code, node: Node, sign: &str) -> Edit {
    let space = code.space;
    match parts(node)[..] {
        [value, one]
            if code.text(one) == "1"
                && is(node, BINARIES)
                && matches!((code.operator(node), sign), ("+", "-") | ("-", "+")) =>
        {
            replace(node, code.text(value))
        }
        _ => replace(node, format!("{}{space}{sign}{space}1", code.text(node))),
    }
}

/// The values that are compared, used as an index, passed, assigned, returned or printed.
pub fn operands<'a>(code: &'a Code) -> Vec<Node<'a>> {
    let compared = code
        .all(BINARIES)
        .filter(|node| code.is_comparison(*node))
        .flat_map(parts);
    let indices = code
        .all(SUBSCRIPTS)
        .filter_map(|node| Some(array_and_index(node)?.1));
    let passed = code.all(CALLS).flat_map(arguments);
    let assigned = code.all(ASSIGNMENTS).chain(code.all(DECLARATORS));
    let returned = code.all(&["return_statement"]).flat_map(parts);
    let streamed = code
        .all(BINARIES)
        .filter(|node| code.operator(*node) == "<<");
    let last_parts = assigned
        .chain(streamed)
        .filter_map(|node| parts(node).pop());
    compared
        .chain(indices)
        .chain(passed)
        .chain(returned)
        .chain(last_parts)
        .collect()
}

fn is_plain_value(code: &Code, node: Node) -> bool {
    let is_sum = is(node, BINARIES) && matches!(code.operator(node), "+" | "-");
    let is_member = matches!(
        node.kind(),
        "attribute" | "field_expression" | "field_access" | "member_expression"
    );
    let is_stream = matches!(code.text(node), "endl" | "int" | "System.in");
    (node.kind() == "identifier" || is_sum || is_member || is(node, SUBSCRIPTS)) && !is_stream
}

pub fn ones(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    let pairs = Vec::from_iter(pairs(code));
    let halves = BTreeSet::from_iter(pairs.iter().flatten().map(|half| half.id()));
    for sign in ["+", "-"] {
        let is_counted =
            |node: &Node| is_plain_value(code, *node) || code.is_python() && is(*node, CALLS);
        for node in operands(code).into_iter().filter(is_counted) {
            let edit = shifted(code, node, sign);
            let is_half = halves.contains(&node.id());
            let penalty = if edit.1.len() < node.byte_range().len() {
                -5
            } else {
                10
            } + 20 * i32::from(is_half);
            found.push(Candidate::new([edit]).with_penalty(penalty));
        }
        for pair in pairs
            .iter()
            .filter(|pair| pair.iter().all(|node| is_plain_value(code, *node)))
        {
            found.push(Candidate::new(pair.map(|node| shifted(code, node, sign))));
        }
    }
    // Shifts both uses of a name on one line, as in an N by N board or a test of two bounds.
    for statement in code.statements() {
        let first_line = statement
            .descendants()
            .take_while(|node| node.first_line() == statement.first_line());
        let names = Vec::from_iter(first_line.filter(|node| node.kind() == "identifier"));
        let mut uses: BTreeMap<&str, Vec<Node>> = BTreeMap::new();
        for &name in &names {
            uses.entry(code.text(name)).or_default().push(name);
        }
        for name in names {
            if let [first, second] = uses[code.text(name)][..]
                && first == name
            {
                found.extend(["+", "-"].map(|sign| {
                    let edits = [first, second].map(|node| tightly(code, node, sign));
                    Candidate::new(edits).with_penalty(20)
                }));
            }
        }
    }
    found
}

fn tightly(code: &Code, node: Node, sign: &str) -> Edit {
    let (span, text) = shifted(code, node, sign);
    let is_factor = node
        .parent()
        .is_some_and(|parent| code.operator(parent) == "*");
    (span, if is_factor { format!("({text})") } else { text })
}

/// Pairs of expressions that may be a row and a column.
fn pairs<'a>(code: &'a Code) -> impl Iterator<Item = [Node<'a>; 2]> {
    let cells = code
        .all(SUBSCRIPTS)
        .filter_map(grid_cell)
        .map(|[_, row, col]| [row, col]);
    let groups = code.all(LISTS).chain(code.all(&[
        "pattern_list",
        "array_pattern",
        "argument_list",
        "arguments",
    ]));
    cells.chain(groups.filter_map(|group| {
        parts(group)
            .last_chunk()
            .copied()
            .filter(|_| parts(group).len() <= 3)
    }))
}

fn exchanged(code: &Code, [one, other]: [Node; 2]) -> [Edit; 2] {
    [
        replace(one, code.text(other)),
        replace(other, code.text(one)),
    ]
}

pub fn exchanged_pairs(code: &Code) -> Vec<Candidate> {
    let is_one_kind = |[one, other]: &[Node; 2]| one.kind() == other.kind() || code.is_python();
    pairs(code)
        .filter(is_one_kind)
        .map(|pair| Candidate::new(exchanged(code, pair)))
        .collect()
}

/// Exchanges the two results of a conditional expression.
pub fn exchanged_results(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for choice in code.all(&["conditional_expression", "ternary_expression"]) {
        if let [first, middle, last] = parts(choice)[..] {
            let branches = [if code.is_python() { first } else { middle }, last];
            found.push(Candidate::new(exchanged(code, branches)));
        }
    }
    found
}

/// Exchanges two entries of a table of four directions.
pub fn tables(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for entries in code
        .all(LISTS)
        .map(parts)
        .filter(|entries| matches!(entries.len(), 4 | 5))
    {
        for (index, &one) in entries.iter().enumerate() {
            let others = entries[index + 1..].iter();
            found.extend(others.map(|&other| Candidate::new(exchanged(code, [one, other]))));
        }
    }
    found
}

/// Keeps a heading between 0 and 3.
pub fn wraps(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    let mut offer = |node: Node, text: String| {
        let reason = reasons::leaves_range(quote(code.text(node)));
        found.push(Candidate::new([replace(node, text)]).because(&reason));
    };
    let turned = |value: &str, sign: &str| match sign {
        "-" if !code.is_python() => format!("({value} + 3) % 4"),
        _ => format!("({value} {sign} 1) % 4"),
    };
    let is_one = |node: Node| code.text(node) == "1";
    for node in code.all(BINARIES) {
        let (&[value, amount], sign @ ("+" | "-")) = (&parts(node)[..], code.operator(node)) else {
            continue;
        };
        // A `%` may be outside brackets, or outside a call of `abs`.
        let mut outer = node.ancestors().skip(1).take(2);
        let is_assigned = node
            .parent()
            .is_some_and(|parent| is(parent, ASSIGNMENTS) || parent.kind() == "return_statement");
        match outer.find(|outer| code.operator(*outer) == "%") {
            Some(remainder) if is_one(amount) => offer(remainder, turned(code.text(value), sign)),
            _ if is_assigned && is_one(amount) => offer(node, turned(code.text(value), sign)),
            _ if is_assigned && is(amount, NUMBERS) => {
                offer(node, format!("({}) % 4", code.text(node)))
            }
            _ => {}
        }
    }
    for node in code.all(&["expression_statement"]).flat_map(parts) {
        let sign = match (code.operator(node), &parts(node)[..]) {
            (sign @ ("++" | "--"), _) => &sign[..1],
            (sign @ ("+=" | "-="), &[_, amount]) if is_one(amount) => &sign[..1],
            _ => continue,
        };
        let value = code.text(parts(node)[0]);
        offer(node, format!("{value} = {}", turned(value, sign)));
    }
    let indices = code
        .all(SUBSCRIPTS)
        .filter_map(|node| Some(array_and_index(node)?.1));
    let wrapped = |index| replace(index, format!("{} % 4", code.text(index)));
    let named = Vec::from_iter(indices.filter(|index| index.kind() == "identifier"));
    for two in named
        .windows(2)
        .filter(|two| code.is_python() && code.text(two[0]) == code.text(two[1]))
    {
        let reason = reasons::leaves_range(quote(code.text(two[0])));
        found.push(
            Candidate::new([wrapped(two[0]), wrapped(two[1])])
                .because(&reason)
                .with_penalty(15),
        );
    }
    found
}

/// Reverses a pair of numbers as Python reads it.
pub fn reversed_pairs(code: &Code) -> Vec<Candidate> {
    let is_read_pair = |call: &Node| {
        matches!(code.callee(*call), "tuple" | "list") && code.text(*call).contains("split")
    };
    let reversed = |call: Node| Candidate::new([insert_at(call.end_byte(), "[::-1]")]);
    code.all(CALLS).filter(is_read_pair).map(reversed).collect()
}

/// Moves the minus sign of a rotation, such as `dc, -dr`, to the other number.
pub fn rotations(code: &Code) -> Vec<Candidate> {
    let negated = |node: Node| match code.text(node).strip_prefix('-') {
        Some(positive) => replace(node, positive),
        None => replace(node, format!("-{}", code.text(node))),
    };
    let is_rotation = |pair: &[Node; 2]| {
        let signed = pair
            .iter()
            .filter(|node| code.text(**node).starts_with('-'));
        signed.count() == 1
            && pair
                .iter()
                .all(|node| within(*node, &["identifier"]).count() > 0)
    };
    let turns = Vec::from_iter(pairs(code).filter(is_rotation));
    let groups = turns.chunks(1).chain([&turns[..]]);
    groups
        .map(|group| Candidate::new(group.concat().into_iter().map(negated)))
        .collect()
}

/// Drops a `not`, or one side of an `and` or an `or`.
pub fn dropped_terms(code: &Code) -> Vec<Candidate> {
    let joined = code
        .all(BINARIES)
        .filter(|node| matches!(code.operator(*node), "and" | "or" | "&&" | "||"));
    let negated = code
        .all(&["not_operator", "unary_expression"])
        .filter(|node| matches!(code.operator(*node), "not" | "!"));
    let keep = |node: Node| {
        let kept = parts(node).into_iter();
        Vec::from_iter(kept.map(|kept| Candidate::new([replace(node, code.text(kept))])))
    };
    joined.chain(negated).flat_map(keep).collect()
}

/// Uses a whole list in place of a slice, such as `snake` for `snake[:-1]`.
pub fn dropped_slices(code: &Code) -> Vec<Candidate> {
    let whole = |slice: Node| {
        let sliced = slice.parent()?;
        Some(Candidate::new([replace(
            sliced,
            code.text(sliced.named_child(0)?),
        )]))
    };
    code.all(&["slice"]).filter_map(whole).collect()
}
