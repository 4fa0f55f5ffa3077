//! Decides whether an edited copy of a program is safe to run on the user's computer.
//!
//! An edit can turn `"r"` into `"w"`, or switch on code that never ran. So a copy runs only if
//! every library name that it uses is listed as harmless, and every file that it may write is in
//! its own folder. This guards only against accidents. A malicious program needs no edit, because
//! baem runs the original with the user's rights.

mod c;
mod java;
mod javascript;
mod python;

use crate::internal::contest::Language;
use crate::internal::source::syntax::{Code, Node};
use crate::internal::source::{Source, is_listed, stays_inside};

/// Something in a source that is not known to be harmless.
#[derive(Clone, Debug, PartialEq)]
pub struct Risk {
    /// The name of the source or of a companion. It is not safe to print.
    pub file: String,
    pub line: usize,
    pub kind: RiskKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RiskKind {
    /// A name that is not listed as harmless. It is not safe to print.
    Name(String),
    /// A call that may write to a file outside the program's folder.
    Writing,
    /// Code that the parser does not understand.
    Unparsed,
}

/// A risk in one file, and where it is.
type Found<'a> = (Node<'a>, RiskKind);

/// Gives `None` if the source is safe to run.
pub fn first_risk(source: &Source) -> Option<Risk> {
    let companions = source.companions.iter();
    let (names, texts): (Vec<_>, Vec<_>) = [(&source.name, &source.text)]
        .into_iter()
        .chain(companions.map(|companion| (&companion.path, &companion.text)))
        .unzip();
    let risk = |file: &String, line, kind| Risk {
        file: file.clone(),
        line,
        kind,
    };
    let parsed = texts.iter().map(|text| Code::of(text, source.language));
    let Some(files) = parsed.collect::<Option<Vec<_>>>() else {
        return Some(risk(&source.name, 1, RiskKind::Unparsed));
    };
    names.into_iter().zip(&files).find_map(|(name, file)| {
        let (node, kind) = match source.language {
            // Macros often confuse the parser, so this check allows errors in the tree.
            Language::C | Language::Cpp => c::first_risk(file, &files),
            Language::Java => unparsed(file).or_else(|| java::first_risk(file, &files)),
            Language::Python => unparsed(file).or_else(|| python::first_risk(file, source)),
            Language::JavaScript => unparsed(file).or_else(|| javascript::first_risk(file)),
            Language::Rust => Some((file.root(), RiskKind::Unparsed)),
        }?;
        Some(risk(name, node.first_line(), kind))
    })
}

fn unparsed<'a>(code: &'a Code) -> Option<Found<'a>> {
    Some((code.all(&["ERROR"]).next()?, RiskKind::Unparsed))
}

/// Gives the text between the quotes of a plain string.
fn literal<'a>(code: &Code<'a>, node: Node) -> Option<&'a str> {
    let quotes = ['"', '\'', '`'];
    let text = code.text(node).trim_start_matches('r');
    let inside = text.strip_prefix(quotes)?.strip_suffix(quotes)?;
    (!inside.contains(quotes) && !inside.contains('$')).then_some(inside)
}

/// Whether writing to the file that this argument names is harmless.
fn may_be_written(code: &Code, path: Node) -> bool {
    let is_ours = |path| {
        stays_inside(path) || is_listed("/dev/stdin /dev/stdout /dev/stderr /dev/null", path)
    };
    is_listed("0 1 2", code.text(path)) || literal(code, path).is_some_and(is_ours)
}

fn is_reading_mode(code: &Code, mode: Node) -> bool {
    literal(code, mode).is_some_and(|mode| is_listed("r rb rt rs", mode))
}

/// Whether a list has a path such as `os.path.join`, or a prefix such as `os.path`.
fn has_path(list: &str, path: &str) -> bool {
    let ends = path.match_indices('.').map(|(at, _)| at);
    ends.chain([path.len()])
        .any(|end| is_listed(list, &path[..end]))
}

/// Extends `a` to `a.b` and `a.b.c`, until the path `is_known` or there are no more members.
fn with_members<'a>(
    code: &Code,
    mut node: Node<'a>,
    mut path: String,
    is_known: impl Fn(&str) -> bool,
) -> (Node<'a>, String) {
    while let Some(parent) = node.parent()
        && matches!(parent.kind(), "attribute" | "member_expression")
        && node.field_name() == Some("object")
        && !is_known(&path)
    {
        let member = parent.parts().last().unwrap_or(parent);
        path = format!("{path}.{}", code.text(member));
        node = parent;
    }
    (node, path)
}

/// Gives the call in which this node is the called function.
fn call_of(function: Node) -> Option<Node> {
    let is_called = function.field_name() == Some("function");
    function.parent().filter(|_| is_called)
}
