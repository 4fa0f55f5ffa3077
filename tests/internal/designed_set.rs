//! The designed set and the shrinker, against the models of the mistakes.

use std::collections::HashSet;

use baem::internal::cases::{Case, Shrinker, complexity, designed_set, random_games};
use baem::internal::contest;
use baem::internal::mistakes::{CATALOGUE, Mistake, Output, Rules, predict};
use baem::{Cause, Game};

fn breaks(game: &Game, rules: &Rules) -> bool {
    let (prediction, answer) = (predict(game, rules), baem::solve(game).second);
    prediction.output != Output::Number(answer as i64)
        || prediction.undefined_after.is_some_and(|at| at + 1 < answer)
}

/// What the judge would report for a program with these rules.
pub fn smallest_game(rules: &Rules, cases: &[Case]) -> Option<Game> {
    let start = cases
        .iter()
        .map(|case| &case.game)
        .filter(|game| breaks(game, rules))
        .min_by_key(|game| complexity(game))?;
    let mut shrinker = Shrinker::new(start.clone());
    while let Some(index) = shrinker
        .offers()
        .iter()
        .position(|game| breaks(game, rules))
    {
        shrinker.accept(index);
    }
    Some(shrinker.game().clone())
}

#[test]
fn the_right_rules_give_the_right_answers() {
    for game in random_games().take(500) {
        assert!(!breaks(&game, &Rules::default()), "{game}");
    }
}

#[test]
fn every_built_in_game_is_valid_and_has_a_name_of_its_own() {
    let cases = designed_set();
    assert_eq!(
        cases
            .iter()
            .map(|case| &case.name)
            .collect::<HashSet<_>>()
            .len(),
        cases.len()
    );
    assert_eq!(
        cases
            .iter()
            .map(|case| &case.game)
            .collect::<HashSet<_>>()
            .len(),
        cases.len()
    );
    for game in cases
        .into_iter()
        .map(|case| case.game)
        .chain(random_games().take(2000))
    {
        assert_eq!(contest::breaches(game.to_string().as_bytes()), [], "{game}");
    }
}

#[test]
fn games_end_as_their_names_say() {
    for Case { name, game } in designed_set() {
        let outcome = baem::solve(&game);
        let timeline = baem::Timeline::new(&game);
        let tail = timeline
            .at(outcome.second - 1)
            .unwrap()
            .body()
            .next()
            .unwrap()
            .from;
        let says = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if says(&[
            "onto",
            "filled",
            "fill-the",
            "decides",
            "bite",
            "in-the-way",
            "apples-in",
            "apples-on",
        ]) {
            assert_eq!(outcome.cause, Cause::Body, "{name}");
        }
        if says(&["onto-tail", "decides", "in-the-way"]) {
            assert_eq!(outcome.cell, tail, "{name}");
        }
        if says(&[
            "wall",
            "behind",
            "chase-tail",
            "crossed",
            "coiled",
            "corner-going",
            "after-tail",
        ]) {
            assert_eq!(outcome.cause, Cause::Wall, "{name}");
            assert!(
                game.turns()[1..]
                    .iter()
                    .all(|turn| turn.second() < outcome.second),
                "{name}"
            );
        }
        if let Some((cells, _)) = name.split_once("-cells") {
            assert!(
                cells.ends_with(&outcome.length.to_string()),
                "{name}: {outcome:?}"
            );
        }
        assert_eq!(outcome.second == 10_000, says(&["answer-10000"]), "{name}");
    }
}

#[test]
fn every_variant_of_every_mistake_is_caught_and_shrinks_to_a_small_game() {
    let cases = designed_set();
    for mistake in &CATALOGUE {
        for rules in mistake.alone() {
            let game = smallest_game(&rules, &cases)
                .unwrap_or_else(|| panic!("{} passes: {rules:?}", mistake.id));
            let lines = game.apples().len() + game.turns().len();
            let needs_100_seconds = rules.cap.is_some_and(|(cap, _)| cap.power.is_none());
            assert!(
                lines <= 10 && (game.board() <= 6 || needs_100_seconds),
                "{}: {rules:?}\n{game}",
                mistake.id
            );
        }
    }
}

#[test]
fn a_large_failing_game_shrinks_with_no_help_from_small_ones() {
    let large: Vec<_> = designed_set()
        .into_iter()
        .filter(|case| case.game.board() >= 20)
        .collect();
    for id in [
        "tail-first",
        "no-body-collision",
        "apple-stays",
        "turn-late",
        "never-shrinks",
    ] {
        let game = smallest_game(&Mistake::named(id).unwrap().alone()[0], &large).unwrap();
        assert!(
            game.board() <= 8 && game.apples().len() + game.turns().len() <= 14,
            "{id}\n{game}"
        );
    }
}
