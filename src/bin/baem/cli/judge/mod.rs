//! `baem judge`

mod handouts;
mod names;
mod outputs;
mod printing;
mod roster;
mod submissions;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use baem::internal::render::class::{Grade, Row};
use baem::internal::report::{Report, Reveal};
use baem::internal::run::Verdict;
use baem::internal::text::{self, Locale, class, judge};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use outputs::Outputs;
use printing::{Format, Printer};
use roster::{Entry, Roster, Work};

use super::arguments::{BadValue, whole};
use super::users_tests::UsersTests;
use super::{Status, console, sources};
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::runner::Judge;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SOURCE", display_order = 0)]
    sources: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true, conflicts_with = "sources")]
    command: Vec<OsString>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = whole(1..=1_u64 << 20))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "N", value_parser = whole(1..=256_usize))]
    jobs: Option<usize>,
    #[arg(long, value_name = "FILE_OR_DIR")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    fix: Option<PathBuf>,
    #[arg(long, value_name = "LEVEL", value_parser = reveal())]
    reveal: Option<Reveal>,
    #[arg(long, conflicts_with = "fix")]
    no_search: bool,
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    pages: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    sanitize: bool,
    #[arg(long)]
    json: bool,
}

impl Args {
    fn roster(&self, locale: Locale) -> Result<Roster> {
        if !self.command.is_empty() {
            return Ok(Roster {
                entries: vec![Entry::of_command(&self.command)],
                ..Roster::default()
            });
        }
        let own_folders = Vec::from_iter(self.pages.iter().chain(&self.tests));
        roster::of_paths(&self.sources, &own_folders, locale)
    }

    fn format(&self, entries: &[Entry]) -> Result<Format> {
        match entries.iter().filter(|entry| entry.is_judged()).count() {
            2.. if self.save.is_some() => Err(judge::save_takes_one().into()),
            2.. if self.fix.is_some() => Err(judge::fix_takes_one().into()),
            _ if self.json => Ok(Format::Json),
            1 => Ok(Format::Report),
            _ => Ok(Format::Table),
        }
    }

    fn judge(&self, format: Format, locale: Locale) -> Result<Judge> {
        let tests = match &self.tests {
            Some(path) => UsersTests::read(path, locale)?,
            None => UsersTests::default(),
        };
        let has_room_for_fix = format != Format::Table || self.pages.is_some();
        Ok(Judge {
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            jobs: self.jobs,
            sanitize: self.sanitize,
            reveal: self.reveal.unwrap_or(Reveal::Fix),
            searches_for_fix: has_room_for_fix && !self.no_search,
            users_games: tests.games,
            notes: tests.skipped,
            ..Judge::new(locale)
        })
    }
}

pub fn run(args: &Args, locale: Locale) -> Result<Status> {
    if args.fix.is_some() && args.reveal.is_some_and(|level| level < Reveal::Fix) {
        return Err(judge::fix_is_withheld().into());
    }
    let Roster {
        entries,
        errors,
        has_warnings,
    } = args.roster(locale)?;
    let format = args.format(&entries)?;
    let mut outputs = Outputs::new(args, &entries, locale)?;
    let local = args.judge(format, locale)?;
    let progress = &local.supervisor.progress;
    let printer = Printer {
        format,
        is_for_class: has_warnings || Entry::are_class(&entries),
        progress,
        locale,
    };

    let mut worst = Status::Done;
    let mut rows = Vec::new();
    for entry in &entries {
        progress.count_programs(rows.len(), entries.len());
        let result = match &entry.work {
            Work::Source(path) => judge_source(path, &local, &printer),
            Work::Command(words) => judge_command(words, &local, &printer),
            Work::Skipped(reason) => Err(reason.clone().into()),
        };
        progress.clear();
        let result = match result {
            Ok(report) if !interrupt::is_pending() => Ok(report),
            Err(Failure::Error(reason)) if !interrupt::is_pending() => Err(reason),
            _ => break,
        };
        worst = worst.max(match (&result, &entry.work) {
            (Ok(report), _) if report.verdict == Verdict::Accepted => Status::Done,
            (Ok(_), _) => Status::Wrong,
            (Err(_), Work::Skipped(_)) => Status::Done,
            (Err(reason), Work::Source(path)) => {
                console::failure(class::about_file(text::path(path), reason).into(), locale)
            }
            (Err(reason), Work::Command(_)) => console::failure(reason.clone().into(), locale),
        });
        let row = Row {
            id: rows.len() + 1,
            student: entry.student.clone(),
            file: entry.file.clone(),
            grade: result.as_ref().map(Grade::of).map_err(Clone::clone),
        };
        outputs.add(&row, result.as_ref().ok())?;
        rows.push(row);
    }

    // After Ctrl-C, the finished rows are still shown.
    rows.sort_by(|one, other| names::natural_order(&one.student, &other.student));
    printer.table(&rows, entries.len(), outputs.has_reports())?;
    // If the user stopped baem, or it failed on every program, a good file must not be replaced.
    let has_results = rows.iter().any(|row| row.grade.is_ok()) || worst == Status::Done;
    if rows.len() == entries.len() && has_results {
        outputs.finish(&rows)?;
    }
    for error in errors {
        worst = console::failure(error.into(), locale);
    }
    Ok(worst)
}

/// The first part of the report is shown before the search for a fix begins.
fn judge_source(path: &Path, local: &Judge, printer: &Printer) -> Result<Report> {
    let mut is_shown = false;
    let show = |report: &Report| {
        is_shown = true;
        printer.first_part(report, Some(path))
    };
    let result = local.source(&sources::read(path)?, sources::home_of(path), show);
    match &result {
        Ok(report) => printer.rest(report, &path.to_string_lossy(), Some(path))?,
        Err(Failure::Stopped) if is_shown => printer.stopped_search()?,
        Err(_) => {}
    }
    result
}

fn judge_command(words: &[OsString], local: &Judge, printer: &Printer) -> Result<Report> {
    let report = local.command(words)?;
    printer.first_part(&report, None)?;
    printer.rest(&report, &words.join(" ".as_ref()).to_string_lossy(), None)?;
    Ok(report)
}

fn reveal() -> impl TypedValueParser<Value = Reveal> {
    PossibleValuesParser::new(Reveal::ALL.map(|(name, _)| name)).map(|given| {
        let level = Reveal::ALL.into_iter().find(|(name, _)| *name == given);
        level.map_or(Reveal::Fix, |(_, level)| level)
    })
}

fn seconds(value: &str) -> std::result::Result<Duration, BadValue> {
    let range = 0.001..=3600.0;
    match value.parse() {
        Ok(seconds) if range.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(BadValue(judge::seconds_between(range.start(), range.end()))),
    }
}
