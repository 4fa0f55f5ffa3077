//! What `baem judge` prints on standard output.

use std::path::Path;
use std::{env, io};

use baem::internal::render;
use baem::internal::render::class::{Row, table};
use baem::internal::report::Report;
use baem::internal::run::Verdict;
use baem::internal::text::style::{STRONG, paint};
use baem::internal::text::{self, Locale, class, fixes};

use crate::cli::{console, pasting};
use crate::failure::Result;
use crate::interrupt;
use crate::progress::Progress;

/// The table's width when the output is not a terminal, and `COLUMNS` is not set.
const USUAL_WIDTH: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// The whole report on the only program. A table follows it if some students had no program.
    Report,
    Table,
    Json,
}

pub struct Printer<'a> {
    pub format: Format,
    /// Whether a table is printed, unless the format is JSON.
    pub is_for_class: bool,
    pub progress: &'a Progress,
    pub locale: Locale,
}

impl Printer<'_> {
    /// `source` is `None` for a command.
    pub fn first_part(&self, report: &Report, source: Option<&Path>) -> Result<()> {
        interrupt::check()?;
        if self.format != Format::Report {
            return Ok(());
        }
        self.progress.clear();
        if let Some(path) = source.filter(|_| self.is_for_class) {
            console::verdict(&paint(STRONG, text::path(path)))?;
        }
        console::verdict(&render::first_part(report, self.locale))
    }

    /// `name` is the source or the command, as the user gave it.
    pub fn rest(&self, report: &Report, name: &str, source: Option<&Path>) -> Result<()> {
        interrupt::check()?;
        self.progress.clear();
        match self.format {
            Format::Json => return console::verdict(&render::json(name, report).to_string()),
            Format::Table => return Ok(()),
            Format::Report => {}
        }
        self.paragraph(&render::second_part(report, self.locale))?;
        self.paragraph(&render::locations(report, &text::plain(name), self.locale))?;
        let source = source.and_then(pasting::file);
        let command = render::see_it(report, &pasting::own_name(), source.as_deref());
        self.paragraph(&command.unwrap_or_default().localize(self.locale))
    }

    pub fn stopped_search(&self) -> Result<()> {
        self.progress.clear();
        self.paragraph(&fixes::stopped().localize(self.locale))
    }

    /// `wanted` is how many rows there would be, had the user not stopped baem.
    pub fn table(&self, rows: &[Row], wanted: usize, saves_reports: bool) -> Result<()> {
        if !self.is_for_class || self.format == Format::Json || rows.is_empty() {
            return Ok(());
        }
        let gap = if self.format == Format::Report {
            "\n"
        } else {
            ""
        };
        console::verdict(&format!("{gap}{}", table(rows, width(), self.locale)))?;
        let is_wrong = |row: &Row| row.verdict().is_some_and(|it| it != Verdict::Accepted);
        if rows.len() < wanted {
            console::warning(class::stopped(wanted - rows.len()), self.locale);
        } else if self.format == Format::Table && !saves_reports && rows.iter().any(is_wrong) {
            console::tell(class::how_to_see_reports(), self.locale);
        }
        Ok(())
    }

    /// A part of the whole report, after an empty line.
    fn paragraph(&self, text: &str) -> Result<()> {
        if self.format == Format::Report && !text.is_empty() {
            console::verdict(&format!("\n{text}"))?;
        }
        Ok(())
    }
}

fn width() -> usize {
    let of_terminal = terminal_size::terminal_size_of(io::stdout());
    let of_terminal = of_terminal.map(|(width, _)| usize::from(width.0));
    let of_shell = || env::var("COLUMNS").ok()?.parse().ok();
    of_terminal.or_else(of_shell).unwrap_or(USUAL_WIDTH)
}
