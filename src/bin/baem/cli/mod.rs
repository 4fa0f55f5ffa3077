//! The command line: one file a command, and a few that they share.

mod arguments;
mod chosen;
mod export;
mod games;
mod generate;
mod judge;
mod manual;
mod replay;
mod report;
mod saving;
mod solve;
mod trace;
mod validate;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{ArgAction, CommandFactory, Parser, Subcommand};

use crate::failure::Result;
use crate::text::{Language, help, usage};

#[derive(Parser)]
#[command(name = "baem", version, about = help::baem(), after_help = help::baem_examples())]
#[command(
    disable_help_flag = true,
    disable_version_flag = true,
    disable_help_subcommand = true
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, display_order = 90, help = help::lang())]
    lang: Option<Language>,
    #[arg(short, long, global = true, display_order = 91, action = ArgAction::Help, help = help::help())]
    help: (),
    #[arg(short = 'V', long, display_order = 92, action = ArgAction::Version, help = help::version())]
    version: (),
}

#[derive(Subcommand)]
enum Command {
    #[command(about = help::solve(), after_help = help::solve_examples())]
    Solve(solve::Args),
    #[command(about = help::judge(), after_help = help::judge_examples())]
    Judge(judge::Args),
    #[command(about = help::trace(), after_help = help::trace_examples())]
    Trace(trace::Args),
    #[command(about = help::replay(), after_help = help::replay_examples())]
    Replay(replay::Args),
    #[command(about = help::validate())]
    Validate(validate::Args),
    #[command(about = help::generate(), after_help = help::shapes())]
    Gen(generate::Args),
    #[command(about = help::export(), after_help = help::export_examples())]
    Export(export::Args),
    #[command(about = help::completions(), after_help = help::completions_examples())]
    Completions(manual::CompletionArgs),
    #[command(about = help::man(), after_help = help::man_examples())]
    Man,
}

/// The exit code. When there are several things to do, the worst counts.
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
    dispatch(arguments).unwrap_or_else(report::failure)
}

fn dispatch(arguments: Vec<OsString>) -> Result<Status> {
    // Building clap's tables would be a fifth of the time for a contest game.
    if let Some(files) = arguments::only_files::<Command>(&arguments) {
        let status = solve::run(&solve::Args::for_files(files))?;
        let first = arguments
            .get(1)
            .and_then(|word| word.to_str())
            .filter(|_| status == Status::Failed);
        if let Some(word) =
            first.filter(|word| word.chars().all(char::is_alphabetic) && !Path::new(word).exists())
        {
            report::note(&usage::no_command_either(word));
        }
        return Ok(status);
    }
    let Some(cli) = arguments::parse::<Cli>(arguments)? else {
        return Ok(Status::Done);
    };
    match cli.command {
        Command::Solve(args) => solve::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Completions(args) => manual::completions(&args, Cli::command()),
        Command::Man => manual::man(&Cli::command()),
    }
}
