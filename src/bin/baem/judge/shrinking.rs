//! Shrinks a failing game against the program itself, within a budget of runs.

use baem::Game;

use super::process::{Exit, Limits};
use super::run::Run;
use super::runner::Runner;
use crate::cases::shrink;
use crate::failure::Result;

/// Trials get this fraction of the time limit, and there are at most this many slow ones.
const HASTE: u32 = 5;

/// The smallest failure found, and every run made on the way. It ends at a run that overruns.
pub fn smallest(
    runner: &Runner,
    start: &Run,
    still_fails: impl Fn(&Run) -> bool + Sync,
) -> Result<(Run, Vec<Run>)> {
    let (mut best, mut made) = (start.clone(), Vec::<Run>::new());
    shrink(start.game.clone(), |games| {
        let is_over = made.last().is_some_and(Run::overran);
        let left = if is_over {
            0
        } else {
            runner.program.allowance.shrinking_runs - made.len()
        };
        let runs = runner.until(at_most(games, left), |run| {
            run.overran() || still_fails(run)
        })?;
        let found = runs
            .last()
            .filter(|run| still_fails(run))
            .map(|run| best = run.clone());
        let index = found.map(|()| runs.len() - 1);
        made.extend(runs);
        Result::Ok(index)
    })?;
    Ok((best, made))
}

/// For a run that was stopped at a limit. A smaller game counts only if it fails under the full limits.
pub fn smallest_overrun(runner: &Runner, start: &Run) -> Result<Run> {
    let full = runner.program.allowance.limits;
    let limits = if start.exit == Exit::OutOfTime {
        Limits {
            time: full.time / HASTE,
            ..full
        }
    } else {
        full
    };
    let (mut left, mut timeouts) = (runner.program.allowance.shrinking_runs, 0);
    let game = shrink(start.game.clone(), |games| {
        let runs = runner.unconfirmed(at_most(games, left), limits, Run::overran)?;
        let exit = runs.last().map(|run| run.exit);
        timeouts += u32::from(runs.last().is_some_and(Run::overran));
        left = if timeouts < HASTE {
            left - runs.len()
        } else {
            0
        };
        Result::Ok((exit == Some(start.exit)).then(|| runs.len() - 1))
    })?;
    if game == start.game {
        return Ok(start.clone());
    }
    let run = runner.once(&game)?;
    Ok(if run.exit == start.exit {
        run
    } else {
        start.clone()
    })
}

fn at_most(games: &[Game], count: usize) -> &[Game] {
    &games[..games.len().min(count)]
}
