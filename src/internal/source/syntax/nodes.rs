//! The kinds of node, and their parts, in terms that the four grammars share.

use super::Node;

pub type Kinds = &'static [&'static str];

pub const NUMBERS: Kinds = &[
    "integer",
    "number",
    "decimal_integer_literal",
    "number_literal",
];
pub const STRINGS: Kinds = &[
    "string",
    "string_literal",
    "char_literal",
    "character_literal",
];
pub const SUBSCRIPTS: Kinds = &["subscript", "subscript_expression", "array_access"];
pub const CALLS: Kinds = &["call", "call_expression", "method_invocation"];
pub const BINARIES: Kinds = &[
    "binary_operator",
    "comparison_operator",
    "boolean_operator",
    "binary_expression",
];
pub const ASSIGNMENTS: Kinds = &["assignment", "assignment_expression"];
pub const DECLARATORS: Kinds = &["variable_declarator", "init_declarator"];
pub const LISTS: Kinds = &[
    "list",
    "tuple",
    "array",
    "array_initializer",
    "initializer_list",
    "expression_list",
];
pub const BLOCKS: Kinds = &[
    "module",
    "program",
    "block",
    "statement_block",
    "compound_statement",
    "constructor_body",
];
pub const LOOPS: Kinds = &[
    "for_statement",
    "while_statement",
    "do_statement",
    "for_in_statement",
    "enhanced_for_statement",
    "for_range_loop",
];
pub const FUNCTIONS: Kinds = &[
    "function_definition",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
    "method_declaration",
];
pub const IFS: Kinds = &["if_statement", "elif_clause"];

pub fn is(node: Node, kinds: Kinds) -> bool {
    kinds.contains(&node.kind())
}

pub fn within(node: Node, kinds: Kinds) -> impl Iterator<Item = Node> {
    node.descendants()
        .filter(move |node| node.is_named() && is(*node, kinds))
}

/// Gives a node's children, without punctuation and comments.
pub fn parts(node: Node) -> Vec<Node> {
    node.parts().collect()
}

/// The `a` and `i` of `a[i]`.
pub fn array_and_index(node: Node) -> Option<(Node, Node)> {
    let parts = is(node, SUBSCRIPTS).then(|| parts(node))?;
    let index = *parts.last()?;
    let is_wrapped = index.kind() == "subscript_argument_list";
    Some((
        parts[0],
        if is_wrapped {
            index.named_child(0)?
        } else {
            index
        },
    ))
}

/// The `a`, `i` and `j` of `a[i][j]`.
pub fn grid_cell(node: Node) -> Option<[Node; 3]> {
    let (row, second) = array_and_index(node)?;
    let (grid, first) = array_and_index(row)?;
    Some([grid, first, second])
}

/// Gives the condition of an `if` or a loop, without the brackets around it.
pub fn condition(node: Node) -> Option<Node> {
    let condition = node.child_by_field_name("condition")?;
    match condition.kind() {
        "parenthesized_expression" | "condition_clause" | "expression_statement" => {
            condition.named_child(0)
        }
        _ => Some(condition),
    }
}

/// The statements that an `if` or a loop guards.
pub fn body(node: Node) -> Vec<Node> {
    let body = node
        .child_by_field_name("consequence")
        .or(node.child_by_field_name("body"));
    body.map_or_else(Vec::new, |body| {
        if is(body, BLOCKS) {
            parts(body)
        } else {
            vec![body]
        }
    })
}

/// Gives the nearest statement that contains the node and is directly in a block.
pub fn statement_of(node: Node) -> Option<Node> {
    let is_statement = |node: &Node| node.parent().is_some_and(|parent| is(parent, BLOCKS));
    [node]
        .into_iter()
        .chain(node.ancestors())
        .find(is_statement)
}

/// The arguments of a call, without punctuation and comments.
pub fn arguments(call: Node) -> Vec<Node> {
    call.child_by_field_name("arguments")
        .map_or_else(Vec::new, parts)
}
