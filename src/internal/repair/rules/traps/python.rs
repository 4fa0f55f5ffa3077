//! Python's traps.

use std::collections::BTreeSet;

use super::super::{Candidate, quote};
use super::{each_and_all, is_in_function};
use crate::internal::source::edit::{insert_at, replace};
use crate::internal::source::syntax::{
    CALLS, Code, FUNCTIONS, Node, arguments, body, is, parts, within,
};
use crate::internal::text::traps;

/// In `[[0] * n] * n` every row is the same list.
pub fn shared_rows(code: &Code) -> Vec<Candidate> {
    let unshared = |product: Node| {
        let [list, count] = parts(product).try_into().ok()?;
        let [row] = parts(list).try_into().ok()?;
        let count = match count.kind() {
            "parenthesized_expression" => count.named_child(0)?,
            _ => count,
        };
        let rows = format!("[{} for _ in range({})]", code.text(row), code.text(count));
        let is_grid =
            list.kind() == "list" && within(row, &["list", "list_comprehension"]).count() > 0;
        let reason = traps::shared_rows(quote(code.text(product)));
        (is_grid && code.operator(product) == "*")
            .then(|| Candidate::new([replace(product, rows)]).because(&reason))
    };
    each_and_all(
        code.all(&["binary_operator"])
            .filter_map(unshared)
            .collect(),
    )
}

/// Adds `global`. Without it, a function that assigns a global name makes a local variable.
pub fn missing_globals(code: &Code) -> Vec<Candidate> {
    let targets = |scope| {
        let assignments = within(scope, &["assignment", "augmented_assignment"]);
        let sides = assignments.filter_map(|assignment| assignment.named_child(0));
        let names = sides.filter(|side| matches!(side.kind(), "identifier" | "pattern_list"));
        names
            .flat_map(|side| side.descendants())
            .filter(|name: &Node| {
                name.kind() == "identifier"
                    && name
                        .parent()
                        .is_some_and(|outer| outer.kind() != "subscript")
            })
    };
    let globals = targets(code.root()).filter(|name| !is_in_function(*name));
    let globals = BTreeSet::from_iter(globals.map(|name| code.text(name)));
    let mut found = Vec::new();
    for function in code.all(FUNCTIONS) {
        let mut undeclared = globals.clone();
        let declarations = within(function, &["global_statement", "parameters"]);
        for name in declarations.flat_map(|declaration| within(declaration, &["identifier"])) {
            undeclared.remove(code.text(name));
        }
        let hiding =
            Vec::from_iter(targets(function).filter(|name| undeclared.remove(code.text(*name))));
        let Some(&first) = body(function).first() else {
            continue;
        };
        for group in hiding
            .chunks(1)
            .chain((hiding.len() > 1).then_some(&hiding[..]))
        {
            let names = Vec::from_iter(group.iter().map(|name| code.text(*name))).join(", ");
            let declaration = code.insert(&format!("global {names}"), false, first);
            let reason = traps::assigns_local(quote(&names), quote(code.function_name(function)));
            found.push(Candidate::new([declaration]).because(&reason).at(group[0]));
        }
    }
    found
}

