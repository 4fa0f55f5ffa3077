//! A syntax tree as one list, in which each node comes just before the nodes inside it.
//!
//! tree-sitter finds a node's parent by searching down from the root. In a long chain of `else if`
//! that made listing the edits take minutes. Here a parent is one step away.

use std::iter;
use std::ops::Range;

pub struct Tree {
    entries: Vec<Entry>,
    depth: usize,
}

struct Entry {
    kind: &'static str,
    /// The node's role in its parent, such as `condition`.
    field: Option<&'static str>,
    is_named: bool,
    bytes: Range<usize>,
    lines: (usize, usize),
    parent: Option<usize>,
    /// The index just past the node's last descendant.
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    entries: &'a [Entry],
    index: usize,
}

impl Tree {
    pub fn new(parsed: &tree_sitter::Tree) -> Self {
        let (mut entries, mut depth) = (Vec::new(), 0);
        // The nodes that the cursor is inside, outermost first.
        let mut open = Vec::new();
        let mut cursor = parsed.walk();
        loop {
            let node = cursor.node();
            let parent = open.last().copied();
            open.push(entries.len());
            depth = depth.max(open.len());
            entries.push(Entry {
                kind: node.kind(),
                field: cursor.field_name(),
                is_named: node.is_named(),
                bytes: node.byte_range(),
                lines: (node.start_position().row + 1, node.end_position().row + 1),
                parent,
                end: 0,
            });
            if cursor.goto_first_child() {
                continue;
            }
            while let Some(finished) = open.pop() {
                entries[finished].end = entries.len();
                if cursor.goto_next_sibling() {
                    break;
                }
                cursor.goto_parent();
            }
            if open.is_empty() {
                return Self { entries, depth };
            }
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node {
            entries: &self.entries,
            index: 0,
        }
    }

    /// The number of levels in the tree.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The smallest node that holds all of these bytes.
    pub fn around(&self, bytes: &Range<usize>) -> Node<'_> {
        let begun = self
            .entries
            .partition_point(|entry| entry.bytes.start <= bytes.start);
        let last_begun = self.root().at(begun.saturating_sub(1));
        let holds_them = |node: &Node| node.end_byte() >= bytes.end.max(bytes.start + 1);
        iter::successors(Some(last_begun), |node| node.parent())
            .find(holds_them)
            .unwrap_or(self.root())
    }
}

impl<'a> Node<'a> {
    /// Nodes are numbered from 0, in the text's order.
    pub fn id(self) -> usize {
        self.index
    }

    pub fn kind(self) -> &'static str {
        self.entry().kind
    }

    /// The node's role in its parent, such as `condition`.
    pub fn field_name(self) -> Option<&'static str> {
        self.entry().field
    }

    /// Punctuation and keywords are not named.
    pub fn is_named(self) -> bool {
        self.entry().is_named
    }

    pub fn is_leaf(self) -> bool {
        self.entry().end == self.index + 1
    }

    pub fn byte_range(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub fn start_byte(self) -> usize {
        self.entry().bytes.start
    }

    pub fn end_byte(self) -> usize {
        self.entry().bytes.end
    }

    /// Lines are counted from 1.
    pub fn first_line(self) -> usize {
        self.entry().lines.0
    }

    pub fn last_line(self) -> usize {
        self.entry().lines.1
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    /// The parent comes first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    /// Gives the node itself and all nodes inside it, in the text's order.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        iter::successors(self.descendants().nth(1), |node| node.next_sibling())
    }

    pub fn named_child(self, place: usize) -> Option<Self> {
        self.children().filter(|child| child.is_named()).nth(place)
    }

    pub fn child_by_field_name(self, name: &str) -> Option<Self> {
        self.children()
            .find(|child| child.field_name() == Some(name))
    }

    /// Gives the node's children, without punctuation and comments.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children()
            .filter(|part| part.is_named() && !part.kind().ends_with("comment"))
    }

    pub fn next_named_sibling(self) -> Option<Self> {
        iter::successors(self.next_sibling(), |node| node.next_sibling())
            .find(|node| node.is_named())
    }

    fn next_sibling(self) -> Option<Self> {
        let next = self.entry().end;
        (next < self.parent()?.entry().end).then(|| self.at(next))
    }

    fn entry(self) -> &'a Entry {
        &self.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}
