//! The pipeline, from a source to its report. `steps` lists what happens, in order.

mod assembly;
mod explanation;
mod hidden_faults;
mod observation;
mod tracing;

use std::cell::OnceCell;

use assembly::Parts;
use explanation::Explainer;
pub use observation::observe;

use crate::internal::build::build;
use crate::internal::debug_prints::quiet_copy;
use crate::internal::diagnose::{Attempt, Halt, Tester, diagnose, find, shrink, with_retries};
use crate::internal::plan::{Plan, Stage};
use crate::internal::repair::{Case, Repair, Variants, repair, repair_compile_error};
use crate::internal::report::{Report, Reveal};
use crate::internal::runner::{Program, Runner};
use crate::internal::source::Source;

/// Calls `show` once, with the report so far, before the slow search for a fix begins.
pub async fn judge<R: Runner>(
    source: &Source,
    runner: &mut R,
    plan: &Plan<'_>,
    mut show: impl FnMut(&Report) -> Result<(), R::Error>,
) -> Result<Report, R::Error> {
    let mut show = |report: &Report| show(&report.revealing(plan.reveal));
    let report =
        with_retries(async |attempt| steps(source, runner, plan, attempt, &mut show).await).await?;
    Ok(report.revealing(plan.reveal))
}

async fn steps<R: Runner>(
    source: &Source,
    runner: &mut R,
    plan: &Plan<'_>,
    attempt: Attempt,
    show: &mut dyn FnMut(&Report) -> Result<(), R::Error>,
) -> Result<Report, Halt<R::Error>> {
    // Build. If the program has debugging prints, its logic is tested in a copy without them.
    plan.begin(Stage::Building);
    let mut original = match build(source.clone(), runner, plan.limits).await? {
        Ok(built) => built,
        Err(error) => {
            let mut report = assembly::of_compile_error(error, source, runner, plan);
            show(&report)?;
            if let Some(&line) = report.lines().first().filter(|_| wants_search(plan)) {
                let variants = Variants::new(source, source, &[]);
                let repair = repair_compile_error(&variants, line, runner, plan).await?;
                add_repair(repair, &mut report, &variants, runner, plan).await?;
            }
            return Ok(report);
        }
    };
    let mut quiet = quiet_copy(&mut original, runner, plan).await?;
    let verdict = quiet.as_ref().map(|copy| copy.first.verdict());
    let tested = quiet.as_mut().map_or(&mut original, |copy| &mut copy.built);

    // Find, shrink and diagnose.
    let mut tester = Tester::new(&mut tested.program, plan, attempt);
    let mut found = find(&mut tester, verdict).await?;
    let counterexample = shrink(&mut tester, &mut found).await?;
    let mut diagnosis = diagnose(&mut tester, found, counterexample).await?;

    // Trace.
    let findings = hidden_faults::find(tested, &diagnosis, runner, plan).await?;
    let traces = tracing::of_failures(tested, &diagnosis, &findings, runner, plan).await?;
    let print_removal = match quiet {
        Some(copy) => (copy.add_prints_to(&mut diagnosis, &mut original, plan.limits)).await?,
        None => Vec::new(),
    };
    drop(original.program);
    let parts = Parts {
        diagnosis: &diagnosis,
        traces,
        findings,
    };
    let mut report = assembly::of_source(parts, &original.source, runner, plan);
    show(&report)?;

    // Repair and explain.
    if wants_search(plan) {
        let variants = Variants::new(source, &original.source, &print_removal);
        let case = Case {
            built: &original.source,
            warnings: &original.warnings,
            failures: &diagnosis.failures,
            report: &report,
        };
        let repair = repair(&case, &variants, runner, plan).await?;
        add_repair(repair, &mut report, &variants, runner, plan).await?;
    }
    Ok(report)
}

/// The lines and the reasons come from the search too.
fn wants_search(plan: &Plan) -> bool {
    plan.reveal >= Reveal::Line && plan.budget.variants > 0
}

async fn add_repair<R: Runner>(
    repair: Option<Repair>,
    report: &mut Report,
    variants: &Variants<'_>,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<(), R::Error> {
    if let Some(repair) = repair {
        let faults = Explainer {
            report,
            variants,
            runner,
            plan,
            code: OnceCell::new(),
        }
        .faults(&repair)
        .await?;
        report.add_search(repair.result, faults);
    }
    Ok(())
}

/// Judges a program that has no source, such as the user's own command.
pub async fn judge_program<P: Program>(
    program: &mut P,
    plan: &Plan<'_>,
) -> Result<Report, P::Error> {
    let steps = async |attempt| {
        let mut tester = Tester::new(program, plan, attempt);
        let mut found = find(&mut tester, None).await?;
        let counterexample = shrink(&mut tester, &mut found).await?;
        diagnose(&mut tester, found, counterexample).await
    };
    Ok(assembly::of_program(&with_retries(steps).await?, plan).revealing(plan.reveal))
}
