//! `baem judge -o`

use crate::support::{Workspace, assert_has, program};

const BROKEN: &str = "fn main() {";
const APPLE_STAYS: (&str, &str) = ("apple[at(r)][at(c)] = false;", "");

#[test]
fn a_command_gets_its_report_as_a_page_beside_its_json() {
    let workspace = Workspace::new();
    let program = workspace.compile("a", &program("snake.rs", &[APPLE_STAYS]));
    let ran = workspace.baem(&format!("judge --json -o a.html -- {program}"));
    let report = ran.verdict("WA");
    let game = report["counterexample"]["input"].as_str().unwrap();
    let page = workspace.read("a.html");
    assert_has(&page, &format!(">{game}</pre>"));
    assert_has(&page, "(apple-stays)");
    assert_has(&ran.err, "Saved a.html");
    // There is no source to search for a fix in, so the page must not say that none was found.
    assert!(!page.contains("class=\"fix\""));
}

#[test]
fn a_class_gets_its_table_with_a_link_to_each_report_and_no_folders_above() {
    let workspace = Workspace::with("private/class/민수/뱀.rs", BROKEN);
    workspace.put("private/class/b&b.rs", BROKEN);
    let ran = workspace.baem("judge private/class private/class/missing.rs -o all.html --lang ko");
    ran.refuses("missing.rs");
    assert_has(&ran.out, "채점 불가");
    let page = workspace.read("all.html").replace('\\', "/");
    for wanted in [
        r##"<a href="#report-1">b&amp;b.rs</a>"##,
        r##"<a href="#report-2">뱀.rs</a>"##,
        r#"<th scope="row">missing</th><td>missing.rs</td><td class="caution">채점 불가"#,
        r##"<a class="back" href="#row-2">"##,
        r#"id="report-2""#,
        "학생 3명: 맞은 학생 0명, 틀린 학생 2명, 채점하지 못한 학생 1명.",
    ] {
        assert_has(&page, wanted);
    }
    assert_eq!(page.matches("<h2 class=\"verdict\"").count(), 2);
    assert!(!page.contains("private"));
}

#[test]
fn a_page_replaces_a_file_only_with_force_and_an_input_never() {
    let workspace = Workspace::with("a.rs", BROKEN);
    workspace.put("old.html", "mine");
    for (arguments, reason) in [
        ("a.rs -o old.html", "--force"),
        ("a.rs -o a.txt", "end the name with .html"),
        ("a.rs -o nowhere/a.html", "cannot write nowhere/a.html"),
        ("a.rs -o a.html --save ./a.html", "names the same file"),
        ("a.rs -o a.html --fix a.html", "names the same file"),
        ("a.rs old.html -o old.html --force", "is also an input"),
        (
            "a.rs --tests old.html -o old.html --force",
            "is also an input",
        ),
        ("-o old.html --force -- cat old.html", "is also an input"),
        ("missing.rs -o old.html --force", "missing.rs"),
    ] {
        let ran = workspace.baem(&format!("judge {arguments}"));
        ran.refuses(reason);
        assert_eq!(ran.out, "", "{arguments}");
    }
    assert_eq!(workspace.list("."), ["a.rs", "old.html"]);
    assert_eq!(workspace.read("old.html"), "mine");

    let ran = workspace.baem("judge a.rs -o old.html --force");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "Compile error");
    assert_has(workspace.read("old.html"), "data-verdict=\"CE\"");
}
