//! How the class did as a whole. Each student counts once, however many files they have.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Row;
use crate::internal::mistakes::Mistake;
use crate::internal::run::Verdict;
use crate::internal::text::{Message, class};

const MAX_MISTAKES: usize = 5;

pub struct Totals {
    pub sentences: Vec<Message>,
    /// The commonest mistakes, each with the number of students who made it.
    pub mistakes: Vec<(usize, Message)>,
}

impl Totals {
    /// The rows of one student must be next to each other.
    pub fn of(rows: &[Row]) -> Self {
        let students = Vec::from_iter(rows.chunk_by(|one, next| one.student == next.student));
        let count_with = |wanted: fn(&Row) -> bool| {
            let has_row = |student: &&&[Row]| student.iter().any(wanted);
            students.iter().filter(has_row).count()
        };
        let judged = count_with(|row| row.grade.is_ok());
        let accepted = count_with(|row| row.verdict() == Some(Verdict::Accepted));

        let count = students.len();
        let mut sentences = vec![class::students(
            count,
            accepted,
            judged - accepted,
            count - judged,
        )];
        if count < rows.len() {
            sentences.push(class::any_file_counts());
        }
        Self {
            sentences,
            mistakes: commonest_mistakes(&students),
        }
    }
}

fn commonest_mistakes(students: &[&[Row]]) -> Vec<(usize, Message)> {
    let mut counts = BTreeMap::new();
    for student in students {
        let grades = student.iter().flat_map(|row| &row.grade);
        let mut ids = Vec::from_iter(grades.flat_map(|grade| &grade.mistakes));
        ids.sort();
        ids.dedup();
        for id in ids {
            *counts.entry(*id).or_insert(0) += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let in_words = |(id, count)| {
        let title = (Mistake::named(id)?.explanation)().title;
        let id = Message::verbatim(format!("({id})"));
        Some((count, Message::join([title, id], " ")))
    };
    let commonest = counts.into_iter().take(MAX_MISTAKES);
    commonest.filter_map(in_words).collect()
}
