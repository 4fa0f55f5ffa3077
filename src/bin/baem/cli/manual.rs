//! `baem completions` and `baem man`

use std::io::{self, Write};

use baem::internal::text::{Locale, Message, help};
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, italic, roman};

use super::Status;
use crate::failure::Result;

#[derive(clap::Args)]
pub struct CompletionArgs {
    #[arg(value_name = "SHELL", ignore_case = true)]
    shell: Shell,
}

/// clap's generators have no default command, so the flags and files of `solve` are added here.
pub fn completions(args: &CompletionArgs, command: Command) -> Result<Status> {
    let solve = command
        .find_subcommand("solve")
        .into_iter()
        .flat_map(Command::get_arguments);
    let flags: Vec<_> = solve.filter(|arg| !arg.is_positional()).cloned().collect();
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command.args(flags), "baem", &mut script);
    let script = String::from_utf8_lossy(&script);
    let script = match args.shell {
        Shell::Zsh => script.replacen(":: :_baem_commands", ":: :{_baem_commands; _files}", 1),
        Shell::Fish => format!("{script}complete -c baem -n __fish_baem_needs_command -F\n"),
        _ => script.into_owned(),
    };
    io::stdout().write_all(script.as_bytes())?;
    Ok(Status::Done)
}

/// One page for all the commands. `Man` alone would give a page each, under English headings.
pub fn man(command: &Command, locale: Locale) -> Result<Status> {
    let mut output = Vec::new();
    Man::new(command.clone())
        .title("BAEM")
        .render_title(&mut output)?;
    let mut page = Roff::new();
    let heading = |title: Message| title.localize(locale).to_uppercase();
    page.control("SH", [heading(help::name()).as_str()]);
    page.text([roman(format!("baem - {}", help::baem().localize(locale)))]);
    page.control("SH", [heading(help::usage()).as_str()]);
    page.text([bold("baem"), roman(" [COMMAND] [OPTIONS] [FILE]...")]);
    describe(&mut page, command);
    page.control("SH", [heading(help::commands()).as_str()]);
    for subcommand in command.get_subcommands() {
        page.control("SS", [format!("baem {}", subcommand.get_name()).as_str()]);
        page.text([roman(
            subcommand.get_about().unwrap_or_default().to_string(),
        )]);
        describe(&mut page, subcommand);
    }
    output.extend(page.to_roff().bytes());
    io::stdout().write_all(&output)?;
    Ok(Status::Done)
}

fn describe(page: &mut Roff, command: &Command) {
    for arg in command.get_arguments() {
        let mut flags = String::new();
        if let Some(short) = arg.get_short() {
            flags += &format!("-{short}, ");
        }
        if let Some(long) = arg.get_long() {
            flags += &format!("--{long} ");
        }
        if arg.is_last_set() {
            flags += "-- ";
        }
        let value = arg
            .get_value_names()
            .filter(|_| arg.get_action().takes_values())
            .unwrap_or_default();
        page.control("TP", [])
            .text([bold(flags), italic(value.join(" "))]);
        page.text([roman(arg.get_help().unwrap_or_default().to_string())]);
    }
    if let Some(examples) = command.get_after_help() {
        page.control("PP", [])
            .control("nf", [])
            .text([roman(examples.to_string())])
            .control("fi", []);
    }
}
