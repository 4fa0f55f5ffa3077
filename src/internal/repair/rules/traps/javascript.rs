//! JavaScript's traps.

use std::collections::BTreeMap;

use super::super::{Candidate, quote};
use super::each_and_all;
use crate::internal::contest::Language;
use crate::internal::source::edit::{insert_at, replace};
use crate::internal::source::syntax::{CALLS, Code, Node, STRINGS, arguments, parts, within};
use crate::internal::text::traps;

/// Gives each call of a method, with its receiver, its name and its first argument.
fn method_calls<'a>(
    code: &'a Code,
) -> impl Iterator<Item = (Node<'a>, &'a str, &'a str, Node<'a>)> {
    code.all(CALLS)
        .filter(|_| code.language == Language::JavaScript)
        .filter_map(|call| {
            let (receiver, method) = code.receiver_and_method(call)?;
            Some((call, receiver.trim_end(), method, *arguments(call).first()?))
        })
}

/// In `Array(n).fill([])` every row is the same array.
pub fn shared_rows(code: &Code) -> Vec<Candidate> {
    let unshared = |(call, _, method, row): (Node, _, _, Node)| {
        let made = call
            .child_by_field_name("function")?
            .child_by_field_name("object")?;
        let [count] = arguments(made).try_into().ok()?;
        let is_row = row.kind() == "array" || code.text(row).contains("Array");
        let rows = format!(
            "Array.from({{ length: {} }}, () => {})",
            code.text(count),
            code.text(row)
        );
        let reason = traps::filled_rows(quote(&format!("fill({})", code.text(row))));
        (method == "fill" && is_row).then(|| Candidate::new([replace(call, rows)]).because(&reason))
    };
    each_and_all(method_calls(code).filter_map(unshared).collect())
}

/// Compares cells by their numbers: with `some` in an array, and as text in a set or a map.
pub fn arrays_as_items(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    let is_array = |name| {
        let is_made = |made: Node| {
            code.field(made, "name") == name && code.field(made, "value").starts_with('[')
        };
        code.all(&["variable_declarator"]).any(is_made)
    };
    let mut keys: BTreeMap<&str, Vec<Node>> = BTreeMap::new();
    for (call, receiver, method, cell) in method_calls(code) {
        if matches!(method, "has" | "add" | "delete" | "get" | "set") {
            keys.entry(receiver).or_default().push(call);
        }
        let [row, col] = match (cell.kind(), &parts(cell)[..]) {
            ("array", &[row, col]) => [row, col].map(|node| code.text(node).to_owned()),
            ("identifier", _) if is_array(code.text(cell)) => {
                [0, 1].map(|index| format!("{}[{index}]", code.text(cell)))
            }
            _ => continue,
        };
        let search = match method {
            "includes" => "some",
            "indexOf" => "findIndex",
            _ => continue,
        };
        let test = format!("{receiver}.{search}((cell) => cell[0] === {row} && cell[1] === {col})");
        let reason = traps::array_identity(quote(code.callee(call)));
        found.push(Candidate::new([replace(call, test)]).because(&reason));
    }
    for (receiver, calls) in keys {
        let is_search = |call: &&Node| {
            code.callee(**call).ends_with(".has") && arguments(**call)[0].kind() == "array"
        };
        let Some(&search) = calls.iter().find(is_search) else {
            continue;
        };
        let made = code
            .all(&["variable_declarator"])
            .filter(|made| code.field(*made, "name") == receiver);
        let listed = made.flat_map(|made| within(made, &["array"]).skip(1));
        let cells = calls.iter().map(|call| arguments(*call)[0]).chain(listed);
        let as_text = cells.map(|cell| insert_at(cell.end_byte(), ".join()"));
        let reason = traps::array_identity(quote(code.callee(search)));
        found.push(Candidate::new(as_text).because(&reason).at(search));
    }
    found
}

/// Splits the input at `\n` and not at `\r\n`, and drops the empty line at its end.
pub fn line_ends(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for (call, receiver, _, separator) in method_calls(code).filter(|call| call.2 == "split") {
        let text = code.text(separator);
        if text.contains("\\r\\n") && within(separator, STRINGS).count() > 0 {
            let edit = replace(separator, text.replace("\\r", ""));
            found.push(Candidate::new([edit]).because(&traps::splits_at_crlf()));
        } else if text.contains("\\n") && !receiver.contains("trim") {
            let edit = insert_at(call.start_byte() + receiver.len(), ".trim()");
            found.push(
                Candidate::new([edit])
                    .because(&traps::empty_last_line())
                    .at(separator),
            );
        }
    }
    found
}
