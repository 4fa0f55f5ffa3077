//! Puts clap in the user's language, and makes `solve` the default command.

use std::error::Error as _;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Parser, Subcommand, ValueEnum};

use crate::failure::Result;
use crate::text::style::{STRONG, paint};
use crate::text::{self, Language, help, usage};

/// The parsed arguments, or `None` if they asked for help or the version and got it.
pub fn parse<Cli: Parser>(mut arguments: Vec<OsString>) -> Result<Option<Cli>> {
    if let Some(language) = language_flag(&arguments) {
        text::choose_language(language);
    }
    let command = localised(Cli::command());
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
pub fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> std::result::Result<T, String> + Clone
where
    T: std::str::FromStr + std::fmt::Display + PartialOrd + Clone,
{
    move |value| {
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| usage::whole_number_between(range.start(), range.end()))
    }
}

/// Help text is made before clap runs, so the language has to be found first.
fn language_flag(arguments: &[OsString]) -> Option<Language> {
    let mut ours = arguments
        .iter()
        .filter_map(|argument| argument.to_str())
        .take_while(|&word| word != "--");
    let flag = ours.find(|word| *word == "--lang" || word.starts_with("--lang="))?;
    Language::from_str(flag.strip_prefix("--lang=").or_else(|| ours.next())?, false).ok()
}

/// Turns `baem FILE` into `baem solve FILE`, and `baem help X` into `baem X --help`.
fn name_the_command(command: &Command, arguments: &mut Vec<OsString>) {
    let at = match arguments.get(1).and_then(|first| first.to_str()) {
        Some("--lang") => 3,
        Some(flag) if flag.starts_with("--lang=") => 2,
        _ => 1,
    };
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

/// Replaces clap's own English: headings, and the notes on values, which our texts give instead.
pub fn localised(command: Command) -> Command {
    let heading = paint(STRONG.underline(), help::usage() + ":");
    command
        .help_template(format!(
            "{{about}}\n\n{heading} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(help::commands())
        .mut_args(|arg| {
            let heading = if arg.is_positional() {
                help::arguments()
            } else {
                help::options()
            };
            let takes_value = arg.get_action().takes_values();
            arg.help_heading(heading)
                .hide_possible_values(takes_value)
                .hide_default_value(takes_value)
        })
        .mut_subcommands(localised)
}

fn explain(error: &clap::Error) -> String {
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
    let advice = (error.source().map(ToString::to_string))
        .or_else(|| context(ContextKind::ValidValue).map(usage::choices))
        .or_else(|| context(ContextKind::SuggestedArg).map(usage::did_you_mean))
        .unwrap_or_else(usage::see_help);
    format!("{problem}\n{advice}")
}
