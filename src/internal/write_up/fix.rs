//! A checked fix, as a short diff.

use super::printable;
use crate::internal::mend::{Fix, Row};
use crate::internal::text::style::{BAD, FAINT, GOOD, STRONG, paint};
use crate::internal::text::{Locale, judge};

const MAX_ROWS: usize = 16;

/// `None` is a search that found nothing.
pub fn fix(fix: Option<&Fix>, locale: Locale) -> String {
    let Some(fix) = fix else {
        return judge::no_fix().localize(locale);
    };
    let (used, unseen) = fix.games;
    let heading = paint(STRONG, judge::checked_fix().localize(locale));
    let mut lines = vec![format!(
        "{heading}: {}",
        judge::fix_passes(used, unseen).localize(locale)
    )];

    // The lines around a change are left out where there is no room, or nothing on them.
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
    lines.join("\n")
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
