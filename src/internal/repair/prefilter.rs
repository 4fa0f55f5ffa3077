//! Runs many variants quickly. It builds them in groups, and runs each one within a limit on its steps.

use std::collections::BTreeMap;

use super::combined::Combined;
use super::steps::{OUT_OF_STEPS, wasteful_steps};
use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::run::{Exit, Run};
use crate::internal::runner::{Batch, Build, Isolation, Program, Runner};
use crate::internal::source::Source;

/// A compiler may hold some errors back until others are gone, so a group gets this many builds.
const BUILDS_PER_GROUP: usize = 4;
/// A smaller group is not worth starting a compiler for.
const SMALLEST_GROUP: usize = 32;
const LARGEST_GROUP: usize = 128;
/// The step limit is `wasteful_steps` times a scale, and these are the scales to try.
const SCALES: [u64; 4] = [1, 4, 16, 64];
/// A program that crashes has not shown how many steps it needs, so its variants get this many
/// times more.
const SCALE_AFTER_CRASH: u64 = 8;
/// All shorter games count as this long. They then share a limit, and a script is compiled only once.
const TINY_GAME_STEPS: u64 = 36_000;
/// A variant gets this many times the steps that were enough for the unedited program. Nearly every
/// endless loop shows on a tiny game, so the margin is narrow only there.
const TINY_GAME_MARGIN: u64 = 2;
const MARGIN: u64 = 16;
/// Counting steps cannot stop every variant, such as one that loops inside a library. A run that
/// reaches a limit is slow, so it costs as much as this many variants.
const COST_OF_TIME_LIMIT: usize = 200;
const COST_OF_REDUCED_TIME: usize = 80;
const COST_OF_OTHER_LIMIT: usize = 10;

pub struct Prefilter<'a> {
    base: &'a Source,
    limits: Limits,
    is_late: &'a (dyn Fn() -> bool + Sync),
    scale: u64,
    /// What the runs that reach a limit may still cost. At 0, nothing more is run.
    pub allowance: usize,
}

/// The caller's number for a variant, and the variant's text.
pub type Member = (usize, String);

/// Variants that were built as one program.
pub struct Group<P> {
    program: P,
    combined: Combined,
    /// The numbers of the members that build.
    pub numbers: Vec<usize>,
}

/// Which variants to run, and on what.
pub struct Trial<'a> {
    pub is_wanted: &'a dyn Fn(usize) -> bool,
    pub games: &'a [Game],
    /// Whether a variant's later games can be skipped.
    pub is_last: &'a (dyn Fn(&Run) -> bool + Sync),
}

pub fn is_out_of_steps(run: &Run) -> bool {
    run.exit == Exit::Code(OUT_OF_STEPS)
}

impl<'a> Prefilter<'a> {
    /// `base` is the variant with no edits.
    pub fn new(
        base: &'a Source,
        limits: Limits,
        allowance: usize,
        is_late: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self {
            base,
            limits,
            is_late,
            // A step is much cheaper in a compiled program.
            scale: if base.language.is_script() { 1 } else { 8 },
            allowance,
        }
    }

    /// Builds the members, without those that have compile errors. A whole group is left out if the
    /// compiler's errors cannot be traced to its members.
    pub async fn build<R: Runner>(
        &self,
        members: &[Member],
        runner: &mut R,
    ) -> Result<Vec<Group<R::Program>>, R::Error> {
        let size = match self.base.language.is_script() {
            true => usize::MAX,
            false => members
                .len()
                .div_ceil(runner.jobs())
                .clamp(SMALLEST_GROUP, LARGEST_GROUP),
        };
        let mut waiting = Vec::from_iter(members.chunks(size).map(Vec::from_iter));
        let mut built = Vec::new();
        for _ in 0..BUILDS_PER_GROUP {
            let joined = Vec::from_iter(waiting.iter().map(|group| self.combine(group)));
            let sources = Vec::from_iter(joined.iter().map(|combined| &combined.source));
            let builds = runner.build_variants(&sources).await?;
            for ((group, combined), build) in std::mem::take(&mut waiting)
                .into_iter()
                .zip(joined)
                .zip(builds)
            {
                match build {
                    Build::Done(program, _) => built.push(Group {
                        program,
                        combined,
                        numbers: group.iter().map(|(number, _)| *number).collect(),
                    }),
                    Build::Failed(message) => {
                        let blamed = combined.blamed(&message);
                        let others = (0..group.len()).filter(|place| !blamed.contains(place));
                        let others = Vec::from_iter(others.map(|place| group[place]));
                        if !blamed.is_empty() && !others.is_empty() {
                            waiting.push(others);
                        }
                    }
                    Build::Overran(_) => {}
                }
            }
        }
        built.sort_by_key(|group| group.numbers[0]);
        Ok(built)
    }

