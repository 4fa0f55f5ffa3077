//! Finds the variables that hold parts of the input, and the code that reads the apples.

use std::collections::BTreeSet;

use super::log::Event;
use super::traced_run::TracedRun;
use super::value::unquoted;

/// Each set has the numbers of some variables.
pub struct InputVariables {
    pub board_size: BTreeSet<usize>,
    pub turns: BTreeSet<usize>,
}

impl InputVariables {
    pub fn find(calibration_runs: &[TracedRun]) -> Self {
        let first = &calibration_runs[0];
        let variables = || 0..first.log.values.len();
        let is_board_size = |&variable: &usize| {
            calibration_runs.iter().all(|run| {
                let last = run.log.values[variable].last();
                last.is_some_and(|last| last.value == run.game.board().to_string())
            })
        };
        // The last turn's time is larger than any coordinate, but a plain number could be the clock.
        let last_time = first
            .game
            .turns()
            .last()
            .map(|turn| turn.second().to_string());
        let holds_turn = |write: &Event<&str>| {
            let is_time = |word| write.value.contains('\t') && Some(word) == last_time.as_deref();
            let mut words = write.value.split('\t').map(unquoted);
            words.any(|word| matches!(word, "D" | "L") || is_time(word))
        };
        Self {
            board_size: variables().filter(is_board_size).collect(),
            turns: variables()
                .filter(|&variable| first.log.values[variable].iter().any(holds_turn))
                .collect(),
        }
    }
}

/// Gives the sites that run once for each apple in the input.
pub fn apple_sites(calibration_runs: &[TracedRun]) -> BTreeSet<usize> {
    let mut sites = BTreeSet::from_iter(0..calibration_runs[0].map.sites.len());
    for run in calibration_runs {
        let mut counts = vec![0; run.map.sites.len()];
        let passes = run
            .log
            .ran
            .iter()
            .filter(|event| event.value != Some(false));
        passes.for_each(|event| counts[event.site] += 1);
        sites.retain(|&site| counts[site] == run.game.apples().len());
    }
    sites
}
