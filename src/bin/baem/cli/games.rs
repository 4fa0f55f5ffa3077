//! Opens the files that the user names, and reads their games.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use baem::read::{Item, MAX_INPUT, Problem, Reader};
use baem::{Cell, Game};

use super::{Status, report};
use crate::failure::{Failure, Result};
use crate::os;
use crate::text::{self, files, input};

pub const STANDARD_INPUT: &str = "-";

pub struct Source {
    /// Safe to print.
    pub name: String,
    pub bytes: Box<dyn Read>,
    /// A terminal or a pipe, whose end may be a long time coming.
    is_stream: bool,
    pub is_typed: bool,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        if path.as_os_str() == STANDARD_INPUT {
            let source = Self::new(
                files::standard_input(),
                Box::new(io::stdin()),
                os::stdin_metadata().ok(),
            )?;
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                report::note(&input::paste_a_game());
            }
            return Ok(Self { is_typed, ..source });
        }
        let name = text::path(path);
        match File::open(path) {
            Ok(file) => {
                let metadata = file.metadata().ok();
                Self::new(name, Box::new(file), metadata)
            }
            // Windows will not open a folder, and gives another reason.
            Err(_) if path.is_dir() => Err(files::is_folder(name).into()),
            Err(error) => Err(files::cannot_read(&name, &error).into()),
        }
    }

    fn new(name: String, bytes: Box<dyn Read>, metadata: Option<Metadata>) -> Result<Self> {
        let file = metadata.filter(Metadata::is_file);
        if file.as_ref().is_some_and(|file| file.len() > MAX_INPUT) {
            return Err(report::unreadable(&name, &Problem::TooLong.into()));
        }
        Ok(Self {
            name,
            bytes,
            is_stream: file.is_none(),
            is_typed: false,
        })
    }

    pub fn of_text(name: String, text: &str) -> Self {
        Self {
            name,
            bytes: Box::new(io::Cursor::new(text.to_owned())),
            is_stream: false,
            is_typed: false,
        }
    }

    /// Hands each game to `solve`, which returns its answer, and warns of what looks wrong.
    pub fn each_game(self, mut solve: impl FnMut(Game) -> Result<u64>) -> Result<()> {
        let name = &self.name;
        let mut answer = 0;
        for item in if self.is_stream {
            Reader::streaming(self.bytes)
        } else {
            Reader::new(self.bytes)
        } {
            match item.map_err(|error| report::unreadable(name, &error))? {
                Item::Game(game) => answer = solve(game)?,
                Item::RepeatedApples(repeats) => warn_of_repeats(name, &repeats),
                Item::Answer { second, line, .. } if second != answer => {
                    report::warning(&input::answer_differs(name, line, second, answer));
                }
                Item::Answer {
                    line,
                    doubtful: true,
                    ..
                } => report::warning(&input::answer_doubtful(name, line)),
                Item::DoubtfulTitle { line, .. } => {
                    report::warning(&input::title_doubtful(name, line))
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// Does `job` for each file, or for standard input. A bad file does not stop those after it.
pub fn each_source(paths: &[PathBuf], mut job: impl FnMut(Source) -> Result<Status>) -> Status {
    let standard_input = [PathBuf::from(STANDARD_INPUT)];
    let mut worst = Status::Done;
    for path in if paths.is_empty() {
        &standard_input
    } else {
        paths
    } {
        match Source::open(path).and_then(&mut job) {
            Err(Failure::Stopped) => break,
            result => worst = worst.max(result.unwrap_or_else(report::failure)),
        }
    }
    worst
}

fn warn_of_repeats(name: &str, repeats: &[(Cell, u64)]) {
    const LISTED: usize = 10;
    for (cell, line) in repeats.iter().take(LISTED) {
        report::warning(&input::apple_repeated(name, line, cell));
    }
    if repeats.len() > LISTED {
        report::warning(&input::more_apples_repeated(name, repeats.len() - LISTED));
    }
}
