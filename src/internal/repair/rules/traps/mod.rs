//! Traps of a language: code that looks right, and means something else.
//!
//! A trap's reason must be true whenever its edit improves a program's results. So a trap can be
//! reported even if the program has other faults that baem cannot fix.

pub mod c;
pub mod conversions;
pub mod general;
pub mod java;
pub mod javascript;
pub mod python;
pub mod queues;

use super::Candidate;
use crate::internal::source::syntax::{FUNCTIONS, Node, is};

fn is_in_function(node: Node) -> bool {
    node.ancestors().any(|outer| is(outer, FUNCTIONS))
}

/// Offers each candidate alone, and then all of them as one change with the first one's reason.
fn each_and_all(mut found: Vec<Candidate>) -> Vec<Candidate> {
    if let [first, _, ..] = &found[..] {
        let edits = found.iter().flat_map(|one| one.edits.clone()).collect();
        found.push(Candidate {
            edits,
            is_union: true,
            ..first.clone()
        });
    }
    found
}
