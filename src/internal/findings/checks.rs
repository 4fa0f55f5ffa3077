//! Reads what a C or C++ compiler, its sanitizers and its standard library say of a fault.

use super::{Fault, Finding, Place, Witness, line_named_in};
use crate::Game;
use crate::internal::source::{Source, c, pattern};

const MAX_WARNINGS: usize = 3;

/// The warnings that mean a bug, by the name that turns each on.
pub const WARNINGS: [(&str, Fault); 9] = [
    ("return-type", Fault::MissingReturn),
    ("uninitialized", Fault::Uninitialised),
    ("array-bounds", Fault::OutOfBounds),
    ("aggressive-loop-optimizations", Fault::Undefined),
    ("return-local-addr", Fault::Dangling),
    ("div-by-zero", Fault::DivisionByZero),
    ("format", Fault::WrongFormat),
    ("unused-value", Fault::NoEffect),
    ("sequence-point", Fault::Unsequenced),
];

/// Clang's names for some of them. GCC's flags turn these on too.
const CLANGS_WARNINGS: [(&str, Fault); 4] = [
    ("unused-comparison", Fault::NoEffect),
    ("unsequenced", Fault::Unsequenced),
    ("division-by-zero", Fault::DivisionByZero),
    ("return-stack-address", Fault::Dangling),
];

/// Visual Studio's numbers for some of them. Its words are in the user's language.
const NUMBERED_WARNINGS: [(&str, Fault); 5] = [
    ("C4715", Fault::MissingReturn),
    ("C4716", Fault::MissingReturn),
    ("C4700", Fault::Uninitialised),
    ("C4172", Fault::Dangling),
    ("C4553", Fault::NoEffect),
];

/// How the checks begin a complaint.
const OPENINGS: [&str; 3] = ["runtime error: ", "ERROR: AddressSanitizer: ", "ssertion "];

/// Words in a complaint. The first that is there decides.
const SIGNS: [(&str, Fault); 20] = [
    ("empty()' failed", Fault::EmptyContainer),
    ("on an empty", Fault::EmptyContainer),
    ("size()' failed", Fault::OutOfBounds),
    ("out of bounds", Fault::OutOfBounds),
    ("insufficient space", Fault::OutOfBounds),
    ("-buffer-", Fault::OutOfBounds),
    ("end of a value-returning function", Fault::MissingReturn),
    ("not a valid value for type", Fault::Uninitialised),
    ("-use-after-", Fault::Dangling),
    ("double-free", Fault::Dangling),
    ("null pointer", Fault::NullPointer),
    ("integer overflow", Fault::Overflow),
    ("division by zero", Fault::DivisionByZero),
    ("stack-overflow", Fault::StackOverflow),
    ("SEGV", Fault::Crash),
    ("ABRT", Fault::Crash),
    ("FPE", Fault::Crash),
    ("BUS", Fault::Crash),
    ("unknown-crash", Fault::Crash),
    ("runtime error: ", Fault::Undefined),
];

/// What the checks complained of in a program's standard error, if they did.
pub fn fault_in(errors: &str) -> Option<Fault> {
    let is_complaint = |line: &&str| OPENINGS.iter().any(|opening| line.contains(opening));
    errors.lines().filter(is_complaint).find_map(|line| {
        let sign = SIGNS.iter().find(|(words, _)| line.contains(words));
        sign.map(|&(_, fault)| fault)
    })
}

pub fn of_checked_run(game: &Game, errors: &str, source: &Source) -> Option<Finding> {
    let fault = fault_in(errors)?;
    // A stack is listed from its top, so the first line of the user's is the nearest.
    let line = errors.lines().find_map(|text| line_named_in(text, source));
    Some(Finding {
        fault,
        place: line.and_then(|line| place(source, line, fault)),
        witness: Witness::CheckedBuild(game.clone()),
    })
}

pub fn of_warnings(compiler_said: &str, source: &Source) -> Vec<Finding> {
    let mut findings = Vec::new();
    for finding in compiler_said
        .lines()
        .filter_map(|text| of_warning(text, source).or_else(|| of_numbered_warning(text, source)))
    {
        if findings.len() < MAX_WARNINGS && !findings.contains(&finding) {
            findings.push(finding);
        }
    }
    findings
}

fn of_warning(text: &str, source: &Source) -> Option<Finding> {
    let (_, flag) = text.split_once(": warning: ")?.1.rsplit_once("[-W")?;
    let name = flag.trim_end_matches([']', '=']);
    let mut known = WARNINGS.iter().chain(&CLANGS_WARNINGS);
    let &(_, fault) = known.find(|(known, _)| *known == name)?;
    let place = place(source, line_named_in(text, source)?, fault)?;
    // The same flags also cover harmless things, such as `main()` with no type and `for (i; …`.
    let is_harmless = match fault {
        Fault::MissingReturn => {
            !pattern("control reaches end|no return statement|with no value|does not return")
                .is_match(text)
        }
        Fault::NoEffect => pattern(r"for\s*\(\s*\w+\s*;").is_match(&place.text),
        _ => false,
    };
    if is_harmless {
        return None;
    }
    Some(Finding {
        fault,
        place: Some(place),
        witness: Witness::Compiler,
    })
}

fn of_numbered_warning(text: &str, source: &Source) -> Option<Finding> {
    let (number, _) = text.split_once(": warning ")?.1.split_once(':')?;
    let &(_, fault) = NUMBERED_WARNINGS
        .iter()
        .find(|(known, _)| *known == number)?;
    Some(Finding {
        fault,
        place: Some(place(source, line_named_in(text, source)?, fault)?),
        witness: Witness::Compiler,
    })
}

fn place(source: &Source, line: usize, fault: Fault) -> Option<Place> {
    let function = (fault == Fault::MissingReturn).then(|| c::function_around(&source.text, line));
    let (first_line, last_line) = function.flatten().unwrap_or((line, line));
    Some(Place {
        last_line,
        ..Place::new(source, first_line)?
    })
}
