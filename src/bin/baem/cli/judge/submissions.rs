//! Finds what each student in a class's folder has handed in. Each subfolder is a student, and so
//! is each loose file that looks like a submission.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use baem::internal::source::other_files::{
    OtherFile, is_judged, is_readme_or_data, judged_extensions,
};
use baem::internal::source::{companions, notebook};
use baem::internal::text::{self, Message, class};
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

/// A folder with this many programs is more likely to be a class than one student's attempts.
const MANY_PROGRAMS: usize = 3;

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
    /// What the rows do not say, such as that a file which may hold a program has no row.
    pub warnings: Vec<Message>,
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

impl Found {
    fn add(&mut self, student: &Student, path: &Path, skipped: Option<Message>) {
        self.submissions.push(Submission {
            owner: student.owner.clone(),
            path: path.to_owned(),
            skipped,
        });
    }
}

/// Unpacking a download often puts the class one folder deeper, beside the archive.
pub fn class_folder(folder: &Path, ignored: &[PathBuf]) -> PathBuf {
    let mut students = students(folder, ignored);
    students.retain(|it| it.has_folder || !it.files.iter().all(|file| is_readme_or_data(file)));
    let has_same_name = |inner: &Path| inner.file_name() == folder.file_name();
    match &students[..] {
        [only]
            if only.has_folder
                && (has_same_name(&only.owner) || is_class(&only.owner, ignored)) =>
        {
            class_folder(&only.owner, ignored)
        }
        _ => folder.to_owned(),
    }
}

/// Whether a folder seems to hold several students, and not the work of one.
pub fn is_class(folder: &Path, ignored: &[PathBuf]) -> bool {
    let is_solution = |path: &PathBuf| match sources::read(path) {
        Ok(source) => companions::could_be_solution(&source),
        Err(_) => OtherFile::of_name(path) == Some(OtherFile::Archive),
    };
    let mut students = students(folder, ignored);
    students.retain(|student| student.files.iter().any(is_solution));
    students.len() >= MANY_PROGRAMS || students.iter().filter(|it| it.has_folder).count() > 1
}

/// `ignored` has the canonical paths of baem's own folders, which belong to no student.
pub fn in_class(folder: &Path, ignored: &[PathBuf]) -> Found {
    of_students(&students(folder, ignored))
}

pub fn of_student(folder: &Path, ignored: &[PathBuf]) -> Found {
    let mut files = files_under(folder, ignored);
    sort(&mut files);
    of_students(&[Student {
        owner: folder.to_owned(),
        has_folder: true,
        files,
    }])
}

fn of_students(students: &[Student]) -> Found {
    let files = students.iter().flat_map(|student| &student.files);
    let all_sources = Vec::from_iter(files.filter(|path| is_source(path)));
    let (mut found, mut left_out) = (Found::default(), Vec::new());
    for student in students {
        let before = found.submissions.len();
        add_sources(student, &all_sources, &mut found);
        add_other_files(student, &mut found);
        match found.submissions.len() - before {
            0 => left_out.extend(&student.files),
            count @ MANY_PROGRAMS.. => {
                let warning = class::may_be_several(text::path(&student.owner), count);
                found.warnings.push(warning);
            }
            _ => {}
        }
    }
    left_out.retain(|path| !is_readme_or_data(path) && !is_source(path));
    if !left_out.is_empty() && !found.submissions.is_empty() {
        let names = Vec::from_iter(left_out.iter().map(|path| text::path(path)));
        found
            .warnings
            .push(class::not_submissions(names.join(", ")));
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
        sort(&mut student.files);
    }
    students.into_iter().map(|(_, student)| student).collect()
}

/// A student gets a submission for each solution.
fn add_sources(student: &Student, all_sources: &[&PathBuf], found: &mut Found) {
    let with_importer = |path| (path, importer_of_module(path, all_sources));
    let own_sources = student.files.iter().filter(|path| is_source(path));
    let own_sources = Vec::from_iter(own_sources.map(PathBuf::as_path).map(with_importer));
    // Modules that only use each other are still all that the student has handed in.
    let keeps_modules = student.has_folder && own_sources.iter().all(|(_, user)| user.is_some());
    for (path, importer) in own_sources {
        match importer.filter(|_| !keeps_modules) {
            None if notebook::is_notebook(path) => {
                found.add(student, path, sources::read(path).err())
            }
            None => found.add(student, path, None),
            Some(user) if !student.files.contains(user) => {
                let warning = class::is_module(text::path(path), text::path(user));
                found.warnings.push(warning);
            }
            Some(_) => {}
        }
    }
}

/// A student with no source gets a submission that says why. So does a program in another language.
fn add_other_files(student: &Student, found: &mut Found) {
    let has_source = student.files.iter().any(|path| is_source(path));
    let needs_row = student.has_folder && !has_source;
    let is_candidate =
        |path: &&PathBuf| !is_source(path) && (needs_row || !is_readme_or_data(path));
    let candidates = student.files.iter().filter(is_candidate);
    let with_kind = candidates.filter_map(|path| Some((sources::other_kind(path)?, path)));
    let mut others = Vec::from_iter(with_kind);
    others.sort_by_key(|&(kind, _)| kind);
    match others.first() {
        Some(&(kind, path)) if !has_source || matches!(kind, OtherFile::Language { .. }) => {
            found.add(student, path, Some(kind.advice()));
            others.remove(0);
        }
        None if needs_row => {
            let reason = match student.files.is_empty() {
                true => class::empty_folder(),
                false => class::no_source_in_folder(judged_extensions()),
            };
            found.add(student, &student.owner, Some(reason));
        }
        _ => {}
    }
    for (kind, path) in others {
        let may_be_newer = match kind {
            OtherFile::Archive => !without_extensions(path).is_dir(),
            OtherFile::Compiled | OtherFile::Document => false,
            _ => true,
        };
        if may_be_newer {
            let warning = class::skipped(text::path(path), kind.advice());
            found.warnings.push(warning);
        }
    }
}

/// A folder that could not be read is listed as a source, so that its row gives the error.
fn is_source(path: &Path) -> bool {
    is_judged(path) || path.is_dir()
}

/// If a source is only a part of another source, this gives that other source.
fn importer_of_module<'a>(path: &Path, all_sources: &[&'a PathBuf]) -> Option<&'a PathBuf> {
    let is_used_by = |user: &&PathBuf| {
        let relative = path.strip_prefix(sources::home_of(user));
        relative.is_ok_and(|relative| {
            let uses_it = |source| companions::refers_to(&source, relative);
            *user != path && sources::read(user).is_ok_and(uses_it)
        })
    };
    let source = sources::read(path).ok();
    source.filter(|source| !companions::could_be_solution(source))?;
    all_sources.iter().copied().find(is_used_by)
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

fn sort(paths: &mut [PathBuf]) {
    paths.sort_by(|one, other| {
        names::natural_order(&names::shown_path(one), &names::shown_path(other))
    });
}

fn is_the_students(path: &Path, ignored: &[PathBuf]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_ignored = path.is_dir() && path.canonicalize().is_ok_and(|it| ignored.contains(&it));
    !name.starts_with('.') && !NOT_THE_STUDENTS.contains(&&*name) && !is_ignored
}
