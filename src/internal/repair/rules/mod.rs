//! The table of repair rules. A rule lists edits that might fix a source, and does not know
//! whether any of them works.

mod expressions;
mod first_cell;
mod loops;
mod marks;
mod missing_code;
mod names;
mod statements;
mod tokens;
mod traps;

use crate::internal::findings::ErrorKind;
use crate::internal::source::edit::Edit;
use crate::internal::source::syntax::{Code, Node};
use crate::internal::text::{self, Message};
use traps::{c, conversions, general, java, javascript, python, queues};

pub struct Rule {
    pub name: &'static str,
    pub candidates: fn(&Code) -> Vec<Candidate>,
    /// Cheap edits are tried first. An edit is cheap if a teacher would readily make it.
    pub cost: i32,
    /// The rule's edits are tried sooner if one of these mistakes or faults was found.
    pub mistakes: &'static [&'static str],
    pub faults: &'static [ErrorKind],
    /// Whether the rule is as likely to help in the code that reads input as anywhere else.
    pub suits_input_code: bool,
    /// Whether the rule is for one of the `traps`.
    pub is_trap: bool,
    /// Whether the rule changes the type of a value, which may also just turn a test off.
    pub changes_type: bool,
}

/// One change as a person would count it. It may take several edits.
#[derive(Clone, Debug, Default)]
pub struct Candidate {
    pub edits: Vec<Edit>,
    /// This is added to the cost of the rule.
    pub penalty: i32,
    /// Why the code is wrong. It must be true of every program whose fix needs this change. A plain
    /// mutation has no reason, and is explained by what the program does.
    pub reason: Option<Message>,
    /// The line that the reason is about, if that is not the line of the first edit.
    pub line: Option<usize>,
    /// Whether this joins several candidates of its rule. The reason is then that of the first.
    pub is_union: bool,
}

const OFF_BY_ONE: &[&str] = &[
    "turn-early",
    "turn-late",
    "board-too-big",
    "board-too-small",
    "apple-off-by-one",
    "answer-one-low",
    "answer-one-high",
];

