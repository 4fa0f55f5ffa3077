//! A progress bar, shown only at a terminal.
//!
//! Written by hand because `indicatif` links `libm`, and loading that slows every `solve` by a tenth.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::text;

const BAR_WIDTH: usize = 24;
const LINE_WIDTH: usize = 60;

#[derive(Default)]
pub struct Progress(Mutex<Stage>);

#[derive(Default)]
struct Stage {
    title: String,
    done: usize,
    total: usize,
}

impl Progress {
    /// A stage of at most `total` steps.
    pub fn begin(&self, title: String, total: usize) {
        show(&title);
        *self.stage() = Stage {
            title,
            done: 0,
            total,
        };
    }

    pub fn step(&self) {
        let Stage { title, done, total } = &mut *self.stage();
        if *done < *total {
            *done += 1;
            let bar = "#".repeat(BAR_WIDTH * *done / *total);
            show(&format!("{title} [{bar:-<BAR_WIDTH$}] {done}/{total}"));
        }
    }

    pub fn clear(&self) {
        self.begin(String::new(), 0);
    }

    fn stage(&self) -> MutexGuard<'_, Stage> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        // The bar is not worth an error.
        let _ = io::stderr().write_all(format!("\r{}\r", text::pad(line, LINE_WIDTH)).as_bytes());
    }
}
