//! Something that can be run: a source built in a temporary folder, or the user's own command.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use regex_lite::Regex;
use tempfile::TempDir;

use super::excerpt;
use super::language::{Allowance, Language, Runtime};
use super::process::{self, BUILD_LIMITS, Exit, Finished, Limits};
use super::source::{STANDARD_INPUT, Source, pattern};
use crate::failure::{Failure, Result};
use crate::text::{self, files, judge as words};
use crate::{interrupt, os};

const SANITIZERS: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// The online judge's flags, then some that only make it start sooner or keep its heap modest.
const JAVA_FLAGS: &str = "-Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 \
                          -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms32m";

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
    fn new(words: Vec<OsString>, folder: TempDir, source: Option<Source>, allowance: Allowance) -> Self {
        Self { words, changeable: changeable(folder.path()), folder, source, allowance }
    }

    pub fn of_command(words: &[OsString]) -> Result<Self> {
        let allowance = Allowance::of_command(words[0].as_ref());
        Ok(Self::new(words.to_vec(), temporary_folder()?, None, allowance))
    }

    pub fn build(source: &Source, sanitize: bool) -> Result<Build> {
        let (language, folder) = (source.language, temporary_folder()?);
        let sanitize = sanitize && language.runtime == Runtime::C;
        let tool = find_tool(language, folder.path())?;
        fs::write(folder.path().join(&source.build_name), &source.text).map_err(no_room)?;

        let mut compiler = command_in(folder.path(), &tool);
        compiler.args(language.build).arg(&source.build_name);
        if language.runtime == Runtime::C {
            compiler.arg("-lm").args(os::stack_linker_flag()).args(SANITIZERS.iter().filter(|_| sanitize));
        }
        let Finished { exit, output, errors } = run_tool(&mut compiler)?;

        let words = words_to_run(source, tool, folder.path())?;
        let mut program = Self::new(words, folder, Some(source.clone()), language.allowance);
        if sanitize {
            // The sanitizers' own time and memory are not the program's fault.
            program.allowance.limits = Limits { time: language.allowance.limits.time * 5, megabytes: 2048 };
            program.allowance.random_games /= 4;
        }
        Ok(match exit {
            Exit::Status(status) if status.success() => Build::Done(Box::new(program)),
            Exit::Status(_) => {
                Build::Failed(Some(excerpt::opening(&program.message(&[output, errors].concat()))))
            }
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
        let mut command = if self.source.is_some() { command_in(seat, name) } else { Command::new(name) };
        // Node would colour the number.
        command.args(&self.words[1..]).env_remove("FORCE_COLOR");
        command
    }

    /// The file that holds a run's game.
    pub fn input(&self, seat: &Path) -> PathBuf {
        seat.join(self.source.as_ref().map_or(STANDARD_INPUT, |source| &source.input))
    }

    /// What the program or its compiler said, with the user's name for the source in place of ours.
    pub fn message(&self, bytes: &[u8]) -> String {
        let message = String::from_utf8_lossy(bytes);
        let Some(source) = &self.source else { return message.into() };
        self.changeable.replace_all(&message, "$1").replace(&source.build_name, &source.name)
    }
}

/// Our folders, and the process numbers and addresses that Rust and the sanitizers print.
fn changeable(folder: &Path) -> Regex {
    let folder = regex_lite::escape(&folder.to_string_lossy());
    pattern(&format!(
        r"{folder}[/\\](?:seat-\d+[/\\])?|\(\d+\) (panicked|has overflowed)|==\d+==|0x[0-9a-f]{{9,}} ?"
    ))
}

pub fn cannot_start(command: &Command, error: &io::Error) -> Failure {
    words::cannot_run(text::path(command.get_program().as_ref()), files::reason(error)).into()
}

pub fn no_room(error: io::Error) -> Failure {
    files::cannot_write(&text::path(&env::temp_dir()), &error).into()
}

fn temporary_folder() -> Result<TempDir> {
    let parent = std::path::absolute(env::temp_dir()).map_err(no_room)?;
    tempfile::Builder::new().prefix("baem-").tempdir_in(parent).map_err(no_room)
}

/// Whatever it leaves behind is in the folder, and Korean names survive in any locale.
fn command_in(folder: &Path, program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("TMPDIR", folder).env("LC_ALL", "C.UTF-8");
    // The online judge does not mind a leak, and a backtrace takes longer than fifty games.
    command.env("ASAN_OPTIONS", "detect_leaks=0").env_remove("RUST_BACKTRACE");
    command
}

fn run_tool(command: &mut Command) -> Result<Finished> {
    let finished = process::run(command.stdin(Stdio::null()), BUILD_LIMITS, interrupt::is_pending);
    finished.map_err(|error| cannot_start(command, &error))?.ok_or(Failure::Stopped)
}

fn find_tool(language: &Language, folder: &Path) -> Result<PathBuf> {
    for tool in language.tools.iter().filter_map(on_path) {
        if language.runtime != Runtime::Python {
            return Ok(tool);
        }
        // A `python` may be version 2, a shop's advertisement, or a wrapper that triples each run's time.
        let question = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
        let reply = run_tool(command_in(folder, &tool).args(["-c", question]))?;
        if matches!(reply.exit, Exit::Status(status) if status.success()) {
            let real = PathBuf::from(&*String::from_utf8_lossy(&reply.output));
            return Ok(if real.is_file() { real } else { tool });
        }
    }
    Err(words::no_compiler(language.name, language.tools[0], language.package).into())
}

fn on_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

fn words_to_run(source: &Source, tool: PathBuf, folder: &Path) -> Result<Vec<OsString>> {
    let script = OsString::from(&source.build_name);
    Ok(match source.language.runtime {
        Runtime::C | Runtime::Rust => {
            vec![folder.join("Main").with_extension(env::consts::EXE_EXTENSION).into()]
        }
        Runtime::Python => vec![tool.into(), "-W".into(), "ignore".into(), script],
        Runtime::Node => vec![tool.into(), "--stack-size=65536".into(), script],
        Runtime::Java => {
            // An older `java` that comes first on PATH could not read what this `javac` wrote.
            let java = on_path(tool.with_file_name("java")).or_else(|| on_path("java"));
            let java = java.ok_or_else(|| words::no_compiler("Java", "java", source.language.package))?;
            let flags = JAVA_FLAGS.split_whitespace().map(OsString::from);
            let class = ["-cp".into(), folder.into(), (&source.main_class).into()];
            [java.into()].into_iter().chain(flags).chain(class).collect()
        }
    })
}
