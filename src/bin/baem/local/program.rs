//! A built source or the user's own command, as a `Subject` that plays games in several seats.

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::inquiry::{Batch, Care, Run, Subject};

use super::launch::Launch;
use super::seat::Seat;
use super::{Supervisor, parallel};
use crate::failure::{Failure, Result};
use crate::interrupt;

/// Games for each seat between one clearing of stray processes and the next.
const ROUND: usize = 32;

pub struct Program<'a> {
    /// These are dropped first: the folder cannot go while a host is in it.
    seats: Vec<Seat>,
    launch: Launch,
    supervisor: &'a Supervisor,
}

impl Subject for Program<'_> {
    type Error = Failure;

    async fn play(&mut self, batch: Batch<'_>) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        for games in batch.games.chunks(ROUND * self.seats.len()) {
            let round = self.play_round(Batch { games, ..batch });
            self.supervisor.strays.end();
            interrupt::check()?;
            runs.extend(round?);
            if runs.last().is_some_and(batch.is_last) {
                break;
            }
        }
        Ok(runs)
    }

    async fn watch(&mut self, games: &[Game], limits: Limits) -> Result<Vec<String>> {
        let Some(words) = &self.launch.watch_words else {
            return Ok(Vec::new());
        };
        // Watching slows a program many times over.
        let limits = Limits {
            time: limits.time * 2,
            ..limits
        };
        let batch = Batch::new(games, limits, Care::Fresh, &|_| false);
        let watch = |seat: &mut Seat, game: &Game, _: &dyn Fn() -> bool| {
            self.supervisor.progress.step();
            seat.watch(&self.launch, words, game, &batch)
        };
        let logs = parallel::map_until(games, &mut self.seats, watch, Result::is_err);
        self.supervisor.strays.end();
        interrupt::check()?;
        logs.into_iter().collect()
    }
}

impl<'a> Program<'a> {
    pub fn new(launch: Launch, jobs: usize, supervisor: &'a Supervisor) -> Result<Self> {
        let seats = (0..jobs)
            .map(|number| Seat::new(&launch, number))
            .collect::<Result<_>>()?;
        Ok(Self {
            seats,
            launch,
            supervisor,
        })
    }

    fn play_round(&mut self, batch: Batch) -> Result<Vec<Run>> {
        let Self {
            seats,
            launch,
            supervisor,
        } = self;
        let count = if batch.care == Care::Alone {
            1
        } else {
            seats.len().min(batch.games.len())
        };
        let seats = &mut seats[..count];
        if batch.care == Care::Quick {
            for seat in seats.iter_mut() {
                seat.start_host(launch, &batch);
            }
        }
        let play = |seat: &mut Seat, game: &Game, is_needless: &dyn Fn() -> bool| {
            interrupt::check()?;
            let run = seat.play(launch, game, &batch, || {
                is_needless() || interrupt::is_pending()
            });
            supervisor.progress.step();
            run
        };
        let ends_round = |run: &Result<Run>| run.as_ref().map_or(true, batch.is_last);
        parallel::map_until(batch.games, seats, play, ends_round)
            .into_iter()
            .collect()
    }
}
