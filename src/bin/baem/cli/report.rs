//! Errors, warnings and notes, on standard error; and verdicts, on standard output.

use std::io::{ErrorKind, Write};

use baem::read::{Position, Problem, ReadError};
use unicode_width::UnicodeWidthStr;

use super::Status;
use crate::failure::{Failure, Result};
use crate::text::style::{BAD, CAUTION, GUIDE, paint};
use crate::text::{files, input};

/// Tells the user, and gives the exit code that goes with it.
pub fn failure(failure: Failure) -> Status {
    match failure {
        Failure::Stopped => Status::Done,
        Failure::Message(message) => {
            note(&format!("{}: {message}", paint(BAD, input::error())));
            Status::Failed
        }
    }
}

pub fn warning(message: &str) {
    note(&format!("{}: {message}", paint(CAUTION, input::warning())));
}

pub fn note(message: &str) {
    // One write, so that typing cannot split the line. If it fails there is nobody left to tell.
    let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
}

/// A verdict stands even if nobody reads it, so a closed pipe does not stop the command.
pub fn verdict(text: &str) -> Result<()> {
    match writeln!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// What is wrong, where, and the likely cause.
pub fn unreadable(name: &str, error: &ReadError) -> Failure {
    let problem = input::problem(error.problem());
    let mut message = match (error.problem(), error.position()) {
        (Problem::Io(error), _) => files::cannot_read(name, error),
        (_, None) => format!("{name}: {problem}"),
        (_, Some(position)) => {
            format!(
                "{}\n{}",
                input::at_line(position.line, problem),
                snippet(name, position)
            )
        }
    };
    message.extend(input::likely_cause(error.problem()).map(|cause| format!("\n{cause}")));
    message.into()
}

fn snippet(
    name: &str,
    Position {
        line,
        column,
        excerpt,
        mark,
        ..
    }: &Position,
) -> String {
    let margin = " ".repeat(line.to_string().len());
    let indent = " ".repeat(excerpt[..mark.start].width());
    let carets = paint(BAD, "^".repeat(excerpt[mark.clone()].width().max(1)));
    let (arrow, bar, line_number) = (paint(GUIDE, "-->"), paint(GUIDE, "|"), paint(GUIDE, line));
    format!(
        "{margin}{arrow} {name}:{line}:{column}\n{line_number} {bar} {excerpt}\n{margin} {bar} {indent}{carets}"
    )
}
