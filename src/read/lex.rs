//! Picks the numbers and turn letters out of one line, and says how sure a sign of a game it is.

use std::ops::Range;

use super::labels;
use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(u64),
    Letter(Side),
    TooLarge,
    NotWhole,
    /// The number in `ans: 12`. Without the colon it may only number a heading: `Output 1`.
    Answer {
        second: u64,
        sure: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Nothing but numbers, letters and punctuation. It may not be dropped.
    Data,
    /// Data and then words: `2 D  turn right`, but also `3190 Snake`.
    Noted,
    /// Words and then data: `N = 7`, but also `count = 0`.
    Labelled,
}

pub struct Lexed {
    pub tokens: Vec<(Kind, Range<usize>)>,
    pub role: Role,
    /// The punctuation that opens the line, as in a comment, or that closes `1.` and `1)`.
    pub marker: Option<char>,
    /// The line has words after its last token.
    pub ends_in_text: bool,
}

/// A word, a token or one mark of punctuation, and its bytes.
pub type Spanned = (Atom, Range<usize>);

#[derive(Clone, Copy, PartialEq)]
pub enum Atom {
    Token(Kind),
    /// A turn with no space in it: `8L`. In prose, `2D` and `3D` are words.
    Joined(u64, Side),
    Word,
    Mark(char),
}

pub fn lex(text: &str) -> Lexed {
    let all = atoms(text);
    let is_rem = all
        .first()
        .is_some_and(|(_, span)| text[span.clone()].eq_ignore_ascii_case("rem"));
    let opening = all
        .iter()
        .skip(is_rem.into())
        .take_while(|(atom, _)| matches!(atom, Atom::Mark(_)))
        .count();
    let (marks, atoms) = all.split_at(opening + usize::from(is_rem));
    let mut marker = marks
        .first()
        .and_then(|(_, span)| text[span.clone()].chars().next());

    if let Some(answer) = labels::stated_answer(text, marks, atoms) {
        return Lexed {
            tokens: vec![answer],
            role: Role::Labelled,
            marker,
            ends_in_text: true,
        };
    }
    let is_label = matches!(
        atoms,
        [
            (Atom::Token(Kind::Letter(_)), _),
            (Atom::Mark(':' | '='), _),
            ..
        ]
    );
    let (tokens, rest) = leading_data(if is_label { &[] } else { atoms });
    let opens_with_number =
        matches!(tokens.first(), Some((kind, _)) if !matches!(kind, Kind::Letter(_)));
    if !tokens.is_empty() && !has_text(rest) {
        if let [_, (Atom::Mark(closing @ ('.' | ')' | ':')), _)] = atoms {
            marker = marker.or(Some(*closing));
        }
        return Lexed {
            tokens,
            role: Role::Data,
            marker,
            ends_in_text: false,
        };
    }
    if opens_with_number {
        return Lexed {
            tokens,
            role: Role::Noted,
            marker,
            ends_in_text: true,
        };
    }
    let (tokens, rest) = data_after_label(atoms).unwrap_or((Vec::new(), atoms));
    Lexed {
        tokens,
        role: Role::Labelled,
        marker,
        ends_in_text: has_text(rest),
    }
}

type Split<'a> = (Vec<(Kind, Range<usize>)>, &'a [Spanned]);

/// The tokens up to the first word or comment, and what follows them.
fn leading_data(atoms: &[Spanned]) -> Split<'_> {
    // Other marks may open a note, but not in `8: L` or `8 L / 9 D`.
    let is_all_turns = matches!(
        atoms.last(),
        Some((Atom::Token(Kind::Letter(_)) | Atom::Joined(..), _))
    ) && !atoms.iter().any(|(atom, _)| *atom == Atom::Word)
        && !atoms
            .windows(2)
            .any(|pair| pair[0].0 == Atom::Mark('/') && pair[1].0 == Atom::Mark('/'));
    let is_separator =
        |mark| ",;()[]{}<>'\"`|、“”‘’".contains(mark) || is_all_turns && ":/".contains(mark);
    let is_data = |(atom, _): &&Spanned| match *atom {
        Atom::Mark(mark) => is_separator(mark),
        other => other != Atom::Word,
    };
    let mut length = atoms.iter().take_while(is_data).count();
    if has_text(&atoms[length..]) {
        // A bracket that is still open holds the note: `2 (2 apples)`.
        let bracket = atoms[..length]
            .iter()
            .rposition(|(atom, _)| matches!(atom, Atom::Mark('(' | ')')));
        length = bracket
            .filter(|&at| atoms[at].0 == Atom::Mark('('))
            .unwrap_or(length);
        let is_comment = matches!(atoms[length].0, Atom::Mark('#' | '/'));
        let joined = atoms[..length]
            .iter()
            .position(|(atom, _)| matches!(atom, Atom::Joined(1..=3, Side::Right)));
        length = joined.filter(|_| !is_comment).unwrap_or(length);
    }
    let mut tokens = Vec::new();
    for (atom, span) in &atoms[..length] {
        match *atom {
            Atom::Token(kind) => tokens.push((kind, span.clone())),
            Atom::Joined(second, side) => {
                tokens.extend([
                    (Kind::Number(second), span.clone()),
                    (Kind::Letter(side), span.clone()),
                ]);
            }
            Atom::Word | Atom::Mark(_) => {}
        }
    }
    (tokens, &atoms[length..])
}

