//! A syntax tree over a source's text, and edits that keep every line in its place.

use std::ops::Range;

use tree_sitter::{Language as Grammar, Parser};

use super::spaces;
pub use super::tree::Node;
use super::tree::Tree;
use crate::internal::contest::Language;

pub struct Syntax<'a> {
    pub text: &'a str,
    pub tree: Tree,
}

/// Bytes of the text, and what takes their place.
pub type Edit = (Range<usize>, String);

impl<'a> Syntax<'a> {
    /// C is near enough to C++ for this, and a file that says it is C may not be.
    pub fn of_c(text: &'a str) -> Self {
        Self::parse(text, &tree_sitter_cpp::LANGUAGE.into())
    }

    pub fn of_java(text: &'a str) -> Self {
        Self::parse(text, &tree_sitter_java::LANGUAGE.into())
    }

    pub fn of_python(text: &'a str) -> Self {
        Self::parse(text, &tree_sitter_python::LANGUAGE.into())
    }

    /// `None` for Rust, whose sources are never edited.
    pub fn of(text: &'a str, language: Language) -> Option<Self> {
        Some(match language {
            Language::C | Language::Cpp => Self::of_c(text),
            Language::Java => Self::of_java(text),
            Language::Python => Self::of_python(text),
            Language::JavaScript => Self::parse(text, &tree_sitter_javascript::LANGUAGE.into()),
            Language::Rust => return None,
        })
    }

    fn parse(text: &'a str, grammar: &Grammar) -> Self {
        let mut parser = Parser::new();
        parser
            .set_language(grammar)
            .expect("the grammars suit the parser");
        let tree = parser
            .parse(spaces::hidden(text), None)
            .expect("nothing cancels a parse");
        let tree = Tree::new(&tree);
        Self { text, tree }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root()
    }

    /// Every node of a kind, in the text's order.
    pub fn all(&self, kind: &'static str) -> impl Iterator<Item = Node<'_>> {
        self.root()
            .descendants()
            .filter(move |node| node.kind() == kind)
    }

    pub fn text_of(&self, node: Node) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// Empty if the node has no such field.
    pub fn field(&self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text_of(child))
    }
}

/// Those of a call, without punctuation and comments.
pub fn arguments(call: Node) -> Vec<Node> {
    let list = call.child_by_field_name("arguments");
    list.into_iter().flat_map(Node::parts).collect()
}

/// Each replacement is followed by as many line ends as it replaces. Of edits that overlap, only
/// the first is made.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| span.start);
    let mut edited = String::new();
    let mut done = 0;
    for (span, replacement) in edits {
        let (Some(kept), Some(replaced)) = (text.get(done..span.start), text.get(span.clone()))
        else {
            continue;
        };
        edited += kept;
        edited += &replacement;
        edited.extend(replaced.matches('\n'));
        done = span.end;
    }
    edited + &text[done..]
}
