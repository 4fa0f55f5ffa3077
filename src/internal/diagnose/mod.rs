//! The three steps that need only a running program: `find` a game that it fails, `shrink` that
//! game, and `diagnose` the mistake.

mod acceptance;
mod conclusion;
mod evidence;
mod finding;
mod hypotheses;
mod line_ends;
mod naming;
mod questions;
pub mod sanitized;
mod shrinking;
mod tester;
mod unused_rules;

pub use acceptance::first_failure;
pub use conclusion::Diagnosis;
pub use finding::find;
pub use hypotheses::{cost, fewer_mistakes, likely_mistakes};
pub use naming::diagnose;
pub use shrinking::shrink;
pub use tester::{Attempt, Halt, Tester, with_retries};
