//! What the site says about a game that the user typed. Each message holds markup, and names no
//! file and no command.

use super::sentence;
use crate::internal::render::read_warnings::warnings;
use crate::internal::render::{notes, printable};
use crate::internal::report::Note;
use crate::internal::text::{Locale, Message, input, site};
use crate::internal::view::markup::{escape, passage_markup};
use crate::read::{Item, Position, Problem, ReadError};

/// Why a game could not be read, with the faulty text marked.
pub fn read_error(error: &ReadError) -> Message {
    let problem = input::problem(error.problem());
    let mut parts = match error.position() {
        Some(position) => vec![
            paragraph(&input::at_line(position.line, problem)),
            Message::verbatim(excerpt(position)),
        ],
        None => vec![paragraph(&problem)],
    };
    let cause = match error.problem() {
        Problem::SourceCode => Some(site::program_is_no_game()),
        other => input::likely_cause(other),
    };
    parts.extend(cause.as_ref().map(passage));
    Message::join(parts, "")
}

/// `answer` is the correct answer for the last game before `item`.
pub fn read_warnings(item: &Item, answer: u64) -> Vec<Message> {
    let warnings = warnings(item, answer, &site::keep_only_the_game());
    warnings.iter().map(paragraph).collect()
}

pub fn does_not_compile(note: &Note) -> Message {
    let parts = [site::does_not_compile(), notes::note(note)];
    Message::join(parts.iter().map(passage), "")
}

/// A message as a whole sentence. The command prints some with no capital and no full stop.
pub fn paragraph(message: &Message) -> Message {
    Message::new(|locale| {
        let text = message.localize(locale);
        let text = match locale {
            Locale::En if !text.starts_with("baem") => sentence(message, locale),
            _ => escape(&text),
        };
        format!("<p>{}.</p>", text.trim_end_matches('.'))
    })
}

fn passage(message: &Message) -> Message {
    Message::new(|locale| passage_markup(&printable(&message.localize(locale))))
}

fn excerpt(Position { excerpt, mark, .. }: &Position) -> String {
    let [before, marked, after] =
        [0..mark.start, mark.clone(), mark.end..excerpt.len()].map(|part| escape(&excerpt[part]));
    format!("<pre>{before}<mark>{marked}</mark>{after}</pre>")
}
