//! Reads the user's own games, for `judge --tests`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use baem::Game;
use baem::internal::contest;
use baem::internal::report::{Note, Skip};
use baem::internal::text::{self, Locale, files, judge};

use super::game_file::GameFile;
use super::{console, export_index};
use crate::failure::Result;

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];
const MAX_STRAYS_LISTED: usize = 3;

#[derive(Default)]
pub struct UsersTests {
    /// The games within the contest's limits, sorted by file name.
    pub games: Vec<Game>,
    /// A note for each file that was not used, or not in full.
    pub skipped: Vec<Note>,
}

impl UsersTests {
    pub fn read(path: &Path, locale: Locale) -> Result<Self> {
        let mut tests = Self::default();
        if path.is_dir() {
            tests.add_folder(path, locale)?;
        } else {
            tests.add_file(path, locale)?;
        }
        Ok(tests)
    }

    fn add_folder(&mut self, folder: &Path, locale: Locale) -> Result<()> {
        let name = text::path(folder);
        let paths = visible_files(folder).map_err(|error| files::cannot_read(&name, &error))?;
        let (inputs, mut strays): (Vec<_>, Vec<_>) = paths
            .into_iter()
            .partition(|path| has_extension(path, "in"));
        if inputs.is_empty() {
            return Err(judge::no_tests(name).into());
        }
        for path in inputs {
            if !path.is_file() || self.add_file(&path, locale).is_err() {
                self.skip(text::path(&path), Skip::Unreadable);
            }
        }

        strays.retain(|path| {
            let is_answer = ANSWER_EXTENSIONS
                .iter()
                .any(|answer| has_extension(path, answer));
            !is_answer && !path.ends_with(export_index::FOLDER)
        });
        let mut names = Vec::from_iter(strays.iter().map(|path| text::path(path)));
        if names.len() > MAX_STRAYS_LISTED {
            names.splice(MAX_STRAYS_LISTED.., ["…".into()]);
        }
        if !names.is_empty() {
            self.skip(names.join(", "), Skip::Stray);
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, locale: Locale) -> Result<()> {
        let mut games = Vec::new();
        let mut answers = Vec::new();
        GameFile::open(path, locale)?.each_game(locale, |game| {
            let answer = baem::solve(&game).second;
            answers.push(answer.to_string());
            if contest::allows(&game) {
                games.push(game);
            }
            Ok(answer)
        })?;
        if games.len() < answers.len() {
            self.skip(text::path(path), Skip::OutsideLimits);
        }
        self.games.extend(games);
        for extension in ANSWER_EXTENSIONS
            .into_iter()
            .filter(|answer| !has_extension(path, answer))
        {
            check_stated_answers(&path.with_extension(extension), &answers, locale);
        }
        Ok(())
    }

    fn skip(&mut self, name: String, reason: Skip) {
        self.skipped.push(Note::SkippedTest(name, reason));
    }
}

fn visible_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// baem works out each answer itself, but warns if the user's answer file disagrees.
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
