//! The names of students and their files: how they are shown, sorted and made into file names.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Component, Path};

use baem::internal::source::Saved;
use baem::internal::text;
use unicode_normalization::UnicodeNormalization;

/// With a number and `.html`, a name stays within the 255 bytes that file systems allow.
const MAX_FILE_NAME_BYTES: usize = 200;

/// A name that is safe to print. macOS splits Korean syllables into their letters, and a zip from
/// Windows may unpack with names in CP949.
pub fn shown(name: &OsStr) -> String {
    let decoded = Saved::new(name.as_encoded_bytes()).text;
    text::plain(&String::from_iter(decoded.nfc()))
}

/// A path's parts, each as it is shown, with `/` between them on every system.
pub fn shown_path(path: &Path) -> String {
    let names = path.components().filter_map(|part| match part {
        Component::Normal(name) => Some(shown(name)),
        _ => None,
    });
    Vec::from_iter(names).join("/")
}

/// Puts `2번` before `10번`, and `ann` before `Ben`. Only equal names compare as equal.
pub fn natural_order(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(one.to_lowercase(), other.to_lowercase())
        .then_with(|| one.cmp(other))
}

/// Gives each student's page a name that every system accepts, and that no other page has.
#[derive(Default)]
pub struct PageNames {
    /// In lower case, because Windows and macOS ignore case.
    taken: HashSet<String>,
}

impl PageNames {
    pub fn next(&mut self, student: &str) -> String {
        let mut stem = student.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        while stem.len() > MAX_FILE_NAME_BYTES {
            stem.pop();
        }
        let (mut name, mut number) = (format!("{stem}.html"), 1);
        while !self.taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem} ({number}).html");
        }
        name
    }
}
