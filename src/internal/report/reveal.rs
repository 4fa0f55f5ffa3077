//! Takes out of a report what a hint must not give away.

use super::{Cause, Fault, Fix, Note, Report};
use crate::internal::findings::{Finding, Witness};
use crate::internal::mistakes::Mistake;

/// How much a report gives away. Each level shows what the level before it shows, and more.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Reveal {
    /// The verdict and the counterexample.
    Game,
    /// Also the mistake, or where the snake goes wrong, with no code.
    Cause,
    /// Also the lines, the values and the reasons.
    Line,
    /// Also the edits, and advice on fixing.
    Fix,
}

impl Reveal {
    pub const ALL: [(&str, Self); 4] = [
        ("game", Self::Game),
        ("cause", Self::Cause),
        ("line", Self::Line),
        ("fix", Self::Fix),
    ];
}

impl Report {
    pub fn revealing(&self, level: Reveal) -> Self {
        let mut report = Self {
            reveal: level,
            ..self.clone()
        };
        if level < Reveal::Fix {
            report
                .faults
                .iter_mut()
                .for_each(|fault| fault.change = None);
            if let Some(Ok(fix)) = &mut report.search {
                *fix = Fix {
                    copy: Vec::new(),
                    diff: String::new(),
                    ..fix.clone()
                };
            }
        }
        if level < Reveal::Line {
            report.remove_code();
        }
        if level < Reveal::Cause {
            report.notes.retain(|note| !note.gives_a_hint());
            (report.own_snake, report.rules) = (None, None);
            (report.mistakes, report.faults) = (Vec::new(), Vec::new());
        }
        report
    }

    fn remove_code(&mut self) {
        self.search = None;
        self.notes = self.notes.iter().filter_map(without_code).collect();
        let mistakes = self.mistake_ids().into_iter().filter_map(Mistake::named);
        self.faults = mistakes.map(Fault::of_mistake).collect();
        let causes = self.notes.iter().filter(|note| note.is_a_fault());
        self.faults
            .extend(causes.map(|note| Fault::new(Cause::Note(note.clone()), None)));
        if let Some(own) = &mut self.own_snake {
            (own.activities, own.variables, own.source_lines) = Default::default();
            if let Some(divergence) = &mut own.divergence {
                (divergence.variable, divergence.suspect) = Default::default();
            }
        }
    }
}

fn without_code(note: &Note) -> Option<Note> {
    Some(match note {
        Note::Finding(finding) => {
            let witness = match &finding.witness {
                Witness::Crash(game, _) => Witness::Crash(game.clone(), String::new()),
                other => other.clone(),
            };
            Note::Finding(Finding::new(finding.kind, None, witness))
        }
        Note::Crashed { exit, .. } => Note::Crashed {
            exit: exit.clone(),
            errors: String::new(),
        },
        Note::ReadsNoInput { .. } => Note::ReadsNoInput { uncalled: None },
        Note::DebugPrints(_) | Note::Prompt(_) => return None,
        other => other.clone(),
    })
}
