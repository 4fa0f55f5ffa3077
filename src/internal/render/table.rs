//! The reports on a group of sources, a row each.

use super::causes::causes;
use super::{in_brief, notes, painted_verdict};
use crate::internal::report::{Note, Report};
use crate::internal::run::{Run, Verdict};
use crate::internal::text::style::{CAUTION, STRONG, paint};
use crate::internal::text::{self, Locale, Message, judge};

type Cells = [String; 4];

/// Takes each source's name and its report, if it could be judged.
pub fn table(reports: &[(String, Option<Report>)], locale: Locale) -> String {
    let mut rows = vec![headings().map(|heading| paint(STRONG, heading.localize(locale)))];
    for (name, report) in reports {
        rows.push(row(name, report.as_ref(), locale));
    }

    let mut lines = aligned(&rows);
    let footnotes = footnotes(reports, locale);
    if !footnotes.is_empty() {
        lines.push(String::new());
        lines.extend(footnotes);
    }
    lines.join("\n")
}

pub(super) fn headings() -> [Message; 4] {
    [
        judge::source_column(),
        judge::verdict_column(),
        judge::cause_column(),
        judge::details_column(),
    ]
}

fn row(name: &str, report: Option<&Report>, locale: Locale) -> Cells {
    let name = text::plain(name);
    let Some(report) = report else {
        let verdict = paint(CAUTION, judge::not_judged().localize(locale));
        return [name, verdict, String::new(), String::new()];
    };
    let mut verdict = painted_verdict(report.verdict, locale);
    if !report.obstacles.is_empty() {
        verdict += " *";
    }
    let game = report.counterexample.as_ref().map(brief);
    [
        name,
        verdict,
        causes(report).localize(locale),
        game.unwrap_or_default().localize(locale),
    ]
}

pub(super) fn brief(counterexample: &Run) -> Message {
    judge::brief(in_brief(&counterexample.game), counterexample.expected())
}

fn aligned(rows: &[Cells]) -> Vec<String> {
    let widest = |column: usize| {
        rows.iter()
            .map(|row| text::width(&row[column]))
            .fold(0, usize::max)
    };
    let widths = [0, 1, 2, 3].map(widest);
    let line = |row: &Cells| {
        let cells: String = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| text::pad(cell, width + 2))
            .collect();
        cells.trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

fn footnotes(reports: &[(String, Option<Report>)], locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    let mut judged = Vec::new();
    for (name, report) in reports {
        let Some(report) = report else { continue };
        judged.push(report);
        if let Some(refusal) = notes::refusal(&report.obstacles) {
            lines.push(format!(
                "* {}: {}",
                text::plain(name),
                refusal.localize(locale)
            ));
        }
    }
    lines.extend(
        skipped_tests(&judged)
            .iter()
            .map(|note| note.localize(locale)),
    );
    if judged
        .iter()
        .any(|report| report.verdict != Verdict::Accepted)
    {
        lines.push(judge::judge_one_alone().localize(locale));
    }
    lines
}

/// Every report has the same notes on skipped tests, so only the first report is read.
pub(super) fn skipped_tests(reports: &[&Report]) -> Vec<Message> {
    let notes = reports.first().into_iter().flat_map(|report| &report.notes);
    let skipped = notes.filter(|note| matches!(note, Note::SkippedTest(..)));
    skipped.map(notes::note).collect()
}
