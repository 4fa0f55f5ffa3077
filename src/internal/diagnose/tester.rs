//! Plays games on a program. A failure counts only when a new process, running alone, repeats it.

use std::slice;

use crate::Game;
use crate::internal::plan::Plan;
use crate::internal::report::Note;
use crate::internal::run::Run;
use crate::internal::runner::{Batch, Isolation, Program};

/// If this many overruns do not repeat when run alone, the runs need more isolation.
const MAX_FALSE_ALARMS: u32 = 3;

/// Why an attempt to judge a program cannot continue.
pub enum Halt<E> {
    Error(E),
    /// Runs of one game disagree, so they need more isolation. This holds the failure that the
    /// other runs contradict, unless that was an overrun.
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

pub type Outcome<T, P> = Result<T, Halt<<P as Program>::Error>>;

/// One attempt to judge a program.
#[derive(Clone, Default)]
pub struct Attempt {
    isolation: Isolation,
    /// A failure of a new process in an earlier attempt, which no later run repeated.
    unrepeated: Option<Box<Run>>,
}

/// Starts with shared interpreters, and starts again with more isolation if runs disagree.
pub async fn with_retries<T, E>(
    mut steps: impl AsyncFnMut(Attempt) -> Result<T, Halt<E>>,
) -> Result<T, E> {
    let mut attempt = Attempt::default();
    loop {
        let failure = match steps(attempt.clone()).await {
            Ok(result) => return Ok(result),
            Err(Halt::Error(error)) => return Err(error),
            Err(Halt::Inconsistent(failure)) => failure,
        };
        // A failure in a shared interpreter may be the fault of baem's harness.
        attempt.unrepeated = failure.filter(|run| !run.was_hosted).or(attempt.unrepeated);
        // With `Isolation::Alone` every failure is believed, so the loop ends.
        attempt.isolation = match attempt.isolation {
            Isolation::Shared => Isolation::NewProcess,
            _ => Isolation::Alone,
        };
    }
}

pub struct Tester<'a, P> {
    program: &'a mut P,
    pub plan: &'a Plan<'a>,
    pub isolation: Isolation,
    unrepeated: Option<Box<Run>>,
    false_alarms: u32,
    /// Once the verdict is known, a game gets only part of the time limit at first.
    pub uses_reduced_time: bool,
    /// A note on the latest game that had different results in different runs.
    pub variation: Option<Note>,
}

impl<'a, P: Program> Tester<'a, P> {
    pub fn new(program: &'a mut P, plan: &'a Plan, attempt: Attempt) -> Self {
        Self {
            program,
            plan,
            isolation: attempt.isolation,
            unrepeated: attempt.unrepeated,
            false_alarms: 0,
            uses_reduced_time: false,
            variation: None,
        }
    }

    pub fn unrepeated_failure(&self) -> Option<Note> {
        self.unrepeated.as_ref().map(|run| Note::Unrepeated {
            game: run.game.clone(),
            result: run.result(),
        })
    }

    /// Makes a batch with the plan's limits and this attempt's isolation.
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

    /// Gives the runs in order, up to and including the first run that `is_last`. An overrun counts
    /// only if it happens again in a run alone.
    pub async fn play_until(
        &mut self,
        games: &[Game],
        is_last: impl Fn(&Run) -> bool + Sync,
    ) -> Outcome<Vec<Run>, P> {
        let ends_batch = |run: &Run| run.overran() || is_last(run);
        let mut runs = Vec::new();
        while runs.len() < games.len() && !runs.last().is_some_and(&is_last) {
            let mut batch = self.batch(&games[runs.len()..], &ends_batch);
            if self.uses_reduced_time {
                batch.limits = batch.limits.reduced();
            }
            runs.extend(self.play(batch).await?);
            if let Some(overrun) = runs.pop_if(|run| run.overran()) {
                let rerun = self.play_alone(&overrun.game, 0).await?;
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

    /// Repeats a failure in a new process. The game is run alone `reruns` times, with different
    /// seeds, to see whether its result varies.
    pub async fn confirm(&mut self, failure: &Run, reruns: u32) -> Outcome<Run, P> {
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
