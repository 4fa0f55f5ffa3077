//! A naive model of the game, and the engines against it on every tiny game.

use std::collections::{BTreeSet, HashSet, VecDeque};

use baem::{Cause, Cell, Engine, Game, Heading, Side, Turn};

/// The rules, word for word.
pub struct Naive<'game> {
    game: &'game Game,
    pub second: u64,
    pub heading: Heading,
    /// Head first.
    pub body: VecDeque<Cell>,
    occupied: HashSet<Cell>,
    pub apples: BTreeSet<Cell>,
}

impl<'game> Naive<'game> {
    pub fn new(game: &'game Game) -> Self {
        let (body, occupied) = ([Cell::START].into(), [Cell::START].into());
        let apples = game.apples().iter().copied().collect();
        let mut naive = Self {
            game,
            second: 0,
            heading: Heading::Right,
            body,
            occupied,
            apples,
        };
        naive.turn();
        naive
    }

    fn turn(&mut self) {
        if let Ok(index) = self
            .game
            .turns()
            .binary_search_by_key(&self.second, |turn| turn.second())
        {
            self.heading = self.heading.turned(self.game.turns()[index].side());
        }
    }

    /// Plays one second, and returns the ending if this was the last.
    pub fn step(&mut self) -> Option<(u64, Cause, Cell, u64)> {
        self.second += 1;
        let cell = self.body[0].step(self.heading);
        if !self.game.contains(cell) || !self.occupied.insert(cell) {
            let cause = if self.game.contains(cell) {
                Cause::Body
            } else {
                Cause::Wall
            };
            return Some((self.second, cause, cell, self.body.len() as u64));
        }
        self.body.push_front(cell);
        if !self.apples.remove(&cell) {
            self.occupied.remove(&self.body.pop_back().unwrap());
        }
        self.turn();
        None
    }
}

pub fn assert_engines_agree(game: &Game) -> Cause {
    let mut naive = Naive::new(game);
    let expected = std::iter::repeat_with(|| naive.step())
        .find_map(|ending| ending)
        .unwrap();
    let engines = [Engine::Auto, Engine::Leap, Engine::Links, Engine::Deque];
    for engine in &engines[..if game.board() <= 1000 { 4 } else { 2 }] {
        let outcome = engine.solve(game).unwrap();
        assert_eq!(
            (outcome.second, outcome.cause, outcome.cell, outcome.length),
            expected,
            "{engine:?} on\n{game}"
        );
    }
    expected.1
}

#[test]
fn engines_agree_on_every_tiny_game() {
    for (board, seconds) in [(1, 3), (2, 8), (3, 7)] {
        let cells: Vec<Cell> = (1..=board)
            .flat_map(|row| (1..=board).map(move |col| Cell::new(row, col)))
            .collect();
        for apple_bits in 0..1_u32 << (cells.len() - 1) {
            let apples = (cells[1..].iter().zip(0..)).filter(|(_, bit)| apple_bits >> bit & 1 == 1);
            let apples: Vec<Cell> = apples.map(|(&cell, _)| cell).collect();
            for choices in 0..3_u32.pow(seconds) {
                let side = |second| {
                    [None, Some(Side::Left), Some(Side::Right)]
                        [(choices / 3_u32.pow(second) % 3) as usize]
                };
                let turns =
                    (0..seconds).filter_map(|second| Some(Turn::new(second.into(), side(second)?)));
                assert_engines_agree(&Game::new(board, apples.clone(), turns.collect()).unwrap());
            }
        }
    }
}
