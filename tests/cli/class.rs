//! Several sources at once, and the user's own tests.

use crate::support::{SAMPLE, Workspace, assert_has, program};

const BROKEN: &str = "fn main() {";

#[test]
fn a_folder_gets_a_table_and_the_worst_exit_code() {
    let workspace = Workspace::with("class/민수/뱀.rs", program("snake.rs", &[]));
    workspace.put(
        "class/ben.rs",
        program("snake.rs", &[("apple[at(r)][at(c)] = false;", "")]),
    );
    workspace.put("class/cy/week 3/main.rs", format!("mod queue; {BROKEN}"));
    for other in [
        "cy/week 3/queue.rs",
        "cy/notes.txt",
        "cy/module-info.java",
        ".git/a.rs",
        "__MACOSX/ben.rs",
        "._ben.rs",
    ] {
        workspace.put(&format!("class/{other}"), "// takes input() from main()");
    }
    let ran = workspace.baem("judge missing.rs class");
    ran.refuses("missing.rs");
    insta::assert_snapshot!(ran.out.replace('\\', "/"));
}

#[test]
fn a_group_gets_a_line_of_json_each() {
    let workspace = Workspace::with("class/a.rs", BROKEN);
    workspace.put("class/b.rs", BROKEN);
    let ran = workspace.baem("judge --json class");
    assert_eq!(ran.code, 1);
    let names = ran
        .json_lines()
        .into_iter()
        .map(|report| report["source"].as_str().unwrap().replace('\\', "/"));
    assert_eq!(Vec::from_iter(names), ["class/a.rs", "class/b.rs"]);
    workspace
        .baem("judge class --save game.in")
        .refuses("one source");
    workspace.put("empty/notes.txt", "");
    workspace
        .baem("judge empty")
        .refuses("empty has no source files in it");
}

#[test]
fn the_users_tests_are_run_if_they_can_be() {
    let secret = (
        "let l: usize",
        "assert!(!input.starts_with(\"77\\n1\\n7 7\")); let l: usize",
    );
    let workspace = Workspace::new();
    let program = workspace.compile("a", &program("snake.rs", &[secret]));
    let judge = |tests| workspace.baem(&format!("judge --json --tests {tests} -- {program}"));
    for (name, content) in [
        ("too-wide.in", "101 0 1 1 D"),
        ("sample.in", SAMPLE),
        ("sample.out", "8\n"),
        ("sample.ans", "7\n"),
        ("prose.in", "ask the teacher"),
        ("folder.in/x", ""),
        ("notes.txt", ""),
        (".DS_Store", ""),
    ] {
        workspace.put(&format!("mine/{name}"), content);
    }
    let ran = judge("mine");
    let notes = &ran.verdict("AC")["notes"];
    assert_eq!(notes.as_array().unwrap().len(), 4, "{notes}");
    for note in [
        "too-wide.in was skipped",
        "prose.in was skipped",
        "folder.in was skipped",
        "notes.txt",
    ] {
        assert_has(notes, note);
    }
    assert_has(
        &ran.err,
        "sample.out does not contain the correct answer, which is 9",
    );
    assert_has(
        &ran.err,
        "sample.ans does not contain the correct answer, which is 9",
    );

    workspace.put("secret.txt", "77 1 7 7 1 1 D");
    judge("secret.txt").verdict("RE");
    judge("mine/prose.in").refuses("no game");
    judge(".").refuses("no files");
}
