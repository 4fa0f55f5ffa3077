//! The ways in which local judges fail their users. baem itself serves as the right program.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::support::{BAEM, Desk, Ran, assert_has, program, run};

/// Ignores every polite signal, and so does its child.
const STUBBORN: &str = "trap '' TERM INT HUP; sleep 600 & echo $! $$ >> pids; wait";

fn judge(desk: &Desk, options: &str, script: &str) -> Ran {
    run(desk
        .command(BAEM)
        .arg("judge")
        .args(options.split_whitespace())
        .args(["--", "sh", "-c", script]))
}

/// Judges `snake.rs`, edited and built, as a command.
fn judge_edited(edits: &[(&str, &str)]) -> Ran {
    let desk = Desk::new();
    let program = desk.compile("a", &program("snake.rs", edits));
    desk.baem(&format!("judge --json -- {program}"))
}

#[track_caller]
fn eventually(is_so: impl Fn() -> bool) {
    assert!((0..3000).any(|_| is_so() || (sleep(Duration::from_millis(10)), false).1));
}

/// A process that has ended but has no parent to reap it yet counts as gone.
#[track_caller]
fn assert_all_gone(desk: &Desk) {
    let is_running = |pid: &str| {
        let is_zombie =
            fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"));
        !is_zombie && desk.shell(&format!("kill -0 {pid}")).code == 0
    };
    eventually(|| !desk.read("pids").split_whitespace().any(is_running));
}

#[test]
fn a_program_that_always_hangs_is_run_a_few_times_and_nothing_of_it_survives() {
    let desk = Desk::new();
    let report = judge(&desk, "--json --time-limit 0.3", STUBBORN).verdict("TLE");
    assert_eq!(report["counterexample"]["input"], "2\n0\n1\n1 D\n");
    let seats = std::thread::available_parallelism().unwrap().get();
    assert!(desk.read("pids").lines().count() <= 2 * seats + 2);
    assert_all_gone(&desk);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_its_group_and_holds_the_output_open_is_ended_too() {
    let desk = Desk::new();
    let script =
        "mkfifo $$; setsid sh -c 'echo $$ >> pids; : > $0; exec sleep 600' $$ & cat $$; baem";
    judge(&desk, "--json --time-limit 20", script).verdict("AC");
    assert_all_gone(&desk);
}

#[test]
fn a_signal_to_the_judge_leaves_no_process_and_no_file() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let desk = Desk::with("pids", "");
        let mut command = desk.command(BAEM);
        command
            .args(["judge", "--time-limit", "600", "--", "sh", "-c", STUBBORN])
            .stdout(Stdio::null());
        let mut baem = command.spawn().unwrap();
        eventually(|| !desk.read("pids").is_empty());
        desk.shell(&format!("kill -s {name} {}", baem.id())).ok();
        assert_eq!(baem.wait().unwrap().signal(), Some(number));
        assert_all_gone(&desk);
        assert_eq!(desk.scratch.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn one_slow_run_is_no_verdict() {
    judge(
        &Desk::new(),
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
    let desk = Desk::with("a.rs", comment + &program("snake.rs", &[]));
    desk.baem("judge --json --memory-limit 6 a.rs")
        .verdict("AC");
}

#[test]
fn line_ends_spaces_and_standard_error_do_not_fail_a_right_answer() {
    judge(
        &Desk::new(),
        "--json",
        r#"printf '%s \r\n\r\n' "$(baem)"; head -c 200000 /dev/zero >&2"#,
    )
    .verdict("AC");
}

#[test]
fn output_that_is_not_text_is_a_wrong_answer_and_stays_harmless() {
    let ran = judge(&Desk::new(), "", r"printf '\377\033[2J\033]0;title\007'");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "\u{fffd}\\u{1b}[2J");
}

#[test]
fn endless_printing_is_stopped() {
    let report = judge(&Desk::new(), "--json", "yes").verdict("OLE");
    assert!(report.to_string().len() < 1000);
    judge(&Desk::new(), "--json --time-limit 0.2", "yes >&2").verdict("TLE");
}

#[test]
fn a_crash_shows_its_cause_and_the_end_of_standard_error() {
    let notes =
        |script| judge(&Desk::new(), "--json", script).verdict("RE")["notes"][0].to_string();
    assert_has(notes("kill -s SEGV $$"), "SIGSEGV");
    let exited = notes("baem; seq 20000 >&2; echo last words >&2; exit 3");
    assert_has(&exited, "exit code 3");
    assert_has(&exited, r"20000\nlast words");
}
