//! Every second of a wrong game, recorded from the stepper or from a program's trace.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::story::{End, Presence, Snake, Story, Thing};
use crate::internal::mistakes::{Ending, Output, Rules, Stepper};
use crate::internal::point::Point;
use crate::internal::trace::OwnSnake;
use crate::{Game, Heading, Side, Turn};

pub const MAX_BOARD: u32 = 1000;
pub const MAX_SECONDS: u64 = 1_000_000;

pub struct Recording<'a> {
    game: &'a Game,
    end: End,
    /// The snake at each second before the end.
    snakes: Vec<Snake>,
    meals: Vec<u64>,
    turns: Vec<Turn>,
    resizings: Vec<u64>,
    presences: Vec<Presence>,
    has_length: bool,
}

impl<'a> Recording<'a> {
    /// Returns `None` if the game lasts too long.
    pub fn new(game: &'a Game, rules: &Rules) -> Option<Self> {
        let mut stepper = Stepper::new(game, rules);
        let mut snakes: Vec<Snake> = Vec::new();
        let mut meals = Vec::new();
        let mut turns = Vec::new();
        let mut log = ThingLog::default();
        for point in stepper.points() {
            log.update(&stepper, point);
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
                log.update(&stepper, snakes[tail_second].head);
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
            log.update(&stepper, stepper.body[0]);
            log.update(&stepper, old_tail);
        };
        let end = End {
            second: snakes.len() as u64,
            how,
            output,
        };
        Some(Self {
            game,
            end,
            resizings: resizings(&snakes),
            snakes,
            meals,
            turns,
            presences: log.presences,
            has_length: true,
        })
    }

    /// Records a traced snake. Its headings are inferred from its moves, and its meals from growth.
    pub fn of_program(game: &'a Game, own: &OwnSnake) -> Self {
        let mut snakes: Vec<Snake> = Vec::new();
        let (mut meals, mut turns) = (Vec::new(), Vec::new());
        let mut log = ThingLog::default();
        for &apple in game.apples() {
            log.set(apple.into(), Thing::Apple, true, 0);
        }
        let fatal = match own.ending {
            Ending::Died(_, cell) => Some(cell),
            _ => None,
        };
        for (second, seen) in (0..).zip(&own.seconds) {
            let before = snakes.last().copied();
            let faced = before.map_or(Heading::Right, |snake| snake.heading);
            let next = own
                .seconds
                .get(snakes.len() + 1)
                .map(|next| next.head)
                .or(fatal);
            let heading = next
                .and_then(|next| seen.head.heading_to(next))
                .or(own.last_heading)
                .unwrap_or(faced);
            if heading != faced {
                let is_left = heading == faced.turned(Side::Left);
                turns.push(Turn::new(
                    second,
                    if is_left { Side::Left } else { Side::Right },
                ));
            }
            let length = seen.length as u64;
            if before.is_some_and(|snake| snake.length < length) && log.has(seen.head, Thing::Apple)
            {
                meals.push(second);
            }
            log.set(seen.head, Thing::Apple, false, second);
            log.set_all(&seen.unmarked, Thing::Unmarked, second);
            log.set_all(&seen.leftover, Thing::Leftover, second);
            snakes.push(Snake {
                head: seen.head,
                heading,
                length,
            });
        }
        Self {
            game,
            end: End {
                second: snakes.len() as u64,
                how: own.ending,
                // The scene's label has the program's real output.
                output: Some(Output::Nothing),
            },
            resizings: resizings(&snakes),
            snakes,
            meals,
            turns,
            presences: log.presences,
            has_length: own.has_body,
        }
    }
}

fn resizings(snakes: &[Snake]) -> Vec<u64> {
    let resized = (1..)
        .zip(snakes.windows(2))
        .filter(|(_, pair)| pair[0].length != pair[1].length);
    resized.map(|(second, _)| second).collect()
}

/// Records when each thing appears on the board and when it disappears.
#[derive(Default)]
struct ThingLog {
    presences: Vec<Presence>,
    open: HashMap<(Point, Thing), usize>,
}

impl ThingLog {
    fn update(&mut self, stepper: &Stepper, point: Point) {
        let (solid, covered) = (stepper.is_solid(point), stepper.is_covered(point));
        let things = [
            (Thing::Apple, stepper.has_apple(point)),
            (Thing::Unmarked, covered && !solid),
            (Thing::Leftover, solid && !covered),
        ];
        for (thing, is_there) in things {
            self.set(point, thing, is_there, stepper.second);
        }
    }

    fn has(&self, point: Point, thing: Thing) -> bool {
        self.open.contains_key(&(point, thing))
    }

    fn set(&mut self, point: Point, thing: Thing, is_there: bool, second: u64) {
        if is_there {
            self.open.entry((point, thing)).or_insert_with(|| {
                self.presences.push(Presence {
                    thing,
                    point,
                    from: second,
                    until: None,
                });
                self.presences.len() - 1
            });
        } else if let Some(index) = self.open.remove(&(point, thing)) {
            self.presences[index].until = Some(second);
        }
    }

    /// Records that `thing` is now at exactly these points, which must be sorted.
    fn set_all(&mut self, points: &[Point], thing: Thing, second: u64) {
        let were = self
            .open
            .keys()
            .filter(|(_, other)| *other == thing)
            .map(|(point, _)| *point);
        for point in Vec::from_iter(were.chain(points.iter().copied())) {
            self.set(point, thing, points.binary_search(&point).is_ok(), second);
        }
    }
}

impl Story for Recording<'_> {
    fn has_length(&self) -> bool {
        self.has_length
    }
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
        let is_there = |presence: &&Presence| {
            presence.from <= second && presence.until.is_none_or(|until| second < until)
        };
        let shown = self
            .presences
            .iter()
            .filter(is_there)
            .filter(|presence| rows.contains(&presence.point.row));
        shown
            .map(|presence| (presence.point, presence.thing))
            .collect()
    }

    fn presences(&self) -> Vec<Presence> {
        self.presences.clone()
    }
}
