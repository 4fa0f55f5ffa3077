//! Reads the faults that a C or C++ compiler, its sanitizers and its standard library report.

use super::{ErrorKind, Finding, Place, Witness, line_named_in};
use crate::Game;
use crate::internal::source::{Source, c, pattern};

const MAX_WARNINGS: usize = 3;
/// Frames beyond this many are ignored, because a recursion's depth differs from game to game.
const MAX_FRAMES: usize = 8;

/// The warnings that mean a bug, by the names of their `-W` flags.
pub const WARNINGS: [(&str, ErrorKind); 9] = [
    ("return-type", ErrorKind::MissingReturn),
    ("uninitialized", ErrorKind::Uninitialised),
    ("array-bounds", ErrorKind::OutOfBounds),
    ("aggressive-loop-optimizations", ErrorKind::Undefined),
    ("return-local-addr", ErrorKind::Dangling),
    ("div-by-zero", ErrorKind::DivisionByZero),
    ("format", ErrorKind::WrongFormat),
    ("unused-value", ErrorKind::NoEffect),
    ("sequence-point", ErrorKind::Unsequenced),
];

/// Clang's names for some of those warnings. GCC's flags turn these on too.
const CLANGS_WARNINGS: [(&str, ErrorKind); 4] = [
    ("unused-comparison", ErrorKind::NoEffect),
    ("unsequenced", ErrorKind::Unsequenced),
    ("division-by-zero", ErrorKind::DivisionByZero),
    ("return-stack-address", ErrorKind::Dangling),
];

/// Visual Studio's warnings are matched by number, because their text is in the user's language.
const NUMBERED_WARNINGS: [(&str, ErrorKind); 5] = [
    ("C4715", ErrorKind::MissingReturn),
    ("C4716", ErrorKind::MissingReturn),
    ("C4700", ErrorKind::Uninitialised),
    ("C4172", ErrorKind::Dangling),
    ("C4553", ErrorKind::NoEffect),
];

/// The words that start a complaint from a sanitizer or an assertion.
const OPENINGS: [&str; 3] = ["runtime error: ", "ERROR: AddressSanitizer: ", "ssertion "];

/// Words to look for in a complaint. The first entry that matches decides.
const SIGNS: [(&str, ErrorKind); 22] = [
    ("empty()' failed", ErrorKind::EmptyContainer),
    // GCC 8 wraps each assertion in `__builtin_expect`.
    ("empty(), true)' failed", ErrorKind::EmptyContainer),
    ("on an empty", ErrorKind::EmptyContainer),
    ("size()' failed", ErrorKind::OutOfBounds),
    ("size(), true)' failed", ErrorKind::OutOfBounds),
    ("out of bounds", ErrorKind::OutOfBounds),
    ("insufficient space", ErrorKind::OutOfBounds),
    ("-buffer-", ErrorKind::OutOfBounds),
    (
        "end of a value-returning function",
        ErrorKind::MissingReturn,
    ),
    ("not a valid value for type", ErrorKind::Uninitialised),
    ("-use-after-", ErrorKind::Dangling),
    ("double-free", ErrorKind::Dangling),
    ("null pointer", ErrorKind::NullPointer),
    ("integer overflow", ErrorKind::Overflow),
    ("division by zero", ErrorKind::DivisionByZero),
    ("stack-overflow", ErrorKind::StackOverflow),
    ("SEGV", ErrorKind::Crash),
    ("ABRT", ErrorKind::Crash),
    ("FPE", ErrorKind::Crash),
    ("BUS", ErrorKind::Crash),
    ("unknown-crash", ErrorKind::Crash),
    ("runtime error: ", ErrorKind::Undefined),
];

/// What a sanitizer or an assertion reported about one fault.
pub struct Complaint<'a> {
    pub kind: ErrorKind,
    /// The line that names the fault, and the lines after it.
    lines: Vec<&'a str>,
}

/// Gives the complaints in a program's standard error, in order.
pub fn complaints(errors: &str) -> Vec<Complaint<'_>> {
    let mut complaints: Vec<Complaint> = Vec::new();
    for line in errors.lines() {
        // A failed assertion aborts. The report of the abort belongs to the assertion's complaint.
        let is_sequel = line.contains("AddressSanitizer: ABRT") && !complaints.is_empty();
        if OPENINGS.iter().any(|opening| line.contains(opening))
            && let Some(&(_, kind)) = SIGNS.iter().find(|(words, _)| line.contains(words))
            && !is_sequel
        {
            let lines = Vec::new();
            complaints.push(Complaint { kind, lines });
        }
        if let Some(last) = complaints.last_mut() {
            last.lines.push(line);
        }
    }
    complaints
}

