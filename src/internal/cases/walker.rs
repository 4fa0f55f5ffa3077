//! Long games of contest size. A snake that turns at random hits a wall within seconds and tests
//! nothing, so this snake looks ahead, and apples are put in its way as it moves.

// With the standard hasher, hashing is most of the time that it takes to make a game.
use foldhash::{HashMap, HashSet};

use super::Dimensions;
use super::random::Random;
use super::route::Route;
use crate::internal::contest;
use crate::{Cell, Game, Heading, Side};

/// How a snake behaves. The chances are in percent.
#[derive(Clone, Copy)]
pub struct Behaviour {
    /// The longest run between turns.
    stride: u32,
    /// The chance that a run has the greatest possible length.
    full_run: u32,
    /// The chance that a turn goes the same way as the previous turn.
    same_side: u32,
    /// The chance of an apple on a newly visited cell, or `None` to spread apples over the game.
    hunger: Option<u32>,
    /// The chance of running into the tail's cell, when it is right ahead.
    daring: u32,
    careful: bool,
}

pub const ROAM: Behaviour = Behaviour {
    stride: 12,
    full_run: 10,
    same_side: 55,
    hunger: None,
    daring: 20,
    careful: true,
};
pub const COIL: Behaviour = Behaviour {
    stride: 4,
    same_side: 70,
    hunger: Some(45),
    ..ROAM
};
pub const CHASE: Behaviour = Behaviour {
    stride: 5,
    full_run: 30,
    same_side: 92,
    hunger: Some(25),
    daring: 50,
    ..ROAM
};
pub const GLUTTON: Behaviour = Behaviour {
    stride: 3,
    same_side: 85,
    hunger: Some(95),
    daring: 90,
    ..ROAM
};
pub const MARATHON: Behaviour = Behaviour {
    stride: 99,
    full_run: 70,
    same_side: 80,
    ..ROAM
};
pub const UNIFORM: Behaviour = Behaviour {
    stride: 99,
    full_run: 0,
    same_side: 50,
    hunger: Some(0),
    careful: false,
    ..ROAM
};

pub fn game(behaviour: Behaviour, wanted: Dimensions, random: &mut Random) -> Game {
    let smallest = (wanted.apples.unwrap_or(0) as u32).isqrt() + 1;
    let board = wanted.board.unwrap_or_else(|| {
        let largest = [8, 20, *contest::BOARD.end()][random.within(0..=2) as usize];
        random
            .within(behaviour.stride.min(largest) / 2 + 2..=largest)
            .max(smallest)
    });
    let room = (u64::from(board).pow(2) / 2).min(*contest::APPLES.end() as u64) as u32;
    let apples = wanted
        .apples
        .unwrap_or_else(|| random.within(0..=room) as usize);
    let turns = wanted
        .turns
        .unwrap_or_else(|| random.within(1..=*contest::TURNS.end() as u32) as usize);

    let expected_seconds = turns * behaviour.stride.min(board) as usize / 2 + 1;
    let hunger = behaviour
        .hunger
        .unwrap_or((100 * apples / expected_seconds).clamp(1, 50) as u32);
    let mut walker = Walker {
        route: Route::new(board),
        board,
        visits: HashMap::from_iter([(Cell::START, 0)]),
        random,
    };
    let mut side = Side::Right;
    let mut alive = true;
    for _ in 0..turns {
        alive = alive && walker.run(behaviour, hunger, apples);
        if !walker.random.percent(behaviour.same_side) {
            side = other(side);
        }
        if !alive {
            walker.route.second += u64::from(walker.random.within(1..=behaviour.stride));
        } else if behaviour.careful && walker.is_trap(side) && !walker.is_trap(other(side)) {
            side = other(side);
        }
        walker.route.turn(side);
    }
    walker.scatter(apples);
    walker.route.shuffled(walker.random).game()
}

pub fn other(side: Side) -> Side {
    if side == Side::Left {
        Side::Right
    } else {
        Side::Left
    }
}

struct Walker<'a> {
    route: Route,
    board: u32,
    /// The second at which the head was last on each cell.
    visits: HashMap<Cell, u64>,
    random: &'a mut Random,
}

impl Walker<'_> {
    /// Moves up to the next turn, and returns whether the snake is still alive.
    fn run(&mut self, behaviour: Behaviour, hunger: u32, apples: usize) -> bool {
        let longest = behaviour.stride.min(self.board);
        let steps = if self.random.percent(behaviour.full_run) {
            longest
        } else {
            self.random.within(1..=longest)
        };
        for step in 0..steps {
            let heading = self.route.heading;
            let next = self.route.head.step(heading);
            if !self.is_free(next, 1) {
                let is_tail = self.age(next, 1) == Some(self.length());
                return step > 0
                    && behaviour.careful
                    && !(is_tail && self.random.percent(behaviour.daring));
            }
            let is_fresh = !self.visits.contains_key(&next);
            let meal = is_fresh && self.route.apples.len() < apples && self.random.percent(hunger);
            self.route.feed(heading, 1, meal.then_some(1));
            self.visits.insert(next, self.route.second);
        }
        true
    }

    /// Whether turning to `side` leads at once to a wall, the body or a dead end.
    fn is_trap(&self, side: Side) -> bool {
        let heading = self.route.heading.turned(side);
        let next = self.route.head.step(heading);
        let onward: [Heading; 3] = [
            heading,
            heading.turned(Side::Left),
            heading.turned(Side::Right),
        ];
        !self.is_free(next, 1)
            || !onward
                .into_iter()
                .any(|heading| self.is_free(next.step(heading), 2))
    }

    fn is_free(&self, cell: Cell, seconds_from_now: u64) -> bool {
        [cell.row, cell.col]
            .iter()
            .all(|line| (1..=self.board).contains(line))
            && self
                .age(cell, seconds_from_now)
                .is_none_or(|age| age > self.length())
    }

    fn age(&self, cell: Cell, seconds_from_now: u64) -> Option<u64> {
        self.visits
            .get(&cell)
            .map(|visit| self.route.second + seconds_from_now - visit)
    }

    fn length(&self) -> u64 {
        self.route.apples.len() as u64 + 1
    }

    /// Adds apples until there are `count`, off the path for as long as there is room.
    fn scatter(&mut self, count: usize) {
        let cells = u64::from(self.board).pow(2);
        let mut untouched = cells - self.visits.len() as u64;
        let mut taken: HashSet<Cell> = self
            .route
            .apples
            .iter()
            .copied()
            .chain([Cell::START])
            .collect();
        while self.route.apples.len() < count {
            let cell = Cell::new(
                self.random.within(1..=self.board),
                self.random.within(1..=self.board),
            );
            if (untouched == 0 || !self.visits.contains_key(&cell)) && taken.insert(cell) {
                untouched = untouched.saturating_sub(1);
                self.route.apples.push(cell);
            }
        }
    }
}
