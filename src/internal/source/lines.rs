//! Follows lines from a text to an edited copy of it.

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// Gives each line of `copy`, including its line end. An unchanged line has its index in `text`.
pub fn with_origins<'a>(text: &str, copy: &'a str) -> Vec<(&'a str, Option<usize>)> {
    let old = Vec::from_iter(text.split_inclusive('\n'));
    let new = Vec::from_iter(copy.split_inclusive('\n'));
    let mut lines = Vec::from_iter(new.iter().map(|&line| (line, None)));
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        if let (DiffTag::Equal, from, to) = operation.as_tag_tuple() {
            from.zip(to).for_each(|(from, to)| lines[to].1 = Some(from));
        }
    }
    lines
}
