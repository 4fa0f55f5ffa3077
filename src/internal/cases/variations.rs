//! Ways to make a game smaller. Not every result is simpler, or within the contest's limits.

use std::collections::HashSet;
use std::ops::Range;

use crate::{Cell, Game, Heading, Side, Timeline, Turn};

/// Each kind of change to the turns is tried at this many places.
const PLACES: usize = 8;

pub fn variations(game: &Game) -> Vec<Game> {
    let (board, apples, turns) = (game.board(), game.apples(), game.turns());
    let mut games = vec![
        remade(2, &[], &[Turn::new(1, Side::Right)]),
        without_the_unused(game),
    ];
    for smaller in [board / 4, board / 2, board * 3 / 4, board - 1] {
        games.push(remade(smaller, apples, turns));
    }
    for cut in cuts(apples.len()) {
        let fewer = [&apples[..cut.start], &apples[cut.end..]].concat();
        games.push(remade(board, &fewer, turns));
    }
    for turns in [fewer_turns(turns), shorter_legs(turns)].concat() {
        games.push(remade(board, apples, &turns));
    }
    for cut in cuts(board as usize - 1) {
        // Row 1 and column 1 are never cut.
        let lines = cut.start as i64 + 2..cut.end as i64 + 2;
        games.push(squeezed(game, &lines, &(0..0)));
        games.push(squeezed(game, &(0..0), &lines));
        games.push(squeezed(game, &lines, &lines));
    }
    games.into_iter().flatten().collect()
}

/// Makes a game, leaving out the apples that are off the board.
fn remade(board: u32, apples: &[Cell], turns: &[Turn]) -> Option<Game> {
    let mut apples = apples.to_vec();
    apples.retain(|apple| apple.row.max(apple.col) <= board);
    Game::new(board, apples, turns.to_vec()).ok()
}

/// Lists that each lack a stretch of turns. The later turns either keep their times or come sooner.
fn fewer_turns(turns: &[Turn]) -> Vec<Vec<Turn>> {
    // Four turns are often a lap, whose removal leaves the rest of the path in place.
    let laps = (0..turns.len().saturating_sub(3).min(PLACES)).map(|start| start..start + 4);
    let mut lists = Vec::new();
    for cut in cuts(turns.len()).chain(laps) {
        let duration = time_after(turns, cut.end) - time_after(turns, cut.start);
        lists.push(spliced(turns, cut.clone(), 0));
        lists.push(spliced(turns, cut, duration));
    }
    lists
}

/// Lists that each have less time before one of the last turns.
fn shorter_legs(turns: &[Turn]) -> Vec<Vec<Turn>> {
    let mut lists = Vec::new();
    for index in (0..turns.len()).rev().take(PLACES) {
        let leg = turns[index].second() - time_after(turns, index);
        for saving in [leg - 1, leg / 2, leg / 8, 1] {
            lists.push(spliced(turns, index..index, saving));
        }
    }
    lists
}

/// The second at which `count` turns have been made.
fn time_after(turns: &[Turn], count: usize) -> u64 {
    turns[..count].last().map_or(0, |turn| turn.second())
}

/// The turns without those in `cut`. The later turns come `saving` seconds sooner.
fn spliced(turns: &[Turn], cut: Range<usize>, saving: u64) -> Vec<Turn> {
    let sooner = |turn: &Turn| Turn::new(turn.second() - saving, turn.side());
    let mut kept = turns[..cut.start].to_vec();
    kept.extend(turns[cut.end..].iter().map(sooner));
    kept
}

/// Ranges of a list to try removing: the whole list, its halves, and so on down to sixteenths.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    [1, 2, 4, 8, 16].into_iter().flat_map(move |parts| {
        (0..parts)
            .map(move |part| length * part / parts..length * (part + 1) / parts)
            .filter(|cut| !cut.is_empty())
    })
}

/// The game without the apples that are never eaten and the turns that are never made.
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

/// The game with `rows` and `cols` cut out of the board, and the path shortened to match.
fn squeezed(game: &Game, rows: &Range<i64>, cols: &Range<i64>) -> Option<Game> {
    let mut apples = Vec::new();
    for apple in game.apples() {
        let (row, col) = (i64::from(apple.row), i64::from(apple.col));
        if !rows.contains(&row) && !cols.contains(&col) {
            apples.push(Cell::new(
                closed_up(row, rows) as u32,
                closed_up(col, cols) as u32,
            ));
        }
    }
    let narrower_cut = (rows.end - rows.start).min(cols.end - cols.start) as u32;
    let turns = squeezed_turns(game.turns(), rows, cols);
    Game::new(game.board() - narrower_cut, apples, turns).ok()
}

fn squeezed_turns(turns: &[Turn], rows: &Range<i64>, cols: &Range<i64>) -> Vec<Turn> {
    let (mut row, mut col) = (1, 1);
    let mut heading = Heading::Right;
    let mut second = 0;
    let mut squeezed = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let leg = (turn.second() - time_after(turns, index)) as i64;
        let (line, cut, distance) = match heading {
            Heading::Right => (&mut col, cols, leg),
            Heading::Left => (&mut col, cols, -leg),
            Heading::Down => (&mut row, rows, leg),
            Heading::Up => (&mut row, rows, -leg),
        };
        second += closed_up(*line + distance, cut).abs_diff(closed_up(*line, cut));
        *line += distance;
        heading = heading.turned(turn.side());
        squeezed.push(Turn::new(second, turn.side()));
    }
    squeezed
}

/// The number of a row or column after the lines in `cut` are removed.
fn closed_up(line: i64, cut: &Range<i64>) -> i64 {
    line - (line + 1 - cut.start).clamp(0, cut.end - cut.start)
}
