//! The ways in which local judges fail their users. baem itself serves as the right program.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use crate::support::{BAEM, Ran, Workspace, assert_all_gone, assert_has, eventually, program, run};

/// Ignores every polite signal, and so does its child.
const STUBBORN: &str = "trap '' TERM INT HUP; sleep 600 & echo $! $$ >> pids; wait";

fn judge(workspace: &Workspace, options: &str, script: &str) -> Ran {
    run(workspace
        .command(BAEM)
        .arg("judge")
        .args(options.split_whitespace())
        .args(["--", "sh", "-c", script]))
}

/// Judges `snake.rs`, edited and built, as a command.
fn judge_edited(edits: &[(&str, &str)]) -> Ran {
    let workspace = Workspace::new();
    let program = workspace.compile("a", &program("snake.rs", edits));
    workspace.baem(&format!("judge --json -- {program}"))
}

#[test]
fn a_program_that_always_hangs_is_run_a_few_times_and_nothing_of_it_survives() {
    let workspace = Workspace::new();
    let report = judge(&workspace, "--json --time-limit 0.3 --jobs 2", STUBBORN).verdict("TLE");
    assert_eq!(report["counterexample"]["input"], "2\n0\n1\n1 D\n");
    // One of them is with other line ends, and two are the other samples.
    assert!(workspace.read("pids").lines().count() <= 9);
    assert_all_gone(&workspace);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_its_group_and_holds_the_output_open_is_ended_too() {
    let workspace = Workspace::new();
    let script =
        "mkfifo $$; setsid sh -c 'echo $$ >> pids; : > $0; exec sleep 600' $$ & cat $$; baem";
    judge(&workspace, "--json --time-limit 20", script).verdict("AC");
    assert_all_gone(&workspace);
}

#[test]
fn a_signal_to_the_judge_leaves_no_process_and_no_file() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let workspace = Workspace::with("pids", "");
        let mut command = workspace.command(BAEM);
        command
            .args(["judge", "--time-limit", "600", "--", "sh", "-c", STUBBORN])
            .stdout(Stdio::null());
        let mut baem = command.spawn().unwrap();
        eventually(|| !workspace.read("pids").is_empty());
        workspace
            .shell(&format!("kill -s {name} {}", baem.id()))
            .ok();
        assert_eq!(baem.wait().unwrap().signal(), Some(number));
        assert_all_gone(&workspace);
        assert_eq!(workspace.scratch.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_broken_toolchain_is_not_the_users_compile_error() {
    for (name, tool) in [
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.rs", "rustc"),
        ("a.js", "node"),
    ] {
        let workspace = Workspace::with(name, "");
        workspace.replace_tool(tool, "echo no cc1 here >&2; exit 1");
        let ran = workspace.baem(&format!("judge {name}"));
        ran.refuses("cannot compile even an empty program");
        assert_has(ran.err, "no cc1 here");
    }
}

#[test]
fn finished_rows_are_shown_after_ctrl_c() {
    let workspace = Workspace::with("a.rs", "wrong");
    workspace.put("b.rs", "slow");
    let pids = workspace.path("pids");
    let compiler =
        format!("grep -q slow Main.rs && echo $$ > {pids:?} && sleep 600; ! grep wrong Main.rs");
    workspace.replace_tool("rustc", &compiler);
    let baem = workspace
        .command(BAEM)
        .args(["judge", "a.rs", "b.rs"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    eventually(|| pids.exists());
    workspace.shell(&format!("kill -s INT {}", baem.id())).ok();
    let output = baem.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(2));
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(
        table.contains("a.rs  Compile error") && !table.contains("b.rs"),
        "{table}"
    );
}

#[test]
fn runs_that_share_a_file_do_not_fail_each_other() {
    let report = judge(&Workspace::new(), "--json", "cat > in.txt; baem in.txt").verdict("AC");
    assert_eq!(report["notes"], serde_json::json!([]));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs taskset, and a processor to itself for some seconds"]
fn a_starved_program_gets_no_verdict() {
    let script = "for i in $(seq 40); do timeout 30 sh -c 'while :; do :; done' & done; \
                  baem judge --time-limit 0.5 -- sh -c 'while :; do :; done'; code=$?; \
                  kill $(jobs -p); exit $code";
    let pinned = r#"exec taskset -c "$(taskset -pc $$ | sed 's/.*[ ,-]//')" bash -c "$0""#;
    run(Workspace::new().command("sh").args(["-c", pinned, script])).refuses("too busy");
}

#[test]
fn one_slow_run_is_no_verdict() {
    judge(
        &Workspace::new(),
        "--json",
        "mkdir once 2> /dev/null && sleep 600; baem",
    )
    .verdict("AC");
}

#[test]
fn deep_recursion_has_room() {
    let deep = "fn dive(depth: u32) -> u32 { let frame = std::hint::black_box([depth; 256]);
        if depth == 0 { 0 } else { dive(depth - 1) + std::hint::black_box(&frame)[0] % 2 } }
        fn main() {";
    let at_the_end = (
        "println!",
        "if time == 10000 { std::hint::black_box(dive(30_000)); } println!",
    );
    judge_edited(&[("fn main() {", deep), at_the_end]).verdict("AC");
}

#[test]
fn memory_is_what_one_process_touches_and_not_what_it_reserves() {
    let hog = |bytes| {
        (
            "let mut input",
            format!("let _hog = std::hint::black_box(vec![{bytes}]); let mut input"),
        )
    };
    for (bytes, verdict) in [("0_u8; 1 << 30", "AC"), ("1_u8; 200 << 20", "MLE")] {
        let (from, to) = hog(bytes);
        judge_edited(&[(from, &to)]).verdict(verdict);
    }
}

#[test]
fn the_judges_own_memory_is_not_charged_to_the_program() {
    // The source alone takes the judge well past the limit, as do its runs added together.
    let comment = format!("// {}\n", "x".repeat(12 << 20));
    let workspace = Workspace::with("a.rs", comment + &program("snake.rs", &[]));
    workspace
        .baem("judge --json --memory-limit 6 a.rs")
        .verdict("AC");
}

#[test]
fn line_ends_spaces_and_standard_error_do_not_fail_a_right_answer() {
    judge(
        &Workspace::new(),
        "--json",
        r#"printf '%s \r\n\r\n' "$(baem)"; head -c 200000 /dev/zero >&2"#,
    )
    .verdict("AC");
}

#[test]
fn output_that_is_not_text_is_a_wrong_answer_and_stays_harmless() {
    let ran = judge(
        &Workspace::new(),
        "",
        r"printf '\377\033[2J\033]0;title\007'",
    );
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "\u{fffd}\\u{1b}[2J");
}

#[test]
fn endless_printing_is_stopped() {
    let report = judge(&Workspace::new(), "--json", "yes").verdict("OLE");
    assert!(report.to_string().len() < 1000);
    judge(&Workspace::new(), "--json --time-limit 0.2", "yes >&2").verdict("TLE");
}

#[test]
fn a_crash_shows_its_cause_and_the_end_of_standard_error() {
    let notes =
        |script| judge(&Workspace::new(), "--json", script).verdict("RE")["notes"][0].to_string();
    assert_has(notes("kill -s SEGV $$"), "SIGSEGV");
    let exited = notes("baem; seq 20000 >&2; echo last words >&2; exit 3");
    assert_has(&exited, "exit code 3");
    assert_has(&exited, r"20000\nlast words");
}