impl Complaint<'_> {
    /// Gives the user's line that is nearest to the fault. A stack lists its innermost call first.
    pub fn line(&self, source: &Source) -> Option<usize> {
        let mut lines = self.lines.iter();
        lines.find_map(|text| line_named_in(text, source))
    }

    /// The fault and the top of its stack. These identify a complaint that has no line numbers.
    pub fn stack(&self) -> String {
        let frames = self
            .lines
            .iter()
            .filter(|line| line.trim_start().starts_with('#'));
        format!(
            "{:?}{}",
            self.kind,
            String::from_iter(frames.take(MAX_FRAMES).copied())
        )
    }

    /// Gives `None` if the complaint names no index.
    pub fn is_negative_index(&self) -> Option<bool> {
        let (_, index) = self.lines[0].split_once("runtime error: index ")?;
        Some(index.starts_with('-'))
    }
}

/// Gives the fault of the first complaint.
pub fn fault_in(errors: &str) -> Option<ErrorKind> {
    complaints(errors).first().map(|first| first.kind)
}

pub fn of_sanitized_run(game: &Game, errors: &str, source: &Source) -> Option<Finding> {
    let complaints = complaints(errors);
    let kind = complaints.first()?.kind;
    let line = complaints
        .iter()
        .find_map(|complaint| complaint.line(source));
    Some(Finding::new(
        kind,
        line.and_then(|line| place(source, line, kind)),
        Witness::SanitizerBuild(game.clone()),
    ))
}

/// Gives only as many warnings as a report shows.
pub fn of_warnings(compiler_said: &str, source: &Source) -> Vec<Finding> {
    let mut findings = of_all_warnings(compiler_said, source);
    findings.truncate(MAX_WARNINGS);
    findings
}

pub fn of_all_warnings(compiler_said: &str, source: &Source) -> Vec<Finding> {
    let mut findings = Vec::new();
    for finding in compiler_said
        .lines()
        .filter_map(|text| of_warning(text, source).or_else(|| of_numbered_warning(text, source)))
    {
        if !findings.contains(&finding) {
            findings.push(finding);
        }
    }
    findings
}

fn of_warning(text: &str, source: &Source) -> Option<Finding> {
    let (_, flag) = text.split_once(": warning: ")?.1.rsplit_once("[-W")?;
    let name = flag.trim_end_matches([']', '=']);
    let mut known = WARNINGS.iter().chain(&CLANGS_WARNINGS);
    let &(_, kind) = known.find(|(known, _)| *known == name)?;
    let place = place(source, line_named_in(text, source)?, kind)?;
    // The same flags also cover harmless things, such as `main()` with no type and `for (i; …`.
    let is_harmless = match kind {
        ErrorKind::MissingReturn => {
            !pattern("control reaches end|no return statement|with no value|does not return")
                .is_match(text)
        }
        ErrorKind::NoEffect => pattern(r"for\s*\(\s*\w+\s*;").is_match(&place.text),
        _ => false,
    };
    if is_harmless {
        return None;
    }
    Some(Finding::new(kind, Some(place), Witness::Compiler))
}

fn of_numbered_warning(text: &str, source: &Source) -> Option<Finding> {
    let (number, _) = text.split_once(": warning ")?.1.split_once(':')?;
    let &(_, kind) = NUMBERED_WARNINGS
        .iter()
        .find(|(known, _)| *known == number)?;
    Some(Finding::new(
        kind,
        Some(place(source, line_named_in(text, source)?, kind)?),
        Witness::Compiler,
    ))
}

fn place(source: &Source, line: usize, kind: ErrorKind) -> Option<Place> {
    let function =
        (kind == ErrorKind::MissingReturn).then(|| c::function_around(&source.text, line));
    let (first_line, last_line) = function.flatten().unwrap_or((line, line));
    Some(Place {
        last_line,
        ..Place::new(source, first_line)?
    })
}
