//! Reports in words.

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::findings::{ErrorKind, Finding, Place, Witness};
use baem::internal::mistakes::{Mistake, Output};
use baem::internal::render;
use baem::internal::render::class::{Grade, table};
use baem::internal::report::{
    Cause, Change, Evidence, Fault, Fix, NoFix, Note, Report, Reveal, Skip, TestCounts,
};
use baem::internal::run::{Exit, Run, Usage, Verdict};
use baem::internal::source::safety::{Risk, RiskKind};
use baem::internal::source::syntax::Uneditable;
use baem::internal::source::{Edition, Obstacle};
use baem::internal::text::{self, Locale, traps};

use crate::class::row;
use crate::learner::{Learner, RIGHT};
use crate::sources::source;

pub fn tiny_game() -> Game {
    "2 0 1 1 D".parse().unwrap()
}

pub fn report_of(run: Run) -> Report {
    Report {
        counterexample: Some(run.clone()),
        tests: TestCounts {
            samples: 2,
            passed: Some(90),
            total: 100,
        },
        ..Report::new(run.verdict(), 100, Limits::PROBLEM)
    }
}

fn finding(kind: ErrorKind, lines: Option<(usize, usize)>, game: Option<Game>) -> Note {
    Note::Finding(Finding::new(
        kind,
        lines.map(place),
        game.map_or(Witness::Compiler, Witness::SanitizerBuild),
    ))
}

fn place((first_line, last_line): (usize, usize)) -> Place {
    Place {
        first_line,
        last_line,
        text: "go(\x1b);".into(),
    }
}

pub fn full(report: &Report, locale: Locale) -> String {
    let command =
        render::see_it(report, "baem", Some("a.py")).map(|command| command.localize(locale));
    let mut parts = vec![
        render::first_part(report, locale),
        render::second_part(report, locale),
    ];
    parts.retain(|part| !part.is_empty());
    parts.extend(command);
    anstream::adapter::strip_str(&parts.join("\n\n")).to_string()
}

pub fn in_each_language(report: &Report) -> String {
    Locale::ALL.map(|locale| full(report, locale)).join("\n\n")
}

#[test]
fn one_report_is_worded_in_each_language() {
    let report = Learner {
        set_up: |v| v.body[(1, 1)] = false,
        ..RIGHT
    }
    .judge();
    insta::assert_snapshot!(in_each_language(&report));
}

pub fn report_with_every_obstacle_and_note() -> Report {
    let mut report = Report::new(Verdict::CompileError, 0, Limits::PROBLEM);
    report.obstacles = vec![
        Obstacle::Encoding("CP949"),
        Obstacle::Package,
        Obstacle::ClassName("Snake".into()),
        Obstacle::MainMethod,
        Obstacle::ModuleSyntax,
        Obstacle::Library("numpy".into()),
        Obstacle::NamedFile("in.txt".into()),
        Obstacle::Companion("queue.py".into()),
        Obstacle::OddSpaces,
        Obstacle::Header("pch.h".into()),
        Obstacle::MicrosoftFunction("scanf_s"),
        Obstacle::NameTaken("time".into()),
        Obstacle::VoidMain,
        Obstacle::ShellCommand("pause"),
        Obstacle::CppAsC,
        Obstacle::Edition(Edition::Cpp20),
        Obstacle::Edition(Edition::LatestJava),
    ];
    report.notes = vec![
        Note::CompilerSaid("a.c:1: error".into(), None),
        Note::CompilerOverran(Limits::new(60, 4096)),
        finding(ErrorKind::EmptyContainer, Some((21, 21)), Some(tiny_game())),
        finding(ErrorKind::MissingReturn, Some((5, 11)), None),
        finding(ErrorKind::OutOfBounds, None, Some(tiny_game())),
        Note::Varies {
            game: tiny_game(),
            results: [Output::Number(3), Output::Crash],
        },
        Note::Unrepeated {
            game: tiny_game(),
            result: Output::Number(4),
        },
        Note::Crashed {
            exit: Exit::Code(3),
            errors: "last words".into(),
        },
        Note::Crashed {
            exit: Exit::Killed("SIGSEGV".into()),
            errors: String::new(),
        },
        Note::also_fails(Run::new(&tiny_game(), Exit::OutOfTime, "", "")),
        Note::Finding(Finding::new(
            ErrorKind::MissingKey,
            Some(place((7, 7))),
            Witness::Crash(tiny_game(), "KeyError: '\x1b'".into()),
        )),
        Note::Constant(String::new()),
        Note::Constant("1\x1b".into()),
        Note::Constant("a text too long to be quoted".into()),
        Note::DebugPrints(vec![3]),
        Note::DebugPrints(vec![3, 9]),
        Note::Prompt(place((2, 2))),
        Note::RightWhenQuiet(100),
        Note::NeedsCrlf,
        Note::IgnoresTurns,
        Note::IgnoresApples { turns_well: true },
        Note::LeftOver {
            count: 4,
            game: None,
        },
        Note::LeftOver {
            count: 4,
            game: Some(tiny_game()),
        },
        Note::OnlyTheExit,
        Note::Tied(vec![
            vec!["step-cap", "turn-early"],
            vec!["step-cap", "turn-late"],
        ]),
        Note::Unexplained {
            failing: 2,
            tried: 9,
        },
        Note::ReadsNoInput { uncalled: None },
        Note::ReadsNoInput {
            uncalled: Some("solution".into()),
        },
        Note::OldTool("JDK 8".into()),
        Note::SanitizersHang,
        Note::NotSanitized,
        Note::SkippedTest("wide.in".into(), Skip::OutsideLimits),
        Note::SkippedTest("prose.in".into(), Skip::Unreadable),
        Note::SkippedTest("a.txt, b.txt".into(), Skip::Stray),
    ];
    report
}

