//! Windows.

mod job;
mod tree;

use std::fs::{File, Metadata};
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::process::ExitStatus;

pub use job::Strays;
use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};
pub use tree::Tree;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, GetFileType};

use super::STACK_BYTES;

pub const ENDING_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGBREAK];

/// An error for a pipe, which `Metadata` would call a file.
pub fn stdin_metadata() -> io::Result<Metadata> {
    let stdin = File::from(io::stdin().as_handle().try_clone_to_owned()?);
    // SAFETY: the handle is open.
    let is_on_disk = unsafe { GetFileType(stdin.as_raw_handle()) } == FILE_TYPE_DISK;
    if is_on_disk {
        stdin.metadata()
    } else {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// Windows has no such limit.
pub fn survive_file_size_limit() {}

/// For MinGW. The stack's size is fixed when a program is linked.
pub fn stack_linker_flag() -> Option<String> {
    Some(format!("-Wl,--stack,{STACK_BYTES}"))
}

/// The exception that killed a process, such as 0xC0000005, if it did not exit by itself.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    (code >> 28 == 0xC).then(|| format!("{code:#X}"))
}

/// A word that a shell will take as it is. No path can hold a quotation mark.
pub fn shell_word(word: &str) -> String {
    let is_plain = word
        .chars()
        .all(|c| c.is_alphanumeric() || r"\/.:_-".contains(c));
    if is_plain {
        word.to_owned()
    } else {
        format!("\"{word}\"")
    }
}
