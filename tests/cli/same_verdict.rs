//! What must come out the same with any version of a tool. `.ci/toolchains` runs these with the
//! oldest and the newest.

use serde_json::json;

use crate::support::{ONTO_TAIL, Workspace, assert_has, judged, program, searched};

/// For JDK 8.
pub const WITHOUT_LIST_OF: (&str, &str) = ("List.of", "Arrays.asList");

#[test]
#[ignore = "needs a C compiler"]
fn old_fashioned_c_builds_as_on_the_online_judge() {
    let edits = [
        ("int main(void) {", "int skip() { return; }\nmain() {"),
        (
            "scanf",
            "memset(grid, 0, sizeof grid);\nlong place = grid;\nint *row = grid;\nscanf",
        ),
    ];
    let report = judged("snake.c", &edits, "AC");
    assert!(
        !report["notes"].to_string().contains("would refuse"),
        "{report}"
    );
    let report = searched("snake.c", &[edits[0], edits[1], ("r > n", "r >= n")], "WA");
    assert_has(&report["fix"], "r > n");
}

#[test]
#[ignore = "needs a C++ compiler with sanitizers"]
fn a_fix_may_keep_a_look_into_an_empty_queue() {
    let edits = [
        ("turns.pop();", "turns.pop(); (void)turns.front();"),
        ("== 'D'", "== 'L'"),
        (
            "<bits/stdc++.h>",
            "<iostream>\n#include <algorithm>\n#include <queue>\n#include <set>",
        ),
    ];
    let report = searched("snake.cpp", &edits, "WA");
    assert_has(
        &report["notes"][0],
        "Line 30: the code takes an item from an empty",
    );
    assert_has(&report["fix"], "== 'D'");
}

#[test]
#[ignore = "needs Python 3"]
fn pythons_annotations_are_evaluated() {
    for annotated in [
        "def play(n, apples: Set[int], turns):",
        "seen: Set[int] = set()\ndef play(n, apples, turns):",
    ] {
        let report = judged(
            "snake.py",
            &[("def play(n, apples, turns):", annotated)],
            "RE",
        );
        assert_has(
            &report["notes"][0],
            "Line 6: the code uses a name that is not defined",
        );
    }
    let edits = [(
        "apples, turns):",
        "apples: set, turns) -> int:\n    unused: Set[int]",
    )];
    assert_eq!(judged("snake.py", &edits, "AC")["notes"], json!([]));
}

#[test]
#[ignore = "needs Python 3"]
fn pythons_snake_is_traced() {
    let workspace = Workspace::with("a.py", include_str!("../../examples/snake.py"));
    workspace.put("game.in", ONTO_TAIL);
    let seconds = workspace
        .baem("trace --json --program a.py game.in")
        .json_lines();
    assert_eq!(seconds[3]["yours"]["length"], 4);
}

#[test]
#[ignore = "needs Python 3"]
fn a_package_is_an_obstacle_whether_or_not_it_is_installed() {
    let workspace = Workspace::with(
        "a.py",
        program("snake.py", &[("import sys", "import sys, plots")]),
    );
    workspace.put("site/plots.py", "");
    for (site, verdict) in [("site", "AC"), ("none", "RE")] {
        let mut command = workspace.command(crate::support::BAEM);
        command
            .args(["judge", "--json", "--no-search", "a.py"])
            .env("PYTHONPATH", workspace.path(site));
        let notes = &crate::support::run(&mut command).verdict(verdict)["notes"];
        assert_has(
            &notes[0],
            "`plots`, because Baekjoon has only Python's standard library",
        );
        assert!(!notes.to_string().contains("install"), "{notes}");
    }
}

#[test]
#[ignore = "needs Python 3 and a JDK"]
fn an_exception_in_a_thread_has_its_line() {
    let python = [
        ("turns[now]", "turns[n]"),
        (
            "print(play(",
            "import threading\nthreading.Thread(target=lambda: print(play(",
        ),
        ("in lines}))", "in lines}))).start()"),
    ];
    assert_has(
        &judged("snake.py", &python, "WA")["notes"][0],
        "Line 20: the code looks for a key",
    );
    let java = [
        WITHOUT_LIST_OF,
        ("% 4", "% 5"),
        (
            "System.out.println(play(1, 0));",
            "new Thread(() -> System.out.println(play(1, 0))).start();",
        ),
    ];
    assert_has(
        &judged("Main.java", &java, "WA")["notes"][0],
        "Line 12: an index",
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK and Node"]
fn what_only_the_newest_versions_start_is_an_obstacle_and_shares_an_interpreter() {
    let usual = "public static void main(String[] args)";
    let read = r#"const words = require("fs")"#;
    for (name, edits, obstacle) in [
        (
            "Main.java",
            &[WITHOUT_LIST_OF, (usual, "static void main()")][..],
            "declare `main`",
        ),
        (
            "snake.js",
            &[(read, "import fs from 'fs'; const words = fs")],
            "use `require`",
        ),
    ] {
        assert_has(
            &crate::hosts::assert_hosted(name, &program(name, edits), "")["notes"][0],
            obstacle,
        );
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python 3 and Node"]
fn a_crash_keeps_its_line_in_a_temporary_folder_behind_a_link() {
    for (name, text) in [
        ("a.py", "input()\n[][0]"),
        ("a.js", "\nnull.x"),
        ("a.mjs", "\nnull.x"),
    ] {
        let workspace = Workspace::with(name, text);
        // As on macOS, the real path ends with the other one.
        let script = format!(
            "mkdir -p private$PWD/tmp; ln -s private$PWD/tmp tmp; TMPDIR=$PWD/tmp baem judge --json --no-search {name}"
        );
        assert_eq!(
            workspace.shell(&script).verdict("RE")["lines"],
            json!([2]),
            "{name}"
        );
    }
}
