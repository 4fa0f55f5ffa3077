//! The body is a double-ended queue: the head goes in at the front and the tail comes out at the
//! back. A grid beside it says what each cell holds.
//!
//! ```text
//! . o o o .      front               back
//! . . . v .      (2,4) (1,4) (1,3) (1,2)
//! ```
//!
//! Time O(N² + seconds), memory O(N²).

use std::collections::VecDeque;

use super::grid::{Grid, OutOfReach};
use crate::game::{Cause, Cell, Game, Heading, Outcome};

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Empty,
    Apple,
    Body,
}

pub fn solve(game: &Game) -> Result<Outcome, OutOfReach> {
    let mut grid = Grid::new(game, Square::Empty, Square::Apple)?;
    let mut turns = game.turns().iter().peekable();
    let mut body = VecDeque::from([Cell::START]);
    let (mut heading, mut second) = (Heading::Right, 0);
    grid[Cell::START] = Square::Body;

    loop {
        // A turn listed for the second just played takes effect in this move.
        if let Some(turn) = turns.next_if(|turn| turn.second() == second) {
            heading = heading.turned(turn.side());
        }
        second += 1;

        let cell = body[0].step(heading);
        let death = |cause| {
            Ok(Outcome {
                second,
                cause,
                cell,
                length: body.len() as u64,
            })
        };
        if !game.contains(cell) {
            return death(Cause::Wall);
        }
        if grid[cell] == Square::Body {
            return death(Cause::Body);
        }

        if grid[cell] != Square::Apple
            && let Some(tail) = body.pop_back()
        {
            grid[tail] = Square::Empty;
        }
        grid[cell] = Square::Body;
        body.push_front(cell);
    }
}
