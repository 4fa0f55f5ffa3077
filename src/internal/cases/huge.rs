//! Huge games in which the snake survives all its turns. Each shape is hard for some algorithm.
//!
//! `size` is about the larger of K and L. The last three shapes are hard for `leap`.

use super::random::Random;
use super::route::Route;
use crate::Heading::{self, Down, Left, Right, Up};
use crate::{Cell, Game, Side};

/// Below this size, some shapes have too little room to form.
pub const MIN_SIZE: u32 = 16;

/// A distance from the walls that leaves room for any shape.
const OPEN_SPACE: u32 = 100_000_000;

/// A dense game, on which the stepping engines are at their best.
pub fn mower(size: u32, random: &mut Random) -> Route {
    let board = 2 * size.isqrt();
    let mut route = Route::new(board);
    let mut distances: Vec<u32> = (1..board).collect();
    for &heading in [Right, Left].iter().cycle().take(board as usize) {
        random.shuffle(&mut distances);
        route
            .feed(
                heading,
                board - 1,
                distances[..board as usize / 4].iter().copied(),
            )
            .go(Down, 1);
    }
    route
}

/// The game lasts a thousand seconds for each line of input.
pub fn laps(size: u32, random: &mut Random) -> Route {
    let mut route = Route::new(1000);
    for (leg, &heading) in (0..=size).zip([Right, Down, Left, Up].iter().cycle()) {
        let with_apples = if leg < 4 { 998 } else { 0 };
        route.feed(
            heading,
            999,
            (1..=with_apples).filter(|_| random.percent(90)),
        );
    }
    route
}

/// Takes quadratic time for a solver that scans the body.
pub fn stairs(size: u32, _: &mut Random) -> Route {
    let mut route = grown(size, size);
    for _ in 0..size / 2 {
        route.go(Down, 1).go(Right, 1);
    }
    route.bite();
    route
}

/// The body has many segments, and they are long.
pub fn comb(size: u32, random: &mut Random) -> Route {
    let mut route = grown(size, size);
    for &heading in [Down, Up].iter().cycle().take(size as usize / 2) {
        route
            .go(heading, size.isqrt() + random.within(0..=2))
            .go(Right, 1);
    }
    route.bite();
    route
}

/// Takes quadratic time for a solver that lists the path's crossings.
pub fn weave(size: u32, random: &mut Random) -> Route {
    let lanes = size / 8 * 2;
    let span = 8 * lanes;
    let mut route = grown(1, size);
    for &heading in [Right, Left].iter().cycle().take(lanes as usize) {
        route
            .go(Down, 8)
            .feed(heading, span, [(); 4].map(|()| random.within(1..=span)));
    }
    route.go(Down, 2 * size);
    for &heading in [Up, Down].iter().cycle().take(lanes as usize) {
        route.go(Right, 8).go(heading, span + 4 * size);
    }
    route.bite();
    route
}

/// The legs' lengths vary over many orders of magnitude.
pub fn wander(size: u32, random: &mut Random) -> Route {
    let mut route = grown(1, size);
    for _ in 0..size / 2 {
        let longest = 1 << random.within(0..=20);
        let steps = random.within(1..=longest);
        let goes_back = route.head.col > 2 * OPEN_SPACE
            || route.head.col > OPEN_SPACE / 2 && random.percent(50);
        route.go(Down, random.within(1..=40));
        route.feed(
            if goes_back { Left } else { Right },
            steps,
            [random.within(1..=steps)],
        );
        route.apples.push(Cell::new(
            route.head.row,
            random.within(9 * OPEN_SPACE..=Game::MAX_BOARD),
        ));
    }
    route.go(Down, 1).bite();
    route
}

/// Takes quadratic time for a solver that uses bounding boxes, as the boxes are all nested.
pub fn spiral(size: u32, _: &mut Random) -> Route {
    let longest = size.isqrt() / 4 * 4 + 1;
    let mut route = grown(size, size);
    while route.turns.len() < size as usize {
        // Wind inward along every other lane, and outward along the lanes between.
        for arm in (0..=longest).rev().chain(1..=longest) {
            route.go([Down, Right, Up, Left][arm as usize % 4], arm.max(1));
        }
        route.go(Right, 2);
    }
    route.bite();
    route
}

