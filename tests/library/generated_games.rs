//! The engines and the timeline against the naive model, on games from the generators.

use std::collections::VecDeque;

use baem::internal::cases::{Dimensions, Random, SHAPES, Shape, random_games};
use baem::{Cause, Cell, Game, Timeline, Turn};

use crate::naive::{Naive, assert_engines_agree};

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
