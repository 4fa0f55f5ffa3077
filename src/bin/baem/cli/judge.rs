//! `baem judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use baem::internal::render::{self, html};
use baem::internal::report::{Report, Reveal};
use baem::internal::run::Verdict;
use baem::internal::text::{self, Locale, fixes, judge, pages};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::arguments::{BadValue, whole};
use super::saving::{self, Destination};
use super::users_tests::UsersTests;
use super::{Status, console, pasting, sources};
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
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    sanitize: bool,
    #[arg(long)]
    json: bool,
}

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
            2.. if self.fix.is_some() => Err(judge::fix_takes_one().into()),
            _ => Ok(paths.into_iter().map(Entry::Source).collect()),
        }
    }

    fn destinations(&self, entries: &[Entry]) -> Result<Destinations> {
        if let Some(path) = self.output.as_ref().filter(|path| !saving::is_html(path)) {
            return Err(pages::report_is_html(text::path(path)).into());
        }
        let mut inputs = Vec::from_iter(entries.iter().flat_map(Entry::paths));
        inputs.extend(self.tests.clone());
        let destination = |path: &Option<PathBuf>| {
            let checked = path
                .as_ref()
                .map(|path| Destination::new(path, self.force, &inputs));
            checked.transpose()
        };
        let (game, fix, page) = (
            destination(&self.save)?,
            destination(&self.fix)?,
            destination(&self.output)?,
        );
        let clash = |one: &Option<Destination>, other: &Option<Destination>| matches!((one, other), (Some(one), Some(other)) if one.is_same_as(other));
        if clash(&game, &fix) {
            return Err(judge::same_file_twice().into());
        }
        if clash(&page, &game) || clash(&page, &fix) {
            return Err(pages::same_file_as_page().into());
        }
        Ok(Destinations { game, fix, page })
    }
}

/// The files to write for `--save`, `--fix` and `-o`.
struct Destinations {
    game: Option<Destination>,
    fix: Option<Destination>,
    page: Option<Destination>,
}

