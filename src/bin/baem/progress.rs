//! A progress bar, shown only at a terminal.
//!
//! Written by hand because `indicatif` links `libm`, and loading that slows every `solve` by a
//! tenth.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use baem::internal::plan::Stage;
use baem::internal::render::ProgressState;
use baem::internal::text::{self, Locale};

const BAR_WIDTH: usize = 16;
const LINE_WIDTH: usize = 78;

pub struct Progress {
    locale: Locale,
    state: Mutex<ProgressState>,
}

impl Progress {
    pub fn new(locale: Locale) -> Self {
        Self {
            locale,
            state: Mutex::default(),
        }
    }

    pub fn begin(&self, stage: Stage) {
        let mut state = self.state();
        state.begin(stage);
        show(&state.title.localize(self.locale));
    }

    pub fn step(&self) {
        let mut state = self.state();
        if state.step() {
            let (title, done, total) = (state.title.localize(self.locale), state.done, state.total);
            let filled = "#".repeat(BAR_WIDTH * done / total);
            show(&format!("{title} [{filled:-<BAR_WIDTH$}] {done}/{total}"));
        }
    }

    pub fn clear(&self) {
        show("");
        *self.state() = ProgressState::default();
    }

    fn state(&self) -> MutexGuard<'_, ProgressState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        // A failure to draw the bar is not worth reporting.
        let _ = io::stderr().write_all(format!("\r{}\r", text::pad(line, LINE_WIDTH)).as_bytes());
    }
}
