//! Puts games to a program, and believes a failure only when a fresh process, alone, repeats it.

use std::slice;

use super::{Batch, Isolation, Note, Plan, Program, Run, Stage};
use crate::Game;

/// With this many overruns that did not happen again, the way of running is at fault.
const MAX_FALSE_ALARMS: u32 = 3;
/// A reduced run gets the time limit divided by this.
pub const HASTE: u32 = 5;

/// Why an diagnose cannot go on.
pub enum Halt<E> {
    Error(E),
    /// The runs so far cannot be trusted, and more isolation is needed. With the failure that others
    /// contradict, unless that was an overrun.
    Inconsistent(Option<Box<Run>>),
}

impl<E> Halt<E> {
    pub fn contradicted(failure: &Run) -> Self {
        Self::Inconsistent((!failure.overran()).then(|| Box::new(failure.clone())))
    }
}

impl<E> From<E> for Halt<E> {
    fn from(error: E) -> Self {
        Self::Error(error)
    }
}

pub type Attempt<T, P> = Result<T, Halt<<P as Program>::Error>>;

pub struct Tester<'a, P> {
    program: &'a mut P,
    pub plan: &'a Plan<'a>,
    pub isolation: Isolation,
    announce: &'a dyn Fn(Stage),
    false_alarms: u32,
    /// Whether games get only part of the time limit at first, as they can once the verdict is known.
    pub uses_reduced_time: bool,
    /// The latest game seen to have different results in different runs.
    pub variation: Option<Note>,
}

impl<'a, P: Program> Tester<'a, P> {
    pub fn new(
        program: &'a mut P,
        plan: &'a Plan,
        isolation: Isolation,
        announce: &'a dyn Fn(Stage),
    ) -> Self {
        Self {
            program,
            plan,
            isolation,
            announce,
            false_alarms: 0,
            uses_reduced_time: false,
            variation: None,
        }
    }

    pub fn announce(&self, stage: Stage) {
        (self.announce)(stage);
    }

    /// With the plan's limits and the present isolation.
    pub fn batch<'b>(
        &self,
        games: &'b [Game],
        is_last: &'b (dyn Fn(&Run) -> bool + Sync),
    ) -> Batch<'b> {
        Batch::new(games, self.plan.limits, self.isolation, is_last)
    }

    pub async fn play(&mut self, batch: Batch<'_>) -> Result<Vec<Run>, P::Error> {
        self.program.play(batch).await
    }

    /// The runs in order, up to and including the first that `is_last`. An overrun counts only if
    /// it happens again alone.
    pub async fn play_until(
        &mut self,
        games: &[Game],
        is_last: impl Fn(&Run) -> bool + Sync,
    ) -> Attempt<Vec<Run>, P> {
        let ends_batch = |run: &Run| run.overran() || is_last(run);
        let mut runs = Vec::new();
        while runs.len() < games.len() && !runs.last().is_some_and(&is_last) {
            let mut batch = self.batch(&games[runs.len()..], &ends_batch);
            batch.limits.time /= if self.uses_reduced_time { HASTE } else { 1 };
            runs.extend(self.play(batch).await?);
            if let Some(doubtful) = runs.pop_if(|run| run.overran()) {
                let rerun = self.play_alone(&doubtful.game, 0).await?;
                self.false_alarms += u32::from(!rerun.overran() && !self.uses_reduced_time);
                runs.push(rerun);
            }
            if self.false_alarms >= MAX_FALSE_ALARMS && self.isolation != Isolation::Alone {
                return Err(Halt::Inconsistent(None));
            }
        }
        Ok(runs)
    }

    pub async fn play_alone(&mut self, game: &Game, seed: u32) -> Result<Run, P::Error> {
        let batch = Batch {
            isolation: Isolation::Alone,
            seed,
            ..self.batch(slice::from_ref(game), &|_| true)
        };
        Ok(self.play(batch).await?.remove(0))
    }

    /// The same failure from a fresh process. The game is run alone that many times, each with a
    /// seed of its own, to see whether its result varies.
    pub async fn confirm(&mut self, failure: &Run, reruns: u32) -> Attempt<Run, P> {
        let mut runs = Vec::new();
        for seed in 0..reruns {
            runs.push(self.play_alone(&failure.game, seed).await?);
        }
        if self.isolation == Isolation::Alone {
            runs.push(failure.clone());
        }

        let different = runs.iter().find(|run| !run.agrees_with(&runs[0]));
        if let Some(other) = different.filter(|other| !other.overran() && !runs[0].overran()) {
            self.variation = Some(Note::Varies {
                game: failure.game.clone(),
                results: [runs[0].result(), other.result()],
            });
        }
        let varies = different.is_some();
        let confirms =
            |run: &Run| run.agrees_with(failure) || varies && run.verdict() == failure.verdict();
        runs.into_iter()
            .find(confirms)
            .ok_or_else(|| Halt::contradicted(failure))
    }
}
