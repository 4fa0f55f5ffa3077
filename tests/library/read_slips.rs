//! Never a silent misread: after one slip in a clean game, the reader agrees with a strict token
//! parser or has something to say.

use baem::read::{Item, Reader};
use baem::{Cell, Game, Side, Turn};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

fn strict(text: &str) -> Option<Game> {
    let mut words = text.split_whitespace();
    let board = words.next()?.parse().ok()?;
    let apples = (0..words.next()?.parse().ok()?).map(|_: u32| {
        Some(Cell::new(
            words.next()?.parse().ok()?,
            words.next()?.parse().ok()?,
        ))
    });
    let apples = apples.collect::<Option<_>>()?;
    let turns = (0..words.next()?.parse().ok()?).map(|_: u32| {
        let second = words.next()?.parse().ok()?;
        Some(Turn::new(
            second,
            *[Side::Left, Side::Right].get("LD".find(words.next()?)?)?,
        ))
    });
    let turns = turns.collect::<Option<_>>()?;
    Game::new(board, apples, turns)
        .ok()
        .filter(|_| words.next().is_none())
}

/// The games that come out, unless the user would see a message.
pub fn read_in_silence(text: &str) -> Option<Vec<Game>> {
    let mut games = Vec::new();
    for item in Reader::new(text.as_bytes()) {
        match item.ok()? {
            Item::Game(game) => games.push(game),
            Item::Answer {
                second,
                doubtful: false,
                ..
            } if second == baem::solve(games.last()?).second => {}
            _ => return None,
        }
    }
    Some(games)
}

/// Every way to delete, repeat or swap the parts of `text`, each of which ends in a separator.
fn slips(text: &str, separators: &[char]) -> Vec<String> {
    let parts: Vec<_> = text
        .split_inclusive(separators)
        .map(|part| part.split_at(part.len() - 1))
        .collect();
    let mut slips = Vec::new();
    let mut with = |changes: &[(usize, &str)]| {
        let word = |index, old| {
            changes
                .iter()
                .find(|(at, _)| *at == index)
                .map_or(old, |&(_, new)| new)
        };
        slips.push(
            parts
                .iter()
                .enumerate()
                .flat_map(|(index, &(old, end))| [word(index, old), end])
                .collect(),
        );
    };
    for (index, &(word, _)) in parts.iter().enumerate() {
        with(&[(index, "")]);
        with(&[(index, &format!("{word}{}{word}", separators[0]))]);
        for (other, &(other_word, _)) in parts[..index].iter().enumerate() {
            with(&[(index, other_word), (other, word)]);
        }
    }
    let without_blank_lines = slips.iter().map(|slip: &String| slip.replace("\n\n", "\n"));
    without_blank_lines.chain(slips.iter().cloned()).collect()
}

/// Small numbers make for the most coincidences.
pub fn small_game(random: &mut Pcg32) -> Game {
    let mut below = |limit: u32| random.next_u32() % limit;
    let board = 2 + below(4);
    let cells = (0..below(5)).map(|_| Cell::new(1 + below(board), 1 + below(board)));
    let apples = cells.filter(|&cell| cell != Cell::START).collect();
    let seconds: Vec<u64> = (0..6).filter(|_| below(3) == 0).collect();
    let turns = seconds
        .iter()
        .map(|&second| Turn::new(second, [Side::Left, Side::Right][below(2) as usize]));
    Game::new(board, apples, turns.collect()).unwrap()
}

#[test]
fn a_letter_in_any_number_is_never_read_in_silence() {
    let mut random = Pcg32::new(3190, 19);
    for _ in 0..500 {
        let clean = small_game(&mut random).to_string();
        for (at, digit) in clean.match_indices(char::is_numeric) {
            for typo in ["?O", "?I", "?S", "o?", "l?", "?O?"] {
                let typo = typo.replace('?', digit);
                let text = format!("{}{typo}{}", &clean[..at], &clean[at + 1..]);
                assert_eq!(read_in_silence(&text), None, "{text}");
            }
        }
    }
}

#[test]
fn one_slip_is_never_misread_in_silence() {
    let mut random = Pcg32::new(3190, 3);
    let (mut silent, mut told) = (0, 0);
    for _ in 0..1500 {
        let clean = small_game(&mut random).to_string();
        for slip in [slips(&clean, &['\n']), slips(&clean, &[' ', '\n'])].concat() {
            match read_in_silence(&slip) {
                Some(games) => {
                    assert_eq!(
                        Some(games),
                        strict(&slip).map(|game| vec![game]),
                        "{clean}became\n{slip}"
                    );
                    silent += 1;
                }
                None => told += 1,
            }
        }
    }
    assert!(
        silent > 10_000 && told > 10_000,
        "{silent} read, {told} with a message"
    );
}
