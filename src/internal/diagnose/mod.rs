//! Finds a game that breaks a program, makes it small, and names the mistake.
//!
//! It reaches the program only as a [`Program`], and gives a [`Report`] that is plain data. This
//! file has the course of an diagnose.

mod acceptance;
mod conclusion;
mod counterexample;
mod evidence;
pub mod excerpt;
mod hypotheses;
mod line_ends;
mod printed;
mod program;
mod questions;
mod report;
mod run;
pub mod sanitized;
mod tester;

pub use acceptance::first_failure;
use evidence::Evidence;
use hypotheses::Hypothesis;
pub use hypotheses::cost;
pub use printed::Printed;
pub use program::{Batch, Isolation, Program};
pub use report::{Note, Report, Skip};
pub use run::{Exit, MAX_OUTPUT, Run, Usage, Verdict};
use tester::{Attempt, Halt, Tester};

use crate::Game;
use crate::internal::cases::{complexity, designed_set, disguised_games, random_games};
use crate::internal::contest::Limits;

/// How many small unplayed random games are searched for ones that tell hypotheses apart.
const POOL: usize = 1000;
/// How often the first failure, and then the counterexample, is run again alone.
const RERUNS_OF_FIRST: u32 = 2;
const RERUNS_OF_SMALLEST: u32 = 5;
/// How many failing games a report keeps.
const KEPT_FAILURES: usize = 12;

/// What a program is held to, and how many runs it is worth.
pub struct Plan<'a> {
    pub limits: Limits,
    pub budget: Budget,
    /// Played before the designed games. Each must be within the contest's limits.
    pub users_games: &'a [Game],
    /// The verdict to explain, if the program has that among others. Otherwise it is the first.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub random_games: usize,
    pub shrinking_runs: usize,
    /// No game that lasts longer is chosen.
    pub longest_game: Option<u64>,
}

impl Budget {
    /// For a program whose runs are quick.
    pub const FULL: Self = Self {
        random_games: 1000,
        shrinking_runs: 1500,
        longest_game: None,
    };

    fn allows(&self, game: &Game) -> bool {
        self.longest_game
            .is_none_or(|seconds| crate::solve(game).second <= seconds)
    }
}

/// What is about to be done, with the most runs that it can take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Building,
    Finding(usize),
    /// A failure is confirmed, and the rest of the games are played to learn more of it.
    Failed(Verdict, usize),
    Shrinking(usize),
    Naming(usize),
    Checking(usize),
    Tracing(usize),
    /// With the number of edits to try.
    Searching(usize),
    CheckingFix(usize),
}

/// Starts with quick runs, and starts again with more isolation if fresh processes contradict them.
pub async fn diagnose_program<P: Program>(
    program: &mut P,
    plan: &Plan<'_>,
    announce: &dyn Fn(Stage),
) -> Result<Report, P::Error> {
    let games = games_to_play(plan);
    let mut isolation = Isolation::Shared;
    let mut unrepeated = None;
    let mut report = loop {
        let mut tester = Tester::new(program, plan, isolation, announce);
        match attempt(&mut tester, games.clone()).await {
            Ok(report) => break report,
            Err(Halt::Error(error)) => return Err(error),
            // A host's failure may be the host's fault. That of a fresh process is not forgotten.
            Err(Halt::Inconsistent(failure)) => {
                unrepeated = failure.filter(|run| !run.was_hosted).or(unrepeated)
            }
        }
        // Runs that were alone already are never with_penalty.
        isolation = if isolation == Isolation::Shared {
            Isolation::NewProcess
        } else {
            Isolation::Alone
        };
    };
    if let (Verdict::Accepted, Some(run)) = (report.verdict, unrepeated) {
        report.notes.push(Note::Unrepeated {
            result: run.result(),
            game: run.game,
        });
    }
    Ok(report)
}

