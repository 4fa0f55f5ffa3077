//! Why a game could not be read: what is wrong, where, and the likely cause.

use unicode_width::UnicodeWidthStr;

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
    lines.extend(input::likely_cause(error.problem()));
    Message::join(lines, "\n")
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
