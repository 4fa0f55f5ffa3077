//! A progress bar, shown only at a terminal.
//!
//! Written by hand because `indicatif` links `libm`, and loading that slows every `solve` by a
//! tenth.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use baem::internal::inquiry::{Stage, Verdict};
use baem::internal::text::{self, Locale, Message, judge};
use baem::internal::write_up;

const BAR_WIDTH: usize = 16;
const LINE_WIDTH: usize = 78;

pub struct Progress {
    locale: Locale,
    bar: Mutex<Bar>,
}

#[derive(Default)]
struct Bar {
    /// Shown from when it is known until the report replaces it.
    verdict: Option<Verdict>,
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
        let mut bar = self.bar();
        let (activity, total) = match stage {
            Stage::Building => (judge::building(), 0),
            Stage::Finding(runs) => {
                bar.verdict = None;
                (judge::running(), runs)
            }
            Stage::Failed(verdict, runs) => {
                bar.verdict = Some(verdict);
                (judge::studying(), runs)
            }
            Stage::Shrinking(runs) => (judge::shrinking(), runs),
            Stage::Naming(runs) => (judge::naming(), runs),
            Stage::Checking(runs) => (judge::checking(), runs),
            Stage::Watching(runs) => (judge::watching(), runs),
            Stage::Mending(edits) => (judge::mending(), edits),
            Stage::CheckingFix(runs) => (judge::checking_fix(), runs),
        };
        let parts = bar
            .verdict
            .map(write_up::verdict)
            .into_iter()
            .chain([activity]);
        bar.title = Message::join(parts, ". ").localize(self.locale);
        (bar.done, bar.total) = (0, total);
        show(&bar.title);
    }

    pub fn step(&self) {
        let Bar {
            title, done, total, ..
        } = &mut *self.bar();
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