    /// Raises the step limit until the group's first member, the unedited program, fits within it.
    /// A program that fits within no limit loops for ever, and leaves the limit as it was.
    pub async fn calibrate<P: Program>(
        &mut self,
        group: &mut Group<P>,
        games: &[Game],
    ) -> Result<(), P::Error> {
        let is_last = |run: &Run| is_out_of_steps(run) || run.overran();
        for scale in SCALES.map(|scale| scale * self.scale) {
            let file = |game: &Game| {
                group
                    .combined
                    .choice(0, scale * wasteful_steps(game).max(TINY_GAME_STEPS))
            };
            let batch = Batch {
                file: Some(&file),
                ..Batch::new(games, self.limits, Isolation::Shared, &is_last)
            };
            let runs = group
                .program
                .play_variants(&[batch], &|_| true)
                .await?
                .concat();
            if !runs.iter().any(is_out_of_steps) {
                let has_crashed = runs.iter().all(Run::crashed);
                self.scale = scale * if has_crashed { SCALE_AFTER_CRASH } else { 1 };
                break;
            }
        }
        Ok(())
    }

    /// Gives each wanted variant's runs, by its number.
    pub async fn play<P: Program>(
        &mut self,
        groups: &mut [Group<P>],
        trial: Trial<'_>,
    ) -> Result<BTreeMap<usize, Vec<Run>>, P::Error> {
        let (scale, is_late) = (self.scale, self.is_late);
        let ends_variant = |run: &Run| run.overran() || (trial.is_last)(run) || is_late();
        let ends_round = |runs: &[Run]| runs.last().is_some_and(Run::overran) || is_late();
        // A script's limit is long, and an endless loop that searches a growing list takes few steps.
        let are_tiny = trial
            .games
            .iter()
            .all(|game| wasteful_steps(game) <= TINY_GAME_STEPS);
        let (limits, cost_of_time) = match are_tiny && self.base.language.is_script() {
            true => (self.limits.reduced(), COST_OF_REDUCED_TIME),
            false => (self.limits, COST_OF_TIME_LIMIT),
        };
        let cost = |run: &Run| match run.exit {
            Exit::OutOfTime => cost_of_time,
            _ => COST_OF_OTHER_LIMIT * usize::from(run.overran()),
        };
        let mut results = BTreeMap::new();
        for Group {
            program,
            combined,
            numbers,
        } in groups
        {
            let combined = &*combined;
            let places = Vec::from_iter(
                (0..numbers.len()).filter(|&place| (trial.is_wanted)(numbers[place])),
            );
            let file_of =
                |&place| move |game: &Game| combined.choice(place, scale * steps_for(game));
            let files = Vec::from_iter(places.iter().map(file_of));
            let mut done = 0;
            while done < places.len() && self.allowance > 0 && !is_late() {
                let batches = Vec::from_iter(files[done..].iter().map(|file| Batch {
                    file: Some(file),
                    ..Batch::new(trial.games, limits, Isolation::Shared, &ends_variant)
                }));
                for runs in program.play_variants(&batches, &ends_round).await? {
                    self.allowance = self.allowance.saturating_sub(runs.last().map_or(0, cost));
                    results.insert(numbers[places[done]], runs);
                    done += 1;
                }
            }
        }
        Ok(results)
    }

    fn combine(&self, members: &[&Member]) -> Combined {
        let texts = Vec::from_iter(members.iter().map(|(_, text)| text.as_str()));
        Combined::new(self.base, &texts)
    }
}

fn steps_for(game: &Game) -> u64 {
    match wasteful_steps(game) {
        ..=TINY_GAME_STEPS => TINY_GAME_MARGIN * TINY_GAME_STEPS,
        steps => MARGIN * steps,
    }
}
