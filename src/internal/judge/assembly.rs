//! Puts the results of the steps together as a `Report`.

use crate::Game;
use crate::internal::build::CompileError;
use crate::internal::diagnose::Diagnosis;
use crate::internal::findings::{self, Finding};
use crate::internal::plan::Plan;
use crate::internal::report::{Note, Report, Reveal};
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
    finished(of_diagnosis(diagnosis, plan), plan)
}

pub fn of_source<R: Runner>(parts: Parts, source: &Source, runner: &R, plan: &Plan) -> Report {
    let mut report = of_diagnosis(parts.diagnosis, plan);
    report.obstacles.clone_from(&source.obstacles);
    put_findings_first(parts.findings, &mut report, source);
    if let Some(traces) = &parts.traces {
        add_traces(traces, &mut report);
    }
    finished(with_context(report, source, runner), plan)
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
        ..Report::new(Verdict::CompileError, 0, plan.limits)
    };
    finished(with_context(report, source, runner), plan)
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

/// Adds the plan's notes, and removes what the plan does not reveal.
fn finished(mut report: Report, plan: &Plan) -> Report {
    report.notes.extend_from_slice(plan.notes);
    report.reveal = plan.reveal;
    if plan.reveal == Reveal::Game {
        report.notes.retain(|note| !note.gives_a_hint());
        report.mistakes.clear();
    }
    report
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
