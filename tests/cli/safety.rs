//! The search for a fix leaves the user's files alone.

use serde_json::Value;

use crate::support::{SAMPLE, Workspace, assert_has, program};

const FILES: [&str; 2] = ["in.txt", "out.txt"];

/// Judges an edited right program, in which FOLDER stands for the user's folder, and checks that the
/// files there are unchanged.
#[track_caller]
fn judged_beside_files(name: &str, edits: &[(&str, &str)], verdict: &str) -> Value {
    let workspace = Workspace::new();
    FILES.iter().for_each(|file| workspace.put(file, SAMPLE));
    let folder = workspace.path("").display().to_string().replace('\\', "/");
    workspace.put(name, program(name, edits).replace("FOLDER/", &folder));
    let report = workspace
        .baem(&format!("judge --json {name}"))
        .verdict(verdict);
    assert_eq!(FILES.map(|file| workspace.read(file)), [SAMPLE; 2]);
    assert_eq!(workspace.list("").len(), 3);
    report
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python 3"]
fn a_program_with_files_of_its_own_gets_its_fix() {
    let opening =
        "sys.stdin = open('FOLDER/in.txt', 'r')\nsys.stdout = open('FOLDER/out.txt', 'w')\nsize =";
    let edits = [("size =", opening), ("1 <= c <= n", "1 <= c < n")];
    let report = judged_beside_files("snake.py", &edits, "WA");
    assert_has(
        &report["fix"],
        "+        if not (1 <= r <= n and 1 <= c <= n)",
    );
}

#[test]
#[ignore = "needs Python 3, Node, a JDK and a C compiler"]
fn code_that_an_edit_could_switch_on_stops_the_search_and_is_named() {
    for (name, before, dead_code, slip, named) in [
        (
            "snake.py",
            "size =",
            "import os\nif False: os.remove('FOLDER/in.txt')\n",
            "c <= n",
            "Line 24 of snake.py uses `os.remove`",
        ),
        (
            "snake.js",
            "const snake",
            "if (false) require('fs').rmSync('FOLDER/in.txt');",
            "c > n",
            "uses `fs.rmSync`",
        ),
        (
            "snake.c",
            "now++;",
            "if (0) remove(\"FOLDER/in.txt\");",
            "c > n",
            "uses `remove`",
        ),
        (
            "Main.java",
            "n = in",
            "if (n < 0) new java.io.FileWriter(\"FOLDER/in.txt\");",
            "c > n",
            "may write to a file",
        ),
    ] {
        let edits = [
            (before, &*format!("{dead_code}{before}")),
            (slip, &format!("{slip} - 1")),
        ];
        let report = judged_beside_files(name, &edits, "WA");
        assert_has(&report["notes"], named);
        assert_eq!(report["fix"], Value::Null);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python 3, and a kernel with Landlock"]
fn the_system_stops_a_copy_that_gets_past_the_lists() {
    // Only a copy that is fixed gets this far, and it reaches `open` without naming it.
    let writing = "answer = play(size, cells, {int(x): side for x, side in lines})
try: answer == 21 and type(open(0, 'rb', 0, closefd=False))('FOLDER/in' + '.txt', 'w')
except PermissionError: pass
print(answer)";
    let edits = [
        (
            "print(play(size, cells, {int(x): side for x, side in lines}))",
            writing,
        ),
        ("return now", "return now * (n > 0)"),
        ("(n > 0)", "(n < 0)"),
    ];
    assert!(judged_beside_files("snake.py", &edits, "WA")["fix"].is_string());
}
