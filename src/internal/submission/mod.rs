//! Takes a source to its report: gets it past its obstacles, inquires, and looks inside it for the
//! line, the snake and a fix.

mod builder;
mod mending;
mod new_faults;
mod preparation;
mod quieting;
mod screening;
mod watching;

pub use builder::{Build, Builder, Checks};
pub use mending::{mend, patience};
use preparation::prepare;
pub use screening::{Bench, Screened, Screening};
pub use watching::most_lines;

use crate::Game;
use crate::internal::findings::{self, Finding};
use crate::internal::inquiry::{
    Batch, Care, Note, Plan, Report, Run, Stage, Subject, Verdict, checked, inquire,
};
use crate::internal::mend::prints::Quieting;
use crate::internal::source::{Source, input};
use crate::internal::watch::OwnSnake;

/// A report, and what a search for a fix starts from.
pub struct Judged {
    pub report: Report,
    /// As it was given.
    source: Source,
    /// With its repairs, if it builds.
    repaired: Option<Source>,
    quieting: Quieting,
    /// All of the compiler's, of which the report has only the first.
    warnings: Vec<Finding>,
}

pub async fn judge<B: Builder>(
    source: Source,
    builder: &mut B,
    plan: &Plan<'_>,
    announce: &dyn Fn(Stage),
) -> Result<Judged, B::Error> {
    announce(Stage::Building);
    let mut judged = Judged {
        report: Report::new(Verdict::CompileError, 0, plan.limits),
        source: source.clone(),
        repaired: None,
        quieting: Quieting::default(),
        warnings: Vec::new(),
    };
    let mut built = match prepare(source, builder, plan.limits).await? {
        Ok(built) => built,
        Err((note, obstacles)) => {
            (judged.report.notes, judged.report.obstacles) = (vec![note], obstacles);
            note_missing_input(&mut judged.report, &judged.source);
            return Ok(judged);
        }
    };

    // Where there are stray prints, the logic is judged in a copy without them.
    let mut quiet = quieting::find(&mut built, builder, plan).await?;
    let plan = &Plan {
        verdict: quiet.as_ref().map(|quiet| quiet.first.verdict()),
        ..*plan
    };
    let studied = quiet.as_mut().map_or(&mut built, |quiet| &mut quiet.built);
    let mut report = inquire(&mut studied.program, plan, announce).await?;
    if let Some(run) = &report.counterexample {
        report.own_snake = watching::own_snake(studied, run, plan.limits, announce).await?;
    }
    let mut found = findings::of_warnings(&studied.warnings, &studied.source);
    if let Some(caught) = checked_finding(&studied.source, &report, builder, announce).await? {
        found.retain(|warning| warning.place != caught.place);
        found.insert(0, caught);
    }
    if let Some(quiet) = quiet {
        judged.quieting = quiet.restore(&mut report, &mut built).await?;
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
pub async fn observe<B: Builder>(
    source: Source,
    game: &Game,
    builder: &mut B,
    plan: &Plan<'_>,
) -> Result<Result<(Run, Option<OwnSnake>), Note>, B::Error> {
    let mut built = match prepare(source, builder, plan.limits).await? {
        Ok(built) => built,
        Err((note, _)) => return Ok(Err(note)),
    };
    let run = play_alone(&mut built.program, game, plan).await?;
    let own_snake = match quieting::find(&mut built, builder, plan).await? {
        Some(mut quiet) => {
            let run = play_alone(&mut quiet.built.program, game, plan).await?;
            watching::own_snake(&mut quiet.built, &run, plan.limits, &|_| {}).await?
        }
        None => watching::own_snake(&mut built, &run, plan.limits, &|_| {}).await?,
    };
    Ok(Ok((run, own_snake)))
}

async fn play_alone<S: Subject>(
    program: &mut S,
    game: &Game,
    plan: &Plan<'_>,
) -> Result<Run, S::Error> {
    let batch = Batch::new(
        std::slice::from_ref(game),
        plan.limits,
        Care::Alone,
        &|_| true,
    );
    Ok(program.play(batch).await?.remove(0))
}

async fn checked_finding<B: Builder>(
    source: &Source,
    report: &Report,
    builder: &mut B,
    announce: &dyn Fn(Stage),
) -> Result<Option<Finding>, B::Error> {
    let Some(mut program) = builder.build_checked(source, Checks::StopAtFault).await? else {
        return Ok(None);
    };
    let run = checked::find_fault(&mut program, report, announce).await?;
    Ok(run.and_then(|run| findings::of_checked_run(&run.game, &run.errors, source)))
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
