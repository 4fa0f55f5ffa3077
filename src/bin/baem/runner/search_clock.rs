//! The time that counts against the search for a fix.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use baem::internal::diagnose::Stage;

/// Each variant starts a process, and Windows is many times slower at that.
const SLOWNESS: u32 = if cfg!(windows) { 3 } else { 1 };
/// A check that has not failed by now is likely to pass.
const PROMISING: Duration = Duration::from_secs(3);
/// The rest of it starts a process for each game. At the usual rate a fix would be found on
/// Windows, and then dropped for lack of time.
const DISCOUNT: u32 = if cfg!(windows) { 10 } else { 1 };

pub struct SearchClock(Mutex<Lap>);

/// One stage of the search.
struct Lap {
    before: Duration,
    start: Instant,
    is_check: bool,
}

impl SearchClock {
    pub fn start() -> Self {
        Self(Mutex::new(Lap::after(Duration::ZERO, false)))
    }

    pub fn begin(&self, stage: Stage) {
        let before = self.elapsed();
        *self.lap() = Lap::after(before, !matches!(stage, Stage::Searching(_)));
    }

    pub fn elapsed(&self) -> Duration {
        let lap = self.lap();
        let taken = lap.start.elapsed();
        let counted = match taken.checked_sub(PROMISING) {
            Some(rest) if lap.is_check => PROMISING + rest / DISCOUNT,
            _ => taken,
        };
        lap.before + counted / SLOWNESS
    }

    fn lap(&self) -> MutexGuard<'_, Lap> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lap {
    fn after(before: Duration, is_check: bool) -> Self {
        Self {
            before,
            start: Instant::now(),
            is_check,
        }
    }
}
