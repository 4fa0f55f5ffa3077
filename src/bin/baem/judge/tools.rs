//! Finds and calls compilers and interpreters.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use super::language::{Language, Runtime};
use super::process::{self, BUILD_LIMITS, Exit, Finished};
use super::source::Source;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::text::{self, files, judge as words};

/// The online judge's flags, then some that only make it start sooner or keep its heap modest.
const JAVA_FLAGS: &str = "-Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 \
                          -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms32m";

pub fn cannot_start(command: &Command, error: &io::Error) -> Failure {
    words::cannot_run(
        text::path(command.get_program().as_ref()),
        files::reason(error),
    )
    .into()
}

/// Whatever it leaves behind is in the folder, and Korean names survive in any locale.
pub fn command_in(folder: &Path, program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .env("TMPDIR", folder)
        .env("LC_ALL", "C.UTF-8");
    // The online judge does not mind a leak, and a backtrace takes longer than fifty games.
    command
        .env("ASAN_OPTIONS", "detect_leaks=0")
        .env_remove("RUST_BACKTRACE");
    command
}

pub fn run_tool(command: &mut Command) -> Result<Finished> {
    let finished = process::run(
        command.stdin(Stdio::null()),
        BUILD_LIMITS,
        interrupt::is_pending,
    );
    finished
        .map_err(|error| cannot_start(command, &error))?
        .ok_or(Failure::Stopped)
}

pub fn find_tool(language: &Language, folder: &Path) -> Result<PathBuf> {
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

pub fn words_to_run(source: &Source, tool: PathBuf, folder: &Path) -> Result<Vec<OsString>> {
    let script = OsString::from(&source.build_name);
    Ok(match source.language.runtime {
        Runtime::C | Runtime::Rust => {
            vec![
                folder
                    .join("Main")
                    .with_extension(env::consts::EXE_EXTENSION)
                    .into(),
            ]
        }
        Runtime::Python => vec![tool.into(), "-W".into(), "ignore".into(), script],
        Runtime::Node => vec![tool.into(), "--stack-size=65536".into(), script],
        Runtime::Java => {
            // An older `java` that comes first on PATH could not read what this `javac` wrote.
            let java = on_path(tool.with_file_name("java")).or_else(|| on_path("java"));
            let java =
                java.ok_or_else(|| words::no_compiler("Java", "java", source.language.package))?;
            let flags = JAVA_FLAGS.split_whitespace().map(OsString::from);
            let class = ["-cp".into(), folder.into(), (&source.main_class).into()];
            [java.into()]
                .into_iter()
                .chain(flags)
                .chain(class)
                .collect()
        }
    })
}