/// Swaps tuples and lists, because a tuple never equals a list.
pub fn brackets(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for node in code
        .all(&["tuple", "list"])
        .filter(|node| code.is_python() && parts(*node).len() == 2)
    {
        let text = code.text(node);
        let Some(inside) = text.get(1..text.len() - 1) else {
            continue;
        };
        let (other, reason) = match node.kind() {
            "tuple" => (format!("[{inside}]"), traps::tuple_among_lists(quote(text))),
            _ => (format!("({inside})"), traps::list_among_tuples(quote(text))),
        };
        found.push(Candidate::new([replace(node, other)]).because(&reason));
    }
    for call in code.all(CALLS).filter(|_| code.is_python()) {
        let (callee, given) = (code.callee(call), arguments(call));
        let made_as = |kind| replace(call, format!("{kind}{}", code.field(call, "arguments")));
        let text = quote(code.text(call));
        found.extend(match (callee, &given[..]) {
            ("tuple", [_]) => {
                Some(Candidate::new([made_as("list")]).because(&traps::tuple_among_lists(text)))
            }
            ("list", [_]) => {
                Some(Candidate::new([made_as("tuple")]).because(&traps::list_among_tuples(text)))
            }
            _ => None,
        });
        if let &[cell] = &given[..]
            && matches!(callee, "deque" | "collections.deque" | "set")
            && is(cell, &["tuple", "list"])
            && parts(cell).len() == 2
        {
            let nested = replace(cell, format!("[{}]", code.text(cell)));
            found.push(Candidate::new([nested]).because(&traps::two_items(quote(code.text(call)))));
        }
    }
    found
}

/// Puts `==` for `is`.
pub fn identities(code: &Code) -> Vec<Candidate> {
    let compared = |test: Node| {
        let sign = test
            .children()
            .find(|sign| matches!(sign.kind(), "is" | "is not"))?;
        let other = if sign.kind() == "is" { "==" } else { "!=" };
        let reason = traps::is_identity(quote(code.text(test)));
        Some(Candidate::new([replace(sign, other)]).because(&reason))
    };
    each_and_all(
        code.all(&["comparison_operator"])
            .filter_map(compared)
            .collect(),
    )
}

/// Writes `1e4` as a whole number. A `range` stops before its end, so the next number is tried too.
pub fn floats(code: &Code) -> Vec<Candidate> {
    let as_integer = |float: Node, more: f64| {
        let value: f64 = code.text(float).parse().ok()?;
        let reason = traps::float(quote(code.text(float)));
        let edit = Candidate::new([replace(float, (value + more).to_string())]);
        let ends_range = float
            .ancestors()
            .any(|outer| is(outer, CALLS) && code.callee(outer) == "range");
        (value.fract() == 0.0 && value <= 1e15 && (more == 0.0 || ends_range))
            .then(|| edit.because(&reason))
    };
    let all = |more| {
        code.all(&["float"])
            .filter_map(move |float| as_integer(float, more))
    };
    each_and_all(all(0.0).collect())
        .into_iter()
        .chain(all(1.0))
        .collect()
}

/// `split(' ')` leaves the line's end on the last word.
pub fn line_ends(code: &Code) -> Vec<Candidate> {
    let trimmed = |call: Node| {
        let [space] = arguments(call).try_into().ok()?;
        let is_match = code.is_python()
            && code.callee(call).ends_with(".split")
            && matches!(code.text(space), "' '" | "\" \"");
        let reason = traps::keeps_line_end(quote(code.text(call)));
        is_match.then(|| Candidate::new([replace(space, "")]).because(&reason))
    };
    code.all(CALLS).filter_map(trimmed).collect()
}

/// Raises the limit on the depth of calls, if a function calls itself.
pub fn deep_recursion(code: &Code) -> Vec<Candidate> {
    let recursion = |function| {
        let name = code.function_name(function);
        within(function, CALLS).find(|call| code.callee(*call).trim_start_matches("self.") == name)
    };
    let calls = Vec::from_iter(
        code.all(FUNCTIONS)
            .filter(|_| code.is_python())
            .filter_map(recursion),
    );
    let (raise, end) = ("sys.setrecursionlimit(10**6)", code.line_end);
    let edit = match code
        .root()
        .parts()
        .find(|node| code.text(*node) == "import sys")
    {
        Some(import) => code.insert(raise, true, import),
        None => insert_at(0, format!("import sys{end}{raise}{end}")),
    };
    let raised = Candidate::new([edit]).because(&traps::deep_recursion());
    // The limit is for the whole program, so a run cannot tell which of several functions needs it.
    match calls[..] {
        [] => Vec::new(),
        [call] => vec![raised.at(call)],
        _ => vec![raised],
    }
}
