//! A function as a program under test.

use std::future::poll_fn;
use std::task::Poll;

use baem::Game;
use baem::internal::contest::{self, Limits};
use baem::internal::judge::judge_program;
use baem::internal::plan::{Budget, Plan};
use baem::internal::report::Report;
use baem::internal::run::{Exit, Run};
use baem::internal::runner::{Batch, Program};

pub const PLAN: Plan = Plan {
    budget: Budget {
        random_games: 150,
        shrinking_runs: 400,
        ..Budget::FULL
    },
    ..Plan::new(Limits::PROBLEM)
};

/// How many games that plan has.
pub const GAMES: usize = 303;

type Behaviour<'a> = Box<dyn FnMut(&Game, &Batch) -> Run + 'a>;

pub struct StandIn<'a> {
    behaviour: Behaviour<'a>,
    /// Every run so far, with the limits that it was given.
    pub log: Vec<(Run, Limits)>,
    /// After this many runs it is stopped, as by Ctrl-C.
    pub runs_before_stop: usize,
}

#[derive(Debug, PartialEq)]
pub struct Stopped;

impl<'a> StandIn<'a> {
    pub fn new(behaviour: impl FnMut(&Game, &Batch) -> Run + 'a) -> Self {
        Self {
            behaviour: Box::new(behaviour),
            log: Vec::new(),
            runs_before_stop: usize::MAX,
        }
    }

    pub fn judge(&mut self) -> Report {
        self.judge_by(&PLAN)
    }

    pub fn judge_by(&mut self, plan: &Plan) -> Report {
        pollster::block_on(judge_program(self, plan)).unwrap()
    }
}

impl Program for StandIn<'_> {
    type Error = Stopped;

    async fn play(&mut self, batch: Batch<'_>) -> Result<Vec<Run>, Stopped> {
        let mut runs = Vec::new();
        for game in batch.games {
            assert!(contest::allows(game), "Baekjoon would never give:\n{game}");
            answer_later().await;
            if self.log.len() == self.runs_before_stop {
                return Err(Stopped);
            }
            let run = (self.behaviour)(game, &batch);
            self.log.push((run.clone(), batch.limits));
            runs.push(run);
            if runs.last().is_some_and(batch.is_last) {
                break;
            }
        }
        Ok(runs)
    }

    async fn play_variants(
        &mut self,
        batches: &[Batch<'_>],
        is_last: &(dyn Fn(&[Run]) -> bool + Sync),
    ) -> Result<Vec<Vec<Run>>, Stopped> {
        let mut played: Vec<Vec<Run>> = Vec::new();
        while played.len() < batches.len() && !played.last().is_some_and(|runs| is_last(runs)) {
            played.push(self.play(batches[played.len()]).await?);
        }
        Ok(played)
    }
}

/// Is not ready the first time that it is asked, as a browser's worker is not.
async fn answer_later() {
    let mut is_ready = false;
    poll_fn(|context| {
        if std::mem::replace(&mut is_ready, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

pub fn right(game: &Game) -> Run {
    prints(game, baem::solve(game).second)
}

pub fn prints(game: &Game, output: impl ToString) -> Run {
    Run::new(game, Exit::SUCCESS, &output.to_string(), "")
}

pub fn ends(game: &Game, exit: Exit) -> Run {
    Run::new(game, exit, "", "")
}
