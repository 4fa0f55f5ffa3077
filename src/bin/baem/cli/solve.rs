//! `baem solve`

use std::io::{self, Write};
use std::path::PathBuf;

use baem::{Engine, Outcome};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::{Status, games};
use crate::failure::Result;
use crate::text::{help, input};
use crate::view::lines::cause_id;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help::files())]
    files: Vec<PathBuf>,
    #[arg(long, default_value = "auto", value_parser = engines(), help = help::engine())]
    engine: Engine,
    #[arg(long, help = help::solve_json())]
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

pub fn run(args: &Args) -> Result<Status> {
    Ok(games::each_source(&args.files, |source| {
        let name = source.name.clone();
        source.each_game(|game| {
            let outcome = args.engine.solve(&game);
            let Outcome { second, cause, cell, length, .. } =
                outcome.map_err(|refusal| input::use_leap(&name, input::out_of_reach(refusal)))?;
            if args.json {
                let cause = cause_id(cause);
                let object =
                    json!({ "second": second, "cause": cause, "row": cell.row, "col": cell.col, "length": length });
                writeln!(io::stdout(), "{object}")?;
            } else {
                writeln!(io::stdout(), "{second}")?;
            }
            Ok(second)
        })?;
        Ok(Status::Done)
    }))
}
