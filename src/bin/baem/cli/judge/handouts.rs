//! `--pages`: a page for each student. Each page is saved as soon as its student is finished.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use baem::internal::render::class::Row;
use baem::internal::render::html;
use baem::internal::text::{self, Locale, class, files};

use super::names::PageNames;
use super::roster::Entry;
use crate::cli::console;
use crate::cli::saving::Destination;
use crate::failure::Result;

pub struct Handouts {
    folder: String,
    unfinished: HashMap<String, Handout>,
    count: usize,
}

struct Handout {
    destination: Destination,
    files_left: usize,
    content: String,
}

impl Handouts {
    /// Makes the folder, and fails now if any page could not be written later.
    pub fn new(folder: &Path, entries: &[Entry], force: bool, inputs: &[PathBuf]) -> Result<Self> {
        let name = text::path(folder);
        if folder.exists() && !folder.is_dir() {
            return Err(files::is_no_folder(name).into());
        }
        fs::create_dir_all(folder).map_err(|error| files::cannot_write(&name, &error))?;

        let (mut names, mut unfinished) = (PageNames::default(), HashMap::<_, Handout>::new());
        for Entry { student, .. } in entries {
            if let Some(handout) = unfinished.get_mut(student) {
                handout.files_left += 1;
                continue;
            }
            let path = folder.join(names.next(student));
            let handout = Handout {
                destination: Destination::in_folder(&path, force, inputs)?,
                files_left: 1,
                content: String::new(),
            };
            unfinished.insert(student.clone(), handout);
        }
        Ok(Self {
            folder: name,
            count: unfinished.len(),
            unfinished,
        })
    }

    pub fn destinations(&self) -> impl Iterator<Item = &Destination> {
        self.unfinished.values().map(|handout| &handout.destination)
    }

    /// `report` is the markup of the row's report.
    pub fn add(&mut self, row: &Row, report: &str, locale: Locale) -> Result<()> {
        let Some(mut handout) = self.unfinished.remove(&row.student) else {
            return Ok(());
        };
        handout.content += &html::students_file(row, report);
        handout.files_left -= 1;
        if handout.files_left > 0 {
            self.unfinished.insert(row.student.clone(), handout);
            return Ok(());
        }
        let page = html::file(&row.student, &handout.content, locale);
        handout.destination.stage(page.as_bytes())?.put_in_place()
    }

    /// Call this only after every row has been added.
    pub fn announce(&self, locale: Locale) {
        console::tell(class::wrote_pages(self.count, &self.folder), locale);
    }
}
