//! Delays Ctrl-C and similar signals until baem has cleaned up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use crate::failure::{Failure, Result};
use crate::os;

/// The signal that was received, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether a signal ends baem at once, as it does before `catch_signals` is called.
static IS_FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on a signal only sets a flag, so the caller must poll `check` or `is_pending`.
pub fn catch_signals() {
    IS_FATAL.store(false, Ordering::Relaxed);
    for &signal in os::ENDING_SIGNALS {
        // If this fails, the signal ends us at once, as it did before.
        let _ = signal_hook::flag::register_conditional_default(signal, Arc::clone(&IS_FATAL));
        let _ = signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize);
    }
}

/// Lets signals end baem at once again, when there is more to do but nothing to clean up.
pub fn stop_catching() {
    IS_FATAL.store(true, Ordering::Relaxed);
    obey();
}

pub fn is_pending() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

pub fn check() -> Result<()> {
    if is_pending() {
        Err(Failure::Stopped)
    } else {
        Ok(())
    }
}

/// If a signal was received, ends baem with that signal, so that the shell sees what happened.
pub fn obey() {
    if is_pending() {
        let _ =
            signal_hook::low_level::emulate_default_handler(SIGNAL.load(Ordering::Relaxed) as i32);
    }
}
