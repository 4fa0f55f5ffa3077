//! In a script, a number from the input is text until the program converts it.

use std::collections::{BTreeMap, BTreeSet};

use super::super::expressions::operands;
use super::super::{Candidate, quote};
use crate::internal::contest::Language;
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{
    ASSIGNMENTS, BINARIES, CALLS, Code, LISTS, Node, SUBSCRIPTS, is, parts, statement_of, within,
};
use crate::internal::text::{Message, traps};

/// Converts or trims one value. A conversion next to the reading of the value is preferred.
pub fn of_values(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for node in values(code) {
        let (text, name) = (code.text(node), quote(code.text(node)));
        let is_read =
            statement_of(node).is_some_and(|statement| is_beside_reading(code, statement));
        let mut offer = |converted: String, reason: Message| {
            let edit = Candidate::new([replace(node, converted)]).because(&reason);
            found.push(edit.with_penalty(if is_read { -15 } else { 10 }));
        };
        offer(
            format!("{}({text})", to_number(code)),
            traps::still_text(&name),
        );
        if code.reads(node) {
            let trim = code.pick("strip", "trim");
            offer(format!("{text}.{trim}()"), traps::keeps_line_end(&name));
        }
        if code.language == Language::JavaScript
            && is(node, CALLS)
            && code.callee(node).ends_with("split")
        {
            offer(format!("{text}.map(Number)"), traps::items_are_text(&name));
        }
    }
    found
}

/// Converts a value wherever one statement uses it, as in `if t in turns: side = turns[t]`.
pub fn of_keys(code: &Code) -> Vec<Candidate> {
    let counted = code.all(&[
        "augmented_assignment",
        "augmented_assignment_expression",
        "update_expression",
    ]);
    let counters =
        BTreeSet::from_iter(counted.filter_map(|node| Some(code.text(node.named_child(0)?))));
    let values = BTreeSet::from_iter(values(code).into_iter().map(Node::id));
    let mut found = Vec::new();
    for test in code.all(&["if_statement"]) {
        let mut uses: BTreeMap<&str, Vec<Node>> = BTreeMap::new();
        for name in within(test, &["identifier"]).filter(|name| values.contains(&name.id())) {
            uses.entry(code.text(name)).or_default().push(name);
        }
        for (name, nodes) in uses.into_iter().filter(|(name, _)| counters.contains(name)) {
            let as_text = format!("{}({name})", code.pick("str", "String"));
            let converted = |nodes: &[Node]| {
                let edits = nodes.iter().map(|node| replace(*node, &as_text));
                Candidate::new(edits).because(&traps::number_among_text(quote(name)))
            };
            found.extend([converted(&nodes[..1]), converted(&nodes)]);
        }
    }
    found
}

/// Puts `==` for `===`, which tells a number from the same number as text.
pub fn strict_tests(code: &Code) -> Vec<Candidate> {
    let loosened = |test: Node| {
        let sign = test
            .children()
            .find(|sign| matches!(sign.kind(), "===" | "!=="))?;
        let reason = traps::strict_test(quote(code.text(test)));
        Some(Candidate::new([replace(sign, &sign.kind()[..2])]).because(&reason))
    };
    code.all(BINARIES).filter_map(loosened).collect()
}

fn to_number(code: &Code) -> &'static str {
    code.pick("int", "Number")
}

/// Whether the statement reads input, or comes just after a statement that does.
fn is_beside_reading(code: &Code, statement: Node) -> bool {
    let block = statement.parent().map(parts).unwrap_or_default();
    let earlier = block.iter().take_while(|other| **other != statement).last();
    code.reads(statement)
        || earlier.is_some_and(|earlier| code.reads(*earlier) && code.is_in_loop(statement))
}

/// The values that may be text. A fraction is left out, as converting it would fix another fault.
fn values<'a>(code: &'a Code) -> Vec<Node<'a>> {
    if !code.language.is_script() {
        return Vec::new();
    }
    let is_fraction = |node: Node| {
        node.descendants()
            .any(|part| matches!(part.kind(), "float" | "/"))
    };
    let fractions = code.all(ASSIGNMENTS).filter(|node| is_fraction(*node));
    let fractions =
        BTreeSet::from_iter(fractions.filter_map(|node| Some(code.text(node.named_child(0)?))));
    let searched = code
        .all(&["comparison_operator"])
        .filter_map(|node| node.named_child(0));
    let listed = code.all(LISTS).chain(code.all(&["pair"])).flat_map(parts);
    let is_value = |node: &Node| {
        (node.kind() == "identifier" || is(*node, SUBSCRIPTS) || is(*node, CALLS))
            && !is_fraction(*node)
            && !fractions.contains(code.text(*node))
            && !code.text(*node).starts_with(to_number(code))
    };
    let all = operands(code).into_iter().chain(searched).chain(listed);
    all.filter(is_value).collect()
}
