//! Each language with its real compiler, and what stops its programs from running as they are.

use serde_json::json;

use crate::support::{Workspace, assert_has, judged, program};

/// "뱀", as CP949.
const KOREAN: &[u8] = b" \xb9\xec\n";

fn with_comment(mark: &str, source: &str) -> Vec<u8> {
    [source.as_bytes(), mark.as_bytes(), KOREAN].concat()
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let guarded = (
        "scanf",
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nscanf",
    );
    for name in ["a.c", "b.cpp"] {
        let workspace = Workspace::with(name, with_comment("//", &program("snake.c", &[guarded])));
        assert_eq!(
            workspace
                .baem(&format!("judge --json --no-search {name}"))
                .verdict("AC")["notes"],
            json!([])
        );
    }
    let files = (
        "scanf",
        r#"freopen("../without.txt", "r", stdin); freopen("mine.txt", "w", stdout); scanf"#,
    );
    let report = judged("snake.c", &[files, ("grid[1][1] = 1", "1")], "WA");
    assert_has(&report["notes"][0], "../without.txt");
    assert_eq!(report["mistakes"], json!(["start-not-solid"]));
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_visual_studio_project_is_judged_on_its_logic() {
    let edits = [
        (
            "#include <stdio.h>",
            "#include \"stdafx.h\"\n#include \"steps.h\"\n#include <ctime>\n#include <set>\nint\u{a0}time;",
        ),
        (
            "int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};",
            "bool later = std::set<int>().contains(time);",
        ),
        ("int main(void)", "void main()"),
        (
            r#"scanf("%d %c", &x, &side)"#,
            r#"scanf_s("%d %c", &x, &side, 1)"#,
        ),
        ("return 0;", r#"system("pause");"#),
        ("grid[1][1] = 1", "1"),
    ];
    let workspace = Workspace::with("a.c", program("snake.c", &edits));
    workspace.put("steps.h", "extern int dr[4], dc[4];");
    workspace.put(
        "steps.c",
        "int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};",
    );
    let report = workspace.baem("judge --json --no-search a.c").verdict("WA");
    assert_eq!(report["mistakes"], json!(["start-not-solid"]));
    for obstacle in [
        "stdafx.h",
        "steps.h",
        "`time`",
        "no-break",
        "C++20",
        "in a .c file",
        "void main",
        "scanf_s",
        "pause",
    ] {
        assert_has(&report["notes"][0], obstacle);
    }
}

#[test]
#[ignore = "needs gcc and g++, with their sanitizers"]
fn a_checked_build_shows_the_line_and_leaves_the_verdict_alone() {
    for (name, fault, words) in [
        (
            "a.c",
            "volatile int past = dr[d + 1];",
            "index goes outside",
        ),
        (
            "a.cpp",
            "std::queue<int> q; volatile int first = q.front();",
            "empty queue",
        ),
        (
            "a.cpp",
            "std::vector<int> v(3); volatile int past = v[d];",
            "index goes outside",
        ),
        ("a.c", "now == 0;", "The compiler warns"),
    ] {
        let headers = if name == "a.c" {
            ""
        } else {
            "#include <queue>\n#include <vector>"
        };
        let source = program(
            "snake.c",
            &[
                ("\n\nint grid", &format!("\n{headers}\nint grid")),
                ("return 0;", &format!("{fault} return 0;")),
            ],
        );
        let line = source
            .lines()
            .position(|line| line.contains(fault))
            .unwrap()
            + 1;
        let report = Workspace::with(name, source)
            .baem(&format!("judge --json --no-search {name}"))
            .verdict("AC");
        assert_eq!(report["lines"], json!([line]), "{report:#}");
        assert_has(&report["notes"][0], words);
    }
}

#[test]
#[ignore = "needs Python 3, a JDK of version 16 or later, and Node"]
fn modules_beside_the_source_and_odd_spaces_are_got_past() {
    let workspace = Workspace::with(
        "a.py",
        program(
            "snake.py",
            &[
                ("from collections", "from mine"),
                ("import sys", "import\u{a0}sys, heapq"),
            ],
        ),
    );
    workspace.put("mine.py", "from other import deque");
    workspace.put("other.py", "from collections import deque");
    workspace.put(
        "heapq.py",
        "raise SystemExit('practice, and not for import')",
    );
    workspace.put(
        "a.js",
        program("snake.js", &[(r#"["1,1"]"#, "require('./start')")]),
    );
    workspace.put("start.js", "module.exports = ['1,1'];");
    workspace.put(
        "Main.java",
        program("Main.java", &[("List.of(1001)", "Start.cells()")]),
    );
    workspace.put("Start.java", "record Start() { static java.util.List<Integer> cells() { return java.util.List.of(1001); } }");
    for (name, obstacles) in [
        ("a.py", &["no-break", "mine.py", "other.py"][..]),
        ("a.js", &["start.js"]),
        ("Main.java", &["Start.java", "Java 11"]),
    ] {
        let report = workspace
            .baem(&format!("judge --json --no-search {name}"))
            .verdict("AC");
        for obstacle in obstacles {
            assert_has(&report["notes"][0], obstacle);
        }
    }
}

#[test]
#[ignore = "needs Python 3"]
fn an_answer_that_follows_the_order_of_a_set_is_said_to_vary_in_the_same_words_each_time() {
    let shuffled = (
        "{int(x): side for x, side in lines}",
        "{int(x): side for x, side in list(set(map(tuple, lines)))[:1]}",
    );
    let report = judged("snake.py", &[shuffled], "WA");
    assert_has(&report["notes"], "changes from run to run");
    assert_eq!(judged("snake.py", &[shuffled], "WA"), report);
}

#[test]
#[ignore = "needs gcc with its sanitizers"]
fn the_sanitizers_see_what_a_plain_run_does_not() {
    let overread = ("return 0;", "volatile int past = dr[d + 1]; return 0;");
    let workspace = Workspace::with("a.c", program("snake.c", &[overread]));
    workspace.baem("judge --json --no-search a.c").verdict("AC");
    assert_has(
        &workspace.baem("judge --json --sanitize a.c").verdict("RE")["notes"],
        "out of bounds",
    );
    workspace.put("a.c", program("snake.c", &[]));
    workspace.baem("judge --json --sanitize a.c").verdict("AC");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    assert_eq!(judged("Main.java", &[], "AC")["notes"], json!([]));
    let edits = [
        (
            "import",
            "package boj.gold; /* class Decoy { */ import boj.gold.Helper.Inner; import",
        ),
        (
            "public class Main",
            "class Helper { static class Inner {} }\npublic final class Snake_3190",
        ),
        ("System.in", r#"new java.io.FileInputStream("res/input")"#),
        ("return now;", "return now - 1;"),
    ];
    let workspace = Workspace::with(
        "Snake.java",
        with_comment("//", &program("Main.java", &edits)),
    );
    let report = workspace
        .baem("judge --json --no-search Snake.java")
        .verdict("WA");
    for obstacle in ["CP949", "`package`", "`Snake_3190`", "`res/input`"] {
        assert_has(&report["notes"][0], obstacle);
    }
    assert_eq!(report["mistakes"], json!(["answer-one-low"]));
}

#[test]
#[ignore = "needs Python 3"]
fn python() {
    let named = (
        "size =",
        "import os; sys.stdin = open(os.path.dirname(__file__) + '/input.txt')\nsize =",
    );
    let workspace = Workspace::with(
        "collections.py",
        with_comment("#", &program("snake.py", &[named])),
    );
    let report = workspace.baem("judge --json collections.py").verdict("AC");
    assert_has(&report["notes"][0], "CP949");
    assert_has(&report["notes"][0], "input.txt");
    assert_eq!(workspace.list(""), ["collections.py"]);

    let joined = (
        "size =",
        "import os; sys.stdin = open(os.path.join('data', '3190' + '.' + 'text'))\nsize =",
    );
    assert_has(
        &judged("snake.py", &[joined], "AC")["notes"][0],
        "data/3190.text",
    );

    assert_has(
        &judged("snake.py", &[("while True:", "while True")], "CE")["notes"],
        "SyntaxError",
    );
    let capped = judged(
        "snake.py",
        &[("while True:", "for _ in range(n * n):")],
        "WA",
    );
    assert_eq!(
        (&capped["mistakes"], &capped["counterexample"]["got"]),
        (&json!(["step-cap"]), &json!("None"))
    );
}

#[test]
#[ignore = "needs Node"]
fn javascript() {
    let either = (
        r#""/dev/stdin""#,
        r#"process.platform === "win32" ? "./input.txt" : "/dev/stdin""#,
    );
    assert_eq!(judged("snake.js", &[either], "AC")["notes"], json!([]));
    assert_eq!(
        judged("snake.js", &[("/dev/stdin", "./dev/stdin")], "AC")["notes"],
        json!([])
    );
    let named = (r#""/dev/stdin""#, "`${__dirname}/input.txt`");
    assert_has(&judged("snake.js", &[named], "AC")["notes"][0], "input.txt");
}
