//! A report as JSON. Programs read it, so it is always in English.

use serde_json::{Value, json};

use super::{faults, fix, locations, notes};
use crate::internal::report::{Change, Fault, NoFix, Report};
use crate::internal::run::Run;
use crate::internal::text::{self, Locale};

const MAX_LINES: usize = 3;

pub fn json(name: &str, report: &Report) -> Value {
    let refusal = notes::refusal(&report.obstacles);
    // A null `fix` already says that no fix was found. Any other reason gets a note.
    let why_no_fix = match &report.search {
        Some(Err(reason)) if *reason != NoFix::NoneFound => Some(fix::no_fix(reason)),
        _ => None,
    };
    let notes = refusal
        .into_iter()
        .chain(report.notes.iter().map(notes::note))
        .chain(report.has_partial_fix().then(text::faults::more_remains))
        .chain(why_no_fix)
        .chain(locations::in_notebook(report));
    let divergence = report.divergence().map(|divergence| {
        json!({
            "second": divergence.second,
            "variable": Some(&divergence.variable).filter(|name| !name.is_empty()),
            "line": report.suspect().map(|suspect| suspect.place.first_line),
        })
    });
    json!({
        "source": name,
        "verdict": report.verdict.id(),
        "counterexample": report.counterexample.as_ref().map(run),
        "mistakes": report.mistake_ids(),
        "notes": Vec::from_iter(notes.map(|note| note.localize(Locale::En))),
        "games": report.games,
        "lines": Vec::from_iter(report.lines().into_iter().take(MAX_LINES)),
        "parting": divergence,
        "fix": report.fix().map(|fix| &fix.diff),
        "faults": Vec::from_iter(report.faults.iter().map(|it| fault(it, report))),
        "samples": report.tests.samples,
        "passed": report.tests.passed,
        "total": report.tests.total,
    })
}

fn fault(fault: &Fault, report: &Report) -> Value {
    let rows = |change: &Change| {
        String::from_iter(
            change
                .hunks
                .iter()
                .flatten()
                .filter(|row| row.sign != ' ')
                .map(|row| format!("{}{}\n", row.sign, row.text)),
        )
    };
    let in_cell = fault.line().and_then(|line| report.cells.locate(line));
    json!({
        "line": fault.line(),
        "cell": in_cell.map(|place| json!({ "number": place.cell, "line": place.line })),
        "reason": faults::reason(fault).localize(Locale::En),
        "mistake": fault.mistakes.first().map(|mistake| mistake.id),
        "evidence": fault.evidence.as_ref().map(|evidence| run(&evidence.before)),
        "edit": fault.change.as_ref().map(rows),
    })
}

fn run(run: &Run) -> Value {
    json!({
        "input": run.game.to_string(),
        "expected": run.expected().to_string(),
        "got": run.output,
    })
}
