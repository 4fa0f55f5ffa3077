//! Cuts a line into numbers, turn letters, words and marks.

use crate::game::Side;

/// The limit counts leading zeros, so that a number is never split between two pieces of a line.
const MAX_DIGITS: usize = 32;
/// These marks act as a slash only between exactly two numbers, as `7-2` may be a date, or N and K.
const JOINTS: [char; 5] = ['-', ':', '*', '_', 'x'];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number(u64),
    Letter(Side),
    TooLarge,
    NotWhole,
    /// The number in `ans: 12`.
    Answer(u64),
    Word,
    Mark(char),
}

#[derive(Clone, Copy)]
pub struct Atom<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Kind {
    pub fn is_said(self) -> bool {
        !matches!(self, Self::Mark(_))
    }

    pub fn is_data(self) -> bool {
        self.is_said() && self != Self::Word
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }

    pub fn is_mark(self, marks: &str) -> bool {
        matches!(self, Self::Mark(mark) if marks.contains(mark))
    }
}

/// Turns a full-width character into ASCII, and an invisible character into a space.
pub fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '−' => '-',
        // `\u{1a}` is the end-of-file mark of DOS.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// `line` must already be mapped through `plain`. The opening of any comment becomes a `#` mark.
pub fn atoms(line: &str) -> Vec<Atom<'_>> {
    let mut atoms = Vec::new();
    let mut rest = line.trim_ascii_start();
    while let Some(first) = rest.chars().next() {
        let start = line.len() - rest.len();
        let follows_digit = line[..start].ends_with(|it: char| it.is_ascii_digit());
        let (kind, length) = match rest.as_bytes() {
            [_, b'0'..=b'9', ..] if follows_digit && JOINTS.contains(&first) => {
                (Kind::Mark('/'), 1)
            }
            [b'\\', b'n' | b'r' | b't', ..] => (Kind::Mark(','), 2),
            [b'<', b'b', b'r', b'>' | b'/', ..] => (Kind::Mark(','), 3),
            [b'-' | b'=', b'>', ..] => (Kind::Mark('→'), 2),
            [b'/', b'/' | b'*', ..] | [b'-' | b'<', b'-', ..] => (Kind::Mark('#'), 2),
            [b'R', b'E', b'M', b' ', ..] => (Kind::Mark('#'), 3),
            [b'-', b'0'..=b'9', ..] => word(rest, false),
            _ if is_wordy(first) => word(rest, follows_digit),
            _ => (Kind::Mark(first), first.len_utf8()),
        };
        let (text, after) = rest.split_at(length);
        atoms.push(Atom { kind, text, start });
        rest = after.trim_ascii_start();
    }
    atoms
}

fn is_wordy(character: char) -> bool {
    character.is_alphanumeric() || character.is_control() || "_\u{fffd}".contains(character)
}

/// A word ends where its script changes, as Korean puts no space after a number or a letter.
fn word(text: &str, follows_digit: bool) -> (Kind, usize) {
    let bytes = text.as_bytes();
    // Punctuation between digits joins them into one word: 1.5, 12:30:00, 10^9, 1,000.
    let goes_on = |&(at, character): &(usize, char)| match bytes[at - 1..] {
        [b'0'..=b'9', mark, b'0'..=b'9', ..] if b".:-^*".contains(&mark) => true,
        [b'0'..=b'9', b',', b'0', b'0'..=b'9', b'0'..=b'9', ..] => true,
        _ => is_wordy(character) && character.is_ascii() == bytes[0].is_ascii(),
    };
    let end = text.char_indices().skip(1).find(|next| !goes_on(next));
    let word = &text[..end.map_or(text.len(), |(at, _)| at)];

    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok().filter(|_| digits.len() <= MAX_DIGITS);
    let is_numeric = word.bytes().all(|it| b"0123456789-.,".contains(&it));
    let is_date = word.matches('.').count() > 1 || word.rfind('-') > Some(0);
    // The second number must be small, so that `555-1234` stays a word.
    let is_pair = rest
        .strip_prefix(JOINTS)
        .is_some_and(|it| it.parse::<u8>().is_ok());
    let is_name = |part: &str| part.bytes().all(|it| it.is_ascii_alphabetic());
    let name = word.trim_end_matches(|it: char| it.is_ascii_digit());
    let kind = match (number, rest) {
        // As in `2D arrays`.
        (Some(2 | 3), "D") if matches!(bytes[2..], [b' ', b'A'..=0xff, ..]) => Kind::Word,
        (Some(side), _) if rest.strip_prefix(['x', 'X', '*']) == Some(digits) => Kind::Number(side),
        // As in `8L`, `7N`, `7-2` and `N7`, and the mistyped `1O0` and `l0`.
        (Some(number), _) if is_name(name.trim_start_matches(digits)) || is_pair => {
            return (Kind::Number(number), digits.len());
        }
        _ if follows_digit && name != word => Kind::Word,
        _ if name == "l" && name != word => return (Kind::Word, 1),
        _ if !name.is_empty() && name != word && is_name(name) => return self::word(name, false),
        (None, "") => Kind::TooLarge,
        (None, "L" | "l") if digits.is_empty() => Kind::Letter(Side::Left),
        (None, "D" | "d" | "R" | "r") if digits.is_empty() => Kind::Letter(Side::Right),
        _ if is_numeric && !is_date => Kind::NotWhole,
        _ => Kind::Word,
    };
    (kind, word.len())
}
