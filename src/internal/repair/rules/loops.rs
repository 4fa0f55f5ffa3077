//! Edits for loops that end too soon, and for code that looks for a turn after the last turn.

use std::collections::BTreeSet;

use super::names::Names;
use super::{Candidate, quote};
use crate::internal::contest::Language;
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{
    BINARIES, CALLS, Code, IFS, LOOPS, NUMBERS, Node, STRINGS, SUBSCRIPTS, arguments,
    array_and_index, body, condition, is, parts, statement_of, within,
};
use crate::internal::text::reasons;

/// A number that is larger than any second of a game.
fn never(code: &Code) -> &'static str {
    code.pick("10**9", "1000000000")
}

/// Removes a loop's condition, so that only the snake's death ends the loop.
pub fn unbounded(code: &Code) -> Vec<Candidate> {
    let forever = match code.language {
        Language::Python => "True",
        Language::C => "1",
        _ => "true",
    };
    let mut found = Vec::new();
    let has_exit = |node: &Node| {
        within(
            *node,
            &[
                "break_statement",
                "return_statement",
                "expression_statement",
            ],
        )
        .any(|inner| code.leaves(inner))
    };
    for node in code.all(LOOPS).filter(has_exit) {
        let edit = match (condition(node), node.child_by_field_name("right")) {
            (Some(test), _) => replace(
                test,
                if node.kind() == "for_statement" {
                    ""
                } else {
                    forever
                },
            ),
            (None, Some(range)) if code.is_python() => {
                (node.start_byte()..range.end_byte(), "while True".into())
            }
            _ => continue,
        };
        let bound = condition(node)
            .or(node.child_by_field_name("right"))
            .unwrap_or(node);
        let unbounded =
            Candidate::new([edit]).because(&reasons::loop_ends(quote(code.text(bound))));
        found.push(unbounded.with_penalty(20 * i32::from(code.is_in_loop(node))));
    }
    found
}

/// Deletes an `if` that only leaves the loop, such as `if time > 100: break`.
pub fn dropped_caps(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    let only_leaves = |test: &Node| {
        body(*test).len() <= 2 && body(*test).last().is_some_and(|last| code.leaves(*last))
    };
    for test in code.all(&["if_statement"]).filter(only_leaves) {
        if let (Some(cap), None) = (condition(test), test.child_by_field_name("alternative")) {
            let reason = reasons::leaves_early(quote(code.text(cap)));
            found.push(Candidate::new([code.remove(test)]).because(&reason));
        }
    }
    found
}

/// Raises a fixed limit on the seconds, such as `100`, `n * n` or `n + 1`.
pub fn raised_caps(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    let is_sum = |node: Node| is(node, BINARIES) && matches!(code.operator(node), "+" | "*" | "**");
    let is_large = |text: &str| {
        text.parse()
            .is_ok_and(|value: u32| (50..=10_000).contains(&value))
    };
    for node in code.all(BINARIES).chain(code.all(NUMBERS)) {
        let is_whole = node.parent().is_some_and(|parent| {
            !is_sum(parent) && !parent.kind().contains("array") && !is(parent, SUBSCRIPTS)
        });
        let is_plain = !code.text(node).contains(['[', '"', '\'']);
        let is_index = node
            .ancestors()
            .take(2)
            .any(|outer| is(outer, SUBSCRIPTS) || outer.kind().starts_with("dimensions"));
        if is_whole && is_plain && !is_index && (is_sum(node) || is_large(code.text(node))) {
            let penalty = if code.operator(node) == "+" && !code.text(node).contains('*') {
                15
            } else {
                0
            };
            let reason = reasons::too_small(quote(code.text(node)));
            found.push(
                Candidate::new([replace(node, never(code))])
                    .because(&reason)
                    .with_penalty(penalty),
            );
        }
    }
    // A script may keep all of its times as text.
    let is_large_text = |node: &Node| is_large(code.text(*node).trim_matches(['"', '\'']));
    found.extend(code.all(STRINGS).filter(is_large_text).map(|text| {
        let digits = (
            text.start_byte() + 1..text.end_byte() - 1,
            "1000000000".into(),
        );
        Candidate::new([digits]).because(&reasons::too_small(quote(code.text(text))))
    }));
    found
}

