//! Traps that several languages share.

use std::collections::BTreeSet;

use super::super::{Candidate, quote};
use super::{each_and_all, is_in_function};
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{
    BINARIES, CALLS, Code, DECLARATORS, FUNCTIONS, IFS, LOOPS, NUMBERS, Node, body, condition, is,
    parts, within,
};
use crate::internal::text::traps;

const DECLARATIONS: &[&str] = &[
    "declaration",
    "field_declaration",
    "local_variable_declaration",
    "lexical_declaration",
    "variable_declaration",
];

fn is_statement(node: Node) -> bool {
    node.parent()
        .is_some_and(|outer| outer.kind() == "expression_statement")
}

/// Puts `=` for `==` in a statement, and `==` for `=` in a condition.
pub fn assignments(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for node in code.all(BINARIES).filter(|node| is_statement(*node)) {
        let signs = node
            .children()
            .filter(|sign| matches!(sign.kind(), "==" | "==="));
        let reason = traps::compares_only(quote(code.text(node)));
        found.extend(signs.map(|sign| Candidate::new([replace(sign, "=")]).because(&reason)));
    }
    let tests = code.all(IFS).chain(code.all(LOOPS)).filter_map(condition);
    for node in tests.flat_map(|test| within(test, &["assignment_expression"])) {
        let signs = node.children().filter(|sign| sign.kind() == "=");
        let reason = traps::assigns_in_test(quote(code.text(node)));
        found.extend(signs.map(|sign| Candidate::new([replace(sign, "==")]).because(&reason)));
    }
    found
}

/// Takes an item out, where a statement only looks at the item.
pub fn unused_lookups(code: &Code) -> Vec<Candidate> {
    let taking = |call: Node| {
        let (container, method) = code.receiver_and_method(call)?;
        let other = match method {
            "has" => "delete",
            "contains" | "containsKey" => "remove",
            "peek" => "poll",
            "peekFirst" | "getFirst" => "pollFirst",
            "peekLast" | "getLast" => "pollLast",
            _ => return None,
        };
        let edit = replace(
            call,
            format!("{container}.{other}{}", code.field(call, "arguments")),
        );
        Some(Candidate::new([edit]).because(&traps::looks_only(quote(code.text(call)))))
    };
    code.all(CALLS)
        .filter(|call| is_statement(*call))
        .filter_map(taking)
        .collect()
}

/// Keeps `(d - 1) % 4` from being negative. Only Python's remainder is never negative.
pub fn negative_remainders(code: &Code) -> Vec<Candidate> {
    let made_positive = |remainder: Node| {
        let [bracketed, four] = parts(remainder).try_into().ok()?;
        let [sum] = parts(bracketed).try_into().ok()?;
        let [value, amount] = parts(sum).try_into().ok()?;
        let is_match = code.operator(remainder) == "%"
            && code.text(four) == "4"
            && bracketed.kind() == "parenthesized_expression"
            && !code.is_python();
        let space = if code.text(sum).contains(' ') {
            " "
        } else {
            ""
        };
        let text = match (code.operator(sum), code.text(amount)) {
            ("-", "1") => format!("{}{space}+{space}3", code.text(value)),
            ("+" | "-", amount) if amount.parse::<u8>().is_err() => {
                format!("{}{space}+{space}4", code.text(sum))
            }
            _ => return None,
        };
        let reason = traps::negative_remainder(quote(code.text(remainder)), code.language.name());
        is_match.then(|| Candidate::new([replace(sum, text)]).because(&reason))
    };
    each_and_all(code.all(BINARIES).filter_map(made_positive).collect())
}

/// Puts brackets into `d + 1 % 4`.
pub fn missing_brackets(code: &Code) -> Vec<Candidate> {
    let bracketed = |sum: Node| {
        let [value, remainder] = parts(sum).try_into().ok()?;
        let [amount, four] = parts(remainder).try_into().ok()?;
        let is_match =
            code.operator(remainder) == "%" && is(amount, NUMBERS) && code.text(four) == "4";
        let change = match (code.operator(sum), code.text(amount)) {
            ("-", "1") if !code.is_python() => "+ 3".to_owned(),
            (sign @ ("+" | "-"), amount) => format!("{sign} {amount}"),
            _ => return None,
        };
        let edit = Candidate::new([replace(sum, format!("({} {change}) % 4", code.text(value)))]);
        is_match.then(|| edit.because(&traps::remainder_first(quote(code.text(sum)))))
    };
    each_and_all(code.all(BINARIES).filter_map(bracketed).collect())
}

