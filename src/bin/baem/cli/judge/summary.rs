//! A report in one line: as JSON, or as a row of a group's table.

use serde_json::{Value, json};

use super::write_up::{on_one_line, painted};
use crate::judge::{Note, Report, Verdict};
use crate::text::style::{CAUTION, STRONG, paint};
use crate::text::{self, Language, judge as words};

const MAX_GAME_WIDTH: usize = 60;

pub fn json(name: &str, report: &Report) -> Value {
    let counterexample = report.counterexample.as_ref().map(
        |run| json!({ "input": run.game.to_string(), "expected": run.answer().to_string(), "got": run.output }),
    );
    let notes: Vec<_> = text::in_language(Language::En, || {
        report.notes.iter().map(Note::words).collect()
    });
    json!({
        "source": name,
        "verdict": report.verdict.id(),
        "counterexample": counterexample,
        "mistakes": ids(report),
        "notes": notes,
    })
}

/// A source with no report could not be judged.
pub fn table(reports: &[(String, Option<Report>)]) -> String {
    let headings = [
        words::source_column(),
        words::verdict_column(),
        words::likely_mistake(),
        words::details_column(),
    ];
    let mut rows = vec![headings.map(|heading| paint(STRONG, heading))];
    let (mut refusals, mut skipped) = (Vec::new(), Vec::new());
    for (name, report) in reports {
        let Some(report) = report else {
            rows.push([
                name.clone(),
                paint(CAUTION, words::not_judged()),
                String::new(),
                String::new(),
            ]);
            continue;
        };
        let refusal = report
            .notes
            .iter()
            .find(|note| matches!(note, Note::Refused(_)));
        refusals.extend(refusal.map(|note| format!("* {name}: {}", note.words())));
        skipped = report
            .notes
            .iter()
            .filter(|note| matches!(note, Note::SkippedTest(_)))
            .map(Note::words)
            .collect();
        let verdict = painted(report.verdict) + if refusal.is_some() { " *" } else { "" };
        rows.push([
            name.clone(),
            verdict,
            ids(report).join(", "),
            counterexample(report),
        ]);
    }

    let widths = [0, 1, 2, 3].map(|column| {
        rows.iter()
            .map(|row| text::width(&row[column]))
            .fold(0, usize::max)
    });
    let line = |row: &[String; 4]| {
        let cells: String = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| text::pad(cell, width + 2))
            .collect();
        cells.trim_end().to_owned()
    };
    let any_failed = reports
        .iter()
        .flat_map(|(_, report)| report)
        .any(|report| report.verdict != Verdict::Accepted);
    let footer: Vec<_> = refusals
        .into_iter()
        .chain(skipped)
        .chain(any_failed.then(words::judge_one_alone))
        .collect();
    let gap = (!footer.is_empty()).then(String::new);
    rows.iter()
        .map(line)
        .chain(gap)
        .chain(footer)
        .collect::<Vec<_>>()
        .join("\n")
}

fn ids(report: &Report) -> Vec<&'static str> {
    report.mistakes.iter().map(|mistake| mistake.id).collect()
}

fn counterexample(report: &Report) -> String {
    let Some(run) = &report.counterexample else {
        return String::new();
    };
    let mut game = on_one_line(&run.game, "/");
    if game.len() > MAX_GAME_WIDTH {
        game.replace_range(MAX_GAME_WIDTH.., "…");
    }
    words::brief(game, run.answer())
}
