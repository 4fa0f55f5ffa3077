//! Reads the user's own games, for `judge --tests`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use baem::Game;
use baem::internal::contest;
use baem::internal::inquiry::Note;
use baem::internal::text::{self, Locale, files, judge};

use super::console;
use super::game_file::GameFile;
use crate::failure::Result;

#[derive(Default)]
pub struct UsersTests {
    /// Those that the contest allows, in order of their files' names.
    pub games: Vec<Game>,
    /// A note for each file with a game that it does not.
    pub skipped: Vec<Note>,
}

impl UsersTests {
    pub fn read(folder: &Path, locale: Locale) -> Result<Self> {
        let name = text::path(folder);
        let paths = input_files(folder).map_err(|error| files::cannot_read(&name, &error))?;
        if paths.is_empty() {
            return Err(judge::no_tests(name).into());
        }
        let mut tests = Self::default();
        for path in paths {
            tests.add(&path, locale)?;
        }
        Ok(tests)
    }

    fn add(&mut self, path: &Path, locale: Locale) -> Result<()> {
        let mut answers = Vec::new();
        let mut is_skipped = false;
        GameFile::open(path, locale)?.each_game(locale, |game| {
            let answer = baem::solve(&game).second;
            answers.push(answer.to_string());
            if contest::allows(&game) {
                self.games.push(game);
            } else {
                is_skipped = true;
            }
            Ok(answer)
        })?;
        if is_skipped {
            self.skipped.push(Note::SkippedTest(text::path(path)));
        }
        check_stated_answers(&path.with_extension("out"), &answers, locale);
        Ok(())
    }
}

fn input_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// baem works out each answer itself, but the user should hear of a file that disagrees.
fn check_stated_answers(path: &Path, answers: &[String], locale: Locale) {
    let is_small = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < 1 << 20);
    if is_small
        && let Ok(bytes) = fs::read(path)
        && !encoding_rs::UTF_8
            .decode(&bytes)
            .0
            .split_whitespace()
            .eq(answers)
    {
        let warning = judge::test_answer_differs(text::path(path), answers.join(" "));
        console::warning(warning, locale);
    }
}
