//! Finds the variables that hold the heading. They change only when the snake turns, and their
//! values go together with its direction.

use std::collections::BTreeMap;

use super::head::Walk;
use super::log::{Event, Path, between, events, last_before};
use super::traced_run::TracedRun;
use crate::Heading;

/// One variable such as `d`, or several such as `dr` and `dc`. There may be none.
#[derive(Default)]
pub struct HeadingVariables<'a> {
    paths: Vec<&'a Path>,
    /// The direction that the snake took with each set of values.
    directions: BTreeMap<Vec<&'a str>, Heading>,
}

impl<'a> HeadingVariables<'a> {
    pub fn find(calibration_runs: &'a [TracedRun<'a>], walks: &[Walk]) -> Self {
        let both = || calibration_runs.iter().zip(walks);
        let candidates = calibration_runs[0].log.shapes.scalars.keys();
        let mut paths = Vec::from_iter(candidates.filter(|path| follows_direction(path, both())));
        // The number of turns made so far can look like a heading, but moving does not use it.
        let is_used = |path: &&Path| {
            let (run, walk) = (&calibration_runs[0], &walks[0]);
            let mover = run.site(walk.steps[walk.moves()].site);
            let mut sites = run.map.sites.iter();
            sites.any(|site| {
                (site == mover || site.guards(mover)) && site.reads.contains(&path.variable)
            })
        };
        let history = |path| {
            let steps = both().flat_map(|(run, walk)| moves(walk).map(move |(at, _)| (run, at)));
            Vec::from_iter(steps.map(|(run, at)| value_at(path, run, at)))
        };
        let used_histories = Vec::from_iter(paths.iter().copied().filter(is_used).map(history));
        // A parameter may be only a copy, and then the original shows where the heading is set.
        paths.retain(|path| used_histories.is_empty() || used_histories.contains(&history(path)));
        let mut found = Self {
            paths,
            directions: BTreeMap::new(),
        };
        for (run, walk) in both() {
            for (step, direction) in moves(walk) {
                found
                    .directions
                    .extend(found.values(run, step).map(|values| (values, direction)));
            }
        }
        found
    }

    /// Gives the direction that the variables stand for, at a position in the log.
    pub fn direction(&self, run: &TracedRun<'a>, at: usize) -> Option<Heading> {
        self.directions.get(&self.values(run, at)?).copied()
    }

    /// Gives the last write to one of the variables, at these positions in the log.
    pub fn last_write(
        &self,
        run: &TracedRun<'a>,
        span: std::ops::Range<usize>,
    ) -> Option<Event<&'a str>> {
        let writes = self
            .paths
            .iter()
            .map(|path| events(&run.log.shapes.scalars, path));
        let changes = writes.filter_map(|writes| {
            let before = last_before(writes, span.start).map(|write| write.value);
            let during = between(writes, span.clone());
            let now = during.last()?.value;
            // Later writes of the same value are only copies.
            during
                .iter()
                .find(|write| write.value == now && before != Some(now))
        });
        changes.min_by_key(|write| write.at).copied()
    }

    fn values(&self, run: &TracedRun<'a>, at: usize) -> Option<Vec<&'a str>> {
        let values = self.paths.iter().map(|path| value_at(path, run, at));
        values
            .collect::<Option<_>>()
            .filter(|_| !self.paths.is_empty())
    }
}

/// Gives each move's position in the log, and its direction.
fn moves(walk: &Walk) -> impl Iterator<Item = (usize, Heading)> {
    (1..=walk.moves()).filter_map(|second| Some((walk.steps[second].at, walk.direction(second)?)))
}

fn value_at<'a>(path: &Path, run: &TracedRun<'a>, at: usize) -> Option<&'a str> {
    Some(last_before(events(&run.log.shapes.scalars, path), at)?.value)
}

fn follows_direction<'a, 'b>(
    path: &Path,
    runs: impl Iterator<Item = (&'a TracedRun<'a>, &'b Walk)>,
) -> bool {
    let mut seen = Vec::new();
    for (run, walk) in runs {
        let mut pairs =
            Vec::from_iter(moves(walk).map(|(at, direction)| (value_at(path, run, at), direction)));
        // A parameter gets its first value just after the head's parameters get theirs.
        if pairs.first().is_some_and(|(value, _)| value.is_none()) {
            pairs.remove(0);
        }
        let changes_without_turn =
            |two: &[(Option<&str>, Heading)]| two[0].0 != two[1].0 && two[0].1 == two[1].1;
        if pairs.iter().any(|(value, _)| value.is_none())
            || pairs.windows(2).any(changes_without_turn)
        {
            return false;
        }
        seen.extend(pairs);
        seen.dedup();
    }
    let all_pairs = || {
        seen.iter().flat_map(|one| {
            seen.iter()
                .map(move |other| (one.0 == other.0, one.1 == other.1))
        })
    };
    // `dr` is 0 for two directions. A `d` that is never reduced has many values for one direction.
    let is_consistent = !all_pairs().any(|same| same == (true, false))
        || !all_pairs().any(|same| same == (false, true));
    is_consistent && all_pairs().any(|(is_same_value, _)| !is_same_value)
}
