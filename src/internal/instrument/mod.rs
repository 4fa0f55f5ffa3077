//! Makes a copy of a source that logs what it does to standard output. `trace/log.rs` has the format.
//!
//! The copy is built and run like any other source, so tracing needs nothing from a front end.

mod access;
mod declarations;
mod logger;
mod probes;
mod sites;

pub use sites::{Site, SiteKind, SourceMap, Variable};

use crate::internal::source::Source;
use crate::internal::source::edit::apply;
use crate::internal::source::syntax::Code;

/// The exit code of a copy whose log has reached its limit.
pub const LOG_IS_FULL: i32 = 86;

/// How much a copy may log.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub bytes: usize,
    /// How many cells of a grid's row are logged. Arrays are often far larger than the board.
    pub row_length: u32,
}

/// Gives the copy's text, or `None` if baem cannot parse the source.
pub fn instrument(source: &Source, bounds: Bounds) -> Option<(String, SourceMap)> {
    let code = Code::editable(&source.text, source.language).ok()?;
    let (probes, map) = probes::of(&code);
    let mut edits = logger::edits(&code, bounds);
    edits.extend(probes);
    Some((apply(code.whole(), &edits), map))
}
