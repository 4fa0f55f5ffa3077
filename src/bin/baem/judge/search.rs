//! The course of an inquiry: find a failure, survey the rest, shrink, and name the mistake.

use baem::Game;

use super::diagnosis::{self, Theory};
use super::evidence::Evidence;
use super::note::Note;
use super::printed::Printed;
use super::process::Exit;
use super::run::{Run, Verdict};
use super::runner::Runner;
use super::{Report, shrinking, traits};
use crate::cases::{designed_set, disguised_games, random_games, size};
use crate::failure::Result;
use crate::mistakes::{CATALOGUE, EXTRA_OUTPUT, Mistake};
use crate::text::judge as words;

/// How many small unplayed random games are searched for ones that tell theories apart.
const POOL: usize = 1000;

pub fn examine(runner: &Runner, users_games: &[Game]) -> Result<Report> {
    let random_count = runner.program.allowance.random_games;
    let designed = designed_set().into_iter().map(|case| case.game);
    let mut games: Vec<Game> =
        designed.chain(users_games.iter().cloned()).chain(random_games().take(random_count)).collect();
    runner.progress.begin(words::running(), games.len());
    let mut runs = runner.until(&games, Run::failed)?;
    let mut report = Report::new(runs.len(), runner.program.allowance.limits);
    let Some(first) = runs.last().filter(|run| run.failed()).cloned() else { return Ok(report) };
    report.verdict = first.verdict();
    if first.overran() {
        runner.progress.begin(words::shrinking(), runner.program.allowance.shrinking_runs);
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
        report
            .notes
            .extend((!status.success()).then(|| Note::Crashed(status, counterexample.errors.clone())));
    }
    report.counterexample = Some(counterexample);
    let theories = test_theories(runner, &mut evidence)?;
    conclude(&mut report, &evidence, &theories);
    Ok(report)
}

/// Where there are debugging prints and a wrong answer too, the game has to show the wrong answer.
fn shrink(runner: &Runner, evidence: &mut Evidence, first: &Run) -> Result<Run> {
    runner.progress.begin(words::shrinking(), runner.program.allowance.shrinking_runs);
    let is_alike = |run: &Run| run.verdict() == first.verdict();
    let has_wrong_logic = evidence.runs.iter().any(|run| is_alike(run) && evidence.is_wrong(run));
    let still_fails = |run: &Run| is_alike(run) && (evidence.is_wrong(run) || !has_wrong_logic);
    let start = evidence.runs.iter().filter(|run| still_fails(run)).min_by_key(|run| size(&run.game));
    let (smallest, runs) = shrinking::smallest(runner, start.unwrap_or(first), still_fails)?;
    evidence.runs.extend(runs);
    Ok(smallest)
}

/// A theory must also predict games that were chosen after it was. If none does, larger ones get a turn.
fn test_theories(runner: &Runner, evidence: &mut Evidence) -> Result<Vec<Theory>> {
    let mut pool =
        random_games().skip(runner.program.allowance.random_games).filter(|game| game.board() <= 20);
    let mut theories = diagnosis::theories(evidence);
    while let Some(count) = theories.first().map(|theory| theory.mistakes.len()).filter(|&count| count > 0) {
        let questions =
            diagnosis::questions(&theories, evidence, disguised_games().chain(pool.by_ref().take(POOL)));
        runner.progress.begin(words::naming(), questions.len());
        evidence.runs.extend(runner.until(&questions, Run::overran)?);
        theories = diagnosis::theories(evidence);
        if theories.first().is_some_and(|theory| theory.mistakes.len() == count) {
            break;
        }
    }
    Ok(theories)
}

fn conclude(report: &mut Report, evidence: &Evidence, theories: &[Theory]) {
    report.games = evidence.answers().count();
    let lookalike = diagnosis::lookalike(theories, evidence);
    if theories.is_empty() || lookalike.is_some() {
        report.notes.extend(lookalike.map(Note::Resembles).or_else(|| describe(evidence)));
        report.notes.extend(evidence.is_noisy().then_some(Note::AlsoNoisy));
    } else {
        name(report, theories);
        report.mistakes.extend(Mistake::named(EXTRA_OUTPUT).filter(|_| evidence.is_noisy()));
        report.notes.extend(evidence.is_constant().then_some(Note::Constant));
    }
    let crash = evidence.runs.iter().find(|run| run.verdict() == Verdict::RuntimeError);
    let other = evidence.unexplained_overrun().or(crash).map(Run::verdict);
    report.notes.extend(other.filter(|&other| other != report.verdict).map(Note::AlsoFails));
}

/// What can be said of failures that nothing explains.
fn describe(evidence: &Evidence) -> Option<Note> {
    if evidence.runs.iter().all(|run| run.printed == Printed::Number(run.answer())) {
        return Some(Note::OnlyTheEnding);
    }
    let (failing, tried) =
        (evidence.runs.iter().filter(|run| evidence.is_wrong(run)).count(), evidence.answers().count());
    (failing > 0).then(|| Note::Unexplained { failing, tried, traits: traits::in_common(evidence) })
}

fn name(report: &mut Report, theories: &[Theory]) {
    let first = &theories[0];
    let is_shared = |index: &&usize| theories.iter().all(|theory| theory.mistakes.contains(index));
    report.mistakes = first.mistakes.iter().filter(is_shared).map(|&index| &CATALOGUE[index]).collect();
    if report.mistakes.len() < first.mistakes.len() {
        let ids = |theory: &Theory| theory.mistakes.iter().map(|&index| CATALOGUE[index].id).collect();
        let mut alternatives: Vec<Vec<_>> = theories.iter().map(ids).collect();
        alternatives.sort();
        alternatives.dedup();
        report.notes.push(Note::Tied(alternatives));
    }
    report.rules = Some(first.rules).filter(|_| !report.mistakes.is_empty());
}

#[cfg(test)]
mod tests {
    use super::super::process::BUILD_LIMITS;
    use super::*;

    /// With every game played, no two pairs of mistakes tie, so the theories here are made up.
    #[test]
    fn a_tie_names_what_is_shared_and_lists_the_alternatives() {
        let theories =
            [[0, 4], [0, 5], [0, 4]].map(|places| Theory { mistakes: places.into(), ..Theory::default() });
        let mut report = Report::new(0, BUILD_LIMITS);
        name(&mut report, &theories);
        assert_eq!(report.mistakes.iter().map(|mistake| mistake.id).collect::<Vec<_>>(), ["start-not-solid"]);
        assert_eq!(
            report.notes.iter().map(Note::words).collect::<Vec<_>>(),
            [
                "These explanations fit equally well: start-not-solid + turn-early; start-not-solid + turn-late."
            ]
        );
    }
}