async fn attempt<P: Program>(
    tester: &mut Tester<'_, P>,
    mut games: Vec<Game>,
) -> Attempt<Report, P> {
    tester.announce(Stage::Finding(games.len()));
    let mut runs = tester.play_until(&games, Run::failed).await?;
    let mut report = Report::new(Verdict::Accepted, runs.len(), tester.plan.limits);
    let Some(mut first) = runs.last().filter(|run| run.failed()).cloned() else {
        report.usage = Some(acceptance::usage(tester, &runs).await?);
        return Ok(report);
    };

    report.verdict = first.verdict();
    if first.overran() {
        tester.announce(Stage::Failed(report.verdict, 0));
        let line_ends = line_ends::matter(tester, &runs).await?;
        report.notes.extend(line_ends);
        report.counterexample = Some(counterexample::smallest_overrun(tester, first).await?);
        return Ok(report);
    }
    first = tester.confirm(&first, RERUNS_OF_FIRST).await?;
    let rest = &mut games[runs.len()..];
    tester.announce(Stage::Failed(report.verdict, rest.len()));
    let line_ends = line_ends::matter(tester, &runs).await?;
    // A name or a crash would blame its logic for what it misreads.
    if let Some(note) = line_ends.filter(|_| tester.variation.is_none()) {
        let is_alike = |run: &Run| run.verdict() == first.verdict();
        let (smallest, _) = counterexample::shrink(tester, &first, is_alike).await?;
        report.counterexample = Some(tester.confirm(&smallest, 1).await?);
        report.notes.push(note);
        return Ok(report);
    }

    // Cheapest first: a program that prints its board each second will overrun on the large ones.
    rest.sort_by_cached_key(hypotheses::cost);
    tester.uses_reduced_time = true;
    runs.extend(tester.play_until(rest, Run::overran).await?);
    let is_wanted = |run: &&Run| Some(run.verdict()) == tester.plan.verdict && !run.overran();
    if let Some(wanted) = runs.iter().find(is_wanted) {
        (first, report.verdict) = (wanted.clone(), wanted.verdict());
    }
    explain(tester, &mut report, Evidence::new(runs), &first).await?;
    Ok(report)
}

async fn explain<P: Program>(
    tester: &mut Tester<'_, P>,
    report: &mut Report,
    mut evidence: Evidence,
    first: &Run,
) -> Attempt<(), P> {
    let smallest = counterexample::smallest(tester, &mut evidence, first).await?;
    let smallest = tester.confirm(&smallest, RERUNS_OF_SMALLEST).await?;
    if smallest.verdict() == Verdict::RuntimeError {
        report.notes.push(Note::Crashed {
            exit: smallest.exit.clone(),
            errors: excerpt::closing(&smallest.errors),
        });
    }
    report.notes.extend(tester.variation.take());
    let shows_crash = smallest.crashed();
    report.counterexample = Some(smallest);
    report.failures = Vec::from_iter(evidence.failures().map(|run| run.game.clone()));
    report.failures.truncate(KEPT_FAILURES);

    let hypotheses = test_hypotheses(tester, &mut evidence).await?;
    conclusion::conclude(report, &evidence, hypotheses);
    let other = other_failure(tester, &evidence, shows_crash).await?;
    report.notes.extend(other.map(Note::also_fails));
    Ok(())
}

/// A crash or an overrun, where the counterexample shows something else.
async fn other_failure<P: Program>(
    tester: &mut Tester<'_, P>,
    evidence: &Evidence,
    shows_crash: bool,
) -> Attempt<Option<Run>, P> {
    let crashed = evidence.runs.iter().filter(|run| run.crashed());
    match crashed.min_by_key(|run| complexity(&run.game)) {
        Some(crash) if !shows_crash => {
            let (smallest, _) = counterexample::shrink(tester, crash, Run::crashed).await?;
            tester.confirm(&smallest, 1).await.map(Some)
        }
        _ => Ok(evidence.unexplained_overrun().cloned()),
    }
}

/// Those that a verdict rests on, in order.
pub fn games_to_play(plan: &Plan) -> Vec<Game> {
    let mut games = plan.users_games.to_vec();
    games.extend(designed_set().into_iter().map(|case| case.game));
    games.extend(random_games().take(plan.budget.random_games));
    games.retain(|game| plan.budget.allows(game));
    games
}

/// A hypothesis must also predict games that were chosen after it was. If none does, larger ones get a
/// turn.
async fn test_hypotheses<P: Program>(
    tester: &mut Tester<'_, P>,
    evidence: &mut Evidence,
) -> Attempt<Vec<Hypothesis>, P> {
    let budget = tester.plan.budget;
    let unplayed = random_games().skip(budget.random_games);
    let mut small_games = unplayed.filter(|game| game.board() <= 20);
    let mistake_count =
        |hypotheses: &[Hypothesis]| hypotheses.first().map_or(0, |first| first.mistakes.len());

    let mut fitting = hypotheses::smallest_fitting(evidence);
    for _ in 0..=hypotheses::MAX_MISTAKES {
        let count = mistake_count(&fitting);
        if count == 0 {
            return Ok(fitting);
        }
        let pool = disguised_games().chain(small_games.by_ref().take(POOL));
        let pool = pool.filter(|game| budget.allows(game));
        let questions = questions::choose(&fitting, evidence, pool);
        tester.announce(Stage::Naming(questions.len()));
        let answers = tester.play_until(&questions, Run::overran).await?;
        evidence.runs.extend(answers);
        fitting = hypotheses::smallest_fitting(evidence);
        if mistake_count(&fitting) == count {
            return Ok(fitting);
        }
    }
    Ok(Vec::new())
}
