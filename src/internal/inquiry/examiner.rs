//! Puts games to a subject, and does not believe a time-out the first time.

use std::slice;

use super::{Batch, Exit, Plan, Run, Stage, Subject};
use crate::Game;

pub struct Examiner<'a, S> {
    pub subject: &'a mut S,
    pub plan: &'a Plan<'a>,
    announce: &'a dyn Fn(Stage),
}

impl<'a, S: Subject> Examiner<'a, S> {
    pub fn new(subject: &'a mut S, plan: &'a Plan, announce: &'a dyn Fn(Stage)) -> Self {
        Self {
            subject,
            plan,
            announce,
        }
    }

    pub fn announce(&self, stage: Stage) {
        (self.announce)(stage);
    }

    /// The runs in order, up to and including the first that `is_last`. A time-out counts only if
    /// it happens again with nothing else running.
    pub async fn play_until(
        &mut self,
        games: &[Game],
        is_last: impl Fn(&Run) -> bool + Sync,
    ) -> Result<Vec<Run>, S::Error> {
        let timed_out = |run: &Run| run.exit == Exit::OutOfTime;
        let mut runs = Vec::new();
        while runs.len() < games.len() && !runs.last().is_some_and(&is_last) {
            let batch = Batch {
                games: &games[runs.len()..],
                limits: self.plan.limits,
                is_last: &|run| timed_out(run) || is_last(run),
            };
            runs.extend(self.subject.play(batch).await?);
            if let Some(doubtful) = runs.pop_if(|run| timed_out(run)) {
                runs.push(self.play_alone(&doubtful.game).await?);
            }
        }
        Ok(runs)
    }

    pub async fn play_alone(&mut self, game: &Game) -> Result<Run, S::Error> {
        let batch = Batch {
            games: slice::from_ref(game),
            limits: self.plan.limits,
            is_last: &|_| true,
        };
        Ok(self.subject.play(batch).await?.remove(0))
    }
}
