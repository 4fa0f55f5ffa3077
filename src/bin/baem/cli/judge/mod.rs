//! `baem judge`

mod summary;
mod tests_folder;
mod write_up;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::arguments::whole;
use super::saving::Destination;
use super::{Status, report};
use crate::failure::Result;
use crate::interrupt;
use crate::judge::{Judge, Progress, Verdict};
use crate::os::Strays;
use crate::text::{self, help, judge as words};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SOURCE", display_order = 0, help = help::sources())]
    sources: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true, conflicts_with = "sources", help = help::command())]
    command: Vec<OsString>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help::time_limit())]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = whole(1..=1_u64 << 20), help = help::memory_limit())]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "DIR", help = help::tests())]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help::save())]
    save: Option<PathBuf>,
    #[arg(long, help = help::force())]
    force: bool,
    #[arg(long, help = help::sanitize())]
    sanitize: bool,
    #[arg(long, help = help::judge_json())]
    json: bool,
}

fn seconds(value: &str) -> std::result::Result<Duration, String> {
    let range = 0.001..=3600.0;
    let seconds = value.parse().ok().filter(|seconds| range.contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| words::seconds_between(range.start(), range.end()))
}

pub fn run(args: &Args) -> Result<Status> {
    let is_group = args.sources.len() > 1;
    if args.sources.is_empty() && args.command.is_empty() {
        return Err(words::nothing_to_judge().into());
    }
    if is_group && args.save.is_some() {
        return Err(words::save_takes_one().into());
    }
    let inputs: Vec<_> = args
        .sources
        .iter()
        .cloned()
        .chain(args.command.iter().map(PathBuf::from))
        .collect();
    let destination = args
        .save
        .as_ref()
        .map(|path| Destination::new(path, args.force, &inputs))
        .transpose()?;
    let (users_games, skipped) = args
        .tests
        .as_deref()
        .map(tests_folder::read)
        .transpose()?
        .unwrap_or_default();

    interrupt::watch();
    let &Args {
        time_limit,
        memory_limit,
        sanitize,
        ..
    } = args;
    let (progress, strays) = (Progress::default(), Strays::adopt());
    let judge = Judge {
        time_limit,
        memory_limit,
        sanitize,
        users_games,
        progress,
        strays,
    };

    let (mut worst, mut rows) = (Status::Done, Vec::new());
    let sources = args.sources.iter().map(Some);
    for source in sources.chain(args.sources.is_empty().then_some(None)) {
        let name = source.map_or_else(
            || command_line(&args.command),
            |path| path.to_string_lossy().into(),
        );
        let result = source.map_or_else(|| judge.command(&args.command), |path| judge.source(path));
        judge.progress.clear();
        interrupt::check()?;
        let mut report = result
            .map_err(|failure| worst = worst.max(report::failure(failure)))
            .ok();
        if let Some(report) = &mut report {
            report.notes.extend(skipped.iter().cloned());
            worst = worst.max(if report.verdict == Verdict::Accepted {
                Status::Done
            } else {
                Status::Wrong
            });
            if args.json {
                report::verdict(&summary::json(&name, report).to_string())?;
            } else if !is_group {
                report::verdict(&write_up::full(report))?;
            }
            if let Some((run, destination)) =
                report.counterexample.as_ref().zip(destination.as_ref())
            {
                destination.write(&run.game.to_string())?;
            }
        }
        rows.push((text::plain(&name), report));
    }
    if is_group && !args.json {
        report::verdict(&summary::table(&rows))?;
    }
    Ok(worst)
}

fn command_line(words: &[OsString]) -> String {
    words.join(" ".as_ref()).to_string_lossy().into_owned()
}
