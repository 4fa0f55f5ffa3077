//! The last step: searches for a few small changes that make a program pass.
//!
//! The `rules` list candidate changes, and `ranking` puts them in order. A list of changes makes a
//! variant of the source. The `grader` runs variants in the quick `prefilter` and gives each a
//! `score`, and the `search` goes on from the best of its `branches`. A variant that passes goes
//! through `simplification` and then `verification`. If none passes, `partial` finds the changes
//! that still fix something.

mod branches;
mod combined;
mod compile_errors;
mod conversion_check;
mod grader;
mod new_faults;
mod partial;
mod prefilter;
mod ranking;
mod rules;
mod score;
mod search;
mod simplification;
mod steps;
mod variants;
mod verification;

use std::time::Duration;

use branches::Branches;
pub use combined::Combined;
pub use compile_errors::repair_compile_error;
use grader::{Grader, without};
pub use partial::is_closer;
use prefilter::Prefilter;
pub use ranking::{Hints, Ranked, candidates};
pub use rules::{Candidate, RULES, quote};
use search::Search;
pub use variants::{Case, Variants};
use verification::{Checked, Verifier};

use crate::Game;
use crate::internal::build::risk_of;
use crate::internal::contest::Language;
use crate::internal::plan::Plan;
use crate::internal::report::{NoFix, Note, Report, SearchResult};
use crate::internal::runner::Runner;
use crate::internal::source::Source;
use crate::internal::source::syntax::{Code, Uneditable};

/// The last resort, for a very slow computer. Each run and each build also keeps its usual limit.
const TIME_LIMIT: Duration = Duration::from_secs(5 * 60);
/// The most text, in all variants with one change. So a long source gets fewer variants.
const MAX_BYTES: usize = 6 << 20;

pub struct Repair {
    pub result: SearchResult,
    /// The changes of the fix. If there is no fix, the changes that are known to help, in order.
    pub changes: Vec<Change>,
}

pub struct Change {
    pub candidate: Candidate,
    pub is_trap: bool,
    /// A game that the change improves, if there is no fix.
    pub shown_by: Option<Game>,
}

impl Change {
    fn of(ranked: &Ranked) -> Self {
        Self {
            candidate: ranked.candidate.clone(),
            is_trap: ranked.rule.is_trap,
            shown_by: None,
        }
    }
}

/// Gives `None` if no fix could be trusted, or if baem cannot edit the language.
pub async fn repair<R: Runner>(
    case: &Case<'_>,
    variants: &Variants<'_>,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Option<Repair>, R::Error> {
    let unchanged = |result| {
        Ok(Some(Repair {
            result,
            changes: Vec::new(),
        }))
    };
    let code = match Code::editable(&variants.text, case.built.language) {
        _ if !may_be_fixed(case.report) => return Ok(None),
        Ok(code) => code,
        Err(Uneditable::Language) => return Ok(None),
        Err(reason) => return unchanged(Err(NoFix::Uneditable(reason))),
    };
    if let Some(risk) = risk_of::<R>(&case.built.edited_copy(case.built.text.clone())) {
        return unchanged(Err(NoFix::Unsafe(risk)));
    }

    let (clock, start) = (plan.clock, (plan.clock)());
    let is_late = &|| clock() > start + TIME_LIMIT;
    let base = &variants.for_prefilter(&[]);
    let mut verifier = Verifier::new(case, variants, base, plan, is_late);
    if case
        .report
        .notes
        .iter()
        .any(|note| matches!(note, Note::RightWhenQuiet(_)))
    {
        return unchanged(match verifier.check(&[], false, runner).await? {
            Checked::Fixes(fix) => Ok(fix),
            _ => Err(NoFix::NoneFound),
        });
    }

    let hints = Hints::of(case.report);
    let mut ranked = candidates(&code, &hints);
    ranked.retain(|ranked| variants.allow(&ranked.candidate));
    let budget = budget_for(base, plan);
    let prefilter = Prefilter::new(base, plan.limits, budget, is_late);
    let grader = Grader::new(case, variants, &ranked, prefilter, runner);
    let branches = Branches::new(&ranked, hints.mistakes, budget);
    let mut search = Search::new(grader, branches, verifier, plan);
    Ok(Some(match search.run().await? {
        Some((changes, fix)) => Repair {
            result: Ok(fix),
            changes: with_true_reasons(&changes, &mut search.grader).await?,
        },
        None => Repair {
            result: Err(search.why_no_fix()),
            changes: partial::confirmed(&mut search).await?,
        },
    }))
}

/// A change whose reason does not hold is explained as a plain mutation.
async fn with_true_reasons<R: Runner>(
    changes: &[usize],
    grader: &mut Grader<'_, R>,
) -> Result<Vec<Change>, R::Error> {
    let mut all = Vec::new();
    for &index in changes {
        let mut change = Change::of(&grader.candidates[index]);
        if !conversion_check::has_true_reason(&without(changes, &[index]), index, grader).await? {
            (change.is_trap, change.candidate.reason) = (false, None);
        }
        all.push(change);
    }
    Ok(all)
}

/// Any edit may pass by luck if a program's results vary for no known reason.
fn may_be_fixed(report: &Report) -> bool {
    let varies = report
        .notes
        .iter()
        .any(|note| matches!(note, Note::Varies { .. }));
    report.counterexample.is_some() && !(varies && report.findings().count() == 0)
}

/// The longer a language takes to compile, the fewer variants it gets.
fn budget_for(source: &Source, plan: &Plan) -> usize {
    let for_script = plan
        .budget
        .variants
        .min(MAX_BYTES / source.text.len().max(1));
    match source.language {
        Language::Python | Language::JavaScript => for_script,
        Language::Cpp => for_script / 4,
        _ => for_script / 2,
    }
}
