//! The list of faults as text, each with its edit as a short diff, and the result of the search.

use super::faults::{self, FaultText};
use super::{indented, printable};
use crate::internal::report::{Change, NoFix, Report, Reveal, Row};
use crate::internal::source::safety::{Risk, RiskKind};
use crate::internal::source::syntax::{MAX_DEPTH, MAX_KILOBYTES, Uneditable};
use crate::internal::text::style::{BAD, FAINT, GOOD, STRONG, paint};
use crate::internal::text::{self, Locale, Message, fixes, judge, suspects};

const MAX_ROWS: usize = 16;

pub fn faults_and_fix(report: &Report, locale: Locale) -> String {
    let mut paragraphs = Vec::from_iter(
        faults::fault_texts(report)
            .iter()
            .map(|wording| fault(wording, locale)),
    );
    let mut ending = Message::join(conclusion(report), " ").localize(locale);
    if report.fix().is_some() {
        ending = format!(
            "{}: {ending}",
            paint(STRONG, judge::checked_fix().localize(locale))
        );
    }
    paragraphs.extend((!ending.is_empty()).then_some(ending));
    paragraphs.join("\n\n")
}

/// What the search for a fix has shown about the program as a whole.
pub(super) fn conclusion(report: &Report) -> Vec<Message> {
    match &report.search {
        None => Vec::new(),
        Some(Ok(fix)) => {
            let passes = match report.reveal {
                Reveal::Fix => judge::fix_passes(fix.games.0, fix.games.1),
                _ => text::faults::fix_is_withheld(),
            };
            [passes]
                .into_iter()
                .chain(fix.cleared_line.map(suspects::fix_is_elsewhere))
                .collect()
        }
        Some(Err(_)) if report.has_partial_fix() => vec![text::faults::more_remains()],
        Some(Err(reason)) => vec![no_fix(reason)],
    }
}

fn fault(wording: &FaultText, locale: Locale) -> String {
    let heading = paint(STRONG, wording.heading.localize(locale));
    let mut lines = vec![format!("{heading}: {}", wording.reason.localize(locale))];
    lines.extend(
        wording
            .quoted_line
            .iter()
            .map(|line| indented(&printable(line))),
    );
    lines.extend(wording.remarks.iter().map(|remark| remark.localize(locale)));
    lines.extend(
        wording
            .fault
            .change
            .iter()
            .flat_map(|change| diff(change, locale)),
    );
    lines.join("\n")
}

fn diff(change: &Change, locale: Locale) -> Vec<String> {
    // Context lines are left out if they are empty, or if the diff is too long.
    let is_crowded = change.hunks.iter().flatten().count() > MAX_ROWS;
    let is_shown = |row: &&Row| row.sign != ' ' || !(is_crowded || row.text.is_empty());
    let mut rows = Vec::from_iter(change.hunks.iter().flatten().filter(is_shown));
    let left_out = rows.split_off(rows.len().min(MAX_ROWS)).len();
    let set_out = lined_up(&rows);
    let indents = set_out
        .iter()
        .filter_map(|(_, code)| code.find(|c| c != ' '));
    let indent = indents.min().unwrap_or(0);
    let mut lines = Vec::new();
    for (row, (gutter, code)) in rows.iter().zip(set_out) {
        let text = format!("{gutter} | {}", code.get(indent..).unwrap_or_default());
        let style = match row.sign {
            '-' => BAD,
            '+' => GOOD,
            _ => FAINT,
        };
        lines.push(format!("  {}", paint(style, text.trim_end())));
    }
    lines.extend((left_out > 0).then(|| indented(&judge::more_changes(left_out).localize(locale))));
    lines
}

pub(super) fn no_fix(reason: &NoFix) -> Message {
    match reason {
        NoFix::NoneFound | NoFix::Uneditable(Uneditable::Language) => fixes::none_found(),
        NoFix::TooManyOverruns => fixes::too_many_overruns(),
        NoFix::AddsFault => fixes::adds_fault(),
        NoFix::BudgetSpent(tried) => fixes::budget_spent(tried),
        NoFix::OutOfTime(limit) => fixes::out_of_time(limit.as_secs() / 60),
        NoFix::Uneditable(Uneditable::TooLong) => fixes::too_long(MAX_KILOBYTES),
        NoFix::Uneditable(Uneditable::TooDeep) => fixes::too_deep(MAX_DEPTH),
        NoFix::Unsafe(Risk { file, line, kind }) => {
            let file = text::plain(file);
            fixes::not_safe(match kind {
                RiskKind::Name(name) => fixes::unknown_name(file, line, text::plain(name)),
                RiskKind::Writing => fixes::may_write(file, line),
                RiskKind::Unparsed => fixes::unparsed(file, line),
            })
        }
    }
}

/// Each row's sign and number, and its code, safe to print.
pub(super) fn lined_up(rows: &[&Row]) -> Vec<(String, String)> {
    let highest = rows.iter().filter_map(|row| row.number).max();
    let width = highest.unwrap_or(0).to_string().len();
    let line_up = |row: &&Row| {
        let number = row
            .number
            .map_or_else(String::new, |number| number.to_string());
        (
            format!("{} {number:>width$}", row.sign),
            printable(&row.text),
        )
    };
    rows.iter().map(line_up).collect()
}
