//! Judges a variant in full, as if the user had saved it. Only a variant that passes is a fix.

use super::new_faults::OldFaults;
use super::variants::{Case, Variants};
use crate::Game;
use crate::internal::build::build;
use crate::internal::cases::random_games_from;
use crate::internal::diagnose::first_failure;
use crate::internal::findings::{self, Finding};
use crate::internal::plan::{Plan, Stage};
use crate::internal::report::Fix;
use crate::internal::run::Run;
use crate::internal::runner::Runner;
use crate::internal::source::Source;
use crate::internal::source::edit::Edit;

/// A fix must also pass this many games that played no part in finding it.
const UNSEEN_GAMES: usize = 200;
/// The earlier steps may have used the random games before this one.
const FIRST_UNSEEN: usize = 5000;

pub struct Verifier<'a> {
    case: &'a Case<'a>,
    variants: &'a Variants<'a>,
    plan: &'a Plan<'a>,
    pub is_late: &'a (dyn Fn() -> bool + Sync),
    old_faults: OldFaults<'a>,
    /// How many variants have been built and judged.
    pub checks: usize,
}

pub enum Checked {
    Fixes(Fix),
    Fails(Box<Run>),
    /// The variant does not build, or has a new obstacle.
    Unusable,
    /// The variant passes every game, but has new undefined behaviour.
    AddsFault,
}

impl<'a> Verifier<'a> {
    /// `base` is the variant with no edits.
    pub fn new(
        case: &'a Case,
        variants: &'a Variants,
        base: &'a Source,
        plan: &'a Plan,
        is_late: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        let warnings = findings::of_all_warnings(case.warnings, case.built);
        let known = case.report.findings().chain(&warnings);
        Self {
            case,
            variants,
            plan,
            is_late,
            old_faults: OldFaults::new(base, known, plan.limits),
            checks: 0,
        }
    }

    /// A fix may keep the undefined behaviour that the original had, unless it `must_be_clean`.
    pub async fn check<R: Runner>(
        &mut self,
        edits: &[Edit],
        must_be_clean: bool,
        runner: &mut R,
    ) -> Result<Checked, R::Error> {
        let (mut games, counts) = games_for_fix(self.plan, self.checks);
        games.splice(
            ..0,
            self.case
                .report
                .counterexample
                .iter()
                .map(|run| run.game.clone()),
        );
        self.checks += 1;
        self.plan.begin(Stage::CheckingFix(games.len()));

        let variant = self.variants.as_saved(edits);
        let Ok(mut built) = build(variant, runner, self.plan.limits).await? else {
            return Ok(Checked::Unusable);
        };
        let is_old = |obstacle| self.case.built.obstacles.contains(obstacle);
        if !built.source.obstacles.iter().all(is_old) {
            return Ok(Checked::Unusable);
        }
        let failure = first_failure(&mut built.program, self.plan, &games, self.is_late).await?;
        if let Some(run) = failure {
            return Ok(Checked::Fails(Box::new(run)));
        }
        let copy = (&built.source, built.warnings.as_str());
        let Some(kept) = self.old_faults.kept_by(copy, must_be_clean, runner).await? else {
            return Ok(Checked::AddsFault);
        };
        let is_kept = |finding: &&Finding| kept.iter().any(|fault| fault.is(finding));
        Ok(Checked::Fixes(Fix {
            kept_findings: self
                .case
                .report
                .findings()
                .filter(is_kept)
                .cloned()
                .collect(),
            ..Fix::new(self.variants.given, &self.variants.for_user(edits), counts)
        }))
    }
}

/// The games that a fix must pass, and how many of them are usual and unseen. Each attempt gets
/// other unseen games.
pub fn games_for_fix(plan: &Plan, attempt: usize) -> (Vec<Game>, (usize, usize)) {
    let mut games = plan.games();
    let counts = (games.len(), UNSEEN_GAMES);
    let unseen = random_games_from(FIRST_UNSEEN + attempt * UNSEEN_GAMES);
    games.extend(unseen.take(UNSEEN_GAMES));
    (games, counts)
}
