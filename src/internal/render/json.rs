//! A report as JSON. Programs read it, so it is always in English.

use serde_json::{Value, json};

use super::{fix, notes};
use crate::internal::report::{NoFix, Report};
use crate::internal::text::Locale;

const MAX_LINES: usize = 3;

pub fn json(name: &str, report: &Report) -> Value {
    let counterexample = report.counterexample.as_ref().map(|run| {
        json!({
            "input": run.game.to_string(),
            "expected": run.expected().to_string(),
            "got": run.output,
        })
    });
    let refusal = notes::refusal(&report.obstacles);
    // A null `fix` already says that no fix was found. Any other reason gets a note.
    let why_no_fix = match &report.search {
        Some(Err(reason)) if *reason != NoFix::NoneFound => Some(fix::no_fix(reason)),
        _ => None,
    };
    let notes = refusal
        .into_iter()
        .chain(report.notes.iter().map(notes::note))
        .chain(why_no_fix);
    let divergence = report.divergence().map(|divergence| {
        json!({
            "second": divergence.second,
            "variable": divergence.variable,
            "line": report.suspect().map(|suspect| suspect.place.first_line),
        })
    });
    json!({
        "source": name,
        "verdict": report.verdict.id(),
        "counterexample": counterexample,
        "mistakes": report.mistake_ids(),
        "notes": Vec::from_iter(notes.map(|note| note.localize(Locale::En))),
        "games": report.games,
        "lines": Vec::from_iter(report.lines().into_iter().take(MAX_LINES)),
        "parting": divergence,
        "fix": report.fix().map(|fix| &fix.diff),
    })
}
