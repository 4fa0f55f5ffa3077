//! The line and the checked fix, with each language's real tools.

use serde_json::{Value, json};

use crate::support::{Workspace, assert_has, judged, program, searched};

/// The report on a right program with one slip, after a check that `--fix` undoes just that.
#[track_caller]
fn undone(name: &str, saved_as: &str, slip: (&str, &str), verdict: &str) -> Value {
    let workspace = Workspace::with(saved_as, program(name, &[slip]));
    let report = workspace
        .baem(&format!("judge --json --fix fixed {saved_as}"))
        .verdict(verdict);
    assert_eq!(workspace.read("fixed"), program(name, &[]));
    assert_has(
        report["fix"].as_str().unwrap(),
        &format!("--- {saved_as}\n+++ {saved_as}\n@@ "),
    );
    report
}

#[test]
#[ignore = "needs Python 3"]
fn python() {
    let report = undone(
        "snake.py",
        "a.py",
        ("while True", "while now < n * n"),
        "WA",
    );
    assert_eq!(report["mistakes"], json!(["step-cap"]));
    assert_eq!(report["lines"], json!([9]));
    let report = undone("snake.py", "a.py", ("turns[now]", "turns[n]"), "RE");
    assert_has(
        &report["notes"][0],
        "Line 20: the code looks for a key or an item that does not exist",
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let report = undone("snake.js", "a.js", ("=== \"D\"", "=== \"R\""), "WA");
    assert_eq!(
        (&report["lines"], &report["parting"]["line"]),
        (&json!([15]), &json!(15))
    );
    let report = undone("snake.js", "a.js", ("c + dc", "c + dx"), "RE");
    assert_has(
        &report["notes"][0],
        "Line 16: the code uses a name that is not defined",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let report = undone(
        "Main.java",
        "Main.java",
        (".equals(\"D\")", " == \"D\""),
        "WA",
    );
    assert_eq!(
        (&report["lines"], &report["mistakes"]),
        (&json!([16]), &json!([]))
    );
    let report = judged("Main.java", &[("% 4", "% 5")], "WA");
    assert_has(&report["notes"][0], "Line 12: an index goes outside");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    undone("snake.c", "a.c", ("c += dc[d]", "c += dr[d]"), "WA");
    undone("snake.c", "a.cpp", ("r > n", "r >= n"), "WA");
}

#[test]
#[ignore = "needs Python 3"]
fn debug_prints_are_one_edit_and_may_go_with_another() {
    let slips = [
        (
            "        now += 1\n",
            "        now += 1\n        print([[0] * n] * n)\n",
        ),
        ("input()))}", "input('K? ')))}"),
        ("1 <= c <= n", "1 <= c < n"),
    ];
    let workspace = Workspace::with("a.py", program("snake.py", &slips));
    let text = workspace.baem("judge a.py --fix b.py").out;
    assert_has(&text, "Line 25 prints a prompt");
    assert_has(&text, "Line 11 prints more than the answer");
    assert_has(&text, "+    | if not (1 <= r <= n and 1 <= c <= n)");
    assert_eq!(workspace.read("b.py"), program("snake.py", &[]));
}

#[test]
#[ignore = "needs Node.js"]
fn a_program_that_needs_windows_line_ends_is_told_so() {
    let slip = (
        "split(/\\s+/)",
        "split(\"\\r\\n\").flatMap((line) => line.split(\" \"))",
    );
    let report = searched("snake.js", &[slip], "RE");
    assert_has(&report["notes"], "only if the input's lines end in CRLF");
    assert_has(report["fix"].as_str().unwrap(), ".split(\"\\n\")");
}

#[test]
#[ignore = "needs gcc"]
fn the_copy_keeps_the_encoding_the_line_ends_and_the_obstacles() {
    let saved = |edits: &[(&str, &str)]| {
        let text = program(
            "snake.c",
            &[edits, &[("scanf(\"%d\", &l)", "scanf_s(\"%d\", &l)")]].concat(),
        );
        [text.replace('\n', "\r\n").as_bytes(), b"// \xb9\xec"].concat()
    };
    let wrong = saved(&[("(d + 3)", "(d - 1)")]);
    let workspace = Workspace::with("a.c", &wrong);
    workspace.baem("judge --json a.c --fix b.c").verdict("WA");
    let read = |name| std::fs::read(workspace.path(name)).unwrap();
    assert_eq!((read("a.c"), read("b.c")), (wrong, saved(&[])));
}

/// The edits that are tried before the fix include loops that never end. With this time limit, the
/// search could not finish if only the clock stopped them.
#[test]
#[ignore = "needs Python 3, Node, a JDK and gcc"]
fn variants_that_never_end_are_stopped_by_their_steps() {
    for (name, before, waiting, slip) in [
        (
            "snake.py",
            "size =",
            "def wait(k):\n    while k < 0: pass\nwait(0)\n",
            "c <= n",
        ),
        (
            "snake.py",
            "size =",
            "import queue\nq = queue.Queue()\nq.put(1)\nif q.qsize() > 1: q.get()\nq.get()\n",
            "c <= n",
        ),
        (
            "snake.js",
            "const snake",
            "for (let k = 0; k < 0;); ",
            "c > n",
        ),
        ("snake.c", "now++;", "for (int k = 0; k < 0;); ", "c > n"),
        ("Main.java", "n = in", "for (int k = 0; k < 0;); ", "c > n"),
    ] {
        let edits = [
            (before, &*format!("{waiting}{before}")),
            (slip, &format!("{slip} - 2 + 1")),
        ];
        let workspace = Workspace::with(name, program(name, &edits));
        let report = workspace
            .baem(&format!("judge --json --time-limit 3600 {name}"))
            .verdict("WA");
        assert!(report["fix"].is_string(), "{report}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn reveal_game_gives_only_the_verdict_and_the_counterexample() {
    let workspace = Workspace::with("a.py", include_str!("../../examples/snake.py"));
    let report = workspace
        .baem("judge --json --reveal game a.py")
        .verdict("WA");
    assert_eq!(report["counterexample"]["expected"], "4");
    for key in ["mistakes", "notes", "lines"] {
        assert_eq!(report[key], json!([]));
    }
    for key in ["parting", "fix"] {
        assert_eq!(report.get(key), Some(&Value::Null));
    }
    let text = workspace.baem("judge --reveal game a.py -o a.html").out + &workspace.read("a.html");
    assert_has(&text, "baem replay --text");
    assert!(!text.contains("tail-first") && !text.contains("row, col = row + down"));
}

#[test]
fn a_copy_replaces_nothing_unasked() {
    let workspace = Workspace::with("a.py", "");
    workspace.put("b.py", "mine");
    workspace.baem("judge a.py --fix b.py").refuses("--force");
    workspace
        .baem("judge a.py --fix c.py --reveal game")
        .refuses("--reveal fix");
    workspace
        .baem("judge a.py --fix a.py --force")
        .refuses("a.py");
    workspace
        .baem("judge a.py b.py --fix c.py")
        .refuses("one source");
    workspace
        .baem("judge a.py --fix c --save ./c")
        .refuses("the same file");
    assert_eq!(
        (workspace.read("a.py"), workspace.read("b.py")),
        (String::new(), "mine".into())
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_fix_adds_no_overrun_behind_an_old_overflow() {
    // With `c > n`, the first test on that line reads column 101.
    let edits = [
        ("grid[101][101]", "grid[102][101], sum = 2147483647"),
        ("char side;", "char side; sum++;"),
        (
            "r < 1 || c < 1 || r > n || c > n || grid[r][c] == 1",
            "grid[r][c] == 1 || r < 1 || c < 1 || r > n || c >= n",
        ),
    ];
    let report = searched("snake.c", &edits, "WA");
    assert_has(&report["notes"][0], "Line 10: an integer overflows");
    assert_has(&report["notes"], "the edit added undefined behaviour");
    assert_eq!(report["fix"], Value::Null);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python 3, patch and git"]
fn the_diff_applies_to_a_file_with_spaces_in_its_name() {
    let saved = |edits| {
        let text = program("snake.py", edits).replace('\n', "\r\n");
        format!("\u{feff}{}", &text[text.find("def play").unwrap()..]).replace(
            "size =",
            "import sys; from collections import deque; size =",
        )
    };
    let wrong = saved(&[("0, 1, 0", "0, 1, 1")]);
    let workspace = Workspace::with("내 snake 2.py", &wrong);
    let report = workspace.shell("baem judge --json *.py").verdict("WA");
    workspace.put("fix.diff", report["fix"].as_str().unwrap());
    for tool in ["patch <", "git apply"] {
        workspace.put("내 snake 2.py", &wrong);
        workspace.shell(&format!("{tool} fix.diff")).ok();
        assert_eq!(workspace.read("내 snake 2.py"), saved(&[]));
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python 3"]
fn a_search_that_is_cancelled_says_so() {
    use std::io::{BufRead, BufReader, Read};

    let workspace = Workspace::with("a.py", format!("print(int(input()){})", "+0".repeat(900)));
    let mut command = workspace.command(crate::support::BAEM);
    command
        .args(["judge", "a.py"])
        .stdout(std::process::Stdio::piped());
    let mut baem = command.spawn().unwrap();
    let (mut output, mut text) = (BufReader::new(baem.stdout.take().unwrap()), String::new());
    // The report comes out just before the search begins.
    output.read_line(&mut text).unwrap();
    workspace.shell(&format!("kill -s TERM {}", baem.id())).ok();
    output.read_to_string(&mut text).unwrap();
    assert!(!baem.wait().unwrap().success());
    assert!(
        text.ends_with("The search for a fix was cancelled before it finished.\n"),
        "{text}"
    );
}
