//! Renders a `Report` as full text, HTML or JSON, and the results of a `class`. Also renders a `ReadError`.

mod causes;
pub mod class;
mod faults;
mod findings;
mod fix;
mod full;
pub mod html;
mod json;
mod locations;
mod notes;
mod observation;
mod outline;
mod progress;
mod read_error;
mod read_warnings;
mod suspect;

pub use full::{first_part, second_part, see_it};
pub use json::json;
pub use locations::locations;
pub use observation::observation;
pub use progress::ProgressState;
pub use read_error::read_error;
pub use read_warnings::read_warnings;

use crate::Game;
use crate::internal::report::Note;
use crate::internal::run::{Printed, Run, Verdict};
use crate::internal::text::style::{BAD, GOOD, paint};
use crate::internal::text::{self, Locale, Message, judge, views};
use crate::internal::view::describe_output;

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

/// The result of a run, in a few words.
pub fn result(run: &Run) -> Message {
    match run.printed {
        _ if run.overran() => views::stopped_at(verdict(run.verdict())),
        Printed::Noise(_) | Printed::NoNumber
            if run.verdict() == Verdict::WrongAnswer && !run.output.is_empty() =>
        {
            views::prints_more()
        }
        _ => describe_output(Some(run.result())),
    }
}

/// A note with its quoted lines indented and made safe to print.
pub fn quoted_note(note: &Note) -> Message {
    let note = notes::note(note);
    Message::new(|locale| quoting(&note.localize(locale)))
}

/// Keeps the first line, which is baem's. Indents the quoted lines, and makes them safe to print.
pub fn quoting(text: &str) -> String {
    let Some((ours, theirs)) = text.split_once('\n') else {
        return text.to_owned();
    };
    format!("{ours}\n{}", indented(&printable(theirs)))
}

/// Quoted lines from a program or a compiler, made safe to print.
fn printable(theirs: &str) -> String {
    let lines = theirs
        .lines()
        .map(|line| text::plain(&line.replace('\t', "    ")));
    Vec::from_iter(lines).join("\n")
}

fn indented(text: &str) -> String {
    let indent = |line| format!("    {line}").trim_end().to_owned();
    Vec::from_iter(text.lines().map(indent)).join("\n")
}

fn painted_verdict(given: Verdict, locale: Locale) -> String {
    let style = if given == Verdict::Accepted {
        GOOD
    } else {
        BAD
    };
    paint(style, verdict(given).localize(locale))
}

/// A game on one line, with `/` for each line end, and cut short if it is long.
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
