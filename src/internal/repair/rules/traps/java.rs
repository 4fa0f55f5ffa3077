//! Java's traps.

use std::collections::BTreeSet;

use super::super::{Candidate, quote};
use super::each_and_all;
use crate::internal::contest::Language;
use crate::internal::source::edit::{insert_at, replace};
use crate::internal::source::java::is_imported;
use crate::internal::source::syntax::{
    BINARIES, CALLS, Code, Node, arguments, is, parts, statement_of, within,
};
use crate::internal::text::traps;

/// Methods that look for an equal item or key.
const SEARCHES: [&str; 3] = ["contains", "containsKey", "indexOf"];

/// Each variable's name, and its type.
fn variables<'a>(code: &'a Code) -> impl Iterator<Item = (&'a str, Node<'a>)> {
    let declared = code.all(&["variable_declarator", "formal_parameter"]);
    declared
        .filter(|_| code.language == Language::Java)
        .filter_map(|node| {
            let kind = node
                .child_by_field_name("type")
                .or(node.parent()?.child_by_field_name("type"))?;
            Some((code.field(node, "name"), kind))
        })
}

fn calls_on<'a>(code: &'a Code, name: &'a str) -> impl Iterator<Item = Node<'a>> {
    code.all(&["method_invocation"])
        .filter(move |call| code.field(*call, "object") == name)
}

/// Names a class of `java.util` as the source's imports allow.
fn utility(code: &Code, class: &str) -> String {
    match is_imported(code, "java.util", class) {
        true => class.to_owned(),
        false => format!("java.util.{class}"),
    }
}

/// Puts `equals` for `==` on strings and other objects.
pub fn identities(code: &Code) -> Vec<Candidate> {
    let is_primitive = |kind: Node| {
        kind.descendants()
            .any(|part| is(part, &["integral_type", "boolean_type"]))
    };
    let primitives = BTreeSet::from_iter(
        variables(code)
            .filter(|(_, kind)| is_primitive(*kind))
            .map(|(name, _)| name),
    );
    let may_be_object = |side: &Node| {
        let name = code.text(*side).split('[').next().unwrap_or_default();
        is(
            *side,
            &[
                "string_literal",
                "identifier",
                "field_access",
                "array_access",
                "method_invocation",
            ],
        ) && !primitives.contains(name.rsplit('.').next().unwrap_or_default())
    };
    let (mut strings, mut objects) = (Vec::new(), Vec::new());
    for test in code
        .all(BINARIES)
        .filter(|_| code.language == Language::Java)
    {
        let (&[one, other], sign @ ("==" | "!=")) = (&parts(test)[..], code.operator(test)) else {
            continue;
        };
        if [one, other].iter().all(may_be_object) {
            let not = if sign == "!=" { "!" } else { "" };
            let edit = Candidate::new([replace(
                test,
                format!("{not}{}.equals({})", code.text(one), code.text(other)),
            )]);
            let text = quote(code.text(test));
            match [one, other]
                .iter()
                .any(|side| side.kind() == "string_literal")
            {
                true => strings.push(edit.because(&traps::string_identity(text))),
                false => objects.push(edit.because(&traps::object_identity(text)).with_penalty(40)),
            }
        }
    }
    [each_and_all(strings), each_and_all(objects)].concat()
}

