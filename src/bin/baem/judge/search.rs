//! The course of an inquiry: find a failure, survey the rest, shrink, and name the mistake.

use baem::Game;

use super::conclusion::conclude;
use super::diagnosis::{self, Theory};
use super::evidence::Evidence;
use super::note::Note;
use super::process::Exit;
use super::run::Run;
use super::runner::Runner;
use super::{Report, shrinking};
use crate::cases::{designed_set, disguised_games, random_games, size};
use crate::failure::Result;
use crate::text::judge as words;

/// How many small unplayed random games are searched for ones that tell theories apart.
const POOL: usize = 1000;

pub fn examine(runner: &Runner, users_games: &[Game]) -> Result<Report> {
    let random_count = runner.program.allowance.random_games;
    let designed = designed_set().into_iter().map(|case| case.game);
    let mut games: Vec<Game> = designed
        .chain(users_games.iter().cloned())
        .chain(random_games().take(random_count))
        .collect();
    runner.progress.begin(words::running(), games.len());
    let mut runs = runner.until(&games, Run::failed)?;
    let mut report = Report::new(runs.len(), runner.program.allowance.limits);
    let Some(first) = runs.last().filter(|run| run.failed()).cloned() else {
        return Ok(report);
    };
    report.verdict = first.verdict();
    if first.overran() {
        runner
            .progress
            .begin(words::shrinking(), runner.program.allowance.shrinking_runs);
        report.counterexample = Some(shrinking::smallest_overrun(runner, &first)?);
        return Ok(report);
    }

    // Cheapest first: a program that prints its board each second will overrun on the large ones.
    let rest = &mut games[runs.len()..];
    rest.sort_by_cached_key(diagnosis::cost);
    runs.extend(runner.until(rest, Run::overran)?);
    let mut evidence = Evidence::new(runs);

    let counterexample = shrink(runner, &mut evidence, &first)?;
    if let Exit::Status(status) = counterexample.exit {
        report.notes.extend(
            (!status.success()).then(|| Note::Crashed(status, counterexample.errors.clone())),
        );
    }
    report.counterexample = Some(counterexample);
    let theories = test_theories(runner, &mut evidence)?;
    conclude(&mut report, &evidence, &theories);
    Ok(report)
}

/// Where there are debugging prints and a wrong answer too, the game has to show the wrong answer.
fn shrink(runner: &Runner, evidence: &mut Evidence, first: &Run) -> Result<Run> {
    runner
        .progress
        .begin(words::shrinking(), runner.program.allowance.shrinking_runs);
    let is_alike = |run: &Run| run.verdict() == first.verdict();
    let has_wrong_logic = evidence
        .runs
        .iter()
        .any(|run| is_alike(run) && evidence.is_wrong(run));
    let still_fails = |run: &Run| is_alike(run) && (evidence.is_wrong(run) || !has_wrong_logic);
    let start = evidence
        .runs
        .iter()
        .filter(|run| still_fails(run))
        .min_by_key(|run| size(&run.game));
    let (smallest, runs) = shrinking::smallest(runner, start.unwrap_or(first), still_fails)?;
    evidence.runs.extend(runs);
    Ok(smallest)
}

/// A theory must also predict games that were chosen after it was. If none does, larger ones get a turn.
fn test_theories(runner: &Runner, evidence: &mut Evidence) -> Result<Vec<Theory>> {
    let mut pool = random_games()
        .skip(runner.program.allowance.random_games)
        .filter(|game| game.board() <= 20);
    let mut theories = diagnosis::theories(evidence);
    while let Some(count) = theories
        .first()
        .map(|theory| theory.mistakes.len())
        .filter(|&count| count > 0)
    {
        let questions = diagnosis::questions(
            &theories,
            evidence,
            disguised_games().chain(pool.by_ref().take(POOL)),
        );
        runner.progress.begin(words::naming(), questions.len());
        evidence
            .runs
            .extend(runner.until(&questions, Run::overran)?);
        theories = diagnosis::theories(evidence);
        if theories
            .first()
            .is_some_and(|theory| theory.mistakes.len() == count)
        {
            break;
        }
    }
    Ok(theories)
}
