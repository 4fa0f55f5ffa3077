//! The games that every program is judged on, and that `export` writes.
//!
//! Each game is written as the head's moves: `r`, `d`, `l` or `u`, with a count if it is more than
//! one. A capital puts an apple on every cell of its move. After the last, the snake goes straight.

use std::sync::LazyLock;

use super::route::Route;
use super::{Dimensions, Shape, contest_shapes};
use crate::{Cell, Game, Heading, Side, Turn};

pub struct Case {
    /// Says what the game tests, and is a valid file name.
    pub name: String,
    pub game: Game,
}

const SAMPLES: [&str; 3] = [
    include_str!("../../../examples/games/sample-1.in"),
    include_str!("../../../examples/games/sample-2.in"),
    include_str!("../../../examples/games/sample-3.in"),
];

/// A name, N, and the moves.
const DRAWN: &[(&str, u32, &str)] = &[
    // Every wall, corner and heading.
    ("right-wall-before-any-turn", 2, "r"),
    ("turn-at-first-second-to-bottom-wall", 2, "r d"),
    ("turn-left-into-top-wall", 2, "r u"),
    ("left-wall-on-smallest-board", 2, "r d l"),
    ("turn-at-second-two", 3, "r2 d"),
    ("top-left-corner-going-up", 4, "r3 d3 l3 u"),
    ("top-left-corner-going-left", 4, "r2 d r u l"),
    ("top-right-corner-going-up", 5, "r2 d2 r2 u"),
    ("bottom-right-corner-going-right", 5, "r2 d4 r"),
    ("bottom-left-corner-going-down", 5, "r2 d2 l2 d"),
    ("bottom-wall-mid-board", 7, "r3 d"),
    ("right-wall-mid-board", 7, "r3 d2 r"),
    ("left-wall-mid-board", 7, "r4 d2 l"),
    ("top-wall-mid-board", 7, "r2 d3 r2 u"),
    ("every-left-turn", 6, "r d3 r3 u2 l2 d"),
    (
        "left-turns-only-after-the-first",
        3,
        "r d r u l d r u l d r",
    ),
    ("zigzag-on-consecutive-seconds", 6, "r d r d r d r d l"),
    // The tail.
    ("back-to-start-after-tail-left", 2, "r d l u"),
    ("back-to-start-onto-tail", 2, "R D L u"),
    ("back-to-start-onto-tail-wide", 3, "R2 D L2 u"),
    ("back-to-start-just-after-tail", 2, "R D l u r d l"),
    ("back-to-start-going-left-onto-body", 3, "R D R U l"),
    ("onto-tail-going-up", 3, "R2 D l u"),
    ("onto-tail-going-right", 4, "R3 d2 l u r"),
    ("onto-tail-going-down", 5, "R3 d2 l3 u r d"),
    ("onto-tail-going-left", 5, "R D2 r u l"),
    ("onto-tail-that-ate-nothing", 5, "R3 d r d l u"),
    ("just-behind-tail", 3, "R2 d l u"),
    ("chase-tail-for-laps", 3, "R2 D2 l u2 r d2 l u2 r d2 l u"),
    ("onto-middle-of-body", 6, "R5 D2 L2 u"),
    ("onto-neck-of-long-snake", 6, "R5 D3 l u r"),
    ("onto-corner-of-body", 5, "R2 D R2 U l"),
    ("cross-own-old-trail", 6, "R d3 r3 u l"),
    // Apples.
    ("eaten-apples-crossed-again", 2, "R D l u r d l u"),
    ("eaten-apple-crossed-on-second-lap", 3, "R2 d l u r"),
    (
        "eaten-apples-crossed-many-times",
        4,
        "R2 d l u r d l u r d l u r2 d",
    ),
    ("onto-cell-of-a-meal", 4, "R3 D l u"),
    ("onto-cell-of-the-last-meal", 6, "R4 d R d l u"),
    ("meal-on-each-turn", 5, "r R d D l L u l d r"),
    ("meal-just-after-each-turn", 5, "r3 D d L l U r2"),
    ("meal-just-before-the-bite", 4, "R2 d L u"),
    (
        "meal-after-last-turn-keeps-tail-in-the-way",
        4,
        "R2 D2 l U u",
    ),
    ("meals-after-last-turn-then-onto-body", 7, "R6 D3 l2 U2"),
    ("meal-next-to-the-wall", 4, "r2 R D3"),
    ("apples-below-the-diagonal", 6, "r d3 D2 l U r"),
    ("apples-on-last-row-and-column", 5, "r4 d3 D L2 u r d"),
    ("board-filled", 4, "R3 D3 L U2 L D2 L U2 u"),
    // A coiled body has more than one neighbour at its tail.
    ("coiled-clockwise", 4, "R2 D2 l u2 r d2 l u2 r d2 l2 u"),
    ("coiled-anticlockwise", 4, "R D2 R u2 l d2 r u2 l d2 r2"),
    ("coiled-on-a-small-board", 3, "R d R u l d"),
    // The clock.
    ("turns-outlast-n-squared-seconds", 2, "r d l u r d l"),
    ("last-run-passes-n-squared-seconds", 3, "r2 d2 l2 u2 r"),
    (
        "last-run-starts-before-n-squared-seconds",
        4,
        "r3 d3 l3 u3 r2 d",
    ),
    ("last-run-passes-second-100", 35, "r34 d34 l"),
    ("last-run-passes-second-100-on-a-wide-board", 60, "r59 d"),
    ("turns-outlast-second-100", 30, "r29 d29 l29 u20 r9 d"),
    ("two-digit-numbers", 12, "r10 d9 D2 L u r"),
    // The largest board.
    ("largest-board-right-wall", 100, "r"),
    ("largest-board-bottom-wall", 100, "r99 d"),
    ("largest-board-left-wall", 100, "r99 d99 l"),
    ("largest-board-top-wall", 100, "r99 d99 l99 u"),
    ("largest-board-last-row-to-right-wall", 100, "r d99 r"),
    ("largest-board-last-column-going-up", 100, "r50 d99 r49 u"),
    (
        "largest-board-apples-in-last-corner",
        100,
        "r99 d97 D2 L u r",
    ),
    ("largest-board-apples-on-last-row", 100, "r d99 R3 u l d"),
    ("largest-board-apples-on-last-column", 100, "r98 R D2 l u r"),
    (
        "largest-board-behind-tail-in-last-corner",
        100,
        "r99 d97 D2 l u r d l",
    ),
    ("board-of-99", 99, "r98 d96 D2 l u r d l"),
    // The longest snakes.
    ("100-cells-onto-tail", 100, "R99 d26 l25 u25 r"),
    ("100-cells-onto-tail-at-start", 100, "R25 D25 L25 U24 u"),
    (
        "100-cells-fill-the-board",
        10,
        "R9 D9 L U8 L D8 L U8 L D8 L U8 L D8 L U8 L D8 L U8 u",
    ),
    ("99-cells-just-behind-tail", 100, "R98 r d26 l25 u25 r25 d"),
    (
        "101-cells-just-behind-tail",
        100,
        "R99 D d26 l25 u26 r25 d26 l",
    ),
    ("101-cells-onto-body", 100, "R99 D d25 l25 u25 r"),
    ("101-cells-onto-neck", 100, "R99 D d60 l u r"),
];

