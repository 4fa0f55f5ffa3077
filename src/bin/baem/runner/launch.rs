//! How a program is started, and in what folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use baem::Game;
use baem::internal::runner::{Batch, Isolation};
use baem::internal::source::{STANDARD_INPUT, Source};

use super::folder::{Folder, ask_python_for_utf8, command_in, write_anew};
use crate::os;

/// Baekjoon ignores memory leaks. A failed assertion should show its stack.
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:print_legend=0";
/// Leaves out function names, which in C++ are long enough to hide the user's own line.
const BRIEF_STACKS: &str = "print_stacktrace=1:stack_trace_format='    #%n %S'";

pub struct Launch {
    pub words: Vec<OsString>,
    /// The command line that starts a host, if the language has a host.
    pub host_words: Option<Vec<OsString>>,
    pub folder: Folder,
    /// `None` for the user's own command.
    pub source: Option<Source>,
    /// Whether the sanitizers let the program continue after they report a fault.
    pub goes_on_after_fault: bool,
}

impl Launch {
    /// Makes the folder of one worker.
    pub fn new_worker(&self, number: usize) -> io::Result<PathBuf> {
        let worker = self.folder.worker(number);
        fs::create_dir_all(self.input_path(&worker).parent().unwrap_or(&worker))?;
        // A script may look for its input file in the script's own folder.
        if let Some(source) = &self.source {
            super::folder::write_source(&worker, source)?;
        }
        Ok(worker)
    }

    pub fn command(&self, words: &[OsString], worker: &Path, batch: &Batch) -> Command {
        let mut command = match self.source {
            Some(_) => command_in(worker, &words[0]),
            // The user's own command runs in the user's folder, so that relative paths work.
            None => Command::new(&words[0]),
        };
        ask_python_for_utf8(&mut command);
        // With FORCE_COLOR set, Node would print the answer in colour.
        command.args(&words[1..]).env_remove("FORCE_COLOR");
        command.env("PYTHONHASHSEED", batch.seed.to_string());
        if self.source.is_some() {
            // Looking up a stack's line numbers takes longer than fifty games.
            let lines = u8::from(batch.isolation == Isolation::Alone);
            let halts = u8::from(!self.goes_on_after_fault);
            let options = format!("symbolize={lines}:halt_on_error={halts}:{BRIEF_STACKS}");
            command.env("ASAN_OPTIONS", format!("{ASAN_OPTIONS}:{options}"));
            command.env("UBSAN_OPTIONS", options);
        }
        if self
            .source
            .as_ref()
            .is_some_and(|source| source.is_edited_copy)
        {
            os::confine(&mut command, self.folder.path());
        }
        command
    }

    /// The input is a file and not a pipe, because Node opens /dev/stdin.
    pub fn write_input(&self, worker: &Path, game: &Game, line_end: &str) -> io::Result<PathBuf> {
        let path = self.input_path(worker);
        write_anew(&path, &game.to_string().replace('\n', line_end))?;
        Ok(path)
    }

    /// Cleans the program's standard error for the user to read.
    pub fn tidy(&self, errors: &[u8]) -> String {
        match &self.source {
            Some(source) => self.folder.tidy(errors, source),
            None => String::from_utf8_lossy(errors).into_owned(),
        }
    }

    fn input_path(&self, worker: &Path) -> PathBuf {
        worker.join(
            self.source
                .as_ref()
                .map_or(STANDARD_INPUT, |source| &source.input_file),
        )
    }
}
