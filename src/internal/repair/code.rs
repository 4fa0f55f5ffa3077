//! A syntax tree in terms that the four grammars share, so that each edit is written once.

use std::ops::Range;

use crate::internal::contest::Language;
pub use crate::internal::source::syntax::arguments;
use crate::internal::source::syntax::{Edit, Node, Syntax};

/// A longer source is no solution to this problem, and has too many edits to try.
pub const MAX_KILOBYTES: usize = 32;
/// The levels of a syntax tree. Listing the edits takes time in proportion to the size times this.
pub const MAX_DEPTH: usize = 1000;
/// A line with one of these probably reads input.
const READING_WORDS: [&str; 5] = ["input", "scanf", "cin", "read", "next"];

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

/// A source, and what the edits often ask of it, worked out once.
pub struct Code<'a> {
    syntax: Syntax<'a>,
    pub language: Language,
    pub line_end: &'static str,
    /// What its author puts on each side of a `+`.
    pub space: &'static str,
    line_starts: Vec<usize>,
    /// Where the `READING_WORDS` start, in order.
    reading_words: Vec<usize>,
    /// For each node, by its id.
    contexts: Vec<Context>,
}

/// What is around a node.
#[derive(Clone, Default)]
struct Context {
    is_in_loop: bool,
    is_unused: bool,
    is_in_reading_statement: bool,
}

