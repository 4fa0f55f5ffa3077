//! A built source or the user's own command, as a `Program` that plays games in several workers.

use baem::Game;
use baem::internal::run::Run;
use baem::internal::runner::{Batch, Isolation, Program};

use super::launch::Launch;
use super::parallel;
use super::supervisor::Supervisor;
use super::worker::Worker;
use crate::failure::{Failure, Result};
use crate::interrupt;

/// Orphan processes are killed each time that the workers have played this many games each.
const ROUND: usize = 32;

pub struct LocalProgram<'a> {
    /// This field is dropped first, because the folder cannot be removed while a host runs in it.
    workers: Vec<Worker>,
    launch: Launch,
    supervisor: &'a Supervisor,
}

impl Program for LocalProgram<'_> {
    type Error = Failure;

    async fn play(&mut self, batch: Batch<'_>) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        for games in batch.games.chunks(ROUND * self.workers.len()) {
            let round = self.play_round(Batch { games, ..batch });
            self.supervisor.orphans.end();
            interrupt::check()?;
            runs.extend(round?);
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
    ) -> Result<Vec<Vec<Run>>> {
        let Self {
            workers,
            launch,
            supervisor,
        } = self;
        for (worker, batch) in workers.iter_mut().zip(batches) {
            worker.start_host(launch, batch);
        }
        let play = |worker: &mut Worker, batch: &Batch, is_needless: &dyn Fn() -> bool| {
            supervisor.progress.step();
            worker.play_variant(launch, batch, || is_needless() || interrupt::is_pending())
        };
        let ends_work = |runs: &Result<Vec<Run>>| runs.as_deref().map_or(true, is_last);
        let count = workers.len().min(batches.len());
        let played = parallel::map_until(batches, &mut workers[..count], play, ends_work);
        supervisor.orphans.end();
        interrupt::check()?;
        played.into_iter().collect()
    }
}

impl<'a> LocalProgram<'a> {
    pub fn new(launch: Launch, jobs: usize, supervisor: &'a Supervisor) -> Result<Self> {
        let workers = (0..jobs)
            .map(|number| Worker::new(&launch, number))
            .collect::<Result<_>>()?;
        Ok(Self {
            workers,
            launch,
            supervisor,
        })
    }

    fn play_round(&mut self, batch: Batch) -> Result<Vec<Run>> {
        let Self {
            workers,
            launch,
            supervisor,
        } = self;
        let count = if batch.isolation == Isolation::Alone {
            1
        } else {
            workers.len().min(batch.games.len())
        };
        let workers = &mut workers[..count];
        if batch.isolation == Isolation::Shared {
            for worker in workers.iter_mut() {
                worker.start_host(launch, &batch);
            }
        }
        let play = |worker: &mut Worker, game: &Game, is_needless: &dyn Fn() -> bool| {
            interrupt::check()?;
            let run = worker.play(launch, game, &batch, || {
                is_needless() || interrupt::is_pending()
            });
            supervisor.progress.step();
            run
        };
        let ends_round = |run: &Result<Run>| run.as_ref().map_or(true, batch.is_last);
        parallel::map_until(batch.games, workers, play, ends_round)
            .into_iter()
            .collect()
    }
}
