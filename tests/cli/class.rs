//! Several sources at once, and the user's own tests.

use crate::support::{Desk, SAMPLE, assert_has, program};

const BROKEN: &str = "fn main() {";

#[test]
fn a_folder_gets_a_table_and_the_worst_exit_code() {
    let desk = Desk::with("class/민수/뱀.rs", program("snake.rs", &[]));
    desk.put(
        "class/ben.rs",
        program("snake.rs", &[("apple[at(r)][at(c)] = false;", "")]),
    );
    desk.put("class/cy/week 3/main.rs", format!("mod queue; {BROKEN}"));
    for other in [
        "cy/week 3/queue.rs",
        "cy/notes.txt",
        "cy/module-info.java",
        ".git/a.rs",
        "__MACOSX/ben.rs",
        "._ben.rs",
    ] {
        desk.put(&format!("class/{other}"), "// takes input() from main()");
    }
    let ran = desk.baem("judge missing.rs class");
    ran.refuses("missing.rs");
    insta::assert_snapshot!(ran.out.replace('\\', "/"));
}

#[test]
fn a_group_gets_a_line_of_json_each() {
    let desk = Desk::with("class/a.rs", BROKEN);
    desk.put("class/b.rs", BROKEN);
    let ran = desk.baem("judge --json class");
    assert_eq!(ran.code, 1);
    let names = ran
        .json_lines()
        .into_iter()
        .map(|report| report["source"].as_str().unwrap().replace('\\', "/"));
    assert_eq!(Vec::from_iter(names), ["class/a.rs", "class/b.rs"]);
    desk.baem("judge class --save game.in")
        .refuses("one source");
    desk.put("empty/notes.txt", "");
    desk.baem("judge empty")
        .refuses("empty has no sources under it");
}

#[test]
fn the_users_tests_are_run_if_they_can_be() {
    let secret = (
        "let l: usize",
        "assert!(!input.starts_with(\"77\\n1\\n7 7\")); let l: usize",
    );
    let desk = Desk::new();
    let program = desk.compile("a", &program("snake.rs", &[secret]));
    let judge = |tests| desk.baem(&format!("judge --json --tests {tests} -- {program}"));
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
        desk.put(&format!("mine/{name}"), content);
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
    assert_has(&ran.err, "sample.out does not hold the right answer, 9");
    assert_has(&ran.err, "sample.ans does not hold the right answer, 9");

    desk.put("secret.txt", "77 1 7 7 1 1 D");
    judge("secret.txt").verdict("RE");
    judge("mine/prose.in").refuses("no game");
    judge(".").refuses("no files");
}
