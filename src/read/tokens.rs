//! The input as a stream of tokens that know their lines, with look-ahead.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use super::encoding::decode;
use super::error::{Position, Problem, ReadError};
use super::labels::is_source_code;
use super::lex::{Kind, Role, is_space, lex};
use super::lines::Lines;

/// How much text may go by with no game in it. Without a bound, `yes | baem` would take minutes.
const MAX_IDLE_BYTES: usize = 32 << 20;
const MIN_LINE_BYTES: usize = 32;

pub struct Line {
    pub number: u64,
    pub role: Role,
    pub marker: Option<char>,
    pub outline: Outline,
    text: String,
    /// The characters of a long line that come before `text`.
    skipped: u64,
}

/// What a line's tokens look like, whatever the game needs at that point.
#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Lone,
    Apple,
    Turn,
    Triple,
    Other,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub line: Arc<Line>,
    pub opens_line: bool,
    pub closes_line: bool,
    span: Range<usize>,
}

impl Token {
    pub fn number(&self) -> Option<u64> {
        if let Kind::Number(number) = self.kind {
            Some(number)
        } else {
            None
        }
    }

    /// Whether this is the first token on a line of that outline.
    pub fn opens(&self, outline: Outline) -> bool {
        self.opens_line && self.line.outline == outline
    }

    /// Whether its line opens with the name N, as in `N = 7`.
    pub fn is_called_n(&self) -> bool {
        self.line.text[..self.span.start]
            .trim_matches(|c: char| !c.is_alphanumeric())
            .eq_ignore_ascii_case("n")
    }

    pub fn error(&self, problem: Problem) -> ReadError {
        self.error_through(self, problem)
    }

    /// Marks everything from here to `last`, if that is on the same line.
    pub fn error_through(&self, last: &Self, problem: Problem) -> ReadError {
        let end = if Arc::ptr_eq(&self.line, &last.line) {
            last.span.end
        } else {
            self.span.end
        };
        self.error_at(self.span.start..end, problem)
    }

    pub fn error_to_end(&self, problem: Problem) -> ReadError {
        let end = self.line.text.trim_end_matches(is_space).len();
        self.error_at(self.span.start..end.max(self.span.end), problem)
    }

    /// Marks the word after this token, or the place where one is missing.
    pub fn error_after(&self, problem: Problem) -> ReadError {
        let rest = self.line.text[self.span.end..].trim_start_matches(is_space);
        let start = self.line.text.len() - rest.len();
        self.error_at(
            start..start + rest.find(is_space).unwrap_or(rest.len()),
            problem,
        )
    }

    fn error_at(&self, span: Range<usize>, problem: Problem) -> ReadError {
        ReadError::new(
            problem,
            Position::new(self.line.number, self.line.skipped, &self.line.text, span),
        )
    }
}

pub struct Tokens<R> {
    lines: Lines<R>,
    ahead: VecDeque<Token>,
    /// How many characters of the current line have been read, or `None` once the rest is text.
    column: Option<u64>,
    idle_bytes: usize,
    pub saw_text: bool,
    pub saw_source_code: bool,
}

impl<R: Read> Tokens<R> {
    pub fn new(input: R) -> Self {
        let (lines, ahead) = (Lines::new(input), VecDeque::new());
        Self {
            lines,
            ahead,
            column: None,
            idle_bytes: 0,
            saw_text: false,
            saw_source_code: false,
        }
    }

    /// The token `offset` places ahead. Reads no further than the end of its line.
    pub fn peek(&mut self, offset: usize) -> Result<Option<Token>, ReadError> {
        while self.ahead.len() <= offset && self.read_piece()? {}
        Ok(self.ahead.get(offset).cloned())
    }

    /// Passes over a token that has been peeked at and is no part of a game.
    pub fn skip(&mut self) {
        self.ahead.pop_front();
    }

    /// The next token, for use in a game. A labelled answer ends the game, so it stays.
    pub fn take(&mut self) -> Result<Option<Token>, ReadError> {
        while self.ahead.is_empty() && self.read_piece()? {}
        self.idle_bytes = 0;
        let ends_game = self
            .ahead
            .front()
            .is_none_or(|token| matches!(token.kind, Kind::Answer { .. }));
        Ok(if ends_game {
            None
        } else {
            self.ahead.pop_front()
        })
    }

    /// Whether a token is in a list of numbers in a program, such as a table of directions.
    pub fn is_table_row(&self, token: &Token) -> bool {
        self.saw_source_code
            && token.line.text.contains([',', '{'])
            && !token.line.text.contains(['L', 'D'])
    }

    /// The lines themselves, when no token is waiting.
    pub fn raw_lines(&mut self) -> Option<&mut Lines<R>> {
        self.ahead.is_empty().then_some(&mut self.lines)
    }

    /// Says whether there was anything left to read.
    fn read_piece(&mut self) -> Result<bool, ReadError> {
        let Some(piece) = self.lines.next()? else {
            return Ok(false);
        };
        let Some(skipped) = piece.begins_line.then_some(0).or(self.column) else {
            return Ok(true);
        };
        if piece.bytes.iter().fold(true, |blank, &byte| {
            blank & ((byte == b' ') | (byte == b'\t'))
        }) {
            self.column = Some(skipped + piece.bytes.len() as u64);
            return Ok(true);
        }
        self.idle_bytes += piece.bytes.len().max(MIN_LINE_BYTES);
        if self.idle_bytes > MAX_IDLE_BYTES {
            return Err(Problem::TooMuchText.into());
        }

        let text = decode(piece.bytes);
        let lexed = lex(&text);
        self.column = (!lexed.ends_in_text).then(|| skipped + text.chars().count() as u64);
        self.saw_text = self.saw_text || !text.chars().all(is_space);
        self.saw_source_code =
            self.saw_source_code || lexed.role == Role::Labelled && is_source_code(&text);

        let outline = match lexed.tokens[..] {
            [] => return Ok(true),
            [(Kind::Answer { second, .. }, _)]
                if is_statement(&text, second, self.saw_source_code) =>
            {
                return Ok(true);
            }
            _ if !(piece.begins_line && piece.ends_line) => Outline::Other,
            [(Kind::Number(_), _)] => Outline::Lone,
            [(Kind::Number(_), _), (Kind::Number(_), _)] => Outline::Apple,
            [(Kind::Number(_), _), (Kind::Letter(_), _)] => Outline::Turn,
            [
                (Kind::Number(_), _),
                (Kind::Number(_), _),
                (Kind::Number(_), _),
            ] => Outline::Triple,
            _ => Outline::Other,
        };
        let line = Arc::new(Line {
            number: piece.line,
            role: lexed.role,
            marker: lexed.marker,
            outline,
            text,
            skipped,
        });
        let last = lexed.tokens.len() - 1;
        self.ahead.extend(
            lexed
                .tokens
                .into_iter()
                .enumerate()
                .map(|(index, (kind, span))| Token {
                    kind,
                    line: Arc::clone(&line),
                    opens_line: index == 0 && piece.begins_line,
                    closes_line: index == last && piece.ends_line,
                    span,
                }),
        );
        Ok(true)
    }
}

/// In a program, `answer = 1` and `print(answer + 1)` state nothing. Nor does `answer = 0`
/// anywhere.
fn is_statement(text: &str, answer: u64, in_program: bool) -> bool {
    text.contains('=') && (answer == 0 || in_program) || in_program && is_source_code(text)
}
