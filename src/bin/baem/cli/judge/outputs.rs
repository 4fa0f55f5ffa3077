//! The files that `baem judge` writes. All of them are checked before the judging starts.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use baem::internal::render::class::{self, Row};
use baem::internal::render::html;
use baem::internal::report::Report;
use baem::internal::source::notebook;
use baem::internal::text::{self, Locale, files, judge, notebooks, pages};

use super::Args;
use super::handouts::Handouts;
use super::roster::Entry;
use crate::cli::console;
use crate::cli::saving::{self, Destination};
use crate::failure::{Failure, Result};

pub struct Outputs {
    game: Option<Destination>,
    fix: Option<Destination>,
    sheet: Option<Destination>,
    page: Option<Page>,
    handouts: Option<Handouts>,
    locale: Locale,
}

/// The page of `-o`.
struct Page {
    destination: Destination,
    is_for_class: bool,
    /// The table comes first but is known last, so the reports wait in a temporary file.
    reports: File,
}

impl Outputs {
    pub fn new(args: &Args, entries: &[Entry], locale: Locale) -> Result<Self> {
        let (page, sheet) = page_and_sheet(&args.output)?;
        if args.fix.as_deref().is_some_and(notebook::is_notebook) {
            return Err(notebooks::fix_is_no_notebook().into());
        }
        let mut inputs = Vec::from_iter(entries.iter().flat_map(Entry::inputs));
        inputs.extend(args.tests.clone());
        // The other files may go in the folder that this makes.
        let handouts = args.pages.as_ref();
        let handouts = handouts.map(|folder| Handouts::new(folder, entries, args.force, &inputs));
        let handouts = handouts.transpose()?;

        let paths = [args.save.as_deref(), args.fix.as_deref(), sheet, page];
        let [game, fix, sheet, page] = paths.map(|path| {
            let checked = path.map(|path| Destination::new(path, args.force, &inputs));
            checked.transpose()
        });
        let (game, fix, sheet, page) = (game?, fix?, sheet?, page?);
        let named = Vec::from_iter([&game, &fix, &sheet, &page].into_iter().flatten());
        refuse_clashes(&named, handouts.as_ref())?;
        let page = page.map(|destination| Page::new(destination, Entry::are_class(entries)));
        Ok(Self {
            game,
            fix,
            sheet,
            page: page.transpose()?,
            handouts,
            locale,
        })
    }

    /// Whether some file will have each program's whole report.
    pub fn has_reports(&self) -> bool {
        self.page.is_some() || self.handouts.is_some()
    }

    /// `report` is `None` if the row was not judged.
    pub fn add(&mut self, row: &Row, report: Option<&Report>) -> Result<()> {
        let locale = self.locale;
        if let Some(report) = report {
            self.save_game_and_fix(report)?;
        }
        let markup = match (report, &row.grade) {
            (Some(report), _) if self.has_reports() => html::whole_report(report, locale),
            (None, Err(reason)) => html::why_not_judged(reason, locale),
            _ => return Ok(()),
        };
        if let (Some(page), Some(_)) = (&mut self.page, report) {
            page.add(row, &markup, locale)?;
        }
        match &mut self.handouts {
            Some(handouts) => handouts.add(row, &markup, locale),
            None => Ok(()),
        }
    }

    /// Writes the files that need every row.
    pub fn finish(self, rows: &[Row]) -> Result<()> {
        if let Some(handouts) = &self.handouts {
            handouts.announce(self.locale);
        }
        if let Some(sheet) = &self.sheet {
            sheet.write(&*class::sheet(rows, self.locale), self.locale)?;
        }
        self.page
            .map_or(Ok(()), |page| page.write(rows, self.locale))
    }

    fn save_game_and_fix(&self, report: &Report) -> Result<()> {
        if let (Some(run), Some(destination)) = (&report.counterexample, &self.game) {
            destination.write(run.game.to_string().as_bytes(), self.locale)?;
        }
        match (report.fix(), &self.fix) {
            (Some(fix), Some(destination)) => destination.write(&*fix.copy, self.locale)?,
            (None, Some(_)) => console::tell(judge::no_copy_written(), self.locale),
            (_, None) => {}
        }
        Ok(())
    }
}

impl Page {
    fn new(destination: Destination, is_for_class: bool) -> Result<Self> {
        Ok(Self {
            destination,
            is_for_class,
            reports: tempfile::tempfile().map_err(temporary_file_failure)?,
        })
    }

    fn add(&mut self, row: &Row, report: &str, locale: Locale) -> Result<()> {
        let markup = match self.is_for_class {
            true => html::linked_report(row, report, locale),
            false => html::file(row.short_file(), report, locale),
        };
        let written = self.reports.write_all(markup.as_bytes());
        written.map_err(temporary_file_failure)
    }

    fn write(mut self, rows: &[Row], locale: Locale) -> Result<()> {
        self.reports.rewind().map_err(temporary_file_failure)?;
        let (before, after) = match self.is_for_class {
            true => html::class_file(rows, locale),
            false => Default::default(),
        };
        let page = before
            .as_bytes()
            .chain(self.reports)
            .chain(after.as_bytes());
        self.destination.write(page, locale)
    }
}

/// Sorts the files of `-o` by their extensions.
fn page_and_sheet(paths: &[PathBuf]) -> Result<(Option<&Path>, Option<&Path>)> {
    let (mut page, mut sheet) = (None, None);
    for path in paths {
        let place = match path.extension() {
            _ if saving::is_html(path) => &mut page,
            Some(extension) if extension.eq_ignore_ascii_case("csv") => &mut sheet,
            _ => return Err(pages::unknown_format(text::path(path)).into()),
        };
        if place.replace(path.as_path()).is_some() {
            return Err(pages::one_file_of_each_format().into());
        }
    }
    Ok((page, sheet))
}

fn refuse_clashes(named: &[&Destination], handouts: Option<&Handouts>) -> Result<()> {
    for (index, one) in named.iter().enumerate() {
        let pages = handouts.into_iter().flat_map(Handouts::destinations);
        let mut others = named[..index].iter().copied().chain(pages);
        if others.any(|other| one.is_same_as(other)) {
            return Err(files::named_twice(one.name()).into());
        }
    }
    Ok(())
}

fn temporary_file_failure(error: io::Error) -> Failure {
    files::cannot_write(&text::path(&std::env::temp_dir()), &error).into()
}
