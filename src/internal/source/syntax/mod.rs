//! A source's syntax tree. `Code` gives the same view of every language, so that a rule about
//! code is written once.

mod context;
mod nodes;
mod tree;

use std::cell::OnceCell;
use std::ops::Range;

use context::Context;
pub use nodes::*;
pub use tree::Node;
use tree::Tree;
use tree_sitter::Parser;

use super::spaces;
use crate::internal::contest::Language;

/// A longer source is not a solution to this problem, and it has too many edits to try.
pub const MAX_KILOBYTES: usize = 32;
/// A deeper tree is not edited, because listing the edits costs the size times the depth.
pub const MAX_DEPTH: usize = 1000;

/// A text with its syntax tree.
pub struct Code<'a> {
    text: &'a str,
    tree: Tree,
    pub language: Language,
    pub line_end: &'static str,
    /// The author's spacing around a `+`: one space, or nothing.
    pub space: &'static str,
    line_starts: Vec<usize>,
    /// Only the repair rules need the context, so it is computed on first use.
    context: OnceCell<Context>,
}

/// Why a source gets no edits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Uneditable {
    Language,
    TooLong,
    TooDeep,
}

impl<'a> Code<'a> {
    /// Gives `None` for Rust, because baem has no grammar for it.
    pub fn of(text: &'a str, language: Language) -> Option<Self> {
        let grammar = match language {
            // The C++ grammar also suits C, and a `.c` file may really hold C++.
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::JavaScript => tree_sitter_javascript::LANGUAGE,
            Language::Rust => return None,
        };
        let mut parser = Parser::new();
        parser
            .set_language(&grammar.into())
            .expect("the grammars suit the parser");
        let parsed = parser
            .parse(spaces::hidden(text), None)
            .expect("nothing cancels a parse");
        let is_spaced = text.contains(" + ") || text.contains(" - ");
        let later_lines = text.match_indices('\n').map(|(at, _)| at + 1);
        Some(Self {
            text,
            tree: Tree::new(&parsed),
            language,
            line_end: if text.contains("\r\n") { "\r\n" } else { "\n" },
            space: if is_spaced { " " } else { "" },
            line_starts: [0].into_iter().chain(later_lines).collect(),
            context: OnceCell::new(),
        })
    }

    pub fn of_c(text: &'a str) -> Self {
        Self::of(text, Language::Cpp).expect("C++ has a grammar")
    }

    pub fn of_java(text: &'a str) -> Self {
        Self::of(text, Language::Java).expect("Java has a grammar")
    }

    pub fn of_python(text: &'a str) -> Self {
        Self::of(text, Language::Python).expect("Python has a grammar")
    }

    /// Parses a text only if it is small enough to search for edits.
    pub fn editable(text: &'a str, language: Language) -> Result<Self, Uneditable> {
        if text.len() > MAX_KILOBYTES << 10 {
            return Err(Uneditable::TooLong);
        }
        let code = Self::of(text, language).ok_or(Uneditable::Language)?;
        if code.tree.depth() > MAX_DEPTH {
            return Err(Uneditable::TooDeep);
        }
        Ok(code)
    }

    pub fn whole(&self) -> &'a str {
        self.text
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root()
    }

    pub fn text(&self, node: Node) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of a node's field, which is empty if the node has no such field.
    pub fn field(&self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text(child))
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn all(&self, kinds: Kinds) -> impl Iterator<Item = Node<'_>> {
        within(self.root(), kinds)
    }

    /// Gives the statements that are directly in a block, and so can be moved or get a neighbour.
    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.all(BLOCKS).flat_map(parts)
    }

    /// Gives `queue.pop` for `queue.pop(0)`.
    pub fn callee(&self, call: Node) -> &'a str {
        let end = call
            .child_by_field_name("arguments")
            .map_or(call.end_byte(), |list| list.start_byte());
        self.whole()[call.start_byte()..end].trim_end()
    }

    /// Gives `queue` and `pop` for `queue.pop(0)`.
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

    /// The number of the line that a byte is on, from 1.
    pub fn line_number(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    /// The bytes of the line that a byte is on, including the line end.
    pub fn line_around(&self, byte: usize) -> Range<usize> {
        let number = self.line_number(byte);
        let end = self.line_starts.get(number).copied();
        self.line_starts[number - 1]..end.unwrap_or(self.whole().len())
    }

    /// The smallest node that holds all of these bytes.
    pub fn around(&self, bytes: &Range<usize>) -> Node<'_> {
        self.tree.around(bytes)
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

    /// Gives the text before the node on its line, if that text is only white space.
    pub fn indent(&self, node: Node) -> Option<&'a str> {
        let start = node.start_byte();
        let before = &self.whole()[self.line_around(start).start..start];
        before.trim_end().is_empty().then_some(before)
    }

    /// Gives the node's whole lines, if they hold nothing else except a comment.
    pub fn own_lines(&self, node: Node) -> Option<Range<usize>> {
        let start = node.start_byte() - self.indent(node)?.len();
        let after = self.whole()[node.end_byte()..]
            .split_inclusive('\n')
            .next()?;
        let is_free =
            after.trim().is_empty() || after.trim_start().starts_with(self.pick("#", "//"));
        is_free.then(|| start..node.end_byte() + after.len())
    }

    /// Gives the node's text, in brackets if it needs them to be an operand.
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
