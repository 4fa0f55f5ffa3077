//! Quickly rejects the variants that fail a game. It builds them in groups, and runs each one
//! within a limit on its steps.

use super::combined::Combined;
use super::steps::{OUT_OF_STEPS, wasteful_steps};
use super::variants::Case;
use crate::Game;
use crate::internal::cases::{designed_set, samples};
use crate::internal::contest::{Language, Limits};
use crate::internal::diagnose::cost;
use crate::internal::run::{Exit, Run};
use crate::internal::runner::{Batch, Build, Isolation, Program, Runner};
use crate::internal::source::Source;

/// A compiler may hold some errors back until others are gone, so a group gets this many builds.
const BUILDS_PER_GROUP: usize = 4;
/// The step limit is `wasteful_steps` times a scale, and these are the scales to try.
const SCALES: [u64; 4] = [1, 4, 16, 64];
/// A program that crashes has not shown how many steps it needs, so its variants get this many
/// times more.
const SCALE_AFTER_CRASH: u64 = 8;
/// A variant gets this many times the steps that were enough for the unedited program. Nearly every
/// endless loop shows on a short game, so the margin is narrow only there.
const SHORT_GAME_MARGIN: u64 = 2;
const MARGIN: u64 = 16;

pub struct Prefilter<'a> {
    base: &'a Source,
    limits: Limits,
    is_late: &'a (dyn Fn() -> bool + Sync),
    /// The short games come first, and nearly every variant fails the first of them.
    games: Vec<Game>,
    short_games: usize,
    scale: u64,
}

/// A variant's text, and the caller's number for it.
pub type Member = (usize, String);

/// Variants that were built as one program.
pub struct Group<P> {
    program: P,
    combined: Combined,
    /// The numbers of the members that build.
    numbers: Vec<usize>,
    /// How many of those members have been run.
    done: usize,
}

/// What became of a variant that did not simply fail.
pub enum Filtered {
    Passed,
    /// It reached the limit on time, memory or output, which is slow.
    Overran(Exit),
}

impl<'a> Prefilter<'a> {
    /// `base` is the variant with no edits.
    pub fn new(case: &Case, base: &'a Source, is_late: &'a (dyn Fn() -> bool + Sync)) -> Self {
        let counterexample = case.report.counterexample.iter().map(|run| &run.game);
        let failures = Vec::from_iter(counterexample.chain(case.failures).cloned());
        let mut games = Vec::from_iter(failures.iter().take(2).cloned().chain(samples()));
        games.retain(|game| crate::solve(game).second <= 200);
        let short_games = games.len();
        let mut designed = Vec::from_iter(designed_set().into_iter().map(|case| case.game));
        designed.sort_by_cached_key(cost);
        games.extend(failures.into_iter().chain(designed));
        Self {
            base,
            limits: case.report.limits,
            is_late,
            games,
            short_games,
            // A step is much cheaper in the other languages.
            scale: if base.language == Language::Python {
                1
            } else {
                8
            },
        }
    }

    /// Adds a game that a variant failed after it had passed here.
    pub fn add_game(&mut self, game: Game) {
        self.games.insert(self.short_games, game);
    }

    /// Builds several groups at once, without the members that have compile errors. A group is
    /// `None` if the compiler's errors could not be traced to its members.
    pub async fn build<R: Runner>(
        &self,
        mut groups: Vec<Vec<Member>>,
        runner: &mut R,
    ) -> Result<Vec<Option<Group<R::Program>>>, R::Error> {
        let mut built = Vec::from_iter(groups.iter().map(|_| None));
        for _ in 0..BUILDS_PER_GROUP {
            let waiting = (0..groups.len()).filter(|&index| !groups[index].is_empty());
            let waiting =
                Vec::from_iter(waiting.map(|index| (index, self.combine(&groups[index]))));
            let sources = Vec::from_iter(waiting.iter().map(|(_, combined)| &combined.source));
            let builds = runner.build_variants(&sources).await?;
            for ((index, combined), build) in waiting.into_iter().zip(builds) {
                let members = std::mem::take(&mut groups[index]).into_iter();
                match build {
                    Build::Done(program, _) => {
                        let numbers = members.map(|(number, _)| number).collect();
                        built[index] = Some(Group {
                            program,
                            combined,
                            numbers,
                            done: 0,
                        });
                    }
                    Build::Failed(message) => {
                        let blamed = combined.blamed(&message);
                        let others = members
                            .enumerate()
                            .filter(|(place, _)| !blamed.contains(place));
                        if !blamed.is_empty() {
                            groups[index] = others.map(|(_, member)| member).collect();
                        }
                    }
                    Build::Overran(_) => {}
                }
            }
        }
        Ok(built)
    }

