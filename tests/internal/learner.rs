//! A right program, as a learner would write it, in steps that a test can replace one at a time.
//! It shares nothing with the models of the mistakes.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use baem::internal::report::Report;
use baem::internal::run::{Exit, Run};
use baem::{Game, Side};

use crate::stand_in::StandIn;

pub const STEPS: [Place; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A row and a column.
pub type Place = (i32, i32);

#[derive(Clone, Copy)]
pub struct Learner {
    pub set_up: fn(&mut Variables),
    pub goes_on: fn(&Variables) -> bool,
    pub move_head: fn(&mut Variables),
    pub is_fatal: fn(&Variables) -> bool,
    pub move_body: fn(&mut Variables),
    pub turn: fn(&mut Variables),
    pub finish: fn(&mut Variables),
}

pub const RIGHT: Learner = Learner {
    set_up: |_| {},
    goes_on: |_| true,
    move_head: |v| v.step(STEPS[index(v.d)]),
    is_fatal: |v| v.is_outside(1, v.n) || v.body[v.head],
    move_body: |v| {
        v.push_head();
        if v.apple[v.head] {
            v.apple[v.head] = false;
        } else {
            v.pop_tail();
        }
    },
    turn: |v| v.turn_at(v.time, |d| (d + 3) % 4),
    finish: |v| v.print(v.time),
};

pub struct Variables {
    pub n: i32,
    pub apples: Vec<Place>,
    pub turns: Vec<(i32, char)>,
    pub apple: Grid,
    pub body: Grid,
    /// Tail first.
    pub snake: VecDeque<Place>,
    pub head: Place,
    pub d: i32,
    pub time: i32,
    /// The index of the next turn.
    pub next: usize,
    output: String,
}

impl Learner {
    pub fn judge(self) -> Report {
        StandIn::new(|game, _| self.play(game)).judge()
    }

    pub fn play(self, game: &Game) -> Run {
        let mut variables = Variables::read(game);
        let exit = match catch_unwind(AssertUnwindSafe(|| self.main(&mut variables))) {
            Ok(()) => Exit::SUCCESS,
            Err(cause) => Exit::Code(*cause.downcast().expect("only `require` crashes it")),
        };
        Run::new(game, exit, &variables.output, "")
    }

    fn main(self, variables: &mut Variables) {
        (self.set_up)(variables);
        while (self.goes_on)(variables) {
            variables.time += 1;
            (self.move_head)(variables);
            if (self.is_fatal)(variables) {
                break;
            }
            (self.move_body)(variables);
            (self.turn)(variables);
        }
        (self.finish)(variables);
    }
}

impl Variables {
    fn read(game: &Game) -> Self {
        let apples = game
            .apples()
            .iter()
            .map(|apple| (apple.row as i32, apple.col as i32));
        let letter = |side| if side == Side::Left { 'L' } else { 'D' };
        let turns = game
            .turns()
            .iter()
            .map(|turn| (turn.second() as i32, letter(turn.side())));
        Self {
            n: game.board() as i32,
            apples: apples.clone().collect(),
            turns: turns.collect(),
            apple: Grid::marking(apples),
            body: Grid::marking([(1, 1)]),
            snake: VecDeque::from([(1, 1)]),
            head: (1, 1),
            d: 0,
            time: 0,
            next: 0,
            output: String::new(),
        }
    }

    pub fn step(&mut self, (down, right): Place) {
        self.head = (self.head.0 + down, self.head.1 + right);
    }

    pub fn is_outside(&self, first: i32, last: i32) -> bool {
        let (row, col) = self.head;
        row < first || col < first || row > last || col > last
    }

    pub fn push_head(&mut self) {
        self.snake.push_back(self.head);
        self.body[self.head] = true;
    }

    pub fn pop_tail(&mut self) {
        let tail = self.snake.pop_front().unwrap();
        self.body[tail] = false;
    }

    pub fn turn_at(&mut self, second: i32, left: fn(i32) -> i32) {
        if let Some(&(x, letter)) = self.turns.get(self.next)
            && x == second
        {
            self.d = if letter == 'D' {
                (self.d + 1) % 4
            } else {
                left(self.d)
            };
            self.next += 1;
        }
    }

    pub fn print(&mut self, line: impl ToString) {
        self.output += &(line.to_string() + "\n");
    }
}

/// Rows and columns from −1 to 102.
pub struct Grid(Vec<[bool; 104]>);

impl Grid {
    pub fn marking(places: impl IntoIterator<Item = Place>) -> Self {
        let mut grid = Self(vec![[false; 104]; 104]);
        for place in places {
            grid[place] = true;
        }
        grid
    }
}

impl Index<Place> for Grid {
    type Output = bool;

    fn index(&self, (row, col): Place) -> &bool {
        &self.0[index(row + 1)][index(col + 1)]
    }
}

impl IndexMut<Place> for Grid {
    fn index_mut(&mut self, (row, col): Place) -> &mut bool {
        &mut self.0[index(row + 1)][index(col + 1)]
    }
}

/// Otherwise the program ends, with exit code 1.
pub fn require(condition: bool) {
    if !condition {
        resume_unwind(Box::new(1));
    }
}

fn index(number: i32) -> usize {
    require(number >= 0);
    number as usize
}
