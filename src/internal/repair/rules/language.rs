//! Bugs that are typical of one language, and have one usual fix.

use std::collections::BTreeSet;

use super::Candidate;
use crate::internal::contest::Language;
use crate::internal::source::edit::{Edit, replace};
use crate::internal::source::pattern;
use crate::internal::source::syntax::{
    BINARIES, CALLS, Code, FUNCTIONS, Node, body, is, parts, within,
};

/// A pattern and its replacement.
type Rewrite = (&'static str, &'static str);

const PYTHON: [Rewrite; 3] = [
    (r"(readline\(\)|input\(\))\.split\(. .\)", "$1.split()"),
    (r"(?m)^import sys\b", "$0\nsys.setrecursionlimit(10**6)"),
    (r"\A", "import sys\nsys.setrecursionlimit(10**6)\n"),
];
const JAVASCRIPT: [Rewrite; 4] = [
    // `includes` compares arrays by identity, so it never finds a new array.
    (
        r"\.includes\(\[([^\[\],]+), *([^\[\],]+)\]\)",
        ".some((cell) => cell[0] === $1 && cell[1] === $2)",
    ),
    (
        r"(?:new )?Array\(([^()\n]+)\)\s*\.fill\(((?:new )?Array\([^()\n]+\)\.fill\([^()\n]+\))\)",
        "Array.from({ length: $1 }, () => $2)",
    ),
    (r#"\\r(\\n["'`])"#, "$1"),
    (
        r#"\.toString\(\)(\s*\.split\(["']\\n)"#,
        ".toString().trim()$1",
    ),
];
const JAVA: [Rewrite; 2] = [
    (
        r#"([\w.\[\]]+(?:\([\w.]*\)[\w.]*)*) *== *("\w")"#,
        "$1.equals($2)",
    ),
    (
        r"([\w.\[\]]+(?:\([\w.]*\)[\w.]*)*) *== *([\w.\[\]]+(?:\([\w.]*\))*)",
        "$1.equals($2)",
    ),
];
const C: [Rewrite; 2] = [
    // A bare `%c` reads the space before the letter.
    (r#"(scanf(?:_s)? *\( *"(?:%d)?)%c"#, "$1 %c"),
    (
        r"(?m)^([ \t]+(?:int|bool|char) \w+(?:\[\w+\])+);",
        "$1 = {0};",
    ),
];

/// Puts `=` for `==` in a statement, and `==` for `=` in a condition.
pub fn assignments(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for node in code
        .all(BINARIES)
        .chain(code.all(&["assignment_expression"]))
    {
        let is_statement = node
            .parent()
            .is_some_and(|outer| outer.kind() == "expression_statement");
        let (wrong, right) = if is_statement {
            ("==", "=")
        } else {
            ("=", "==")
        };
        let signs = node.children().filter(|child| child.kind() == wrong);
        found.extend(signs.map(|sign| Candidate::new([replace(sign, right)])));
    }
    found
}

/// In Python's `[[0] * n] * n` every row is the same list.
pub fn shared_rows(code: &Code) -> Vec<Candidate> {
    let unshared = |product: Node| {
        let [list, count] = parts(product).try_into().ok()?;
        let [row] = parts(list).try_into().ok()?;
        let count = code.text(count);
        let bare = count
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'));
        let rows = format!(
            "[{} for _ in range({})]",
            code.text(row),
            bare.unwrap_or(count)
        );
        let is_grid = list.kind() == "list" && within(row, &["list"]).count() > 0;
        (is_grid && code.operator(product) == "*").then(|| replace(product, rows))
    };
    let edits = Vec::from_iter(code.all(&["binary_operator"]).filter_map(unshared));
    each_and_all(&edits).collect()
}

/// Adds `global`. Without it, a Python function that assigns a global name makes a local variable.
pub fn missing_globals(code: &Code) -> Vec<Candidate> {
    let targets = |scope| {
        let assignments = within(scope, &["assignment", "augmented_assignment"]);
        let sides = assignments.filter_map(|assignment| assignment.named_child(0));
        let names = sides.filter(|side| matches!(side.kind(), "identifier" | "pattern_list"));
        names.flat_map(|side| within(side, &["identifier"]))
    };
    let is_global = |name: &Node| !name.ancestors().any(|outer| is(outer, FUNCTIONS));
    let globals = targets(code.root()).filter(is_global);
    let globals = BTreeSet::from_iter(globals.map(|name| code.text(name)));
    let mut found = Vec::new();
    for function in code.all(FUNCTIONS) {
        let own = BTreeSet::from_iter(targets(function).map(|name| code.text(name)));
        for (name, &first) in own
            .intersection(&globals)
            .zip(body(function).first().into_iter().cycle())
        {
            let declaration = code.insert(&format!("global {name}"), false, first);
            found.push(Candidate::new([declaration]).with_penalty(10));
        }
    }
    found
}

fn each_and_all(edits: &[Edit]) -> impl Iterator<Item = Candidate> {
    let groups = edits.chunks(1).chain([edits]);
    groups.map(|edits| Candidate::new(edits.to_vec()))
}

pub fn rewrites(code: &Code) -> Vec<Candidate> {
    let rewrites: &[Rewrite] = match code.language {
        Language::Python => &PYTHON,
        Language::JavaScript => &JAVASCRIPT,
        Language::Java => &JAVA,
        _ => &C,
    };
    let mut found = Vec::new();
    for (place, (wrong, right)) in (0..).zip(rewrites) {
        let wrong = pattern(wrong);
        let rewrite = |captures: regex_lite::Captures| {
            let mut text = String::new();
            captures.expand(right, &mut text);
            Some((captures.get(0)?.range(), text.replace('\n', code.line_end)))
        };
        let edits = Vec::from_iter(wrong.captures_iter(code.whole()).filter_map(rewrite));
        found.extend(each_and_all(&edits).map(|candidate| candidate.with_penalty(10 * place)));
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
        let kind = function
            .child_by_field_name("type")
            .filter(|kind| code.text(*kind) != "void");
        let is_dropped = |call: &Node| {
            call.parent()
                .is_some_and(|parent| parent.kind() == "expression_statement")
        };
        let recursions =
            within(function, CALLS).filter(|call| code.callee(*call) == name && is_dropped(call));
        let returning = Vec::from_iter(
            recursions.map(|call| replace(call, format!("return {}", code.text(call)))),
        );
        if gives_value {
            found.push(Candidate::new(returning));
        }
        let Some(kind) = kind.filter(|_| code.language.is_c_or_cpp() && name != "main") else {
            continue;
        };
        match body(function).pop() {
            _ if !gives_value => found.push(Candidate::new([replace(kind, "void")])),
            Some(last) if !code.leaves(last) && !code.is_in_loop(last) => {
                let values = if code.text(kind) == "bool" {
                    ["return false", "return true"]
                } else {
                    ["return 0", "return 1"]
                };
                found.extend(
                    values.map(|text| {
                        Candidate::new([code.insert(text, true, last)]).with_penalty(5)
                    }),
                );
            }
            _ => {}
        }
    }
    found
}

/// Adds a call to a script's function that is never called.
pub fn uncalled(code: &Code) -> Vec<Candidate> {
    let statements = parts(code.root());
    let is_script = code.language.is_script();
    let functions = statements
        .iter()
        .filter(|node| is_script && is(**node, FUNCTIONS));
    let mut found = Vec::new();
    for (name, &last) in functions
        .map(|function| code.function_name(*function))
        .zip(statements.last().into_iter().cycle())
    {
        if code.whole().matches(&format!("{name}(")).count() == 1 {
            let calls = [
                format!("{name}()"),
                format!("{}({name}())", code.pick("print", "console.log")),
            ];
            found.extend(calls.map(|call| Candidate::new([code.insert(&call, true, last)])));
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
        .filter_map(|case| parts(case).pop())
        .filter(|last| last.kind().ends_with("statement") && !code.leaves(*last));
    lasts
        .map(|last| Candidate::new([code.insert("break", true, last)]))
        .collect()
}
