//! Finds a language's compiler or interpreter, and passes over what only bears its name.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use baem::internal::contest::Language;
use baem::internal::inquiry::Exit;
use baem::internal::text::judge;

use super::folder::{Folder, command_in};
use super::toolchain::Toolchain;
use super::tools;
use crate::failure::{Failure, Result};
use crate::os;

#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    /// Variables that it needs set.
    pub environment: Vec<(OsString, OsString)>,
    pub is_visual_studio: bool,
}

pub fn find(language: Language) -> Result<Tool> {
    let names = Toolchain::of(language).tools;
    for name in names {
        let tool = match *name {
            "cl" => visual_studio(),
            _ => first_real(language, name)?.map(Tool::at),
        };
        if let Some(tool) = tool {
            return Ok(tool);
        }
    }
    Err(missing(language, names[0]))
}

/// An older `java` that comes first on PATH could not read what this `javac` wrote.
pub fn java_for(javac: &Tool) -> Result<PathBuf> {
    let mut found = on_path(javac.path.with_file_name("java")).chain(on_path("java"));
    found.next().ok_or_else(|| missing(Language::Java, "java"))
}

impl Tool {
    fn at(path: PathBuf) -> Self {
        Self {
            path,
            environment: Vec::new(),
            is_visual_studio: false,
        }
    }

    /// Of a C or C++ compiler.
    pub fn is_gcc_on_linux(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        cfg!(target_os = "linux") && !name.starts_with("clang")
    }
}

fn visual_studio() -> Option<Tool> {
    let (path, environment) = os::visual_studio_compiler()?;
    Some(Tool {
        path,
        environment,
        is_visual_studio: true,
    })
}

fn first_real(language: Language, name: &str) -> Result<Option<PathBuf>> {
    let java_home = env::var_os("JAVA_HOME").filter(|_| language == Language::Java);
    let in_java_home = java_home.map(|home| Path::new(&home).join("bin").join(name));
    for path in on_path(name).chain(in_java_home.into_iter().flat_map(on_path)) {
        let real = match language {
            Language::Python => real_python(path)?,
            Language::Java => has_jdk(&path)?.then_some(path),
            _ => Some(path),
        };
        if real.is_some() {
            return Ok(real);
        }
    }
    Ok(None)
}

/// A `python` may be version 2, a shop's advertisement, or a wrapper that triples each run's time.
fn real_python(python: PathBuf) -> Result<Option<PathBuf>> {
    let question = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let Some(reply) = ask(&python, &["-c", question])? else {
        return Ok(None);
    };
    let real = PathBuf::from(reply);
    Ok(Some(if real.is_file() { real } else { python }))
}

/// macOS has a `javac` whether or not there is a JDK. One that is plainly in a JDK is not asked, as
/// it is slow to start.
fn has_jdk(javac: &Path) -> Result<bool> {
    let real = javac.canonicalize().unwrap_or_default();
    let home = real.ancestors().nth(2);
    Ok(home.is_some_and(|home| home.join("release").is_file())
        || ask(javac, &["-version"])?.is_some())
}

/// Its output, or `None` if it fails or cannot be started.
fn ask(tool: &Path, arguments: &[&str]) -> Result<Option<String>> {
    let folder = Folder::new()?;
    match tools::run(command_in(folder.path(), tool).args(arguments), || false) {
        Ok(reply) if reply.exit == Exit::SUCCESS => {
            Ok(Some(String::from_utf8_lossy(&reply.output).into()))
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
