//! Generates games for `baem gen`, the judge, the benchmark and the property tests.

mod designed;
mod disguised;
mod huge;
mod random;
mod route;
mod shrinker;
mod tiny;
mod variations;
mod walker;

pub use designed::{Case, designed_games, designed_set, samples};
pub use disguised::disguised_games;
pub use random::Random;
pub use shrinker::{Shrinker, complexity};
pub use tiny::tiny_games;
use walker::Behaviour;

use crate::Game;

/// The size of a contest game. A field that is `None` is chosen from the seed.
#[derive(Clone, Copy, Default)]
pub struct Dimensions {
    pub board: Option<u32>,
    pub apples: Option<usize>,
    pub turns: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Contest(Behaviour),
    Huge(fn(u32, &mut Random) -> route::Route),
}

pub const SHAPES: [(&str, Shape); 17] = [
    ("roam", Shape::Contest(walker::ROAM)),
    ("coil", Shape::Contest(walker::COIL)),
    ("chase", Shape::Contest(walker::CHASE)),
    ("glutton", Shape::Contest(walker::GLUTTON)),
    ("marathon", Shape::Contest(walker::MARATHON)),
    ("uniform", Shape::Contest(walker::UNIFORM)),
    ("mower", Shape::Huge(huge::mower)),
    ("laps", Shape::Huge(huge::laps)),
    ("stairs", Shape::Huge(huge::stairs)),
    ("comb", Shape::Huge(huge::comb)),
    ("weave", Shape::Huge(huge::weave)),
    ("wander", Shape::Huge(huge::wander)),
    ("spiral", Shape::Huge(huge::spiral)),
    ("skewer", Shape::Huge(huge::skewer)),
    ("hilbert", Shape::Huge(huge::hilbert)),
    ("plaid", Shape::Huge(huge::plaid)),
    ("darts", Shape::Huge(huge::darts)),
];

/// The largest `size` at which every huge shape stays within the library's limits.
pub const MAX_SIZE: u32 = 19_000_000;

impl Shape {
    pub fn named(name: &str) -> Option<Self> {
        SHAPES
            .iter()
            .find(|(known, _)| *known == name)
            .map(|&(_, shape)| shape)
    }

    /// A contest shape uses `dimensions`, whose apples must fit. A huge shape uses `size`.
    pub fn game(self, seed: u64, dimensions: Dimensions, size: u32) -> Game {
        let mut random = Random::new(seed);
        match self {
            Self::Contest(behaviour) => walker::game(behaviour, dimensions, &mut random),
            Self::Huge(route) => route(size.max(huge::MIN_SIZE), &mut random)
                .shuffled(&mut random)
                .game(),
        }
    }
}

fn contest_shapes() -> impl Iterator<Item = (&'static str, Shape)> + Clone {
    SHAPES
        .into_iter()
        .filter(|(_, shape)| matches!(shape, Shape::Contest(_)))
}

/// An endless series of contest games, the same every time. Game `i` is what `baem gen --seed i`
/// writes, with the contest shapes taken in turn.
pub fn random_games() -> impl Iterator<Item = Game> {
    random_games_from(0)
}

/// `random_games` from game `first` on. Skipping the earlier games would generate each of them.
pub fn random_games_from(first: usize) -> impl Iterator<Item = Game> {
    (0..)
        .zip(contest_shapes().cycle())
        .skip(first)
        .map(|(seed, (_, shape))| shape.game(seed, Dimensions::default(), 0))
}
