//! Edits that put one of the program's own names for another, or for a number.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::code::{
    CALLS, Code, FUNCTIONS, NUMBERS, SUBSCRIPTS, array_and_index, is, replace, statement_of,
};
use super::{Candidate, Kind};
use crate::internal::source::syntax::ancestors;

/// Any name may stand for another that is used within this many lines.
const NEAR: usize = 3;

/// Names that are used in the same way can stand for each other, and the program still builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// With how many indices follow it.
    Value(usize),
    Owner,
    Field,
}

struct Use<'a> {
    node: Node<'a>,
    name: &'a str,
    role: Role,
    /// Where the function that it is in starts.
    scope: Option<usize>,
    is_declaration: bool,
}

pub fn edits(code: &Code) -> Vec<Candidate> {
    let names = code.all(&["identifier", "field_identifier", "property_identifier"]);
    let uses = Vec::from_iter(names.filter_map(|node| Use::new(code, node)));
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    uses.iter()
        .for_each(|this| *counts.entry(this.name).or_default() += 1);
    let mut found = Vec::new();
    for this in uses.iter().filter(|this| !this.is_declaration) {
        let is_lonely = counts[this.name] == 1;
        // A name that is made and never used is likely the one that was meant.
        let unused = uses.iter().filter(|other| {
            counts[other.name] == 1 && other.node.start_byte() < this.node.start_byte()
        });
        for meant in unused.filter(|meant| are_akin(this.name, meant.name)) {
            found.push(Candidate::new(Kind::Name, [replace(this.node, meant.name)]).doubted(-10));
        }
        for (name, distance) in alternatives(&uses, this.node, this.role) {
            let doubt = match (are_akin(this.name, name), distance) {
                _ if name == this.name => continue,
                (true, _) if is_lonely => -20,
                (true, ..=NEAR) => 5,
                (true, _) => 25,
                (false, ..=NEAR) => 45,
                (false, _) => continue,
            };
            found.push(Candidate::new(Kind::Name, [replace(this.node, name)]).doubted(doubt));
        }
    }

    let is_read_in = |name: &str| {
        let mut statements = uses
            .iter()
            .filter(|other| other.name == name)
            .filter_map(|other| statement_of(other.node));
        statements.any(|statement| code.reads(statement))
    };
    let is_bound = |number: &Node| {
        number
            .parent()
            .is_some_and(|parent| code.is_comparison(parent) || parent.kind() == "argument_list")
    };
    for number in code.all(NUMBERS).filter(is_bound) {
        for name in alternatives(&uses, number, Role::Value(0)).into_keys() {
            let doubt = match (code.text(number), name) {
                ("1", "l" | "I") => -25,
                _ if is_read_in(name)
                    && number
                        .parent()
                        .is_some_and(|parent| code.is_comparison(parent)) =>
                {
                    35
                }
                _ => continue,
            };
            found.push(Candidate::new(Kind::Name, [replace(number, name)]).doubted(doubt));
        }
    }
    found
}

/// The names of plain values that can be seen from a node.
pub fn values_at<'a>(code: &'a Code, node: Node) -> Vec<&'a str> {
    let uses = Vec::from_iter(
        code.all(&["identifier"])
            .filter_map(|node| Use::new(code, node)),
    );
    alternatives(&uses, node, Role::Value(0))
        .into_keys()
        .collect()
}

/// Each with how many lines away its nearest use is.
fn alternatives<'a>(uses: &[Use<'a>], node: Node, role: Role) -> BTreeMap<&'a str, usize> {
    let scope = scope_of(node);
    let globals = BTreeSet::from_iter(
        uses.iter()
            .filter(|other| other.scope.is_none())
            .map(|other| other.name),
    );
    let mut names = BTreeMap::new();
    for other in uses
        .iter()
        .filter(|other| other.role == role && !other.is_declaration)
    {
        if other.scope == scope || role == Role::Field || globals.contains(other.name) {
            let distance = other
                .node
                .start_position()
                .row
                .abs_diff(node.start_position().row);
            let nearest = names.entry(other.name).or_insert(distance);
            *nearest = distance.min(*nearest);
        }
    }
    names
}

/// Such as `dx` and `dy`, `x` and `nx`, `headRow` and `headCol`.
fn are_akin(one: &str, other: &str) -> bool {
    const OPPOSITES: [[&str; 2]; 4] = [
        ["row", "col"],
        ["first", "second"],
        ["head", "tail"],
        ["front", "rear"],
    ];
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let shared = |a: &mut dyn Iterator<Item = u8>, b: &mut dyn Iterator<Item = u8>| {
        a.zip(b).take_while(|(a, b)| a == b).count()
    };
    let ends = shared(&mut one.bytes(), &mut other.bytes())
        + shared(&mut one.bytes().rev(), &mut other.bytes().rev());
    ends + 1 >= one.len().max(other.len())
        || OPPOSITES
            .iter()
            .any(|[a, b]| one.replace(a, b) == other || one.replace(b, a) == other)
}

fn scope_of(node: Node) -> Option<usize> {
    ancestors(node)
        .filter(|outer| is(*outer, FUNCTIONS))
        .last()
        .map(|function| function.start_byte())
}

impl<'a> Use<'a> {
    /// `None` for the name of a function, a module or the like.
    fn new(code: &'a Code, node: Node<'a>) -> Option<Self> {
        let parent = node.parent()?;
        let is_field =
            |outer: Node, inner: Node, name: &str| outer.child_by_field_name(name) == Some(inner);
        let is_member = ["attribute", "field", "property"]
            .iter()
            .any(|name| is_field(parent, node, name));
        let called = if is_member { parent } else { node };
        let is_called = called.parent().is_some_and(|call| {
            is(call, CALLS)
                && (is_field(call, called, "function") || is_field(call, called, "name"))
        });
        let is_import = ancestors(node).any(|outer| {
            ["import", "using", "package"]
                .iter()
                .any(|word| outer.kind().starts_with(word))
        });
        let is_stream = matches!(
            code.text(node),
            "cin" | "cout" | "endl" | "System" | "out" | "sys" | "int" | "_"
        );
        if is_called
            || is_import
            || is_stream
            || parent.kind() == "function_declarator"
            || is(parent, FUNCTIONS)
        {
            return None;
        }

        let indexed = ancestors(node).zip([node].into_iter().chain(ancestors(node)));
        let indices = indexed.take_while(|&(outer, inner)| {
            is(outer, SUBSCRIPTS) && array_and_index(outer).is_some_and(|(array, _)| array == inner)
        });
        let is_owner = is_field(parent, node, "object") && !is(parent, SUBSCRIPTS)
            || parent.kind() == "field_expression";
        let is_declared = is_field(parent, node, "declarator") || is_field(parent, node, "name");
        Some(Self {
            node,
            name: code.text(node),
            role: match () {
                () if is_member => Role::Field,
                () if is_owner => Role::Owner,
                () => Role::Value(indices.count()),
            },
            scope: scope_of(node),
            is_declaration: is_declared || parent.kind().contains("parameter"),
        })
    }
}
