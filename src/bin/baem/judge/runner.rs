//! Runs a program on many games at once, with the results of running them one by one.

use std::fs::{self, File};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{slice, thread};

use baem::Game;

use super::process::{self, Exit, Limits};
use super::program::{self, Program};
use super::progress::Progress;
use super::run::Run;
use super::tools;
use crate::failure::Result;
use crate::interrupt;
use crate::os::Strays;

const MAX_SEATS: usize = 16;
/// Games for each seat between one clearing of stray processes and the next.
const BATCH: usize = 32;

pub struct Runner<'a> {
    pub program: &'a Program,
    pub progress: &'a Progress,
    strays: &'a Strays,
    seats: Vec<PathBuf>,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, progress: &'a Progress, strays: &'a Strays) -> Result<Self> {
        let count = thread::available_parallelism()
            .map_or(1, NonZero::get)
            .min(MAX_SEATS);
        let seats = (0..count)
            .map(|number| program.new_seat(number))
            .collect::<Result<_>>()?;
        Ok(Self {
            program,
            progress,
            strays,
            seats,
        })
    }

    /// The runs in order, up to and including the first that `is_last`. A time-out counts only if it
    /// happens again with nothing else running.
    pub fn until(&self, games: &[Game], is_last: impl Fn(&Run) -> bool + Sync) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        while runs.len() < games.len() && !runs.last().is_some_and(&is_last) {
            let is_last = |run: &Run| run.exit == Exit::OutOfTime || is_last(run);
            runs.extend(self.unconfirmed(
                &games[runs.len()..],
                self.program.allowance.limits,
                is_last,
            )?);
            if let Some(run) = runs.last_mut().filter(|run| run.exit == Exit::OutOfTime) {
                *run = self.once(&run.game)?;
            }
        }
        Ok(runs)
    }

    pub fn once(&self, game: &Game) -> Result<Run> {
        Ok(self
            .unconfirmed(slice::from_ref(game), self.program.allowance.limits, |_| {
                true
            })?
            .remove(0))
    }

    /// As `until`, but each game is run only once.
    pub fn unconfirmed(
        &self,
        games: &[Game],
        limits: Limits,
        is_last: impl Fn(&Run) -> bool + Sync,
    ) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        for batch in games.chunks(BATCH * self.seats.len()) {
            let batch = self.batch(batch, limits, &is_last);
            self.strays.end();
            interrupt::check()?;
            runs.extend(batch?);
            if runs.last().is_some_and(&is_last) {
                break;
            }
        }
        Ok(runs)
    }

    fn batch(
        &self,
        games: &[Game],
        limits: Limits,
        is_last: &(impl Fn(&Run) -> bool + Sync),
    ) -> Result<Vec<Run>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(games.len()));
        let is_unwanted = |index| index >= end.load(Relaxed) || interrupt::is_pending();
        let work = |seat: &Path| {
            let mut done = Vec::new();
            while let Some(index) =
                Some(next.fetch_add(1, Relaxed)).filter(|&index| !is_unwanted(index))
            {
                let Some(run) = self
                    .run(&games[index], seat, limits, || is_unwanted(index))
                    .transpose()
                else {
                    break;
                };
                if run.as_ref().map_or(true, is_last) {
                    end.fetch_min(index + 1, Relaxed);
                }
                self.progress.step();
                done.push((index, run));
            }
            done
        };
        let mut done: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = self
                .seats
                .iter()
                .map(|seat| scope.spawn(|| work(seat)))
                .collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });
        done.sort_by_key(|(index, _)| *index);
        done.into_iter()
            .take(end.into_inner())
            .map(|(_, run)| run)
            .collect()
    }

    fn run(
        &self,
        game: &Game,
        seat: &Path,
        limits: Limits,
        is_unwanted: impl Fn() -> bool,
    ) -> Result<Option<Run>> {
        // A file, because Node opens /dev/stdin. A new one, because ext4 flushes a file that is rewritten.
        let path = self.program.input(seat);
        let _ = fs::remove_file(&path);
        let input = fs::write(&path, game.to_string()).and_then(|()| File::open(&path));
        let mut command = self.program.command(seat);
        let finished = process::run(
            command.stdin(input.map_err(program::no_room)?),
            limits,
            is_unwanted,
        );
        let finished = finished.map_err(|error| tools::cannot_start(&command, &error))?;
        Ok(finished
            .map(|finished| Run::new(game, &finished, &self.program.message(&finished.errors))))
    }
}
