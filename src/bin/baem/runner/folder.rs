//! The temporary folder in which a program is built and run. The folder is removed on drop.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use baem::internal::source::{Source, pattern};
use baem::internal::text::{self, files};
use regex_lite::Regex;
use tempfile::TempDir;

use crate::failure::{Failure, Result};

pub struct Folder {
    root: TempDir,
    /// Matches text that differs between runs: temporary paths, process numbers and addresses.
    changeable: Regex,
}

impl Folder {
    pub fn new() -> Result<Self> {
        let parent = std::path::absolute(env::temp_dir()).map_err(no_room)?;
        let root = tempfile::Builder::new()
            .prefix("baem-")
            .tempdir_in(parent)
            .map_err(no_room)?;
        // Python and Node give the path with its links resolved, as in macOS's /private/var.
        let resolved = root.path().canonicalize().unwrap_or(root.path().into());
        let [path, resolved] = [root.path(), &resolved]
            .map(|path| regex_lite::escape(path.to_string_lossy().trim_start_matches(r"\\?\")));
        let changeable = pattern(&format!(
            r"(?:file://)?(?:{resolved}|{path})[/\\](?:worker-\d+[/\\])?|\(\d+\) (panicked|has overflowed)|\bcc\w{{6}}\.o: |==\d+==|0x[0-9a-f]{{9,}} ?"
        ));
        Ok(Self { root, changeable })
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    /// The subfolder of one worker.
    pub fn worker(&self, number: usize) -> PathBuf {
        self.path().join(format!("worker-{number}"))
    }

    /// Cleans a message of a program or a compiler: removes the text that differs between runs, and
    /// puts back the user's name for the source file.
    pub fn tidy(&self, said: &[u8], source: &Source) -> String {
        let said = String::from_utf8_lossy(said);
        self.changeable
            .replace_all(&said, "$1")
            .replace(&source.build_name, &source.name)
    }
}

/// The command leaves its temporary files in `folder`, and uses UTF-8 so that Korean names work.
pub fn command_in(folder: &Path, executable: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(executable);
    command
        .current_dir(folder)
        .env("TMPDIR", folder)
        .env("LC_ALL", "C.UTF-8");
    ask_python_for_utf8(&mut command);
    // Printing a backtrace takes longer than fifty games.
    command.env_remove("RUST_BACKTRACE");
    // Baekjoon has only the standard library.
    command.env_remove("NODE_PATH").env_remove("CLASSPATH");
    command
}

/// On Windows, Python would use the system's code page, whatever the locale.
pub fn ask_python_for_utf8(command: &mut Command) {
    command
        .env("PYTHONUTF8", "1")
        .env_remove("PYTHONIOENCODING");
}

/// MinGW fails if its temporary folder has a name outside the code page, such as a Korean user name
/// on an English Windows. The compiler then gets a folder inside the system's temporary folder.
pub fn plain_temporary_folder() -> Option<TempDir> {
    let is_plain = env::temp_dir().as_os_str().is_ascii();
    let system = env::var_os("SystemRoot").filter(|_| cfg!(windows) && !is_plain)?;
    TempDir::with_prefix_in("baem-", Path::new(&system).join("Temp")).ok()
}

/// Writes the source and its companion files.
pub fn write_source(folder: &Path, source: &Source) -> io::Result<()> {
    for companion in &source.companions {
        write(&folder.join(&companion.path), &companion.text)?;
    }
    fs::write(folder.join(&source.build_name), &source.text)
}

/// Also creates any missing folders.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, text)
}

/// Deletes the old file first, because ext4 flushes a file that is rewritten in place.
pub fn write_anew(path: &Path, text: &str) -> io::Result<()> {
    let _ = fs::remove_file(path);
    fs::write(path, text)
}

pub fn no_room(error: io::Error) -> Failure {
    files::cannot_write(&text::path(&env::temp_dir()), &error).into()
}
