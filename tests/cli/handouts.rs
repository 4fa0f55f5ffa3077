//! `baem judge --pages`

use std::fs;

use crate::support::{ROOT, Workspace, assert_has};

const BROKEN: &str = "fn main() {";

#[test]
fn each_student_gets_a_page_with_nothing_of_anyone_else() {
    let workspace = Workspace::new();
    let files = ["민수/first.rs", "민수/second.rs", "b&b.rs", "Zed.zip"];
    for name in files {
        workspace.put(&format!("private/{name}"), BROKEN);
    }
    // The second time, the folder of pages must not be taken for a student.
    for flag in ["", "--force"] {
        let ran = workspace.baem(&format!("judge private --pages private/out {flag}"));
        assert_eq!(ran.code, 1, "{ran:#?}");
        assert_eq!(
            workspace.list("private/out"),
            ["Zed.html", "b&b.html", "민수.html"]
        );
    }
    let own_words = [
        ("민수", &["<h1>민수</h1>", "first.rs", "second.rs"][..]),
        ("b&b", &["<h1>b&amp;b</h1>", "b&amp;b.rs"]),
        ("Zed", &["<h1>Zed</h1>", "Zed.zip", "Unpack it"]),
    ];
    for (student, _) in own_words {
        let page = workspace.read(&format!("private/out/{student}.html"));
        assert!(!page.contains("private"));
        for (owner, words) in own_words {
            for word in words {
                assert_eq!(
                    page.contains(word),
                    owner == student,
                    "{word} for {student}"
                );
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn pages_have_names_that_windows_can_keep_apart() {
    let workspace = Workspace::with("class/Kim.rs", BROKEN);
    let long = "가".repeat(83);
    for name in ["kim", "a:b", "a?b", &long] {
        workspace.put(&format!("class/{name}.zip"), "PK");
    }
    workspace.baem("judge class --pages out");
    let cut = "가".repeat(66) + ".html";
    assert_eq!(
        workspace.list("out"),
        ["Kim.html", "a_b (2).html", "a_b.html", "kim (2).html", &cut]
    );
}

#[test]
fn nothing_is_judged_if_a_page_cannot_be_saved() {
    let workspace = Workspace::with("class/ann.rs", BROKEN);
    workspace.put("class/ben.rs", BROKEN);
    workspace.put("out/ben.html", "mine");
    for (flags, reason) in [
        ("--pages out", "--force"),
        ("--pages out/ben.html", "is not a folder"),
        ("--pages out -o out/ann.html --force", "names the same file"),
        ("-o a.csv -o b.csv", "two files of the same format"),
    ] {
        let ran = workspace.baem(&format!("judge class {flags}"));
        ran.refuses(reason);
        assert_eq!(ran.out, "");
    }
    assert_eq!(workspace.list("out"), ["ben.html"]);
    assert_eq!(workspace.read("out/ben.html"), "mine");
}

#[test]
#[ignore = "needs Python 3"]
fn a_page_stops_at_the_reveal_level() {
    let wrong = fs::read(format!("{ROOT}/examples/snake.py")).unwrap();
    let workspace = Workspace::with("class/ann.py", wrong);
    workspace.put("class/ben.py", "print(");
    let hints = ["class=\"game\"", "tail-first", "on line 15", "<ins>"];
    for (shown, level) in (1..).zip(["game", "cause", "line", "fix"]) {
        let flags = format!("--reveal {level} --pages {level} -o {level}.csv");
        let ran = workspace.baem(&format!("judge class {flags}"));
        assert_has(&ran.err, "Saved a page for each student (2)");
        let page = workspace.read(&format!("{level}/ann.html"));
        for (index, hint) in hints.iter().enumerate() {
            assert_eq!(page.contains(hint), index < shown, "{hint} at {level}");
        }
        for text in [ran.out, workspace.read(&format!("{level}.csv"))] {
            assert_eq!(text.contains("tail-first"), shown > 1, "{text}");
        }
    }
}
