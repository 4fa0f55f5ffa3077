//! `export`, `completions` and `man`.

use std::fs::File;
use std::process::Command;

use crate::support::{COMMANDS, SAMPLE, Workspace, assert_has, program, run};

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../../examples/boj3190.rs"]
mod example;

#[test]
fn every_exported_game_is_valid_and_has_its_answer() {
    let workspace = Workspace::new();
    workspace.baem("export new/tests").ok();
    let mut names = workspace.list("new/tests");
    names.retain(|name| name != "extras");
    assert_eq!(names.len(), 2 * 153);
    assert_eq!(workspace.read("new/tests/sample-1.in"), SAMPLE);
    assert_eq!(workspace.read("new/tests/answer-10000.out"), "10000\n");
    let (games, answers): (Vec<_>, Vec<_>) = names
        .iter()
        .map(|name| format!("new/tests/{name}"))
        .partition(|name| name.ends_with(".in"));
    workspace
        .baem(&format!("validate {}", games.join(" ")))
        .ok();
    // The example shares no code with what wrote the answers.
    for (game, answer) in games.iter().zip(&answers) {
        let second = example::fatal_second(&workspace.read(game));
        assert_eq!(workspace.read(answer), format!("{second}\n"), "{game}");
    }
}

#[test]
fn dmoj_is_given_every_test_by_name() {
    let workspace = Workspace::new();
    workspace.baem("export tests").ok();
    let (listing, names) = (
        workspace.read("tests/extras/init.yml"),
        workspace.list("tests"),
    );
    assert_eq!(listing.lines().nth(1), Some("test_cases:"));
    assert_eq!(listing.lines().count(), 2 + 153);
    for name in names.iter().filter_map(|name| name.strip_suffix(".in")) {
        assert_has(
            &listing,
            &format!("\n- {{in: {name}.in, out: {name}.out, points: 1}}\n"),
        );
    }
}

#[test]
fn the_list_of_catches_agrees_with_programs_that_make_the_mistakes() {
    let workspace = Workspace::new();
    workspace.baem("export tests").ok();
    let list = workspace.read("tests/extras/catches.tsv");
    assert_eq!(list.lines().next(), Some("test\talways\tsometimes"));
    assert_eq!(list.lines().count(), 1 + 153);
    for (id, slip) in [
        ("apple-stays", "apple[at(r)][at(c)] = false;"),
        ("start-not-solid", "body[at(1)][at(1)] = true;"),
    ] {
        let wrong = workspace.compile(id, &program("snake.rs", &[(slip, "")]));
        let mut failures = 0;
        for row in list.lines().skip(1) {
            let columns = Vec::from_iter(row.split('\t'));
            let game = File::open(workspace.path(&format!("tests/{}.in", columns[0]))).unwrap();
            let printed = run(Command::new(workspace.path(&wrong)).stdin(game)).out;
            let fails = printed != workspace.read(&format!("tests/{}.out", columns[0]));
            let lists = |column: usize| columns[column].split(' ').any(|listed| listed == id);
            assert!(lists(2) || fails == lists(1), "{id}: {row}");
            failures += usize::from(fails);
        }
        assert!(failures > 0, "{id}");
    }
}

#[test]
fn an_exported_folder_is_taken_as_the_users_tests_with_no_complaint() {
    let workspace = Workspace::new();
    workspace.baem("export tests").ok();
    let ran = workspace.baem("judge --json --tests tests --time-limit 20 -- baem");
    assert_eq!(ran.verdict("AC")["notes"], serde_json::json!([]));
    assert_eq!(ran.err, "");
}

#[test]
fn a_folder_in_use_needs_force_and_keeps_what_is_not_ours() {
    let workspace = Workspace::with("tests/mine.in", "mine");
    workspace.put("tests/sample-1.out", "stale");
    workspace.baem("export tests").refuses("--force");
    assert_eq!(workspace.list("tests").len(), 2);
    workspace.baem("export tests --force").ok();
    assert_eq!(
        [
            workspace.read("tests/mine.in"),
            workspace.read("tests/sample-1.out")
        ],
        ["mine", "9\n"]
    );
}

#[test]
fn a_failed_export_changes_nothing() {
    let workspace = Workspace::with("tests/sample-1.out", "stale");
    workspace.put("tests/answer-10000.in/in-the-way", "");
    workspace
        .baem("export tests --force")
        .refuses("answer-10000.in");
    assert_eq!(workspace.list("tests"), ["answer-10000.in", "sample-1.out"]);
    assert_eq!(workspace.read("tests/sample-1.out"), "stale");
    #[cfg(unix)]
    workspace
        .shell("ulimit -f 1; baem export new/tests")
        .refuses("cannot write");
    assert_eq!(workspace.list(""), ["tests"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs oj, from online-judge-tools"]
fn oj_passes_the_example_and_fails_a_wrong_program() {
    let workspace = Workspace::with("right.rs", include_str!("../../examples/boj3190.rs"));
    workspace.put(
        "wrong.rs",
        program("snake.rs", &[("body[at(1)][at(1)] = true;", "")]),
    );
    workspace
        .shell(
            "baem export tests && rustc --edition 2021 right.rs && rustc --edition 2021 wrong.rs",
        )
        .ok();
    // With no note of a recent check for updates, oj would go to the network for one.
    let note = r#"{"online-judge-tools": {"time": 4e9, "version": "0"}, "online-judge-api-client": {"time": 4e9, "version": "0"}}"#;
    workspace.put("online-judge-tools/pypi.json", note);
    let oj = |program| {
        workspace.shell(&format!(
            "XDG_CACHE_HOME=$PWD oj test -d tests -c ./{program} 2>&1"
        ))
    };
    assert_has(oj("right").ok(), "test success: 153 cases");
    let wrong = oj("wrong");
    assert_eq!(wrong.code, 1);
    assert_has(wrong.out, "test failed");
}

#[test]
fn completions_and_the_manual_page_know_every_flag() {
    let workspace = Workspace::new();
    let help = COMMANDS
        .map(|command| workspace.baem(&format!("{command} --help")).ok())
        .concat();
    let options = help
        .lines()
        .filter(|line| line.trim_start().starts_with('-'));
    let flags = Vec::from_iter(
        options.map(|line| line.split("--").nth(1).unwrap().split(' ').next().unwrap()),
    );
    assert!(flags.contains(&"memory-limit") && flags.contains(&"engine"));
    for (command, prefix) in [
        ("completions bash", "--"),
        ("completions zsh", "--"),
        ("completions fish", "-l "),
        ("completions powershell", "--"),
        ("man", "--"),
    ] {
        let text = workspace.baem(command).ok().replace('\\', "");
        for flag in &flags {
            assert_has(&text, &format!("{prefix}{flag}"));
        }
    }
}

#[test]
fn completions_offer_the_default_commands_flags_and_files() {
    let script = |shell| Workspace::new().baem(&format!("completions {shell}")).ok();
    assert_has(
        script("fish"),
        r#"-n "__fish_baem_needs_command" -l engine"#,
    );
    assert_has(script("fish"), "-n __fish_baem_needs_command -F");
    assert_has(script("zsh"), "{_baem_commands; _files}");
}
