//! Takes a source to its report: gets it past its obstacles, inquires, and looks inside it for the
//! line, the snake and a fix.

mod debug_prints;
mod new_faults;
mod prefilter;
mod preparation;
mod runner;
mod search;
mod tracing;

pub use prefilter::{Bench, Filtered, Prefilter};
use preparation::prepare;
pub use runner::{Build, OnFault, Runner};
pub use search::{repair, time_budget};
pub use tracing::most_lines;

use crate::Game;
use crate::internal::diagnose::{
    Batch, Isolation, Note, Plan, Program, Report, Run, Stage, Verdict, diagnose_program, sanitized,
};
use crate::internal::findings::{self, Finding};
use crate::internal::repair::prints::PrintRemoval;
use crate::internal::source::{Source, input};
use crate::internal::trace::OwnSnake;

/// A report, and what a search for a fix starts from.
pub struct Judged {
    pub report: Report,
    /// As it was given.
    source: Source,
    /// With its workarounds, if it builds.
    repaired: Option<Source>,
    removal: PrintRemoval,
    /// All of the compiler's, of which the report has only the first.
    warnings: Vec<Finding>,
}

pub async fn judge<R: Runner>(
    source: Source,
    runner: &mut R,
    plan: &Plan<'_>,
    announce: &dyn Fn(Stage),
) -> Result<Judged, R::Error> {
    announce(Stage::Building);
    let mut judged = Judged {
        report: Report::new(Verdict::CompileError, 0, plan.limits),
        source: source.clone(),
        repaired: None,
        removal: PrintRemoval::default(),
        warnings: Vec::new(),
    };
    let mut built = match prepare(source, runner, plan.limits).await? {
        Ok(built) => built,
        Err((note, obstacles)) => {
            (judged.report.notes, judged.report.obstacles) = (vec![note], obstacles);
            note_missing_input(&mut judged.report, &judged.source);
            return Ok(judged);
        }
    };

    // Where there are stray prints, the logic is judged in a copy without them.
    let mut quiet = debug_prints::find(&mut built, runner, plan).await?;
    let plan = &Plan {
        verdict: quiet.as_ref().map(|quiet| quiet.first.verdict()),
        ..*plan
    };
    let studied = quiet.as_mut().map_or(&mut built, |quiet| &mut quiet.built);
    let mut report = diagnose_program(&mut studied.program, plan, announce).await?;
    if let Some(run) = &report.counterexample {
        report.own_snake = tracing::own_snake(studied, run, plan.limits, announce).await?;
    }
    let mut found = findings::of_warnings(&studied.warnings, &studied.source);
    if let Some(caught) = sanitizer_finding(&studied.source, &report, runner, announce).await? {
        found.retain(|warning| warning.place != caught.place);
        found.insert(0, caught);
    }
    if let Some(quiet) = quiet {
        judged.removal = quiet.restore(&mut report, &mut built).await?;
    }
    lead_with(found, &mut report, &built.source);
    note_missing_input(&mut report, &built.source);
    report.obstacles.clone_from(&built.source.obstacles);
    judged.warnings = findings::of_all_warnings(&built.warnings, &built.source);
    Ok(Judged {
        report,
        repaired: Some(built.source),
        ..judged
    })
}

/// What a source does on one game, or else the report that it does not build.
pub async fn observe<R: Runner>(
    source: Source,
    game: &Game,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Result<(Run, Option<OwnSnake>), Note>, R::Error> {
    let mut built = match prepare(source, runner, plan.limits).await? {
        Ok(built) => built,
        Err((note, _)) => return Ok(Err(note)),
    };
    let run = play_alone(&mut built.program, game, plan).await?;
    let own_snake = match debug_prints::find(&mut built, runner, plan).await? {
        Some(mut quiet) => {
            let run = play_alone(&mut quiet.built.program, game, plan).await?;
            tracing::own_snake(&mut quiet.built, &run, plan.limits, &|_| {}).await?
        }
        None => tracing::own_snake(&mut built, &run, plan.limits, &|_| {}).await?,
    };
    Ok(Ok((run, own_snake)))
}

async fn play_alone<P: Program>(
    program: &mut P,
    game: &Game,
    plan: &Plan<'_>,
) -> Result<Run, P::Error> {
    let batch = Batch::new(
        std::slice::from_ref(game),
        plan.limits,
        Isolation::Alone,
        &|_| true,
    );
    Ok(program.play(batch).await?.remove(0))
}

async fn sanitizer_finding<R: Runner>(
    source: &Source,
    report: &Report,
    runner: &mut R,
    announce: &dyn Fn(Stage),
) -> Result<Option<Finding>, R::Error> {
    let Some(mut program) = runner.build_sanitized(source, OnFault::Stop).await? else {
        return Ok(None);
    };
    let run = sanitized::find_fault(&mut program, report, announce).await?;
    Ok(run.and_then(|run| findings::of_sanitized_run(&run.game, &run.errors, source)))
}

/// The text can only suggest that, so it is said only where it explains the verdict.
fn note_missing_input(report: &mut Report, source: &Source) {
    if report.verdict == Verdict::Accepted || !input::reads_nothing(source) {
        return;
    }
    let uncalled = input::uncalled_function(source);
    let is_constant = |note: &Note| matches!(note, Note::Constant(_));
    if uncalled.is_some() || report.notes.iter().any(is_constant) {
        report.notes.push(Note::ReadsNoInput { uncalled });
    }
}

/// Puts the findings first. A crash that names its line becomes one, in place of its raw words.
fn lead_with(mut found: Vec<Finding>, report: &mut Report, source: &Source) {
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
