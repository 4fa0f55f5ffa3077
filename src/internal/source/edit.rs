//! Edits to a source's text, and the one function that applies them.

use std::ops::Range;

use super::syntax::{BLOCKS, Code, Node, body, is};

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

    /// Puts a copy of a statement's lines next to another statement, with that one's indent.
    pub fn copy_lines(&self, statement: Node, is_after: bool, beside: Node) -> Option<Edit> {
        let (from, to) = (self.own_lines(statement)?, self.own_lines(beside)?);
        let (old, new) = (self.indent(statement)?, self.indent(beside)?);
        let reindent = |line: &str| {
            line.strip_prefix(old)
                .map_or(line.to_owned(), |rest| format!("{new}{rest}"))
        };
        let lines = self.whole()[from].split_inclusive('\n').map(reindent);
        let at = if is_after { to.end } else { to.start };
        is(beside.parent()?, BLOCKS).then(|| insert_at(at, String::from_iter(lines)))
    }

    /// Adds a statement at the end of a branch, which gets braces if it has none.
    pub fn append(&self, statement: &str, branch: Node) -> Option<Edit> {
        let is_block = is(branch, BLOCKS);
        let last = if is_block {
            branch.parts().last()?
        } else {
            branch
        };
        if self.leaves(last) || last.kind() == "continue_statement" {
            return None;
        }
        Some(match is_block {
            true => self.insert(statement, true, last),
            false => replace(branch, format!("{{ {} {statement}; }}", self.text(branch))),
        })
    }

    /// Gives an `if` that has no `else` an `else` with one statement.
    pub fn add_else(&self, statement: &str, test: Node) -> Option<Edit> {
        let (end, indent) = (self.line_end, self.indent(test)?);
        let inner = self
            .indent(*body(test).first()?)
            .map(|inner| format!("{end}{inner}"));
        let text = match (self.is_python(), inner) {
            (true, Some(inner)) => format!("{end}{indent}else:{inner}{statement}"),
            (true, None) => format!("{end}{indent}else: {statement}"),
            (false, Some(inner)) if self.text(test).ends_with('}') => {
                format!(" else {{{inner}{statement};{end}{indent}}}")
            }
            (false, _) => format!("{end}{indent}else {statement};"),
        };
        // Stay after a comment at the end of the line, unless the `else` follows a brace.
        let line = self.line_around(test.end_byte() - 1);
        let after_comment = line.start + self.whole()[line].trim_end().len();
        Some(insert_at(
            if text.starts_with(' ') {
                test.end_byte()
            } else {
                after_comment
            },
            text,
        ))
    }

    pub fn remove(&self, statement: Node) -> Edit {
        let block = statement.parent().filter(|parent| is(*parent, BLOCKS));
        let is_needed = statement.kind() != "else_clause"
            && block.is_none_or(|block| self.is_python() && block.parts().nth(1).is_none());
        match self.own_lines(statement) {
            Some(lines) if !is_needed => (lines, String::new()),
            _ if is_needed || self.is_python() => replace(statement, self.pick("pass", ";")),
            _ => replace(statement, ""),
        }
    }
}
