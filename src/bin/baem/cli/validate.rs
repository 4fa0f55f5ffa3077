//! `baem validate`

use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use baem::Game;
use baem::internal::contest::{self, Breach};
use baem::internal::text::{Locale, files, input, validate};
use baem::read::{Item, Reader};

use super::game_file::{self, GameFile};
use super::{Status, console};
use crate::failure::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    clean: bool,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status> {
    let job = if args.clean {
        print_tidy
    } else {
        list_breaches
    };
    Ok(game_file::for_each(&args.files, locale, |file| {
        job(file, locale)
    }))
}

fn list_breaches(GameFile { name, bytes, .. }: GameFile, locale: Locale) -> Result<Status> {
    let mut file = Vec::new();
    let read = bytes
        .take(contest::MAX_CHECKED_BYTES as u64 + 1)
        .read_to_end(&mut file);
    read.map_err(|error| files::cannot_read(&name, &error))?;

    let breaches = contest::breaches(&file);
    if breaches.is_empty() {
        writeln!(io::stdout(), "{}", validate::valid(&name).localize(locale))?;
        return Ok(Status::Done);
    }
    let mut lines = Vec::new();
    for Breach { line, message } in breaches {
        lines.push(format!(
            "{name}: {}",
            input::at_line(line, message).localize(locale)
        ));
    }
    if is_one_contest_game(&file) {
        lines.push(validate::untidy(&name).localize(locale));
    }
    console::verdict(&lines.join("\n"))?;
    Ok(Status::Wrong)
}

fn is_one_contest_game(file: &[u8]) -> bool {
    let games = Reader::new(file).filter_map(|item| match item {
        Ok(Item::Game(game)) => Some(contest::allows(&game)),
        Ok(_) => None,
        Err(_) => Some(false),
    });
    games.eq([true])
}

/// The exit code is what `validate` would return for the tidied text.
fn print_tidy(file: GameFile, locale: Locale) -> Result<Status> {
    let name = file.name.clone();
    let mut output = BufWriter::new(io::stdout().lock());
    let mut allowed = Vec::new();
    file.each_game(locale, |game: Game| {
        write!(output, "{game}")?;
        output.flush()?;
        allowed.push(contest::allows(&game));
        Ok(baem::solve(&game).second)
    })?;
    let warning = match allowed[..] {
        [true] => return Ok(Status::Done),
        [_, _, ..] => validate::several_games(name),
        _ => validate::still_over_limits(name),
    };
    console::warning(warning, locale);
    Ok(Status::Wrong)
}