pub fn samples() -> [Game; 3] {
    SAMPLES.map(|text| text.parse().expect("the samples are valid"))
}

/// The games of `designed_set`. Many steps need them, so they are made only once.
pub fn designed_games() -> &'static [Game] {
    static GAMES: LazyLock<Vec<Game>> =
        LazyLock::new(|| designed_set().into_iter().map(|case| case.game).collect());
    &GAMES
}

/// The samples first, then the small games, then the games at the limits.
pub fn designed_set() -> Vec<Case> {
    let samples = (1..).zip(samples()).map(|(number, game)| Case {
        name: format!("sample-{number}"),
        game,
    });
    let drawn = DRAWN
        .iter()
        .map(|&(name, board, moves)| (name, draw(board, moves).game()));
    let named = drawn.chain(at_the_limits()).map(|(name, game)| Case {
        name: name.into(),
        game,
    });
    samples
        .chain(named)
        .chain(seeded())
        .chain(many_turns())
        .collect()
}

fn at_the_limits() -> Vec<(&'static str, Game)> {
    let rim = |laps: usize| "r99 d99 l99 u99 ".repeat(laps);
    let with_turns = |mut route: Route, seconds: std::ops::RangeInclusive<u64>| {
        route
            .turns
            .extend(seconds.map(|second| Turn::new(second, Side::Left)));
        route.game()
    };
    // An apple off the path makes K 100, so that the last one listed, or the first, still counts.
    let with_spare_apple = |index| {
        let mut route = draw(100, "R99 d26 l25 u25 r");
        route.apples.insert(index, Cell::new(100, 100));
        route.game()
    };
    let long = |board, moves: String| draw(board, &moves).game();
    vec![
        ("100th-apple-decides", with_spare_apple(0)),
        ("first-of-100-apples-decides", with_spare_apple(99)),
        (
            "turn-at-the-fatal-second",
            with_turns(draw(4, "r d"), 5..=5),
        ),
        (
            "turn-at-10000-after-death",
            with_turns(draw(3, "r d"), 10_000..=10_000),
        ),
        (
            "100-turns-after-death",
            with_turns(draw(5, "R d"), 9_902..=10_000),
        ),
        (
            "turn-at-10000-after-a-long-game",
            with_turns(draw(100, &rim(25)), 10_000..=10_000),
        ),
        (
            "100-turns-on-consecutive-seconds",
            long(100, "r d ".repeat(50) + "l"),
        ),
        (
            "100-right-turns-on-smallest-board",
            long(2, "R D l u ".to_owned() + &"r d l u ".repeat(24) + "r"),
        ),
        (
            "98-left-turns",
            long(4, "R D ".to_owned() + &"r u l d ".repeat(24) + "r u l"),
        ),
        (
            "101-cells-chase-tail-for-100-turns",
            long(
                100,
                "R99 D ".to_owned() + &"d26 l25 u26 r25 ".repeat(24) + "d26 l25 u26 r",
            ),
        ),
        ("answer-10000", long(100, rim(25) + "r")),
        (
            "answer-10000-with-101-cells",
            long(100, "R99 D d98 l99 u99 ".to_owned() + &rim(24) + "r"),
        ),
        (
            "100-cells-onto-tail-late",
            long(
                100,
                "R99 d99 l99 u99 ".to_owned() + &rim(23) + "r99 d99 l25 u25 r",
            ),
        ),
        (
            "99-cells-behind-tail-late",
            long(
                100,
                "R98 r d99 l99 u99 ".to_owned() + &rim(23) + "r99 d99 l25 u25 r",
            ),
        ),
        (
            "first-meals-late",
            long(100, rim(23) + "r99 d50 l9 L3 d r u"),
        ),
    ]
}

