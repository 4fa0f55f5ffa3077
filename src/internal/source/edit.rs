//! Edits to a source's text, and the one function that applies them.

use std::ops::Range;

use super::syntax::{BLOCKS, Code, Node, is};

/// A range of bytes in a text, and their replacement.
pub type Edit = (Range<usize>, String);

/// An edit that overlaps an earlier edit is left out.
pub fn apply<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let (mut edited, mut done) = (String::new(), 0);
    for (span, replacement) in in_order(edits) {
        if let Some(kept) = text.get(done..span.start) {
            edited += kept;
            edited += replacement;
            done = span.end;
        }
    }
    edited + &text[done..]
}

/// Puts back the line ends that each edit removes, so that every line keeps its number.
pub fn apply_keeping_lines(text: &str, mut edits: Vec<Edit>) -> String {
    for (span, replacement) in &mut edits {
        replacement.extend(text[span.clone()].matches('\n'));
    }
    apply(text, &edits)
}

/// Whether `apply` would leave one of the edits out.
pub fn overlap<'a>(edits: impl IntoIterator<Item = &'a Edit>) -> bool {
    let edits = in_order(edits);
    edits.windows(2).any(|two| two[0].0.end > two[1].0.start)
}

/// An insertion comes before a replacement that starts at the same byte.
fn in_order<'a>(edits: impl IntoIterator<Item = &'a Edit>) -> Vec<&'a Edit> {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|(span, _)| (span.start, !span.is_empty()));
    edits
}

pub fn replace(node: Node, text: impl Into<String>) -> Edit {
    (node.byte_range(), text.into())
}

pub fn insert_at(byte: usize, text: impl Into<String>) -> Edit {
    (byte..byte, text.into())
}

impl Code<'_> {
    /// Inserts a statement with its semicolon, on a new line if `beside` has a line to itself.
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
}
