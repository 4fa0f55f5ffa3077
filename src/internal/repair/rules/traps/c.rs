//! Traps of C and C++.

use super::super::{Candidate, quote};
use super::{each_and_all, is_in_function};
use crate::internal::source::edit::insert_at;
use crate::internal::source::syntax::{CALLS, Code, Node, arguments, parts, within};
use crate::internal::text::traps;

/// A bare `%c` reads the space before the letter.
pub fn spaces_read(code: &Code) -> Vec<Candidate> {
    let spaced = |call: Node| {
        let format = *arguments(call)
            .first()
            .filter(|_| code.callee(call).starts_with("scanf"))?;
        let at = code.text(format).find("%c")?;
        let reason = traps::reads_space(quote(code.text(format)));
        (!code.text(format)[..at].ends_with(' '))
            .then(|| Candidate::new([insert_at(format.start_byte() + at, " ")]).because(&reason))
    };
    code.all(CALLS).filter_map(spaced).collect()
}

/// A function's own variables do not start at 0.
pub fn uninitialised(code: &Code) -> Vec<Candidate> {
    let zeroed = |declarator: Node| {
        let name = code.text(within(declarator, &["identifier"]).next()?);
        let is_read = code
            .all(&["call_expression", "binary_expression"])
            .any(|node| {
                code.reads(node)
                    && parts(node)
                        .last()
                        .is_some_and(|last| code.text(*last) == name)
            });
        let zero = match declarator.kind() {
            "array_declarator" => " = {0}",
            "identifier" if !is_read => " = 0",
            _ => return None,
        };
        let edit = Candidate::new([insert_at(declarator.end_byte(), zero)]);
        Some(edit.because(&traps::uninitialised(quote(name))))
    };
    let declarations = code
        .all(&["declaration"])
        .filter(|node| is_in_function(*node));
    let plain =
        declarations.filter(|node| matches!(code.field(*node, "type"), "int" | "bool" | "char"));
    let declarators = plain.flat_map(|node| node.parts().skip(1));
    let (arrays, numbers): (Vec<_>, Vec<_>) =
        declarators.partition(|node| node.kind() == "array_declarator");
    let numbers = numbers
        .into_iter()
        .filter_map(zeroed)
        .map(|edit| edit.with_penalty(70));
    let arrays = each_and_all(arrays.into_iter().filter_map(zeroed).collect());
    arrays.into_iter().chain(numbers).collect()
}
