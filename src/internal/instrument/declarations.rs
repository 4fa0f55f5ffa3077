//! Finds a source's variables, and the variable that each name refers to.

use std::collections::HashMap;

use super::Variable;
use crate::internal::contest::Language;
use crate::internal::source::syntax::{
    BLOCKS, CALLS, Code, FUNCTIONS, Kinds, LOOPS, Node, is, within,
};

pub const CLASSES: Kinds = &[
    "class_definition",
    "class_declaration",
    "class_specifier",
    "struct_specifier",
];
/// Code with its own parameters that is not among the `FUNCTIONS`.
pub const OTHER_FUNCTIONS: Kinds = &["lambda", "lambda_expression", "constructor_declaration"];
const COMPREHENSIONS: Kinds = &[
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
];
/// The nodes that lie between a declared name and its declaration.
const WRAPPERS: Kinds = &[
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
    "list_splat_pattern",
    "array_pattern",
    "object_pattern",
    "rest_pattern",
    "as_pattern_target",
    "structured_binding_declarator",
    "reference_declarator",
];
const PARAMETER_LISTS: Kinds = &[
    "parameters",
    "lambda_parameters",
    "formal_parameters",
    "inferred_parameters",
];

#[derive(Clone, Copy)]
pub struct Declaration<'a> {
    pub name: Node<'a>,
    /// The code in which the name is known.
    pub scope: Node<'a>,
    /// Its index among the `variables`.
    pub variable: usize,
}

pub struct Declarations<'a> {
    code: &'a Code<'a>,
    by_name: HashMap<&'a str, Vec<Declaration<'a>>>,
    pub variables: Vec<Variable>,
}

impl<'a> Declarations<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        let mut declarations = Self {
            code,
            by_name: HashMap::new(),
            variables: Vec::new(),
        };
        for name in code.root().descendants() {
            if let Some(scope) = scope_of(code, name) {
                declarations.add(name, scope);
            }
        }
        // JavaScript makes a global variable when an unknown name is assigned.
        if code.language == Language::JavaScript {
            for name in code.all(&["identifier"]) {
                let is_assigned = parent_is(name, &["assignment_expression"]);
                if is_assigned && has_role(name, "left") && declarations.resolve(name).is_none() {
                    declarations.add(name, code.root());
                }
            }
        }
        declarations
    }

    fn add(&mut self, name: Node<'a>, scope: Node<'a>) {
        let (code, text) = (self.code, self.code.text(name));
        // All methods of a class share one variable for their object.
        let is_object = matches!(text, "self" | "this");
        let is_owner = |node: &Node| is(*node, CLASSES) || !is_object && is_function(*node);
        let owner = itself_and_ancestors(scope).find(is_owner);
        let name_of = |owner| match is(owner, CLASSES) {
            true => code.field(owner, "name"),
            false => code.function_name(owner),
        };
        let variable = Variable {
            scope: owner.map_or("", name_of).into(),
            name: text.into(),
        };
        let known = self.variables.iter().position(|known| *known == variable);
        let index = known.unwrap_or(self.variables.len());
        if known.is_none() {
            self.variables.push(variable);
        }
        self.by_name.entry(text).or_default().push(Declaration {
            name,
            scope,
            variable: index,
        });
    }

    /// Gives the declaration that a name refers to, if the name is a variable's.
    pub fn resolve(&self, name: Node) -> Option<Declaration<'a>> {
        let candidates = self.by_name.get(self.code.text(name))?;
        let in_scope = |scope: Node| {
            let is_known = |declared: &&Declaration| {
                // Only C, C++ and Java let an outer variable be used before an inner one hides it.
                let is_early = !self.code.language.is_script()
                    && is(scope, BLOCKS)
                    && name.start_byte() < declared.name.start_byte();
                declared.scope == scope && !is_early
            };
            candidates.iter().find(is_known).copied()
        };
        let scopes = name.ancestors().flat_map(|scope| {
            let class = self.class_defined_elsewhere(scope);
            [scope].into_iter().chain(class)
        });
        scopes.into_iter().find_map(in_scope)
    }

    /// Gives the field that `this.name` refers to.
    pub fn resolve_field(&self, name: Node) -> Option<Declaration<'a>> {
        let class = name.ancestors().find_map(|node| match is(node, CLASSES) {
            true => Some(node),
            false => self.class_defined_elsewhere(node),
        })?;
        let mut candidates = self.by_name.get(self.code.text(name))?.iter();
        candidates.find(|declared| declared.scope == class).copied()
    }

    /// Gives the class `Snake` for the definition of `Snake::move`.
    fn class_defined_elsewhere(&self, function: Node) -> Option<Node<'a>> {
        let declarator = function.child_by_field_name("declarator");
        let declarator = declarator.filter(|_| function.kind() == "function_definition")?;
        let name = within(declarator, &["namespace_identifier"]).next()?;
        let is_named = |class: &Node| self.code.field(*class, "name") == self.code.text(name);
        self.code.all(CLASSES).find(is_named)
    }
}

