//! Makes a failing game smaller, one step at a time, keeping it within the contest's limits.

use std::collections::HashSet;
use std::ops::Range;

use crate::{Cell, Game, Heading, Side, Timeline, Turn};

use crate::internal::contest;

/// Smaller is easier to follow by eye: first a short text and a small board, then a first turn
/// that does not go straight into the top wall, then a short game.
pub fn complexity(game: &Game) -> (usize, bool, u64, u64) {
    let lines_and_board = game.apples().len() + game.turns().len() + game.board() as usize;
    let opens_left = game
        .turns()
        .first()
        .is_some_and(|turn| turn.side() == Side::Left);
    let last_turn = game.turns().last().map_or(0, |turn| turn.second());
    (
        lines_and_board,
        opens_left,
        crate::solve(game).second,
        last_turn,
    )
}

/// Offers simpler games, and goes on from whichever the caller finds still failing.
pub struct Shrinker {
    game: Game,
    offers: Vec<Game>,
    passed_over: HashSet<Game>,
}

impl Shrinker {
    pub fn new(game: Game) -> Self {
        let passed_over = HashSet::new();
        Self {
            offers: simpler_games(&game, &passed_over),
            game,
            passed_over,
        }
    }

    /// The simplest failing game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Games simpler than that, boldest first.
    pub fn offers(&self) -> &[Game] {
        &self.offers
    }

    /// Takes the first offer that fails. Those before it are never offered again.
    pub fn accept(&mut self, index: usize) {
        self.game = self.offers.swap_remove(index);
        self.passed_over.extend(self.offers.drain(..index));
        self.offers = simpler_games(&self.game, &self.passed_over);
    }
}

fn simpler_games(game: &Game, unwanted: &HashSet<Game>) -> Vec<Game> {
    let limit = complexity(game);
    let mut seen = HashSet::new();
    let mut games = variations(game);
    games.retain(|other| {
        contest::allows(other)
            && !unwanted.contains(other)
            && complexity(other) < limit
            && seen.insert(other.clone())
    });
    games.sort_by_cached_key(complexity);
    games
}

fn variations(game: &Game) -> Vec<Game> {
    let (board, apples, turns) = (game.board(), game.apples(), game.turns());
    let with = |board, apples: &[Cell], turns: &[Turn]| {
        let apples = apples
            .iter()
            .copied()
            .filter(|apple| apple.row.max(apple.col) <= board)
            .collect();
        Game::new(board, apples, turns.to_vec()).ok()
    };
    let mut variations = vec![
        with(2, &[], &[Turn::new(1, Side::Right)]),
        without_the_unused(game),
    ];

    for smaller in [board / 4, board / 2, board * 3 / 4, board - 1] {
        variations.push(with(smaller, apples, turns));
    }
    for cut in cuts(apples.len()) {
        variations.push(with(
            board,
            &[&apples[..cut.start], &apples[cut.end..]].concat(),
            turns,
        ));
    }
    let time_of = |count: usize| count.checked_sub(1).map_or(0, |last| turns[last].second());
    let hastened = |from: usize, by| {
        turns[from..]
            .iter()
            .map(move |turn| Turn::new(turn.second() - by, turn.side()))
    };
    // Four turns are often a lap, whose removal leaves the rest of the path in place.
    let laps = (0..turns.len().saturating_sub(3))
        .take(8)
        .map(|start| start..start + 4);
    for cut in cuts(turns.len()).chain(laps) {
        for by in [0, time_of(cut.end) - time_of(cut.start)] {
            let rest: Vec<Turn> = turns[..cut.start]
                .iter()
                .copied()
                .chain(hastened(cut.end, by))
                .collect();
            variations.push(with(board, apples, &rest));
        }
    }
    for index in (0..turns.len()).rev().take(8) {
        let run = turns[index].second() - time_of(index);
        for by in [run - 1, run / 2, run / 8, 1] {
            let rest: Vec<Turn> = turns[..index]
                .iter()
                .copied()
                .chain(hastened(index, by))
                .collect();
            variations.push(with(board, apples, &rest));
        }
    }
    for cut in cuts(board as usize - 1) {
        let lines = cut.start as i64 + 2..cut.end as i64 + 2;
        let choices = [
            (lines.clone(), 0..0),
            (0..0, lines.clone()),
            (lines.clone(), lines),
        ];
        variations.extend(choices.map(|(rows, cols)| squeezed(game, &rows, &cols)));
    }
    variations.into_iter().flatten().collect()
}

/// Stretches of a list to try without: all of it, its halves, and so on down to sixteenths.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    [1, 2, 4, 8, 16].into_iter().flat_map(move |parts| {
        (0..parts)
            .map(move |part| length * part / parts..length * (part + 1) / parts)
            .filter(|cut| !cut.is_empty())
    })
}

/// Without the apples that are never eaten and the turns that are never made.
fn without_the_unused(game: &Game) -> Option<Game> {
    let timeline = Timeline::new(game);
    let end = timeline.outcome().second;
    let uneaten: HashSet<Cell> = timeline.at(end - 1)?.apples(1..=game.board()).collect();
    let apples = game
        .apples()
        .iter()
        .copied()
        .filter(|apple| !uneaten.contains(apple))
        .collect();
    let made = game
        .turns()
        .partition_point(|turn| turn.second() < end)
        .max(1);
    Game::new(game.board(), apples, game.turns()[..made].to_vec()).ok()
}

/// With those rows and columns cut out of the board, and the path closed up over them.
fn squeezed(game: &Game, rows: &Range<i64>, cols: &Range<i64>) -> Option<Game> {
    let close_up =
        |line: i64, cut: &Range<i64>| line - (line + 1 - cut.start).clamp(0, cut.end - cut.start);
    let (mut row, mut col, mut heading) = (1, 1, Heading::Right);
    let (mut old_second, mut second) = (0, 0);
    let mut turns = Vec::new();
    for turn in game.turns() {
        let steps = (turn.second() - old_second) as i64;
        let (line, cut) = if matches!(heading, Heading::Right | Heading::Left) {
            (&mut col, cols)
        } else {
            (&mut row, rows)
        };
        let from = close_up(*line, cut);
        *line += if matches!(heading, Heading::Right | Heading::Down) {
            steps
        } else {
            -steps
        };
        second += close_up(*line, cut).abs_diff(from);
        turns.push(Turn::new(second, turn.side()));
        (old_second, heading) = (turn.second(), heading.turned(turn.side()));
    }
    let apples = (game
        .apples()
        .iter()
        .map(|apple| (i64::from(apple.row), i64::from(apple.col))))
    .filter(|(row, col)| !rows.contains(row) && !cols.contains(col))
    .map(|(row, col)| Cell::new(close_up(row, rows) as u32, close_up(col, cols) as u32));
    let board = game.board() - (rows.end - rows.start).min(cols.end - cols.start) as u32;
    Game::new(board, apples.collect(), turns).ok()
}
