//! Edits that replace a name or a number with another of the program's names.

use std::collections::{BTreeMap, BTreeSet};

use super::Candidate;
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{
    CALLS, Code, FUNCTIONS, NUMBERS, Node, SUBSCRIPTS, array_and_index, is,
};

/// A name may be replaced by any name that is used within this many lines.
const NEAR: usize = 3;
/// Only this many names are offered, because each name may be tried at every use of another name.
const MAX_NAMES: usize = 100;

/// A name can replace another name with the same role, and the program will probably still build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// The number says how many indices follow the name.
    Value(usize),
    Owner,
    Field,
}

struct Use<'a> {
    node: Node<'a>,
    name: &'a str,
    role: Role,
    /// The byte at which the enclosing function starts.
    scope: Option<usize>,
    is_declaration: bool,
}

/// The names in a source, and where each is used.
pub struct Names<'a> {
    uses: Vec<Use<'a>>,
    /// For each name that is offered as a replacement, the indices of its uses in that role.
    offered: BTreeMap<(Role, &'a str), Vec<usize>>,
    globals: BTreeSet<&'a str>,
}

pub fn for_names(code: &Code) -> Vec<Candidate> {
    let names = Names::new(code);
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for this in &names.uses {
        *counts.entry(this.name).or_default() += 1;
    }
    let used_once = names.uses.iter().filter(|this| counts[this.name] == 1);
    let used_once = Vec::from_iter(used_once.take(MAX_NAMES));
    let mut found = Vec::new();
    for this in names.uses.iter().filter(|this| !this.is_declaration) {
        let is_used_once = counts[this.name] == 1;
        // The author probably meant a similar name that is defined and never used.
        let unused = used_once
            .iter()
            .take_while(|other| other.node.id() < this.node.id());
        for meant in unused.filter(|meant| are_similar(this.name, meant.name)) {
            found.push(Candidate::new([replace(this.node, meant.name)]).with_penalty(-10));
        }
        for (name, distance) in names.alternatives(this.node, this.role) {
            let penalty = match (are_similar(this.name, name), distance) {
                _ if name == this.name => continue,
                (true, _) if is_used_once => -20,
                (true, ..=NEAR) => 5,
                (true, _) => 25,
                (false, ..=NEAR) => 45,
                (false, _) => continue,
            };
            found.push(Candidate::new([replace(this.node, name)]).with_penalty(penalty));
        }
    }
    found
}

pub fn for_numbers(code: &Code) -> Vec<Candidate> {
    let names = Names::new(code);
    let uses = names.uses.iter();
    let in_reading = uses.filter(|this| code.is_in_reading_statement(this.node));
    let read_in = BTreeSet::from_iter(in_reading.map(|this| this.name));
    let mut found = Vec::new();
    for number in code.all(NUMBERS) {
        let Some(parent) = number.parent() else {
            continue;
        };
        let is_compared = code.is_comparison(parent);
        if !is_compared && parent.kind() != "argument_list" {
            continue;
        }
        for name in names.values_at(number) {
            let penalty = match (code.text(number), name) {
                ("1", "l" | "I") => -25,
                _ if is_compared && read_in.contains(name) => 35,
                _ => continue,
            };
            found.push(Candidate::new([replace(number, name)]).with_penalty(penalty));
        }
    }
    found
}

impl<'a> Names<'a> {
    pub fn new(code: &'a Code) -> Self {
        let nodes = code.all(&["identifier", "field_identifier", "property_identifier"]);
        let uses = Vec::from_iter(nodes.filter_map(|node| Use::new(code, node)));
        let mut offered: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, this) in uses.iter().enumerate() {
            let key = (this.role, this.name);
            let has_room = offered.len() < MAX_NAMES || offered.contains_key(&key);
            if has_room && !this.is_declaration {
                offered.entry(key).or_default().push(index);
            }
        }
        let outside_functions = uses.iter().filter(|this| this.scope.is_none());
        let globals = outside_functions.map(|this| this.name).collect();
        Self {
            uses,
            offered,
            globals,
        }
    }

    /// The names of plain values that can be seen from a node.
    pub fn values_at(&self, node: Node) -> impl Iterator<Item = &'a str> {
        self.alternatives(node, Role::Value(0))
            .map(|(name, _)| name)
    }

    /// Gives the names that could go at a node, each with the distance in lines to its nearest use.
    fn alternatives(&self, node: Node, role: Role) -> impl Iterator<Item = (&'a str, usize)> {
        let scope = scope_of(node);
        let in_role = self.offered.iter().filter(move |(key, _)| key.0 == role);
        in_role.filter_map(move |(&(_, name), indices)| {
            let is_seen_everywhere = role == Role::Field || self.globals.contains(name);
            let next = indices.partition_point(|&index| self.uses[index].node.id() < node.id());
            let before_and_after = indices[next.saturating_sub(1)..].iter().take(2);
            let distances = before_and_after
                .map(|&index| &self.uses[index])
                .filter(|other| is_seen_everywhere || other.scope == scope)
                .map(|other| other.node.first_line().abs_diff(node.first_line()));
            Some((name, distances.min()?))
        })
    }
}

/// Whether two names are easy to mix up, such as `dx` and `dy`, or `headRow` and `headCol`.
fn are_similar(one: &str, other: &str) -> bool {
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
    node.ancestors()
        .filter(|outer| is(*outer, FUNCTIONS))
        .last()
        .map(|function| function.start_byte())
}

impl<'a> Use<'a> {
    /// Gives `None` if the name is not a variable or a field, such as a function or a module.
    fn new(code: &'a Code, node: Node<'a>) -> Option<Self> {
        let parent = node.parent()?;
        let is_field = |node: Node, name: &str| node.field_name() == Some(name);
        let is_member = ["attribute", "field", "property"]
            .iter()
            .any(|name| is_field(node, name));
        let called = if is_member { parent } else { node };
        let is_called = called.parent().is_some_and(|call| {
            is(call, CALLS) && (is_field(called, "function") || is_field(called, "name"))
        });
        let is_import = node.ancestors().any(|outer| {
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

        let indexed = node
            .ancestors()
            .zip([node].into_iter().chain(node.ancestors()));
        let indices = indexed.take_while(|&(outer, inner)| {
            is(outer, SUBSCRIPTS) && array_and_index(outer).is_some_and(|(array, _)| array == inner)
        });
        let is_owner = is_field(node, "object") && !is(parent, SUBSCRIPTS)
            || parent.kind() == "field_expression";
        let is_declared = is_field(node, "declarator") || is_field(node, "name");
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
