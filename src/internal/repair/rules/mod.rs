//! The table of repair rules. A rule lists edits that might fix a source, and does not know
//! whether any of them works.

mod expressions;
mod first_cell;
mod language;
mod loops;
mod marks;
mod missing_code;
mod names;
mod statements;
mod tokens;

use crate::internal::findings::Fault;
use crate::internal::source::edit::Edit;
use crate::internal::source::syntax::Code;

pub struct Rule {
    pub name: &'static str,
    pub candidates: fn(&Code) -> Vec<Candidate>,
    /// Cheap edits are tried first. An edit is cheap if a teacher would readily make it.
    pub cost: i32,
    /// The rule's edits are tried sooner if one of these mistakes or faults was found.
    pub mistakes: &'static [&'static str],
    pub faults: &'static [Fault],
    /// Whether the rule is as likely to help in the code that reads input as anywhere else.
    pub suits_input_code: bool,
}

/// One change as a person would count it. It may take several edits.
#[derive(Clone, Debug, Default)]
pub struct Candidate {
    pub edits: Vec<Edit>,
    /// This is added to the cost of the rule.
    pub penalty: i32,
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
        .for_faults(&[Fault::OutOfBounds, Fault::EmptyContainer, Fault::NoValue]),
    rule("last-turn", loops::last_turns, 35).for_mistakes(&["stops-after-last-turn"]),
    rule("elapsed-time", loops::elapsed, 50).for_mistakes(&["time-as-duration"]),
    rule("larger-array", tokens::larger_arrays, 25).for_faults(&[Fault::OutOfBounds]),
    rule("letter", tokens::letters, 30).for_mistakes(&["turns-swapped"]),
    rule("heading-wrap", expressions::wraps, 25)
        .for_mistakes(&["left-turn-negative"])
        .for_faults(&[Fault::OutOfBounds]),
    rule("heading-table", expressions::tables, 35).for_mistakes(&["turns-swapped"]),
    rule("first-cell", first_cell::added, 50).for_mistakes(&["start-not-solid"]),
    rule("corrected-first-cell", first_cell::corrected, 45).for_mistakes(&["start-not-solid"]),
    rule("eaten-apple", missing_code::eaten_apples, 35)
        .for_mistakes(&["apple-stays", "meal-not-solid"]),
    rule("used-turn", missing_code::used_turns, 35).for_mistakes(&["first-turn-only"]),
    rule("cleared-tail", missing_code::cleared_tails, 35).for_mistakes(&["never-shrinks"]),
    rule("near-walls", missing_code::near_walls, 35),
    rule("body-test", missing_code::body_tests, 50).for_mistakes(&["no-body-collision"]),
    rule("copied-statement", missing_code::copied_statements, 65).for_mistakes(&[
        "first-turn-only",
        "apple-stays",
        "meal-not-solid",
        "never-shrinks",
        "no-body-collision",
    ]),
    // Traps of one language.
    rule("idiom", language::rewrites, 0).for_input_code(),
    rule("shared-rows", language::shared_rows, 0).for_input_code(),
    rule("missing-global", language::missing_globals, 0),
    rule("missing-return", language::missing_returns, 0).for_faults(&[Fault::MissingReturn]),
    rule("missing-break", language::missing_breaks, 35),
    rule("missing-call", language::uncalled, 0).for_input_code(),
    rule("assignment", language::assignments, 15),
    rule("brackets", expressions::brackets, 15)
        .for_mistakes(&["start-not-solid", "no-body-collision"]),
    rule("conversion", expressions::conversions, 30)
        .for_faults(&[
            Fault::EmptyContainer,
            Fault::NoValue,
            Fault::WrongType,
            Fault::NotANumber,
            Fault::MissingKey,
        ])
        .for_input_code(),
    // General slips, in any program.
    rule("comparison", tokens::comparisons, 30)
        .for_mistakes(&[
            "turn-early",
            "turn-late",
            "tail-first",
            "board-too-big",
            "board-too-small",
        ])
        .for_faults(&[Fault::OutOfBounds]),
    rule("operator", tokens::other_operators, 40),
    rule("number", tokens::numbers, 40).for_mistakes(OFF_BY_ONE),
    rule("method", tokens::methods, 30),
    rule("off-by-one", expressions::ones, 40).for_mistakes(OFF_BY_ONE),
    rule("exchanged-pair", expressions::exchanged_pairs, 35)
        .for_mistakes(&["apple-transposed"])
        .for_input_code(),
    rule("exchanged-results", expressions::exchanged_results, 30).for_mistakes(&["turns-swapped"]),
    rule("dropped-term", expressions::dropped_terms, 60),
    rule("dropped-slice", expressions::dropped_slices, 30).for_mistakes(&["tail-first"]),
    rule("name", names::for_names, 40)
        .for_mistakes(&["first-turn-only"])
        .for_faults(&[Fault::UnknownName]),
    rule("name-for-number", names::for_numbers, 40).for_mistakes(&["first-turn-only"]),
    rule("deleted-statement", statements::deletions, 60),
    rule("moved-statement", statements::moves, 50).for_mistakes(&[
        "turn-early",
        "turn-late",
        "apple-stays",
        "meal-not-solid",
        "never-shrinks",
        "tail-first",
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
    }
}

impl Rule {
    const fn for_mistakes(self, mistakes: &'static [&'static str]) -> Self {
        Self { mistakes, ..self }
    }

    const fn for_faults(self, faults: &'static [Fault]) -> Self {
        Self { faults, ..self }
    }

    const fn for_input_code(self) -> Self {
        Self {
            suits_input_code: true,
            ..self
        }
    }
}

impl Candidate {
    fn new(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            edits: Vec::from_iter(edits),
            penalty: 0,
        }
    }

    fn with_penalty(self, penalty: i32) -> Self {
        Self { penalty, ..self }
    }
}
