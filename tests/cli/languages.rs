//! Each language with its real compiler, and what stops its programs from running as they are.

use serde_json::json;

use crate::support::{Desk, assert_has, judged, program};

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
        let desk = Desk::with(name, with_comment("//", &program("snake.c", &[guarded])));
        assert_eq!(
            desk.baem(&format!("judge --json {name}")).verdict("AC")["notes"],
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

    let desk = Desk::with("a.cpp", "#include <ctime>\nint time;\nint main() {}\n");
    assert_has(
        &desk.baem("judge --json a.cpp").verdict("CE")["notes"],
        "Rename your variable",
    );
}

#[test]
#[ignore = "needs gcc with its sanitizers"]
fn the_sanitizers_see_what_a_plain_run_does_not() {
    let overread = ("return 0;", "volatile int past = dr[d + 1]; return 0;");
    let desk = Desk::with("a.c", program("snake.c", &[overread]));
    desk.baem("judge --json a.c").verdict("AC");
    assert_has(
        &desk.baem("judge --json --sanitize a.c").verdict("RE")["notes"],
        "out of bounds",
    );
    desk.put("a.c", program("snake.c", &[]));
    desk.baem("judge --json --sanitize a.c").verdict("AC");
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
    let desk = Desk::with(
        "Snake.java",
        with_comment("//", &program("Main.java", &edits)),
    );
    let report = desk.baem("judge --json Snake.java").verdict("WA");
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
    let desk = Desk::with(
        "collections.py",
        with_comment("#", &program("snake.py", &[named])),
    );
    let report = desk.baem("judge --json collections.py").verdict("AC");
    assert_has(&report["notes"][0], "CP949");
    assert_has(&report["notes"][0], "input.txt");
    assert_eq!(desk.list(""), ["collections.py"]);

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
