//! The last step: searches for a small edit that makes a program pass.
//!
//! The `rules` list candidate edits, and `ranking` puts them in order. Each edit makes a variant of
//! the source. The `prefilter` quickly rejects nearly all variants, and `verification` judges the
//! rest in full. `search` runs that loop.

mod combined;
mod new_faults;
mod prefilter;
mod ranking;
mod rules;
mod search;
mod steps;
mod variants;
mod verification;

pub use combined::Combined;
pub use ranking::{Hints, candidates};
pub use rules::{Candidate, RULES};
pub use search::repair;
pub use variants::Case;
