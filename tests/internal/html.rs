//! Reports as HTML.

use baem::Game;
use baem::internal::render::class::Grade;
use baem::internal::render::{self, html};
use baem::internal::report::{Cause, Note, Report};
use baem::internal::run::{Exit, Run};
use baem::internal::source::Obstacle;
use baem::internal::text::{Locale, Message};

use crate::class::row;
use crate::learner::{Learner, RIGHT};
use crate::render::{report_of, report_with_every_obstacle_and_note, report_with_fix, tiny_game};

const HOSTILE: &str = "</pre></script><img src=x onerror=alert(1)>";

fn start_not_solid() -> Report {
    let learner = Learner {
        set_up: |v| v.body[(1, 1)] = false,
        ..RIGHT
    };
    learner.judge()
}

/// Only the letters and digits, which are the same however a sentence is set.
fn letters(text: &str) -> String {
    let kept = text.chars().filter(|character| character.is_alphanumeric());
    kept.flat_map(char::to_lowercase).collect()
}

fn without_tags(markup: &str) -> String {
    let after_tags = markup.split('<').map(|piece| piece.split_once('>'));
    let text: String = after_tags.flatten().map(|(_, text)| text).collect();
    text.replace("&quot;", "\"")
}

pub fn page_of(report: &Report, locale: Locale) -> String {
    html::summary(report, locale) + &html::details(report, locale)
}

#[test]
fn it_has_every_line_of_the_text_and_the_faults_come_first() {
    for report in [start_not_solid(), report_with_every_obstacle_and_note()] {
        for locale in Locale::ALL {
            let page = letters(&without_tags(&page_of(&report, locale)));
            for text in [render::first_part, render::second_part].map(|part| part(&report, locale))
            {
                let text = anstream::adapter::strip_str(&text).to_string();
                let is_boards = |line: &&str| ["    Second 4", "    4초"].contains(line);
                for line in text.lines().take_while(|line| !is_boards(line)) {
                    assert!(page.contains(&letters(line)), "no {line:?} in {page}");
                }
            }
        }
    }
    let page = page_of(&start_not_solid(), Locale::En);
    let places =
        ["verdict\">", "\"fault\"", "\"course\"", "\"game\""].map(|part| page.find(part).unwrap());
    assert!(places.is_sorted());
}

#[test]
fn the_replay_has_the_named_mistake_or_else_the_right_snake_called_so() {
    let named = page_of(&start_not_solid(), Locale::En);
    assert_eq!(named.matches("<figure>").count(), 2);
    assert!(
        named.contains(">model of the mistake: prints 5<") && named.contains("\"opening\":4"),
        "{named}"
    );

    let unexplained = report_of(Run::new(&tiny_game(), Exit::SUCCESS, "7", ""));
    let alone = page_of(&unexplained, Locale::En);
    assert_eq!(alone.matches("<figure>").count(), 1);
    assert!(alone.contains(">correct game: answer 3<"), "{alone}");
}

#[test]
fn a_long_game_is_whole() {
    let turns: String = (1..=100).map(|second| format!(" {second} D")).collect();
    let game: Game = format!("2 0 100{turns}").parse().unwrap();
    let report = report_of(Run::new(&game, Exit::SUCCESS, "4", ""));
    let listing = format!("<pre class=\"game\" tabindex=\"0\">{game}</pre>");
    assert!(page_of(&report, Locale::En).contains(&listing));
}

#[test]
fn the_users_text_stays_text() {
    let mut report = report_of(Run::new(&tiny_game(), Exit::SUCCESS, HOSTILE, ""));
    report.obstacles.push(Obstacle::NamedFile(HOSTILE.into()));
    report.notes.push(Note::CompilerSaid(HOSTILE.into(), None));
    report.faults =
        report_with_fix(&format!("a{HOSTILE}\nb\n"), [("a<", "<"), ("b", HOSTILE)]).faults;
    report.faults[0].change = None;
    report.faults[1].cause = Cause::Code(HOSTILE.into());
    let reason = Message::verbatim(HOSTILE);
    let rows =
        [Ok(Grade::of(&report)), Err(reason.clone())].map(|grade| row(HOSTILE, HOSTILE, grade));
    let whole = html::whole_report(&report, Locale::En);
    for page in [
        html::file(HOSTILE, &html::students_file(&rows[0], &whole), Locale::En),
        html::linked_report(&rows[0], "", Locale::En),
        html::class_file(&rows, Locale::En).0,
        html::why_not_judged(&reason, Locale::En),
    ] {
        assert!(!page.contains("<img") && page.contains("&lt;img"), "{page}");
    }

    // Set as code, it would read as the right answer.
    let quoted = report_of(Run::new(&tiny_game(), Exit::SUCCESS, "`3`", ""));
    assert!(page_of(&quoted, Locale::En).contains("Your program printed `3` on"));
}

#[test]
fn each_fault_has_its_whole_diff() {
    let text = "def go():\n\tprint('\x1b')\n\tt = 1e4\n\n\tu = 0\n\twhile t < 100:\n\t\tstep()\n";
    let report = report_with_fix(text, [("1e4", "10000"), ("t < 100", "True")]);
    insta::assert_snapshot!(html::summary(&report, Locale::En));

    // A line may be copied from the page into Python, so it keeps its indent.
    let text = "    a\n".to_owned() + &"print()\n".repeat(40);
    let page = html::summary(
        &report_with_fix(&text, [("    a", "    b"), ("print()\n", "")]),
        Locale::En,
    );
    assert!(page.contains("</span>    b</ins>"));
    assert_eq!(page.matches("<del>").count(), 41);
}
