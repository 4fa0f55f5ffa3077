//! The library's engines and timeline against a naive model, on games from the generators.

use std::collections::{BTreeSet, HashSet, VecDeque};

use baem::{Cause, Cell, Engine, Game, Heading, Side, Timeline, Turn};

use super::random::Random;
use super::{Dimensions, SHAPES, Shape, random_games};

/// The rules, word for word.
struct Naive<'game> {
    game: &'game Game,
    second: u64,
    heading: Heading,
    /// Head first.
    body: VecDeque<Cell>,
    occupied: HashSet<Cell>,
    apples: BTreeSet<Cell>,
}

impl<'game> Naive<'game> {
    fn new(game: &'game Game) -> Self {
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
    fn step(&mut self) -> Option<(u64, Cause, Cell, u64)> {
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

fn assert_engines_agree(game: &Game) -> Cause {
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

fn huge(name: &str, seed: u64, size: u32) -> Game {
    Shape::named(name)
        .unwrap()
        .game(seed, Dimensions::default(), size)
}

#[test]
fn engines_agree_on_long_lived_games_that_end_both_ways() {
    let (mut games, mut bitten, mut long_lived) = (0, 0, 0);
    for game in random_games().take(3000) {
        games += 1;
        bitten += usize::from(assert_engines_agree(&game) == Cause::Body);
        long_lived += usize::from(baem::solve(&game).second >= 50);
    }
    assert!(
        (games / 4..games * 3 / 4).contains(&bitten),
        "{bitten} of {games} ended on the body"
    );
    assert!(long_lived > games / 3, "{long_lived} of {games} lasted");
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

/// A turn moved by a second or flipped sends a long body into itself at an unplanned place.
#[test]
fn engines_agree_on_huge_shapes_with_one_slip() {
    let mut random = Random::new(1);
    let mut bitten = 0;
    for name in [
        "mower", "stairs", "comb", "weave", "spiral", "skewer", "hilbert", "plaid", "darts",
    ] {
        for seed in 0..40 {
            let game = huge(
                name,
                seed,
                random.within(
                    16..=if name == "hilbert" || name == "plaid" {
                        3000
                    } else {
                        150
                    },
                ),
            );
            let mut turns = game.turns().to_vec();
            let slip = random.within(2..=turns.len() as u32 - 1) as usize;
            if seed % 2 == 0 {
                turns[slip..]
                    .iter_mut()
                    .for_each(|turn| *turn = Turn::new(turn.second() + 1, turn.side()));
            } else {
                turns.remove(slip);
            }
            // A board that the naive model can cross.
            let reach = game
                .apples()
                .iter()
                .map(|apple| apple.row.max(apple.col))
                .max()
                .unwrap();
            let game = Game::new(
                game.board().min(reach + 20_000),
                game.apples().to_vec(),
                turns,
            )
            .unwrap();
            bitten += usize::from(assert_engines_agree(&game) == Cause::Body);
        }
    }
    assert!(bitten > 100, "{bitten} ended on the body");
}

#[test]
fn huge_shapes_outlive_their_turns() {
    for (name, _) in SHAPES
        .into_iter()
        .filter(|(_, shape)| matches!(shape, Shape::Huge(_)))
    {
        for size in [1, 17, 100, 1000, 4096, 20_000] {
            let game = huge(name, size.into(), size);
            assert!(
                baem::solve(&game).second > game.turns().last().unwrap().second(),
                "{name} at {size}"
            );
            assert!(
                game.apples().len().max(game.turns().len()) * 10 >= size as usize * 9,
                "{name} at {size}"
            );
        }
    }
}

#[test]
fn the_timeline_shows_what_stepping_shows() {
    let early_turn = "4 1 2 1 2 0 D 2 L".parse().unwrap();
    for game in random_games()
        .take(200)
        .chain([early_turn, huge("hilbert", 0, 200)])
    {
        let timeline = Timeline::new(&game);
        let mut naive = Naive::new(&game);
        let mut meals = Vec::new();
        loop {
            let state = timeline.at(naive.second).unwrap();
            let mut body = VecDeque::new();
            for segment in state.body() {
                let mut cell = segment.from;
                assert!(body.pop_front().is_none_or(|joint| joint == cell));
                body.push_front(cell);
                while cell != segment.to {
                    let toward =
                        |from: u32, to: u32| from + u32::from(from < to) - u32::from(from > to);
                    cell = Cell::new(
                        toward(cell.row, segment.to.row),
                        toward(cell.col, segment.to.col),
                    );
                    body.push_front(cell);
                }
            }
            assert_eq!(body, naive.body, "second {} of\n{game}", naive.second);
            assert_eq!(
                (state.head(), state.heading()),
                (naive.body[0], naive.heading)
            );
            assert_eq!(
                (state.length() as usize, state.apples_left()),
                (body.len(), naive.apples.len())
            );
            assert!(
                state.apples(2..=5).eq(naive
                    .apples
                    .iter()
                    .copied()
                    .filter(|apple| (2..=5).contains(&apple.row)))
            );
            if naive.step().is_some() {
                break;
            }
            meals.extend((naive.body.len() > body.len()).then_some(naive.second));
        }
        assert!(timeline.at(naive.second).is_none());
        assert_eq!(
            (timeline.outcome(), timeline.meals()),
            (baem::solve(&game), &meals[..])
        );
    }
}
