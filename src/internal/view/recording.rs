//! A mistaken game, stepped through once and kept.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::{Game, Turn};

use super::story::{End, Snake, Stay, Story, Thing};
use crate::internal::mistakes::{Ending, Rules, Stepper};
use crate::internal::point::Point;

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
        let mut stepper = (game.board() <= MAX_BOARD).then(|| Stepper::new(game, rules))?;
        let (mut snakes, mut meals, mut turns) = (Vec::<Snake>::new(), Vec::new(), Vec::new());
        let mut ledger = Ledger::default();
        stepper
            .points()
            .for_each(|point| ledger.update(&stepper, point));
        let mut tail_second = 0;
        let (how, output) = loop {
            let (head, length) = (stepper.body[0], stepper.body.len());
            snakes.push(Snake {
                head,
                heading: stepper.heading,
                length: length as u64,
            });
            meals.extend(stepper.ate.then_some(stepper.second));
            turns.extend(stepper.turned.map(|side| Turn::new(stepper.second, side)));
            let left_behind = &snakes[tail_second..snakes.len() - length];
            tail_second += left_behind.len();
            left_behind
                .iter()
                .for_each(|snake| ledger.update(&stepper, snake.head));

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
            [stepper.body[0], old_tail]
                .into_iter()
                .for_each(|point| ledger.update(&stepper, point));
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
