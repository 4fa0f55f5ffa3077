//! A checked fix, as a short diff.

use super::printable;
use crate::internal::report::{NoFix, Row, SearchResult};
use crate::internal::source::safety::{Risk, RiskKind};
use crate::internal::source::syntax::{MAX_DEPTH, MAX_KILOBYTES, Uneditable};
use crate::internal::text::style::{BAD, FAINT, GOOD, STRONG, paint};
use crate::internal::text::{self, Locale, Message, fixes, judge, suspects};

const MAX_ROWS: usize = 16;

pub fn fix(search: &SearchResult, locale: Locale) -> String {
    let fix = match search {
        Ok(fix) => fix,
        Err(reason) => return no_fix(reason).localize(locale),
    };
    let (used, unseen) = fix.games;
    let heading = paint(STRONG, judge::checked_fix().localize(locale));
    let mut lines = vec![format!(
        "{heading}: {}",
        judge::fix_passes(used, unseen).localize(locale)
    )];

    // Context lines are left out if they are empty, or if the diff is too long.
    let is_crowded = fix.hunks.iter().flatten().count() > MAX_ROWS;
    let is_shown = |row: &&Row| row.sign != ' ' || !(is_crowded || row.text.is_empty());
    let mut rows = Vec::from_iter(fix.hunks.iter().flatten().filter(is_shown));
    let left_out = rows.split_off(rows.len().min(MAX_ROWS)).len();
    let set_out = lined_up(&rows);
    let indents = set_out
        .iter()
        .filter_map(|(_, code)| code.find(|c| c != ' '));
    let indent = indents.min().unwrap_or(0);
    for (row, (gutter, code)) in rows.iter().zip(set_out) {
        let text = format!("{gutter} | {}", code.get(indent..).unwrap_or_default());
        let style = match row.sign {
            '-' => BAD,
            '+' => GOOD,
            _ => FAINT,
        };
        lines.push(format!("  {}", paint(style, text.trim_end())));
    }
    if left_out > 0 {
        lines.push(format!(
            "    {}",
            judge::more_changes(left_out).localize(locale)
        ));
    }
    lines.extend(
        fix.cleared_line
            .map(|line| suspects::fix_is_elsewhere(line).localize(locale)),
    );
    lines.join("\n")
}

pub(super) fn no_fix(reason: &NoFix) -> Message {
    match reason {
        NoFix::NoneFound | NoFix::Uneditable(Uneditable::Language) => fixes::none_found(),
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
