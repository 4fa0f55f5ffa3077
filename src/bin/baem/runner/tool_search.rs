//! Finds a language's compiler or interpreter, and skips stubs that only have the same name.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs};

use baem::internal::contest::Language;
use baem::internal::run::Exit;
use baem::internal::text::judge;

use super::folder::{Folder, command_in};
use super::process;
use super::tool::Tool;
use super::toolchain::Toolchain;
use super::version::Version;
use crate::failure::{Failure, Result};
use crate::os;

/// Gives the first tool that is new enough.
pub fn find(language: Language) -> Result<Tool> {
    let toolchain = Toolchain::of(language);
    let oldest = Version::oldest_supported(language);
    let mut too_old = None;
    for name in toolchain.tools {
        if *name == "cl" {
            match visual_studio() {
                Some(tool) => return Ok(tool),
                None => continue,
            }
        }
        for path in paths_of(language, name) {
            match examine(language, path)? {
                Some(tool) if tool.is_older_than(oldest) => too_old = too_old.or(Some(tool)),
                Some(tool) => return Ok(tool),
                None => {}
            }
        }
    }
    Err(match too_old {
        Some(tool) => judge::too_old(tool.title(language), oldest, (toolchain.advice)()).into(),
        None => missing(language, toolchain.tools[0]),
    })
}

/// Prefers the `java` beside `javac`, because an older `java` on PATH could not load the classes.
pub fn java_for(javac: &Tool) -> Result<PathBuf> {
    let mut found = on_path(javac.path.with_file_name("java")).chain(on_path("java"));
    found.next().ok_or_else(|| missing(Language::Java, "java"))
}

fn visual_studio() -> Option<Tool> {
    let (path, environment) = os::visual_studio_compiler()?;
    Some(Tool {
        environment,
        is_visual_studio: true,
        ..Tool::new(path, "")
    })
}

fn paths_of(language: Language, name: &str) -> impl Iterator<Item = PathBuf> {
    let java_home = env::var_os("JAVA_HOME").filter(|_| language == Language::Java);
    let in_java_home = java_home.map(|home| Path::new(&home).join("bin").join(name));
    on_path(name).chain(in_java_home.into_iter().flat_map(on_path))
}

/// Gives `None` for a stub that only has the tool's name.
fn examine(language: Language, path: PathBuf) -> Result<Option<Tool>> {
    let description = match language {
        Language::Python => return real_python(path),
        Language::Java => jdk_version(&path)?,
        Language::Rust => Some(String::new()),
        // If the tool is broken, the first build will report that.
        _ => Some(ask(&path, &["--version"])?.unwrap_or_default()),
    };
    Ok(description.map(|description| Tool::new(path, &description)))
}

/// `python` may be Python 2, a link to the Microsoft Store, or a wrapper that triples a run's time.
fn real_python(python: PathBuf) -> Result<Option<Tool>> {
    let question =
        "import sys; sys.stdout.buffer.write((sys.version[:9] + '|' + sys.executable).encode())";
    let Some(reply) = ask(&python, &["-c", question])? else {
        return Ok(None);
    };
    let (version, real) = reply.split_once('|').unwrap_or_default();
    let real = PathBuf::from(real.lines().next().unwrap_or_default());
    let path = if real.is_file() { real } else { python };
    Ok(Some(Tool::new(path, version)))
}

/// macOS has a `javac` even without a JDK. `javac` is slow to start, so the version is read from
/// the JDK's `release` file if possible.
fn jdk_version(javac: &Path) -> Result<Option<String>> {
    let real = javac.canonicalize().unwrap_or_default();
    let home = real.ancestors().nth(2);
    let (facts, opening) = match home.and_then(|home| fs::read_to_string(home.join("release")).ok())
    {
        Some(release) => (Some(release), "JAVA_VERSION="),
        None => (ask(javac, &["-version"])?, "javac "),
    };
    Ok(facts.map(|facts| {
        facts
            .lines()
            .filter(|line| line.starts_with(opening))
            .collect()
    }))
}

/// Gives all of the tool's output, or `None` if the tool fails or cannot start.
fn ask(tool: &Path, arguments: &[&str]) -> Result<Option<String>> {
    let folder = Folder::new()?;
    match process::run_tool(command_in(folder.path(), tool).args(arguments), || false) {
        Ok(reply) if reply.exit == Exit::SUCCESS => {
            let said = [reply.output, reply.errors].join(&b'\n');
            Ok(Some(String::from_utf8_lossy(&said).into()))
        }
        Ok(_) | Err(Failure::Error(_)) => Ok(None),
        Err(Failure::Stopped) => Err(Failure::Stopped),
    }
}

fn on_path(name: impl AsRef<OsStr>) -> impl Iterator<Item = PathBuf> {
    let found = which::which_all(name).into_iter().flatten();
    found.filter_map(|path| std::path::absolute(path).ok())
}

fn missing(language: Language, tool: &str) -> Failure {
    let advice = (Toolchain::of(language).advice)();
    judge::no_compiler(language.name(), tool, advice).into()
}
