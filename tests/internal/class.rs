//! The results of a class, as a table and as a sheet.

use baem::internal::contest::Limits;
use baem::internal::mistakes::Mistake;
use baem::internal::render::class::{Grade, Row, sheet, table};
use baem::internal::report::{Report, TestCounts};
use baem::internal::run::{Exit, Run, Verdict};
use baem::internal::text::{self, Locale, Message};

use crate::render::{report_of, tiny_game};

pub fn row(student: &str, file: &str, grade: Result<Grade, Message>) -> Row {
    Row {
        id: 1,
        student: student.into(),
        file: file.into(),
        grade,
    }
}

fn accepted() -> Result<Grade, Message> {
    let mut report = Report::new(Verdict::Accepted, 100, Limits::PROBLEM);
    report.tests = TestCounts {
        samples: 3,
        passed: Some(153),
        total: 153,
    };
    Ok(Grade::of(&report))
}

fn wrong(ids: &[&str], passed: Option<usize>) -> Result<Grade, Message> {
    let mut report = report_of(Run::new(&tiny_game(), Exit::SUCCESS, "4", ""));
    report.mistakes = ids.iter().map(|id| Mistake::named(id).unwrap()).collect();
    report.tests = TestCounts {
        samples: 2,
        passed,
        total: 153,
    };
    Ok(Grade::of(&report))
}

fn plain_table(rows: &[Row], width: usize, locale: Locale) -> String {
    anstream::adapter::strip_str(&table(rows, width, locale)).to_string()
}

#[test]
fn the_table_fits_every_width_and_loses_no_letter() {
    let long_name = "컴퓨터공학과_2026123456_김수한무거북이와두루미_assignsubmission_file";
    let long_file = "week 3/very_long_project_name/src/main/java/baekjoon/gold/Main.java";
    let rows = [
        row(
            long_name,
            long_file,
            wrong(&["tail-first", "apple-stays"], Some(9)),
        ),
        row("b", "b.zip", Err(text::class::archive())),
    ];
    let letters = |table: &str| {
        let mut letters = Vec::from_iter(table.split_once('\n').unwrap().1.chars());
        letters.retain(|letter| !letter.is_whitespace());
        letters.sort_unstable();
        letters
    };
    for locale in Locale::ALL {
        let whole = letters(&plain_table(&rows, 1000, locale));
        for width in 40..=260 {
            let table = plain_table(&rows, width, locale);
            assert!(
                table.lines().all(|line| text::width(line) <= width),
                "{width}:\n{table}"
            );
            assert_eq!(letters(&table), whole, "{width}:\n{table}");
        }
    }
}

#[test]
fn the_totals_count_each_student_once() {
    let rows = [
        row("ann", "ann/1.py", wrong(&["apple-stays"], Some(9))),
        row(
            "ann",
            "ann/2.py",
            wrong(&["apple-stays", "tail-first"], Some(9)),
        ),
        row("ann", "ann/3.py", accepted()),
        row("ben", "ben.py", wrong(&["tail-first"], Some(9))),
        row("cy", "", Err(text::class::empty_folder())),
    ];
    let table = plain_table(&rows, 100, Locale::En);
    assert!(
        table.contains("Students: 3. Accepted: 1. Not accepted: 1. Not judged: 1."),
        "{table}"
    );
    let ending = "  2 moves the tail before the collision check (tail-first)\n  1 eaten apples stay on the board (apple-stays)";
    assert!(table.ends_with(ending), "{table}");
}

#[test]
fn the_sheet_opens_in_excel_with_every_name_as_text() {
    let rows = [
        row("김, \"민수\"", "a.py", accepted()),
        row(
            "=1+1",
            "=1+1.py",
            wrong(&["tail-first", "apple-stays"], Some(9)),
        ),
        row(" @a", "-a/+b.py", wrong(&["tail-first"], None)),
        row("cy", "", Err(text::class::empty_folder())),
    ];
    let header = "\u{feff}student,file,verdict,samples,passed,total,mistakes,note";
    let english = String::from_utf8(sheet(&rows, Locale::En)).unwrap();
    assert_eq!(
        Vec::from_iter(english.split("\r\n")),
        [
            header,
            r#""김, ""민수""",a.py,AC,3,153,153,,"#,
            "'=1+1,'=1+1.py,WA,2,9,153,tail-first apple-stays,moves the tail before the collision check; eaten apples stay on the board",
            "' @a,'-a/+b.py,WA,2,,153,tail-first,\"moves the tail before the collision check. baem did not run all the tests, so it has no count of the tests passed\"",
            "cy,,,,,,,the folder is empty. The program must be handed in again.",
            "",
        ]
    );
    let korean = String::from_utf8(sheet(&rows, Locale::Ko)).unwrap();
    assert!(korean.starts_with(header) && korean.contains("폴더가 비어 있습니다"));
}
