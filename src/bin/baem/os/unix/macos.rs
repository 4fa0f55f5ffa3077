//! Measures and controls processes on macOS, which supports less than Linux does.

use std::process::{Child, Command};
use std::time::Duration;
use std::{io, mem};

use rustix::process::Pid;

use crate::os::STACK_BYTES;

/// `setrlimit` stops at 64 MB here, but the linker can ask for more.
pub fn stack_linker_flag() -> Option<String> {
    Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
}

/// macOS has no way to ask for this.
pub fn die_with_parent() {}

pub fn peak_memory(leader: Pid) -> u64 {
    let size = size_of::<libc::proc_taskinfo>() as i32;
    // SAFETY: all zeros is a valid `proc_taskinfo`, and the call writes at most `size` bytes to it.
    unsafe {
        let mut info: libc::proc_taskinfo = mem::zeroed();
        libc::proc_pidinfo(
            leader.as_raw_pid(),
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut info).cast(),
            size,
        );
        info.pti_resident_size
    }
}

pub const MAXRSS_UNIT: u64 = 1;

pub fn is_the_childs_own(_reported_memory: u64) -> bool {
    true
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn forget(_child: Pid) {}

/// The macOS kernel does not report this time.
pub fn time_kept_waiting(_leader: Pid) -> Duration {
    Duration::ZERO
}

/// A process that leaves its group goes to `launchd`, out of our reach.
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        Self
    }

    pub fn end(&self) {}
}
