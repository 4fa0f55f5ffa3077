//! The runs of a failing program, read as answers that can be compared with predictions.

use crate::internal::mistakes::Output;
use crate::internal::run::{Exit, PLACES, Printed, Run, Verdict};

pub struct Evidence {
    pub runs: Vec<Run>,
    /// Where the program puts its answer among its debugging prints. See `PLACES`.
    place: usize,
}

impl Evidence {
    pub fn new(runs: Vec<Run>) -> Self {
        // `max_by_key` takes the last of equal scores, so reversing favours the likeliest place.
        let place = (0..PLACES)
            .rev()
            .max_by_key(|&place| score(&runs, place))
            .unwrap_or(0);
        Self { runs, place }
    }

    /// Gives `None` for a run that was stopped at a limit.
    pub fn output(&self, run: &Run) -> Option<Output> {
        match run.printed.at(self.place) {
            _ if run.overran() => None,
            _ if run.crashed() => Some(Output::Crash),
            // Like `None` and `undefined`, −1 is how a function says that it found no answer.
            None | Some(-1) => Some(Output::Nothing),
            Some(number) => Some(Output::Number(number)),
        }
    }

    /// Whether the run would fail even without its debugging prints.
    pub fn is_wrong(&self, run: &Run) -> bool {
        self.output(run)
            .is_some_and(|output| output != Output::Number(run.expected()))
    }

    pub fn is_noisy(&self) -> bool {
        let is_noise = |run: &Run| matches!(run.printed, Printed::Noise(_));
        self.runs
            .iter()
            .any(|run| run.verdict() == Verdict::WrongAnswer && is_noise(run))
    }

    /// Finds a run that was stopped at a limit, unless debugging prints could be the cause.
    pub fn unexplained_overrun(&self) -> Option<&Run> {
        self.runs
            .iter()
            .find(|run| run.overran())
            .filter(|_| !self.is_noisy())
    }

    pub fn failures(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| self.is_wrong(run))
    }

    /// Gives the output if it is the same in every game and no game crashes.
    pub fn constant(&self) -> Option<&str> {
        let first = self.runs.first()?;
        let is_same =
            |run: &Run| run.exit == Exit::SUCCESS && !run.crashed() && run.output == first.output;
        self.runs.iter().all(is_same).then_some(&first.output)
    }

    pub fn answers(&self) -> impl Iterator<Item = (&Run, Output)> {
        self.runs
            .iter()
            .filter_map(|run| Some((run, self.output(run)?)))
    }
}

/// Scores a place: two points for each correct answer, and one point for an answer off by one.
fn score(runs: &[Run], place: usize) -> u64 {
    let error = |run: &Run| Some(run.printed.at(place)?.abs_diff(run.expected()));
    runs.iter()
        .filter_map(error)
        .map(|error| 2_u64.saturating_sub(error))
        .sum()
}
