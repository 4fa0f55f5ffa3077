//! Gives each command and argument its help, in the user's language.

use baem::internal::text::style::{STRONG, paint};
use baem::internal::text::{Locale, Message, help};
use clap::{Arg, Command};

pub fn described(command: Command, locale: Locale) -> Command {
    let name = command.get_name().to_owned();
    let (about, examples) = of_command(&name);
    let command = match examples {
        Some(examples) => command.after_help(examples.localize(locale)),
        None => command,
    };
    command
        .about(about.localize(locale))
        .mut_args(|arg| {
            let help = of_argument(&name, arg.get_id().as_str());
            arg.help(help.localize(locale))
        })
        .mut_subcommands(|subcommand| described(subcommand, locale))
}

/// Replaces clap's English headings, and hides its notes on values: our help texts cover those.
pub fn with_our_headings(command: Command, locale: Locale) -> Command {
    let usage = paint(STRONG.underline(), help::usage().localize(locale) + ":");
    let under_heading = |arg: Arg| {
        let heading = if arg.is_positional() {
            help::arguments()
        } else {
            help::options()
        };
        let takes_value = arg.get_action().takes_values();
        arg.help_heading(heading.localize(locale))
            .hide_possible_values(takes_value)
            .hide_default_value(takes_value)
    };
    command
        .help_template(format!(
            "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(help::commands().localize(locale))
        .mut_args(under_heading)
        .mut_subcommands(|subcommand| with_our_headings(subcommand, locale))
}

/// A command's description, and the text that follows its options.
fn of_command(name: &str) -> (Message, Option<Message>) {
    match name {
        "baem" => (help::baem(), Some(help::baem_examples())),
        "solve" => (help::solve(), Some(help::solve_examples())),
        "judge" => (help::judge(), Some(help::judge_examples())),
        "trace" => (help::trace(), Some(help::trace_examples())),
        "replay" => (help::replay(), Some(help::replay_examples())),
        "validate" => (help::validate(), None),
        "gen" => (help::generate(), Some(help::shapes())),
        "export" => (help::export(), Some(help::export_examples())),
        "completions" => (help::completions(), Some(help::completions_examples())),
        "man" => (help::man(), Some(help::man_examples())),
        _ => unreachable!("`{name}` has no help"),
    }
}

/// Arguments are matched by field name. A missing entry panics, so every command test would fail.
fn of_argument(command: &str, field: &str) -> Message {
    match (command, field) {
        ("baem", "lang") => help::lang(),
        ("baem", "help") => help::help(),
        ("baem", "version") => help::version(),

        ("solve" | "validate", "files") => help::files(),
        ("solve", "engine") => help::engine(),
        ("solve", "json") => help::solve_json(),
        ("validate", "clean") => help::clean(),

        ("judge", "sources") => help::sources(),
        ("judge", "command") => help::command(),
        ("judge", "time_limit") => help::time_limit(),
        ("judge", "memory_limit") => help::memory_limit(),
        ("judge", "tests") => help::tests(),
        ("judge", "jobs") => help::jobs(),
        ("judge", "save") => help::save(),
        ("judge", "fix") => help::fix(),
        ("judge", "reveal") => help::reveal(),
        ("judge", "no_search") => help::no_search(),
        ("judge", "pages") => help::pages(),
        ("judge", "output") => help::judge_output(),
        ("judge" | "replay", "force") => help::force(),
        ("judge", "sanitize") => help::sanitize(),
        ("judge", "json") => help::judge_json(),

        ("trace" | "replay", "file") => help::file(),
        ("trace" | "replay", "text") => help::text(),
        ("trace" | "replay", "game") => help::game(),
        ("trace" | "replay", "mistake") => help::mistake(),
        ("trace" | "replay", "program") => help::program(),
        ("trace", "at") => help::trace_at(),
        ("trace", "from") => help::from(),
        ("trace", "to") => help::to(),
        ("trace", "compact") => help::compact(),
        ("trace", "json") => help::trace_json(),
        ("replay", "at") => help::replay_at(),
        ("replay", "output") => help::output(),

        ("gen", "seed") => help::seed(),
        ("gen", "shape") => help::shape(),
        ("gen", "board") => help::board(),
        ("gen", "apples") => help::apples(),
        ("gen", "turns") => help::turns(),
        ("gen", "size") => help::size(),

        ("export", "folder") => help::folder(),
        ("export", "force") => help::export_force(),
        ("completions", "shell") => help::shell(),
        _ => unreachable!("`{field}` of `{command}` has no help"),
    }
}
