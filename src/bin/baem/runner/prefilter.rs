//! Screens variants in bundles, a combined at a time for each job.

use std::fs;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::diagnose::{Batch, Exit, Isolation, Run};
use baem::internal::judge::{Bench, Filtered, Prefilter};
use baem::internal::repair::{CHOICE_FILE, Combined};
use baem::internal::source::Source;
use pollster::block_on;

use super::folder::no_room;
use super::launch::Launch;
use super::tool_search::Tool;
use super::worker::Worker;
use super::{Supervisor, parallel, toolchain, tools};
use crate::failure::{Failure, Result};
use crate::interrupt;

pub struct Screen<'a> {
    pub tool: &'a Tool,
    pub prefilter: &'a Prefilter<'a>,
    pub supervisor: &'a Supervisor,
    pub builds_singly: &'a AtomicBool,
}

/// The work on one combined.
struct Job<'a> {
    screen: &'a Screen<'a>,
    is_over: &'a dyn Fn() -> bool,
}

/// A combined that builds, in a worker.
struct Table {
    worker: Worker,
    launch: Launch,
}

impl Screen<'_> {
    pub fn run(&self, jobs: usize) -> Result<Filtered> {
        let prefilter = self.prefilter;
        let must_stop = || (prefilter.is_late)() || interrupt::is_pending();
        let work = |_: &mut (), variants: &Range<usize>, is_needless: &dyn Fn() -> bool| {
            let job = Job {
                screen: self,
                is_over: &|| is_needless() || must_stop(),
            };
            match block_on(prefilter.first_passing(variants.clone(), &job, self.builds_singly)) {
                Err(Failure::Stopped) => Ok(Filtered::NonePassed),
                filtered => filtered,
            }
        };
        let is_last = |filtered: &Result<Filtered>| {
            !matches!(filtered, Ok(Filtered::NonePassed)) || must_stop()
        };
        let rounds = prefilter.rounds();
        let last = parallel::map_until(&rounds, &mut vec![(); jobs], work, is_last).pop();
        self.supervisor.orphans.end();
        interrupt::check()?;
        last.unwrap_or(Ok(Filtered::NonePassed))
    }
}

impl Bench for Job<'_> {
    type Error = Failure;
    type Built = Table;

    async fn build(&self, combined: &Source) -> Result<std::result::Result<Table, String>> {
        let flags = toolchain::variant_build(self.screen.tool, combined);
        let compiled = tools::compile(self.screen.tool, &flags, combined, self.is_over)?;
        if compiled.exit != Exit::SUCCESS {
            return Ok(Err(compiled.said));
        }
        let (worker, launch) = (Worker::new(&compiled.launch, 0)?, compiled.launch);
        Ok(Ok(Table { worker, launch }))
    }

    async fn passes(
        &self,
        table: &mut Table,
        (combined, place): (&Combined, usize),
        games: &[Game],
        limits: Limits,
    ) -> Result<bool> {
        let batch = Batch::new(games, limits, Isolation::Shared, &Run::failed);
        // Its start is not the variant's time.
        if !games.is_empty() && table.worker.revive_host(&table.launch, &batch) {
            let mut warm_up = Batch {
                games: &games[..1],
                ..batch
            };
            warm_up.limits.time = limits.time.max(Duration::from_secs(2));
            self.play(table, &combined.choice(None, warm_up.limits.time), &warm_up)?;
        }
        self.play(table, &combined.choice(Some(place), limits.time), &batch)
    }

    fn step(&self) {
        self.screen.supervisor.progress.step();
    }
}

impl Job<'_> {
    fn play(
        &self,
        Table { worker, launch }: &mut Table,
        choice: &str,
        batch: &Batch,
    ) -> Result<bool> {
        let file = worker.path().join(CHOICE_FILE);
        let _ = fs::remove_file(&file);
        fs::write(file, choice).map_err(no_room)?;
        for game in batch.games {
            if (self.is_over)() {
                return Err(Failure::Stopped);
            }
            if worker.play(launch, game, batch, self.is_over)?.failed() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
