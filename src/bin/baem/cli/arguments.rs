//! Parses the command line, with `solve` as the default command and errors in our own words.

use std::error::Error;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use baem::internal::text::{self, Locale, Message, usage};
use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Parser, Subcommand};

use super::help;
use crate::failure::Result;

/// Says what a value should have been. clap passes this error on to `explain`.
#[derive(Debug)]
pub struct BadValue(pub Message);

impl Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.localize(Locale::En))
    }
}

impl Error for BadValue {}

/// The language of `--lang`, or else the system's. The help text needs it before clap runs.
pub fn locale(arguments: &[OsString]) -> Locale {
    let of_system = || Locale::of_code(sys_locale::get_locale()?.split('-').next()?);
    lang_flag(arguments)
        .or_else(of_system)
        .unwrap_or(Locale::En)
}

/// The parsed arguments, or `None` if they asked for help or the version, which is then printed.
pub fn parse<Cli: Parser>(mut arguments: Vec<OsString>, locale: Locale) -> Result<Option<Cli>> {
    let command = help::with_our_headings(help::described(Cli::command(), locale), locale);
    name_the_command(&command, &mut arguments);
    match command
        .try_get_matches_from(arguments)
        .and_then(|matches| Cli::from_arg_matches(&matches))
    {
        Ok(cli) => Ok(Some(cli)),
        Err(error) if error.use_stderr() => Err(explain(&error).into()),
        Err(help) => Ok(help.print().map(|()| None)?),
    }
}

/// A plain word that is neither a command nor a file was meant as a command.
pub fn refuse_unknown_command<Commands: Subcommand>(arguments: &[OsString]) -> Result<()> {
    let is_unknown = |word: &&str| {
        let is_plain = !word.is_empty() && word.chars().all(char::is_alphabetic);
        is_plain && *word != "help" && !Commands::has_subcommand(word) && !Path::new(word).exists()
    };
    let word = arguments.get(place_of_command(arguments));
    match word.and_then(|word| word.to_str()).filter(is_unknown) {
        Some(word) => Err(usage::unknown_command(word).into()),
        None => Ok(()),
    }
}

/// The arguments, if they are nothing but the names of files.
pub fn only_files<Commands: Subcommand>(arguments: &[OsString]) -> Option<Vec<PathBuf>> {
    let files = arguments.get(1..)?;
    let first = files.first().and_then(|first| first.to_str());
    let has_command = first.is_some_and(|word| word == "help" || Commands::has_subcommand(word));
    let has_flag = files
        .iter()
        .any(|word| word.as_encoded_bytes().starts_with(b"-"));
    (!has_command && !has_flag).then(|| files.iter().map(PathBuf::from).collect())
}

/// A parser for a whole number in `range`.
pub fn whole<T>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> std::result::Result<T, BadValue> + Clone
where
    T: FromStr + Display + PartialOrd + Clone,
{
    move |value| match value.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(BadValue(usage::whole_number_between(
            range.start(),
            range.end(),
        ))),
    }
}

fn lang_flag(arguments: &[OsString]) -> Option<Locale> {
    let mut ours = arguments
        .iter()
        .filter_map(|argument| argument.to_str())
        .take_while(|&word| word != "--");
    let flag = ours.find(|word| *word == "--lang" || word.starts_with("--lang="))?;
    Locale::of_code(flag.strip_prefix("--lang=").or_else(|| ours.next())?)
}

fn place_of_command(arguments: &[OsString]) -> usize {
    match arguments.get(1).and_then(|first| first.to_str()) {
        Some("--lang") => 3,
        Some(flag) if flag.starts_with("--lang=") => 2,
        _ => 1,
    }
}

/// Turns `baem FILE` into `baem solve FILE`, and `baem help X` into `baem X --help`.
fn name_the_command(command: &Command, arguments: &mut Vec<OsString>) {
    let at = place_of_command(arguments);
    match arguments.get(at).and_then(|word| word.to_str()) {
        Some("help") => {
            arguments.remove(at);
            arguments.push("--help".into());
        }
        Some("-h" | "--help" | "-V" | "--version") => {}
        Some(word) if command.find_subcommand(word).is_some() => {}
        _ => arguments.insert(arguments.len().min(1), "solve".into()),
    }
}

fn explain(error: &clap::Error) -> Message {
    let context = |kind| {
        error
            .get(kind)
            .map(|value| text::plain(&value.to_string()))
            .filter(|text| !text.is_empty())
    };
    let argument = context(ContextKind::InvalidArg)
        .or(context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let problem = match (
        error.kind(),
        context(ContextKind::InvalidValue),
        context(ContextKind::PriorArg),
    ) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, ..) => {
            usage::unknown_argument(argument)
        }
        (ErrorKind::MissingRequiredArgument, ..) => usage::missing_argument(argument),
        (_, _, Some(other)) if other == argument => usage::given_twice(argument),
        (_, _, Some(other)) => usage::conflict(argument, other),
        (_, Some(value), _) => usage::bad_value(value, argument),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, ..) => {
            usage::missing_value(argument)
        }
        _ => usage::bad_command_line(),
    };
    let bad_value = error.source().and_then(|cause| cause.downcast_ref());
    let advice = bad_value
        .map(|BadValue(advice)| advice.clone())
        .or_else(|| context(ContextKind::ValidValue).map(usage::choices))
        .or_else(|| context(ContextKind::SuggestedArg).map(usage::did_you_mean))
        .unwrap_or_else(usage::see_help);
    Message::join([problem, advice], "\n")
}
