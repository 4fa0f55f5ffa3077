//! Wrong programs, each an edit of a right one and sharing nothing with the models.

use baem::Game;
use serde_json::{Value, json};

use crate::support::{Desk, assert_has, judged};

type Edit = (&'static str, &'static str);

const EARLY: Edit = ("turns[next].0 == time", "turns[next].0 == time + 1");
const APPLE_STAYS: Edit = ("apple[at(r)][at(c)] = false;", "");
const UNMARKED_START: Edit = ("body[at(1)][at(1)] = true;", "");
const SWAPPED: Edit = (r#"== "D""#, r#"== "L""#);
const NOISE: Edit = ("time += 1;", r#"time += 1; println!("at {} {}", r, c);"#);
const MARK: &str = "body[at(r)][at(c)] = true;";
const POP: &str = "let (tr, tc) = snake.pop_front().unwrap();";

/// The counterexample must be valid, real and small.
#[track_caller]
fn assert_named(edits: &[Edit], verdict: &str, ids: &[&str]) {
    let report = judged("snake.rs", edits, verdict);
    assert_eq!(report["mistakes"], json!(ids), "{report:#}");
    let game = counterexample(&report);
    assert!(
        game.board() <= 6 && game.apples().len() + game.turns().len() <= 10,
        "{game}"
    );
}

fn counterexample(report: &Value) -> Game {
    let [input, expected, got] =
        ["input", "expected", "got"].map(|key| report["counterexample"][key].as_str().unwrap());
    Desk::new().piped("validate", input).ok();
    let game = input.parse().unwrap();
    assert_eq!(baem::solve(&game).second.to_string(), expected);
    assert_ne!(expected, got);
    game
}

macro_rules! each_is_named {
    ($($id:ident: $verdict:literal, $edits:expr;)*) => {$(
        #[test]
        fn $id() {
            assert_named(&$edits, $verdict, &[&stringify!($id).replace('_', "-")]);
        }
    )*};
}

each_is_named! {
    start_not_solid: "WA", [UNMARKED_START];
    step_cap: "WA", [("loop {", "while time < n * n {")];
    time_as_duration: "WA", [("turns.push((x, word()));", "turns.push((x + turns.last().map_or(0, |t: &(i32, _)| t.0), word()));")];
    first_turn_only: "WA", [("next += 1;", "")];
    turn_early: "WA", [EARLY];
    turn_late: "WA", [("turns[next].0 == time", "turns[next].0 < time")];
    apple_stays: "WA", [APPLE_STAYS];
    meal_not_solid: "WA", [(MARK, ""), (POP, &*format!("{MARK} {POP}").leak())];
    stops_after_last_turn: "RE", [("next < l && ", "")];
    apples_ignored_after_last_turn: "WA", [("if apple[", "if next < l && apple[")];
    tail_first: "WA", [("|| body[at(r)][at(c)] {", "|| snake.iter().skip(1).any(|&cell| cell == (r, c)) {")];
    left_turn_negative: "RE", [("(d + 3) % 4", "(d - 1) % 4")];
    apple_transposed: "WA", [("apple[at(r)][at(c)] = true;", "apple[at(c)][at(r)] = true;")];
    apple_off_by_one: "WA", [("apple[at(r)][at(c)] = true;", "apple[at(r + 1)][at(c + 1)] = true;")];
    tail_by_neighbour: "WA", [(POP, "let (tr, tc) = snake[0];
        let mut around = STEPS.iter().map(|step| (tr + step.0, tc + step.1));
        snake[0] = around.find(|cell| body[at(cell.0)][at(cell.1)]).unwrap_or((tr, tc));")];
    no_body_collision: "WA", [(" || body[at(r)][at(c)] {", " {")];
    never_shrinks: "WA", [("body[at(tr)][at(tc)] = false;", "")];
    turns_swapped: "WA", [SWAPPED];
    board_too_big: "WA", [("r < 1 || c < 1", "r < 0 || c < 0")];
    board_too_small: "WA", [("r > n || c > n", "r >= n || c >= n")];
    answer_one_low: "WA", [(r#""{}", time"#, r#""{}", time - 1"#)];
    answer_one_high: "WA", [(r#""{}", time"#, r#""{}", time + 1"#)];
    extra_output: "WA", [NOISE];
}

#[test]
fn several_mistakes_are_all_named() {
    assert_named(&[APPLE_STAYS, EARLY], "WA", &["turn-early", "apple-stays"]);
    assert_named(
        &[UNMARKED_START, APPLE_STAYS, EARLY],
        "WA",
        &["start-not-solid", "turn-early", "apple-stays"],
    );
}

#[test]
fn logic_is_diagnosed_through_debugging_prints() {
    assert_named(
        &[NOISE, APPLE_STAYS],
        "WA",
        &["apple-stays", "extra-output"],
    );
    let afterwards = (
        r#"println!("{}", time);"#,
        r#"println!("{}\nlength {}", time, snake.len());"#,
    );
    assert_named(&[afterwards, EARLY], "WA", &["turn-early", "extra-output"]);
}

#[test]
fn a_name_that_rests_on_one_constant_answer_comes_with_a_caution() {
    let report = judged("snake.rs", &[("r < 1 || c < 1", "r <= 1 || c <= 1")], "WA");
    assert_eq!(report["mistakes"], json!(["board-too-small"]));
    assert_has(&report["notes"], "same result on every game");
}

#[test]
fn a_fault_at_a_limit_is_caught_and_described_but_not_named() {
    for (edit, verdict, in_common) in [
        (
            ("[[false; 104]; 104]", "[[false; 101]; 104]"),
            "RE",
            "N = 100",
        ),
        (("next < l &&", "next < l.min(99) &&"), "WA", "L = 100"),
        (
            (
                "apple[at(r)][at(c)] = true;",
                "apple[at(r)][at(c)] = k < 100;",
            ),
            "WA",
            "K = 100",
        ),
        (
            ("loop {", "while time < 9999 {"),
            "WA",
            "lasts 10000 seconds",
        ),
        (
            ("turns.push", "assert!(x < 10000); turns.push"),
            "RE",
            "X ≥ 10000",
        ),
        (
            (
                "snake.push_back",
                "assert!(snake.len() < 101); snake.push_back",
            ),
            "RE",
            "101 cells",
        ),
    ] {
        let report = judged("snake.rs", &[edit], verdict);
        counterexample(&report);
        assert_eq!(report["mistakes"], json!([]), "{report:#}");
        assert_has(&report["notes"], in_common);
    }
}

#[test]
fn a_fault_that_known_mistakes_can_imitate_is_described_but_not_named() {
    for (edits, fault) in [
        (&[(r#"== "D""#, r#"== "R""#)][..], "`D` turns"),
        (&[("(d + 3) % 4", "[3, 0, 3, 2][d as usize]")], "`L` turns"),
        (&[("(1, 1, 0_i32", "(1, 1, 1_i32")], "heading right"),
        (
            &[
                ("(1, 1, 0_i32", "(2, 2, 0_i32"),
                ("[(1, 1)]", "[(2, 2)]"),
                ("[at(1)][at(1)]", "[at(2)][at(2)]"),
            ],
            "(2,2)",
        ),
    ] {
        let report = judged("snake.rs", edits, "WA");
        assert_eq!(report["mistakes"], json!([]), "{report:#}");
        assert_has(&report["notes"], fault);
    }
}

#[test]
fn an_index_that_goes_negative_unchecked_is_named() {
    let garbage =
        "let step = if d < 0 { (0, 0) } else { STEPS[d as usize] }; r += step.0; c += step.1;";
    let edits = [
        ("(d + 3) % 4", "(d - 1) % 4"),
        ("r += STEPS[d as usize].0;", garbage),
        ("c += STEPS[d as usize].1;", ""),
    ];
    assert_named(&edits, "WA", &["left-turn-negative"]);
}

#[test]
fn right_answers_with_a_bad_exit_code_are_told_so() {
    let report = judged(
        "snake.rs",
        &[(r#""{}", time);"#, r#""{}", time); std::process::exit(1);"#)],
        "RE",
    );
    assert_has(&report["notes"], "Every answer is right");
}

#[test]
fn a_fault_that_only_resembles_a_known_mistake_is_not_named() {
    for edit in [
        ("(d + 3) % 4", "d"),
        ("r > n ||", "r > n + 1 ||"),
        (r#""{}", time"#, r#""{}", 0 * time"#),
    ] {
        assert_eq!(
            judged("snake.rs", &[edit], "WA")["mistakes"],
            json!([]),
            "{edit:?}"
        );
    }
}
