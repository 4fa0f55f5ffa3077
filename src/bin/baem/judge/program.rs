//! Something that can be run: a source built in a temporary folder, or the user's own command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use regex_lite::Regex;
use tempfile::TempDir;

use super::excerpt;
use super::language::{Allowance, Runtime};
use super::process::{Exit, Finished, Limits};
use super::source::{STANDARD_INPUT, Source, pattern};
use super::tools::{command_in, find_tool, run_tool, words_to_run};
use crate::failure::{Failure, Result};
use crate::os;
use crate::text::{self, files};

const SANITIZERS: [&str; 3] = [
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];

pub struct Program {
    words: Vec<OsString>,
    folder: TempDir,
    source: Option<Source>,
    /// What in its messages would differ from one judging to the next.
    changeable: Regex,
    pub allowance: Allowance,
}

pub enum Build {
    Done(Box<Program>),
    /// With the compiler's message, unless it ran past `BUILD_LIMITS`.
    Failed(Option<String>),
}

impl Program {
    fn new(
        words: Vec<OsString>,
        folder: TempDir,
        source: Option<Source>,
        allowance: Allowance,
    ) -> Self {
        Self {
            words,
            changeable: changeable(folder.path()),
            folder,
            source,
            allowance,
        }
    }

    pub fn of_command(words: &[OsString]) -> Result<Self> {
        let allowance = Allowance::of_command(words[0].as_ref());
        Ok(Self::new(
            words.to_vec(),
            temporary_folder()?,
            None,
            allowance,
        ))
    }

    pub fn build(source: &Source, sanitize: bool) -> Result<Build> {
        let (language, folder) = (source.language, temporary_folder()?);
        let sanitize = sanitize && language.runtime == Runtime::C;
        let tool = find_tool(language, folder.path())?;
        fs::write(folder.path().join(&source.build_name), &source.text).map_err(no_room)?;

        let mut compiler = command_in(folder.path(), &tool);
        compiler.args(language.build).arg(&source.build_name);
        if language.runtime == Runtime::C {
            compiler
                .arg("-lm")
                .args(os::stack_linker_flag())
                .args(SANITIZERS.iter().filter(|_| sanitize));
        }
        let Finished {
            exit,
            output,
            errors,
        } = run_tool(&mut compiler)?;

        let words = words_to_run(source, tool, folder.path())?;
        let mut program = Self::new(words, folder, Some(source.clone()), language.allowance);
        if sanitize {
            // The sanitizers' own time and memory are not the program's fault.
            program.allowance.limits = Limits {
                time: language.allowance.limits.time * 5,
                megabytes: 2048,
            };
            program.allowance.random_games /= 4;
        }
        Ok(match exit {
            Exit::Status(status) if status.success() => Build::Done(Box::new(program)),
            Exit::Status(_) => Build::Failed(Some(excerpt::opening(
                &program.message(&[output, errors].concat()),
            ))),
            _ => Build::Failed(None),
        })
    }

    /// Makes a folder for one of the runs that go on at once.
    pub fn new_seat(&self, number: usize) -> Result<PathBuf> {
        let seat = self.folder.path().join(format!("seat-{number}"));
        fs::create_dir_all(self.input(&seat).parent().unwrap_or(&seat)).map_err(no_room)?;
        // A script may look for its input beside itself.
        if let Some(source) = &self.source {
            fs::write(seat.join(&source.build_name), &source.text).map_err(no_room)?;
        }
        Ok(seat)
    }

    /// The user's own command stays in the user's folder, where its paths mean something.
    pub fn command(&self, seat: &Path) -> Command {
        let name = &self.words[0];
        let mut command = if self.source.is_some() {
            command_in(seat, name)
        } else {
            Command::new(name)
        };
        // Node would colour the number.
        command.args(&self.words[1..]).env_remove("FORCE_COLOR");
        command
    }

    /// The file that holds a run's game.
    pub fn input(&self, seat: &Path) -> PathBuf {
        seat.join(
            self.source
                .as_ref()
                .map_or(STANDARD_INPUT, |source| &source.input),
        )
    }

    /// What the program or its compiler said, with the user's name for the source in place of ours.
    pub fn message(&self, bytes: &[u8]) -> String {
        let message = String::from_utf8_lossy(bytes);
        let Some(source) = &self.source else {
            return message.into();
        };
        self.changeable
            .replace_all(&message, "$1")
            .replace(&source.build_name, &source.name)
    }
}

/// Our folders, and the process numbers and addresses that Rust and the sanitizers print.
fn changeable(folder: &Path) -> Regex {
    let folder = regex_lite::escape(&folder.to_string_lossy());
    pattern(&format!(
        r"{folder}[/\\](?:seat-\d+[/\\])?|\(\d+\) (panicked|has overflowed)|==\d+==|0x[0-9a-f]{{9,}} ?"
    ))
}

pub fn no_room(error: io::Error) -> Failure {
    files::cannot_write(&text::path(&env::temp_dir()), &error).into()
}

fn temporary_folder() -> Result<TempDir> {
    let parent = std::path::absolute(env::temp_dir()).map_err(no_room)?;
    tempfile::Builder::new()
        .prefix("baem-")
        .tempdir_in(parent)
        .map_err(no_room)
}
