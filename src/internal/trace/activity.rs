//! Divides a log into seconds, and says what the program did in each: the lines that ran, and the
//! variables' values afterwards.

use std::collections::BTreeSet;
use std::ops::Range;

use super::head::Walk;
use super::log::{between, last_before};
use super::traced_run::TracedRun;
use crate::internal::instrument::SiteKind;

const MAX_VARIABLES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Activity {
    /// The lines of the source that ran, in the source's order.
    pub lines: Vec<usize>,
    /// The variables that got a new value, each by its place among the names. Not safe to print.
    pub changes: Vec<(usize, String)>,
}

/// Gives the positions in the log of each second of a walk. Second 0 sets the game up, and the last
/// second goes on to the end of the log.
pub fn spans(run: &TracedRun, walk: &Walk) -> Vec<Range<usize>> {
    let starts = (1..=walk.moves()).map(|second| start_of(second, run, walk));
    let starts = Vec::from_iter([0].into_iter().chain(starts).chain([usize::MAX]));
    starts.windows(2).map(|two| two[0]..two[1]).collect()
}

/// A second starts with the pass of the loop, or the call, in which the head moves.
fn start_of(second: usize, run: &TracedRun, walk: &Walk) -> usize {
    let step = walk.steps[second];
    let earliest = if second > 1 {
        walk.steps[second - 1].at
    } else {
        0
    };
    let ran = between(&run.log.ran, earliest..step.at);
    let (mut inner, mut start) = (run.site(step.site), step.at);
    for (index, event) in ran.iter().enumerate().rev() {
        let site = run.site(event.site);
        if site.is_loop_test() && site.guards(inner) {
            // The loop's other tests and its counter are on the same line.
            let header = ran[..=index]
                .iter()
                .rev()
                .take_while(|event| run.site(event.site).line == site.line);
            return header.last().map_or(event.at, |first| first.at);
        }
        if matches!(&site.kind, SiteKind::Entry(whole) if whole.contains(&inner.bytes.start)) {
            start = event.at;
            // The function may be called once, for the whole game.
            match index.checked_sub(1) {
                Some(before) if second > 1 => inner = run.site(ran[before].site),
                _ => break,
            }
        }
    }
    start
}

/// Gives the names of the variables that play uses, and the activity in each span.
pub fn during(spans: &[Range<usize>], run: &TracedRun) -> (Vec<String>, Vec<Activity>) {
    let play = between(&run.log.ran, spans[0].end..usize::MAX);
    let sites = BTreeSet::from_iter(play.iter().map(|event| event.site));
    let sites = sites.into_iter().map(|site| run.site(site));
    let used =
        BTreeSet::from_iter(sites.flat_map(|site| site.reads.iter().chain(&site.writes).copied()));
    let is_shown = |&variable: &usize| {
        let value = run.log.value(variable, usize::MAX);
        // The board beside the variables stands for a grid.
        value.is_some_and(|value| !(value.is_grid() && value.size() > 4))
    };
    let mut variables = Vec::from_iter(used.into_iter().filter(is_shown));
    let is_constant =
        |&variable: &usize| between(&run.log.values[variable], spans[0].end..usize::MAX).is_empty();
    variables.sort_by_key(is_constant);
    variables.truncate(MAX_VARIABLES);

    let mut shown = vec![String::new(); variables.len()];
    let activity = |span: &Range<usize>| {
        let lines = between(&run.log.ran, span.clone())
            .iter()
            .map(|event| run.site(event.site).line);
        let mut changes = Vec::new();
        for (place, &variable) in variables.iter().enumerate() {
            if last_before(&run.log.values[variable], span.end)
                .is_some_and(|write| write.at >= span.start)
                && let Some(value) = run.log.value(variable, span.end).map(|value| value.shown())
                && value != shown[place]
            {
                shown[place].clone_from(&value);
                changes.push((place, value));
            }
        }
        Activity {
            lines: Vec::from_iter(BTreeSet::from_iter(lines)),
            changes,
        }
    };
    let activities = spans.iter().map(activity).collect();
    (
        variables
            .iter()
            .map(|&variable| name_of(variable, &variables, run))
            .collect(),
        activities,
    )
}

/// Two variables with one name are told apart by their functions.
fn name_of(variable: usize, shown: &[usize], run: &TracedRun) -> String {
    let own = &run.map.variables[variable];
    let is_namesake =
        |&other: &usize| other != variable && run.map.variables[other].name == own.name;
    match shown.iter().any(is_namesake) && !own.scope.is_empty() {
        true => format!("{} ({})", own.name, own.scope),
        false => own.name.clone(),
    }
}
