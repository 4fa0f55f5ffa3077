//! Cures for what people often get wrong in this problem, and in these languages.

mod bounds;
mod idioms;
mod marks;

use super::{Candidate, Code};

pub fn edits(code: &Code) -> Vec<Candidate> {
    [bounds::edits(code), idioms::edits(code), marks::edits(code)].concat()
}
