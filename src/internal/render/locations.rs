//! Where the marked lines are, in the terms of the user's editor: `path:line`, or a notebook's cell.

use super::{causes, faults, findings, suspect};
use crate::internal::report::{Cause, Note, Report};
use crate::internal::text::{self, Locale, Message, judge, notebooks};

/// A line for each marked line, as compilers print it: `snake.py:15: reason`. `path` must be safe
/// to print. The result is empty if no line is marked.
pub fn locations(report: &Report, path: &str, locale: Locale) -> String {
    let location = |line| {
        let place = match report.cells.locate(line) {
            Some(place) => format!(" {}", place.in_words().localize(locale)),
            None => line.to_string(),
        };
        let reason = text::plain(&reason_for(line, report).localize(locale));
        format!("{path}:{place}: {reason}")
    };
    Vec::from_iter(marked_lines(report).into_iter().map(location)).join("\n")
}

/// Says which cell has each line that the report names. It is `None` except for a notebook.
pub fn in_notebook(report: &Report) -> Option<Message> {
    let mut lines = marked_lines(report);
    lines.extend(report.suspect().map(|suspect| suspect.place.first_line));
    lines.sort_unstable();
    lines.dedup();
    let sentence = |line| {
        let place = report.cells.locate(line)?;
        Some(notebooks::line_is_at(line, place.in_words()))
    };
    let places = Vec::from_iter(lines.into_iter().filter_map(sentence));
    let has_places = !places.is_empty();
    let sentences = [notebooks::numbering()].into_iter().chain(places);
    has_places.then(|| Message::join(sentences, " "))
}

/// Adds the cell to some words about a line, if the line is in a notebook.
pub fn with_cell(words: Message, line: usize, report: &Report) -> Message {
    match report.cells.locate(line) {
        Some(place) => notebooks::with_place(words, place.in_words()),
        None => words,
    }
}

/// The lines at fault, and then the lines beside which some code is missing.
fn marked_lines(report: &Report) -> Vec<usize> {
    let mut lines = report.lines();
    for fault in report.faults.iter().filter(|fault| fault.is_missing_code) {
        lines.extend(fault.line().filter(|line| !lines.contains(line)));
    }
    lines
}

/// The shortest words that say what is wrong with a line. The report above has the rest.
fn reason_for(line: usize, report: &Report) -> Message {
    let fault = report
        .faults
        .iter()
        .find(|fault| fault.line() == Some(line));
    let of_fault = fault.map(|fault| match (fault.mistakes.first(), &fault.cause) {
        (Some(mistake), _) => (mistake.explanation)().title,
        (None, Cause::Note(Note::CompilerSaid(..))) => causes::causes(report),
        (None, Cause::Code(code)) => text::faults::code_is_wrong(code),
        (None, _) => faults::reason(fault),
    });
    let of_finding = || {
        let finding = report
            .findings()
            .find(|finding| (finding.place.as_ref()).is_some_and(|place| place.first_line == line));
        finding.map(|finding| findings::kind(finding.kind))
    };
    let of_trace = || {
        report.suspect().filter(|it| it.place.first_line == line)?;
        suspect::clue(report.divergence()?)
    };
    let of_print = || {
        report.notes.iter().find_map(|note| match note {
            Note::DebugPrints(lines) if lines.contains(&line) => Some(judge::debug_print(line)),
            Note::Prompt(place) if place.first_line == line => Some(judge::prompt(line)),
            _ => None,
        })
    };
    let reason = of_fault.or_else(of_finding).or_else(of_trace);
    reason
        .or_else(of_print)
        .unwrap_or_else(|| causes::causes(report))
}
