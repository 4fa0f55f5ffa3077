//! `baem solve`

use std::io::{self, Write};
use std::path::PathBuf;

use baem::Engine;
use baem::internal::text::{Locale, input};
use baem::internal::view::one_line;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Status, game_file};
use crate::failure::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, default_value = "auto", value_parser = engines())]
    engine: Engine,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn for_files(files: Vec<PathBuf>) -> Self {
        Self {
            files,
            engine: Engine::Auto,
            json: false,
        }
    }
}

fn engines() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(["auto", "links", "deque", "leap"]).map(|name| match name.as_str() {
        "links" => Engine::Links,
        "deque" => Engine::Deque,
        "leap" => Engine::Leap,
        _ => Engine::Auto,
    })
}

pub fn run(args: &Args, locale: Locale) -> Result<Status> {
    Ok(game_file::for_each(&args.files, locale, |file| {
        let name = file.name.clone();
        file.each_game(locale, |game| {
            let outcome = args
                .engine
                .solve(&game)
                .map_err(|refusal| input::use_leap(&name, input::out_of_reach(refusal)))?;
            if args.json {
                writeln!(io::stdout(), "{}", one_line::outcome_json(outcome))?;
            } else {
                writeln!(io::stdout(), "{}", outcome.second)?;
            }
            Ok(outcome.second)
        })?;
        Ok(Status::Done)
    }))
}
