//! Each body cell links to the next one toward the head, so the tail finds its own way and there
//! is no queue. A link is the direction in which the head left the cell.
//!
//! ```text
//! . → → ↓ .      the tail is on (1,2) and follows the arrows
//! . . . @ .
//! ```
//!
//! Time O(N² + seconds), memory O(N²).

use super::grid::{Grid, OutOfReach};
use crate::game::{Cause, Cell, Game, Heading, Outcome};

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Empty,
    Apple,
    Link(Heading),
}

pub fn solve(game: &Game) -> Result<Outcome, OutOfReach> {
    let mut grid = Grid::new(game, Square::Empty, Square::Apple)?;
    let mut turns = game.turns().iter().peekable();
    let (mut head, mut tail) = (Cell::START, Cell::START);
    let (mut heading, mut second, mut length) = (Heading::Right, 0, 1);

    loop {
        // A turn listed for the second just played takes effect in this move.
        if let Some(turn) = turns.next_if(|turn| turn.second() == second) {
            heading = heading.turned(turn.side());
        }
        second += 1;

        grid[head] = Square::Link(heading);
        head = head.step(heading);
        let death = |cause| {
            Ok(Outcome {
                second,
                cause,
                cell: head,
                length,
            })
        };
        if !game.contains(head) {
            return death(Cause::Wall);
        }
        match grid[head] {
            Square::Link(_) => return death(Cause::Body),
            Square::Apple => length += 1,
            Square::Empty => {
                if let Square::Link(toward_head) = grid[tail] {
                    grid[tail] = Square::Empty;
                    tail = tail.step(toward_head);
                }
            }
        }
    }
}
