//! Baekjoon 3190, "Snake". Paste this file into Baekjoon as it is.
//!
//! Each cell remembers the second at which the head was last on it. The body is the cells of the
//! last `length` seconds, so there is no queue to keep.

use std::collections::{HashMap, HashSet};
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin()
        .read_to_string(&mut input)
        .expect("the input is text");
    println!("{}", fatal_second(&input));
}

/// The answer for a game in the contest's format.
pub fn fatal_second(input: &str) -> i64 {
    let mut words = input.split_whitespace();
    let mut word = || words.next().expect("the input is complete");
    let number = |word: &str| word.parse::<i64>().expect("a number");

    let board = 1..=number(word());
    let mut apples: HashSet<_> = (0..number(word()))
        .map(|_| (number(word()), number(word())))
        .collect();
    let turns: HashMap<_, _> = (0..number(word()))
        .map(|_| (number(word()), word()))
        .collect();

    let mut last_visit = HashMap::new();
    let (mut row, mut col, mut down, mut right) = (1, 1, 0, 1);
    let (mut second, mut length) = (0, 1);
    loop {
        last_visit.insert((row, col), second);
        // A turn listed for the second just played shows in the next move.
        (down, right) = match turns.get(&second) {
            Some(&"L") => (-right, down),
            Some(_) => (right, -down),
            None => (down, right),
        };

        second += 1;
        (row, col) = (row + down, col + right);
        // The tail has not moved yet, so its cell counts as body.
        let on_body = last_visit
            .get(&(row, col))
            .is_some_and(|visit| second - visit <= length);
        if on_body || !board.contains(&row) || !board.contains(&col) {
            return second;
        }
        if apples.remove(&(row, col)) {
            length += 1;
        }
    }
}
