//! A mistaken game, stepped through once and kept.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::story::{End, Snake, Stay, Story, Thing};
use crate::internal::mistakes::{Ending, Rules, Stepper};
use crate::internal::point::Point;
use crate::{Game, Turn};

pub const MAX_BOARD: u32 = 1000;
pub const MAX_SECONDS: u64 = 1_000_000;

pub struct Recording<'a> {
    game: &'a Game,
    end: End,
    /// One for each second before the end.
    snakes: Vec<Snake>,
    meals: Vec<u64>,
    turns: Vec<Turn>,
    resizings: Vec<u64>,
    stays: Vec<Stay>,
}

impl<'a> Recording<'a> {
    /// `None` if the game is too large to step through.
    pub fn new(game: &'a Game, rules: &Rules) -> Option<Self> {
        if game.board() > MAX_BOARD {
            return None;
        }
        let mut stepper = Stepper::new(game, rules);
        let mut snakes: Vec<Snake> = Vec::new();
        let mut meals = Vec::new();
        let mut turns = Vec::new();
        let mut ledger = Ledger::default();
        for point in stepper.points() {
            ledger.update(&stepper, point);
        }
        // The second at which the head was where the tail is now.
        let mut tail_second = 0;
        let (how, output) = loop {
            let (head, length) = (stepper.body[0], stepper.body.len());
            snakes.push(Snake {
                head,
                heading: stepper.heading,
                length: length as u64,
            });
            if stepper.ate {
                meals.push(stepper.second);
            }
            if let Some(side) = stepper.turned {
                turns.push(Turn::new(stepper.second, side));
            }
            while tail_second + length < snakes.len() {
                ledger.update(&stepper, snakes[tail_second].head);
                tail_second += 1;
            }

            if stepper.undefined_after.is_some() {
                break (Ending::Stopped, None);
            }
            if stepper.second >= MAX_SECONDS {
                return None;
            }
            let old_tail = stepper.tail;
            if let Some((how, output)) = stepper.step() {
                break (how, Some(output));
            }
            ledger.update(&stepper, stepper.body[0]);
            ledger.update(&stepper, old_tail);
        };
        let end = End {
            second: snakes.len() as u64,
            how,
            output,
        };
        let resized = (1..)
            .zip(snakes.windows(2))
            .filter(|(_, pair)| pair[0].length != pair[1].length);
        let resizings = resized.map(|(second, _)| second).collect();
        Some(Self {
            game,
            end,
            snakes,
            meals,
            turns,
            resizings,
            stays: ledger.stays,
        })
    }
}

/// Notes when things come and go.
#[derive(Default)]
struct Ledger {
    stays: Vec<Stay>,
    open: HashMap<(Point, Thing), usize>,
}

impl Ledger {
    fn update(&mut self, stepper: &Stepper, point: Point) {
        let (solid, covered) = (stepper.is_solid(point), stepper.is_covered(point));
        let things = [
            (Thing::Apple, stepper.has_apple(point)),
            (Thing::Unmarked, covered && !solid),
            (Thing::Leftover, solid && !covered),
        ];
        for (thing, is_there) in things {
            if is_there {
                self.open.entry((point, thing)).or_insert_with(|| {
                    self.stays.push(Stay {
                        thing,
                        point,
                        from: stepper.second,
                        until: None,
                    });
                    self.stays.len() - 1
                });
            } else if let Some(index) = self.open.remove(&(point, thing)) {
                self.stays[index].until = Some(stepper.second);
            }
        }
    }
}

impl Story for Recording<'_> {
    fn game(&self) -> &Game {
        self.game
    }

    fn end(&self) -> End {
        self.end
    }

    fn meals(&self) -> &[u64] {
        &self.meals
    }

    fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn resizings(&self) -> &[u64] {
        &self.resizings
    }

    fn snake(&self, second: u64) -> Snake {
        self.snakes[second as usize]
    }

    fn body(&self, second: u64) -> Vec<Point> {
        self.path(second + 1 - self.snake(second).length, second)
    }

    fn things(&self, second: u64, rows: RangeInclusive<i32>) -> Vec<(Point, Thing)> {
        let is_there =
            |stay: &&Stay| stay.from <= second && stay.until.is_none_or(|until| second < until);
        let shown = self
            .stays
            .iter()
            .filter(is_there)
            .filter(|stay| rows.contains(&stay.point.row));
        shown.map(|stay| (stay.point, stay.thing)).collect()
    }

    fn stays(&self) -> Vec<Stay> {
        self.stays.clone()
    }
}