/// Makes a container of `int[]` compare its items by their numbers.
pub fn arrays_as_items(code: &Code) -> Vec<Candidate> {
    let (arrays, list) = (utility(code, "Arrays"), utility(code, "List"));
    let mut found = Vec::new();
    for (name, kind) in variables(code).filter(|(_, kind)| code.text(*kind).contains("<int[]")) {
        let searches =
            calls_on(code, name).filter(|call| SEARCHES.contains(&code.field(*call, "name")));
        for search in searches {
            let reason = traps::array_identity(quote(code.callee(search)));
            // Lists of numbers are the usual way, unless other code needs the arrays.
            let types = kind
                .parent()
                .into_iter()
                .flat_map(|declaration| within(declaration, &["array_type"]));
            let types = types.map(|array| replace(array, format!("{list}<Integer>")));
            let made = calls_on(code, name)
                .flat_map(arguments)
                .filter_map(|array| {
                    let numbers = Vec::from_iter(
                        array
                            .child_by_field_name("value")?
                            .parts()
                            .map(|number| code.text(number)),
                    );
                    Some(replace(
                        array,
                        format!("{arrays}.asList({})", numbers.join(", ")),
                    ))
                });
            found.push(
                Candidate::new(types.chain(made))
                    .because(&reason)
                    .at(search),
            );
            if let (&[cell], "contains") = (&arguments(search)[..], code.field(search, "name")) {
                let cell = code.text(cell);
                // A lambda cannot use a variable that changes.
                let tests = [
                    format!("{name}.stream().anyMatch(part -> {arrays}.equals(part, {cell}))"),
                    format!(
                        "{name}.stream().map({arrays}::toString).anyMatch({arrays}.toString({cell})::equals)"
                    ),
                ];
                found.extend(tests.map(|test| {
                    Candidate::new([replace(search, test)])
                        .because(&reason)
                        .with_penalty(40)
                }));
            }
        }
    }
    found
}

/// Gives a class `equals` and `hashCode`, if a container is searched for one of its objects.
pub fn missing_equals(code: &Code) -> Vec<Candidate> {
    let completed = |class: Node| {
        let (name, members) = (
            code.field(class, "name"),
            class.child_by_field_name("body")?,
        );
        let holds_it = |(_, kind): &(_, Node)| {
            kind.kind() == "generic_type"
                && within(*kind, &["type_identifier"]).any(|item| code.text(item) == name)
        };
        let mut calls = variables(code)
            .filter(holds_it)
            .flat_map(|(container, _)| calls_on(code, container));
        let search = calls.find(|call| SEARCHES.contains(&code.field(*call, "name")))?;
        if members
            .parts()
            .any(|member| code.field(member, "name") == "equals")
        {
            return None;
        }
        let fields = members
            .parts()
            .filter(|member| member.kind() == "field_declaration");
        let fields = fields.flat_map(|field| within(field, &["variable_declarator"]));
        let [row, col] = Vec::from_iter(fields.map(|field| code.field(field, "name")))
            .try_into()
            .ok()?;
        let last = members.parts().last()?;
        let (indent, end) = (code.indent(last).unwrap_or(" "), code.line_end);
        let methods = format!(
            "{end}{indent}@Override public boolean equals(Object o) {{ return o instanceof {name} && (({name}) o).{row} == {row} && (({name}) o).{col} == {col}; }}\
             {end}{indent}@Override public int hashCode() {{ return {row} * 1000 + {col}; }}"
        );
        let reason = traps::lacks_equals(quote(code.callee(search)), quote(name));
        Some(
            Candidate::new([insert_at(last.end_byte(), methods)])
                .because(&reason)
                .at(search),
        )
    };
    code.all(&["class_declaration"])
        .filter_map(completed)
        .collect()
}

/// Flushes a writer, and makes it write a number as digits.
pub fn writers(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for (name, _) in variables(code).filter(|(_, kind)| code.text(*kind).ends_with("Writer")) {
        let is_named = |call: &Node, names: &[&str]| names.contains(&code.field(*call, "name"));
        let writes = Vec::from_iter(
            calls_on(code, name)
                .filter(|call| is_named(call, &["write", "append", "print", "println"])),
        );
        let flushes = writes.iter().filter_map(|&write| {
            let flush = code.insert(&format!("{name}.flush()"), true, statement_of(write)?);
            Some(
                Candidate::new([flush])
                    .because(&traps::not_flushed(quote(name)))
                    .at(write),
            )
        });
        found.extend(each_and_all(flushes.rev().collect()));
        let numbers = writes
            .iter()
            .filter(|write| is_named(write, &["write"]))
            .filter_map(|&write| {
                let [number] = arguments(write).try_into().ok()?;
                let is_text = within(number, &["string_literal"]).count() > 0
                    || is(number, CALLS) && code.callee(number).contains("String");
                let as_text = replace(number, format!("String.valueOf({})", code.text(number)));
                let reason = traps::writes_character(quote(code.text(write)));
                (!is_text).then(|| Candidate::new([as_text]).because(&reason))
            });
        found.extend(each_and_all(numbers.collect()));
    }
    found
}
