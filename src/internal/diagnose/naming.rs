//! Explains a program's failures: names the mistakes, and notes any crash.

use super::conclusion::{self, Diagnosis};
use super::evidence::Evidence;
use super::finding::Found;
use super::hypotheses::{self, Hypothesis};
use super::tester::{Outcome, Tester};
use super::{questions, shrinking, unused_rules};
use crate::internal::cases::{complexity, disguised_games, random_games_from};
use crate::internal::plan::Stage;
use crate::internal::report::{Note, Reveal, TestCounts};
use crate::internal::run::{Run, Verdict, excerpt};
use crate::internal::runner::Program;

/// How many new random games are searched for games that tell hypotheses apart.
const POOL: usize = 1000;
/// How many failing games are kept for the search for a fix.
const KEPT_FAILURES: usize = 12;

pub async fn diagnose<P: Program>(
    tester: &mut Tester<'_, P>,
    found: Found,
    counterexample: Option<Run>,
) -> Outcome<Diagnosis, P> {
    let mut evidence = found.evidence;
    let mut diagnosis = Diagnosis {
        counterexample: counterexample.clone(),
        games: evidence.runs.len(),
        usage: found.usage,
        tests: TestCounts::of(&evidence.runs),
        ..Diagnosis::default()
    };
    let Some(run) = counterexample else {
        diagnosis.notes.extend(tester.unrepeated_failure());
        return Ok(diagnosis);
    };
    // Such a program misreads its input, so a mistake's name would blame the wrong code.
    if found.needs_crlf {
        diagnosis.notes.push(Note::NeedsCrlf);
    }
    if found.needs_crlf || run.overran() {
        return Ok(diagnosis);
    }

    if run.verdict() == Verdict::RuntimeError {
        diagnosis.notes.push(Note::Crashed {
            exit: run.exit.clone(),
            errors: excerpt::closing(&run.errors),
        });
    }
    diagnosis.notes.extend(tester.variation.take());
    if tester.plan.reveal == Reveal::Game {
        return Ok(diagnosis);
    }
    let failures = evidence.failures().take(KEPT_FAILURES);
    diagnosis.failures = failures.map(|run| run.game.clone()).collect();
    let hypotheses = test_hypotheses(tester, &mut evidence).await?;
    conclusion::conclude(&mut diagnosis, &evidence, hypotheses);
    if diagnosis.rules.is_none() && evidence.constant().is_none() {
        diagnosis
            .notes
            .extend(unused_rules::find(tester, &evidence).await?);
    }
    let other = other_failure(tester, &evidence, run.crashed()).await?;
    diagnosis.notes.extend(other.map(Note::also_fails));
    Ok(diagnosis)
}

/// Finds a crash or an overrun that the counterexample does not show.
async fn other_failure<P: Program>(
    tester: &mut Tester<'_, P>,
    evidence: &Evidence,
    shows_crash: bool,
) -> Outcome<Option<Run>, P> {
    let crashed = evidence.runs.iter().filter(|run| run.crashed());
    match crashed.min_by_key(|run| complexity(&run.game)) {
        Some(crash) if !shows_crash => {
            let (smallest, _) = shrinking::shrink_while(tester, crash, Run::crashed).await?;
            tester.confirm(&smallest, 1).await.map(Some)
        }
        _ => Ok(evidence.unexplained_overrun().cloned()),
    }
}

/// A hypothesis must also predict games that were chosen after it. If no hypothesis does, those
/// with more mistakes are tested next.
async fn test_hypotheses<P: Program>(
    tester: &mut Tester<'_, P>,
    evidence: &mut Evidence,
) -> Outcome<Vec<Hypothesis>, P> {
    let budget = tester.plan.budget;
    let unplayed = random_games_from(budget.random_games);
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
        tester.plan.begin(Stage::Naming(questions.len()));
        let answers = tester.play_until(&questions, Run::overran).await?;
        evidence.runs.extend(answers);
        fitting = hypotheses::smallest_fitting(evidence);
        if mistake_count(&fitting) == count {
            return Ok(fitting);
        }
    }
    Ok(Vec::new())
}
