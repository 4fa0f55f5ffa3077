//! Finds a game that breaks a program, makes it small, and names the mistake.
//!
//! It reaches the program only as a [`Subject`], and gives a [`Report`] that is plain data. This
//! file has the course of an inquiry.

mod common_ground;
mod conclusion;
mod counterexample;
mod evidence;
mod examiner;
pub mod excerpt;
mod printed;
mod questions;
mod report;
mod run;
mod subject;
mod theories;

pub use common_ground::{Measure, Threshold};
use evidence::Evidence;
use examiner::Examiner;
pub use report::{Note, Report};
pub use run::{Exit, Run, Verdict};
pub use subject::{Batch, Subject};
use theories::Theory;

use crate::Game;
use crate::internal::cases::{designed_set, disguised_games, random_games};
use crate::internal::contest::Limits;

/// How many small unplayed random games are searched for ones that tell theories apart.
const POOL: usize = 1000;

/// What a program is held to, and how many runs it is worth.
pub struct Plan<'a> {
    pub limits: Limits,
    pub budget: Budget,
    /// Played after the designed games. Each must be within the contest's limits.
    pub users_games: &'a [Game],
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub random_games: usize,
    pub shrinking_runs: usize,
}

/// What is about to be done, with the most runs that it can take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Building,
    Finding(usize),
    Shrinking(usize),
    Naming(usize),
}

pub async fn inquire<S: Subject>(
    subject: &mut S,
    plan: &Plan<'_>,
    announce: &dyn Fn(Stage),
) -> Result<Report, S::Error> {
    let mut examiner = Examiner::new(subject, plan, announce);
    let mut games = games_to_play(plan);
    announce(Stage::Finding(games.len()));
    let mut runs = examiner.play_until(&games, Run::failed).await?;

    let mut report = Report::new(Verdict::Accepted, runs.len(), plan.limits);
    let Some(first_failure) = runs.last().filter(|run| run.failed()).cloned() else {
        return Ok(report);
    };
    report.verdict = first_failure.verdict();
    if first_failure.overran() {
        let smallest = counterexample::smallest_overrun(&mut examiner, first_failure).await?;
        report.counterexample = Some(smallest);
        return Ok(report);
    }

    // Cheapest first: a program that prints its board each second will overrun on the large ones.
    let rest = &mut games[runs.len()..];
    rest.sort_by_cached_key(theories::cost);
    runs.extend(examiner.play_until(rest, Run::overran).await?);
    let mut evidence = Evidence::new(runs);

    let smallest = counterexample::smallest(&mut examiner, &mut evidence, &first_failure).await?;
    if smallest.verdict() == Verdict::RuntimeError {
        report.notes.push(Note::Crashed {
            exit: smallest.exit.clone(),
            errors: smallest.errors.clone(),
        });
    }
    report.counterexample = Some(smallest);

    let theories = test_theories(&mut examiner, &mut evidence).await?;
    conclusion::conclude(&mut report, &evidence, &theories);
    Ok(report)
}

fn games_to_play(plan: &Plan) -> Vec<Game> {
    let mut games = Vec::from_iter(designed_set().into_iter().map(|case| case.game));
    games.extend_from_slice(plan.users_games);
    games.extend(random_games().take(plan.budget.random_games));
    games
}

/// A theory must also predict games that were chosen after it was. If none does, larger ones get a
/// turn.
async fn test_theories<S: Subject>(
    examiner: &mut Examiner<'_, S>,
    evidence: &mut Evidence,
) -> Result<Vec<Theory>, S::Error> {
    let unplayed = random_games().skip(examiner.plan.budget.random_games);
    let mut small_games = unplayed.filter(|game| game.board() <= 20);
    let mistake_count =
        |theories: &[Theory]| theories.first().map_or(0, |first| first.mistakes.len());

    let mut fitting = theories::smallest_fitting(evidence);
    loop {
        let count = mistake_count(&fitting);
        if count == 0 {
            return Ok(fitting);
        }
        let pool = disguised_games().chain(small_games.by_ref().take(POOL));
        let questions = questions::choose(&fitting, evidence, pool);
        examiner.announce(Stage::Naming(questions.len()));
        let answers = examiner.play_until(&questions, Run::overran).await?;
        evidence.runs.extend(answers);
        fitting = theories::smallest_fitting(evidence);
        if mistake_count(&fitting) == count {
            return Ok(fitting);
        }
    }
}