/// Random games, messier than the drawn games: every count at its limit, and small crowded boards.
fn seeded() -> impl Iterator<Item = Case> {
    let sizes = [(6, 8, 30), (10, 25, 60), (20, 60, 100), (100, 100, 100)];
    contest_shapes()
        .filter(|&(name, _)| name != "uniform")
        .flat_map(move |(name, shape)| {
            sizes.map(|(board, apples, turns)| {
                let dimensions = Dimensions {
                    board: Some(board),
                    apples: Some(apples),
                    turns: Some(turns),
                };
                Case {
                    name: format!("{name}-on-board-{board}"),
                    game: longest_of_eight(shape, dimensions, 0),
                }
            })
        })
}

/// A short snake that makes 85 to 100 turns on a small board. By then a program's queue of corners
/// has reused its memory, and a stale entry can look like a cell that the snake is on.
fn many_turns() -> Vec<Case> {
    let counts = (85..=100).chain([100; 24]);
    let shapes = ["roam", "marathon", "chase"].into_iter().cycle();
    let mut cases = Vec::new();
    for (index, (turns, shape)) in counts.zip(shapes).enumerate() {
        let dimensions = Dimensions {
            board: Some(4 + index as u32 % 4),
            apples: Some(usize::from(index % 5 == 0)),
            turns: Some(turns),
        };
        let shape = Shape::named(shape).expect("these are contest shapes");
        let game = longest_of_eight(shape, dimensions, 8 * index as u64);
        cases.push(Case {
            name: format!("many-turns-on-small-board-{}", index + 1),
            game,
        });
    }
    cases
}

fn longest_of_eight(shape: Shape, dimensions: Dimensions, first_seed: u64) -> Game {
    let games = (first_seed..first_seed + 8).map(|seed| shape.game(seed, dimensions, 0));
    games
        .max_by_key(|game| crate::solve(game).second)
        .expect("there are eight")
}

pub fn draw(board: u32, moves: &str) -> Route {
    let mut route = Route::new(board);
    for word in moves.split_whitespace() {
        let (letter, count) = word.split_at(1);
        let steps = count.parse().unwrap_or(1);
        let heading = match letter {
            "r" | "R" => Heading::Right,
            "d" | "D" => Heading::Down,
            "l" | "L" => Heading::Left,
            _ => Heading::Up,
        };
        let apples = if word.starts_with(char::is_uppercase) {
            steps
        } else {
            0
        };
        route.feed(heading, steps, 1..=apples);
    }
    // Every contest game has a turn, so list a turn after the end.
    if route.turns.is_empty() {
        route
            .turns
            .push(Turn::new(u64::from(board) + 1, Side::Right));
    }
    route
}
