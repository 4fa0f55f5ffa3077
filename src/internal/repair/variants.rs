//! Makes variants: copies of the user's source with one candidate's edits, and no debugging prints.

use std::path::Path;

use super::rules::Candidate;
use crate::Game;
use crate::internal::report::Report;
use crate::internal::source::Source;
use crate::internal::source::edit::{Edit, apply, overlap};

/// A wrong program, and what the earlier steps learnt about it.
pub struct Case<'a> {
    /// The source with its workarounds.
    pub built: &'a Source,
    pub warnings: &'a str,
    /// Some failing games besides the counterexample.
    pub failures: &'a [Game],
    pub report: &'a Report,
}

pub struct Variants<'a> {
    /// The source as the user gave it.
    pub given: &'a Source,
    /// The source with its workarounds.
    built: &'a Source,
    /// The edits that remove the debugging prints.
    pub print_removal: &'a [Edit],
    /// The text that is edited. Edits are simpler if the last line has an end, so it is given one.
    pub text: String,
    added_end: &'static str,
}

impl<'a> Variants<'a> {
    pub fn new(given: &'a Source, built: &'a Source, print_removal: &'a [Edit]) -> Self {
        let saved = &given.saved.text;
        let added_end = match saved.ends_with('\n') {
            true => "",
            false if saved.contains("\r\n") => "\r\n",
            false => "\n",
        };
        Self {
            given,
            built,
            print_removal,
            text: format!("{saved}{added_end}"),
            added_end,
        }
    }

    /// A candidate cannot edit a debugging print, because the print is removed.
    pub fn allow(&self, candidate: &Candidate) -> bool {
        let is_touched = |removal| overlap(candidate.edits.iter().chain([removal]));
        !self.print_removal.iter().any(is_touched)
    }

    /// The text that the user would be given.
    pub fn for_user(&self, edits: &[Edit]) -> String {
        let whole = apply(&self.text, edits.iter().chain(self.print_removal));
        whole
            .strip_suffix(self.added_end)
            .unwrap_or(&whole)
            .to_owned()
    }

    /// A variant that keeps the original's workarounds, and so is quick to make.
    pub fn for_prefilter(&self, edits: &[Edit]) -> Source {
        let built = self.built;
        built.edited_copy(built.with_workarounds(&self.for_user(edits)))
    }

    /// A variant that is read from the very bytes that `--fix` would write.
    pub fn as_saved(&self, edits: &[Edit]) -> Source {
        let given = self.given;
        let bytes = given.saved.again(&self.for_user(edits));
        Source {
            is_edited_copy: true,
            ..Source::new(Path::new(&given.name), given.language, &bytes)
        }
    }
}
