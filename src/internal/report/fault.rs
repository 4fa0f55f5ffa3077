//! One thing that is wrong with a program: where it is, why it is wrong, and what shows it.

use super::{Change, Note};
use crate::internal::findings::Place;
use crate::internal::mistakes::{EXTRA_OUTPUT, Mistake};
use crate::internal::run::Run;
use crate::internal::text::Message;
use crate::internal::trace::Divergence;

#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: Cause,
    pub place: Option<Place>,
    /// Whether code is missing next to the place, which is itself correct.
    pub is_missing_code: bool,
    /// The known mistakes that explain the program's output, when this is its only fault.
    pub mistakes: Vec<&'static Mistake>,
    pub evidence: Option<Evidence>,
    pub change: Option<Change>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// A trap of the language, which explains the fault by itself.
    Trap(Message),
    /// What a repair rule knows about the code that it edits.
    Rule(Message),
    /// The code that a plain mutation edits. It is safe to print.
    Code(String),
    /// Only the fault's mistakes are known.
    Mistake,
    Note(Note),
    /// The line behind this divergence, in a game with this answer.
    Trace(Divergence, u64),
}

/// What the program does on one game, without the fault's change and with it.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub before: Run,
    /// `None` if the program is then correct.
    pub after: Option<Run>,
    /// Whether both runs have the changes for other faults.
    pub has_other_changes: bool,
    /// Where the snake goes wrong in the first run.
    pub divergence: Option<Divergence>,
}

impl Fault {
    pub fn new(cause: Cause, place: Option<Place>) -> Self {
        Self {
            cause,
            place,
            is_missing_code: false,
            mistakes: Vec::new(),
            evidence: None,
            change: None,
        }
    }

    pub fn of_mistake(mistake: &'static Mistake) -> Self {
        Self {
            mistakes: vec![mistake],
            ..Self::new(Cause::Mistake, None)
        }
    }

    /// Whether the search found this fault, by editing the program.
    pub fn is_edited(&self) -> bool {
        matches!(self.cause, Cause::Trap(_) | Cause::Rule(_) | Cause::Code(_))
    }

    pub fn is_extra_output(&self) -> bool {
        self.mistakes
            .iter()
            .any(|mistake| mistake.id == EXTRA_OUTPUT)
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.first_line)
    }
}
