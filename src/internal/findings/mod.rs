//! Faults that a compiler, a sanitizer build or a runtime reports, with their lines.

mod crashes;
mod sanitizers;

pub use crashes::{of_crash, place_of_error};
pub use sanitizers::{
    Complaint, WARNINGS, complaints, fault_in, of_all_warnings, of_sanitized_run, of_warnings,
};

use crate::Game;
use crate::internal::source::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: ErrorKind,
    pub place: Option<Place>,
    pub witness: Witness,
    /// The values that the line used, if the program was traced there.
    pub values: Vec<Watched>,
    pub bad_index: Option<BadIndex>,
}

/// A variable or an item, and its value at some moment. Neither text is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub struct Watched {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BadIndex {
    /// The code that names the array. It is not safe to print.
    pub array: String,
    pub index: i32,
    pub size: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Witness {
    Compiler,
    SanitizerBuild(Game),
    /// The text is the runtime's own error message. It is not safe to print.
    Crash(Game, String),
}

/// A line of the user's source. For a missing `return`, the place is the whole function.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub first_line: usize,
    pub last_line: usize,
    /// The text of the first line. It is not safe to print.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErrorKind {
    OutOfBounds,
    EmptyContainer,
    MissingKey,
    ChangedInLoop,
    InputRunsOut,
    NotANumber,
    WrongCount,
    UnknownName,
    MissingModule,
    WrongType,
    MissingReturn,
    Uninitialised,
    Dangling,
    NullPointer,
    NoValue,
    Overflow,
    DivisionByZero,
    StackOverflow,
    WrongFormat,
    NoEffect,
    Unsequenced,
    Crash,
    /// Any other undefined behaviour.
    Undefined,
}

impl Finding {
    pub fn new(kind: ErrorKind, place: Option<Place>, witness: Witness) -> Self {
        Self {
            kind,
            place,
            witness,
            values: Vec::new(),
            bad_index: None,
        }
    }

    /// A game on which the fault happens.
    pub fn game(&self) -> Option<&Game> {
        match &self.witness {
            Witness::Compiler => None,
            Witness::SanitizerBuild(game) | Witness::Crash(game, _) => Some(game),
        }
    }
}

impl Place {
    /// Quotes the line as the user wrote it. Gives `None` if the source has no such line.
    pub fn new(source: &Source, line: usize) -> Option<Self> {
        let text = source.saved.text.lines().nth(line.checked_sub(1)?)?;
        Some(Self {
            first_line: line,
            last_line: line,
            text: text.trim().to_owned(),
        })
    }
}

/// The 12 of `snake.c:12:5`, `(Snake.java:12)`, `File "snake.py", line 12` and `(snake.py, line 12)`.
fn line_named_in(text: &str, source: &Source) -> Option<usize> {
    text.match_indices(&source.name).find_map(|(at, name)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let starts_name = before.is_empty() || before.ends_with([' ', '(', '"']);
        let mut separators = [":", "\", line ", ", line "].into_iter();
        let rest = separators.find_map(|separator| after.strip_prefix(separator))?;
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok().filter(|_| starts_name)
    })
}
