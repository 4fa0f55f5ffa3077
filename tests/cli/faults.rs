//! Programs with several faults, and compile errors, with each language's real tools.

use serde_json::{Value, json};

use crate::support::{Workspace, assert_has, program, searched};

/// Each fault's line and mistake.
fn places(report: &Value) -> Value {
    let faults = report["faults"].as_array().unwrap().iter();
    faults
        .map(|fault| json!([fault["line"], fault["mistake"]]))
        .collect()
}

#[test]
#[ignore = "needs Python 3"]
fn four_faults_are_each_explained_and_undone() {
    let slips = [
        ("r <= n and 1 <= c <= n", "r < n and 1 <= c < n"),
        (
            "in apples:\n            apples.remove((r, c))\n        else:",
            "not in apples:",
        ),
        ("[(1, 1)]", "[[1, 1]]"),
        ("int(x): side", "x: side"),
    ];
    let workspace = Workspace::with("a.py", program("snake.py", &slips));
    let report = workspace.baem("judge --json a.py --fix b.py").verdict("WA");
    assert_eq!(
        places(&report),
        json!([
            [7, "start-not-solid"],
            [12, "board-too-small"],
            [15, "apple-stays"],
            [24, null]
        ])
    );
    assert_has(&report["faults"][0]["reason"], "`[1, 1]` is a list");
    assert_has(&report["faults"][3]["reason"], "`x` is still text");
    assert_eq!(
        (&report["samples"], &report["total"]),
        (&json!(0), &json!(153))
    );
    // The line that only lacks a step is correct, so it is not marked.
    assert_eq!(report["lines"], json!([7, 12, 24]));
    workspace.baem("judge --json b.py").verdict("AC");
}

#[test]
#[ignore = "needs Python 3"]
fn a_plain_mutation_says_what_the_program_did_and_does() {
    let report = searched("snake.py", &[("[-1][1] + dc", "[-1][1] + dr")], "WA");
    let reason = &report["faults"][0]["reason"];
    assert_has(
        reason,
        "The cause is in `snake[-1][1] + dr`. On the game `2/0/1/",
    );
    assert_has(
        reason,
        "your program prints 1. Your program stops too early.",
    );
    assert_has(
        reason,
        "With this fault fixed, it prints the correct answer, 2.",
    );
}

/// A list in place of the tuple would make the added test always false, and so fix the program.
#[test]
#[ignore = "needs Python 3"]
fn an_edit_that_only_turns_a_test_off_is_not_called_a_mix_up_of_types() {
    let added = "        if (r, c) == (2, 2):\n            now += 1\n            now += 1\n            now += 1\n            now += 1\n        if now in";
    let report = searched("snake.py", &[("        if now in", added)], "WA");
    assert_eq!(report["lines"][0], 19);
    assert!(!report["faults"].to_string().contains("tuple"), "{report}");
}

#[test]
#[ignore = "needs Python 3"]
fn a_fraction_is_not_called_text_and_a_harmless_use_of_a_trap_is_not_blamed() {
    let halved = searched(
        "snake.py",
        &[
            ("def play", "def half(n): return n / 2\ndef play"),
            ("return now", "return half(2 * now)"),
        ],
        "WA",
    );
    assert!(
        halved["fix"].is_string() && !halved["faults"].to_string().contains("still text"),
        "{halved}"
    );
    let floats = [
        ("import sys", "import sys; UNUSED = 1e9"),
        ("now += 1", "now += 1.0"),
        ("0, 1, 0", "0, 1, 0.0"),
    ];
    assert_eq!(
        places(&searched("snake.py", &floats, "WA")),
        json!([[8, null], [10, null]])
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_hint_has_the_reason_at_line_and_no_code_at_cause() {
    let workspace = Workspace::with("a.py", program("snake.py", &[("int(x): side", "x: side")]));
    let said = |level| {
        workspace
            .baem(&format!("judge a.py --reveal {level} -o {level}.html"))
            .out
            + &workspace.read(&format!("{level}.html"))
    };
    let (cause, line) = (said("cause"), said("line"));
    assert_has(&cause, "At second 2, the head should move to (2,2)");
    assert!(
        ![
            "`r, c`",
            "<code>r, c",
            "x: side",
            "now in turns",
            "--program"
        ]
        .iter()
        .any(|code| cause.contains(code))
    );
    assert_has(&line, "on line 26: `x` is still text");
    assert!(!line.contains("int(x)"));
}

#[test]
#[ignore = "needs Python 3 and gcc"]
fn a_compile_error_that_is_one_token_from_right_is_fixed() {
    for (name, slip, line, reason) in [
        (
            "snake.py",
            ("while True:", "while True"),
            9,
            "one symbol is missing",
        ),
        (
            "snake.py",
            ("now] == \"D\"", "now] = \"D\""),
            20,
            "a `=` does not belong",
        ),
        (
            "snake.c",
            ("tail++;", "tail++"),
            29,
            "one symbol is missing",
        ),
        (
            "snake.c",
            ("path_r[now]", "pathr[now]"),
            32,
            "the name `pathr`",
        ),
    ] {
        let workspace = Workspace::with(name, program(name, &[slip]));
        let report = workspace
            .baem(&format!("judge --json {name} --fix fixed"))
            .verdict("CE");
        assert_eq!(workspace.read("fixed"), program(name, &[]));
        assert_eq!(places(&report), json!([[line, null]]));
        assert_has(&report["faults"][0]["reason"], reason);
    }
    let report = searched(
        "snake.py",
        &[("while True:", "while True"), ("0, 1, 0", "0, 1, 1")],
        "CE",
    );
    assert_eq!(
        (places(&report), &report["fix"]),
        (json!([[9, null]]), &Value::Null)
    );
    assert_has(&report["notes"], "one more fault remains");
}
