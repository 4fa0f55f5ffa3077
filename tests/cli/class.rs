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

/// Gives the student, the file, the verdict and the note of each row in `grades.csv`.
fn sheet(workspace: &Workspace) -> Vec<[String; 4]> {
    let mut reader = csv::Reader::from_path(workspace.path("grades.csv")).unwrap();
    let records = reader.records().map(Result::unwrap);
    records
        .map(|record| [0, 1, 2, 7].map(|column| record[column].to_owned()))
        .collect()
}

fn students(workspace: &Workspace) -> Vec<String> {
    sheet(workspace)
        .into_iter()
        .map(|[student, ..]| student)
        .collect()
}

#[test]
fn every_student_has_a_row_that_says_what_to_do() {
    let code = "import sys\nprint(sys.stdin.read())\n";
    let workspace = Workspace::new();
    for (name, content) in [
        ("ann/a.rs", BROKEN),
        ("ann/b.rs", BROKEN),
        ("ann/later.zip", "PK"),
        ("ann/README.md", code),
        ("ben/.DS_Store", ""),
        ("cy/hw.ZIP", "PK"),
        ("dan/notes.pdf", ""),
        ("dan/src/Main.kt", ""),
        ("eve.swift", ""),
        ("fay.py.txt", code),
        ("gus/post.md", code),
        ("hal/input.txt", SAMPLE),
        ("ida.hwp", ""),
        ("jo/Main.class", ""),
        ("kim.zip", "PK"),
        ("kim/a.rs", BROKEN),
        ("kim/Main.kt", ""),
        ("lou.ipynb.json", r#"{"cells": [{"cell_type": "code"}]}"#),
        ("max/onlinetext.html", code),
        ("ned.ipynb", r#"{"cells": []}"#),
        ("README.md", code),
        (
            "class.html",
            &format!("<title>Class · baem</title>\n{code}"),
        ),
        ("roster.csv", "name,id"),
        ("notice.txt", "Hand it in by Friday."),
    ] {
        workspace.put(&format!("class/{name}"), content);
    }
    let ran = workspace.baem("judge class --json --no-search -o grades.csv");
    assert_eq!((ran.code, ran.json_lines().len()), (1, 3));
    let wanted = [
        ["ann", "ann/a.rs", "CE", ""],
        ["ann", "ann/b.rs", "CE", ""],
        ["ben", "", "", "the folder is empty"],
        ["cy", "cy/hw.ZIP", "", "Unpack it"],
        ["dan", "dan/src/Main.kt", "", "-- java -jar"],
        ["eve", "eve.swift", "", "-- COMMAND"],
        ["fay", "fay.py.txt", "", "Copy only the code"],
        ["gus", "gus/post.md", "", "Copy only the code"],
        ["hal", "", "", "no source file"],
        ["ida", "ida.hwp", "", "a document"],
        ["jo", "jo/Main.class", "", "a compiled program"],
        ["kim", "kim/a.rs", "CE", ""],
        ["kim", "kim/Main.kt", "", "Kotlin"],
        ["lou", "lou.ipynb.json", "", "End its name with .ipynb"],
        ["max", "max/onlinetext.html", "", "Copy only the code"],
        ["ned", "ned.ipynb", "", "no Python code"],
    ];
    let rows = sheet(&workspace);
    assert_eq!(rows.len(), wanted.len(), "{rows:#?}");
    for (row, wanted) in rows.iter().zip(wanted) {
        assert_eq!(row[..3], wanted[..3]);
        assert_has(&row[3], wanted[3]);
    }
    // There is a warning for each row that is not judged, for Ann's archive, and for the loose files.
    assert_eq!(ran.err.matches("warning:").count(), 15, "{}", ran.err);
    assert_has(
        ran.err.replace('\\', "/"),
        "no row: class/class.html, class/notice.txt\n",
    );
    assert_has(&ran.err, "later.zip was not judged");
}

#[test]
fn one_right_program_among_skipped_ones_is_not_a_bare_accepted() {
    let workspace = Workspace::with("class/ann/a.rs", program("snake.rs", &[]));
    workspace.put("class/ben.zip", "PK");
    let printed = workspace.baem("judge class").ok();
    assert!(
        printed.lines().next().unwrap().ends_with("a.rs"),
        "{printed}"
    );
    assert_has(
        &printed,
        "Students: 2. Accepted: 1. Not accepted: 0. Not judged: 1.",
    );
}

#[test]
fn names_are_sorted_as_people_expect() {
    let decomposed = "\u{1102}\u{1161}\u{1105}\u{1162}";
    let workspace = Workspace::with("class/1.rs", BROKEN);
    for name in ["10번", "다은", "Ben", decomposed, "2번", "ann", "가영"] {
        workspace.put(&format!("class/{name}.zip"), "PK");
    }
    workspace.baem("judge class --no-search -o grades.csv");
    assert_eq!(
        students(&workspace),
        ["1", "2번", "10번", "ann", "Ben", "가영", "나래", "다은"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn names_in_cp949_stay_apart() {
    let workspace = Workspace::with("class/1.rs", BROKEN);
    workspace
        .shell(r"cd class; mkdir $(printf '\261\350\271\316\274\366 \300\314\274\255\277\254')")
        .ok();
    workspace.baem("judge class --no-search -o grades.csv");
    assert_eq!(students(&workspace), ["1", "김민수", "이서연"]);
}

#[cfg(unix)]
#[test]
fn a_control_character_in_a_name_is_shown_as_text() {
    let workspace = Workspace::with("class/a\x1b.zip", "PK");
    let ran = workspace.baem("judge class");
    assert_has(&ran.out, r"a\u{1b}  a\u{1b}.zip");
    assert_has(&ran.err, r"a\u{1b}.zip was not judged");
}

#[test]
fn a_file_is_a_module_only_if_another_file_imports_it() {
    let workspace = Workspace::with(
        "class/ann.rs",
        format!("mod shapes; {BROKEN} let snake = 1;"),
    );
    for name in ["1", "snake", "shapes"] {
        workspace.put(&format!("class/{name}.rs"), "");
    }
    workspace.put("class/ben/a.rs", "mod b;");
    workspace.put("class/ben/b.rs", "mod a;");
    let ran = workspace.baem("judge class -o grades.csv");
    assert_eq!(students(&workspace), ["1", "ann", "ben", "ben", "snake"]);
    assert_has(&ran.err, "shapes.rs has no row");
}

#[test]
fn students_keep_their_names_however_the_class_is_given() {
    let workspace = Workspace::new();
    for name in [
        "a/ann/main.rs",
        "a/ben/main.rs",
        "b/cy.rs",
        "b/dan.rs",
        "b/di.rs",
    ] {
        workspace.put(&format!("all/{name}"), BROKEN);
    }
    workspace.put("download/week 3/eve/main.rs", BROKEN);
    workspace.put("download/week 3/fay/main.rs", BROKEN);
    workspace.put("download/week 3.zip", "PK");
    for name in [
        "flat/hw/a.rs",
        "flat/hw/b.rs",
        "flat/hw/c.rs",
        "gus/1.rs",
        "gus/2.rs",
        "hal/src/main.rs",
    ] {
        workspace.put(name, BROKEN);
    }
    workspace.put("hal/pictures/run.png", "");
    for (paths, wanted) in [
        ("all/a/ben all/a/ann", &["ann", "ben"][..]),
        ("all/a/ann/main.rs all/a/ben/main.rs", &["ann", "ben"]),
        ("all/a all/b", &["a/ann", "a/ben", "b/cy", "b/dan", "b/di"]),
        ("gus hal", &["gus", "gus", "hal"]),
        ("flat", &["a", "b", "c"]),
        ("download", &["eve", "fay"]),
    ] {
        workspace.baem(&format!("judge {paths} -o grades.csv --force"));
        assert_eq!(students(&workspace), wanted, "{paths}");
    }
    assert_has(
        workspace.baem("judge all").err,
        "b as one student with 3 programs",
    );
}

#[test]
fn a_class_with_nothing_to_judge_still_gets_its_rows() {
    let workspace = Workspace::with("class/ann.zip", "PK");
    let ran = workspace.baem("judge class -o grades.csv");
    ran.refuses("class has no source files in it");
    assert_has(&ran.out, "Not judged: 1.");
    assert_eq!(students(&workspace), ["ann"]);
}

#[test]
fn the_advice_on_a_file_that_is_no_source_can_be_followed() {
    let code = "import sys\nprint(sys.stdin.read())\n";
    let workspace = Workspace::with("post.md", format!("# Snake\n```python\n{code}```\n"));
    workspace.put("a.kt", "fun main() {\nprint(9)\n}");
    workspace.put("a.zip", "PK\x03\x04\0\0");
    for (name, advice) in [
        ("post.md", "Copy only the code"),
        ("a.kt", "-- java -jar"),
        ("a.zip", "Unpack it"),
    ] {
        workspace.baem(name).refuses(advice);
        workspace.baem(&format!("judge {name}")).refuses(advice);
    }
    assert!(!workspace.baem("judge a.zip").err.contains("--"));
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
