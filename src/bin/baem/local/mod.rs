//! Builds and runs programs on this computer: a `Builder` and a `Subject` for the library.

mod build;
mod folder;
mod parallel;
mod process;
mod program;
mod toolchain;

use std::ffi::OsString;
use std::time::Duration;

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::inquiry::{self, Budget, Note, Plan, Report};
use baem::internal::source::Source;
use baem::internal::submission;
use build::Compiler;
use pollster::block_on;
use program::Program;
use toolchain::Toolchain;

use crate::failure::Result;
use crate::os::Strays;
use crate::progress::Progress;

/// For a command that is no interpreter known to baem.
const COMMAND_BUDGET: Budget = Budget {
    random_games: 100,
    shrinking_runs: 400,
};

pub struct Judge {
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub sanitize: bool,
    pub users_games: Vec<Game>,
    pub supervisor: Supervisor,
}

/// What every program of one judging shares.
pub struct Supervisor {
    pub progress: Progress,
    pub strays: Strays,
}

impl Judge {
    pub fn command(&self, words: &[OsString]) -> Result<Report> {
        let plan = match toolchain::language_run_by(words[0].as_ref()) {
            Some(language) => self.plan(language.limits(), Toolchain::of(language).budget),
            None => self.plan(Limits::PROBLEM, COMMAND_BUDGET),
        };
        let mut program = Program::of_command(words, &self.supervisor)?;
        let announce = |stage| self.supervisor.progress.begin(stage);
        let mut report = block_on(inquiry::inquire(&mut program, &plan, &announce))?;
        if self.sanitize {
            report.notes.push(Note::NotSanitized);
        }
        Ok(report)
    }

    pub fn source(&self, source: Source) -> Result<Report> {
        let sanitize = self.sanitize && source.language.is_c_or_cpp();
        let mut limits = source.language.limits();
        let mut budget = Toolchain::of(source.language).budget;
        if sanitize {
            // The sanitizers' own time and memory are not the program's fault.
            limits = Limits {
                time: limits.time * 5,
                megabytes: 2048,
            };
            budget.random_games /= 4;
        }
        let plan = self.plan(limits, budget);
        let mut compiler = Compiler {
            sanitize,
            supervisor: &self.supervisor,
        };
        let announce = |stage| self.supervisor.progress.begin(stage);
        let mut report = block_on(submission::judge(source, &mut compiler, &plan, &announce))?;
        if self.sanitize && !sanitize {
            report.notes.push(Note::NotSanitized);
        }
        Ok(report)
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
        }
    }
}
