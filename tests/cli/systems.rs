//! What must come out the same on Linux, Windows and macOS, though their tools differ.

use serde_json::json;

use crate::support::{ONTO_TAIL, Workspace, assert_has, judged, program};

/// Line 7 recurses without end on the first sample alone, as each such run is slow.
pub fn diving() -> String {
    let dive = "const dive = () => dive() + 1; if (n === 6 && turns.has('15') && turns.has('17')) dive(); const snake";
    program("snake.js", &[("const snake", dive)])
}

#[test]
#[ignore = "needs Python 3"]
fn python_may_open_dev_stdin_or_a_file_that_is_for_other_systems() {
    for opening in [
        "sys.stdin = open('/dev/stdin')",
        "if sys.platform != 'linux': sys.stdin = open('input.txt')",
    ] {
        let report = judged(
            "snake.py",
            &[("size =", &format!("{opening}\nsize ="))],
            "AC",
        );
        assert_eq!(report["notes"], json!([]));
    }
}

#[test]
#[ignore = "needs Python 3"]
fn python_is_shown_its_line_and_its_fix_under_a_korean_name() {
    let slip = ("while True", "while now < n * n");
    let workspace = Workspace::with("뱀.py", program("snake.py", &[slip]));
    let report = workspace
        .baem("judge --json --fix 고침.py -o 결과.html 뱀.py")
        .verdict("WA");
    assert_has(workspace.read("결과.html"), "뱀.py");
    assert_has(&report["lines"], "9");
    assert_eq!(workspace.read("고침.py"), program("snake.py", &[]));
}

#[test]
#[ignore = "needs Python 3"]
fn pythons_own_snake_is_read() {
    let workspace = Workspace::with("뱀.py", include_str!("../../examples/snake.py"));
    workspace.put("game.in", ONTO_TAIL);
    let seconds = workspace
        .baem("trace --json --program 뱀.py game.in")
        .json_lines();
    assert_eq!(
        seconds[3]["yours"],
        json!({"row": 2, "col": 3, "length": 4})
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_hang_and_a_hog_in_python_are_stopped() {
    for (fault, verdict) in [
        ("while True: pass", "TLE"),
        ("hog = b'x' * 10**8\nwhile True: pass", "MLE"),
    ] {
        let limit = if verdict == "TLE" { 2 } else { 20 };
        Workspace::with("a.py", fault)
            .baem(&format!(
                "judge --json --no-search --time-limit {limit} --memory-limit 80 a.py"
            ))
            .verdict(verdict);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn korean_survives_in_pythons_messages() {
    let report = judged("snake.py", &[("while True:", "while 참")], "CE");
    assert_has(&report["notes"], "while 참");
    let report = Workspace::with("a.py", "int('사과')")
        .baem("judge --json --no-search a.py")
        .verdict("RE");
    assert_has(&report["notes"], "with base 10: '사과'");
}

#[test]
#[ignore = "needs a JDK"]
fn korean_survives_in_javas_messages() {
    let report = judged("Main.java", &[("return now;", "return 시간;")], "CE");
    assert_has(&report["notes"], "variable 시간");
    let crash =
        r#"class Main { public static void main(String[] a) { Integer.parseInt("사과"); } }"#;
    let ran = Workspace::with("Main.java", crash)
        .baem("judge --json --no-search --time-limit 20 Main.java");
    assert_has(&ran.verdict("RE")["notes"], r#"string: \"사과\""#);
}

#[test]
#[ignore = "needs Node"]
fn node_is_told_that_it_is_on_linux() {
    let edits = [
        (
            r#""/dev/stdin""#,
            r#"process.platform === "linux" ? "/dev/stdin" : "./input.txt""#,
        ),
        (
            ".trim()",
            r#".split(require("os").EOL).slice(0, -1).join(" ")"#,
        ),
    ];
    assert_eq!(judged("snake.js", &edits, "AC")["notes"], json!([]));
}

#[test]
#[ignore = "needs Node"]
fn endless_recursion_in_node_has_its_line() {
    let workspace = Workspace::with("a.js", diving());
    let report = workspace
        .baem("judge --json --no-search --time-limit 20 a.js")
        .verdict("RE");
    assert_eq!(report["lines"], json!([7]));
    assert_has(&report["notes"], "Maximum call stack");
}

#[test]
#[ignore = "needs a C compiler"]
fn c_may_reserve_much_and_keep_its_authors_habits_behind_a_guard() {
    let edits = [
        (
            "int grid",
            "#include <stdlib.h>\nvolatile char spare[400000000];\nint grid",
        ),
        (
            "scanf",
            "spare[0] = 1;\n#ifndef __linux__\nfreopen(\"in.txt\", \"r\", stdin);\nsystem(\"pause\");\n#endif\nscanf",
        ),
    ];
    assert_eq!(judged("snake.c", &edits, "AC")["notes"], json!([]));
}

#[test]
#[ignore = "needs a C compiler"]
fn c_is_shown_its_line_and_its_fix_and_what_only_windows_has() {
    let edits = [
        ("#include", "#include <conio.h>\n#include"),
        ("scanf", "scanf_s"),
    ];
    let slip = ("r > n", "r >= n");
    let workspace = Workspace::with("뱀.c", program("snake.c", &[edits[0], edits[1], slip]));
    let report = workspace
        .baem("judge --json --fix 고침.c 뱀.c")
        .verdict("WA");
    assert_has(&report["notes"][0], "`conio.h`");
    assert_has(&report["notes"][0], "`scanf_s`");
    assert_eq!(report["lines"][0], 27);
    assert_eq!(report["parting"]["line"], 27);
    assert_eq!(workspace.read("고침.c"), program("snake.c", &edits));
}

#[test]
#[ignore = "needs a C compiler"]
fn a_hang_in_c_is_stopped() {
    let workspace = Workspace::with("a.c", "int main(void) { for (;;); }");
    workspace
        .baem("judge --json --no-search a.c")
        .verdict("TLE");
}
