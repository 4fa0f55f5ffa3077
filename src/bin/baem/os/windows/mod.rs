//! Windows.

mod job;
mod quoting;
mod tree;

use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::{env, io};

pub use job::Orphans;
pub use quoting::{command_word, shell_word};
use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};
pub use tree::Tree;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, GetFileType};

use super::STACK_BYTES;

pub const ENDING_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGBREAK];

/// The arguments with wildcards expanded, which Windows shells leave to the program.
pub fn arguments() -> impl Iterator<Item = OsString> {
    wild::args_os()
}

/// Returns an error for a pipe, which `Metadata` would call a file.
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

/// Windows has no limit on file size to survive.
pub fn survive_file_size_limit() {}

/// The flag for MinGW. On Windows the stack's size is fixed when a program is linked.
pub fn stack_linker_flag() -> Option<String> {
    Some(format!("-Wl,--stack,{STACK_BYTES}"))
}

/// The stack that Node's main thread gets, which is what node.exe was linked with.
pub fn node_stack_bytes() -> u64 {
    8 << 20
}

/// `cl`, and the variables that a developer prompt would set for it.
pub fn visual_studio_compiler() -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    let cl = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
    Some((cl.path().into(), cl.env().into_iter().cloned().collect()))
}

/// The exception that killed a process, such as 0xC0000005, if it did not exit by itself.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    (code >> 28 == 0xC).then(|| format!("{code:#X}"))
}
