//! The state at any second, worked out from `leap`'s path and meals.

use std::ops::RangeInclusive;

use super::leap;
use super::path::Path;
use crate::game::{Cell, Game, Heading, Outcome};

/// A solved game that gives its state at any second, without replaying up to it.
///
/// ```
/// use baem::{Cell, Heading, Timeline};
///
/// let game = "6  3  3 4  2 5  5 3  3  3 D  15 L  17 D".parse()?;
/// let timeline = Timeline::new(&game);
/// let state = timeline.at(5).expect("the snake lives until second 9");
/// assert_eq!((state.head(), state.heading(), state.length()), (Cell::new(3, 4), Heading::Down, 2));
/// assert_eq!(state.apples_left(), 2);
/// # Ok::<(), baem::read::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Timeline<'game> {
    game: &'game Game,
    path: Path<'game>,
    meals: Vec<u64>,
    /// For each apple, sorted by row, how many meals come before it is eaten.
    meal_order: Vec<u32>,
    outcome: Outcome,
}

impl<'game> Timeline<'game> {
    /// Solves the game, in O((K + L) log(K + L)).
    pub fn new(game: &'game Game) -> Self {
        let path = Path::new(game);
        let mut meals = Vec::with_capacity(game.apples().len());
        let mut meal_order = vec![u32::MAX; game.apples().len()];
        leap::for_each_meal(game, &path, |second, apple| {
            meal_order[apple] = meals.len() as u32;
            meals.push(second);
        });
        let outcome = leap::outcome(&path, &meals);
        meals.truncate(outcome.length as usize - 1);
        Self {
            game,
            path,
            meals,
            meal_order,
            outcome,
        }
    }

    /// The game that this is the timeline of.
    pub fn game(&self) -> &'game Game {
        self.game
    }

    /// How the game ends.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The seconds at which the snake eats, in order.
    pub fn meals(&self) -> &[u64] {
        &self.meals
    }

    /// The state after `second`, or `None` from the fatal second on. O(log(K + L)).
    pub fn at(&self, second: u64) -> Option<State<'_>> {
        (second < self.outcome.second).then(|| State {
            timeline: self,
            second,
            leg: self.path.leg_at(second),
            length: leap::length_after(&self.meals, second),
        })
    }
}

/// The board after one second's move, meal and turn.
#[derive(Clone, Copy, Debug)]
pub struct State<'timeline> {
    timeline: &'timeline Timeline<'timeline>,
    second: u64,
    leg: usize,
    length: u64,
}

/// A straight stretch of the body, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    /// The end nearer the tail.
    pub from: Cell,
    /// The end nearer the head.
    pub to: Cell,
}

impl<'timeline> State<'timeline> {
    /// The head's cell.
    pub fn head(self) -> Cell {
        self.timeline.path.leg(self.leg).cell_at(self.second)
    }

    /// The direction of the next move.
    pub fn heading(self) -> Heading {
        self.timeline.path.leg(self.leg).heading()
    }

    /// The number of cells in the snake.
    pub fn length(self) -> u64 {
        self.length
    }

    /// The body from tail to head. Each segment starts on the cell where the last one ended, and a
    /// snake of one cell is one segment. O(1) a segment.
    pub fn body(self) -> impl Iterator<Item = Segment> + 'timeline {
        let path = &self.timeline.path;
        let tail_second = self.second + 1 - self.length;
        let first = path.leg_at(tail_second);
        let last = path.leg_at(self.second.saturating_sub(1)).max(first);
        (first..=last).map(move |index| {
            let leg = path.leg(index);
            Segment {
                from: leg.cell_at(leg.start.max(tail_second)),
                to: leg.cell_at(leg.end().min(self.second)),
            }
        })
    }

    /// The number of apples not yet eaten.
    pub fn apples_left(self) -> usize {
        self.timeline.game.apples().len() + 1 - self.length as usize
    }

    /// The apples not yet eaten in `rows`, ordered by row and then column.
    /// O(log K), plus O(1) for each apple that the rows began with.
    pub fn apples(self, rows: RangeInclusive<u32>) -> impl Iterator<Item = Cell> + 'timeline {
        let by_row = self.timeline.game.apples_by_row();
        let first = by_row.partition_point(|&key| Cell::from_key(key).row < *rows.start());
        (by_row[first..].iter().map(|&key| Cell::from_key(key)))
            .zip(&self.timeline.meal_order[first..])
            .take_while(move |(cell, _)| cell.row <= *rows.end())
            .filter(move |&(_, &meals_before)| u64::from(meals_before) + 1 >= self.length)
            .map(|(cell, _)| cell)
    }
}
