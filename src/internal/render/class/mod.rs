//! The results of a class: a row for each source, and for each student who has no source.

mod sheet;
mod table;
mod totals;

pub use sheet::sheet;
pub use table::table;
pub(super) use totals::Totals;

use super::causes::causes;
use super::{in_brief, notes};
use crate::internal::report::{Note, Report, Reveal, TestCounts};
use crate::internal::run::Verdict;
use crate::internal::text::{Message, class};

/// Both names are safe to print.
pub struct Row {
    /// A number that no other row has. The page's links use it.
    pub id: usize,
    pub student: String,
    /// The path from the class's folder, with `/` between its parts. Empty if there is no file.
    pub file: String,
    /// The error says why the file was not judged. Its later lines say what to do.
    pub grade: Result<Grade, Message>,
}

/// What a row needs from a report. A large class is not kept in memory as whole reports.
pub struct Grade {
    pub verdict: Verdict,
    tests: TestCounts,
    mistakes: Vec<&'static str>,
    causes: Message,
    counterexample: Option<Message>,
    refusal: Option<Message>,
    skipped_tests: Vec<Message>,
    /// Whether the report could have shown a fix, but baem did not search for one.
    lacks_search: bool,
}

impl Grade {
    pub fn of(report: &Report) -> Self {
        let is_skipped_test = |note: &&Note| matches!(note, Note::SkippedTest(..));
        let skipped_tests = report.notes.iter().filter(is_skipped_test);
        let run = report.counterexample.as_ref();
        Self {
            verdict: report.verdict,
            tests: report.tests,
            mistakes: report.mistake_ids(),
            causes: causes(report),
            counterexample: run
                .map(|run| class::counterexample(in_brief(&run.game), run.expected())),
            refusal: notes::refusal(&report.obstacles),
            skipped_tests: skipped_tests.map(notes::note).collect(),
            lacks_search: run.is_some() && report.reveal == Reveal::Fix && report.search.is_none(),
        }
    }
}

impl Row {
    pub fn verdict(&self) -> Option<Verdict> {
        self.grade.as_ref().ok().map(|grade| grade.verdict)
    }

    /// The file without the student's own folder, whose name is shown beside it.
    pub fn short_file(&self) -> &str {
        let in_folder = self.file.strip_prefix(&format!("{}/", self.student));
        in_folder.unwrap_or(&self.file)
    }

    pub(super) fn verdict_in_words(&self) -> Message {
        self.verdict()
            .map_or_else(class::not_judged, super::verdict)
    }

    /// As in `128/153`. It is empty if the tests were not all run.
    pub(super) fn passed(&self) -> String {
        match self.grade.as_ref().map(|grade| grade.tests) {
            Ok(TestCounts {
                passed: Some(passed),
                total,
                ..
            }) => format!("{passed}/{total}"),
            _ => String::new(),
        }
    }

    /// What is wrong with the program, or why it was not judged. Each note is one line.
    pub(super) fn notes(&self) -> Vec<Message> {
        let mut notes = match &self.grade {
            Ok(grade) => vec![
                grade.causes.clone(),
                match (&grade.counterexample, grade.tests.passed) {
                    (Some(_), None) => class::not_counted(),
                    _ => Message::default(),
                },
                grade.refusal.clone().unwrap_or_default(),
            ],
            Err(reason) => vec![reason_on_one_line(reason)],
        };
        notes.retain(|note| *note != Message::default());
        notes
    }

    pub(super) fn counterexample(&self) -> Option<Message> {
        self.grade.as_ref().ok()?.counterexample.clone()
    }
}

pub(super) fn reason_on_one_line(reason: &Message) -> Message {
    Message::new(|locale| reason.localize(locale).replace('\n', ". "))
}

pub(super) fn headings() -> [Message; 5] {
    [
        class::student_column(),
        class::file_column(),
        class::verdict_column(),
        class::passed_column(),
        class::details_column(),
    ]
}

/// Whether some programs fail a game, and baem searched for a fix for none of them.
pub(super) fn lacks_fixes(rows: &[Row]) -> bool {
    let grades = rows.iter().flat_map(|row| &row.grade);
    let wrong = Vec::from_iter(grades.filter(|grade| grade.counterexample.is_some()));
    !wrong.is_empty() && wrong.iter().all(|grade| grade.lacks_search)
}

/// Every report has the same notes on skipped tests, so only the first report is read.
pub(super) fn skipped_tests(rows: &[Row]) -> &[Message] {
    let first = rows.iter().find_map(|row| row.grade.as_ref().ok());
    first.map_or(&[], |grade| &grade.skipped_tests)
}
