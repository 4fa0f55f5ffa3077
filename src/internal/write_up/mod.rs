//! A `Report` in words: in full, as a row of a table, or as JSON. And a `ReadError`.

mod causes;
mod findings;
mod full;
mod json;
mod notes;
mod read_error;
mod table;

pub use full::full;
pub use json::json;
pub use read_error::read_error;
pub use table::table;

use crate::Game;
use crate::internal::inquiry::Verdict;
use crate::internal::text::style::{BAD, GOOD, paint};
use crate::internal::text::{Locale, Message, judge};

pub fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Accepted => judge::accepted(),
        Verdict::WrongAnswer => judge::wrong_answer(),
        Verdict::TimeLimit => judge::time_limit(),
        Verdict::MemoryLimit => judge::memory_limit(),
        Verdict::OutputLimit => judge::output_limit(),
        Verdict::RuntimeError => judge::runtime_error(),
        Verdict::CompileError => judge::compile_error(),
    }
}

fn painted_verdict(given: Verdict, locale: Locale) -> String {
    let style = if given == Verdict::Accepted {
        GOOD
    } else {
        BAD
    };
    paint(style, verdict(given).localize(locale))
}

/// With `/` for a line end, and cut short if it is long.
fn in_brief(game: &Game) -> String {
    const MAX_WIDTH: usize = 60;
    let mut text = on_one_line(game, "/");
    if text.len() > MAX_WIDTH {
        text.replace_range(MAX_WIDTH.., "…");
    }
    text
}

fn on_one_line(game: &Game, separator: &str) -> String {
    game.to_string().trim_end().replace('\n', separator)
}
