//! Fixes of several changes, with a function that plays the game with the mistakes that a text has.

use baem::Game;
use baem::internal::cases::tiny_games;
use baem::internal::contest;
use baem::internal::mistakes::{Mistake, Output, Rules, predict};
use baem::internal::render;
use baem::internal::report::{Note, Report, Reveal};
use baem::internal::run::Run;
use baem::internal::text::Locale;

use crate::html::page_of;
use crate::render::full;
use crate::search::Interpreter;
use crate::stand_in::{StandIn, prints};

const TEXT: &str = "b = [[0] * n] * n\nif r >= n: stop()\nif c == 'L': go()\nif u in v[1:]: stop()\nq.append(h)\nq.pop()\n";

/// A line is right only if it is exactly as given here.
fn play(text: &str, game: &Game, right_lines: &[(&str, &str)]) -> Run {
    let wrong = right_lines.iter().filter(|(line, _)| !text.contains(line));
    let rules = wrong.fold(Rules::default(), |rules, (_, id)| {
        (Mistake::named(id).unwrap().forms)(rules)[0]
    });
    match predict(game, &rules).output {
        Output::Number(number) => prints(game, number),
        _ => prints(game, ""),
    }
}

const FOUR: [(&str, &str); 4] = [
    ("[0] * n for _ in range(n)", "apple-transposed"),
    ("if r > n:", "board-too-small"),
    ("if c == 'D':", "turns-swapped"),
    ("if u in v:", "tail-first"),
];

fn with_four_faults() -> Report {
    Interpreter::new(|text, game| play(text, game, &FOUR)).report("a.py", TEXT)
}

fn summary(report: &Report) -> Vec<(Option<usize>, Vec<&str>, bool)> {
    let faults = report.faults.iter();
    faults
        .map(|fault| {
            (
                fault.line(),
                fault.mistakes.iter().map(|mistake| mistake.id).collect(),
                fault.change.is_some(),
            )
        })
        .collect()
}

#[test]
fn four_faults_are_fixed_and_each_is_named_alone() {
    let report = with_four_faults();
    let wanted = Vec::from_iter(
        (1..)
            .zip(FOUR)
            .map(|(line, (_, id))| (Some(line), vec![id], true)),
    );
    assert_eq!(summary(&report), wanted);
    let fixed = String::from_utf8(report.fix().unwrap().copy.clone()).unwrap();
    assert!(
        FOUR.iter().all(|(line, _)| fixed.contains(line))
            && fixed.ends_with("q.append(h)\nq.pop()\n"),
        "{fixed}"
    );
    assert_eq!(report.mistake_ids().len(), 4);
}

#[test]
fn no_level_below_the_fix_shows_an_edit_and_only_the_line_level_shows_code() {
    let report = with_four_faults();
    let said = |level| {
        let hint = report.revealing(level);
        let words = Locale::ALL.map(|locale| full(&hint, locale) + &page_of(&hint, locale));
        words.concat() + &render::json("a.py", &hint).to_string()
    };
    let shows = |level| {
        [
            "for _ in range(n)",
            "[[0] * n] * n",
            "every row is the same list",
        ]
        .map(|part| said(level).contains(part))
    };
    assert_eq!(
        Reveal::ALL.map(|(_, level)| shows(level)),
        [[false; 3], [false; 3], [false, true, true], [true; 3]]
    );
    let keys = |level| {
        Vec::from_iter(
            render::json("a.py", &report.revealing(level))
                .as_object()
                .unwrap()
                .keys()
                .cloned(),
        )
    };
    assert_eq!(keys(Reveal::Game), keys(Reveal::Fix));
}

#[test]
fn two_mistakes_that_cancel_each_other_at_the_walls_are_both_fixed() {
    const LINES: [(&str, &str); 2] = [
        ("if r > n:", "board-too-small"),
        ("print(t)", "answer-one-high"),
    ];
    let report = Interpreter::new(|text, game| play(text, game, &LINES))
        .report("a.py", "if r >= n: stop()\nprint(t + 1)\n");
    assert_eq!(report.fix().unwrap().copy, b"if r > n: stop()\nprint(t)\n");
}

