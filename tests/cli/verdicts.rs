//! The judge's reports and options.

use serde_json::json;

use crate::support::{BAEM, Workspace, assert_has, judged, program, run};

fn wrong() -> String {
    program("snake.rs", &[("apple[at(r)][at(c)] = false;", "")])
}

#[test]
fn the_example_is_accepted_and_nothing_is_left_behind() {
    let workspace = Workspace::with("뱀 풀이 (1).rs", include_str!("../../examples/boj3190.rs"));
    let report = run(workspace
        .command(BAEM)
        .args(["judge", "--json", "뱀 풀이 (1).rs"]))
    .verdict("AC");
    assert_eq!(
        [
            &report["counterexample"],
            &report["mistakes"],
            &report["notes"]
        ],
        [&json!(null), &json!([]), &json!([])]
    );
    assert!(report["games"].as_u64().unwrap() >= 1100);
    assert_eq!(workspace.list(""), ["뱀 풀이 (1).rs"]);
    assert_eq!(workspace.scratch.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_same_program_gets_the_same_report_and_its_game_can_be_saved() {
    let workspace = Workspace::new();
    let program = workspace.compile("wrong", &wrong());
    let first = workspace.baem(&format!("judge --save game.in -- {program}"));
    assert_eq!(first.code, 1);
    workspace
        .baem("judge wrong.rs --save game.in")
        .refuses("--force");
    workspace
        .baem("judge wrong.rs --save wrong.rs --force")
        .refuses("is also an input");
    assert_eq!(
        workspace.baem(&format!("judge -- {program}")).out,
        first.out
    );
    workspace.baem("validate game.in").ok();
    assert_has(first.out.replace("    ", ""), &workspace.read("game.in"));
}

#[test]
#[cfg(unix)]
fn the_replay_command_works_as_pasted() {
    let workspace = Workspace::new();
    let program = workspace.compile("wrong", &wrong());
    let report = workspace.baem(&format!("judge -- {program}")).out;
    workspace
        .shell(&format!("{} -o seen.svg", report.lines().last().unwrap()))
        .ok();
    assert_has(workspace.read("seen.svg"), "apple-stays");
}

#[test]
fn a_compile_error_has_the_message_under_the_users_name_for_the_file() {
    let report = judged("snake.rs", &[("time += 1;", "time += one;")], "CE");
    assert_has(&report["notes"], "snake.rs:32");
    assert_eq!(report["counterexample"], json!(null));
}

#[test]
fn a_crash_is_named_and_has_its_line() {
    let report = judged("snake.rs", &[("next < l && ", "")], "RE");
    assert_eq!(report["mistakes"], json!(["stops-after-last-turn"]));
    assert_eq!(report["lines"], json!([46]));
    assert_has(
        &report["notes"][0],
        "46 | if turns[next].0 == time {\\nindex out of bounds",
    );
}

#[test]
fn a_missing_compiler_or_an_unknown_language_says_what_to_do() {
    let workspace = Workspace::with("Main.java", "");
    workspace.put("snake.go", "");
    run(workspace
        .command(BAEM)
        .args(["judge", "Main.java"])
        .env("PATH", ""))
    .refuses("Install JDK");
    workspace
        .baem("judge snake.go")
        .refuses("baem judge -- COMMAND");
    workspace
        .baem("judge -- ./absent")
        .refuses("cannot run ./absent");
}

#[test]
fn a_named_file_is_supplied_and_reported_first() {
    let named = (
        "std::io::stdin()",
        r#"std::fs::File::open("C:/work/3190.txt").unwrap()"#,
    );
    let report = Workspace::with("a.rs", program("snake.rs", &[named]))
        .baem("judge a.rs")
        .ok();
    assert_has(
        report.lines().next().unwrap(),
        "would refuse your program as it is. Before you submit: use standard input and output instead of the file `C:/work/3190.txt`",
    );
    assert_has(report, "Accepted");
}
