//! A broken game gets the same cause wherever its fault is, and however it is labelled.

use baem::read::Problem;

use crate::{SECOND, read};

/// For N, K, an apple, L and a turn, and then what stands between two apples or two turns.
const STYLES: [[&str; 6]; 7] = [
    ["", "", "", "", "", "\n"],
    ["N=", "K=", "", "L=", "", "\n"],
    ["", "사과 수: ", "좌표: ", "", "", "\n"],
    ["", "apples ", "apple ", "turns ", "turn ", "\n"],
    ["size: ", "apples: ", "at: ", "turns: ", "turn: ", "\n"],
    ["size: ", "apples: ", "at: ", "turns: ", "list: ", ", "],
    ["크기: ", "사과 수: ", "좌표: ", "회전 수: ", "회전: ", ", "],
];

/// The five parts of `game` are separated by slashes, and the items of a list by commas.
fn in_style(game: &str, style: [&str; 6]) -> String {
    let mut text = String::new();
    for (part, label) in game.split('/').zip(style) {
        let between = style[5].replace('\n', &format!("\n{label}"));
        text += &format!("{label}{}\n", part.replace(',', &between));
    }
    text
}

#[track_caller]
fn assert_cause(text: &str, expected: &str) {
    let (items, error) = read(text);
    let cause = error.map(|error| error.problem().to_string());
    assert_eq!((&*items, cause.as_deref()), ("", Some(expected)), "{text}");
}

#[test]
fn labels_do_not_change_the_cause() {
    for (game, cause) in [
        ("8/1/9 2/1/4 L", "the apple (9,2) is off the 8×8 board"),
        ("8/2/2 3,5 9/1/4 L", "the apple (5,9) is off the 8×8 board"),
        (
            "8/3/0 3,5 6,4 4/2/4 L,6 D",
            "the apple (0,3) is off the 8×8 board",
        ),
        ("8/1/9 2/0", "the apple (9,2) is off the 8×8 board"),
        (
            "8/1/1 1/1/4 L",
            "an apple cannot be on (1,1): the snake starts there",
        ),
        ("8/1/2 3,5 6/1/4 L", "more apples than K says (1)"),
        ("8/2/2 3,5 6,4 4/2/4 L,6 D", "more apples than K says (2)"),
        ("8/1/2 3,5 6,4 4/2/4 L,6 D", "more apples than K says (1)"),
        ("8/0/2 3,5 6/1/4 L", "more apples than K says (0)"),
        (
            "8/3/2 3,5 6/2/4 L,6 D",
            "K says 3 apples, but the list has 2",
        ),
        ("8/4/2 3,5 6/1/4 L", "K says 4 apples, but the list has 2"),
        ("8/1/2 3/1/4 L,6 D", "more turns than L says (1)"),
        ("8/1/2 3/3/4 L,6 D", "L says 3 turns, but the list has 2"),
        ("8/1/2 3/2/4 L,2 D", "X must increase, but 2 follows 4"),
        ("8/1/2 3/2/4 L,6", "expected L or D after the turn's second"),
    ] {
        for style in STYLES {
            assert_cause(&in_style(game, style), cause);
        }
    }
}

#[test]
fn a_title_with_numbers_does_not_change_the_cause() {
    for title in ["Q1", "week 3 day 2"] {
        for game in ["8\n1\n9 2\n1\n4 L", "Try 8 1 9 2 1 4 L"] {
            let text = format!("{title}\n{game}");
            assert_cause(&text, "the apple (9,2) is off the 8×8 board");
        }
    }
}

#[test]
fn a_letter_in_any_number_is_named() {
    for (typo, letter) in [
        ("1O", 'O'),
        ("1o", 'o'),
        ("2I", 'I'),
        ("1l", 'l'),
        ("l0", 'l'),
        ("I2", 'I'),
        ("O2", 'O'),
        ("1OO", 'O'),
        ("1O0", 'O'),
        ("1S", 'S'),
        ("2q", 'q'),
        ("B2", 'B'),
        ("1e2", 'e'),
        ("１Ｏ", 'O'),
        ("1\u{41e}", '\u{41e}'),
        ("1ㅐ", 'ㅐ'),
    ] {
        for game in [
            "?/2/4 1,2 3/1/2 D",
            "20/?/4 1,2 3/1/2 D",
            "20/2/? 2,2 3/1/2 D",
            "20/2/4 1,2 ?/1/2 D",
            "20/2/4 1,2 3/?/2 D",
            "20/2/4 1,2 3/2/? D,30 L",
            "20/2/4 1,2 3/2/0 D,? L",
        ] {
            let game = game.replace('?', typo);
            for style in STYLES {
                let cause = format!("this number has the letter {letter} in it");
                assert_cause(&in_style(&game, style), &cause);
            }
        }
    }
}

#[test]
fn a_letter_is_named_in_a_game_of_any_layout() {
    for text in [
        "2O\n0\n0",
        "2O 0 1 4 L",
        "2O/0/1/4 L",
        "N=2O K=0\n1\n4 L",
        "2O board\n0\n1\n4 L",
        "20\n0\n1\n1OD",
        "20\n0\n1\n1O초 D",
        "20\n1\n(2, 1O)\n1\n4 L",
    ] {
        assert_cause(text, "this number has the letter O in it");
    }
}

#[test]
fn the_label_of_another_part_is_a_typo_unless_a_count_is_wrong() {
    assert_cause("8s\n0\n1\n4 L", "this number has the letter s in it");
    assert_cause("8\n0\n1\n1k L", "this number has the letter k in it");
    assert_cause("8\n0\n2s D\n4s L", "expected L, the number of turns");
    assert_cause("8\n1\nr2 c3\nr4 c4\n1\n4 L", "more apples than K says (1)");
}

#[test]
fn a_mistyped_number_is_marked_whole_after_the_game_before_it() {
    let (items, error) = read(format!("{SECOND}7\n\n20\n1\n3 1O0\n1\n2 D\n"));
    let error = error.unwrap();
    let position = error.position().unwrap();
    assert_eq!(items, "7 =7");
    assert!(matches!(error.problem(), Problem::LetterInNumber('O')));
    assert_eq!(position.line, 10);
    assert_eq!(&position.excerpt[position.mark.clone()], "1O0");
}