/// The data in `Input: 7`, or a whole game in the middle of a sentence.
fn data_after_label(atoms: &[Spanned]) -> Option<Split<'_>> {
    let is_label_end = |(atom, _): &Spanned| matches!(atom, Atom::Mark(':' | '='));
    if let Some(colon) = atoms.iter().position(is_label_end) {
        let (tokens, rest) = leading_data(&atoms[colon + 1..]);
        if matches!(tokens.first(), Some((Kind::Number(_), _)))
            && !matches!(rest.first(), Some((Atom::Word, _)))
        {
            return Some((tokens, rest));
        }
    }
    let mut runs =
        atoms.split_inclusive(|spanned| spanned.0 == Atom::Word || is_label_end(spanned));
    let is_game = |(tokens, _): &Split| {
        matches!(
            tokens[..],
            [(Kind::Number(_), _), _, _, _, .., (Kind::Letter(_), _)]
        )
    };
    runs.find_map(|run| Some(leading_data(run)).filter(is_game))
}

fn has_text(atoms: &[Spanned]) -> bool {
    atoms.iter().any(|(atom, _)| !matches!(atom, Atom::Mark(_)))
}

pub fn is_space(character: char) -> bool {
    // The last is the end-of-file mark of DOS.
    character.is_whitespace()
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}'
        )
}

/// Full-width forms as their ASCII twins.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '−' => '-',
        _ => character,
    }
}

fn atoms(text: &str) -> Vec<Spanned> {
    let mut characters: Vec<(usize, char)> =
        text.char_indices().map(|(at, c)| (at, narrow(c))).collect();
    characters.push((text.len(), ' '));
    let at = |index: usize| {
        characters
            .get(index)
            .map_or(' ', |&(_, character)| character)
    };
    let is_digit = |index| at(index).is_ascii_digit();
    let is_wordy = |index| {
        let character = at(index);
        !is_space(character)
            && (character.is_alphanumeric()
                || character.is_control()
                || "_\u{fffd}".contains(character))
    };
    // Punctuation that makes one thing of the digits around it: 1.5, 12:30, 10^9, 1,000.
    let joins_digits = |index: usize| {
        let is_thousands =
            at(index) == ',' && at(index + 1) == '0' && is_digit(index + 3) && is_digit(index + 2);
        (".:/-^*".contains(at(index)) || is_thousands) && is_digit(index - 1) && is_digit(index + 1)
    };

    let mut atoms = Vec::new();
    let mut word = String::new();
    let mut index = 0;
    while index + 1 < characters.len() {
        let first = index;
        let is_minus = at(index) == '-' && is_digit(index + 1) && at(index.wrapping_sub(1)) != '-';
        index += 1;
        let atom = if is_minus || is_wordy(first) {
            while is_wordy(index) || joins_digits(index) {
                index += 1;
            }
            word.clear();
            word.extend((first..index).map(at));
            classify(&word)
        } else if at(first) == '\\' && "nrt".contains(at(index)) {
            index += 1;
            continue;
        } else if is_space(at(first)) {
            continue;
        } else {
            Atom::Mark(at(first))
        };
        atoms.push((atom, characters[first].0..characters[index].0));
    }
    atoms
}

fn classify(word: &str) -> Atom {
    /// Leading zeros count, so that a number is never split between two pieces of a line.
    const MAX_DIGITS: usize = 32;
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok().filter(|_| digits.len() <= MAX_DIGITS);
    let side = match rest {
        "L" | "l" => Some(Side::Left),
        "D" | "d" | "R" | "r" => Some(Side::Right),
        _ => None,
    };
    let is_numeric = word
        .chars()
        .all(|c| c.is_ascii_digit() || "-.,".contains(c))
        && word.matches('.').count() <= 1
        && word.rfind('-').is_none_or(|at| at == 0);
    match (number, side) {
        (Some(number), _) if rest.is_empty() => Atom::Token(Kind::Number(number)),
        (None, _) if rest.is_empty() => Atom::Token(Kind::TooLarge),
        (Some(second), Some(side)) => Atom::Joined(second, side),
        (None, Some(side)) if digits.is_empty() => Atom::Token(Kind::Letter(side)),
        _ if is_numeric => Atom::Token(Kind::NotWhole),
        _ => Atom::Word,
    }
}
