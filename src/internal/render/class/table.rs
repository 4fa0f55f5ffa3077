//! The class as a table for a terminal. Long cells are wrapped, so that nothing is cut off.

use anstyle::Style;
use textwrap::Options;

use super::{Row, Totals, headings, skipped_tests};
use crate::internal::run::Verdict;
use crate::internal::text::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint};
use crate::internal::text::{self, Locale, Message, class};

const GAP: usize = 2;
const MIN_WIDTH: usize = 40;
/// With less room than this, the details go under their row.
const MIN_DETAILS_WIDTH: usize = 36;
const INDENT: &str = "    ";

struct Paragraph {
    text: String,
    style: Style,
}

/// The four short columns, and the details.
struct Cells {
    columns: [Paragraph; 4],
    details: Vec<Paragraph>,
}

/// `width` is the terminal's number of columns.
pub fn table(rows: &[Row], width: usize, locale: Locale) -> String {
    let width = width.max(MIN_WIDTH);
    let mut cells = vec![heading_cells(locale)];
    cells.extend(rows.iter().map(|row| row_cells(row, locale)));

    let widths = column_widths(&cells, width);
    let details_width = width.saturating_sub(widths.iter().map(|width| width + GAP).sum());
    let has_details_column = details_width >= MIN_DETAILS_WIDTH;
    if !has_details_column {
        cells[0].details.clear();
    }
    let mut lines = Vec::new();
    for row in &cells {
        let columns = row.columns.iter().zip(widths);
        let wrap = |(cell, width): (&Paragraph, usize)| (cell.wrap(width), width + GAP);
        let mut wrapped = Vec::from_iter(columns.map(wrap));
        let details = |width| Vec::from_iter(row.details.iter().flat_map(|it| it.wrap(width)));
        if has_details_column {
            wrapped.push((details(details_width), details_width));
            lines.extend(text::side_by_side(&wrapped));
        } else {
            lines.extend(text::side_by_side(&wrapped));
            let under = details(width - INDENT.len());
            lines.extend(under.iter().map(|line| format!("{INDENT}{line}")));
        }
    }
    lines.push(String::new());
    lines.push(ending(rows, width, locale));
    lines.join("\n")
}

impl Paragraph {
    fn new(text: impl Into<String>, style: Style) -> Self {
        let text = text.into();
        Self { text, style }
    }

    fn wrap(&self, width: usize) -> Vec<String> {
        let options = Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(&self.text, options).into_iter();
        let filled = lines.filter(|line| !line.is_empty());
        filled.map(|line| paint(self.style, line)).collect()
    }
}

fn heading_cells(locale: Locale) -> Cells {
    let [columns @ .., details] =
        headings().map(|heading| Paragraph::new(heading.localize(locale), STRONG));
    Cells {
        columns,
        details: vec![details],
    }
}

fn row_cells(row: &Row, locale: Locale) -> Cells {
    let plain = Style::new();
    let tone = match row.verdict() {
        Some(Verdict::Accepted) => GOOD,
        Some(_) => BAD,
        None => CAUTION,
    };
    let paragraph = |message: Message, style| Paragraph::new(message.localize(locale), style);
    let mut details = Vec::from_iter(row.notes().into_iter().map(|note| paragraph(note, plain)));
    details.extend(row.counterexample().map(|game| paragraph(game, FAINT)));
    Cells {
        columns: [
            Paragraph::new(&row.student, plain),
            Paragraph::new(row.short_file(), plain),
            paragraph(row.verdict_in_words(), tone),
            Paragraph::new(row.passed(), plain),
        ],
        details,
    }
}

/// Each column is as wide as its widest cell. If that is too wide, the widest columns give way.
fn column_widths(rows: &[Cells], table_width: usize) -> [usize; 4] {
    let mut widths = [0, 1, 2, 3].map(|column| {
        let cells = rows.iter().map(|row| &row.columns[column].text);
        cells.map(|cell| text::width(cell)).fold(1, usize::max)
    });
    while widths.iter().sum::<usize>() + 3 * GAP > table_width {
        if let Some(widest) = widths.iter_mut().max() {
            *widest -= 1;
        }
    }
    widths
}

fn ending(rows: &[Row], width: usize, locale: Locale) -> String {
    let totals = Totals::of(rows);
    let mut sentences = [skipped_tests(rows), &totals.sentences].concat();
    if !totals.mistakes.is_empty() {
        sentences.push(class::commonest_mistakes());
    }
    let fill = |sentence: &Message| textwrap::fill(&sentence.localize(locale), width);
    let mut lines = Vec::from_iter(sentences.iter().map(fill));
    for (count, mistake) in &totals.mistakes {
        let count = format!("{count:>3} ");
        let options = Options::new(width)
            .initial_indent(&count)
            .subsequent_indent(INDENT);
        lines.push(textwrap::fill(&mistake.localize(locale), options));
    }
    lines.join("\n")
}
