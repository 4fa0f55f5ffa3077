//! What looks wrong in a text that could still be read.

use crate::internal::text::{Message, input};
use crate::read::Item;

const LISTED_REPEATS: usize = 10;

/// `answer` is the correct answer for the last game before `item`.
pub fn read_warnings(name: &str, item: &Item, answer: u64) -> Vec<Message> {
    match item {
        Item::RepeatedApples(repeats) => {
            let (listed, more) = repeats.split_at(repeats.len().min(LISTED_REPEATS));
            let repeated = |(cell, line): &_| input::apple_repeated(name, line, cell);
            let mut warnings = Vec::from_iter(listed.iter().map(repeated));
            if !more.is_empty() {
                warnings.push(input::more_apples_repeated(name, more.len()));
            }
            warnings
        }
        Item::Answer { second, line, .. } if *second != answer => {
            vec![input::answer_differs(name, line, second, answer)]
        }
        Item::Answer {
            line,
            doubtful: true,
            ..
        } => vec![input::answer_unclear(name, line)],
        Item::DoubtfulTitle { line, .. } => vec![input::title_unclear(name, line)],
        Item::DoubtfulWords { line, .. } => vec![input::words_unclear(name, line)],
        _ => Vec::new(),
    }
}