#[test]
fn every_obstacle_and_note_has_words() {
    let report = report_with_every_obstacle_and_note();
    insta::assert_snapshot!(in_each_language(&report));
}

/// A report with a fix for two faults: a trap, and a plain mutation.
pub fn report_with_fix(text: &str, edits: [(&str, &str); 2]) -> Report {
    let run = Run::new(&tiny_game(), Exit::SUCCESS, "4", "");
    let source = source("a.py", text);
    let causes = [
        Cause::Trap(traps::float("1e4")),
        Cause::Code("t < 100".into()),
    ];
    let faults = edits.into_iter().zip(causes).map(|((old, new), cause)| {
        let line = text
            .lines()
            .position(|line| old.starts_with(line) || line.contains(old));
        Fault {
            change: Some(Change::new(text, &text.replace(old, new))),
            evidence: Some(Evidence {
                before: run.clone(),
                after: None,
                has_other_changes: true,
                divergence: None,
            }),
            ..Fault::new(cause, line.and_then(|line| Place::new(&source, line + 1)))
        }
    });
    let fixed = edits
        .iter()
        .fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    Report {
        faults: faults.collect(),
        search: Some(Ok(Fix::new(&source, &fixed, (100, 20)))),
        ..report_of(run.clone())
    }
}

#[test]
fn each_fault_has_its_reason_its_evidence_and_a_short_diff() {
    let text = "def go():\n\tt = 1e4\n\twhile t < 100:\n\t\tstep('\x1b')\n";
    let mut report = report_with_fix(text, [("1e4", "10000"), ("t < 100", "True")]);
    let diff = &report.fix().unwrap().diff;
    assert!(
        diff.starts_with("--- a.py\n+++ a.py\n@@ -1,4 +1,4 @@\n def go():\n"),
        "{diff}"
    );
    let whole = Locale::ALL.map(|locale| render::second_part(&report, locale));
    report.search = Some(Err(NoFix::NoneFound));
    report.faults[1] = Fault::of_mistake(Mistake::named("never-shrinks").unwrap());
    let partial = Locale::ALL.map(|locale| render::second_part(&report, locale));
    insta::assert_snapshot!(
        anstream::adapter::strip_str(&[whole, partial].concat().join("\n\n")).to_string()
    );
}

#[test]
fn a_long_game_comes_after_the_faults() {
    let turns: String = (1..=20).map(|second| format!(" {second} D")).collect();
    let game: Game = format!("2 0 20{turns}").parse().unwrap();
    let mut report = report_of(Run::new(&game, Exit::SUCCESS, "4", ""));
    report
        .faults
        .extend(Mistake::named("step-cap").map(Fault::of_mistake));
    let text = full(&report, Locale::En);
    let [cause, game] = ["stops at a fixed limit", "    19 D"].map(|part| text.find(part).unwrap());
    assert!(cause < game, "{text}");
}

#[test]
fn a_change_touches_the_lines_that_it_changes_adds_next_to_or_moves_code_past() {
    let touched = |fixed: &str| {
        let change = Change::new("a\nb\nc\nd\ne\nf\ng\n", fixed);
        Vec::from_iter((1..=7).filter(|&line| change.touches(line)))
    };
    assert_eq!(touched("a\nb\nx\nd\ne\nf\ng\n"), [3]);
    assert_eq!(touched("a\nb\nx\nc\nd\ne\nf\ng\n"), [2, 3]);
    assert_eq!(touched("a\nc\nd\ne\nb\nf\ng\n"), [2, 3, 4, 5, 6]);
}

