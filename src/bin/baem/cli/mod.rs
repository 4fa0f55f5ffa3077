//! The command line: one file for each command, and a few files that the commands share.

mod arguments;
mod chosen_game;
mod console;
mod export;
mod export_index;
mod game_file;
mod generate;
mod help;
mod judge;
mod manual;
mod pasting;
mod replay;
mod saving;
mod solve;
mod sources;
mod trace;
mod users_tests;
mod validate;

use std::ffi::OsString;
use std::process::ExitCode;

use baem::internal::text::Locale;
use clap::{ArgAction, CommandFactory, Parser, Subcommand};

use crate::failure::Result;

#[derive(Parser)]
#[command(name = "baem", version)]
#[command(
    disable_help_flag = true,
    disable_version_flag = true,
    disable_help_subcommand = true
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, display_order = 90, value_parser = Locale::ALL.map(Locale::code))]
    lang: Option<String>,
    #[arg(short, long, global = true, display_order = 91, action = ArgAction::Help)]
    help: (),
    #[arg(short = 'V', long, display_order = 92, action = ArgAction::Version)]
    version: (),
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Judge(judge::Args),
    Trace(trace::Args),
    Replay(replay::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Export(export::Args),
    Completions(manual::CompletionArgs),
    Man,
}

/// The exit code. With several files or programs, the worst status is returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Wrong = 1,
    Failed = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

pub fn run(arguments: Vec<OsString>) -> Status {
    let locale = arguments::locale(&arguments);
    dispatch(arguments, locale).unwrap_or_else(|failure| console::failure(failure, locale))
}

fn dispatch(arguments: Vec<OsString>, locale: Locale) -> Result<Status> {
    arguments::refuse_unknown_command::<Command>(&arguments)?;
    // Skip clap if we can: building its tables would take a fifth of the time for a contest game.
    if let Some(files) = arguments::only_files::<Command>(&arguments) {
        return solve::run(&solve::Args::for_files(files), locale);
    }
    let Some(cli) = arguments::parse::<Cli>(arguments, locale)? else {
        return Ok(Status::Done);
    };
    let described = || help::described(Cli::command(), locale);
    match cli.command {
        Command::Solve(args) => solve::run(&args, locale),
        Command::Trace(args) => trace::run(&args, locale),
        Command::Replay(args) => replay::run(&args, locale),
        Command::Validate(args) => validate::run(&args, locale),
        Command::Judge(args) => judge::run(&args, locale),
        Command::Gen(args) => generate::run(&args),
        Command::Export(args) => export::run(&args, locale),
        Command::Completions(args) => manual::completions(&args, described()),
        Command::Man => manual::man(&described(), locale),
    }
}
