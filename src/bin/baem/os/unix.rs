//! Linux and macOS.

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::AsFd;

pub fn stdin_metadata() -> io::Result<Metadata> {
    File::from(io::stdin().as_fd().try_clone_to_owned()?).metadata()
}

pub const ENDING_SIGNALS: &[i32] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// Past `ulimit -f`, a write then fails and can be cleaned up after, where it would have killed us.
pub fn survive_file_size_limit() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}
