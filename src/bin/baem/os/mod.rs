//! What differs between operating systems. Each file here offers the same names.

#[cfg(target_os = "linux")]
mod huge_pages;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::*;