impl Entry<'_> {
    fn name(&self) -> String {
        match self {
            Self::Source(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    /// The files that judging this entry may read.
    fn paths(&self) -> Vec<PathBuf> {
        match self {
            Self::Source(path) => vec![path.clone()],
            Self::Command(words) => words.iter().map(PathBuf::from).collect(),
        }
    }

    /// The page may be shared, so the name leaves out the folders that all the sources are under.
    fn name_in_page(&self, all: &[Entry]) -> String {
        let short = |path: &Path| {
            let holds_all = |folder: &&Path| {
                all.iter().all(|entry| match entry {
                    Entry::Source(source) => source.starts_with(folder),
                    Entry::Command(_) => path.is_file(),
                })
            };
            let shared = path.ancestors().skip(1).find(holds_all);
            let rest = shared.and_then(|folder| path.strip_prefix(folder).ok());
            rest.unwrap_or(path).to_string_lossy().into_owned()
        };
        Vec::from_iter(self.paths().iter().map(|path| short(path))).join(" ")
    }
}

/// The state of one `baem judge` run.
struct Judging<'a> {
    args: &'a Args,
    local: Judge,
    locale: Locale,
    /// Whether the reports are shown in full, and not as JSON or a table.
    shows_in_full: bool,
    destinations: Destinations,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status> {
    if args.fix.is_some() && args.reveal.is_some_and(|level| level < Reveal::Fix) {
        return Err(judge::fix_is_withheld().into());
    }
    let entries = args.entries()?;
    let has_table = entries.len() > 1 && !args.json;
    let destinations = args.destinations(&entries)?;
    let tests = match &args.tests {
        Some(path) => UsersTests::read(path, locale)?,
        None => UsersTests::default(),
    };
    let judging = Judging {
        args,
        local: Judge {
            time_limit: args.time_limit,
            memory_limit: args.memory_limit,
            jobs: args.jobs,
            sanitize: args.sanitize,
            reveal: args.reveal.unwrap_or(Reveal::Fix),
            // A table has no room for a fix.
            searches_for_fix: !has_table && !args.no_search,
            users_games: tests.games,
            notes: tests.skipped,
            ..Judge::new(locale)
        },
        locale,
        shows_in_full: !has_table && !args.json,
        destinations,
    };

    let mut worst = Status::Done;
    let mut rows = Vec::new();
    for entry in &entries {
        let result = judging.judge(entry);
        judging.local.supervisor.progress.clear();
        // After Ctrl-C, the finished rows are still shown.
        if interrupt::is_pending() {
            break;
        }
        let report = result
            .map_err(|failure| worst = worst.max(console::failure(failure, locale)))
            .ok();
        if let Some(report) = &report {
            judging.finish(report, entry)?;
            if report.verdict != Verdict::Accepted {
                worst = worst.max(Status::Wrong);
            }
        }
        rows.push((entry.name(), report));
    }
    if has_table && !rows.is_empty() {
        console::verdict(&render::table(&rows, locale))?;
    }
    // Write no page if it would lack some of the programs, or would have no report at all.
    let is_whole = rows.len() == entries.len() && rows.iter().any(|(_, report)| report.is_some());
    if let Some(page) = judging.destinations.page.as_ref().filter(|_| is_whole) {
        let judged = entries.iter().zip(&rows);
        let listed = judged.map(|(entry, (_, report))| html::Entry {
            name: entry.name_in_page(&entries),
            report: report.as_ref(),
        });
        page.write(html::file(&Vec::from_iter(listed), locale), locale)?;
    }
    Ok(worst)
}

impl Judging<'_> {
    /// The first part of the report is shown before the search for a fix begins.
    fn judge(&self, entry: &Entry) -> Result<Report> {
        let path = match entry {
            Entry::Source(path) => path,
            Entry::Command(words) => {
                let report = self.local.command(words)?;
                self.show(&report)?;
                self.show_ending(&render::second_part(&report, self.locale))?;
                return Ok(report);
            }
        };
        let mut is_shown = false;
        let show = |report: &Report| self.show(report).map(|()| is_shown = true);
        let result = self
            .local
            .source(&sources::read(path)?, sources::home_of(path), show);
        match &result {
            Ok(report) => self.show_ending(&render::second_part(report, self.locale))?,
            Err(Failure::Stopped) if is_shown => {
                self.show_ending(&fixes::stopped().localize(self.locale))?
            }
            Err(_) => {}
        }
        result
    }

    fn show(&self, report: &Report) -> Result<()> {
        interrupt::check()?;
        self.local.supervisor.progress.clear();
        if self.shows_in_full {
            console::verdict(&render::first_part(report, self.locale))?;
        }
        Ok(())
    }

    fn show_ending(&self, ending: &str) -> Result<()> {
        self.local.supervisor.progress.clear();
        if self.shows_in_full && !ending.is_empty() {
            console::verdict(&format!("\n{ending}"))?;
        }
        Ok(())
    }

    fn finish(&self, report: &Report, entry: &Entry) -> Result<()> {
        let source = match entry {
            Entry::Source(path) => pasting::file(path),
            Entry::Command(_) => None,
        };
        if self.args.json {
            console::verdict(&render::json(&entry.name(), report).to_string())?;
        } else if let (true, Some(command)) = (
            self.shows_in_full,
            render::see_it(report, &pasting::own_name(), source.as_deref()),
        ) {
            console::verdict(&format!("\n{}", command.localize(self.locale)))?;
        }
        if let (Some(run), Some(destination)) = (&report.counterexample, &self.destinations.game) {
            destination.write(run.game.to_string(), self.locale)?;
        }
        match (report.fix(), &self.destinations.fix) {
            (Some(fix), Some(destination)) => destination.write(&fix.copy, self.locale)?,
            (None, Some(_)) => console::tell(judge::no_copy_written(), self.locale),
            (_, None) => {}
        }
        Ok(())
    }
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
