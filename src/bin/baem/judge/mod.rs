//! Judges a program: builds it, finds the smallest game that breaks it, and names the mistake.

mod conclusion;
mod diagnosis;
mod evidence;
mod excerpt;
mod language;
mod named_files;
mod note;
mod printed;
mod process;
mod program;
mod progress;
mod run;
mod runner;
mod search;
mod shrinking;
mod source;
mod tools;
mod traits;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use baem::Game;

pub use note::Note;
pub use process::Limits;
pub use progress::Progress;
pub use run::{Run, Verdict};

use crate::failure::Result;
use crate::mistakes::{Mistake, Rules};
use crate::os::Strays;
use crate::text::judge as words;
use language::Runtime;
use program::{Build, Program};
use runner::Runner;
use source::Source;

/// No samples, which a file on the author's disk might hold. One outlives its turns and one does not.
const PROBES: [&str; 2] = ["17 1 1 2 2 3 D 7 L", "13 0 2 5 D 40 L"];

pub struct Report {
    pub verdict: Verdict,
    pub counterexample: Option<Run>,
    pub mistakes: Vec<&'static Mistake>,
    /// The rules that the program seems to play by, if a mistake in them is named.
    pub rules: Option<Rules>,
    pub notes: Vec<Note>,
    /// How many games the verdict and the mistakes rest on.
    pub games: usize,
    pub limits: Limits,
}

impl Report {
    fn new(games: usize, limits: Limits) -> Self {
        let (mistakes, notes) = (Vec::new(), Vec::new());
        Self {
            verdict: Verdict::Accepted,
            counterexample: None,
            mistakes,
            rules: None,
            notes,
            games,
            limits,
        }
    }
}

pub struct Judge {
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub sanitize: bool,
    pub users_games: Vec<Game>,
    pub progress: Progress,
    pub strays: Strays,
}

impl Judge {
    pub fn command(&self, words: &[OsString]) -> Result<Report> {
        let mut report = self.examine(&self.limited(Program::of_command(words)?))?;
        report
            .notes
            .extend(self.sanitize.then_some(Note::NotSanitized));
        Ok(report)
    }

    pub fn source(&self, path: &Path) -> Result<Report> {
        let mut source = Source::read(path)?;
        let mut report = match self.build(&source)? {
            Build::Done(program) => match self.past_named_files(&source, &program)? {
                Some((changed, program)) => {
                    source = changed;
                    self.examine(&program)?
                }
                None => self.examine(&program)?,
            },
            Build::Failed(message) => compile_error(&source, message),
        };
        report.notes.extend(
            (self.sanitize && source.language.runtime != Runtime::C).then_some(Note::NotSanitized),
        );
        if !source.obstacles.is_empty() {
            report.notes.insert(0, Note::Refused(source.obstacles));
        }
        Ok(report)
    }

    fn build(&self, source: &Source) -> Result<Build> {
        self.progress.begin(words::building(), 0);
        let build = Program::build(source, self.sanitize);
        self.strays.end();
        Ok(match build? {
            Build::Done(program) => Build::Done(Box::new(self.limited(*program))),
            failed => failed,
        })
    }

    fn limited(&self, mut program: Program) -> Program {
        let Limits { time, megabytes } = program.allowance.limits;
        program.allowance.limits = Limits {
            time: self.time_limit.unwrap_or(time),
            megabytes: self.memory_limit.unwrap_or(megabytes),
        };
        program
    }

    /// A program uses the files that it names if it fails as it is, and does otherwise with ours.
    fn past_named_files(
        &self,
        source: &Source,
        program: &Program,
    ) -> Result<Option<(Source, Program)>> {
        let renamed = named_files::renamed(source);
        if renamed.is_none() && !source::pattern(r"open\(|File").is_match(&source.text) {
            return Ok(None);
        }
        let as_it_is = self.probe(program)?;
        if !as_it_is[0].failed() {
            return Ok(None);
        }
        let gist = |runs: &[Run]| {
            runs.iter()
                .map(|run| (run.exit, run.printed, run.errors.clone()))
                .collect::<Vec<_>>()
        };
        let supplied = named_files::supplied(source, &as_it_is[0].errors);
        // Renaming also deals with an output file, so it comes first unless it leaves a file missing.
        for changed in renamed.into_iter().chain(supplied) {
            let Build::Done(program) = self.build(&changed)? else {
                continue;
            };
            let with_ours = self.probe(&program)?;
            if gist(&as_it_is) != gist(&with_ours)
                && named_files::supplied(source, &with_ours[0].errors).is_none()
            {
                return Ok(Some((changed, *program)));
            }
        }
        Ok(None)
    }

    fn probe(&self, program: &Program) -> Result<Vec<Run>> {
        let probes = PROBES.map(|probe| probe.parse().expect("the probes are valid"));
        self.runner(program)?
            .unconfirmed(&probes, program.allowance.limits, Run::overran)
    }

    fn examine(&self, program: &Program) -> Result<Report> {
        search::examine(&self.runner(program)?, &self.users_games)
    }

    fn runner<'a>(&'a self, program: &'a Program) -> Result<Runner<'a>> {
        Runner::new(program, &self.progress, &self.strays)
    }
}

fn compile_error(source: &Source, message: Option<String>) -> Report {
    let clash = source::pattern(
        r"\btime\b.*redeclared as different kind|redefinition of 'time' as different kind",
    );
    let time_is_taken = message
        .as_ref()
        .is_some_and(|message| clash.is_match(message));
    let mut notes = vec![message.map_or(Note::CompilerOverran, Note::Compiler)];
    notes.extend(time_is_taken.then_some(Note::TimeIsTaken));
    Report {
        verdict: Verdict::CompileError,
        notes,
        ..Report::new(0, source.language.allowance.limits)
    }
}
