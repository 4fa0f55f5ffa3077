//! What only Windows asks for.

use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::json;

use crate::support::{BAEM, ONTO_TAIL, Ran, SAMPLE, Workspace, assert_has, program, run};

/// As on a machine where nothing has put itself on PATH.
fn bare(workspace: &Workspace, program: &str) -> Command {
    let system = PathBuf::from(env::var_os("SystemRoot").unwrap()).join("System32");
    let mut command = workspace.command(program);
    command.env("PATH", system);
    command.envs(env::var_os("JAVA_HOME").map(|home| ("JAVA_HOME", home)));
    command
}

fn judge_bare(workspace: &Workspace, arguments: &str) -> Ran {
    run(bare(workspace, BAEM)
        .arg("judge")
        .args(arguments.split(' ')))
}

#[test]
fn wildcards_are_expanded_unless_they_are_quoted_or_match_nothing() {
    let workspace = Workspace::with("게임/a.in", SAMPLE);
    workspace.put("게임/b.in", ONTO_TAIL);
    workspace.put("[백준]3190.in", SAMPLE);
    assert_eq!(
        workspace.baem(r"게임\*.in 게임/?.in [백준]3190.in").ok(),
        "9\n5\n9\n5\n9\n"
    );
    run(workspace.command(BAEM).raw_arg(r#""게임\*.in""#)).refuses("cannot read");
    workspace.baem("*.none").refuses("cannot read *.none");
}

#[test]
fn a_picture_is_written_under_a_korean_name() {
    let workspace = Workspace::with("게임.in", SAMPLE);
    workspace.baem("replay 게임.in -o 그림.svg").ok();
    assert_has(workspace.read("그림.svg"), "<svg");
    workspace
        .baem("replay 게임.in -o 그림.svg")
        .refuses("--force");
    workspace.baem("replay 게임.in -o 그림.svg --force").ok();
}

#[test]
#[ignore = "needs Python 3"]
fn the_replay_command_works_as_pasted_from_a_folder_with_a_space() {
    let workspace = Workspace::with("내 뱀.py", include_str!("../../examples/snake.py"));
    let baem = workspace.path(r"my tools\baem.exe");
    fs::create_dir(baem.parent().unwrap()).unwrap();
    fs::copy(BAEM, &baem).unwrap();
    let report = run(workspace
        .command(baem.to_str().unwrap())
        .args(["judge", "내 뱀.py"]))
    .out;
    let line = report.lines().last().unwrap().trim();
    assert!(!line.starts_with('"'), "{line}");
    assert_has(line, r#"my" tools\baem.exe" replay --program "내 뱀.py""#);
    run(workspace
        .command("cmd")
        .raw_arg(format!("/c {line} -o seen.svg")))
    .ok();
    assert_has(workspace.read("seen.svg"), "<svg");
}

#[test]
#[ignore = "needs Python 3"]
fn one_interpreter_plays_many_games() {
    let workspace = Workspace::new();
    let pids = workspace.path("pids");
    let noting =
        format!("import os\nwith open({pids:?}, 'a') as log: print(os.getpid(), file=log)\nsize =");
    workspace.put("a.py", program("snake.py", &[("size =", &noting)]));
    workspace.baem("judge --json --jobs 1 a.py").verdict("AC");
    let pids = workspace.read("pids");
    let mut starts = Vec::from_iter(pids.lines());
    assert!(starts.len() >= 1100);
    starts.dedup();
    assert!(starts.len() <= 20, "{} interpreters", starts.len());
    assert_eq!(workspace.scratch.path().read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs Python 3, a JDK and MinGW"]
fn the_temporary_folder_may_be_under_a_korean_users_name() {
    let workspace = Workspace::with("홍 길동/temp/keep", "");
    for (name, text, verdict, said) in [
        ("a.py", "\n[][0]", "RE", "Line 2"),
        ("a.c", "int main(void) { return 3; }", "RE", "exit code 3"),
        (
            "Main.java",
            "class Main { public static void main(String[] a) { a[0] = null; } }",
            "RE",
            "Line 1",
        ),
    ] {
        workspace.put(name, text);
        let mut command = workspace.command(BAEM);
        command.args(["judge", "--json", "--no-search", "--time-limit", "20", name]);
        let ran = run(command.env("TMP", workspace.path(r"홍 길동\temp")));
        assert_has(&ran.verdict(verdict)["notes"], said);
    }
}

#[test]
#[ignore = "needs MinGW"]
fn mingws_lack_of_sanitizers_is_not_the_sources_fault() {
    let workspace = Workspace::with("a.c", program("snake.c", &[]));
    workspace
        .baem("judge --sanitize a.c")
        .refuses("Judge without `--sanitize`");
}

#[test]
#[ignore = "needs JAVA_HOME"]
fn a_jdk_need_not_be_on_path() {
    let workspace = Workspace::with("Main.java", program("Main.java", &[]));
    let report = judge_bare(&workspace, "--json --time-limit 20 Main.java").verdict("AC");
    assert_eq!(report["notes"], json!([]));
}

#[test]
#[ignore = "needs Visual Studio"]
fn visual_studio_is_found_with_no_developer_prompt_and_fixes_its_own_project() {
    let edits = [
        (
            "#include <stdio.h>",
            "#include \"pch.h\"\n#include <ctime>\nint time;",
        ),
        ("scanf", "scanf_s"),
    ];
    let slip = ("r > n", "r >= n");
    let workspace = Workspace::with("뱀.cpp", program("snake.c", &[edits[0], edits[1], slip]));
    let report = judge_bare(&workspace, "--json --fix 고침.cpp 뱀.cpp").verdict("WA");
    for obstacle in ["`pch.h`", "`time`", "`scanf_s`"] {
        assert_has(&report["notes"][0], obstacle);
    }
    assert_eq!(workspace.read("고침.cpp"), program("snake.c", &edits));
}

#[test]
#[ignore = "needs Visual Studio"]
fn visual_studios_error_has_its_line_and_it_has_no_sanitizers() {
    let workspace = Workspace::with("a.c", program("snake.c", &[("now++", "then++")]));
    let report = judge_bare(&workspace, "--json a.c").verdict("CE");
    assert_eq!(report["lines"], json!([23]));
    assert_has(&report["notes"][0], "a.c:23: error C2065: 'then'");
    assert_has(&report["notes"][1], "GCC on Linux");
    judge_bare(&workspace, "--sanitize a.c").refuses("Judge without `--sanitize`");
}

#[test]
#[ignore = "needs MinGW"]
fn mingw_builds_under_a_users_name_that_the_code_page_lacks() {
    let workspace = Workspace::with("홍길동 สมชาย/temp/keep", "");
    workspace.put("a.c", "int main(void) { return 3; }");
    let mut command = workspace.command(BAEM);
    command.args([
        "judge",
        "--json",
        "--no-search",
        "--time-limit",
        "20",
        "a.c",
    ]);
    let ran = run(command.env("TMP", workspace.path(r"홍길동 สมชาย\temp")));
    assert_has(&ran.verdict("RE")["notes"], "exit code 3");
}
