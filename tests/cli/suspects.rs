//! What baem says about the line behind a wrong snake, and the values that it shows.

use serde_json::json;

use crate::support::{Workspace, assert_has, program};

/// The snake eats three apples, and then hits its tail at second 4.
const LOOP: &str = "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";

fn traced(name: &str, edits: &[(&str, &str)], game: &str) -> String {
    let workspace = Workspace::with(name, program(name, edits));
    workspace
        .piped(&format!("trace --program {name}"), game)
        .ok()
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_test_that_is_never_true_is_at_fault() {
    let shown = traced("Main.java", &[(".equals(\"D\")", " == \"D\"")], LOOP);
    assert_has(
        &shown,
        "For the turn `1 D`, your snake turned left and not right.",
    );
    assert_has(
        &shown,
        "The fault is probably on line 16. The test `turns.get(now) == \"D\"` is never true",
    );
    assert_has(
        &shown,
        "    turns = {1: \"D\", 2: \"D\", 3: \"D\"}\n    now = 1\n",
    );

    let by_identity = [(
        "parts.stream().anyMatch(head::isAt)",
        "parts.contains(head)",
    )];
    let shown = traced("objects/Main.java", &by_identity, LOOP);
    assert_has(shown, "The test `parts.contains(head)` is never true");
}

#[test]
#[ignore = "needs Python 3"]
fn a_pop_at_the_wrong_end_is_at_fault_and_the_last_turn_is_drawn() {
    let edits = [
        ("dr, dc, now = 0, 1, 0", "dr, dc, now, r, c = 0, 1, 0, 1, 1"),
        ("snake[-1][0] + dr, snake[-1][1] + dc", "r + dr, c + dc"),
        ("popleft", "pop"),
    ];
    let shown = traced("snake.py", &edits, "2 0 3 1 D 2 D 3 D");
    assert_has(
        &shown,
        "At second 1, the cell (1,2) should be part of the body.",
    );
    assert_has(
        &shown,
        "This line took out the new head (1,2), and not the tail",
    );
    let last_whole_second = shown
        .split("Second 3")
        .nth(1)
        .unwrap()
        .split("Second 4")
        .next()
        .unwrap();
    assert_eq!(
        last_whole_second.matches("head (2,1) up").count(),
        2,
        "{shown}"
    );
}

#[test]
#[ignore = "needs GCC"]
fn a_tail_index_that_wraps_is_not_taken_for_the_length() {
    // The ring has 128 places, and the snake goes round the board for 200 seconds.
    let turns = String::from_iter((1..=200).map(|second| format!(" {second} D")));
    let shown = traced("objects/ring.c", &[], &format!("2 0 200{turns}"));
    assert_has(
        shown,
        "your snake moves in the same way as the correct snake",
    );
}

#[test]
#[ignore = "needs GCC"]
fn a_wall_test_that_is_late_is_at_fault_and_the_snake_keeps_its_length_past_the_wall() {
    let shown = traced(
        "snake.c",
        &[("c > n", "c > n + 1")],
        "5 4 1 2 1 3 1 4 1 5 1 30 D",
    );
    assert_has(
        &shown,
        "The fault is probably on line 26. The test `c > n + 1` is false here",
    );
    assert_has(&shown, "    c = 6\n    n = 5\n");
    assert_has(&shown, "head (1,6) right, length 5");
}

#[test]
#[ignore = "needs Node"]
fn a_line_that_may_be_correct_is_only_where_the_fault_shows() {
    let shown = traced(
        "snake.js",
        &[("pairs().map(String)", "pairs()")],
        "3 1 1 2 1 9 D",
    );
    assert_has(&shown, "Your snake did not grow on the apple at (1,2).");
    assert_has(&shown, "`apples.delete(cell)` is never true");
    let shown = traced(
        "snake.js",
        &[("[dc, -dr] : [-dc, dr]", "[-dc, dr] : [dc, -dr]")],
        LOOP,
    );
    assert_has(
        &shown,
        "though the line itself may be correct. This line set the heading",
    );
}

#[test]
#[ignore = "needs Python 3"]
fn turn_times_that_are_kept_as_text_are_blamed_on_the_line_that_stores_them() {
    let made_in_the_call = [("{int(x): side", "{x: side")];
    let made_earlier = [(
        "print(play(size, cells, {int(x): side for x, side in lines}))",
        "sides = dict(lines)\nprint(play(size, cells, sides))",
    )];
    for edits in [made_in_the_call, made_earlier] {
        let shown = traced("snake.py", &edits, LOOP);
        assert_has(&shown, "The turn `1 D` did not happen on time.");
        assert_has(
            &shown,
            "The fault is probably on line 26. This line stores the turn's time as the text `'1'`, \
             and not as a number. So the test `now in turns` on line 19 never finds it",
        );
        assert_has(&shown, "    now = 1\n    turns = {'1': 'D', ");
    }
}

#[test]
#[ignore = "needs Node"]
fn a_snake_that_never_turns_is_found_among_parameters() {
    let shown = traced("snake.js", &[("String(now)", "now")], LOOP);
    assert_has(&shown, "the head (`r, c`) moves to (1,3)");
    assert_has(
        &shown,
        "The fault shows on line 14, though the line itself may be correct. This line looked for the turn",
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_correct_test_is_not_blamed_for_what_it_was_given() {
    let from_zero = ("1 <= r <= n and 1 <= c <= n", "0 <= r < n and 0 <= c < n");
    for (edit, game, line, clue) in [
        (
            from_zero,
            "3 0 1 9 D",
            12,
            "Your snake starts at row 1 and column 1, but it dies as if the board's first row and column were 0.",
        ),
        (
            ("[(1, 1)]", "[(0, 0)]"),
            "3 0 1 9 D",
            12,
            "Your snake starts at row 0 and column 0,",
        ),
        (
            ("apples.remove((r, c))", "pass"),
            "3 1 1 2 4 2 D 3 D 4 D 5 D",
            15,
            "The test `(r, c) in apples` is true here",
        ),
        (
            ("int(x): side", "int(x): ' ' + side"),
            LOOP,
            20,
            "The test `turns[now] == \"D\"` is never true",
        ),
        (
            (
                "        now += 1\n",
                "        now, dr, dc = now + 1, 0, 1\n",
            ),
            LOOP,
            10,
            "This line set the heading",
        ),
    ] {
        assert_has(
            traced("snake.py", &[edit], game),
            &format!(
                "The fault shows on line {line}, though the line itself may be correct. {clue}"
            ),
        );
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_head_that_jumps_is_not_given_a_step_between_its_two_writes() {
    let from_tail = [(
        "r, c = snake[-1][0] + dr, snake[-1][1] + dc",
        "r = snake[0][0] + dr; c = snake[0][1] + dc",
    )];
    assert_has(
        traced("snake.py", &from_tail, "3 1 1 2 1 1 D"),
        "At second 2, the head should move to (2,2). In your program, the head (`r, c`) moves to (2,1).",
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_fix_on_another_line_clears_the_suspect() {
    let source = program("snake.py", &[("{int(x): side", "{int(x) * 0: side")]);
    let workspace = Workspace::with("a.py", source);
    assert_eq!(
        workspace.baem("judge --json a.py").verdict("WA")["lines"],
        json!([26])
    );
    assert_has(
        workspace.baem("judge a.py").out,
        "The fix leaves line 19 as it is, so that line is only where the fault shows.",
    );
}

#[test]
#[ignore = "needs Python 3 and GCC"]
fn a_run_shows_what_the_program_printed_and_its_crash_with_the_index_and_the_size() {
    let edits = [(
        "        now += 1\n",
        "        now += 1\n        print('at', now, '\\x1b[2J')\n        seen = [0, 0]\n        seen[now] = 1\n",
    )];
    let shown = traced("snake.py", &edits, LOOP);
    assert_has(
        &shown,
        "Your program printed this:\n    at 1 \\u{1b}[2J\n    at 2 ",
    );
    assert_has(
        &shown,
        "Line 13: an index goes outside its array or list. This happens on this game:",
    );

    let shown = traced(
        "snake.py",
        &[
            ("now += 1", "now += 1 + cells_left[now]"),
            ("size = int", "cells_left = [0, 0]\nsize = int"),
        ],
        LOOP,
    );
    assert_has(shown, "The index is 2, but the size of `cells_left` is 2.");

    let shown = traced(
        "snake.c",
        &[("now++;", "now++; if (now == 2) *(volatile int *) 0 = 0;")],
        LOOP,
    );
    assert_has(shown, "Line 23: the code uses a null pointer.");
}
