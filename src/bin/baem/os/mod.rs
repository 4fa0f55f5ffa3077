//! What differs between operating systems. `unix` and `windows` offer the same names.

#[cfg(target_os = "linux")]
mod huge_pages;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod unwinder;

pub use system::*;

/// Enough for a program that recurses once a second with a copy of the board in each frame.
const STACK_BYTES: u64 = 512 << 20;

#[derive(Clone, Copy)]
pub enum Stream {
    Output,
    Errors,
}

/// Receives what a process writes.
pub type Listener<'a> = &'a mut dyn FnMut(Stream, &[u8]);
