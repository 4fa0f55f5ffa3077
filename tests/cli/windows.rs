//! What only Windows asks for.

use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::json;

use crate::support::{BAEM, Desk, ONTO_TAIL, Ran, SAMPLE, assert_has, program, run};

/// As on a machine where nothing has put itself on PATH.
fn bare(desk: &Desk, program: &str) -> Command {
    let system = PathBuf::from(env::var_os("SystemRoot").unwrap()).join("System32");
    let mut command = desk.command(program);
    command.env("PATH", system);
    command.envs(env::var_os("JAVA_HOME").map(|home| ("JAVA_HOME", home)));
    command
}

fn judge_bare(desk: &Desk, arguments: &str) -> Ran {
    run(bare(desk, BAEM).arg("judge").args(arguments.split(' ')))
}

#[test]
fn wildcards_are_expanded_unless_they_are_quoted_or_match_nothing() {
    let desk = Desk::with("게임/a.in", SAMPLE);
    desk.put("게임/b.in", ONTO_TAIL);
    desk.put("[백준]3190.in", SAMPLE);
    assert_eq!(
        desk.baem(r"게임\*.in 게임/?.in [백준]3190.in").ok(),
        "9\n5\n9\n5\n9\n"
    );
    run(desk.command(BAEM).raw_arg(r#""게임\*.in""#)).refuses("cannot read");
    desk.baem("*.none").refuses("cannot read *.none");
}

#[test]
fn a_picture_is_written_under_a_korean_name() {
    let desk = Desk::with("게임.in", SAMPLE);
    desk.baem("replay 게임.in -o 그림.svg").ok();
    assert_has(desk.read("그림.svg"), "<svg");
    desk.baem("replay 게임.in -o 그림.svg").refuses("--force");
    desk.baem("replay 게임.in -o 그림.svg --force").ok();
}

#[test]
#[ignore = "needs Python 3"]
fn the_replay_command_works_as_pasted_from_a_folder_with_a_space() {
    let desk = Desk::with("내 뱀.py", include_str!("../../examples/snake.py"));
    let baem = desk.path(r"my tools\baem.exe");
    fs::create_dir(baem.parent().unwrap()).unwrap();
    fs::copy(BAEM, &baem).unwrap();
    let report = run(desk
        .command(baem.to_str().unwrap())
        .args(["judge", "내 뱀.py"]))
    .out;
    let line = report.lines().last().unwrap().trim();
    assert!(!line.starts_with('"'), "{line}");
    assert_has(line, r#"my" tools\baem.exe" replay --program "내 뱀.py""#);
    run(desk
        .command("cmd")
        .raw_arg(format!("/c {line} -o seen.svg")))
    .ok();
    assert_has(desk.read("seen.svg"), "<svg");
}

#[test]
#[ignore = "needs Python 3"]
fn one_interpreter_plays_many_games() {
    let desk = Desk::new();
    let pids = desk.path("pids");
    let noting =
        format!("import os\nwith open({pids:?}, 'a') as log: print(os.getpid(), file=log)\nsize =");
    desk.put("a.py", program("snake.py", &[("size =", &noting)]));
    desk.baem("judge --json --jobs 1 a.py").verdict("AC");
    let pids = desk.read("pids");
    let mut starts = Vec::from_iter(pids.lines());
    assert!(starts.len() >= 1100);
    starts.dedup();
    assert!(starts.len() <= 20, "{} interpreters", starts.len());
    assert_eq!(desk.scratch.path().read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs Python 3, a JDK and MinGW"]
fn the_temporary_folder_may_be_under_a_korean_users_name() {
    let desk = Desk::with("홍 길동/temp/keep", "");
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
        desk.put(name, text);
        let mut command = desk.command(BAEM);
        command.args(["judge", "--json", "--time-limit", "20", name]);
        let ran = run(command.env("TMP", desk.path(r"홍 길동\temp")));
        assert_has(&ran.verdict(verdict)["notes"], said);
    }
}

#[test]
#[ignore = "needs MinGW"]
fn mingws_lack_of_sanitizers_is_not_the_sources_fault() {
    let desk = Desk::with("a.c", program("snake.c", &[]));
    desk.baem("judge --sanitize a.c")
        .refuses("Judge without `--sanitize`");
}

#[test]
#[ignore = "needs JAVA_HOME"]
fn a_jdk_need_not_be_on_path() {
    let desk = Desk::with("Main.java", program("Main.java", &[]));
    let report = judge_bare(&desk, "--json --time-limit 20 Main.java").verdict("AC");
    assert_eq!(report["notes"], json!([]));
}

#[test]
#[ignore = "needs Visual Studio"]
fn visual_studio_is_found_with_no_developer_prompt_and_mends_its_own_project() {
    let edits = [
        (
            "#include <stdio.h>",
            "#include \"pch.h\"\n#include <ctime>\nint time;",
        ),
        ("scanf", "scanf_s"),
    ];
    let slip = ("r > n", "r >= n");
    let desk = Desk::with("뱀.cpp", program("snake.c", &[edits[0], edits[1], slip]));
    let report = judge_bare(&desk, "--json --fix 고침.cpp 뱀.cpp").verdict("WA");
    for obstacle in ["`pch.h`", "`time`", "`scanf_s`"] {
        assert_has(&report["notes"][0], obstacle);
    }
    assert_eq!(desk.read("고침.cpp"), program("snake.c", &edits));
}

#[test]
#[ignore = "needs Visual Studio"]
fn visual_studios_error_has_its_line_and_it_has_no_sanitizers() {
    let desk = Desk::with("a.c", program("snake.c", &[("now++", "then++")]));
    let report = judge_bare(&desk, "--json a.c").verdict("CE");
    assert_eq!(report["lines"], json!([23]));
    assert_has(&report["notes"][0], "a.c:23: error C2065: 'then'");
    assert_has(&report["notes"][1], "GCC on Linux");
    judge_bare(&desk, "--sanitize a.c").refuses("Judge without `--sanitize`");
}

#[test]
#[ignore = "needs MinGW"]
fn mingw_builds_under_a_users_name_that_the_code_page_lacks() {
    let desk = Desk::with("홍길동 สมชาย/temp/keep", "");
    desk.put("a.c", "int main(void) { return 3; }");
    let mut command = desk.command(BAEM);
    command.args(["judge", "--json", "--time-limit", "20", "a.c"]);
    let ran = run(command.env("TMP", desk.path(r"홍길동 สมชาย\temp")));
    assert_has(&ran.verdict("RE")["notes"], "exit code 3");
}
