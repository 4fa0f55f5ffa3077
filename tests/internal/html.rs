//! Reports as HTML.

use baem::Game;
use baem::internal::render::{self, html};
use baem::internal::report::{Fix, NoFix, Note, Report};
use baem::internal::run::{Exit, Run};
use baem::internal::source::Obstacle;
use baem::internal::text::Locale;

use crate::learner::{Learner, RIGHT};
use crate::render::{report_of, report_with_every_obstacle_and_note, tiny_game};
use crate::sources::source;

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

#[test]
fn it_has_every_line_of_the_text_in_the_same_order() {
    for report in [start_not_solid(), report_with_every_obstacle_and_note()] {
        for locale in Locale::ALL {
            let text = render::full(&report, locale);
            let text = anstream::adapter::strip_str(&text).to_string();
            let page = letters(&without_tags(&html::report(&report, locale)));
            let is_boards = |line: &&str| ["    Second 4", "    4초"].contains(line);
            let mut rest = page.as_str();
            for line in text.lines().take_while(|line| !is_boards(line)) {
                let found = rest.split_once(&letters(line));
                rest = found.unwrap_or_else(|| panic!("no {line:?} in {rest}")).1;
            }
        }
    }
}

#[test]
fn the_replay_has_the_named_mistake_or_else_the_right_snake_called_so() {
    let named = html::report(&start_not_solid(), Locale::En);
    assert_eq!(named.matches("<figure>").count(), 2);
    assert!(
        named.contains(">model of the mistake: prints 5<") && named.contains("\"opening\":4"),
        "{named}"
    );

    let unexplained = report_of(Run::new(&tiny_game(), Exit::SUCCESS, "7", ""));
    let alone = html::report(&unexplained, Locale::En);
    assert_eq!(alone.matches("<figure>").count(), 1);
    assert!(alone.contains(">correct game: answer 3<"), "{alone}");
}

#[test]
fn a_long_game_is_whole() {
    let turns: String = (1..=100).map(|second| format!(" {second} D")).collect();
    let game: Game = format!("2 0 100{turns}").parse().unwrap();
    let report = report_of(Run::new(&game, Exit::SUCCESS, "4", ""));
    let listing = format!("<pre class=\"game\" tabindex=\"0\">{game}</pre>");
    assert!(html::report(&report, Locale::En).contains(&listing));
}

#[test]
fn the_users_text_stays_text() {
    let mut report = report_of(Run::new(&tiny_game(), Exit::SUCCESS, HOSTILE, ""));
    report.obstacles.push(Obstacle::NamedFile(HOSTILE.into()));
    report.notes.push(Note::CompilerSaid(HOSTILE.into(), None));
    report.search = Some(Ok(Fix::new(&source("a.py", "a\n"), HOSTILE, None, (1, 1))));
    let entry = || html::Entry {
        name: HOSTILE.into(),
        report: Some(&report),
    };
    for entries in [vec![entry()], vec![entry(), entry()]] {
        let page = html::file(&entries, Locale::En);
        assert!(!page.contains("<img") && page.contains("&lt;img"), "{page}");
    }

    // Set as code, it would read as the right answer.
    let quoted = report_of(Run::new(&tiny_game(), Exit::SUCCESS, "`3`", ""));
    assert!(html::report(&quoted, Locale::En).contains("Your program printed `3` on"));
}

#[test]
fn a_fix_is_its_whole_diff() {
    let text = "def go():\n\tprint('\x1b')\n\tt = 0\n\n\tu = 0\n\twhile t < 100:\n\t\tstep()\n";
    let fixed = text
        .replace("t < 100", "True")
        .replace("\tprint('\x1b')\n", "");
    let fix = Fix::new(&source("a.py", text), &fixed, Some(6), (100, 20));
    let shown = [
        html::fix(&Ok(fix), Locale::En),
        html::fix(&Err(NoFix::NoneFound), Locale::Ko),
    ];
    insta::assert_snapshot!(shown.concat());

    // A line may be copied from the page into Python, so it keeps its indent.
    let indented = Fix::new(&source("a.py", "    a\n"), "    b\n", None, (1, 1));
    assert!(html::fix(&Ok(indented), Locale::En).contains("</span>    b</ins>"));

    let long = Fix::new(&source("a.py", "print()\n".repeat(40)), "", None, (1, 1));
    assert_eq!(
        html::fix(&Ok(long), Locale::En).matches("<del>").count(),
        40
    );
}
