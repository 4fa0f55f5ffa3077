//! Finds the variables that a piece of code reads, and those that it may change.

use super::declarations::{Declaration, Declarations, has_role, is_function, parent_is};
use crate::internal::contest::Language;
use crate::internal::source::is_listed;
use crate::internal::source::syntax::{BLOCKS, CALLS, Code, Kinds, Node, SUBSCRIPTS, is};

/// Functions and methods that change neither their object nor their arguments. If a name is missing
/// here, the log is only longer.
const READ_ONLY: &str = "len range int str min max abs print printf println size length empty \
    isEmpty get getFirst getLast peek peekFirst peekLast element front back top at begin end find \
    count contains containsKey has includes indexOf index equals keys values items some split charAt";
const MEMBERS: Kinds = &[
    "attribute",
    "member_expression",
    "field_access",
    "field_expression",
];
const ASSIGNMENTS: Kinds = &[
    "assignment",
    "augmented_assignment",
    "assignment_expression",
    "augmented_assignment_expression",
];
/// Several targets of one assignment, or brackets around a target.
const GROUPS: Kinds = &[
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
    "list_splat_pattern",
    "expression_list",
    "array_pattern",
    "parenthesized_expression",
];

/// A use of a variable.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    /// The name, or `this.name`.
    pub node: Node<'a>,
    pub declaration: Declaration<'a>,
    pub access: Access,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    /// It is given to a function, which may change it.
    Pass,
    /// Its value is used and changed, as in `a += 1`, `a[i] = 0` and `a.pop()`.
    Update,
    Assign,
}

/// Gives the mentions in some code, of the variables that are known around that code.
pub fn mentions<'a>(code: &Code, names: &Declarations<'a>, part: Node<'a>) -> Vec<Mention<'a>> {
    let is_inside = |node: &Node| node.id() >= part.id();
    let mention = |name: Node<'a>| {
        // The statements of a function that is defined here have their own probes.
        let is_function_body =
            |node: Node| is(node, BLOCKS) && node.parent().is_some_and(is_function);
        if name.ancestors().take_while(is_inside).any(is_function_body) {
            return None;
        }
        let (node, declaration) = variable_at(code, names, name)?;
        let is_known_outside = declaration.scope.id() < part.id()
            || !part.byte_range().contains(&declaration.scope.start_byte());
        is_known_outside.then(|| Mention {
            node,
            declaration,
            access: access(code, node, declaration),
        })
    };
    part.descendants().filter_map(mention).collect()
}

fn variable_at<'a>(
    code: &Code,
    names: &Declarations<'a>,
    name: Node<'a>,
) -> Option<(Node<'a>, Declaration<'a>)> {
    let parent = name.parent()?;
    let is_member = is(parent, MEMBERS) && parent.named_child(0) != Some(name);
    match name.kind() {
        "identifier" | "field_identifier" if is_member => {
            let is_own = parent.named_child(0)?.kind() == "this";
            Some((parent, names.resolve_field(name).filter(|_| is_own)?))
        }
        "identifier" if has_role(name, "name") && is_label(parent) => None,
        "this" if code.language != Language::JavaScript => None,
        "identifier"
        | "this"
        | "shorthand_property_identifier"
        | "shorthand_property_identifier_pattern" => Some((name, names.resolve(name)?)),
        _ => None,
    }
}

/// Whether this node's `name` is not a variable, though a variable may have the same name.
fn is_label(node: Node) -> bool {
    matches!(
        node.kind(),
        "method_invocation" | "keyword_argument" | "qualified_identifier"
    )
}

fn access(code: &Code, mention: Node, declaration: Declaration) -> Access {
    if mention == declaration.name && !code.is_python() && mention.kind() != "this" {
        return match has_no_value_yet(code, mention) {
            true => Access::Read,
            false => Access::Assign,
        };
    }
    // Climbs from `a` to `a[i].b`, and on to what is done with that.
    let (mut node, mut is_whole) = (mention, true);
    while let Some(parent) = node.parent() {
        let is_first = parent.named_child(0) == Some(node);
        if is(parent, CALLS) && is_first {
            let is_read_only = is_listed(READ_ONLY, called_name(code, parent));
            // A variable may itself hold the function.
            if is_whole && !has_role(node, "object") {
                return Access::Read;
            } else if !is_read_only {
                return Access::Update;
            }
        } else if parent.kind() == "pointer_expression" && code.operator(parent) == "&" {
            return Access::Update;
        } else if is(parent, GROUPS) {
            node = parent;
            continue;
        } else if !(is_first && (is(parent, MEMBERS) || is(parent, SUBSCRIPTS))) {
            return use_in(code, node, parent, is_whole);
        }
        (node, is_whole) = (parent, false);
    }
    Access::Read
}

/// `is_whole` is false if `node` is only a part of the variable.
fn use_in(code: &Code, node: Node, parent: Node, is_whole: bool) -> Access {
    let is_target = has_role(node, "left");
    match parent.kind() {
        "assignment" if parent.child_by_field_name("right").is_none() => Access::Read,
        _ if is_target && is(parent, ASSIGNMENTS) => {
            match is_whole && matches!(code.operator(parent), "=" | ":") {
                true => Access::Assign,
                false => Access::Update,
            }
        }
        "for_statement" | "for_in_statement" if is_target => Access::Assign,
        "named_expression" if has_role(node, "name") => Access::Assign,
        "parameters" | "typed_parameter" | "default_parameter" | "typed_default_parameter" => {
            Access::Assign
        }
        "update_expression" => Access::Update,
        "delete_statement" if !is_whole => Access::Update,
        "unary_expression" if code.operator(parent) == "delete" => Access::Update,
        "binary_expression" if code.operator(parent) == ">>" && has_role(node, "right") => {
            match code.language {
                Language::Cpp => Access::Update,
                _ => Access::Read,
            }
        }
        "argument_list" | "arguments" if is_whole => {
            let call = parent.parent().filter(|call| is(*call, CALLS));
            // After a recursive call, the caller's old values would look like new moves.
            let caller = node.ancestors().find(|outer| is_function(*outer));
            let may_change = |name| {
                !is_listed(READ_ONLY, name)
                    && caller.is_none_or(|caller| code.function_name(caller) != name)
            };
            match call.is_some_and(|call| may_change(called_name(code, call))) {
                true => Access::Pass,
                false => Access::Read,
            }
        }
        _ => Access::Read,
    }
}

/// Gives `pop` for `queue.pop(0)`.
fn called_name<'a>(code: &Code<'a>, call: Node) -> &'a str {
    let mut words = code.callee(call).rsplit(['.', '>', ':']);
    words.next().unwrap_or_default()
}

/// Whether this declares a local variable that holds garbage, or that Java forbids reading.
fn has_no_value_yet(code: &Code, name: Node) -> bool {
    let is_local = |node: &Node| {
        matches!(node.kind(), "declaration" | "local_variable_declaration")
            && node.ancestors().any(is_function)
    };
    let Some(statement) = name.ancestors().find(is_local) else {
        return false;
    };
    let mut declarators = name.ancestors().take_while(|node| *node != statement);
    let has_value = declarators.any(|node| node.child_by_field_name("value").is_some());
    let has_constructor = code.language == Language::Cpp
        && !parent_is(name, &["pointer_declarator"])
        && statement
            .child_by_field_name("type")
            .is_some_and(|kind| !matches!(kind.kind(), "primitive_type" | "sized_type_specifier"));
    !has_value && !has_constructor
}
