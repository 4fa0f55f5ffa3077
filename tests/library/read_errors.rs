//! Each kind of bad input gets its own error, at the right place.

use std::io::{self, Read};

use baem::read::{Problem, Reader};

use crate::{FIRST, SECOND, read, summary};

/// A slash is a line end.
const CASES: &[(&str, &str)] = &[
    ("", "the input is empty"),
    (" / /", "the input is empty"),
    ("hello 3190", "there is no game in this text"),
    (
        "#include <cstdio>/int d[] = {/0, 1, 0, -1/};",
        "this is source code, not a game",
    ),
    (
        "n = int(input())/x = 1/y = 0/z = 0",
        "this is source code, not a game",
    ),
    (
        "n = int(input())/a[r] = 2/b = 0/x = 1/t += 1/if turns[t] == 'D':",
        "this is source code, not a game",
    ),
    ("7/2/\0\x01", "this is a binary file, not text"),
    (
        "0/0/1/3 D",
        "line 1, column 1: N must be from 1 to 1000000000",
    ),
    (
        "7",
        "line 1, column 2: the game is cut short: expected K, the number of apples",
    ),
    (
        "7/1000000000000/1 3",
        "line 2, column 1: K is over the limit of 20000000 apples",
    ),
    (
        "7/20000000/1 3",
        "line 2, column 1: K says 20000000 apples, but the list has 1",
    ),
    (
        "7/1 3/3 4/1/3 D",
        "line 2, column 1: expected K, the number of apples",
    ),
    (
        "7/1/1 3/3 4/1/3 D",
        "line 4, column 1: more apples than K says (1)",
    ),
    (
        "7/0/1 3/1/3 D",
        "line 3, column 1: more apples than K says (0)",
    ),
    (
        "7/3/1 3/3 4/1/3 D",
        "line 2, column 1: K says 3 apples, but the list has 2",
    ),
    (
        "7/2/1 3/0",
        "line 2, column 1: K says 2 apples, but the list has 1",
    ),
    (
        "7/2/1/3 4/1/3 D",
        "line 3, column 2: expected an apple's row and column",
    ),
    (
        "7/2/1 3/4/1/3 D",
        "line 4, column 2: expected an apple's row and column",
    ),
    (
        "7/2/1 3 5/3 4/1/3 D",
        "line 3, column 1: expected an apple's row and column",
    ),
    (
        "7/1/0 2/1/3 D",
        "line 3, column 1: the apple (0,2) is off the 7×7 board",
    ),
    (
        "7 board/1 apple/2 8 here/1 turn/3 D right",
        "line 3, column 1: the apple (2,8) is off the 7×7 board",
    ),
    (
        "12//7/1/2 8/1/3 D",
        "line 5, column 1: the apple (2,8) is off the 7×7 board",
    ),
    (
        "7/1/1 1/1/3 D",
        "line 3, column 1: an apple cannot be on (1,1): the snake starts there",
    ),
    (
        "7/1/2 -3/1/3 D",
        "line 3, column 3: expected a whole number, in digits alone",
    ),
    (
        "7/1/2.5 3/1/3 D",
        "line 3, column 1: expected a whole number, in digits alone",
    ),
    (
        "7/0/1/1,000 D",
        "line 4, column 1: expected a whole number, in digits alone",
    ),
    (
        "7/1/1 3",
        "line 3, column 4: the game is cut short: expected L, the number of turns",
    ),
    (
        "7/1/1 3/3 D/6 L",
        "line 4, column 1: expected L, the number of turns",
    ),
    (
        "7/0/3/3 D/6 L",
        "line 3, column 1: L says 3 turns, but the list has 2",
    ),
    (
        "7/0/3/3 D/6 L/ans: 12",
        "line 3, column 1: L says 3 turns, but the list has 2",
    ),
    (
        "7/0/2/3 D//4/0/1/2 D",
        "line 3, column 1: L says 2 turns, but the list has 1",
    ),
    (
        "7/0/1/3 D/6 L",
        "line 5, column 1: more turns than L says (1)",
    ),
    (
        "7/0/1/3 D/6 L  one more",
        "line 5, column 1: more turns than L says (1)",
    ),
    (
        "7/0/1/3 D//6 L  one more",
        "line 6, column 1: more turns than L says (1)",
    ),
    (
        "7/0/1/3 D/6L 왼쪽",
        "line 5, column 1: more turns than L says (1)",
    ),
    (
        "7/0/1/3 D/6: L",
        "line 5, column 1: more turns than L says (1)",
    ),
    (
        "7 보드/1개/1 3/3 4/1/3 D",
        "line 4, column 1: more apples than K says (1)",
    ),
    ("7/0/0/3 D", "line 4, column 1: more turns than L says (0)"),
    (
        "7/0/2/3/6 L",
        "line 4, column 2: expected L or D after the turn's second",
    ),
    (
        "7/0/2/3 D/6",
        "line 5, column 2: expected L or D after the turn's second",
    ),
    (
        "7/0/1/3 U",
        "line 4, column 3: expected L or D after the turn's second",
    ),
    (
        "7/0/1/D 3",
        "line 4, column 1: expected X, the second of a turn",
    ),
    (
        "7/0/2/3 D/3 L",
        "line 5, column 1: X must increase, but 3 follows 3",
    ),
    (
        "7/0/1/1000000000000000001 D",
        "line 4, column 1: X is over the limit of 10^18 seconds",
    ),
    (
        "7/0/1/18446744073709551617 D",
        "line 4, column 1: this number is too large: no limit is above 10^18",
    ),
    (
        "3 D/7/0/1/3 D",
        "line 1, column 1: this line looks like game data, but belongs to no game",
    ),
];

