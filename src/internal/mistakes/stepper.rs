//! Plays a game second by second under any `Rules`, the way that most programs do: a queue for the
//! body and a grid of marks. It is for boards of at most a few thousand cells a side.

use std::collections::VecDeque;

use super::rules::{EatenApple, GivingUp, Rules, Tail};
use crate::internal::point::Point;
use crate::{Cause, Game, Heading, Side, Turn};

/// The result of a program's run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Output {
    Number(i64),
    Nothing,
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prediction {
    pub output: Output,
    /// After this second anything may happen; `output` is what a lucky run gives.
    pub undefined_after: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Died(Cause, Point),
    /// The program ends while the snake is alive.
    Stopped,
    /// The trace shows no further move of the snake, though the program keeps running.
    Lost,
}

pub fn predict(game: &Game, rules: &Rules) -> Prediction {
    let mut stepper = Stepper::new(game, rules);
    loop {
        if let Some((_, output)) = stepper.step() {
            return Prediction {
                output,
                undefined_after: stepper.undefined_after,
            };
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Square {
    apple: bool,
    solid: bool,
    /// How many cells of the body are here, marked or not.
    covered: u32,
}

pub struct Stepper<'a> {
    rules: &'a Rules,
    board: u32,
    grid: Vec<Square>,
    turns: VecDeque<Turn>,
    heading_index: i32,
    has_crashed: bool,
    last_turn: u64,
    pub second: u64,
    pub heading: Heading,
    /// The body's cells, head first.
    pub body: VecDeque<Point>,
    /// The cell that the program will clear next. This is the body's last cell, unless the program
    /// has lost track of its tail.
    pub tail: Point,
    pub ate: bool,
    pub turned: Option<Side>,
    pub undefined_after: Option<u64>,
}

impl<'a> Stepper<'a> {
    /// The state at second 0.
    pub fn new(game: &Game, rules: &'a Rules) -> Self {
        let start = Point {
            row: 1 + rules.start_shift,
            col: 1 + rules.start_shift,
        };
        let mut stepper = Self {
            rules,
            board: game.board(),
            grid: vec![Square::default(); (game.board() as usize + 4).pow(2)],
            turns: rules.turns(game).into(),
            heading_index: rules.heading_index.map_or(0, |index| index.start),
            has_crashed: false,
            last_turn: 0,
            second: 0,
            heading: rules.first_heading.unwrap_or(Heading::Right),
            body: VecDeque::from([start]),
            tail: start,
            ate: false,
            turned: None,
            undefined_after: None,
        };
        stepper.lay_apples(game);
        stepper.square(start).solid = !rules.start_unmarked;
        stepper.square(start).covered = 1;
        stepper.turn();
        stepper
    }

    /// Plays one second. If the game ends, returns how it ended and what the program prints.
    pub fn step(&mut self) -> Option<(Ending, Output)> {
        if let Some(way) = self.way_of_giving_up() {
            return Some((Ending::Stopped, self.give_up(way)));
        }
        self.second += 1;
        let head = self.body[0].step(self.heading);
        if let Some(cause) = self.collide(head) {
            return Some((Ending::Died(cause, head), self.clock(self.second)));
        }
        self.eat(head);
        self.advance(head);
        self.turn();
        None
    }

    pub fn is_solid(&self, point: Point) -> bool {
        self.grid[self.offset(point)].solid
    }

    pub fn is_covered(&self, point: Point) -> bool {
        self.grid[self.offset(point)].covered > 0
    }

    /// Every cell of the board and its walls.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let lines = 0..=self.board as i32 + 1;
        lines
            .clone()
            .flat_map(move |row| lines.clone().map(move |col| Point { row, col }))
    }

    pub fn has_apple(&self, point: Point) -> bool {
        self.grid[self.offset(point)].apple
    }

    fn lay_apples(&mut self, game: &Game) {
        let shift = self.rules.apple_shift;
        for &apple in game.apples() {
            let Point { row, col } = apple.into();
            let (row, col) = if self.rules.transposes_apples {
                (col, row)
            } else {
                (row, col)
            };
            let apple = Point {
                row: row + shift.by,
                col: col + shift.by,
            };
            self.has_crashed |=
                shift.crashes_off_board && apple.row.max(apple.col) > self.board as i32;
            self.square(apple).apple = apple != self.tail || shift.keeps_start;
        }
    }

    fn way_of_giving_up(&self) -> Option<GivingUp> {
        if self.has_crashed {
            return Some(GivingUp::Crashes);
        }
        let turns_are_over = self.turns.is_empty();
        if let Some((cap, way)) = self.rules.cap
            && cap.stops(self.board, self.second, turns_are_over)
        {
            return Some(way);
        }
        let (grace, way) = self.rules.stop_after_turns?;
        (turns_are_over && self.second >= self.last_turn + grace).then_some(way)
    }

    fn give_up(&self, way: GivingUp) -> Output {
        match way {
            GivingUp::PrintsClock => self.clock(self.second),
            GivingUp::PrintsNextSecond => self.clock(self.second + 1),
            GivingUp::PrintsZero => Output::Number(0),
            GivingUp::PrintsNothing => Output::Nothing,
            GivingUp::Crashes => Output::Crash,
        }
    }

    fn collide(&self, head: Point) -> Option<Cause> {
        let (near, far) = self.rules.wall_shift;
        let inside = 1 - near..=self.board as i32 + far;
        if !inside.contains(&head.row) || !inside.contains(&head.col) {
            return Some(Cause::Wall);
        }
        let has_left = head == self.tail
            && match self.rules.tail {
                Tail::LeavesFirst => !self.has_apple(head),
                Tail::IsSkipped => self.grid[self.offset(head)].covered == 1,
                _ => false,
            };
        (self.is_solid(head) && !has_left && !self.rules.ignores_body).then_some(Cause::Body)
    }

    fn eat(&mut self, head: Point) {
        self.ate = self.has_apple(head)
            && !(self.rules.ignores_apples_after_turns && self.turns.is_empty());
        if self.ate && self.rules.eaten_apple == EatenApple::Goes {
            self.square(head).apple = false;
        }
    }

    fn advance(&mut self, head: Point) {
        self.body.push_front(head);
        self.square(head).covered += 1;
        let is_marked = !(self.ate && self.rules.meal_unmarked);
        self.square(head).solid |= is_marked;
        if self.ate || self.rules.tail == Tail::NeverMoves {
            return;
        }

        let old_tail = self.tail;
        let wipes_apple = self.rules.eaten_apple == EatenApple::GoesWithTail;
        self.square(old_tail).solid =
            old_tail == head && !self.rules.marks_head_before_clearing_tail;
        self.square(old_tail).apple &= !wipes_apple;
        if let Tail::ByNeighbour(order) = self.rules.tail {
            let neighbours = order.map(|heading| old_tail.step(heading));
            self.tail = neighbours
                .into_iter()
                .find(|&cell| self.is_solid(cell))
                .unwrap_or(old_tail);
            while self.is_covered(self.tail) && self.body.back() != Some(&self.tail) {
                self.drop_last_cell();
            }
        } else {
            self.drop_last_cell();
            self.tail = self.body[self.body.len() - 1];
            // Such a snake may have been on the cell twice.
            let is_still_there = self.rules.tail == Tail::IsSkipped && self.is_covered(old_tail);
            self.square(old_tail).solid |= is_still_there;
        }
    }

    fn drop_last_cell(&mut self) {
        if let Some(cell) = self.body.pop_back() {
            self.square(cell).covered -= 1;
        }
    }

    fn turn(&mut self) {
        self.turned = self
            .turns
            .front()
            .filter(|turn| turn.second() == self.second)
            .map(|turn| turn.side());
        let Some(side) = self.turned else { return };
        self.turns.pop_front();
        self.last_turn = self.second;
        let table = self.rules.turn_table.filter(|(faulty, _)| *faulty == side);
        self.heading = table.map_or(self.heading.turned(side), |(_, table)| {
            table[self.heading as usize]
        });

        let Some(index) = self.rules.heading_index else {
            return;
        };
        self.heading_index = match side {
            Side::Left => self.heading_index - 1,
            Side::Right if index.right_turn_wraps => (self.heading_index + 1).rem_euclid(4),
            Side::Right => (self.heading_index + 1) % 4,
        };
        self.has_crashed |= index.wraps && self.heading_index < -4;
        if !index.wraps && self.heading_index < 0 {
            self.undefined_after.get_or_insert(self.second);
        }
    }

    fn clock(&self, second: u64) -> Output {
        Output::Number(second as i64 + self.rules.answer_shift)
    }

    fn square(&mut self, point: Point) -> &mut Square {
        let offset = self.offset(point);
        &mut self.grid[offset]
    }

    /// The grid has two spare cells on each side, for a snake outside the walls and its neighbours.
    fn offset(&self, point: Point) -> usize {
        (point.row + 1) as usize * (self.board as usize + 4) + (point.col + 1) as usize
    }
}
