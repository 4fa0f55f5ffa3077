//! Opens the files that the user names, and reads their games.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use baem::Game;
use baem::internal::render::{read_error, read_warnings};
use baem::internal::text::{self, Locale, files, input};
use baem::read::{Item, MAX_INPUT, Problem, Reader};

use super::{Status, console};
use crate::failure::{Failure, Result};
use crate::os;

/// The name that stands for standard input.
pub const DASH: &str = "-";

/// A source of games: a file, standard input or the text of `--text`.
pub struct GameFile {
    /// The name to show, which is safe to print.
    pub name: String,
    pub bytes: Box<dyn Read>,
    /// Whether the input is a terminal or a pipe, which may not end for a long time.
    is_stream: bool,
    pub is_typed: bool,
}

impl GameFile {
    pub fn open(path: &Path, locale: Locale) -> Result<Self> {
        if path.as_os_str() == DASH {
            return Self::standard_input(locale);
        }
        let name = text::path(path);
        match File::open(path) {
            Ok(file) => {
                let metadata = file.metadata().ok();
                Self::new(name, Box::new(file), metadata)
            }
            // Windows refuses to open a folder, with an error that does not mention folders.
            Err(_) if path.is_dir() => Err(files::is_folder(name).into()),
            Err(error) => Err(files::cannot_read(&name, &error).into()),
        }
    }

    pub fn of_text(name: String, text: &str) -> Self {
        Self {
            name,
            bytes: Box::new(io::Cursor::new(text.to_owned())),
            is_stream: false,
            is_typed: false,
        }
    }

    fn standard_input(locale: Locale) -> Result<Self> {
        let name = files::standard_input().localize(locale);
        let file = Self::new(name, Box::new(io::stdin()), os::stdin_metadata().ok())?;
        let is_typed = io::stdin().is_terminal();
        if is_typed {
            console::tell(input::paste_a_game(), locale);
        }
        Ok(Self { is_typed, ..file })
    }

    fn new(name: String, bytes: Box<dyn Read>, metadata: Option<Metadata>) -> Result<Self> {
        let on_disk = metadata.filter(Metadata::is_file);
        if on_disk.as_ref().is_some_and(|file| file.len() > MAX_INPUT) {
            return Err(read_error(&name, &Problem::TooLong.into()).into());
        }
        Ok(Self {
            name,
            bytes,
            is_stream: on_disk.is_none(),
            is_typed: false,
        })
    }

    /// Hands each game to `solve`, which returns its answer, and warns of what looks wrong.
    pub fn each_game(
        self,
        locale: Locale,
        mut solve: impl FnMut(Game) -> Result<u64>,
    ) -> Result<()> {
        let name = &self.name;
        let reader = if self.is_stream {
            Reader::streaming(self.bytes)
        } else {
            Reader::new(self.bytes)
        };
        let warn = |message| console::warning(message, locale);
        let mut answer = 0;
        for item in reader {
            match item.map_err(|error| read_error(name, &error))? {
                Item::Game(game) => answer = solve(game)?,
                item => read_warnings(name, &item, answer)
                    .into_iter()
                    .for_each(warn),
            }
        }
        Ok(())
    }
}

/// Does `job` for each file, or for standard input. A bad file does not stop the later files.
pub fn for_each(
    paths: &[PathBuf],
    locale: Locale,
    mut job: impl FnMut(GameFile) -> Result<Status>,
) -> Status {
    let standard_input = [PathBuf::from(DASH)];
    let paths = if paths.is_empty() {
        &standard_input
    } else {
        paths
    };
    let mut worst = Status::Done;
    for path in paths {
        let status = match GameFile::open(path, locale).and_then(&mut job) {
            Ok(status) => status,
            Err(Failure::Stopped) => break,
            Err(failure) => console::failure(failure, locale),
        };
        worst = worst.max(status);
    }
    worst
}