/// Of two edits with the same cost, the edit from the earlier rule is tried first.
pub const RULES: &[Rule] = &[
    // Mistakes that people make in this problem.
    rule("endless-loop", loops::unbounded, 10).for_mistakes(&["step-cap", "stops-after-last-turn"]),
    rule("dropped-cap", loops::dropped_caps, 15)
        .for_mistakes(&["step-cap", "stops-after-last-turn"]),
    rule("raised-cap", loops::raised_caps, 25).for_mistakes(&["step-cap"]),
    rule("guard", loops::guards, 25)
        .for_mistakes(&["stops-after-last-turn"])
        .for_faults(&[
            ErrorKind::OutOfBounds,
            ErrorKind::EmptyContainer,
            ErrorKind::NoValue,
        ]),
    rule("last-turn", loops::last_turns, 35).for_mistakes(&["stops-after-last-turn"]),
    rule("extra-iteration", loops::extra_iterations, 45).for_mistakes(&["stops-after-last-turn"]),
    rule("elapsed-time", loops::elapsed, 50).for_mistakes(&["time-as-duration"]),
    rule("larger-array", tokens::larger_arrays, 25).for_faults(&[ErrorKind::OutOfBounds]),
    rule("letter", tokens::letters, 30).for_mistakes(&["turns-swapped"]),
    rule("heading-wrap", expressions::wraps, 25)
        .for_mistakes(&["left-turn-negative"])
        .for_faults(&[ErrorKind::OutOfBounds]),
    rule("heading-table", expressions::tables, 35).for_mistakes(&["turns-swapped"]),
    rule("first-cell", first_cell::added, 50).for_mistakes(&["start-not-solid"]),
    rule("corrected-first-cell", first_cell::corrected, 45).for_mistakes(&["start-not-solid"]),
    rule("eaten-apple", missing_code::eaten_apples, 35)
        .for_mistakes(&["apple-stays", "meal-not-solid"]),
    rule("used-turn", missing_code::used_turns, 35).for_mistakes(&["first-turn-only"]),
    rule("cleared-tail", missing_code::cleared_tails, 35).for_mistakes(&["never-shrinks"]),
    rule("used-item", missing_code::used_items, 45).for_mistakes(&["first-turn-only"]),
    rule("reset", statements::resets, 25).for_mistakes(&["first-turn-only", "time-as-duration"]),
    rule("repeated-loop", missing_code::repeated_loops, 40)
        .for_mistakes(&["apples-ignored-after-last-turn"]),
    rule("inner-break", statements::inner_breaks, 30).for_mistakes(&["no-body-collision"]),
    rule("near-walls", missing_code::near_walls, 35),
    rule("body-test", missing_code::body_tests, 50).for_mistakes(&["no-body-collision"]),
    rule("copied-statement", missing_code::copied_statements, 65).for_mistakes(&[
        "first-turn-only",
        "apple-stays",
        "meal-not-solid",
        "never-shrinks",
        "no-body-collision",
    ]),
    // Traps of a language. Those that are nearly always bugs come before any other edit.
    trap("assignment", general::assignments, -60),
    trap("negative-remainder", general::negative_remainders, -60)
        .for_mistakes(&["left-turn-negative"]),
    trap("unused-lookup", general::unused_lookups, -60),
    trap("precedence", general::missing_brackets, -60),
    trap("hidden-global", general::hidden_globals, 0),
    trap("zero-count", general::zero_counts, -60),
    trap("missing-return", general::missing_returns, -20).for_faults(&[ErrorKind::MissingReturn]),
    trap("missing-call", general::uncalled, 0),
    trap("missing-break", general::missing_breaks, 10),
    trap("wrong-end", queues::wrong_ends, -60),
    trap("text", conversions::of_values, 30)
        .changing_type()
        .for_faults(&[
            ErrorKind::EmptyContainer,
            ErrorKind::NoValue,
            ErrorKind::WrongType,
            ErrorKind::NotANumber,
            ErrorKind::MissingKey,
        ]),
    trap("text-key", conversions::of_keys, 42).changing_type(),
    trap("strict-test", conversions::strict_tests, 45),
    trap("shared-rows", python::shared_rows, -60),
    trap("missing-global", python::missing_globals, 0),
    trap("brackets", python::brackets, 15)
        .changing_type()
        .for_mistakes(&["start-not-solid", "no-body-collision"]),
    trap("is", python::identities, 0),
    trap("float", python::floats, -20),
    trap("split-at-space", python::line_ends, 0),
    trap("deep-recursion", python::deep_recursion, 0),
    trap("filled-rows", javascript::shared_rows, -60),
    trap("includes", javascript::arrays_as_items, -40),
    trap("split-into-lines", javascript::line_ends, 0),
    trap("equals", java::identities, -60),
    trap("contains", java::arrays_as_items, -60),
    trap("missing-equals", java::missing_equals, -60),
    trap("writer", java::writers, 0),
    trap("percent-c", c::spaces_read, -60),
    trap("uninitialised", c::uninitialised, 0).for_faults(&[ErrorKind::Uninitialised]),
    // General slips, in any program.
    rule("comparison", tokens::comparisons, 30)
        .for_mistakes(&[
            "turn-early",
            "turn-late",
            "tail-first",
            "board-too-big",
            "board-too-small",
        ])
        .for_faults(&[ErrorKind::OutOfBounds]),
    rule("both-comparisons", tokens::both_comparisons, 28)
        .for_mistakes(&["board-too-big", "board-too-small"]),
    rule("both-numbers", tokens::both_numbers, 40),
    rule("operator", tokens::other_operators, 40),
    rule("number", tokens::numbers, 40).for_mistakes(OFF_BY_ONE),
    rule("method", tokens::methods, 30),
    rule("off-by-one", expressions::ones, 40).for_mistakes(OFF_BY_ONE),
    rule("exchanged-pair", expressions::exchanged_pairs, 35)
        .for_mistakes(&["apple-transposed"])
        .for_input_code(),
    rule("exchanged-results", expressions::exchanged_results, 30).for_mistakes(&["turns-swapped"]),
    rule("reversed-pair", expressions::reversed_pairs, 45)
        .for_mistakes(&["apple-transposed"])
        .for_input_code(),
    rule("rotation", expressions::rotations, 35).for_mistakes(&["turns-swapped"]),
    rule("dropped-term", expressions::dropped_terms, 60),
    rule("dropped-slice", expressions::dropped_slices, 30).for_mistakes(&["tail-first"]),
    rule("name", names::for_names, 40)
        .for_mistakes(&["first-turn-only"])
        .for_faults(&[ErrorKind::UnknownName]),
    rule("name-for-number", names::for_numbers, 40).for_mistakes(&["first-turn-only"]),
    rule("deleted-statement", statements::deletions, 60),
    rule("moved-statement", statements::moves, 50).for_mistakes(&[
        "turn-early",
        "turn-late",
        "apple-stays",
        "meal-not-solid",
        "never-shrinks",
        "tail-first",
        "answer-one-low",
        "answer-one-high",
    ]),
    rule("else-if", statements::else_ifs, 40),
];

const fn rule(name: &'static str, candidates: fn(&Code) -> Vec<Candidate>, cost: i32) -> Rule {
    Rule {
        name,
        candidates,
        cost,
        mistakes: &[],
        faults: &[],
        suits_input_code: false,
        is_trap: false,
        changes_type: false,
    }
}

const fn trap(name: &'static str, candidates: fn(&Code) -> Vec<Candidate>, cost: i32) -> Rule {
    Rule {
        is_trap: true,
        suits_input_code: true,
        ..rule(name, candidates, cost)
    }
}

/// A piece of the user's code, made short and safe to put into a reason.
pub fn quote(code: &str) -> String {
    const MAX_WIDTH: usize = 60;
    let first_line = code.lines().next().unwrap_or_default();
    let mut quoted = String::from_iter(first_line.trim_end_matches(';').chars().take(MAX_WIDTH));
    if quoted.len() < code.trim_end_matches(';').len() {
        quoted.push('…');
    }
    text::plain(&quoted)
}

impl Rule {
    const fn for_mistakes(self, mistakes: &'static [&'static str]) -> Self {
        Self { mistakes, ..self }
    }

    const fn for_faults(self, faults: &'static [ErrorKind]) -> Self {
        Self { faults, ..self }
    }

    const fn changing_type(self) -> Self {
        Self {
            changes_type: true,
            ..self
        }
    }

    const fn for_input_code(self) -> Self {
        Self {
            suits_input_code: true,
            ..self
        }
    }
}

impl Candidate {
    pub fn new(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            edits: Vec::from_iter(edits),
            ..Self::default()
        }
    }

    pub fn because(self, reason: &Message) -> Self {
        let reason = Some(reason.clone());
        Self { reason, ..self }
    }

    pub fn at(self, node: Node) -> Self {
        let line = Some(node.first_line());
        Self { line, ..self }
    }

    pub fn with_penalty(self, penalty: i32) -> Self {
        Self { penalty, ..self }
    }
}
