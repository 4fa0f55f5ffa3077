//! Reads the user's own games, for `--tests`.

use std::fs;
use std::path::{Path, PathBuf};

use baem::Game;

use crate::cli::games::Source;
use crate::cli::report;
use crate::contest;
use crate::failure::Result;
use crate::judge::Note;
use crate::text::{self, files, judge as words};

/// The games that the contest allows, in order of name, and a note for each file with one that it does not.
pub fn read(folder: &Path) -> Result<(Vec<Game>, Vec<Note>)> {
    let name = text::path(folder);
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| files::cannot_read(&name, &error))?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    });
    paths.sort();
    if paths.is_empty() {
        return Err(words::no_tests(name).into());
    }

    let (mut allowed, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        let (mut answers, mut is_skipped) = (Vec::new(), false);
        Source::open(&path)?.each_game(|game| {
            let answer = baem::solve(&game).second;
            answers.push(answer.to_string());
            is_skipped |= !contest::allows(&game);
            allowed.extend(contest::allows(&game).then_some(game));
            Ok(answer)
        })?;
        skipped.extend(is_skipped.then(|| Note::SkippedTest(text::path(&path))));
        check_stated_answers(&path.with_extension("out"), &answers);
    }
    Ok((allowed, skipped))
}

/// baem works out each answer itself, but the user should hear of a file that disagrees.
fn check_stated_answers(path: &Path, answers: &[String]) {
    let is_small = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < 1 << 20);
    let Some(Ok(bytes)) = is_small.then(|| fs::read(path)) else {
        return;
    };
    if !encoding_rs::UTF_8
        .decode(&bytes)
        .0
        .split_whitespace()
        .eq(answers)
    {
        report::warning(&words::test_answer_differs(
            text::path(path),
            answers.join(" "),
        ));
    }
}
