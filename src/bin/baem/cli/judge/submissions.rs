//! Finds what each student in a class's folder has handed in. Each subfolder is a student, and so
//! is each loose file that looks like a submission.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use baem::internal::source::companions;
use baem::internal::source::other_files::{OtherFile, is_judged, judged_extensions};
use baem::internal::text::{Message, class};
use walkdir::WalkDir;

use super::names;
use crate::cli::sources;

/// Files and folders that tools leave in a project. Hidden files are skipped too.
const NOT_THE_STUDENTS: [&str; 13] = [
    "__MACOSX",
    "__init__.py",
    "__pycache__",
    "CMakeFiles",
    "desktop.ini",
    "module-info.java",
    "node_modules",
    "package-info.java",
    "pch.cpp",
    "site-packages",
    "stdafx.cpp",
    "Thumbs.db",
    "venv",
];

pub struct Submission {
    /// The path that names the student: their folder, or their file without its extension.
    pub owner: PathBuf,
    pub path: PathBuf,
    /// Why there is nothing to judge. `None` for a source.
    pub skipped: Option<Message>,
}

#[derive(Default)]
pub struct Found {
    pub submissions: Vec<Submission>,
    /// Files that may hold a program too, beside a student's other files. Each has its advice.
    pub passed_over: Vec<(PathBuf, Message)>,
}

#[derive(Default)]
struct Student {
    owner: PathBuf,
    has_folder: bool,
    files: Vec<PathBuf>,
}

impl Submission {
    pub fn of_file(path: &Path) -> Self {
        Self {
            owner: without_extensions(path),
            path: path.to_owned(),
            skipped: None,
        }
    }
}

/// Unpacking a download often puts the class one folder deeper.
pub fn class_folder(folder: &Path, ignored: &[PathBuf]) -> PathBuf {
    let holds_class = |inner: &Path| {
        let folders = entries(inner, ignored).into_iter().filter(|it| it.is_dir());
        inner.is_dir() && (inner.file_name() == folder.file_name() || folders.count() > 1)
    };
    match &entries(folder, ignored)[..] {
        [only] if holds_class(only) => only.clone(),
        _ => folder.to_owned(),
    }
}

/// `ignored` has the canonical paths of baem's own folders, which belong to no student.
pub fn in_class(folder: &Path, ignored: &[PathBuf]) -> Found {
    let students = students(folder, ignored);
    let files = students.iter().flat_map(|student| &student.files);
    let all_sources = Vec::from_iter(files.filter(|path| is_source(path)));
    let mut found = Found::default();
    for student in &students {
        add(student, &all_sources, &mut found);
    }
    found
}

fn students(folder: &Path, ignored: &[PathBuf]) -> Vec<Student> {
    let mut students = BTreeMap::<String, Student>::new();
    for entry in entries(folder, ignored) {
        let (owner, files) = match entry.is_dir() {
            true => (entry.clone(), files_under(&entry, ignored)),
            false => (without_extensions(&entry), vec![entry.clone()]),
        };
        let student = students.entry(names::shown_path(&owner)).or_default();
        if !student.has_folder {
            (student.owner, student.has_folder) = (owner, entry.is_dir());
        }
        student.files.extend(files);
    }
    let mut students = Vec::from_iter(students);
    students.sort_by(|(one, _), (other, _)| names::natural_order(one, other));
    for (_, student) in &mut students {
        let order = |one: &PathBuf, other: &PathBuf| {
            names::natural_order(&names::shown_path(one), &names::shown_path(other))
        };
        student.files.sort_by(order);
    }
    students.into_iter().map(|(_, student)| student).collect()
}

/// A student gets a submission for each solution, or else one that says why there is no solution.
fn add(student: &Student, all_sources: &[&PathBuf], found: &mut Found) {
    let mut submit = |path: &Path, skipped| {
        found.submissions.push(Submission {
            owner: student.owner.clone(),
            path: path.to_owned(),
            skipped,
        });
    };
    let (own_sources, rest): (Vec<_>, Vec<_>) =
        student.files.iter().partition(|path| is_source(path));
    let with_kind = |path| Some((sources::other_kind(path)?, path));
    let mut others = Vec::from_iter(rest.iter().map(|it| it.as_path()).filter_map(with_kind));
    others.sort_by_key(|&(kind, _)| kind);

    if !own_sources.is_empty() {
        let solutions = own_sources.iter().filter(|it| !is_module(it, all_sources));
        solutions.for_each(|path| submit(path, None));
    } else if !others.is_empty() {
        let (kind, path) = others.remove(0);
        submit(path, Some(kind.advice()));
    } else if student.has_folder && rest.is_empty() {
        submit(&student.owner, Some(class::empty_folder()));
    } else if student.has_folder {
        let reason = class::no_source_in_folder(judged_extensions());
        submit(&student.owner, Some(reason));
    }
    for (kind, path) in others {
        let may_be_newer = match kind {
            OtherFile::Language { .. } => true,
            OtherFile::Archive => !without_extensions(path).is_dir(),
            OtherFile::CodeInText => path.extension() == Some("txt".as_ref()),
            OtherFile::Compiled | OtherFile::Document => false,
        };
        if may_be_newer {
            found.passed_over.push((path.to_owned(), kind.advice()));
        }
    }
}

/// A folder that could not be read is listed as a source, so that its row gives the error.
fn is_source(path: &Path) -> bool {
    is_judged(path) || path.is_dir()
}

/// Whether a source is only a part of another source.
fn is_module(path: &Path, all_sources: &[&PathBuf]) -> bool {
    let is_used_by = |user: &&PathBuf| {
        let relative = path.strip_prefix(sources::home_of(user));
        relative.is_ok_and(|relative| {
            let uses_it = |source| companions::refers_to(&source, relative);
            *user != path && sources::read(user).is_ok_and(uses_it)
        })
    };
    sources::read(path).is_ok_and(|source| !companions::could_be_solution(&source))
        && all_sources.iter().any(is_used_by)
}

/// The `kim` of `kim.py`, `kim.py.txt` and `kim.tar.gz`.
fn without_extensions(path: &Path) -> PathBuf {
    let stem = path.with_extension("");
    match is_judged(&stem) || OtherFile::of_name(&stem) == Some(OtherFile::Archive) {
        true => stem.with_extension(""),
        false => stem,
    }
}

fn entries(folder: &Path, ignored: &[PathBuf]) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = listed.map(|entry| entry.path());
    paths
        .filter(|path| is_the_students(path, ignored))
        .collect()
}

fn files_under(folder: &Path, ignored: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let walk = WalkDir::new(folder).into_iter();
    for entry in walk.filter_entry(|entry| is_the_students(entry.path(), ignored)) {
        match entry {
            Ok(entry) if entry.path().is_dir() => {}
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) => paths.extend(error.path().map(Path::to_owned)),
        }
    }
    paths
}

fn is_the_students(path: &Path, ignored: &[PathBuf]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_ignored = path.is_dir() && path.canonicalize().is_ok_and(|it| ignored.contains(&it));
    !name.starts_with('.') && !NOT_THE_STUDENTS.contains(&&*name) && !is_ignored
}
