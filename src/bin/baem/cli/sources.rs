//! Reads the sources that the user names, and finds those under a folder.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use baem::internal::contest::Language;
use baem::internal::source::{Source, companions};
use baem::internal::text::{self, files, judge};
use walkdir::{DirEntry, WalkDir};

use crate::failure::Result;
use crate::runner::MAX_SOURCE_BYTES;

/// Files and folders that tools leave in a project. Hidden files are skipped too.
const NOT_THE_STUDENTS: [&str; 11] = [
    "__MACOSX",
    "__init__.py",
    "__pycache__",
    "CMakeFiles",
    "module-info.java",
    "node_modules",
    "package-info.java",
    "pch.cpp",
    "site-packages",
    "stdafx.cpp",
    "venv",
];

pub fn read(path: &Path) -> Result<Source> {
    let name = text::path(path);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| files::cannot_read_because(&name, files::reason(&error)))?;
    let Some(language) = Language::of_file(path) else {
        return Err(judge::unknown_language(name, Language::list_extensions()).into());
    };
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(judge::source_too_large(name).into());
    }
    Ok(Source::new(path, language, &bytes))
}

/// The folder that a source is in.
pub fn home_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// The solutions under a folder, sorted by path, without the files that another solution uses.
pub fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || is_the_students(entry)) {
        match entry {
            Ok(entry) if entry.path().is_dir() || Language::of_file(entry.path()).is_none() => {}
            Ok(entry) => paths.push(entry.into_path()),
            // Keep an unreadable path, so that the table has a row for it.
            Err(error) => paths.extend(error.path().map(Path::to_owned)),
        }
    }
    let parts = parts_among(&paths);
    paths.retain(|path| !parts.contains(path));
    if paths.is_empty() {
        return Err(judge::no_sources(text::path(folder), Language::list_extensions()).into());
    }
    Ok(paths)
}

fn is_the_students(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !NOT_THE_STUDENTS.contains(&&*name)
}

fn parts_among(paths: &[PathBuf]) -> Vec<PathBuf> {
    let sources = Vec::from_iter(
        paths
            .iter()
            .filter_map(|path| Some((path, read(path).ok()?))),
    );
    let mut parts = Vec::new();
    for (path, source) in &sources {
        let is_its_owner = |(other_path, other): &(&PathBuf, Source)| {
            let relative = other_path
                .parent()
                .and_then(|home| path.strip_prefix(home).ok());
            relative.is_some_and(|relative| {
                other_path != path && companions::refers_to(other, relative)
            })
        };
        if !companions::could_be_solution(source) && sources.iter().any(is_its_owner) {
            parts.push(path.to_path_buf());
        }
    }
    parts
}
