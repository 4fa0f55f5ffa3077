//! A worker plays one game at a time. It has its own folder, and may have a host running there.

use std::fs::File;
use std::path::PathBuf;

use baem::Game;
use baem::internal::run::{Exit, Run};
use baem::internal::runner::{Batch, Isolation};
use baem::internal::text;

use super::folder::{no_room, write_anew};
use super::host::{Host, Reply};
use super::launch::Launch;
use super::process::{self, Errors, RunEnd};
use crate::failure::{Failure, Result};
use crate::os;

/// After this many hosts have died, baem assumes that the program cannot run in a host.
const MAX_DEATHS: u32 = 3;

pub struct Worker {
    path: PathBuf,
    host: Option<Host>,
    deaths: u32,
}

impl Worker {
    pub fn new(launch: &Launch, number: usize) -> Result<Self> {
        Ok(Self {
            path: launch.new_worker(number).map_err(no_room)?,
            host: None,
            deaths: 0,
        })
    }

    /// Call this on a long-lived thread: Linux kills a host when the thread that started it ends.
    pub fn start_host(&mut self, launch: &Launch, batch: &Batch) {
        if let Some(words) = &launch.host_words
            && self.host.is_none()
            && self.deaths < MAX_DEATHS
        {
            // If the host cannot start, a new process will fail too, and will report the reason.
            self.host = Host::start(launch.command(words, &self.path, batch)).ok();
        }
    }

    pub fn play(
        &mut self,
        launch: &Launch,
        game: &Game,
        batch: &Batch,
        is_called_off: impl Fn() -> bool,
    ) -> Result<Run> {
        let input = launch
            .write_input(&self.path, game, batch.line_end)
            .map_err(no_room)?;
        let hosted = self.play_in_host(batch, &is_called_off);
        let was_hosted = hosted.is_some();
        let end = match hosted {
            Some(end) => end,
            None => {
                let mut command = launch.command(&launch.words, &self.path, batch);
                command.stdin(File::open(input).map_err(no_room)?);
                let mut limits = batch.limits;
                if batch.isolation == Isolation::Shared {
                    limits.time = limits.time.max(os::SLOW_START);
                }
                let kept = match launch.goes_on_after_fault {
                    true => Errors::Ample,
                    false => Errors::Excerpt,
                };
                process::run(&mut command, limits, kept, is_called_off)?
            }
        };
        match end {
            RunEnd::Finished(finished) => {
                let output = String::from_utf8_lossy(&finished.output);
                let run = Run::new(game, finished.exit, &output, &launch.tidy(&finished.errors));
                Ok(Run {
                    usage: finished.usage,
                    was_hosted,
                    ..run
                })
            }
            RunEnd::Starved if batch.isolation == Isolation::Alone => {
                Err(text::judge::too_busy().into())
            }
            // baem's own runs may be the load. Every time-out is checked again in a run alone.
            RunEnd::Starved => Ok(Run::new(game, Exit::OutOfTime, "", "")),
            RunEnd::CalledOff => Err(Failure::Stopped),
        }
    }

    /// Plays a batch's games in order, with the file that chooses a variant.
    pub fn play_variant(
        &mut self,
        launch: &Launch,
        batch: &Batch,
        is_called_off: impl Fn() -> bool,
    ) -> Result<Vec<Run>> {
        let (mut runs, mut written) = (Vec::new(), None);
        for game in batch.games {
            if is_called_off() {
                return Err(Failure::Stopped);
            }
            let file = batch.file.map(|file| file(game));
            if let Some((name, text)) = file.as_ref().filter(|_| file != written) {
                write_anew(&self.path.join(name), text).map_err(no_room)?;
                written = file;
            }
            // If a variant killed the host, that says nothing about the other variants.
            self.deaths = 0;
            self.start_host(launch, batch);
            runs.push(self.play(launch, game, batch, &is_called_off)?);
            if runs.last().is_some_and(batch.is_last) {
                break;
            }
        }
        Ok(runs)
    }

    /// Gives `None` if the game needs a new process.
    fn play_in_host(&mut self, batch: &Batch, is_called_off: impl Fn() -> bool) -> Option<RunEnd> {
        let mut host = self
            .host
            .take_if(|_| batch.isolation == Isolation::Shared)?;
        match host.play(batch.limits, is_called_off) {
            Reply::Played(finished) => {
                self.host = Some(host);
                Some(RunEnd::Finished(finished))
            }
            Reply::Stopped(end) => Some(end),
            Reply::Died => {
                self.deaths += 1;
                None
            }
        }
    }
}
