//! Tiny games, easiest first. Each needs few of the rules, so a program with several faults passes
//! more of them each time that one fault is fixed.

use super::designed::{draw, samples};
use crate::{Cell, Game, Side, Turn};

/// What a game has besides the moves that are drawn.
#[derive(Clone, Copy, PartialEq)]
enum Extra {
    /// A turn that comes too late, for a program that needs a next turn to wait for.
    LateTurn,
    Nothing,
    /// A late turn, and an apple on every free cell, for a program that misplaces its apples.
    ApplesEverywhere,
    /// A late turn, and apples that the snake never reaches: on the last row and the first column.
    ApplesAside,
}
use Extra::{ApplesAside, ApplesEverywhere, LateTurn, Nothing};

const LATE_SECOND: u64 = 60;

/// N, the moves as `designed.rs` writes them, and the rest.
const GAMES: &[(u32, &str, Extra)] = &[
    // Walls and turns.
    (5, "r", LateTurn),
    (8, "r", LateTurn),
    (7, "r3 d", LateTurn),
    (9, "r5 d", LateTurn),
    (6, "r2 u", LateTurn),
    (7, "r3 d2 r", LateTurn),
    (8, "r4 d3 l", LateTurn),
    (7, "r2 d4 r2 u", LateTurn),
    (8, "r5 d4 l2 u", LateTurn),
    (8, "r4 d2 l2 d", LateTurn),
    (7, "r2 d4 r3 u2 l2 d", LateTurn),
    (7, "r3 d", Nothing),
    (8, "r5 d3 l", Nothing),
    (2, "r d", LateTurn),
    (4, "r3 d3 l3 u", LateTurn),
    (6, "r d r d r d l", LateTurn),
    // The snake crosses its old path, or passes apples, and lives.
    (6, "r3 d2 l2 u2 r", LateTurn),
    (3, "r2 d2 l2 u2 r", Nothing),
    (6, "R2 r d", LateTurn),
    (4, "r2 R D3", LateTurn),
    (7, "r5 d l u", ApplesAside),
    (6, "R2 r2 d l u", LateTurn),
    // The snake hits its body.
    (7, "r2 d2 r3 d l u", ApplesEverywhere),
    (7, "R5 d l u", LateTurn),
    (8, "r d2 R5 d l u", LateTurn),
    (7, "r3 D5 l u r", LateTurn),
    (6, "R5 D2 L2 u", Nothing),
    // It hits its tail, its first cell, or the cell of a meal.
    (7, "R3 r2 d l u", LateTurn),
    (3, "R2 D L2 u", LateTurn),
    (6, "R4 d R d l u", LateTurn),
    (4, "R2 D2 l U u", Nothing),
    // It comes back to the cells of eaten apples.
    (5, "R2 d l u r d l u r2", LateTurn),
];

pub fn tiny_games() -> Vec<Game> {
    let drawn = GAMES.iter().map(|&(board, moves, extra)| {
        let mut route = draw(board, moves);
        let cells = (1..=board).flat_map(|row| (1..=board).map(move |col| Cell::new(row, col)));
        route
            .apples
            .extend(cells.skip(1).filter(|cell| match extra {
                ApplesEverywhere => true,
                ApplesAside => (cell.row == board) != (cell.col == 1),
                LateTurn | Nothing => false,
            }));
        if extra != Nothing {
            route.turns.retain(|turn| turn.second() < LATE_SECOND);
            route.turns.push(Turn::new(LATE_SECOND, Side::Right));
        }
        route.game()
    });
    drawn.chain(samples()).collect()
}
