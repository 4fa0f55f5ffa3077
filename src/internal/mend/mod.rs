//! Small edits that might mend a source, likeliest first. Nothing here knows whether one works.

mod bundle;
mod code;
mod expressions;
mod fix;
mod habits;
mod kind;
mod names;
pub mod prints;
mod ranking;
mod statements;
mod tokens;

pub use bundle::{Bundle, CHOICE_FILE};
pub use code::{Code, MAX_DEPTH, MAX_KILOBYTES, Uneditable};
pub use fix::{Fix, NoFix, Row, SearchResult};
use kind::Kind;
pub use ranking::{Leads, candidates};

use crate::internal::source::syntax::Edit;

/// One change, as a person would count them.
#[derive(Clone, Debug)]
pub struct Candidate {
    kind: Kind,
    /// Added to its kind's cost.
    doubt: i32,
    pub edits: Vec<Edit>,
}

impl Candidate {
    fn new(kind: Kind, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            kind,
            doubt: 0,
            edits: Vec::from_iter(edits),
        }
    }

    fn doubted(self, doubt: i32) -> Self {
        Self { doubt, ..self }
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
