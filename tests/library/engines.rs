//! One table of cases, for every engine and the example.

use baem::Cause::{self, Body, Wall};
use baem::{Cell, Engine, Game, GameError, OutOfReach, Side, Turn};

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../../examples/boj3190.rs"]
mod example;

/// A name, a game, and its second, cause, cell and length.
type Case = (&'static str, &'static str, u64, Cause, (u32, u32), u64);

const CASES: &[Case] = &[
    (
        "sample 1",
        include_str!("../../examples/games/sample-1.in"),
        9,
        Wall,
        (7, 4),
        2,
    ),
    (
        "sample 2",
        include_str!("../../examples/games/sample-2.in"),
        21,
        Wall,
        (1, 0),
        5,
    ),
    (
        "sample 3",
        include_str!("../../examples/games/sample-3.in"),
        13,
        Body,
        (1, 8),
        6,
    ),
    (
        "the tail's cell is fatal",
        "3  3 1 2 1 3 2 3  3 2 D 3 D 4 D",
        5,
        Body,
        (1, 2),
        4,
    ),
    (
        "the cell that the tail has left is safe",
        "3  2 1 2 1 3  3 2 D 3 D 4 D",
        6,
        Wall,
        (0, 2),
        3,
    ),
    (
        "(1,1) is body until the tail leaves",
        "2  3 1 2 2 2 2 1  3 1 D 2 D 3 D",
        4,
        Body,
        (1, 1),
        4,
    ),
    (
        "(1,1) is free afterwards",
        "2  0  3 1 D 2 D 3 D",
        5,
        Wall,
        (0, 1),
        1,
    ),
    (
        "an eaten apple is gone",
        "2  2 1 2 2 2  7 1 D 2 D 3 D 4 D 5 D 6 D 7 D",
        9,
        Wall,
        (0, 1),
        3,
    ),
    (
        "a turn listed after death",
        "3  0  1 3 D",
        3,
        Wall,
        (1, 4),
        1,
    ),
    ("a turn just in time", "3  0  1 2 D", 5, Wall, (4, 3), 1),
    (
        "running along the body's own row",
        "9  7 1 2 1 3 1 4 1 5 2 5 2 6 2 7  4 4 D 5 L 7 L 8 L",
        10,
        Body,
        (1, 5),
        8,
    ),
    ("a board of one cell", "1  0  0", 1, Wall, (1, 2), 1),
    (
        "a turn before the first move",
        "4  1 2 1  1 0 D",
        4,
        Wall,
        (5, 1),
        2,
    ),
    (
        "a turn into the wall before the first move",
        "4  0  1 0 L",
        1,
        Wall,
        (0, 1),
        1,
    ),
    (
        "the latest turn",
        "5  0  1 1000000000000000000 L",
        5,
        Wall,
        (1, 6),
        1,
    ),
];

#[test]
fn every_engine_and_the_example_pass_every_case() {
    for &(name, text, second, cause, (row, col), length) in CASES {
        let game: Game = text.parse().unwrap();
        for engine in [Engine::Auto, Engine::Links, Engine::Deque, Engine::Leap] {
            let outcome = engine.solve(&game).unwrap();
            let found = (outcome.second, outcome.cause, outcome.cell, outcome.length);
            assert_eq!(
                found,
                (second, cause, Cell::new(row, col), length),
                "{name}, {engine:?}"
            );
        }
        assert_eq!(
            example::fatal_second(text),
            second as i64,
            "{name}, the example"
        );
    }
}

#[test]
fn stepping_engines_refuse_what_is_out_of_reach() {
    let wide: Game = "1000000000 0 0".parse().unwrap();
    let laps = (1..=210_000)
        .map(|lap| Turn::new(lap * 9_999, Side::Right))
        .collect();
    let long = Game::new(10_000, Vec::new(), laps).unwrap();
    for engine in [Engine::Links, Engine::Deque] {
        assert_eq!(
            engine.solve(&wide),
            Err(OutOfReach::Board { limit: 10_000 })
        );
        assert_eq!(
            engine.solve(&long),
            Err(OutOfReach::Time {
                limit: 2_000_000_000
            })
        );
    }
    assert_eq!(baem::solve(&wide).second, 1_000_000_000);
    assert_eq!(baem::solve(&long).second, 210_001 * 9_999 + 1);
}

#[test]
fn a_game_is_valid_by_construction() {
    let turn = |second| Turn::new(second, Side::Left);
    let error = |board, apples: &[Cell], turns: &[Turn]| {
        Game::new(board, apples.into(), turns.into()).unwrap_err()
    };
    assert_eq!(error(0, &[], &[]), GameError::BoardSize);
    assert_eq!(error(3, &[Cell::START], &[]), GameError::AppleOnStart);
    assert_eq!(
        error(3, &[Cell::new(2, 4)], &[]),
        GameError::AppleOffBoard {
            row: 2,
            col: 4,
            board: 3
        }
    );
    assert_eq!(
        error(3, &[], &[turn(2), turn(2)]),
        GameError::TurnOutOfOrder {
            second: 2,
            previous: 2
        }
    );
    assert_eq!(error(3, &[], &[turn(1 << 63)]), GameError::SecondTooLate);

    let [a, b] = [Cell::new(3, 1), Cell::new(1, 2)];
    assert_eq!(
        Game::new(3, vec![a, b, a], Vec::new()).unwrap().apples(),
        [a, b]
    );
}
