//! The grade sheet, as CSV.

use csv::{Terminator, WriterBuilder};

use super::Row;
use crate::internal::text::{Locale, Message};

const HEADER: [&str; 8] = [
    "student", "file", "verdict", "samples", "passed", "total", "mistakes", "note",
];
/// Without this mark, Excel reads the file in the system's code page and garbles Korean.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn sheet(rows: &[Row], locale: Locale) -> Vec<u8> {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let records = rows.iter().map(|row| record(row, locale).map(as_text));
    for record in [HEADER.map(String::from)].into_iter().chain(records) {
        writer
            .write_record(record)
            .expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

fn record(row: &Row, locale: Locale) -> [String; HEADER.len()] {
    let [verdict, samples, passed, total, mistakes] = match &row.grade {
        Ok(grade) => [
            grade.verdict.id().to_owned(),
            grade.tests.samples.to_string(),
            (grade.tests.passed).map_or_else(String::new, |passed| passed.to_string()),
            grade.tests.total.to_string(),
            grade.mistakes.join(" "),
        ],
        Err(_) => Default::default(),
    };
    let (student, file) = (row.student.clone(), row.file.clone());
    let note = Message::join(row.notes(), ". ").localize(locale);
    [
        student, file, verdict, samples, passed, total, mistakes, note,
    ]
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula, even in quotes.
fn as_text(cell: String) -> String {
    let signs = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    match cell.trim_start().starts_with(signs) {
        true => format!("'{cell}"),
        false => cell,
    }
}
