//! Builds and runs programs on this computer: a `Runner` and a `Program` for the library.

mod build;
mod folder;
mod host;
mod launch;
mod parallel;
mod prefilter;
mod process;
mod program;
mod sanitizer_build;
mod sanitizers;
mod search_clock;
mod tool_search;
mod toolchain;
mod tools;
mod version;
mod visual_studio;
mod worker;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::Path;
use std::thread;
use std::time::Duration;

use baem::Game;
use baem::internal::contest::{Language, Limits};
use baem::internal::diagnose::{self, Budget, Note, Plan, Report, Run};
use baem::internal::judge::{self, Judged};
use baem::internal::repair::{NoFix, SearchResult};
use baem::internal::source::Source;
use baem::internal::text::Locale;
use baem::internal::trace::OwnSnake;
use build::LocalRunner;
use folder::Folder;
use launch::Launch;
use pollster::block_on;
use program::LocalProgram;
use search_clock::SearchClock;

use crate::failure::{Failure, Result};
use crate::os::Orphans;
use crate::progress::Progress;

pub const MAX_SOURCE_BYTES: u64 = 16 << 20;
const MAX_USUAL_JOBS: usize = 16;

pub struct Judge {
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub jobs: Option<usize>,
    pub sanitize: bool,
    pub users_games: Vec<Game>,
    pub supervisor: Supervisor,
}

/// What every program of one judging shares.
pub struct Supervisor {
    pub progress: Progress,
    pub orphans: Orphans,
}

/// A source that has been judged, and may yet be fixed.
pub struct Case<'a> {
    pub judged: Judged,
    compiler: LocalRunner<'a>,
    plan: Plan<'a>,
    progress: &'a Progress,
}

impl Judge {
    /// With the usual limits and games. From now on a signal must be looked for.
    pub fn new(locale: Locale) -> Self {
        crate::interrupt::catch_signals();
        Self {
            time_limit: None,
            memory_limit: None,
            jobs: None,
            sanitize: false,
            users_games: Vec::new(),
            supervisor: Supervisor {
                progress: Progress::new(locale),
                orphans: Orphans::adopt(),
            },
        }
    }
    pub fn command(&self, words: &[OsString]) -> Result<Report> {
        let (limits, budget) = allowance_of_command(words[0].as_ref());
        let plan = self.plan(limits, budget);
        let launch = Launch {
            words: words.to_vec(),
            host_words: None,
            tracer_words: None,
            folder: Folder::new()?,
            source: None,
            goes_on_after_fault: false,
        };
        // Its runs share the user's folder, and so any file that they write.
        let mut program = LocalProgram::new(launch, self.jobs.unwrap_or(1), &self.supervisor)?;
        let announce = |stage| self.supervisor.progress.begin(stage);
        let mut report = block_on(diagnose::diagnose_program(&mut program, &plan, &announce))?;
        if self.sanitize {
            report.notes.push(Note::NotSanitized);
        }
        Ok(report)
    }

    /// `home` is the folder that the source is in.
    pub fn source<'a>(&'a self, source: Source, home: &'a Path) -> Result<Case<'a>> {
        let has_sanitizers = source.language.is_c_or_cpp();
        let (mut compiler, plan) = self.set_up(&source, home);
        let progress = &self.supervisor.progress;
        let announce = |stage| progress.begin(stage);
        let mut judged = block_on(judge::judge(source, &mut compiler, &plan, &announce))?;
        if self.sanitize && !has_sanitizers {
            judged.report.notes.push(Note::NotSanitized);
        }
        let notes = compiler.notes_on(&judged.report);
        judged.report.notes.extend(notes);
        Ok(Case {
            judged,
            compiler,
            plan,
            progress,
        })
    }

    /// What a source does on one game, or else why it does not build.
    pub fn observe(
        &self,
        source: Source,
        home: &Path,
        game: &Game,
    ) -> Result<std::result::Result<(Run, Option<OwnSnake>), Note>> {
        let (mut compiler, plan) = self.set_up(&source, home);
        block_on(judge::observe(source, game, &mut compiler, &plan))
    }

    fn set_up<'a>(&'a self, source: &Source, home: &'a Path) -> (LocalRunner<'a>, Plan<'a>) {
        let sanitize = self.sanitize && source.language.is_c_or_cpp();
        let mut limits = source.language.limits();
        let mut budget = Budget::FULL;
        if sanitize {
            // The sanitizers' own time and memory are not the program's fault.
            limits = Limits {
                time: limits.time * 5,
                megabytes: diagnose::sanitized::SANITIZED_MEGABYTES,
            };
            budget.random_games /= 4;
        }
        let plan = self.plan(limits, budget);
        let processors = thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = self.jobs.unwrap_or(processors.min(MAX_USUAL_JOBS));
        (
            LocalRunner::new(home, sanitize, jobs, &self.supervisor),
            plan,
        )
    }

    /// The user's own limits overrule the usual ones.
    fn plan(&self, usual: Limits, budget: Budget) -> Plan<'_> {
        let limits = Limits {
            time: self.time_limit.unwrap_or(usual.time),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
        };
        Plan {
            limits,
            budget,
            users_games: &self.users_games,
            verdict: None,
        }
    }
}

impl Case<'_> {
    pub fn find_fix(&mut self) -> Result<SearchResult> {
        let clock = SearchClock::start();
        let announce = |stage| {
            clock.begin(stage);
            self.progress.begin(stage);
        };
        let found = block_on(judge::repair(
            &self.judged,
            &mut self.compiler,
            &self.plan,
            &announce,
            &|| clock.elapsed(),
        ));
        match found {
            Ok(_) | Err(Failure::Stopped) if crate::interrupt::is_pending() => {
                Ok(Err(NoFix::Stopped))
            }
            found => found,
        }
    }
}

impl Drop for Supervisor {
    /// A host's children become orphans only when it is gone.
    fn drop(&mut self) {
        self.orphans.end();
    }
}

/// A known interpreter gets its language's limits. A command has no host, so one that starts slowly
/// gets fewer games.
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
