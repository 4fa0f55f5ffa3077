//! The setups for editors that `docs/editor.md` shows.

use std::fs;

use baem::internal::source::pattern;
use serde_json::Value;

use crate::support::{BAEM, ROOT, Workspace, run};

fn task() -> Value {
    let page = fs::read_to_string(format!("{ROOT}/docs/editor.md")).unwrap();
    let (_, rest) = page.split_once("```json\n").unwrap();
    let (json, _) = rest.split_once("```").unwrap();
    serde_json::from_str::<Value>(json).unwrap()["tasks"][0].take()
}

/// The file, the line and the message of each problem that VS Code would find in the output.
fn problems(output: &str) -> Vec<[String; 3]> {
    let matcher = &task()["problemMatcher"]["pattern"];
    let regexp = pattern(matcher["regexp"].as_str().unwrap());
    let groups = ["file", "line", "message"].map(|name| matcher[name].as_u64().unwrap() as usize);
    let found = output.lines().filter_map(|line| regexp.captures(line));
    found
        .map(|found| groups.map(|group| found[group].to_owned()))
        .collect()
}

fn run_task(workspace: &Workspace, name: &str, language: &str) -> Vec<[String; 3]> {
    let (task, file) = (task(), workspace.path(name));
    assert_eq!(task["command"], "baem");
    let arguments = task["args"].as_array().unwrap().iter();
    let arguments = arguments.map(|word| {
        word.as_str()
            .unwrap()
            .replace("${file}", file.to_str().unwrap())
    });
    let ran = run(workspace
        .command(BAEM)
        .args(arguments)
        .args(["--lang", language]));
    let problems = problems(&ran.out);
    assert!(problems.iter().all(|[path, ..]| file == *path), "{ran:#?}");
    problems
}

#[test]
fn the_task_finds_a_compile_error_once_and_takes_a_windows_path() {
    let workspace = Workspace::with("내 숙제/a.rs", "fn main() {\n    let a: u8 = \"\";\n}\n");
    let found = run_task(&workspace, "내 숙제/a.rs", "en");
    assert!(
        matches!(&found[..], [[_, line, message]] if line == "2" && message.contains("mismatched types")),
        "{found:?}"
    );
    assert_eq!(
        problems(r"c:\내 숙제\a.py:15: see a.py:3: here"),
        [[r"c:\내 숙제\a.py", "15", "see a.py:3: here"]]
    );
}

#[test]
#[ignore = "needs Python 3"]
fn the_task_finds_the_marked_lines_and_nothing_else() {
    let workspace = Workspace::with(
        "a.py",
        fs::read(format!("{ROOT}/examples/snake.py")).unwrap(),
    );
    for (language, title) in [("en", "moves the tail"), ("ko", "꼬리를 옮김")] {
        let found = run_task(&workspace, "a.py", language);
        assert_eq!(
            Vec::from_iter(found.iter().map(|[_, line, _]| line)),
            ["15", "13"]
        );
        assert!(found[0][2].contains(title), "{found:?}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn the_task_finds_wrong_indentation() {
    let workspace = Workspace::with("a.py", "n = input()\nif n:\nprint(n)\n");
    let found = run_task(&workspace, "a.py", "en");
    assert!(
        matches!(&found[..], [[_, line, message]] if line == "3" && message.contains("IndentationError")),
        "{found:?}"
    );
}
