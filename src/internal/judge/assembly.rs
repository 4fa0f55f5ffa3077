//! Puts the results of the steps together as a `Report`.

use crate::Game;
use crate::internal::build::CompileError;
use crate::internal::diagnose::Diagnosis;
use crate::internal::findings::{self, Finding, Place};
use crate::internal::mistakes::{EXTRA_OUTPUT, Mistake};
use crate::internal::plan::Plan;
use crate::internal::report::{Cause, Fault, Note, Report, TestCounts};
use crate::internal::run::{Run, Verdict};
use crate::internal::runner::Runner;
use crate::internal::source::{Source, input};
use crate::internal::trace::Traces;

/// What the steps found out about a source that builds.
pub struct Parts<'a> {
    pub diagnosis: &'a Diagnosis,
    pub traces: Option<Traces>,
    pub findings: Vec<Finding>,
}

pub fn of_program(diagnosis: &Diagnosis, plan: &Plan) -> Report {
    finished(of_diagnosis(diagnosis, plan), None, plan)
}

pub fn of_source<R: Runner>(parts: Parts, source: &Source, runner: &R, plan: &Plan) -> Report {
    let mut report = of_diagnosis(parts.diagnosis, plan);
    report.obstacles.clone_from(&source.obstacles);
    put_findings_first(parts.findings, &mut report, source);
    if let Some(traces) = &parts.traces {
        add_traces(traces, &mut report);
    }
    finished(with_context(report, source, runner), Some(source), plan)
}

pub fn of_compile_error<R: Runner>(
    (note, obstacles): CompileError,
    source: &Source,
    runner: &R,
    plan: &Plan,
) -> Report {
    let report = Report {
        notes: vec![note],
        obstacles,
        tests: TestCounts::of(&[]),
        ..Report::new(Verdict::CompileError, 0, plan.limits)
    };
    finished(with_context(report, source, runner), Some(source), plan)
}

fn of_diagnosis(diagnosis: &Diagnosis, plan: &Plan) -> Report {
    let counterexample = diagnosis.counterexample.clone();
    let verdict = counterexample
        .as_ref()
        .map_or(Verdict::Accepted, Run::verdict);
    Report {
        counterexample,
        mistakes: diagnosis.mistakes.clone(),
        rules: diagnosis.rules,
        notes: diagnosis.notes.clone(),
        usage: diagnosis.usage,
        tests: diagnosis.tests,
        ..Report::new(verdict, diagnosis.games, plan.limits)
    }
}

fn add_traces(traces: &Traces, report: &mut Report) {
    // With debugging prints, the original's counterexample may not be the game that was traced.
    if report.counterexample.as_ref().map(|run| &run.game)
        == traces.plain.last().map(|run| &run.game)
    {
        report.own_snake = traces.own_snake(&report.mistakes, report.rules.as_ref());
    }
    for note in &mut report.notes {
        if let Note::Finding(finding) = note {
            traces.add_values_to(finding);
        }
    }
}

/// Adds what is known from the source's text, and about the tools that built it.
fn with_context<R: Runner>(mut report: Report, source: &Source, runner: &R) -> Report {
    report.cells.clone_from(&source.cells);
    report.notes.extend(missing_input(&report, source));
    report
        .obstacles
        .retain(|obstacle| runner.is_sure_of(obstacle));
    if !R::MEASURES_USAGE {
        report.usage = None;
    }
    report.notes.extend(runner.notes_on(&report));
    report
}

/// Adds the plan's notes, and lists the faults that are known before the search for a fix.
fn finished(mut report: Report, source: Option<&Source>, plan: &Plan) -> Report {
    // A snake that turns wrongly may never meet its body, so that alone proves nothing about the body.
    let has_no_body = report.own_snake.as_ref().is_some_and(|own| !own.has_body);
    report
        .notes
        .retain(|note| has_no_body || *note != Note::IgnoresApples { turns_well: false });
    report.notes.extend_from_slice(plan.notes);

    let of_mistake = |mistake: &'static Mistake| {
        let is_print = |note: &&Note| matches!(note, Note::DebugPrints(_) | Note::Prompt(_));
        let prints = report
            .notes
            .iter()
            .rfind(is_print)
            .filter(|_| mistake.id == EXTRA_OUTPUT);
        match prints {
            Some(note) => Fault {
                mistakes: vec![mistake],
                ..fault_in(note, source)
            },
            None => Fault::of_mistake(mistake),
        }
    };
    let mut faults = Vec::from_iter(report.mistakes.iter().copied().map(of_mistake));
    faults.extend(
        report
            .notes
            .iter()
            .filter(|note| note.is_a_fault())
            .map(|note| fault_in(note, source)),
    );
    if let Some((divergence, suspect)) = report
        .divergence()
        .zip(report.suspect().filter(|suspect| suspect.is_at_fault))
    {
        let place = Some(suspect.place.clone());
        match &mut faults[..] {
            [only] if only.place.is_none() && report.rules.is_some() => only.place = place,
            _ if report.rules.is_some() => {}
            _ => {
                let answer = report
                    .counterexample
                    .as_ref()
                    .map_or(0, |run| run.right.second);
                faults.insert(
                    0,
                    Fault::new(Cause::Trace(divergence.clone(), answer), place),
                );
            }
        }
    }
    Report { faults, ..report }
}

pub fn fault_in(note: &Note, source: Option<&Source>) -> Fault {
    let place = match note {
        Note::Finding(Finding { place, .. }) | Note::CompilerSaid(_, place) => place.clone(),
        Note::Prompt(place) => Some(place.clone()),
        Note::DebugPrints(lines) => source
            .zip(lines.first())
            .and_then(|(source, &line)| Place::new(source, line)),
        _ => None,
    };
    Fault::new(Cause::Note(note.clone()), place)
}

/// The text can only suggest that a program reads no input. So the note is made only where it
/// explains the verdict.
fn missing_input(report: &Report, source: &Source) -> Option<Note> {
    if report.verdict == Verdict::Accepted || !input::reads_nothing(source) {
        return None;
    }
    let uncalled = input::uncalled_function(source);
    let is_constant = |note: &Note| matches!(note, Note::Constant(_));
    let explains_verdict = uncalled.is_some() || report.notes.iter().any(is_constant);
    explains_verdict.then_some(Note::ReadsNoInput { uncalled })
}

/// A crash that names its line becomes a finding too, and replaces the note with its raw text.
fn put_findings_first(mut found: Vec<Finding>, report: &mut Report, source: &Source) {
    let has_line_for = |game: &Game, found: &[Finding]| {
        found
            .iter()
            .any(|finding| finding.place.is_some() && finding.game() == Some(game))
    };
    if let Some(run) = &report.counterexample
        && run.hides_crash()
    {
        found.extend(findings::of_crash(&run.game, &run.errors, source));
    }
    report.notes.retain(|note| {
        let (game, errors) = match (note, &report.counterexample) {
            (Note::Crashed { .. }, Some(run)) => (&run.game, &run.errors),
            (
                Note::AlsoFails {
                    game,
                    verdict: Verdict::RuntimeError | Verdict::WrongAnswer,
                    errors,
                },
                _,
            ) => (game, errors),
            _ => return true,
        };
        found.extend(findings::of_crash(game, errors, source));
        !has_line_for(game, &found)
    });
    report
        .notes
        .splice(..0, found.into_iter().map(Note::Finding));
}