#[test]
fn a_search_with_no_fix_says_why_in_words_and_in_json() {
    let risk = |kind| {
        let file = "a.py".into();
        NoFix::Unsafe(Risk {
            file,
            line: 3,
            kind,
        })
    };
    let mut report = Report::new(Verdict::WrongAnswer, 1, Limits::PROBLEM);
    for (reason, words) in [
        (
            NoFix::OutOfTime(std::time::Duration::from_secs(300)),
            "5 minutes",
        ),
        (NoFix::AddsFault, "added undefined behaviour"),
        (NoFix::TooManyOverruns, "reached a limit on time"),
        (NoFix::BudgetSpent(2000), "2000 most likely"),
        (NoFix::Uneditable(Uneditable::TooLong), "32 KB"),
        (NoFix::Uneditable(Uneditable::TooDeep), "1000 levels"),
        (
            risk(RiskKind::Name("os.\x1b".into())),
            r"Line 3 of a.py uses `os.\u{1b}`",
        ),
        (risk(RiskKind::Writing), "Line 3 of a.py may write"),
    ] {
        report.search = Some(Err(reason));
        let said = render::second_part(&report, Locale::En);
        assert!(
            said.contains(words) && !said.contains("found no small edit"),
            "{said}"
        );
        assert_eq!(render::json("a.py", &report)["notes"][0], said);
    }
}

#[test]
fn the_first_line_says_how_the_run_failed() {
    for (exit, output, wanted) in [
        (
            Exit::SUCCESS,
            "4",
            "Wrong answer: your program printed 4 on the counterexample below, but the correct answer is 3.",
        ),
        (
            Exit::SUCCESS,
            "",
            "Wrong answer: your program printed nothing on the counterexample below, but the correct answer is 3.",
        ),
        (
            Exit::SUCCESS,
            "3 3",
            "Wrong answer: your program failed on the counterexample below. The correct answer is 3.",
        ),
        (
            Exit::Code(1),
            "3",
            "Runtime error: your program failed on the counterexample below. The correct answer is 3.",
        ),
        (
            Exit::OutOfTime,
            "",
            "Time limit exceeded: your program was still running after 1 s",
        ),
        (
            Exit::OutOfMemory,
            "",
            "Memory limit exceeded: your program used more than 128 MB",
        ),
        (
            Exit::TooMuchOutput,
            "",
            "Output limit exceeded: your program printed far too much",
        ),
    ] {
        let text = full(
            &report_of(Run::new(&tiny_game(), exit, output, "")),
            Locale::En,
        );
        assert!(text.starts_with(wanted), "{text}");
    }
}

#[test]
fn json_has_the_promised_keys_and_is_in_english() {
    let mut report = report_of(Run::new(&tiny_game(), Exit::SUCCESS, "4\n", ""));
    report.mistakes.extend(Mistake::named("answer-one-high"));
    report.faults.push(Fault::of_mistake(report.mistakes[0]));
    report.obstacles.push(Obstacle::Package);
    report
        .notes
        .push(finding(ErrorKind::Overflow, Some((7, 7)), None));
    let wanted = serde_json::json!({
        "source": "A.java",
        "verdict": "WA",
        "counterexample": { "input": "2\n0\n1\n1 D\n", "expected": "3", "got": "4" },
        "mistakes": ["answer-one-high"],
        "notes": [
            "Baekjoon would refuse your program as it is. Before you submit: remove the `package` line.",
            "Line 7: an integer overflows (the value does not fit in its type). The compiler warns about this:\n7 | go(\x1b);", ],
        "games": 100,
        "lines": [7],
        "parting": null,
        "fix": null,
        "faults": [{
            "line": null,
            "cell": null,
            "reason": "The output is 1 more than the correct answer. The program counts one more second after the snake dies.",
            "mistake": "answer-one-high",
            "evidence": null,
            "edit": null,
        }],
        "samples": 2,
        "passed": 90,
        "total": 100,
    });
    assert_eq!(render::json("A.java", &report), wanted);
}

#[test]
fn accepted_comes_with_its_usage_and_is_not_clean_if_a_check_failed() {
    let mut report = Report::new(Verdict::Accepted, 100, Limits::PROBLEM);
    report.usage = Some(Usage {
        time: std::time::Duration::from_millis(31),
        megabytes: 9,
    });
    let clean = full(&report, Locale::En);
    assert!(
        clean.ends_with("at most 0.04 s (limit 1 s) and 9 MB (limit 128 MB)."),
        "{clean}"
    );
    report.notes.push(finding(
        ErrorKind::OutOfBounds,
        Some((3, 3)),
        Some(tiny_game()),
    ));
    assert!(full(&report, Locale::En).contains("may fail on Baekjoon"));
}