/// Turns the declaration of a local variable into an assignment to the global of the same name.
pub fn hidden_globals(code: &Code) -> Vec<Candidate> {
    let name_of = |declarator: Node| {
        let name = within(declarator, &["identifier"]).next()?;
        Some(code.text(name))
    };
    let declarators = |declaration| {
        let is_declarator = |node: &Node| node.field_name() == Some("declarator");
        let declared = parts(declaration).into_iter();
        Vec::from_iter(declared.filter(|node| is_declarator(node) || is(*node, DECLARATORS)))
    };
    let (locals, globals): (Vec<_>, Vec<_>) = code
        .all(DECLARATIONS)
        .partition(|node| is_in_function(*node));
    let globals = globals.into_iter().flat_map(declarators);
    let globals = BTreeSet::from_iter(globals.filter_map(name_of));
    let mut found = Vec::new();
    for declaration in locals {
        let declared = declarators(declaration);
        let names = Vec::from_iter(declared.iter().filter_map(|node| name_of(*node)));
        let Some(hidden) = names.iter().find(|name| globals.contains(*name)) else {
            continue;
        };
        let has_value = |node: &Node| node.child_by_field_name("value").is_some();
        let edit = if !names.iter().all(|name| globals.contains(name)) {
            // `int n, k;` keeps its `k`.
            let is_kept = |node: &&Node| has_value(node) || name_of(**node) != Some(hidden);
            let kept = Vec::from_iter(declared.iter().filter(is_kept).map(|node| code.text(*node)));
            let span = declared[0].start_byte()..declared[declared.len() - 1].end_byte();
            (span, kept.join(", "))
        } else if declared.iter().any(has_value) {
            let start = declaration.start_byte();
            (start..declared[0].start_byte(), String::new())
        } else {
            code.remove(declaration)
        };
        found.push(Candidate::new([edit]).because(&traps::hides_global(quote(hidden))));
    }
    each_and_all(found)
}

/// Tests whether a count has been read yet, in place of `!k`, which is true for a count of 0 too.
pub fn zero_counts(code: &Code) -> Vec<Candidate> {
    let tests = code.all(IFS).filter(|_| code.language.is_script());
    let mut found = Vec::new();
    for (test, negation) in tests.filter_map(|test| Some((test, condition(test)?))) {
        let (&[count], "!" | "not") = (&parts(negation)[..], code.operator(negation)) else {
            continue;
        };
        let name = code.text(count);
        let sets = |node: &Node| {
            node.named_child(0)
                .is_some_and(|left| code.text(left) == name)
        };
        let mut inside = body(test)
            .into_iter()
            .flat_map(|statement| within(statement, &["assignment", "assignment_expression"]));
        if !inside.any(|node| sets(&node)) {
            continue;
        }
        let is_unset = code.pick("is None", "== null");
        let mut edits = vec![replace(negation, format!("{name} {is_unset}"))];
        let first = code.all(&["variable_declarator", "assignment"]).find(sets);
        let zero = first
            .and_then(|first| first.parts().last())
            .filter(|value| code.text(*value) == "0");
        edits.extend(zero.map(|zero| replace(zero, code.pick("None", "null"))));
        let reason = traps::zero_is_false(quote(code.text(negation)), quote(name));
        found.push(Candidate::new(edits).because(&reason));
    }
    found
}

/// Returns the result of a recursive call, adds a last `return`, or makes a function `void`.
pub fn missing_returns(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for function in code.all(FUNCTIONS) {
        let name = code.function_name(function);
        let gives_value =
            within(function, &["return_statement"]).any(|statement| !parts(statement).is_empty());
        let recursions = within(function, CALLS)
            .filter(|call| code.callee(*call) == name && is_statement(*call));
        let returning = Vec::from_iter(
            recursions.map(|call| replace(call, format!("return {}", code.text(call)))),
        );
        if gives_value {
            found.push(Candidate::new(returning).because(&traps::drops_result(quote(name))));
        }
        let kind = function
            .child_by_field_name("type")
            .filter(|kind| code.text(*kind) != "void");
        let Some(kind) = kind.filter(|_| code.language.is_c_or_cpp() && name != "main") else {
            continue;
        };
        let reason = traps::returns_nothing(quote(name));
        match body(function).pop() {
            _ if !gives_value => {
                found.push(Candidate::new([replace(kind, "void")]).because(&reason))
            }
            Some(last) if !code.leaves(last) => {
                let values = match code.text(kind) {
                    "bool" => ["return false", "return true"],
                    _ => ["return 0", "return 1"],
                };
                found.extend(values.map(|text| {
                    let added = Candidate::new([code.insert(text, true, last)]);
                    added.with_penalty(5).because(&reason).at(function)
                }));
            }
            _ => {}
        }
    }
    found
}

/// Adds a call to a script's function that is never called.
pub fn uncalled(code: &Code) -> Vec<Candidate> {
    let statements = parts(code.root());
    let Some(&last) = statements.last().filter(|_| code.language.is_script()) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for &function in statements.iter().filter(|node| is(**node, FUNCTIONS)) {
        let name = code.function_name(function);
        if code.whole().matches(&format!("{name}(")).count() == 1 {
            let print = code.pick("print", "console.log");
            found.extend(
                [format!("{name}()"), format!("{print}({name}())")].map(|call| {
                    let added = Candidate::new([code.insert(&call, true, last)]);
                    added
                        .because(&traps::never_called(quote(name)))
                        .at(function)
                }),
            );
        }
    }
    found
}

/// Adds `break` to a `case` that falls through to the next.
pub fn missing_breaks(code: &Code) -> Vec<Candidate> {
    let cases = code.all(&[
        "case_statement",
        "switch_case",
        "switch_block_statement_group",
    ]);
    let lasts = cases
        .filter(|case| case.next_named_sibling().is_some())
        .filter_map(|case| parts(case).pop())
        .filter(|last| last.kind().ends_with("statement") && !code.leaves(*last));
    let ended = |last| {
        let added = Candidate::new([code.insert("break", true, last)]);
        added.because(&traps::falls_through()).at(last)
    };
    each_and_all(lasts.map(ended).collect())
}
