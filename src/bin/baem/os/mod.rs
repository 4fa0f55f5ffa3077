//! What differs between operating systems. `unix` and `windows` offer the same names.

mod confinement;
#[cfg(target_os = "linux")]
mod huge_pages;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod unwinder;

use std::time::Duration;

pub use confinement::confine;
pub use system::*;

/// Enough for a program that recurses once a second with a copy of the board in each frame.
pub const STACK_BYTES: u64 = 512 << 20;

/// Extra time for a new program to start, on systems that first scan it for malware.
pub const SLOW_START: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 0 } else { 300 });

#[derive(Clone, Copy)]
pub enum Stream {
    Output,
    Errors,
}

/// Receives what a process writes.
pub type Listener<'a> = &'a mut dyn FnMut(Stream, &[u8]);