#[test]
fn a_table_gives_each_cause_in_words() {
    let traceback =
        "Traceback (most recent call last):\n  File \"a.py\"\nIndexError: list index out of range";
    let notes = [
        Note::CompilerSaid(
            "a.c: In function 'main':\na.c:3:9: error: expected ';'\n  3 | x".into(),
            None,
        ),
        Note::Crashed {
            exit: Exit::Code(1),
            errors: traceback.into(),
        },
        finding(ErrorKind::EmptyContainer, Some((21, 21)), None),
        Note::Varies {
            game: tiny_game(),
            results: [Output::Nothing, Output::Crash],
        },
        Note::OnlyTheExit,
        Note::Constant("1".into()),
        Note::Constant(String::new()),
        Note::NeedsCrlf,
    ];
    let blank = || Report::new(Verdict::WrongAnswer, 0, Limits::PROBLEM);
    let mut reports = Vec::from(notes.map(|note| Report {
        notes: vec![note],
        ..blank()
    }));
    let mistakes = ["tail-first", "extra-output"]
        .map(|id| Mistake::named(id).unwrap())
        .into();
    reports.push(Report {
        mistakes,
        ..blank()
    });
    let rows = Vec::from_iter(
        reports
            .into_iter()
            .map(|report| row("a", "a.c", Ok(Grade::of(&report)))),
    );
    let tables = Locale::ALL
        .map(|locale| table(&rows, 120, locale))
        .join("\n\n");
    insta::assert_snapshot!(anstream::adapter::strip_str(&tables).to_string());
}

#[test]
fn agreement_is_claimed_only_for_a_whole_explanation() {
    let mut report = report_of(Run::new(&tiny_game(), Exit::SUCCESS, "4", ""));
    report.mistakes = ["step-cap", "turn-late"]
        .map(|id| Mistake::named(id).unwrap())
        .into();
    assert!(
        full(&report, Locale::En)
            .contains("In all 100 games, your output matched a program with these mistakes")
    );
    report.notes.push(Note::Tied(Vec::new()));
    assert!(!full(&report, Locale::En).contains("your output matched"));
}

#[test]
fn a_table_cuts_long_games_and_has_its_footnotes_once() {
    let turns: String = (1..=40).map(|second| format!(" {second} D")).collect();
    let long: Game = format!("2 0 40{turns}").parse().unwrap();
    let mut wrong = report_of(Run::new(&long, Exit::SUCCESS, "4", ""));
    assert!(full(&wrong, Locale::En).contains("… and 33 more lines"));
    let mut helped = Report::new(Verdict::Accepted, 100, Limits::PROBLEM);
    helped.obstacles.push(Obstacle::Package);
    for report in [&mut wrong, &mut helped] {
        report
            .notes
            .push(Note::SkippedTest("wide.in".into(), Skip::OutsideLimits));
    }
    let rows = [
        row("a", "a/Main.java", Ok(Grade::of(&helped))),
        row("b", "", Err(text::class::empty_folder())),
        row("c", "c.py", Ok(Grade::of(&wrong))),
    ];
    let table = table(&rows, 120, Locale::En);
    insta::assert_snapshot!(anstream::adapter::strip_str(&table).to_string());
}

#[test]
fn each_marked_line_is_given_with_its_path_until_the_lines_are_withheld() {
    let mut report = report_with_fix(
        "t = 1e4\n\n\nwhile t < 100:\n",
        [("1e4", "1"), ("100", "9")],
    );
    report.notes.push(Note::DebugPrints(vec![7]));
    report
        .notes
        .push(finding(ErrorKind::EmptyContainer, Some((21, 21)), None));
    let locations = render::locations(&report, "my dir/a.py", Locale::En);
    let lines = locations.lines().map(|line| {
        let (number, reason) = line
            .strip_prefix("my dir/a.py:")
            .unwrap()
            .split_once(": ")
            .unwrap();
        assert!(!reason.is_empty(), "{locations}");
        number.parse().unwrap()
    });
    assert_eq!(Vec::<usize>::from_iter(lines), report.lines());
    assert!(
        locations.contains("a.py:7: Line 7 prints more"),
        "{locations}"
    );
    assert!(report.lines().contains(&21));
    let withheld = report.revealing(Reveal::Cause);
    assert_eq!(render::locations(&withheld, "a.py", Locale::En), "");
}