/// Adds a test that a next turn exists, before the program looks at that turn.
pub fn guards(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for test in code.all(IFS).chain(code.all(LOOPS)).filter_map(condition) {
        let mut guards = BTreeSet::new();
        for (container, method) in
            within(test, CALLS).filter_map(|call| code.receiver_and_method(call))
        {
            match method {
                "front" | "top" => guards.insert(format!("!{container}.empty()")),
                "peek" | "peekFirst" | "getFirst" | "get" => {
                    guards.insert(format!("!{container}.isEmpty()"))
                }
                _ => false,
            };
        }
        let indexed = within(test, SUBSCRIPTS).filter_map(array_and_index);
        for (array, index) in indexed.filter(|(array, _)| !is(*array, SUBSCRIPTS)) {
            let (array, is_end, index) = (
                code.text(array),
                matches!(code.text(index), "0" | "-1"),
                code.text(index),
            );
            guards.extend(match (code.language, is_end) {
                (Language::Python, true) => Some(array.to_owned()),
                (Language::Python, false) => Some(format!("{index} < len({array})")),
                (Language::JavaScript, true) => Some(format!("{array}.length > 0")),
                (Language::JavaScript | Language::Java, _) => {
                    Some(format!("{index} < {array}.length"))
                }
                (Language::Cpp, _) => Some(format!("{index} < {array}.size()")),
                _ => None,
            });
        }
        let is_loose = matches!(code.operator(test), "or" | "||");
        let rest = if is_loose {
            code.atom(test)
        } else {
            code.text(test).to_owned()
        };
        let guarded = |guard| replace(test, format!("{guard} {} {rest}", code.pick("and", "&&")));
        found.extend(guards.into_iter().map(|guard| {
            Candidate::new([guarded(guard)])
                .because(&reasons::no_item_left(quote(code.text(test))))
                .with_penalty(20 * i32::from(is_loose))
        }));
    }
    found
}

/// Adds a final turn that the game never reaches, after the loop that reads the turns.
pub fn last_turns(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for reading in code.all(LOOPS).filter(|node| {
        !code.is_in_loop(*node) && body(*node).iter().any(|inner| code.reads(*inner))
    }) {
        for call in within(reading, CALLS) {
            let Some((_, "append" | "push" | "push_back" | "add" | "offer")) =
                code.receiver_and_method(call)
            else {
                continue;
            };
            let list = code.callee(call);
            let entry = arguments(call)
                .first()
                .map_or("", |entry| code.text(*entry));
            let opening = entry
                .find(['(', '[', '{'])
                .map(|at| &entry[..=at])
                .filter(|opening| !code.is_python() || opening.len() == 1)
                .unwrap_or("(");
            let closing = [")", "]", "}"][["(", "[", "{"]
                .iter()
                .position(|bracket| opening.ends_with(bracket))
                .unwrap_or(0)];
            for letter in ["'D'", "\"D\""] {
                let statement = format!("{list}({opening}{}, {letter}{closing})", never(code));
                found.extend(statement_of(reading).map(|after| {
                    let added = Candidate::new([code.insert(&statement, true, after)]);
                    added
                        .because(&reasons::needs_next_turn())
                        .at(call)
                        .with_penalty(10)
                }));
            }
        }
    }
    found
}

/// Gives one more pass to a loop that reads a turn and then plays up to it. The last pass reads
/// nothing, and waits for a turn that never comes.
pub fn extra_iterations(code: &Code) -> Vec<Candidate> {
    let extended = |turns: Node| {
        let is_reading = |node: &Node| code.reads(*node) && node.kind() == "expression_statement";
        let reading = body(turns).into_iter().find(is_reading)?;
        within(turns, LOOPS).nth(1)?;
        let edits = if code.is_python() {
            let count = arguments(turns.child_by_field_name("right")?).pop()?;
            let words = reading.named_child(0)?.child_by_field_name("right")?;
            let (index, total) = (code.field(turns, "left"), code.text(count));
            let or_last = format!(
                "{} if {index} < {total} else ({}, 'D')",
                code.text(words),
                never(code)
            );
            within(count, CALLS).next().is_none().then_some([
                replace(count, format!("{total} + 1")),
                replace(words, or_last),
            ])?
        } else {
            let test = condition(turns).filter(|test| code.operator(*test) == "<")?;
            let time = code.text(within(reading, &["identifier"]).nth(1)?);
            let or_last = format!(
                "if ({}) {} else {time} = {};",
                code.text(test),
                code.text(reading),
                never(code)
            );
            [
                replace(test, code.text(test).replacen('<', "<=", 1)),
                replace(reading, or_last),
            ]
        };
        Some(Candidate::new(edits).because(&reasons::needs_next_turn()))
    };
    code.all(&["for_statement"]).filter_map(extended).collect()
}

/// Subtracts the time so far from the moves before a turn, as X counts from the start of the game.
pub fn elapsed(code: &Code) -> Vec<Candidate> {
    let counted = code
        .all(&["expression_statement"])
        .flat_map(parts)
        .filter(|node| matches!(code.operator(*node), "++" | "+="));
    let counters = BTreeSet::from_iter(counted.map(|node| code.text(parts(node)[0])));
    let names = Names::new(code);
    let mut found = Vec::new();
    for leg in code
        .all(&["for_statement"])
        .filter(|node| code.is_in_loop(*node))
    {
        let clocks = names.values_at(leg).filter(|name| counters.contains(name));
        for clock in clocks {
            // Only Python evaluates a loop's bound once, so other languages start at the clock.
            let edit = match leg.child_by_field_name("right") {
                Some(range) => arguments(range)
                    .pop()
                    .map(|end| replace(end, format!("{} - {clock}", code.text(end)))),
                None => parts(leg)
                    .first()
                    .and_then(|start| within(*start, NUMBERS).next())
                    .map(|zero| replace(zero, clock)),
            };
            found.extend(
                edit.map(|edit| Candidate::new([edit]).because(&reasons::whole_time_again())),
            );
        }
    }
    found
}
