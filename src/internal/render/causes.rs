//! What is wrong with a program, in the few words that fit a table.

use super::{findings, locations, notes};
use crate::internal::report::{Note, Report, Reveal};
use crate::internal::text::{self, Message, judge};

const MAX_QUOTED: usize = 70;

/// The named mistakes and the first finding, or else a note with a cause, or else the divergence.
pub fn causes(report: &Report) -> Message {
    if report.reveal == Reveal::Game {
        return Message::default();
    }
    let mut causes = Vec::from_iter(
        report
            .mistakes
            .iter()
            .map(|mistake| (mistake.explanation)().title),
    );
    if let Some(finding) = report.findings().next() {
        let words = findings::in_brief(finding);
        causes.push(match &finding.place {
            Some(place) => locations::with_cell(words, place.first_line, report),
            None => words,
        });
    }
    if report
        .notes
        .iter()
        .any(|note| matches!(note, Note::ReadsNoInput { .. }))
    {
        causes.push(judge::brief_reads_no_input());
    }
    if causes.is_empty() {
        causes.extend(report.notes.iter().find_map(cause_in));
    }
    if causes.is_empty() && report.counterexample.is_some() {
        causes.push(match report.divergence() {
            Some(divergence) => judge::brief_divergence(divergence.second),
            None => judge::brief_unexplained(),
        });
    }
    Message::join(causes, "; ")
}

fn cause_in(note: &Note) -> Option<Message> {
    Some(match note {
        Note::CompilerSaid(message, _) => quoted(error_line(message).or(message.lines().next())?),
        Note::CompilerOverran(_) => notes::note(note),
        Note::Crashed { errors, .. } => quoted(error_line(errors)?),
        Note::Varies { .. } | Note::Unrepeated { .. } => judge::brief_varies(),
        Note::OnlyTheExit => judge::brief_bad_exit(),
        Note::Constant(output) if output.is_empty() => judge::brief_never_prints(),
        Note::Constant(_) => judge::brief_constant(),
        Note::IgnoresTurns => judge::brief_ignores_turns(),
        Note::IgnoresApples { .. } => judge::brief_ignores_apples(),
        Note::NeedsCrlf => judge::brief_needs_crlf(),
        _ => return None,
    })
}

/// The line in which a compiler or a runtime names an error.
fn error_line(said: &str) -> Option<&str> {
    let signs = [
        "error:",
        "error[",
        "Error:",
        "Exception:",
        "Exception in",
        "undefined reference",
    ];
    let line = said
        .lines()
        .find(|line| signs.iter().any(|sign| line.contains(sign)))?;
    Some(line.trim_start_matches("Exception in thread \"main\" java."))
}

fn quoted(line: &str) -> Message {
    let mut line = text::plain(line.trim());
    if let Some((end, _)) = line.char_indices().nth(MAX_QUOTED) {
        line.replace_range(end.., "…");
    }
    Message::verbatim(line)
}