/// Takes quadratic time for a solver that looks at eaten apples again.
pub fn skewer(size: u32, _: &mut Random) -> Route {
    let mut route = Route::new(Game::MAX_BOARD);
    route
        .go(Right, 1)
        .feed(Down, 2 * size, (1..=size).map(|apple| 2 * apple));
    for _ in 0..size / 4 {
        route
            .go(Right, 1)
            .go(Up, 2 * size)
            .go(Left, 1)
            .go(Down, 2 * size);
    }
    route.bite();
    route
}

/// The whole game is one window of legs in all four headings, so all of it must be swept.
pub fn hilbert(size: u32, _: &mut Random) -> Route {
    fn curve(route: &mut Route, cells: usize, order: u32, first: Heading, second: Heading) {
        let back = |heading: Heading| heading.turned(Side::Left).turned(Side::Left);
        let quarters = [
            (second, first),
            (first, second),
            (first, second),
            (back(second), back(first)),
        ];
        let links = [Some(first), Some(second), Some(back(first)), None];
        for ((first, second), link) in quarters.into_iter().zip(links) {
            if order > 1 {
                curve(route, cells, order - 1, first, second);
            }
            if let Some(link) = link.filter(|_| route.apples.len() < cells) {
                route.feed(link, 1, [1]);
            }
        }
    }
    let order = size.ilog(4) + 1;
    // The board is so wide that `auto` cannot avoid the sweep by stepping.
    let mut route = Route::new(16 << order);
    curve(&mut route, size as usize, order, Right, Down);
    route
}

/// Every leg is swept twice, among crossings that are all just too late to be fatal.
pub fn plaid(size: u32, random: &mut Random) -> Route {
    let side = (size / 2).isqrt() / 2 * 2 + 2;
    let mow = |route: &mut Route, [there, back]: [Heading; 2], across| {
        for _ in 0..side / 2 {
            route
                .go(there, side)
                .go(across, 1)
                .go(back, side)
                .go(across, 1);
        }
        route.go(there, side);
    };
    let mut route = Route::new(Game::MAX_BOARD);
    route.go(Right, 9).feed(Down, size + 9, 1..=size / 2);
    let corner = route.head;
    while route.turns.len() < size as usize {
        mow(&mut route, [Right, Left], Down);
        mow(
            route.go(Down, 2).go(Right, side).go(Up, 2),
            [Right, Left],
            Up,
        );
        mow(
            route.go(Up, 2).go(Left, 2 * side).go(Down, 2),
            [Down, Up],
            Left,
        );
        mow(
            route.go(Down, 4).go(Right, 3 * side).go(Up, 4),
            [Up, Down],
            Left,
        );
        route.go(Up, 4).go(Left, 2 * side).go(Down, 4);
    }
    let out_of_reach = |_| {
        Cell::new(
            random.within(1..=size),
            corner.col + random.within(1..=side),
        )
    };
    route.apples.extend((0..size / 2).map(out_of_reach));
    route
}

/// Each search for apples starts far from the previous search, and both sort orders are needed.
pub fn darts(size: u32, random: &mut Random) -> Route {
    let mut route = Route::new(3 * size);
    for leg in 0..size {
        let along_row = leg % 2 == 0;
        let from = if along_row {
            route.head.col
        } else {
            route.head.row
        };
        let to = 1 + (from + random.within(0..=size - 2)) % size;
        let heading = [[Up, Down], [Left, Right]][usize::from(along_row)][usize::from(to > from)];
        let Cell { row, col } = route.go(heading, from.abs_diff(to)).head;
        let beyond = random.within(size + 1..=3 * size);
        route.apples.push(if along_row {
            Cell::new(row, beyond)
        } else {
            Cell::new(beyond, col)
        });
    }
    route
}

/// A snake that has eaten `apples` on the first row and is heading right, far from any wall.
fn grown(apples: u32, size: u32) -> Route {
    let mut route = Route::new(Game::MAX_BOARD);
    let run_up = size.saturating_mul(100).min(OPEN_SPACE);
    route
        .feed(Right, apples, 1..=apples)
        .go(Down, run_up)
        .go(Right, run_up);
    route
}