#[test]
fn each_fault_is_named_and_no_game_comes_out() {
    for (text, expected) in CASES {
        for ending in ["\n", "\r\n", "\r"] {
            let (items, error) = read(text.replace('/', ending));
            assert_eq!(
                (
                    items.as_str(),
                    error.map(|error| error.to_string()).as_deref()
                ),
                ("", Some(*expected)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_fault_is_named_the_same_after_a_game_and_its_answer() {
    for (text, _) in CASES
        .iter()
        .filter(|(text, _)| text.starts_with("7/") && text.ends_with("/1/3 D"))
    {
        let text = text.replace('/', "\n");
        let alone = read(&text).1.unwrap().problem().to_string();
        let later = read(format!("{FIRST}ans: 12\n{text}")).1.unwrap();
        assert_eq!(later.problem().to_string(), alone, "{text}");
    }
    let later = read(format!("{FIRST}7\n3\n1 3\n3 4\n1\n3 D")).1.unwrap();
    assert!(matches!(
        later.problem(),
        Problem::FewerApples { found: 2, .. }
    ));
}

#[test]
fn data_after_a_game_is_never_dropped() {
    for (tail, expected_items, line) in [
        ("1 3\n", "12", 9),
        ("12\n\n13\n", "12 =12", 11),
        ("12\n\n9 D\n", "12 =12", 11),
        ("L\n", "12", 9),
    ] {
        let (items, error) = read(format!("{FIRST}{tail}"));
        assert_eq!(
            (items.as_str(), error.unwrap().position().unwrap().line),
            (expected_items, line),
            "{tail}"
        );
    }
    let (items, error) = read(format!("{SECOND}Case 2: 7 2 1 3 3 3 D 6 L 8 L\n{FIRST}"));
    assert_eq!(
        (items.as_str(), error.unwrap().position().unwrap().line),
        ("7", 6)
    );
}

#[test]
fn a_broken_game_among_words_is_never_passed_over() {
    for broken in [
        "Then try 7 2 1 3 3 3 D 6 L and see.",
        "Then try 7 1 9 9 1 3 D and see.",
        "Then try 0 0 1 3 D.",
        "Then try 7 2 1 3 3 4 and see.",
        "Then try 7\n2\n1 3\n1\n3 D",
        "N=7 K=2\napple 1 3\nL=1\nturn 2 D",
        "N=7 K=1\napple 9 9\nL=1\nturn 2 D",
        "N=7 K=1 apple 9 9 L=1 turn 2 D",
        "크기 7 사과 0개\n회전 2번\n3초 D",
        "# 7\n# 0\n# 1",
    ] {
        for after in ["", "\nNext:\n4\n0\n1\n2 D"] {
            let (items, error) = read(format!("{SECOND}\n{broken}{after}"));
            assert!(items.starts_with('7'), "{broken}");
            assert!(error.is_some() || items.contains('?'), "{broken}: {items}");
        }
        let alone = read(broken).1.unwrap();
        assert!(alone.position().is_some(), "{broken}: {alone}");
    }
}

#[test]
fn utf16_needs_its_mark() {
    let bytes = Vec::from_iter(FIRST.encode_utf16().flat_map(u16::to_le_bytes));
    assert!(matches!(read(bytes).1.unwrap().problem(), Problem::Binary));
}

#[test]
fn a_stream_reports_surplus_turns_after_the_game() {
    let (items, error) = summary(Reader::streaming(format!("{FIRST}9 D\n").as_bytes()));
    assert_eq!(items, "12");
    assert!(matches!(
        error.unwrap().problem(),
        Problem::MoreTurns { declared: 3 }
    ));
}

#[test]
fn excerpts_are_short_and_harmless() {
    let text = format!(
        "7\n0\n1\n{}3 \x1b[2J{}",
        " ".repeat(200_000),
        "가".repeat(100_000)
    );
    let error = read(text).1.unwrap();
    let position = error.position().unwrap();
    assert_eq!((position.line, position.column), (4, 200_001 + 2));
    assert!(
        position.excerpt.chars().count() < 100 && !position.excerpt.contains('\x1b'),
        "{position:?}"
    );
}

#[test]
fn endless_input_is_refused() {
    struct Endless(&'static [u8]);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let whole = buffer.len() / self.0.len() * self.0.len();
            buffer[..whole]
                .chunks_mut(self.0.len())
                .for_each(|chunk| chunk.copy_from_slice(self.0));
            Ok(whole)
        }
    }
    let problem = |pattern| {
        format!(
            "{:?}",
            summary(Reader::streaming(Endless(pattern)))
                .1
                .unwrap()
                .problem()
        )
    };
    assert_eq!(problem(b"\0\0\0\0"), "Binary");
    assert_eq!(problem(b"1111"), "NumberTooLarge");
    assert_eq!(problem(b"y\n"), "TooMuchText");
    assert_eq!(problem(&[b'x'; 1024]), "TooMuchText");
    assert_eq!(problem(&[b'\n'; 1024]), "TooLong");
}
