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
    /// How many programs are finished, and how many there are.
    programs: Mutex<(usize, usize)>,
}

impl Progress {
    pub fn new(locale: Locale) -> Self {
        Self {
            locale,
            state: Mutex::default(),
            programs: Mutex::default(),
        }
    }

    /// With several programs, the bar shows how many of them are finished.
    pub fn count_programs(&self, done: usize, total: usize) {
        *lock(&self.programs) = (done, total);
    }

    pub fn begin(&self, stage: Stage) {
        let mut state = lock(&self.state);
        state.begin(stage);
        show(&self.line(&state));
    }

    pub fn step(&self) {
        let mut state = lock(&self.state);
        if state.step() {
            show(&self.line(&state));
        }
    }

    pub fn clear(&self) {
        show("");
        *lock(&self.state) = ProgressState::default();
    }

    fn line(&self, state: &ProgressState) -> String {
        let title = state.title.localize(self.locale);
        match (*lock(&self.programs), state.done) {
            ((done, total @ 2..), _) => format!("{} {title}", bar(done, total)),
            (_, 0) => title,
            (_, done) => format!("{title} {}", bar(done, state.total)),
        }
    }
}

fn bar(done: usize, total: usize) -> String {
    let filled = "#".repeat(BAR_WIDTH * done / total);
    format!("[{filled:-<BAR_WIDTH$}] {done}/{total}")
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        // A failure to draw the bar is not worth reporting.
        let _ = io::stderr().write_all(format!("\r{}\r", text::pad(line, LINE_WIDTH)).as_bytes());
    }
}