    /// Raises the step limit until the group's first member, the unedited program, fits within it.
    /// A program that fits within no limit loops for ever, and leaves the limit as it was.
    pub async fn calibrate<P: Program>(&mut self, group: &mut Group<P>) -> Result<(), P::Error> {
        let is_out_of_steps = |run: &Run| run.exit == Exit::Code(OUT_OF_STEPS);
        let is_last = |run: &Run| is_out_of_steps(run) || run.overran();
        for scale in SCALES.map(|scale| scale * self.scale) {
            let file = |game: &Game| group.combined.choice(0, scale * wasteful_steps(game));
            let games = &self.games[..self.short_games];
            let batch = Batch {
                file: Some(&file),
                ..Batch::new(games, self.limits, Isolation::Shared, &is_last)
            };
            let runs = group.program.play_variants(&[batch], &|_| true).await?;
            let runs = runs.concat();
            if !runs.iter().any(is_out_of_steps) {
                self.scale = if runs.iter().any(Run::crashed) {
                    scale * SCALE_AFTER_CRASH
                } else {
                    scale
                };
                break;
            }
        }
        Ok(())
    }

    /// Runs a group's members in order, until one does more than fail a game, and gives its number.
    /// The next call goes on from there. Gives `None` at the end of the group.
    pub async fn next<P: Program>(
        &self,
        group: &mut Group<P>,
    ) -> Result<Option<(usize, Filtered)>, P::Error> {
        let Group {
            program,
            combined,
            numbers,
            done,
        } = group;
        let (combined, is_late) = (&*combined, self.is_late);
        let file_of = |place| move |game: &Game| combined.choice(place, self.steps_for(game));
        let files = Vec::from_iter((*done..numbers.len()).map(file_of));
        let ends_variant = |run: &Run| run.failed() || is_late();
        let batches = Vec::from_iter(files.iter().map(|file| Batch {
            file: Some(file),
            ..Batch::new(&self.games, self.limits, Isolation::Shared, &ends_variant)
        }));
        let is_last = |runs: &[Run]| self.outcome(runs).is_some() || is_late();
        let played = program.play_variants(&batches, &is_last).await?;
        *done += played.len();
        let outcome = played.last().and_then(|runs| self.outcome(runs));
        Ok(outcome.map(|outcome| (numbers[*done - 1], outcome)))
    }

    fn combine(&self, members: &[Member]) -> Combined {
        let texts = Vec::from_iter(members.iter().map(|(_, text)| text.as_str()));
        Combined::new(self.base, &texts)
    }

    fn steps_for(&self, game: &Game) -> u64 {
        let is_short = self.games[..self.short_games].contains(game);
        let margin = if is_short { SHORT_GAME_MARGIN } else { MARGIN };
        margin * self.scale * wasteful_steps(game)
    }

    fn outcome(&self, runs: &[Run]) -> Option<Filtered> {
        match runs.last()? {
            last if last.overran() => Some(Filtered::Overran(last.exit.clone())),
            last if !last.failed() && runs.len() == self.games.len() => Some(Filtered::Passed),
            _ => None,
        }
    }
}

impl<P> Group<P> {
    pub fn starts_with(&self, number: usize) -> bool {
        self.numbers.first() == Some(&number)
    }
}
