//! A progress bar, shown only at a terminal.
//!
//! Written by hand because `indicatif` links `libm`, and loading that slows every `solve` by a
//! tenth.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use baem::internal::inquiry::Stage;
use baem::internal::text::{self, Locale, judge};

const BAR_WIDTH: usize = 24;
const LINE_WIDTH: usize = 60;

pub struct Progress {
    locale: Locale,
    bar: Mutex<Bar>,
}

#[derive(Default)]
struct Bar {
    title: String,
    done: usize,
    total: usize,
}

impl Progress {
    pub fn new(locale: Locale) -> Self {
        Self {
            locale,
            bar: Mutex::default(),
        }
    }

    pub fn begin(&self, stage: Stage) {
        let (title, total) = match stage {
            Stage::Building => (judge::building(), 0),
            Stage::Finding(runs) => (judge::running(), runs),
            Stage::Shrinking(runs) => (judge::shrinking(), runs),
            Stage::Naming(runs) => (judge::naming(), runs),
        };
        let title = title.localize(self.locale);
        show(&title);
        *self.bar() = Bar {
            title,
            done: 0,
            total,
        };
    }

    pub fn step(&self) {
        let Bar { title, done, total } = &mut *self.bar();
        if *done < *total {
            *done += 1;
            let filled = "#".repeat(BAR_WIDTH * *done / *total);
            show(&format!("{title} [{filled:-<BAR_WIDTH$}] {done}/{total}"));
        }
    }

    pub fn clear(&self) {
        show("");
        *self.bar() = Bar::default();
    }

    fn bar(&self) -> MutexGuard<'_, Bar> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        // The bar is not worth an error.
        let _ = io::stderr().write_all(format!("\r{}\r", text::pad(line, LINE_WIDTH)).as_bytes());
    }
}
