//! Reads a source file that the user names, or says why it cannot be judged.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use baem::internal::contest::Language;
use baem::internal::source::other_files::{OtherFile, judged_extensions};
use baem::internal::source::{Source, notebook};
use baem::internal::text::{Message, class, files};

use crate::runner::MAX_SOURCE_BYTES;

/// How much of a file is read to see whether it has code in it.
const SAMPLE_BYTES: u64 = 64 << 10;

/// The error does not name the file, because a student's page must not show the teacher's folders.
pub fn read(path: &Path) -> Result<Source, Message> {
    let bytes = start_of(path, MAX_SOURCE_BYTES + 1)
        .map_err(|error| class::cannot_read(files::reason(&error)))?;
    let language = Language::of_file(path);
    if language.is_none() && !notebook::is_notebook(path) {
        let unknown = || class::unknown_file(judged_extensions());
        return Err(other_kind(path).map_or_else(unknown, OtherFile::advice));
    }
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(class::too_large());
    }
    match language {
        Some(language) => Ok(Source::new(path, language, &bytes)),
        None => notebook::read(path, &bytes),
    }
}

/// What a file that baem does not judge seems to be.
pub fn other_kind(path: &Path) -> Option<OtherFile> {
    // Reading a pipe could wait for ever.
    let start = path.is_file().then(|| start_of(path, SAMPLE_BYTES).ok());
    OtherFile::of(path, &start.flatten().unwrap_or_default())
}

/// The folder that a source is in.
pub fn home_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

fn start_of(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
