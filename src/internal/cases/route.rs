//! Builds a game from where the head should go.

use super::random::Random;
use crate::{Cell, Game, Heading, Side, Turn};

pub struct Route {
    board: u32,
    pub head: Cell,
    pub heading: Heading,
    pub second: u64,
    pub apples: Vec<Cell>,
    pub turns: Vec<Turn>,
}

impl Route {
    pub fn new(board: u32) -> Self {
        Self {
            board,
            head: Cell::START,
            heading: Heading::Right,
            second: 0,
            apples: Vec::new(),
            turns: Vec::new(),
        }
    }

    /// Turns to `heading` if needed, and moves `steps` cells. A snake cannot turn back.
    pub fn go(&mut self, heading: Heading, steps: u32) -> &mut Self {
        self.feed(heading, steps, [])
    }

    /// Like `go`, but puts an apple at each distance in `apples`.
    pub fn feed(
        &mut self,
        heading: Heading,
        steps: u32,
        apples: impl IntoIterator<Item = u32>,
    ) -> &mut Self {
        if heading != self.heading {
            self.turn(if self.heading.turned(Side::Right) == heading {
                Side::Right
            } else {
                Side::Left
            });
            assert_eq!(self.heading, heading, "a route turned back");
        }
        for distance in apples {
            self.apples.push(self.ahead(distance));
        }
        self.head = self.ahead(steps);
        self.second += u64::from(steps);
        self
    }

    pub fn turn(&mut self, side: Side) -> &mut Self {
        self.turns.push(Turn::new(self.second, side));
        self.heading = self.heading.turned(side);
        self
    }

    /// Goes on a little, then turns right until the head meets the neck.
    pub fn bite(&mut self) -> &mut Self {
        self.go(self.heading, 4);
        for _ in 0..3 {
            self.go(self.heading.turned(Side::Right), 1);
        }
        self
    }

    /// Lists the apples in no particular order, as real files do.
    pub fn shuffled(&mut self, random: &mut Random) -> &mut Self {
        random.shuffle(&mut self.apples);
        self
    }

    pub fn game(&mut self) -> Game {
        let apples = std::mem::take(&mut self.apples);
        let turns = std::mem::take(&mut self.turns);
        Game::new(self.board, apples, turns)
            .expect("a route keeps to its board and moves between turns")
    }

    fn ahead(&self, distance: u32) -> Cell {
        let Cell { row, col } = self.head;
        match self.heading {
            Heading::Right => Cell::new(row, col + distance),
            Heading::Down => Cell::new(row + distance, col),
            Heading::Left => Cell::new(row, col.wrapping_sub(distance)),
            Heading::Up => Cell::new(row.wrapping_sub(distance), col),
        }
    }
}
