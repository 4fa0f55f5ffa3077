//! Where the head goes if nothing but a wall stops it. That depends on the turns alone.
//!
//! The path is a chain of straight legs: even ones run along a row, odd ones along a column. Each
//! leg changes one coordinate, so a single list holds them all: leg `i` lies on line `c[i + 1]`
//! and runs from `c[i]` to `c[i + 2]`.
//!
//! ```text
//! (1,1) ──0──▶ (1,5)        c = [1, 1, 5, 3, 2]
//!                │1
//!   (3,2) ◀─2─ (3,5)
//! ```

use crate::game::{Cell, Game, Heading, Turn};

#[derive(Debug)]
pub struct Path<'game> {
    coordinates: Vec<u32>,
    turns: &'game [Turn],
}

/// A straight run. Only the first leg can be empty, when there is a turn at second 0.
#[derive(Clone, Copy)]
pub struct Leg {
    pub along_row: bool,
    /// The row or column that the leg lies on.
    pub line: u32,
    pub from: u32,
    pub to: u32,
    /// The second after which the head is at `from`.
    pub start: u64,
}

impl<'game> Path<'game> {
    /// Follows the turns up to and including the move into a wall. O(L).
    pub fn new(game: &'game Game) -> Self {
        let far_wall = game.board() + 1;
        let mut coordinates = Vec::with_capacity(game.turns().len() + 3);
        coordinates.extend([1, 1]);
        let (mut from, mut line) = (1, 1);
        let (mut heading, mut second) = (Heading::Right, 0);
        let mut turns = game.turns().iter();
        loop {
            let forward = matches!(heading, Heading::Right | Heading::Down);
            let to_wall = if forward { far_wall - from } else { from };
            let Some(turn) = turns
                .next()
                .filter(|turn| turn.second() - second < to_wall.into())
            else {
                coordinates.push(if forward { far_wall } else { 0 });
                return Self {
                    coordinates,
                    turns: game.turns(),
                };
            };
            let steps = (turn.second() - second) as u32;
            let to = if forward { from + steps } else { from - steps };
            coordinates.push(to);
            (from, line) = (line, to);
            (heading, second) = (heading.turned(turn.side()), turn.second());
        }
    }

    /// The number of legs, at least 1.
    pub fn len(&self) -> usize {
        self.coordinates.len() - 2
    }

    pub fn coordinates(&self) -> &[u32] {
        &self.coordinates
    }

    #[inline]
    pub fn leg(&self, index: usize) -> Leg {
        let [from, line, to] = [0, 1, 2].map(|offset| self.coordinates[index + offset]);
        let start = index
            .checked_sub(1)
            .map_or(0, |turn| self.turns[turn].second());
        Leg {
            along_row: index.is_multiple_of(2),
            line,
            from,
            to,
            start,
        }
    }

    /// The turns between the legs: leg `i` ends at turn `i`.
    pub fn turns(&self) -> &'game [Turn] {
        &self.turns[..self.len() - 1]
    }

    /// The index of the leg that the head is on, or has just turned onto, after `second`.
    pub fn leg_at(&self, second: u64) -> usize {
        self.turns().partition_point(|turn| turn.second() <= second)
    }

    pub fn cell_at(&self, second: u64) -> Cell {
        self.leg(self.leg_at(second)).cell_at(second)
    }

    pub fn wall_second(&self) -> u64 {
        self.leg(self.len() - 1).end()
    }
}

impl Leg {
    pub fn end(self) -> u64 {
        self.second_at(self.to)
    }

    pub fn forward(self) -> bool {
        self.from <= self.to
    }

    pub fn heading(self) -> Heading {
        match (self.along_row, self.forward()) {
            (true, true) => Heading::Right,
            (true, false) => Heading::Left,
            (false, true) => Heading::Down,
            (false, false) => Heading::Up,
        }
    }

    /// The leg's lowest and highest positions on its line.
    pub fn extent(self) -> (u32, u32) {
        (self.from.min(self.to), self.from.max(self.to))
    }

    pub fn second_at(self, position: u32) -> u64 {
        self.start + u64::from(position.abs_diff(self.from))
    }

    pub fn cell_at(self, second: u64) -> Cell {
        let steps = (second - self.start) as u32;
        let position = if self.forward() {
            self.from + steps
        } else {
            self.from - steps
        };
        if self.along_row {
            Cell::new(self.line, position)
        } else {
            Cell::new(position, self.line)
        }
    }
}
