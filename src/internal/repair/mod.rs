//! Small edits that might repair a source, likeliest first. Nothing here knows whether one works.

mod code;
mod combined;
mod expressions;
mod fix;
mod kind;
mod names;
pub mod prints;
mod ranking;
mod rules;
mod statements;
mod tokens;

pub use code::{Code, MAX_DEPTH, MAX_KILOBYTES, Uneditable};
pub use combined::{CHOICE_FILE, Combined};
pub use fix::{Fix, NoFix, Row, SearchResult};
use kind::Kind;
pub use ranking::{Hints, candidates};

use crate::internal::source::syntax::Edit;

/// One change, as a person would count them.
#[derive(Clone, Debug)]
pub struct Candidate {
    kind: Kind,
    /// Added to its kind's cost.
    penalty: i32,
    pub edits: Vec<Edit>,
}

impl Candidate {
    fn new(kind: Kind, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            kind,
            penalty: 0,
            edits: Vec::from_iter(edits),
        }
    }

    fn with_penalty(self, penalty: i32) -> Self {
        Self { penalty, ..self }
    }
}

/// `None` if two of the edits overlap.
pub fn edited<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> Option<String> {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut done) = (String::new(), 0);
    for (span, replacement) in edits {
        result += text.get(done..span.start)?;
        result += replacement;
        done = span.end;
    }
    Some(result + text.get(done..)?)
}
