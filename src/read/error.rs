//! What can be wrong with some input, and where.

use std::ops::Range;
use std::sync::Arc;
use std::{fmt, io};

use super::line::Line;
use crate::game::GameError;

/// Why reading stopped.
///
/// ```
/// use baem::Game;
/// use baem::read::Problem;
///
/// let error = "4\n0\n1\n2 D\n3 D\n".parse::<Game>().unwrap_err();
/// assert!(matches!(error.problem(), Problem::MoreTurns { declared: 1 }));
/// assert_eq!(error.position().map(|position| position.line), Some(5));
/// ```
#[derive(Clone, Debug)]
pub struct ReadError(Arc<(Problem, Option<Position>)>);

impl ReadError {
    /// A problem with the bytes `span` of a line.
    pub(super) fn at(line: &Line, span: Range<usize>, problem: Problem) -> Self {
        const CONTEXT: usize = 30;
        let text = &line.text;
        let before = text[..span.start].chars().count();
        let is_cut = line.skipped > 0 || before > CONTEXT;
        let mut excerpt = String::from(if is_cut { "…" } else { "" });
        let mut append = |part: &str, skip: usize| {
            let mut characters = part.chars().skip(skip).map(printable);
            excerpt.extend(characters.by_ref().take(CONTEXT));
            excerpt.extend(characters.next().map(|_| '…'));
            excerpt.len()
        };
        let start = append(&text[..span.start], before.saturating_sub(CONTEXT));
        let end = append(&text[span.clone()], 0);
        append(&text[span.end..], 0);
        let position = Position {
            line: line.number,
            column: line.skipped + before as u64 + 1,
            excerpt,
            mark: start..end,
        };
        Self(Arc::new((problem, Some(position))))
    }

    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.0.0
    }

    /// Where the problem is, unless it concerns the input as a whole.
    pub fn position(&self) -> Option<&Position> {
        self.0.1.as_ref()
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self(Arc::new((problem, None)))
    }
}

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The line, counted from 1.
    pub line: u64,
    /// The column in characters, counted from 1.
    pub column: u64,
    /// The text of the line near the place: short, and with control characters replaced.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault. Empty where something is missing.
    pub mark: Range<usize>,
}

fn printable(character: char) -> char {
    match character {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// What is wrong with some input.
#[derive(Debug)]
#[non_exhaustive]
pub enum Problem {
    /// The input could not be read.
    Io(io::Error),
    /// There is nothing but white space.
    Empty,
    /// There is text, but no game in it.
    NoGame,
    /// The input is a program, and has no game in its comments.
    SourceCode,
    /// The input is not text.
    Binary,
    /// The input is longer than [`MAX_INPUT`](super::MAX_INPUT).
    TooLong,
    /// A million lines or 32 MiB of text went by with no game in them.
    TooMuchText,
    /// One game was wanted, and there are more.
    SeveralGames,
    /// A number breaks a rule of the game.
    Invalid(GameError),
    /// A number has more digits than any limit allows.
    NumberTooLarge,
    /// A number has a minus sign, a fraction or a thousands separator.
    NotWholeNumber,
    /// A letter is inside a number or touches it, as in `1O`, and is not the number's label.
    LetterInNumber(char),
    /// Something else stands where this part should.
    Expected(Part),
    /// The game ends where this part should come.
    CutShort(Part),
    /// More apples are listed than K says.
    MoreApples {
        /// K.
        declared: u64,
    },
    /// Fewer apples are listed than K says.
    FewerApples {
        /// K.
        declared: u64,
        /// How many apples are listed.
        found: u64,
    },
    /// More turns are listed than L says.
    MoreTurns {
        /// L.
        declared: u64,
    },
    /// Fewer turns are listed than L says.
    FewerTurns {
        /// L.
        declared: u64,
        /// How many turns are listed.
        found: u64,
    },
    /// A line of numbers or turn letters belongs to no game.
    Stray,
}

/// A part of a game's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// N.
    Board,
    /// K.
    AppleCount,
    /// An apple's row and column.
    Apple,
    /// L.
    TurnCount,
    /// A turn's X.
    Second,
    /// A turn's letter.
    Letter,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Board => "N, the size of the board",
            Self::AppleCount => "K, the number of apples",
            Self::Apple => "an apple's row and column",
            Self::TurnCount => "L, the number of turns",
            Self::Second => "X, the second of a turn",
            Self::Letter => "L or D after the turn's second",
        })
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fewer = |name, declared: &u64, item, found| {
            let s = if *declared == 1 { "" } else { "s" };
            write!(
                f,
                "{name} says {declared} {item}{s}, but the list has {found}"
            )
        };
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Empty => write!(f, "the input is empty"),
            Self::NoGame => write!(f, "there is no game in this text"),
            Self::SourceCode => write!(f, "this is source code, not a game"),
            Self::Binary => write!(f, "this is a binary file, not text"),
            Self::TooLong => write!(f, "the input is over the limit of 1 GiB"),
            Self::TooMuchText => {
                f.write_str("too much text with no game: the limit is a million lines or 32 MiB")
            }
            Self::SeveralGames => write!(f, "there is more than one game"),
            Self::Invalid(error) => error.fmt(f),
            Self::NumberTooLarge => write!(f, "this number is too large: no limit is above 10^18"),
            Self::NotWholeNumber => write!(f, "expected a whole number, in digits alone"),
            Self::LetterInNumber(letter) => write!(f, "this number has the letter {letter} in it"),
            Self::Expected(part) => write!(f, "expected {part}"),
            Self::CutShort(part) => write!(f, "the game is cut short: expected {part}"),
            Self::MoreApples { declared } => write!(f, "more apples than K says ({declared})"),
            Self::MoreTurns { declared } => write!(f, "more turns than L says ({declared})"),
            Self::FewerApples { declared, found } => fewer("K", declared, "apple", found),
            Self::FewerTurns { declared, found } => fewer("L", declared, "turn", found),
            Self::Stray => write!(f, "this line looks like game data, but belongs to no game"),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column, .. }) = self.position() {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.problem().fmt(f)
    }
}

impl std::error::Error for ReadError {}