/// Why a source gets no edits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Uneditable {
    Language,
    TooLong,
    TooDeep,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, language: Language) -> Result<Self, Uneditable> {
        if text.len() > MAX_KILOBYTES << 10 {
            return Err(Uneditable::TooLong);
        }
        let syntax = Syntax::of(text, language).ok_or(Uneditable::Language)?;
        if syntax.tree.depth() > MAX_DEPTH {
            return Err(Uneditable::TooDeep);
        }
        let starts_of = |word| text.match_indices(word).map(|(at, _)| at);
        let mut reading_words = Vec::from_iter(READING_WORDS.into_iter().flat_map(starts_of));
        reading_words.sort_unstable();
        let is_spaced = text.contains(" + ") || text.contains(" - ");
        let mut code = Self {
            syntax,
            language,
            line_end: if text.contains("\r\n") { "\r\n" } else { "\n" },
            space: if is_spaced { " " } else { "" },
            line_starts: Vec::from_iter([0].into_iter().chain(starts_of("\n").map(|at| at + 1))),
            reading_words,
            contexts: Vec::new(),
        };
        code.contexts = code.find_contexts();
        Ok(code)
    }

    fn find_contexts(&self) -> Vec<Context> {
        let mut contexts = vec![Context::default()];
        for node in self.root().descendants() {
            let Some(parent) = node.parent() else {
                continue;
            };
            let mut context = contexts[parent.id()].clone();
            context.is_in_loop |= is(parent, LOOPS);
            if is(parent, FUNCTIONS) {
                context.is_unused = context.is_unused || self.is_never_called(parent);
            }
            if is(parent, BLOCKS) {
                context.is_in_reading_statement = self.reads(node);
            }
            contexts.push(context);
        }
        contexts
    }

    pub fn whole(&self) -> &'a str {
        self.syntax.text
    }

    pub fn root(&self) -> Node<'_> {
        self.syntax.root()
    }

    pub fn text(&self, node: Node) -> &'a str {
        self.syntax.text_of(node)
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn all(&self, kinds: Kinds) -> impl Iterator<Item = Node<'_>> {
        within(self.root(), kinds)
    }

    /// Those that stand in a block, and so can be moved or have another put beside them.
    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.all(BLOCKS).flat_map(parts)
    }

    /// What a call calls: `queue.pop`.
    pub fn callee(&self, call: Node) -> &'a str {
        let end = call
            .child_by_field_name("arguments")
            .map_or(call.end_byte(), |list| list.start_byte());
        self.whole()[call.start_byte()..end].trim_end()
    }

    /// `queue` and `pop`.
    pub fn receiver_and_method(&self, call: Node) -> Option<(&'a str, &'a str)> {
        self.callee(call).rsplit_once('.')
    }

    pub fn operator(&self, node: Node) -> &'a str {
        let signs = node.children().find(|child| !child.is_named());
        signs.map_or("", |sign| self.text(sign))
    }

    pub fn is_comparison(&self, node: Node) -> bool {
        is(node, BINARIES)
            && matches!(
                self.operator(node),
                "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!=="
            )
    }

    pub fn function_name(&self, function: Node) -> &'a str {
        let owner = if function.kind() == "arrow_function" {
            function.parent()
        } else {
            Some(function)
        };
        let named = owner.and_then(|owner| {
            owner
                .child_by_field_name("name")
                .or(owner.child_by_field_name("declarator"))
        });
        let name = named.and_then(|named| {
            within(
                named,
                &["identifier", "field_identifier", "property_identifier"],
            )
            .next()
        });
        name.map_or("", |name| self.text(name))
    }

    pub fn is_never_called(&self, function: Node) -> bool {
        let name = self.function_name(function);
        let is_called_for_us =
            matches!(name, "" | "main" | "run" | "constructor") || name.starts_with("__");
        !is_called_for_us && self.whole().matches(name).nth(1).is_none()
    }

    /// Whether it is in a function that nothing calls.
    pub fn is_unused(&self, node: Node) -> bool {
        self.contexts[node.id()].is_unused
    }

    pub fn is_in_loop(&self, node: Node) -> bool {
        self.contexts[node.id()].is_in_loop
    }

    pub fn is_in_reading_statement(&self, node: Node) -> bool {
        self.contexts[node.id()].is_in_reading_statement
    }

    /// Whether its first line reads input, by the look of it.
    pub fn reads(&self, node: Node) -> bool {
        let start = node.start_byte();
        let end = node.end_byte().min(self.line_around(start).end);
        let next = self.reading_words.partition_point(|&at| at < start);
        self.reading_words.get(next).is_some_and(|&at| at < end)
    }

    /// The number of the line that a byte is on, from 1.
    pub fn line_number(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    /// The line that a byte is on, with its end.
    pub fn line_around(&self, byte: usize) -> Range<usize> {
        let number = self.line_number(byte);
        let end = self.line_starts.get(number).copied();
        self.line_starts[number - 1]..end.unwrap_or(self.whole().len())
    }

    /// The smallest node that holds all of these bytes.
    pub fn around(&self, bytes: &Range<usize>) -> Node<'_> {
        self.syntax.tree.around(bytes)
    }

    /// Whether a statement leaves its loop, its function or the program.
    pub fn leaves(&self, statement: Node) -> bool {
        let is_exit = |call| self.callee(call).ends_with("exit") || self.callee(call) == "quit";
        match statement.kind() {
            "expression_statement" => statement
                .named_child(0)
                .is_some_and(|call| is(call, CALLS) && is_exit(call)),
            kind => matches!(
                kind,
                "break_statement" | "return_statement" | "raise_statement"
            ),
        }
    }

    pub fn pick(&self, python: &'static str, others: &'static str) -> &'static str {
        if self.is_python() { python } else { others }
    }

    /// What is before it on its line, if that is only white space.
    pub fn indent(&self, node: Node) -> Option<&'a str> {
        let start = node.start_byte();
        let before = &self.whole()[self.line_around(start).start..start];
        before.trim_end().is_empty().then_some(before)
    }

    /// Its lines with their ends, if it shares them with nothing but a comment.
    pub fn own_lines(&self, node: Node) -> Option<Range<usize>> {
        let start = node.start_byte() - self.indent(node)?.len();
        let after = self.whole()[node.end_byte()..]
            .split_inclusive('\n')
            .next()?;
        let is_free =
            after.trim().is_empty() || after.trim_start().starts_with(self.pick("#", "//"));
        is_free.then(|| start..node.end_byte() + after.len())
    }

    /// A new statement, which is given its semicolon here, on a line of its own if `beside` has one.
    pub fn insert(&self, statement: &str, is_after: bool, beside: Node) -> Edit {
        let semicolon = self.pick("", ";");
        match (self.own_lines(beside), self.indent(beside)) {
            (Some(lines), Some(indent)) => {
                let at = if is_after { lines.end } else { lines.start };
                (
                    at..at,
                    format!("{indent}{statement}{semicolon}{}", self.line_end),
                )
            }
            _ if is_after => (
                beside.end_byte()..beside.end_byte(),
                format!("{} {statement}{semicolon}", self.pick(";", "")),
            ),
            _ => (
                beside.start_byte()..beside.start_byte(),
                format!("{statement}; "),
            ),
        }
    }

    pub fn remove(&self, statement: Node) -> Edit {
        let block = statement.parent().filter(|parent| is(*parent, BLOCKS));
        let is_needed =
            block.is_none_or(|block| self.is_python() && block.parts().nth(1).is_none());
        match self.own_lines(statement) {
            Some(lines) if !is_needed => (lines, String::new()),
            _ if is_needed || self.is_python() => replace(statement, self.pick("pass", ";")),
            _ => replace(statement, ""),
        }
    }

    /// Its text, in brackets unless it binds tightly.
    pub fn atom(&self, node: Node) -> String {
        let is_loose = is(node, BINARIES)
            || node.kind().starts_with("conditional")
            || node.kind().starts_with("ternary");
        if is_loose {
            format!("({})", self.text(node))
        } else {
            self.text(node).to_owned()
        }
    }
}

pub fn is(node: Node, kinds: Kinds) -> bool {
    kinds.contains(&node.kind())
}

pub fn within(node: Node, kinds: Kinds) -> impl Iterator<Item = Node> {
    node.descendants()
        .filter(move |node| node.is_named() && is(*node, kinds))
}

/// Its children, without punctuation and comments.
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

/// Without the brackets that the statement requires.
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

/// The statement of a block that holds it.
pub fn statement_of(node: Node) -> Option<Node> {
    let is_statement = |node: &Node| node.parent().is_some_and(|parent| is(parent, BLOCKS));
    [node]
        .into_iter()
        .chain(node.ancestors())
        .find(is_statement)
}

pub fn replace(node: Node, text: impl Into<String>) -> Edit {
    (node.byte_range(), text.into())
}
