//! What looks wrong in a text that could still be read.

use crate::internal::text::{Message, input};
use crate::read::Item;

const LISTED_REPEATS: usize = 10;

/// `answer` is the correct answer for the last game before `item`.
pub fn read_warnings(name: &str, item: &Item, answer: u64) -> Vec<Message> {
    let named = |warning| Message::join([Message::verbatim(name), warning], ": ");
    let warnings = warnings(item, answer, &input::see_what_was_read());
    warnings.into_iter().map(named).collect()
}

/// `advice` says what to do about numbers that may have been misread.
pub(super) fn warnings(item: &Item, answer: u64, advice: &Message) -> Vec<Message> {
    match item {
        Item::RepeatedApples(repeats) => {
            let (listed, more) = repeats.split_at(repeats.len().min(LISTED_REPEATS));
            let repeated = |(cell, line): &_| input::apple_repeated(line, cell);
            let mut warnings = Vec::from_iter(listed.iter().map(repeated));
            if !more.is_empty() {
                warnings.push(input::more_apples_repeated(more.len()));
            }
            warnings
        }
        Item::Answer { second, line, .. } if *second != answer => {
            vec![input::answer_differs(line, second, answer)]
        }
        Item::Answer {
            line,
            doubtful: true,
            ..
        } => vec![input::answer_unclear(line)],
        Item::DoubtfulTitle { line, .. } => vec![input::title_unclear(line, advice)],
        Item::DoubtfulWords { line, .. } => vec![input::words_unclear(line, advice)],
        _ => Vec::new(),
    }
}
