//! Why a game could not be read: what is wrong, where, and the likely cause.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::internal::source::other_files::{OtherFile, is_judged};
use crate::internal::text::style::{BAD, GUIDE, paint};
use crate::internal::text::{Message, files, input};
use crate::read::{Position, Problem, ReadError};

pub fn read_error(name: &str, error: &ReadError) -> Message {
    let problem = input::problem(error.problem());
    let mut lines = match (error.problem(), error.position()) {
        (Problem::Io(error), _) => vec![files::cannot_read(name, error)],
        (_, None) => vec![Message::join([Message::verbatim(name), problem], ": ")],
        (_, Some(position)) => vec![
            input::at_line(position.line, problem),
            Message::verbatim(snippet(name, position)),
        ],
    };
    lines.extend(advice_on_file(name, error.problem()).or(input::likely_cause(error.problem())));
    Message::join(lines, "\n")
}

/// `baem judge` is not the next step for a program in a file that it would refuse.
fn advice_on_file(name: &str, problem: &Problem) -> Option<Message> {
    let path = Path::new(name);
    if !matches!(
        problem,
        Problem::SourceCode | Problem::Binary | Problem::NoGame
    ) {
        return None;
    }
    if is_judged(path) {
        return Some(input::judge_hint());
    }
    match (OtherFile::of_name(path), problem) {
        // An archive or a document may hold a game, so its advice must not assume a program.
        (Some(OtherFile::Archive), _) => Some(input::archive_hint()),
        (Some(OtherFile::Document), Problem::Binary | Problem::NoGame) => None,
        (Some(kind), _) => Some(kind.what_to_do()),
        // Standard input has no extension, and may come from a source file.
        (None, Problem::SourceCode) if path.extension().is_some() => {
            Some(OtherFile::CodeInText.what_to_do())
        }
        (None, _) => None,
    }
}

fn snippet(name: &str, position: &Position) -> String {
    let Position {
        line,
        column,
        excerpt,
        mark,
    } = position;
    let margin = " ".repeat(line.to_string().len());
    let indent = " ".repeat(excerpt[..mark.start].width());
    let carets = paint(BAD, "^".repeat(excerpt[mark.clone()].width().max(1)));
    let (arrow, bar) = (paint(GUIDE, "-->"), paint(GUIDE, "|"));
    [
        format!("{margin}{arrow} {name}:{line}:{column}"),
        format!("{} {bar} {excerpt}", paint(GUIDE, line)),
        format!("{margin} {bar} {indent}{carets}"),
    ]
    .join("\n")
}
