//! Reads the error and the stack that Python, Java, Node or Rust leaves on a crash.

use super::{ErrorKind, Finding, Place, Witness, line_named_in};
use crate::Game;
use crate::internal::contest::Language;
use crate::internal::source::{Source, pattern};

/// Patterns to look for in the error and its stack. The first pattern that matches decides.
const SIGNS: [(&str, ErrorKind); 14] = [
    (
        r#"^EOFError|literal for int.*: b?''|got 0\)|string: "null"|parse null|^java\S*NoSuchElement.*\s+at \S*(Scanner|Tokenizer)|^java\S*NullPointer.*\s+at \S*Tokenizer"#,
        ErrorKind::InputRunsOut,
    ),
    (
        r"pop from (an )?empty|NoSuchElementException|EmptyStack",
        ErrorKind::EmptyContainer,
    ),
    (
        r"^IndexError|IndexOutOfBounds|index out of bounds",
        ErrorKind::OutOfBounds,
    ),
    (r"^KeyError|not in (list|deque)", ErrorKind::MissingKey),
    (
        r"during iteration|ConcurrentModification",
        ErrorKind::ChangedInLoop,
    ),
    (
        r"literal for int|NumberFormat|InputMismatch|ParseIntError",
        ErrorKind::NotANumber,
    ),
    (r"values to unpack", ErrorKind::WrongCount),
    (
        r"^UnboundLocal|before initialization",
        ErrorKind::Uninitialised,
    ),
    (r"^NameError|^ReferenceError", ErrorKind::UnknownName),
    (
        r"^ModuleNotFound|Cannot find module",
        ErrorKind::MissingModule,
    ),
    (
        r"NoneType|NullPointer|^TypeError.*(undefined|null)|`None` value",
        ErrorKind::NoValue,
    ),
    (
        r"^TypeError|^AttributeError|ClassCast",
        ErrorKind::WrongType,
    ),
    (
        r"^RecursionError|StackOverflow|Maximum call stack",
        ErrorKind::StackOverflow,
    ),
    (r"^ZeroDivision|by zero", ErrorKind::DivisionByZero),
];

/// Gives `None` unless the crash names an error and a line of the user's source.
pub fn of_crash(game: &Game, errors: &str, source: &Source) -> Option<Finding> {
    let named = match source.language {
        Language::C | Language::Cpp => return None,
        Language::Rust => pattern(r"panicked at .*\r?\n(.*)"),
        _ => pattern(
            r"(?m)^(?:Exception in thread .*? |Caused by: )?([\w.]*(?:Error|Exception)\b.*)",
        ),
    };
    // In a chain of errors, the last is Java's root cause, or the error that ended Python.
    let error = named.captures_iter(errors).last()?.get(1)?;
    let (before, from_error) = errors.split_at(error.start());
    let line_in = |text| line_named_in(text, source);
    let line = match source.language {
        Language::Python | Language::Rust => before.lines().rev().find_map(line_in),
        _ => from_error.lines().find_map(line_in),
    };
    let sign = SIGNS
        .iter()
        .find(|(sign, _)| pattern(sign).is_match(from_error));
    let said = error.as_str().trim();
    Some(Finding::new(
        sign.map_or(ErrorKind::Crash, |&(_, kind)| kind),
        Some(Place::new(source, line?)?),
        Witness::Crash(game.clone(), said.trim_start_matches("java.lang.").into()),
    ))
}

/// The line of a compiler's first error.
pub fn place_of_error(message: &str, source: &Source) -> Option<Place> {
    let is_error = |text: &&str| !source.language.is_c_or_cpp() || text.contains("error");
    let mut lines = message.lines().filter(is_error);
    Place::new(source, lines.find_map(|text| line_named_in(text, source))?)
}
