//! Finds a language's tools, and calls them on a source.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use baem::internal::contest::{Language, Limits};
use baem::internal::inquiry::Exit;
use baem::internal::source::Source;
use baem::internal::text::judge;

use super::folder::{self, Folder, command_in, no_room};
use super::launch::Launch;
use super::process::{self, Errors, Finished, Watched};
use super::toolchain::{Flags, Toolchain};
use crate::failure::{Failure, Result};
use crate::interrupt;

pub const BUILD_LIMITS: Limits = Limits::new(60, 4096);
/// Where the harness goes. It is Java's package too.
const HARNESS_FOLDER: &str = "baem";

/// A build, whether or not it worked.
pub struct Compiled {
    pub exit: Exit,
    pub said: String,
    pub launch: Launch,
}

pub fn find(language: Language) -> Result<PathBuf> {
    let names = Toolchain::of(language).tools;
    for tool in names.iter().filter_map(on_path) {
        if language != Language::Python {
            return Ok(tool);
        }
        if let Some(python) = real_python(tool)? {
            return Ok(python);
        }
    }
    Err(missing(language, names[0]))
}

pub fn compile(
    tool: &Path,
    flags: &Flags,
    source: &Source,
    is_called_off: impl Fn() -> bool,
) -> Result<Compiled> {
    let folder = Folder::new()?;
    folder::write_source(folder.path(), source).map_err(no_room)?;
    let toolchain = Toolchain::of(source.language);
    let harness = write_harness(toolchain.harness, folder.path())?;

    let mut command = command_in(folder.path(), tool);
    command.args(flags).arg(&source.build_name);
    for companion in source
        .companions
        .iter()
        .filter(|companion| companion.is_compiled())
    {
        // An included .cpp file is compiled already.
        if !source.text.contains(&format!("\"{}\"", companion.path)) {
            command.arg(Path::new(".").join(&companion.path));
        }
    }
    match source.language {
        Language::C | Language::Cpp => command.arg("-lm"),
        Language::Java => command.args(&harness),
        _ => &mut command,
    };
    let Finished {
        exit,
        output,
        errors,
        ..
    } = run_tool(&mut command, is_called_off)?;
    let said = folder.tidy(&[output, errors].concat(), source);
    Ok(Compiled {
        exit,
        said,
        launch: launch(source, tool, harness, folder)?,
    })
}

fn write_harness(harness: Option<(&str, &str)>, folder: &Path) -> Result<Option<PathBuf>> {
    let Some((name, text)) = harness else {
        return Ok(None);
    };
    let path = folder.join(HARNESS_FOLDER).join(name);
    fs::create_dir_all(folder.join(HARNESS_FOLDER))
        .and_then(|()| fs::write(&path, text))
        .map_err(no_room)?;
    Ok(Some(path))
}

fn launch(
    source: &Source,
    tool: &Path,
    harness: Option<PathBuf>,
    folder: Folder,
) -> Result<Launch> {
    let root = folder.path().as_os_str();
    let harness = harness.unwrap_or_default();
    let [script, class, input] =
        [&source.build_name, &source.main_class, &source.input_file].map(OsStr::new);
    let with = |executable: &Path, arguments: &[&OsStr]| -> Vec<OsString> {
        let flags = Toolchain::of(source.language)
            .run_flags
            .iter()
            .map(OsStr::new);
        let words = [executable.as_os_str()]
            .into_iter()
            .chain(flags)
            .chain(arguments.iter().copied());
        words.map(OsString::from).collect()
    };
    let (words, host_words) = match source.language {
        Language::C | Language::Cpp | Language::Rust => {
            let executable = folder
                .path()
                .join("Main")
                .with_extension(env::consts::EXE_EXTENSION);
            (with(&executable, &[]), None)
        }
        Language::Python => (
            with(tool, &[script]),
            Some(with(tool, &[harness.as_ref(), script, input])),
        ),
        Language::JavaScript => {
            let modules = "--experimental-vm-modules".as_ref();
            (
                with(tool, &[script]),
                Some(with(tool, &[modules, harness.as_ref(), script, input])),
            )
        }
        Language::Java => {
            // An older `java` that comes first on PATH could not read what this `javac` wrote.
            let java = on_path(tool.with_file_name("java")).or_else(|| on_path("java"));
            let java = java.ok_or_else(|| missing(Language::Java, "java"))?;
            let host = [
                "-cp".as_ref(),
                root,
                "baem.Host".as_ref(),
                root,
                class,
                input,
            ];
            (
                with(&java, &["-cp".as_ref(), root, class]),
                Some(with(&java, &host)),
            )
        }
    };
    let watcher = write_harness(Toolchain::of(source.language).watcher, folder.path())?;
    Ok(Launch {
        words,
        host_words,
        watch_words: watcher.map(|watcher| with(tool, &[watcher.as_ref(), script])),
        folder,
        source: Some(source.clone()),
    })
}

fn run_tool(command: &mut Command, is_called_off: impl Fn() -> bool) -> Result<Finished> {
    command.stdin(Stdio::null());
    match process::run(command, BUILD_LIMITS, Errors::Ample, || {
        is_called_off() || interrupt::is_pending()
    })? {
        Watched::Finished(finished) => Ok(finished),
        Watched::Starved => Err(judge::too_busy().into()),
        Watched::CalledOff => Err(Failure::Stopped),
    }
}

/// A `python` may be version 2, a shop's advertisement, or a wrapper that triples each run's time.
fn real_python(python: PathBuf) -> Result<Option<PathBuf>> {
    let folder = Folder::new()?;
    let question = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let reply = run_tool(
        command_in(folder.path(), &python).args(["-c", question]),
        || false,
    )?;
    if reply.exit != Exit::SUCCESS {
        return Ok(None);
    }
    let real = PathBuf::from(&*String::from_utf8_lossy(&reply.output));
    Ok(Some(if real.is_file() { real } else { python }))
}

fn on_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

fn missing(language: Language, tool: &str) -> Failure {
    let advice = (Toolchain::of(language).advice)();
    judge::no_compiler(language.name(), tool, advice).into()
}