#[test]
fn an_edit_that_a_later_edit_makes_needless_is_dropped() {
    let behaviour = |text: &str, game: &Game| match text.contains("if u in v:") {
        true => play(text, game, &[]),
        false => play(
            text,
            game,
            &[
                ("q.pop(0)", "turns-swapped"),
                ("never", "no-body-collision"),
            ],
        ),
    };
    let padding = String::from_iter((0..20).map(|number| format!("if a < {number}: go()\n")));
    let report = Interpreter::new(behaviour).report("a.py", &format!("{TEXT}{padding}"));
    assert_eq!(report.lines(), [4]);
}

#[test]
fn a_trap_is_named_when_another_fault_has_no_fix() {
    const LINES: [(&str, &str); 2] = [
        ("q.pop(0)", "turns-swapped"),
        ("never", "no-body-collision"),
    ];
    let report = Interpreter::new(|text, game| play(text, game, &LINES)).report("a.py", TEXT);
    assert_eq!(
        summary(&report),
        [
            (Some(6), vec!["turns-swapped"], true),
            (None, vec!["no-body-collision"], false)
        ]
    );
    let text = full(&report, Locale::En);
    assert!(
        report.fix().is_none()
            && text.contains("takes the newest item")
            && text.contains("one more fault remains"),
        "{text}"
    );
    // The rows are shared too, but no run shows that this matters.
    assert!(!text.contains("every row"), "{text}");
}

#[test]
fn a_plain_edit_that_helps_by_luck_is_not_reported() {
    let behaviour = |text: &str, game: &Game| {
        let answer = baem::solve(game).second;
        prints(
            game,
            if text.contains("r > n") && !answer.is_multiple_of(3) {
                answer
            } else {
                1000 + answer % 7
            },
        )
    };
    assert_eq!(
        summary(&Interpreter::new(behaviour).report("a.py", TEXT)),
        []
    );
}

#[test]
fn a_rule_that_is_never_applied_is_named() {
    let notes = |answer: fn(&Game) -> u64| {
        StandIn::new(|game, _| prints(game, answer(game)))
            .judge()
            .notes
    };
    assert!(notes(|game| game.board().into()).contains(&Note::IgnoresTurns));
    // No known mistake counts two seconds too many.
    let without_apples = |game: &Game| {
        baem::solve(&Game::new(game.board(), vec![], game.turns().to_vec()).unwrap()).second + 2
    };
    assert!(notes(without_apples).contains(&Note::IgnoresApples { turns_well: true }));
    assert!(
        !notes(|game| baem::solve(game).second + 2)
            .iter()
            .any(Note::is_a_fault)
    );
}

#[test]
fn a_fault_that_spoils_only_large_games_hides_no_mistake() {
    let mut program = StandIn::new(|game, _| match game.board() {
        ..=40 => play("", game, &[("never", "start-not-solid")]),
        _ => prints(game, 7),
    });
    assert_eq!(program.judge().mistake_ids(), ["start-not-solid"]);
}

#[test]
fn a_report_counts_the_samples_and_the_tests_that_pass() {
    let tests = StandIn::new(|game, _| prints(game, 21)).judge().tests;
    let designed = baem::internal::cases::designed_set();
    let passed = designed
        .iter()
        .filter(|case| baem::solve(&case.game).second == 21)
        .count();
    assert_eq!(
        (tests.samples, tests.passed, tests.total),
        (1, Some(passed), designed.len())
    );
}

#[test]
fn the_tiny_games_are_legal_and_show_every_mistake_in_the_rules() {
    let games = tiny_games();
    assert!(games.iter().all(contest::allows));
    let is_shown = |mistake: &&Mistake| {
        let differs = |rules: &Rules, game: &Game| {
            let prediction = predict(game, rules);
            prediction.undefined_after.is_some()
                || prediction.output != Output::Number(baem::solve(game).second.cast_signed())
        };
        mistake
            .alone()
            .iter()
            .any(|rules| games.iter().any(|game| differs(rules, game)))
    };
    let hidden = baem::internal::mistakes::CATALOGUE
        .iter()
        .filter(|mistake| !is_shown(mistake));
    assert_eq!(
        Vec::from_iter(hidden.map(|mistake| mistake.id)),
        ["extra-output"]
    );
}
