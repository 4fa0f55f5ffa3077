//! `solve`, `gen` and the command line itself.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::{BAEM, ONTO_TAIL, SAMPLE, Workspace, assert_has};

#[test]
fn solve_is_the_default_and_every_engine_agrees() {
    let workspace = Workspace::with("a.in", SAMPLE);
    workspace.put("b.in", ONTO_TAIL);
    for command in [
        "",
        "solve",
        "--engine links",
        "solve --engine deque",
        "--engine leap",
    ] {
        assert_eq!(
            workspace.baem(&format!("{command} a.in b.in")).ok(),
            "9\n5\n"
        );
    }
    assert_eq!(workspace.piped("a.in -", ONTO_TAIL).ok(), "9\n5\n");
    assert_eq!(
        workspace.baem("solve --json a.in b.in").json_lines(),
        [
            json!({ "second": 9, "cause": "wall", "row": 7, "col": 4, "length": 2 }),
            json!({ "second": 5, "cause": "body", "row": 1, "col": 2, "length": 4 }),
        ]
    );
}

#[test]
fn a_stepping_engine_points_to_leap_for_a_huge_game() {
    let workspace = Workspace::with("huge.in", "1000000000 0 0");
    workspace
        .baem("--engine deque huge.in")
        .refuses("--engine leap");
    assert_eq!(workspace.baem("huge.in").ok(), "1000000000\n");
}

#[test]
fn a_pipe_that_stays_open_is_answered_game_by_game() {
    let workspace = Workspace::new();
    let mut child = workspace
        .command(BAEM)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (game, answer) in [(SAMPLE, "9"), (ONTO_TAIL, "5")] {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(game.as_bytes())
            .unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_output_ends_a_command_quietly() {
    let workspace = Workspace::with("many.in", SAMPLE.repeat(100_000));
    workspace.put("long.in", "1000000 0 0");
    for command in [
        "many.in",
        "gen --shape comb",
        "trace long.in",
        "trace --json long.in",
    ] {
        let mut baem = workspace.command(BAEM);
        let mut child = baem
            .args(command.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{command}"
        );
    }
}

#[test]
fn gen_repeats_itself_and_keeps_to_what_it_is_asked() {
    let workspace = Workspace::new();
    let game = workspace
        .baem("gen --seed 7 --shape coil --board 9 --apples 11 --turns 13")
        .ok();
    assert_eq!(
        game,
        workspace
            .baem("gen --seed 7 --shape coil --board 9 --apples 11 --turns 13")
            .ok()
    );
    assert_ne!(
        game,
        workspace
            .baem("gen --seed 8 --shape coil --board 9 --apples 11 --turns 13")
            .ok()
    );
    let parsed: baem::Game = game.parse().unwrap();
    assert_eq!(
        (parsed.board(), parsed.apples().len(), parsed.turns().len()),
        (9, 11, 13)
    );
    assert_has(workspace.piped("validate", &game).ok(), "valid");
}

#[test]
fn a_bad_command_line_is_explained() {
    for (arguments, reason) in [
        ("--jsn", "Did you mean `--json`?"),
        ("--engine fast", "auto, links, deque, leap"),
        ("gen --board 0", "from 1 to 1000000000"),
        ("gen --board 2 --apples 4", "at most 3 apples"),
        ("gen --shape laps --board 5", "--size"),
        ("trace --at 1 --from 2", "cannot be used with"),
        ("judg a.py", "no command or file `judg`"),
        ("export", "<DIR>"),
        ("judge", "nothing to judge"),
        ("judge a.c --time-limit nan", "number of seconds"),
        ("judge a.c b.c --save x.in", "one source"),
    ] {
        Workspace::new().baem(arguments).refuses(reason);
    }
}

#[test]
fn help_has_an_example_and_the_warning() {
    assert_has(Workspace::new().baem("--help").ok(), "baem judge Main.java");
    assert_has(Workspace::new().baem("help judge").ok(), "not a sandbox");
    assert_eq!(
        Workspace::new().baem("--version").ok(),
        format!("baem {}\n", env!("CARGO_PKG_VERSION"))
    );
}
