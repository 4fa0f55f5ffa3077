//! Looks for faults that a program's output does not show: compiler warnings and undefined behaviour.

use crate::internal::build::Built;
use crate::internal::diagnose::{Diagnosis, sanitized};
use crate::internal::findings::{self, Finding};
use crate::internal::plan::Plan;
use crate::internal::report::Reveal;
use crate::internal::runner::{OnFault, Runner};

/// What a sanitizer build caught comes first.
pub async fn find<R: Runner>(
    built: &Built<R::Program>,
    diagnosis: &Diagnosis,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Vec<Finding>, R::Error> {
    if plan.reveal < Reveal::Cause {
        return Ok(Vec::new());
    }
    let source = &built.source;
    let mut found = findings::of_warnings(&built.warnings, source);
    if let Some(mut program) = runner.build_sanitized(source, OnFault::Stop).await?
        && let Some(run) = sanitized::find_fault(&mut program, diagnosis, plan).await?
        && let Some(caught) = findings::of_sanitized_run(&run.game, &run.errors, source)
    {
        found.retain(|warning| warning.place != caught.place);
        found.insert(0, caught);
    }
    Ok(found)
}
