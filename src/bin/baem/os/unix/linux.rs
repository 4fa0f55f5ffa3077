//! What Linux can tell and do about processes, mostly through `/proc`.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, mem, process, ptr};

use libc::pid_t;

/// The stack's size is set when a program starts.
pub fn stack_linker_flag() -> Option<String> {
    None
}

/// Covers the one ending that we cannot clean up after: SIGKILL.
pub fn die_with_parent() {
    // SAFETY: this option takes a number and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
}

pub fn peak_memory(leader: pid_t) -> u64 {
    family(leader)
        .into_iter()
        .filter_map(high_water_mark)
        .max()
        .unwrap_or(0)
}

/// `wait4` counts what was resident before `exec`, which is our memory, not the program's. So its
/// figure means something only if it is more than we have ever had.
pub fn final_peak_memory(usage: &libc::rusage) -> u64 {
    // The kernel's counters are approximate.
    const SLACK: u64 = 1 << 20;
    let reported = usage.ru_maxrss as u64 * 1024;
    if reported > high_water_mark(process::id().cast_signed()).unwrap_or(0) + SLACK {
        reported
    } else {
        0
    }
}

pub fn time_kept_waiting(leader: pid_t) -> Duration {
    let in_run_queue = |thread: PathBuf| {
        fs::read_to_string(thread.join("schedstat"))
            .ok()?
            .split(' ')
            .nth(1)?
            .parse()
            .ok()
    };
    let nanoseconds = family(leader)
        .into_iter()
        .flat_map(threads)
        .filter_map(in_run_queue)
        .max();
    Duration::from_nanos(nanoseconds.unwrap_or(0))
}

/// Processes that have left their group. When their parents end, they become our children.
pub struct Strays {
    /// A shell can hand us children, as in `baem judge … > >(tee log)`.
    inherited: Vec<pid_t>,
}

impl Strays {
    pub fn adopt() -> Self {
        // SAFETY: this option takes a number and touches no memory, and the default action for a
        // signal is no handler. If SIGCHLD were left ignored, there would be no status to wait for.
        unsafe {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
            libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        }
        Self {
            inherited: our_children(),
        }
    }

    /// No `Tree` may be alive.
    pub fn end(&self) {
        loop {
            let strays = our_children()
                .into_iter()
                .filter(|child| !self.inherited.contains(child));
            // SAFETY: each is our unreaped child, so its number is still its own.
            let ended = strays.filter(|&stray| unsafe {
                libc::kill(stray, libc::SIGKILL) == 0
                    && libc::waitpid(stray, ptr::null_mut(), 0) == stray
            });
            if ended.count() == 0 {
                return;
            }
        }
    }
}

/// Not every kernel lists a thread's children, so this asks each process for its parent.
fn our_children() -> Vec<pid_t> {
    let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` writes only to it.
    let has_none = unsafe { libc::waitid(libc::P_ALL, 0, &mut mem::zeroed(), options) } < 0;
    if has_none {
        return Vec::new();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let everyone = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    everyone
        .filter(|&pid| status(pid, "PPid:") == Some(process::id().into()))
        .collect()
}

/// A process and its descendants.
fn family(leader: pid_t) -> Vec<pid_t> {
    let lists =
        threads(leader).filter_map(|thread| fs::read_to_string(thread.join("children")).ok());
    let children: String = lists.collect();
    children
        .split_whitespace()
        .filter_map(|child| child.parse().ok())
        .flat_map(family)
        .chain([leader])
        .collect()
}

fn threads(pid: pid_t) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn high_water_mark(pid: pid_t) -> Option<u64> {
    status(pid, "VmHWM:").map(|kilobytes| kilobytes * 1024)
}

fn status(pid: pid_t, field: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    status
        .lines()
        .find_map(|line| line.strip_prefix(field))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