/// Gives the code in which a name is known, if this node declares the name.
fn scope_of<'a>(code: &'a Code, name: Node<'a>) -> Option<Node<'a>> {
    let nearest = |test: fn(Node) -> bool| {
        let found = name.ancestors().find(|node| test(*node));
        Some(found.unwrap_or(code.root()))
    };
    match name.kind() {
        "this" if code.language == Language::JavaScript => return nearest(is_function),
        "identifier" | "field_identifier" | "shorthand_property_identifier_pattern" => {}
        _ => return None,
    }
    let target = outermost_declarator(code, name)?;
    let (parent, role) = (target.parent()?, target.field_name().unwrap_or_default());
    match (parent.kind(), role) {
        (kind, _) if PARAMETER_LISTS.contains(&kind) => nearest(is_function),
        (
            "typed_parameter" | "arrow_function" | "lambda_expression",
            "" | "parameter" | "parameters",
        )
        | ("default_parameter" | "typed_default_parameter" | "formal_parameter", "name") => {
            nearest(is_function)
        }
        ("parameter_declaration" | "optional_parameter_declaration", "declarator") => {
            let is_owner = |node: &Node| is_function(*node) || is_declaration(*node);
            name.ancestors()
                .find(is_owner)
                .filter(|owner| is_function(*owner))
        }
        ("for_in_clause", "left") => nearest(|node| is(node, COMPREHENSIONS)),
        ("assignment" | "augmented_assignment" | "for_statement", "left")
        | ("named_expression" | "class_definition", "name")
        | ("as_pattern", "alias") => python_scope(code, name, parent),
        ("for_in_statement", "left") if parent.child_by_field_name("kind").is_some() => {
            Some(parent)
        }
        ("enhanced_for_statement", "name") | ("for_range_loop", "declarator") => Some(parent),
        ("variable_declarator", "name") if parent_is(parent, &["variable_declaration"]) => {
            nearest(is_function)
        }
        ("variable_declarator", "name") | ("declaration" | "field_declaration", "declarator") => {
            nearest(|node| is(node, BLOCKS) || is(node, LOOPS) || is(node, CLASSES))
        }
        _ => None,
    }
}

/// Climbs from `a` to `*a[3] = {}` or to `(a, b)`. Gives `None` for a function's name.
fn outermost_declarator<'a>(code: &Code, name: Node<'a>) -> Option<Node<'a>> {
    let mut target = name;
    while let Some(parent) = target.parent() {
        let is_wrapped = match parent.kind() {
            "array_declarator" | "pointer_declarator" | "init_declarator" => {
                has_role(target, "declarator")
            }
            // The parser reads `vector<int> v(n);` as the declaration of a function.
            "function_declarator" if has_role(target, "declarator") => {
                let is_called = |call| code.callee(call) == code.text(name);
                let is_local = parent.ancestors().any(|node| is(node, BLOCKS));
                if !is_local || code.all(CALLS).any(is_called) {
                    return None;
                }
                true
            }
            "assignment_pattern" | "object_assignment_pattern" => has_role(target, "left"),
            "pair_pattern" => has_role(target, "value"),
            _ => is(parent, WRAPPERS),
        };
        if !is_wrapped {
            break;
        }
        target = parent;
    }
    Some(target)
}

/// Gives `None` for a name that `global` or `nonlocal` takes from an outer function, or that is in a class's body.
fn python_scope<'a>(code: &'a Code, name: Node, statement: Node<'a>) -> Option<Node<'a>> {
    let is_owner = |node: &Node| is_function(*node) || is(*node, CLASSES);
    let Some(owner) = statement.ancestors().find(is_owner) else {
        return Some(code.root());
    };
    let is_listed_by = |kinds| {
        let mut listed = within(owner, kinds).flat_map(Node::parts);
        listed.any(|other| code.text(other) == code.text(name))
    };
    if is_listed_by(&["global_statement"]) {
        return Some(code.root());
    }
    (is_function(owner) && !is_listed_by(&["nonlocal_statement"])).then_some(owner)
}

impl Declaration<'_> {
    /// How many `[…]` follow the name in C or C++. A parameter has none, as it is really a pointer.
    pub fn dimensions(self) -> usize {
        match is_function(self.scope) {
            true => 0,
            false => dimensions(self.name),
        }
    }
}

pub fn dimensions(name: Node) -> usize {
    let is_array = |node: &Node| node.kind() == "array_declarator";
    name.ancestors().take_while(is_array).count()
}

pub fn is_function(node: Node) -> bool {
    node.is_named() && (is(node, FUNCTIONS) || is(node, OTHER_FUNCTIONS))
}

pub fn is_declaration(node: Node) -> bool {
    node.kind() == "declaration"
        || node.kind().ends_with("variable_declaration")
        || matches!(node.kind(), "lexical_declaration" | "field_declaration")
}

pub fn has_role(node: Node, role: &str) -> bool {
    node.field_name() == Some(role)
}

pub fn parent_is(node: Node, kinds: Kinds) -> bool {
    node.parent().is_some_and(|parent| is(parent, kinds))
}

pub fn itself_and_ancestors(node: Node) -> impl Iterator<Item = Node> {
    [node].into_iter().chain(node.ancestors())
}
