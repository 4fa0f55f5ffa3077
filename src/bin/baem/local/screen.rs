//! Screens drafts in bundles, a bundle at a time for each job.

use std::fs;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::inquiry::{Batch, Care, Exit, Run};
use baem::internal::mend::{Bundle, CHOICE_FILE};
use baem::internal::source::Source;
use baem::internal::submission::{Bench, Screened, Screening};
use pollster::block_on;

use super::folder::no_room;
use super::launch::Launch;
use super::seat::Seat;
use super::tool_search::Tool;
use super::{Supervisor, parallel, toolchain, tools};
use crate::failure::{Failure, Result};
use crate::interrupt;

pub struct Screen<'a> {
    pub tool: &'a Tool,
    pub screening: &'a Screening<'a>,
    pub supervisor: &'a Supervisor,
    pub builds_singly: &'a AtomicBool,
}

/// The work on one bundle.
struct Job<'a> {
    screen: &'a Screen<'a>,
    is_over: &'a dyn Fn() -> bool,
}

/// A bundle that builds, in a seat.
struct Table {
    seat: Seat,
    launch: Launch,
}

impl Screen<'_> {
    pub fn run(&self, jobs: usize) -> Result<Screened> {
        let screening = self.screening;
        let must_stop = || (screening.is_late)() || interrupt::is_pending();
        let work = |_: &mut (), drafts: &Range<usize>, is_needless: &dyn Fn() -> bool| {
            let job = Job {
                screen: self,
                is_over: &|| is_needless() || must_stop(),
            };
            match block_on(screening.first_passing(drafts.clone(), &job, self.builds_singly)) {
                Err(Failure::Stopped) => Ok(Screened::NonePassed),
                screened => screened,
            }
        };
        let is_last = |screened: &Result<Screened>| {
            !matches!(screened, Ok(Screened::NonePassed)) || must_stop()
        };
        let rounds = screening.rounds();
        let last = parallel::map_until(&rounds, &mut vec![(); jobs], work, is_last).pop();
        self.supervisor.strays.end();
        interrupt::check()?;
        last.unwrap_or(Ok(Screened::NonePassed))
    }
}

impl Bench for Job<'_> {
    type Error = Failure;
    type Built = Table;

    async fn build(&self, bundle: &Source) -> Result<std::result::Result<Table, String>> {
        let flags = toolchain::draft_build(self.screen.tool, bundle);
        let compiled = tools::compile(self.screen.tool, &flags, bundle, self.is_over)?;
        if compiled.exit != Exit::SUCCESS {
            return Ok(Err(compiled.said));
        }
        let (seat, launch) = (Seat::new(&compiled.launch, 0)?, compiled.launch);
        Ok(Ok(Table { seat, launch }))
    }

    async fn passes(
        &self,
        table: &mut Table,
        (bundle, place): (&Bundle, usize),
        games: &[Game],
        limits: Limits,
    ) -> Result<bool> {
        let batch = Batch::new(games, limits, Care::Quick, &Run::failed);
        // Its start is not the draft's time.
        if !games.is_empty() && table.seat.revive_host(&table.launch, &batch) {
            let mut warm_up = Batch {
                games: &games[..1],
                ..batch
            };
            warm_up.limits.time = limits.time.max(Duration::from_secs(2));
            self.play(table, &bundle.choice(None, warm_up.limits.time), &warm_up)?;
        }
        self.play(table, &bundle.choice(Some(place), limits.time), &batch)
    }

    fn step(&self) {
        self.screen.supervisor.progress.step();
    }
}

impl Job<'_> {
    fn play(
        &self,
        Table { seat, launch }: &mut Table,
        choice: &str,
        batch: &Batch,
    ) -> Result<bool> {
        let file = seat.path().join(CHOICE_FILE);
        let _ = fs::remove_file(&file);
        fs::write(file, choice).map_err(no_room)?;
        for game in batch.games {
            if (self.is_over)() {
                return Err(Failure::Stopped);
            }
            if seat.play(launch, game, batch, self.is_over)?.failed() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
