//! Linux and macOS.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod kernel;
mod tree;

use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;

pub use std::env::args_os as arguments;

pub use kernel::{Orphans, stack_linker_flag};
use rustix::process::{Resource, WaitIdOptions, getrlimit};
pub use tree::Tree;

use super::STACK_BYTES;

pub const ENDING_SIGNALS: &[i32] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// Options that ask whether a child has ended, without blocking or reaping the child.
const JUST_LOOKING: WaitIdOptions = WaitIdOptions::EXITED
    .union(WaitIdOptions::NOHANG)
    .union(WaitIdOptions::NOWAIT);

pub fn stdin_metadata() -> io::Result<Metadata> {
    File::from(io::stdin().as_fd().try_clone_to_owned()?).metadata()
}

/// Makes a write past `ulimit -f` fail rather than kill baem, so that baem can clean up.
pub fn survive_file_size_limit() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// The stack that Node's main thread gets.
pub fn node_stack_bytes() -> u64 {
    STACK_BYTES.min(getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX))
}

/// Only Windows has Visual Studio's compiler.
pub fn visual_studio_compiler() -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    None
}

/// What killed a process, if it did not exit by itself.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    Some(
        signal_hook::low_level::signal_name(signal)
            .map_or_else(|| signal.to_string(), str::to_owned),
    )
}

/// Quotes a word so that a shell takes it literally.
pub fn shell_word(word: &str) -> Option<String> {
    shlex::try_quote(word).ok().map(Into::into)
}

/// On Unix, a command's first word needs no special quoting.
pub use shell_word as command_word;
