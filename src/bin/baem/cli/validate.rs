//! `baem validate`

use std::io::{self, BufWriter, Cursor, Read, Write};
use std::path::PathBuf;

use baem::Game;

use super::games::{self, Source};
use super::{Status, report};
use crate::contest::{self, Breach};
use crate::failure::Result;
use crate::text::{files, help, input, validate as text};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help::files())]
    files: Vec<PathBuf>,
    #[arg(long, help = help::clean())]
    clean: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    Ok(games::each_source(
        &args.files,
        if args.clean {
            print_tidy
        } else {
            list_breaches
        },
    ))
}

fn list_breaches(Source { name, bytes, .. }: Source) -> Result<Status> {
    let mut file = Vec::new();
    let read = bytes
        .take(contest::MAX_CHECKED_BYTES as u64 + 1)
        .read_to_end(&mut file);
    read.map_err(|error| files::cannot_read(&name, &error))?;

    let breaches = contest::breaches(&file);
    if breaches.is_empty() {
        writeln!(io::stdout(), "{}", text::valid(&name))?;
        return Ok(Status::Done);
    }
    let mut lines: Vec<String> = breaches
        .iter()
        .map(|Breach { line, message }| format!("{name}: {}", input::at_line(line, message)))
        .collect();
    lines.extend(is_one_contest_game(file).then(|| text::untidy(&name)));
    report::verdict(&lines.join("\n"))?;
    Ok(Status::Wrong)
}

fn is_one_contest_game(file: Vec<u8>) -> bool {
    let games = baem::read::Reader::new(Cursor::new(file)).filter_map(|item| match item {
        Ok(baem::read::Item::Game(game)) => Some(contest::allows(&game)),
        Ok(_) => None,
        Err(_) => Some(false),
    });
    games.eq([true])
}

/// The exit code is the one that the tidy form would get.
fn print_tidy(source: Source) -> Result<Status> {
    let name = source.name.clone();
    let mut output = BufWriter::new(io::stdout().lock());
    let mut allowed = Vec::new();
    source.each_game(|game: Game| {
        write!(output, "{game}")?;
        output.flush()?;
        allowed.push(contest::allows(&game));
        Ok(baem::solve(&game).second)
    })?;
    if allowed == [true] {
        return Ok(Status::Done);
    }
    report::warning(&if allowed.len() > 1 {
        text::several_games(name)
    } else {
        text::still_over_limits(name)
    });
    Ok(Status::Wrong)
}
