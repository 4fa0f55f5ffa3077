//! Builds an instrumented copy of a program, and runs it on the games that a report needs.

use crate::Game;
use crate::internal::build::Built;
use crate::internal::contest::Limits;
use crate::internal::diagnose::Diagnosis;
use crate::internal::findings::Finding;
use crate::internal::instrument::{Bounds, instrument};
use crate::internal::plan::{Plan, Stage};
use crate::internal::report::{Note, Reveal};
use crate::internal::run::{Run, Verdict};
use crate::internal::runner::{Batch, Build, Isolation, Program, Runner};
use crate::internal::trace::{Traces, calibration_games, is_whole};

/// A log may have this many bytes for setting a game up, and more for each cell and each second.
const SETUP_BYTES: u64 = 2 << 20;
const BYTES_A_CELL: u64 = 500;
const BYTES_A_SECOND: u64 = 8000;
const MAX_LOG_BYTES: u64 = 32 << 20;

/// Traces the counterexample, and the games of any crashes and findings.
pub async fn of_failures<R: Runner>(
    built: &mut Built<R::Program>,
    diagnosis: &Diagnosis,
    findings: &[Finding],
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Option<Traces>, R::Error> {
    let Some(run) = diagnosis
        .counterexample
        .as_ref()
        .filter(|_| plan.reveal >= Reveal::Cause)
    else {
        return Ok(None);
    };
    let crashes = diagnosis.notes.iter().filter_map(|note| match note {
        Note::AlsoFails {
            game,
            verdict: Verdict::RuntimeError,
            ..
        } => Some(game),
        _ => None,
    });
    let others = crashes.chain(findings.iter().filter_map(Finding::game));
    let others = Vec::from_iter(others.filter(|game| **game != run.game).cloned());
    of_games(built, run, &others, runner, plan).await
}

/// Gives `None` if baem cannot instrument the source, or if the copy does not build.
pub async fn of_games<R: Runner>(
    built: &mut Built<R::Program>,
    shown: &Run,
    others: &[Game],
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Option<Traces>, R::Error> {
    let calibration_games = calibration_games();
    let games = [
        &calibration_games,
        std::slice::from_ref(&shown.game),
        others,
    ]
    .concat();
    let bounds = bounds_for(&games);
    let Some((text, map)) = instrument(&built.source, bounds) else {
        return Ok(None);
    };
    plan.begin(Stage::Tracing(games.len() + calibration_games.len()));
    // The copy does only what the original does, so it needs no check of its safety.
    let copy = built.source.edited_copy(text);
    let Some(Build::Done(mut program, _)) = runner.build_variants(&[&copy]).await?.pop() else {
        return Ok(None);
    };

    let limits = Limits {
        time: plan.limits.time * 4,
        megabytes: plan.limits.megabytes * 2,
        output: bounds.bytes + plan.limits.output,
    };
    let batch = |games, limits| Batch::new(games, limits, Isolation::Shared, &|_| false);
    let traced = program.play(batch(&games, limits)).await?;
    // A program that fills its log probably never ends, and running it again would be slow.
    let ended = traced[..calibration_games.len()]
        .iter()
        .filter(|run| is_whole(run));
    let ended = Vec::from_iter(ended.map(|run| run.game.clone()));
    // These games are known to end. On a busy computer, starting a JVM could use up a reduced limit.
    let mut plain = built.program.play(batch(&ended, plan.limits)).await?;
    plain.push(shown.clone());
    Ok(Some(Traces {
        source: built.source.clone(),
        map,
        plain,
        traced,
    }))
}

fn bounds_for(games: &[Game]) -> Bounds {
    let board = games.iter().map(Game::board).fold(0, u32::max);
    let seconds = games
        .iter()
        .map(|game| crate::solve(game).second)
        .fold(0, u64::max);
    let bytes = SETUP_BYTES + BYTES_A_CELL * u64::from(board).pow(2) + BYTES_A_SECOND * seconds;
    Bounds {
        bytes: bytes.min(MAX_LOG_BYTES) as usize,
        // A grid may have walls, and a snake may get past them.
        row_length: board + 4,
    }
}
