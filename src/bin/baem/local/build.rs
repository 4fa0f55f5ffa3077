//! Finds a language's tools, and builds a source with them in a temporary folder.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use baem::internal::contest::{Language, Limits};
use baem::internal::inquiry::Exit;
use baem::internal::source::Source;
use baem::internal::submission::{Build, Builder};
use baem::internal::text::judge;

use super::Supervisor;
use super::folder::{self, Folder, command_in};
use super::process::{self, Finished};
use super::program::Program;
use super::toolchain::Toolchain;
use crate::failure::{Failure, Result};
use crate::{interrupt, os};

const BUILD_LIMITS: Limits = Limits::new(60, 4096);
const SANITIZERS: [&str; 3] = [
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];

pub struct Compiler<'a> {
    pub sanitize: bool,
    pub supervisor: &'a Supervisor,
}

impl<'a> Builder for Compiler<'a> {
    type Error = Failure;
    type Program = Program<'a>;

    const STANDARD_OUTPUT: Option<&'static str> = if cfg!(unix) {
        Some("/dev/stdout")
    } else {
        None
    };

    async fn build(&mut self, source: &Source) -> Result<Build<Program<'a>>> {
        let build = self.compile(source);
        self.supervisor.strays.end();
        build
    }
}

impl<'a> Compiler<'a> {
    fn compile(&self, source: &Source) -> Result<Build<Program<'a>>> {
        let folder = Folder::new()?;
        let tool = find_tool(source.language, folder.path())?;
        fs::write(folder.path().join(&source.build_name), &source.text).map_err(folder::no_room)?;

        let mut command = command_in(folder.path(), &tool);
        command
            .args(Toolchain::of(source.language).build_flags)
            .arg(&source.build_name);
        if source.language.is_c_or_cpp() {
            command.arg("-lm").args(os::stack_linker_flag());
        }
        if self.sanitize {
            command.args(SANITIZERS);
        }
        let Finished {
            exit,
            output,
            errors,
        } = run_tool(&mut command)?;
        let words = words_to_run(source, tool, folder.path())?;
        Ok(match exit {
            Exit::SUCCESS => Build::Done(Program::new(
                words,
                folder,
                Some(source.clone()),
                self.supervisor,
            )?),
            Exit::Code(_) | Exit::Killed(_) => {
                Build::Failed(folder.tidy(&[output, errors].concat(), source))
            }
            Exit::OutOfTime | Exit::OutOfMemory | Exit::TooMuchOutput => {
                Build::Overran(BUILD_LIMITS)
            }
        })
    }
}

fn run_tool(command: &mut Command) -> Result<Finished> {
    command.stdin(Stdio::null());
    process::run(command, BUILD_LIMITS, interrupt::is_pending)?.ok_or(Failure::Stopped)
}

fn find_tool(language: Language, folder: &Path) -> Result<PathBuf> {
    let names = Toolchain::of(language).tools;
    for tool in names.iter().filter_map(on_path) {
        if language != Language::Python {
            return Ok(tool);
        }
        if let Some(python) = real_python(tool, folder)? {
            return Ok(python);
        }
    }
    Err(missing(language, names[0]))
}

/// A `python` may be version 2, a shop's advertisement, or a wrapper that triples each run's time.
fn real_python(python: PathBuf, folder: &Path) -> Result<Option<PathBuf>> {
    let question = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let reply = run_tool(command_in(folder, &python).args(["-c", question]))?;
    if reply.exit != Exit::SUCCESS {
        return Ok(None);
    }
    let real = PathBuf::from(&*String::from_utf8_lossy(&reply.output));
    Ok(Some(if real.is_file() { real } else { python }))
}

fn words_to_run(source: &Source, tool: PathBuf, folder: &Path) -> Result<Vec<OsString>> {
    let (executable, arguments) = match source.language {
        Language::C | Language::Cpp | Language::Rust => (
            folder
                .join("Main")
                .with_extension(env::consts::EXE_EXTENSION),
            vec![],
        ),
        Language::Python | Language::JavaScript => (tool, vec![source.build_name.as_ref()]),
        Language::Java => {
            // An older `java` that comes first on PATH could not read what this `javac` wrote.
            let java = on_path(tool.with_file_name("java")).or_else(|| on_path("java"));
            let java = java.ok_or_else(|| missing(Language::Java, "java"))?;
            (
                java,
                vec![
                    "-cp".as_ref(),
                    folder.as_os_str(),
                    source.main_class.as_ref(),
                ],
            )
        }
    };
    let flags = Toolchain::of(source.language)
        .run_flags
        .iter()
        .map(OsStr::new);
    let mut words = vec![executable.into_os_string()];
    words.extend(flags.chain(arguments).map(OsString::from));
    Ok(words)
}

fn on_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

fn missing(language: Language, tool: &str) -> Failure {
    let advice = (Toolchain::of(language).advice)();
    judge::no_compiler(language.name(), tool, advice).into()
}
