//! A built source or the user's own command, as a `Subject` that starts a process for each game.

use std::ffi::OsString;
use std::fs::{self, File};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{io, thread};

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::inquiry::{Batch, Run, Subject};
use baem::internal::source::{STANDARD_INPUT, Source};

use super::folder::{Folder, command_in, no_room};
use super::{Supervisor, parallel, process};
use crate::failure::{Failure, Result};
use crate::interrupt;

const MAX_SEATS: usize = 16;
/// Games for each seat between one clearing of stray processes and the next.
const ROUND: usize = 32;

pub struct Program<'a> {
    words: Vec<OsString>,
    folder: Folder,
    /// `None` for the user's own command.
    source: Option<Source>,
    /// A folder for each of the runs that go on at once.
    seats: Vec<PathBuf>,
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
}

impl<'a> Program<'a> {
    pub fn new(
        words: Vec<OsString>,
        folder: Folder,
        source: Option<Source>,
        supervisor: &'a Supervisor,
    ) -> Result<Self> {
        let processors = thread::available_parallelism().map_or(1, NonZero::get);
        let seats = (0..processors.min(MAX_SEATS))
            .map(|number| folder.seat(number))
            .collect();
        let program = Self {
            words,
            folder,
            source,
            seats,
            supervisor,
        };
        for seat in &program.seats {
            program.furnish(seat).map_err(no_room)?;
        }
        Ok(program)
    }

    pub fn of_command(words: &[OsString], supervisor: &'a Supervisor) -> Result<Self> {
        Self::new(words.to_vec(), Folder::new()?, None, supervisor)
    }

    fn furnish(&self, seat: &Path) -> io::Result<()> {
        fs::create_dir_all(self.input_path(seat).parent().unwrap_or(seat))?;
        // A script may look for its input beside itself.
        if let Some(source) = &self.source {
            fs::write(seat.join(&source.build_name), &source.text)?;
        }
        Ok(())
    }

    fn play_round(
        &self,
        Batch {
            games,
            limits,
            is_last,
        }: Batch,
    ) -> Result<Vec<Run>> {
        let play = |seat: &PathBuf, game: &Game, is_needless: &dyn Fn() -> bool| {
            let is_called_off = || is_needless() || interrupt::is_pending();
            let run = self.play_one(seat, game, limits, is_called_off);
            self.supervisor.progress.step();
            run
        };
        let ends_round = |run: &Result<Run>| run.as_ref().map_or(true, is_last);
        parallel::map_until(games, &self.seats, play, ends_round)
            .into_iter()
            .collect()
    }

    fn play_one(
        &self,
        seat: &Path,
        game: &Game,
        limits: Limits,
        is_called_off: impl Fn() -> bool,
    ) -> Result<Run> {
        if is_called_off() {
            return Err(Failure::Stopped);
        }
        let mut command = self.command(seat);
        command.stdin(self.write_input(seat, game).map_err(no_room)?);
        let finished =
            process::run(&mut command, limits, is_called_off)?.ok_or(Failure::Stopped)?;
        let output = String::from_utf8_lossy(&finished.output);
        let errors = match &self.source {
            Some(source) => self.folder.tidy(&finished.errors, source),
            None => String::from_utf8_lossy(&finished.errors).into_owned(),
        };
        Ok(Run::new(game, finished.exit, &output, &errors))
    }

    fn command(&self, seat: &Path) -> Command {
        let mut command = match self.source {
            Some(_) => command_in(seat, &self.words[0]),
            // The user's own command stays in the user's folder, where its paths mean something.
            None => Command::new(&self.words[0]),
        };
        // Node would colour the number.
        command.args(&self.words[1..]).env_remove("FORCE_COLOR");
        command
    }

    /// A file, because Node opens /dev/stdin. A new one, because ext4 flushes one that is
    /// rewritten.
    fn write_input(&self, seat: &Path, game: &Game) -> io::Result<File> {
        let path = self.input_path(seat);
        let _ = fs::remove_file(&path);
        fs::write(&path, game.to_string())?;
        File::open(&path)
    }

    fn input_path(&self, seat: &Path) -> PathBuf {
        seat.join(
            self.source
                .as_ref()
                .map_or(STANDARD_INPUT, |source| &source.input_file),
        )
    }
}
