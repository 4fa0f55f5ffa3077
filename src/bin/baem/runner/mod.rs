//! Builds and runs programs on this computer, for the pipeline in `baem::internal::judge`.

mod compile;
mod folder;
mod host;
mod launch;
mod local_runner;
mod parallel;
mod process;
mod program;
mod sanitizer_build;
mod sanitizers;
mod supervisor;
mod tool;
mod tool_search;
mod toolchain;
mod version;
mod visual_studio;
mod worker;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use baem::Game;
use baem::internal::contest::{Language, Limits};
use baem::internal::diagnose::sanitized::SANITIZED_MEGABYTES;
use baem::internal::judge;
use baem::internal::plan::{Budget, Plan};
use baem::internal::report::{Note, Observation, Report, Reveal};
use baem::internal::source::Source;
use baem::internal::text::Locale;
use folder::Folder;
use launch::Launch;
pub use local_runner::MAX_SOURCE_BYTES;
use local_runner::{LocalRunner, Sanitizing};
use pollster::block_on;
use program::LocalProgram;
use supervisor::Supervisor;

use crate::failure::Result;
use crate::os::Orphans;
use crate::progress::Progress;

const MAX_USUAL_JOBS: usize = 16;

/// The user's options, which apply to every program in one call of the command.
pub struct Judge {
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub jobs: Option<usize>,
    pub sanitize: bool,
    pub reveal: Reveal,
    pub searches_for_fix: bool,
    pub users_games: Vec<Game>,
    /// Notes on the user's tests.
    pub notes: Vec<Note>,
    pub supervisor: Supervisor,
}

impl Judge {
    /// Uses the usual limits and games. After this call, a signal only sets a flag.
    pub fn new(locale: Locale) -> Self {
        crate::interrupt::catch_signals();
        Self {
            time_limit: None,
            memory_limit: None,
            jobs: None,
            sanitize: false,
            reveal: Reveal::Fix,
            searches_for_fix: true,
            users_games: Vec::new(),
            notes: Vec::new(),
            supervisor: Supervisor {
                progress: Progress::new(locale),
                orphans: Orphans::adopt(),
            },
        }
    }

    pub fn command(&self, words: &[OsString]) -> Result<Report> {
        let launch = Launch {
            words: words.to_vec(),
            host_words: None,
            folder: Folder::new()?,
            source: None,
            goes_on_after_fault: false,
        };
        // All runs share the user's folder and its files, so by default they go one at a time.
        let mut program = LocalProgram::new(launch, self.jobs.unwrap_or(1), &self.supervisor)?;
        self.with_plan(allowance_of_command(words[0].as_ref()), false, |plan| {
            block_on(judge::judge_program(&mut program, plan))
        })
    }

    /// `home` is the source file's folder. `show` gets the report before the search for a fix.
    pub fn source(
        &self,
        source: &Source,
        home: &Path,
        show: impl FnMut(&Report) -> Result<()>,
    ) -> Result<Report> {
        let has_sanitizers = source.language.is_c_or_cpp();
        let (mut limits, mut budget) = (source.language.limits(), Budget::FULL);
        let sanitizing = if self.sanitize && has_sanitizers {
            // The sanitizers' own time and memory are not the program's fault.
            limits.time *= 5;
            limits.megabytes = SANITIZED_MEGABYTES;
            budget.random_games /= 4;
            Sanitizing::ForVerdict
        } else if self.reveal == Reveal::Game {
            Sanitizing::OnDemand
        } else {
            Sanitizing::ForFindings
        };
        let mut runner = self.runner(home, sanitizing);
        self.with_plan((limits, budget), has_sanitizers, |plan| {
            block_on(judge::judge(source, &mut runner, plan, show))
        })
    }

    /// Runs a source on one game. The note is a compile error.
    pub fn observe(
        &self,
        source: Source,
        home: &Path,
        game: &Game,
    ) -> Result<std::result::Result<Observation, Note>> {
        let plan = Plan::new(source.language.limits());
        let mut runner = self.runner(home, Sanitizing::OnDemand);
        block_on(judge::observe(source, game, &mut runner, &plan))
    }

    fn runner<'a>(&'a self, home: &'a Path, sanitizing: Sanitizing) -> LocalRunner<'a> {
        let processors = thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = self.jobs.unwrap_or(processors.min(MAX_USUAL_JOBS));
        LocalRunner::new(home, sanitizing, jobs, &self.supervisor)
    }

    /// The user's own limits replace the usual limits.
    fn with_plan<T>(
        &self,
        (usual, mut budget): (Limits, Budget),
        has_sanitizers: bool,
        work: impl FnOnce(&Plan) -> T,
    ) -> T {
        let mut notes = self.notes.clone();
        if self.sanitize && !has_sanitizers {
            notes.insert(0, Note::NotSanitized);
        }
        if !self.searches_for_fix {
            budget.variants = 0;
        }
        let start = Instant::now();
        work(&Plan {
            limits: Limits {
                time: self.time_limit.unwrap_or(usual.time),
                megabytes: self.memory_limit.unwrap_or(usual.megabytes),
                ..usual
            },
            budget,
            reveal: self.reveal,
            users_games: &self.users_games,
            notes: &notes,
            announce: &|stage| self.supervisor.progress.begin(stage),
            clock: &|| start.elapsed(),
        })
    }
}

/// A known interpreter gets its language's limits. A command needs a new process for each game, so
/// an interpreter that starts slowly gets fewer games.
fn allowance_of_command(command: &Path) -> (Limits, Budget) {
    let name = command
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_ascii_lowercase();
    let (limits, random_games, shrinking_runs) =
        match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "py" => (Language::Python.limits(), 150, 400),
            "pypy" => (Limits::PYPY, 150, 400),
            "java" | "kotlin" => (Language::Java.limits(), 30, 200),
            "node" | "nodejs" => (Language::JavaScript.limits(), 30, 200),
            _ => (Limits::PROBLEM, 100, 400),
        };
    (
        limits,
        Budget {
            random_games,
            shrinking_runs,
            ..Budget::FULL
        },
    )
}
