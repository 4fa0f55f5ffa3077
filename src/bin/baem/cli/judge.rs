//! `baem judge`

use std::env;
use std::ffi::OsString;

use std::path::{Path, PathBuf};
use std::time::Duration;

use baem::internal::inquiry::{Report, Verdict};

use baem::internal::text::{self, Locale, judge};
use baem::internal::write_up;

use super::arguments::{BadValue, whole};
use super::saving::Destination;
use super::users_tests::UsersTests;
use super::{Status, console, sources};
use crate::failure::Result;
use crate::local::{Judge, Supervisor};
use crate::os::Strays;
use crate::progress::Progress;
use crate::{interrupt, os};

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
    #[arg(long)]
    force: bool,
    #[arg(long)]
    sanitize: bool,
    #[arg(long)]
    json: bool,
}

/// One thing to judge.
enum Entry<'a> {
    Source(PathBuf),
    Command(&'a [OsString]),
}

impl Args {
    fn entries(&self) -> Result<Vec<Entry<'_>>> {
        if !self.command.is_empty() {
            return Ok(vec![Entry::Command(&self.command)]);
        }
        let mut paths = Vec::new();
        for path in &self.sources {
            if path.is_dir() {
                paths.extend(sources::under(path)?);
            } else {
                paths.push(path.clone());
            }
        }
        match paths.len() {
            0 => Err(judge::nothing_to_judge().into()),
            2.. if self.save.is_some() => Err(judge::save_takes_one().into()),
            _ => Ok(paths.into_iter().map(Entry::Source).collect()),
        }
    }

    fn destination(&self, entry: &Entry) -> Result<Option<Destination>> {
        let Some(path) = &self.save else {
            return Ok(None);
        };
        let mut inputs = match entry {
            Entry::Source(source) => vec![source.clone()],
            Entry::Command(words) => words.iter().map(PathBuf::from).collect(),
        };
        inputs.extend(self.tests.clone());
        Destination::new(path, self.force, &inputs).map(Some)
    }
}

impl Entry<'_> {
    fn name(&self) -> String {
        match self {
            Self::Source(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    fn report(&self, local: &Judge) -> Result<Report> {
        match self {
            Self::Source(path) => local.source(
                sources::read(path)?,
                path.parent().unwrap_or(Path::new(".")),
            ),
            Self::Command(words) => local.command(words),
        }
    }
}

pub fn run(args: &Args, locale: Locale) -> Result<Status> {
    let entries = args.entries()?;
    let is_group = entries.len() > 1;
    let destination = args.destination(&entries[0])?;
    let tests = match &args.tests {
        Some(path) => UsersTests::read(path, locale)?,
        None => UsersTests::default(),
    };

    interrupt::watch();
    let local = Judge {
        time_limit: args.time_limit,
        memory_limit: args.memory_limit,
        jobs: args.jobs,
        sanitize: args.sanitize,
        users_games: tests.games,
        supervisor: Supervisor {
            progress: Progress::new(locale),
            strays: Strays::adopt(),
        },
    };

    let mut worst = Status::Done;
    let mut rows = Vec::new();
    for entry in entries {
        let result = entry.report(&local);
        local.supervisor.progress.clear();
        // The rows that are finished are still shown.
        if interrupt::is_pending() {
            break;
        }
        let mut report = match result {
            Ok(report) => report,
            Err(failure) => {
                worst = worst.max(console::failure(failure, locale));
                rows.push((entry.name(), None));
                continue;
            }
        };
        report.notes.extend_from_slice(&tests.skipped);
        if report.verdict != Verdict::Accepted {
            worst = worst.max(Status::Wrong);
        }
        if args.json {
            console::verdict(&write_up::json(&entry.name(), &report).to_string())?;
        } else if !is_group {
            console::verdict(&write_up::full(&report, &own_name(), locale))?;
        }
        if let (Some(run), Some(destination)) = (&report.counterexample, &destination) {
            destination.write(&run.game.to_string(), locale)?;
        }
        rows.push((entry.name(), Some(report)));
    }
    if is_group && !args.json && !rows.is_empty() {
        console::verdict(&write_up::table(&rows, locale))?;
    }
    Ok(worst)
}

/// baem as the user called it, so that a command in a report works as pasted.
fn own_name() -> String {
    let called_as = env::args_os()
        .next()
        .and_then(|name| name.into_string().ok());
    let printable = called_as.filter(|name| !name.is_empty() && text::plain(name) == *name);
    os::shell_word(printable.as_deref().unwrap_or("baem"))
}

fn seconds(value: &str) -> std::result::Result<Duration, BadValue> {
    let range = 0.001..=3600.0;
    match value.parse() {
        Ok(seconds) if range.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(BadValue(judge::seconds_between(range.start(), range.end()))),
    }
}
