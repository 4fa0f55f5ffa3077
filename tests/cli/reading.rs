//! Errors, warnings and `validate`. The forms that are read are in the library's tests.

use crate::support::{BAEM, SAMPLE, Workspace, assert_has, run};

#[test]
fn an_error_shows_the_place_and_the_likely_cause() {
    let ran = Workspace::with("game.in", "6\n1\n사과: 0 4\n1\n3 D\n").baem("game.in");
    assert_eq!(ran.code, 2);
    insta::assert_snapshot!(ran.err);
}

#[test]
fn a_letter_in_a_number_is_named_in_both_languages() {
    let workspace = Workspace::with("game.in", "2O\n0\n1\n4 L\n");
    let ran = workspace.baem("game.in");
    ran.refuses("line 1: this number has the letter O in it");
    assert_has(&ran.err, "digits 0 to 9 only");
    workspace
        .baem("--lang ko game.in")
        .refuses("O 문자가 섞여 있습니다");
}

#[test]
fn a_bad_file_does_not_stop_those_after_it() {
    let workspace = Workspace::with("good.in", SAMPLE);
    workspace.put("bad.in", "6\n3\n3 4\n");
    workspace.put("folder/x", "");
    let ran = workspace.baem("bad.in missing.in folder good.in");
    assert_eq!(ran.out, "9\n");
    for reason in ["bad.in", "cannot read missing.in", "folder is a folder"] {
        ran.refuses(reason);
    }
}

#[test]
fn an_unknown_command_gets_one_error_and_no_answer() {
    let workspace = Workspace::with("b.in", SAMPLE);
    workspace.put("a.py", "print(input())");
    for line in ["run a.py b.in", "--lang en run a.py --tests b.in"] {
        let ran = workspace.baem(line);
        ran.refuses("no command or file `run`");
        assert_eq!(
            (ran.out.as_str(), ran.err.matches("error").count()),
            ("", 1)
        );
    }
    workspace.put("run", SAMPLE);
    assert_eq!(workspace.baem("run b.in").ok(), "9\n9\n");
}

#[test]
fn a_doubtful_reading_is_a_warning() {
    let ran = Workspace::new().piped("", "week 7 day 2\n4\n1\n2 3\n1\n2 D\n");
    assert_has(&ran.err, "may have misunderstood the numbers on line 1");
    assert_eq!(ran.ok(), "6\n");
}

#[test]
fn surplus_turns_cost_a_file_its_answer_but_not_a_pipe() {
    let game = format!("{SAMPLE}20 L\n");
    let workspace = Workspace::with("game.in", &game);
    for (ran, answer) in [
        (workspace.baem("game.in"), ""),
        (workspace.piped("", &game), "9\n"),
    ] {
        ran.refuses("line 10");
        assert_eq!(ran.out, answer);
    }
}

#[test]
fn a_wrong_stated_answer_and_a_repeated_apple_are_warnings() {
    let ran = Workspace::new().piped("", "4\n2\n2 2\n2 2\n1\n2 D\nanswer: 3\n");
    assert_has(&ran.err, "line 4 repeats the apple (2,2)");
    assert_has(&ran.err, "the answer is 3, but the correct answer is 6");
    assert_eq!(ran.ok(), "6\n");
}

#[test]
fn a_message_is_short_and_gives_the_terminal_no_orders() {
    let line = format!("3 9 \x1b[2J{}", " x".repeat(100_000));
    let ran = Workspace::with("game.in", format!("6\n1\n{line}\n1\n3 D\n")).baem("game.in");
    ran.refuses("line 3");
    assert!(
        ran.err.len() < 600 && !ran.err.contains('\x1b'),
        "{}",
        ran.err
    );
}

#[test]
fn colour_follows_the_environment() {
    let workspace = Workspace::new();
    let is_coloured = |names: &[&str]| {
        run(workspace
            .command(BAEM)
            .arg("missing.in")
            .envs(names.iter().map(|name| (name, "1"))))
        .err
        .contains('\x1b')
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&[]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
#[cfg(target_os = "linux")]
fn memory_follows_what_was_read_and_not_what_was_declared() {
    // Either list would take 160 MB, and 1 GiB of input is allowed.
    let capped = |script: &str| Workspace::new().shell(&format!("ulimit -v 60000; {script}"));
    capped("echo 1000000 20000000 1 2 | baem").refuses("K says 20000000 apples");
    capped("echo 1000000 0 20000000 1 D | baem").refuses("L says 20000000 turns");
    capped("yes | baem").refuses("too much text");
    capped("baem /dev/zero").refuses("binary");
}

#[test]
fn validate_lists_every_breach() {
    let workspace = Workspace::with("bad.in", "101\r\n02\n1 2 \n1  2\n2\n10001 R\n3 d");
    let ran = workspace.baem("validate bad.in");
    assert_eq!(ran.code, 1);
    insta::assert_snapshot!(ran.out);
}

#[test]
fn validate_offers_to_tidy_a_readable_game() {
    let workspace = Workspace::with(
        "untidy.in",
        format!("Sample\r\n{}", SAMPLE.replace(' ', ", ")),
    );
    let ran = workspace.baem("validate untidy.in");
    assert_eq!(ran.code, 1);
    assert_has(ran.out, "--clean");
    assert_eq!(workspace.baem("validate --clean untidy.in").ok(), SAMPLE);
}
