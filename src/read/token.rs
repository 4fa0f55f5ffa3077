//! A number or a turn letter that knows its line, and can point at itself in an error.

use std::ops::Deref;
use std::sync::Arc;

use super::atoms::Kind;
use super::error::{Part, Problem, ReadError};
use super::line::{Lexeme, Line};

#[derive(Clone)]
pub struct Token {
    pub line: Arc<Line>,
    pub index: usize,
}

/// What a line's tokens look like, whatever the game needs at that point.
#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Lone,
    Pair,
    Turn,
    Triple,
    Other,
}

impl Deref for Token {
    type Target = Lexeme;

    fn deref(&self) -> &Lexeme {
        &self.line.lexemes[self.index]
    }
}

impl Token {
    pub fn number(&self) -> Option<u64> {
        match self.kind {
            Kind::Number(number) | Kind::Answer(number) => Some(number),
            _ => None,
        }
    }

    /// Whether one of `marks` comes directly before the token.
    pub fn follows(&self, marks: &str) -> bool {
        self.line.text[..self.span.start].ends_with(|it| marks.contains(it))
    }

    /// The rest of the token's line.
    pub fn after(&self) -> &str {
        &self.line.text[self.span.end..]
    }

    pub fn is_named_board(&self) -> bool {
        self.name == Some(Part::Board)
    }

    /// The outline of the line, if this token comes first there. A firm token ignores loose tokens.
    pub fn opens(&self) -> Outline {
        let (before, after) = self.line.lexemes.split_at(self.index);
        let is_peer = |other: &&Lexeme| other.is_firm || !self.is_firm;
        let mut later = after[1..].iter().take_while(is_peer).map(|it| it.kind);
        match [later.next(), later.next(), later.next()] {
            _ if before.last().as_ref().is_some_and(is_peer) => Outline::Other,
            [None, ..] => Outline::Lone,
            [Some(Kind::Number(_)), None, _] => Outline::Pair,
            [Some(Kind::Letter(_)), None, _] => Outline::Turn,
            [Some(Kind::Number(_)), Some(Kind::Number(_)), None] => Outline::Triple,
            _ => Outline::Other,
        }
    }

    /// The next token on the same line.
    pub fn next(&self) -> Option<Kind> {
        Some(self.line.lexemes.get(self.index + 1)?.kind)
    }

    pub fn lines_below(&self, earlier: &Self) -> u64 {
        self.line.number - earlier.line.number
    }

    /// A key that sorts tokens in the order of the input.
    pub fn place(&self) -> [u64; 3] {
        [self.line.number, self.line.skipped, self.index as u64]
    }

    /// Marks everything from here to `last`, if `last` is on the same line.
    pub fn error_through(&self, last: &Self, problem: Problem) -> ReadError {
        let is_beside = Arc::ptr_eq(&self.line, &last.line);
        let end = if is_beside { last } else { self }.span.end;
        ReadError::at(&self.line, self.span.start..end, problem)
    }

    pub fn error(&self, problem: Problem) -> ReadError {
        ReadError::at(&self.line, self.span.clone(), problem)
    }

    /// Marks the token together with the letters and digits that touch it.
    pub fn error_in_word(&self, problem: Problem) -> ReadError {
        let (text, is_in) = (&self.line.text, char::is_alphanumeric);
        let start = text[..self.span.start].trim_end_matches(is_in).len();
        let end = text.len() - self.after().trim_start_matches(is_in).len();
        ReadError::at(&self.line, start..end, problem)
    }

    pub fn error_to_end(&self, problem: Problem) -> ReadError {
        let end = self.line.text.trim_end().len();
        ReadError::at(&self.line, self.span.start..end, problem)
    }

    /// Marks the word after this token, or the place where a word is missing.
    pub fn error_after(&self, problem: Problem) -> ReadError {
        let rest = self.after().trim_start();
        let start = self.line.text.len() - rest.len();
        let end = start + rest.find(' ').unwrap_or(rest.len());
        ReadError::at(&self.line, start..end, problem)
    }
}
