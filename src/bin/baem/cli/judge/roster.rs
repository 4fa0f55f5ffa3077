//! Turns the arguments of `baem judge` into a list of entries, each with its student's name.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use baem::internal::source::other_files::judged_extensions;
use baem::internal::text::{self, Locale, Message, class, files, judge};

use super::names;
use super::submissions::{self, Submission};
use crate::cli::{console, sources};
use crate::failure::Result;

#[derive(Default)]
pub struct Roster {
    pub entries: Vec<Entry>,
    /// An error for each folder that the user named, and that has nothing to judge.
    pub errors: Vec<Message>,
    /// Whether baem warned of any file or student. Even one report then needs its name and a table.
    pub has_warnings: bool,
}

/// One row of the results. The names leave out the folders that all the entries are under, because
/// pages and sheets get shared.
pub struct Entry {
    pub student: String,
    pub file: String,
    pub work: Work,
}

pub enum Work {
    Source(PathBuf),
    Command(Vec<OsString>),
    /// There is nothing to judge, for this reason.
    Skipped(Message),
}

impl Entry {
    pub fn of_command(words: &[OsString]) -> Self {
        let short = |word: &OsString| match Path::new(word).file_name() {
            Some(name) if Path::new(word).is_file() => names::shown(name),
            _ => names::shown(word),
        };
        let name = Vec::from_iter(words.iter().map(short)).join(" ");
        Self {
            student: name.clone(),
            file: name,
            work: Work::Command(words.to_vec()),
        }
    }

    pub fn is_judged(&self) -> bool {
        !matches!(self.work, Work::Skipped(_))
    }

    /// Whether the results need a table, because they are more than one program's report.
    pub fn are_class(entries: &[Self]) -> bool {
        !matches!(entries, [only] if only.is_judged())
    }

    /// The files that judging this entry may read.
    pub fn inputs(&self) -> Vec<PathBuf> {
        match &self.work {
            Work::Source(path) => vec![path.clone()],
            Work::Command(words) => words.iter().map(PathBuf::from).collect(),
            Work::Skipped(_) => Vec::new(),
        }
    }
}

/// Warns of each submission that will not be judged. `ignored` has folders that hold no student.
pub fn of_paths(paths: &[PathBuf], ignored: &[&PathBuf], locale: Locale) -> Result<Roster> {
    if paths.is_empty() {
        return Err(judge::nothing_to_judge().into());
    }
    let ignored = Vec::from_iter(ignored.iter().filter_map(|path| path.canonicalize().ok()));
    let (mut listed, mut homes, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_warnings = false;
    // `baem judge class/*` gives each student's folder.
    let are_siblings = paths.len() > 1 && paths.iter().all(|it| it.parent() == paths[0].parent());
    for path in paths {
        if !path.is_dir() {
            listed.push(Submission::of_file(path));
            homes.push(sources::home_of(path).to_owned());
            continue;
        }
        fs::read_dir(path).map_err(|error| files::cannot_read(&text::path(path), &error))?;
        let folder = submissions::class_folder(path, &ignored);
        let (found, home) = match are_siblings && !submissions::is_class(&folder, &ignored) {
            true => (submissions::of_student(path, &ignored), path.clone()),
            false => (submissions::in_class(&folder, &ignored), folder),
        };
        let skipped = found.submissions.iter().filter_map(|submission| {
            let reason = submission.skipped.as_ref()?;
            Some(class::skipped(text::path(&submission.path), reason))
        });
        for warning in skipped.chain(found.warnings) {
            console::warning(warning, locale);
            has_warnings = true;
        }
        if found.submissions.iter().all(|it| it.skipped.is_some()) {
            errors.push(judge::no_sources(text::path(path), judged_extensions()));
        }
        listed.extend(found.submissions);
        homes.push(home);
    }
    if listed.is_empty() {
        return Err(errors.remove(0).into());
    }
    let entries = named(listed, &homes);
    Ok(Roster {
        entries,
        errors,
        has_warnings,
    })
}

/// `homes` has each folder that was given, and the folder of each file that was given.
fn named(submissions: Vec<Submission>, homes: &[PathBuf]) -> Vec<Entry> {
    let holds_all = |folder: &&Path| homes.iter().all(|home| home.starts_with(folder));
    let root = homes[0].ancestors().find(holds_all);
    let short = |path: &Path| {
        let relative = root.and_then(|root| path.strip_prefix(root).ok());
        let name = names::shown_path(relative.unwrap_or(path));
        if name.is_empty() {
            text::path(path)
        } else {
            name
        }
    };
    let owners = Vec::from_iter(submissions.iter().map(|it| short(&it.owner)));
    let entry = |(submission, owner): (Submission, &String)| Entry {
        student: student_name(owner, &owners).to_owned(),
        file: match submission.path.is_dir() {
            true => String::new(),
            false => short(&submission.path),
        },
        work: match submission.skipped {
            Some(reason) => Work::Skipped(reason),
            None => Work::Source(submission.path),
        },
    };
    submissions.into_iter().zip(&owners).map(entry).collect()
}

/// `baem judge class/*/*.java` gives owners such as `kim/Main`, and the name is then `kim`. But a folder
/// with several owners may be a whole class, so those owners are never put under one name.
fn student_name<'a>(owner: &'a str, owners: &[String]) -> &'a str {
    fn top(owner: &str) -> &str {
        owner.split_once('/').map_or(owner, |(folder, _)| folder)
    }
    let shares_folder = |other: &String| other != owner && top(other) == top(owner);
    match owners.iter().any(shares_folder) {
        true => owner,
        false => top(owner),
    }
}
