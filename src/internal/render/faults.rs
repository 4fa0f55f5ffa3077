//! What a report says about each fault. `full` prints it as text, `html` as markup, and `json` as data.

use super::{findings, in_brief, locations, notes, result, suspect};
use crate::internal::report::{Cause, Evidence, Fault, Note, Report, Reveal};
use crate::internal::run::excerpt;
use crate::internal::text::{Message, faults, judge};
use crate::internal::view::divergence;

/// One fault in words.
pub struct FaultText<'a> {
    pub heading: Message,
    pub reason: Message,
    /// The user's line with its number, unless the change shows that line. It is not safe to print.
    pub quoted_line: Option<String>,
    /// The evidence and the advice.
    pub remarks: Vec<Message>,
    pub fault: &'a Fault,
}

/// Gives nothing if the rest of the report has already said all that is known.
pub fn fault_texts(report: &Report) -> Vec<FaultText<'_>> {
    let is_said = |fault: &Fault| {
        matches!(fault.cause, Cause::Note(_) | Cause::Trace(..)) && fault.change.is_none()
    };
    let is_news = !report.faults.iter().all(is_said);
    let numbered = (1..).zip(&report.faults).filter(|_| is_news);
    numbered
        .map(|(number, fault)| fault_text(number, fault, report))
        .collect()
}

fn fault_text<'a>(number: usize, fault: &'a Fault, report: &Report) -> FaultText<'a> {
    let is_only = report.faults.len() == 1 && !matches!(report.search, Some(Err(_)));
    let mut heading = vec![match (&fault.cause, is_only) {
        (Cause::Mistake | Cause::Trace(..), true) => faults::only_likely(),
        (Cause::Mistake | Cause::Trace(..), _) => faults::numbered_likely(number),
        (_, true) => faults::only(),
        _ => faults::numbered(number),
    }];
    heading.extend(fault.line().map(|line| {
        let words = match fault.is_missing_code {
            true => faults::near_line(line),
            false => faults::on_line(line),
        };
        locations::with_cell(words, line, report)
    }));
    let mut heading = Message::join(heading, ", ");
    if let Some(mistake) = fault.mistakes.first() {
        heading = Message::join(
            [heading, Message::verbatim(format!("({})", mistake.id))],
            " ",
        );
    }

    // The verdict has already given the result on the counterexample.
    let is_new = |evidence: &&Evidence| {
        let shown = report.counterexample.as_ref().map(|run| &run.game);
        !has_evidence_as_reason(fault)
            && (evidence.has_other_changes
                || evidence.after.is_some()
                || shown != Some(&evidence.before.game))
    };
    let mut remarks = Vec::from_iter(fault.evidence.iter().filter(is_new).map(runs));
    if report.reveal == Reveal::Fix && fault.change.is_none() {
        remarks.extend(
            fault
                .mistakes
                .iter()
                .map(|mistake| Message::join([judge::fix(), (mistake.explanation)().fix], ": ")),
        );
    }
    let is_in_change = |line| {
        fault
            .change
            .as_ref()
            .is_some_and(|change| change.shows(line))
    };
    let place = fault
        .place
        .as_ref()
        .filter(|place| !is_in_change(place.first_line));
    FaultText {
        heading,
        reason: reason(fault),
        quoted_line: place
            .map(|place| format!("{} | {}", place.first_line, excerpt::opening(&place.text))),
        remarks,
        fault,
    }
}

/// Why the code is wrong, on one line.
pub fn reason(fault: &Fault) -> Message {
    let mistakes = fault
        .mistakes
        .iter()
        .map(|mistake| (mistake.explanation)().what);
    let sentences: Vec<_> = match &fault.cause {
        Cause::Trap(reason) => vec![reason.clone()],
        Cause::Rule(reason) => mistakes.chain([reason.clone()]).collect(),
        Cause::Code(code) if !has_evidence_as_reason(fault) => {
            mistakes.chain([faults::code_is_wrong(code)]).collect()
        }
        Cause::Code(code) => [faults::code_is_wrong(code)]
            .into_iter()
            .chain(fault.evidence.iter().map(runs))
            .collect(),
        Cause::Mistake => mistakes.collect(),
        Cause::Note(Note::Finding(finding)) => vec![faults::finding(findings::kind(finding.kind))],
        Cause::Note(Note::CompilerSaid(..)) => vec![faults::does_not_compile()],
        Cause::Note(Note::Prompt(place)) => vec![faults::sentence(
            crate::internal::text::judge::prompt(place.first_line),
        )],
        Cause::Note(note) => vec![notes::note(note)],
        Cause::Trace(found, answer) => {
            let clue = suspect::clue(found).map(faults::sentence);
            clue.into_iter()
                .chain([divergence::of_program(found, *answer)])
                .collect()
        }
    };
    Message::join(sentences, " ")
}

/// A plain mutation that removes no known mistake is explained by what the program does.
fn has_evidence_as_reason(fault: &Fault) -> bool {
    matches!(fault.cause, Cause::Code(_)) && fault.mistakes.is_empty()
}

/// What the program does before the change, where its snake then goes wrong, and what it does after.
fn runs(evidence: &Evidence) -> Message {
    let before = &evidence.before;
    let (game, answer) = (in_brief(&before.game), before.right.second);
    let mut sentences = vec![match evidence.has_other_changes {
        true => faults::among_others(game, result(before)),
        false => faults::as_written(game, result(before)),
    }];
    sentences.extend(
        evidence
            .divergence
            .iter()
            .map(|found| divergence::of_program(found, answer)),
    );
    sentences.push(match &evidence.after {
        Some(after) => faults::then_closer(result(after), answer),
        None => faults::then_right(answer),
    });
    Message::join(sentences, " ")
}
