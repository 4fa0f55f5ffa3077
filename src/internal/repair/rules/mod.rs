//! Cures for what people often get wrong in this problem, and in these languages.

mod bounds;
mod first_cell;
mod idioms;
mod marks;
mod missing_code;

use super::{Candidate, Code};

pub fn edits(code: &Code) -> Vec<Candidate> {
    [
        bounds::edits(code),
        idioms::edits(code),
        first_cell::edits(code),
        missing_code::edits(code),
    ]
    .concat()
}
