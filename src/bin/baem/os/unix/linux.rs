//! Measures and controls processes on Linux, mostly through `/proc`.

use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;
use std::{fs, io};

use rustix::process::{
    Pid, Signal, WaitId, WaitOptions, getpid, kill_process, set_child_subreaper,
    set_parent_process_death_signal, waitid, waitpid,
};

use super::JUST_LOOKING;

pub const MAXRSS_UNIT: u64 = 1024;

/// The children that we started and have not reaped. Any other child is an orphan.
static STARTED: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// Read-locked while a child is started and listed, and write-locked while orphans are killed.
static STARTING: RwLock<()> = RwLock::new(());

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let _starting = STARTING.read();
    let child = command.spawn()?;
    started().push(Pid::from_child(&child));
    Ok(child)
}

pub fn forget(child: Pid) {
    started().retain(|&other| other != child);
}

fn started() -> MutexGuard<'static, Vec<Pid>> {
    STARTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Linux needs no flag: the stack's size is set when a program starts.
pub fn stack_linker_flag() -> Option<String> {
    None
}

/// Kills the child if baem gets SIGKILL, the only signal after which baem cannot clean up.
pub fn die_with_parent() {
    let _ = set_parent_process_death_signal(Some(Signal::KILL));
}

pub fn peak_memory(leader: Pid) -> u64 {
    family(leader)
        .into_iter()
        .filter_map(high_water_mark)
        .max()
        .unwrap_or(0)
}

/// `wait4` also counts the memory from before `exec`, which is baem's and not the program's. So its
/// figure is the program's only if it is above baem's own peak.
pub fn is_the_childs_own(reported_memory: u64) -> bool {
    // The kernel's counters are approximate.
    const SLACK: u64 = 1 << 20;
    reported_memory > high_water_mark(getpid()).unwrap_or(0) + SLACK
}

pub fn time_kept_waiting(leader: Pid) -> Duration {
    let in_run_queue = |thread: PathBuf| {
        let statistics = fs::read_to_string(thread.join("schedstat")).ok()?;
        statistics.split(' ').nth(1)?.parse().ok()
    };
    let nanoseconds = family(leader)
        .into_iter()
        .flat_map(threads)
        .filter_map(in_run_queue)
        .max();
    Duration::from_nanos(nanoseconds.unwrap_or(0))
}

/// Processes that have left their group. When their parents end, they become our children.
pub struct Orphans {
    /// Children to leave alone, which a shell handed to us, as in `baem judge … > >(tee log)`.
    inherited: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        let _ = set_child_subreaper(Some(getpid()));
        // If SIGCHLD were left ignored, there would be no status to wait for.
        // SAFETY: the default action for a signal is no handler.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        Self {
            inherited: our_children(),
        }
    }

    pub fn end(&self) {
        let _nothing_starts = STARTING.write();
        // An orphan that ends leaves its own children to us.
        let mut ended_any = true;
        while ended_any {
            ended_any = false;
            for child in our_children() {
                if !self.inherited.contains(&child) && !started().contains(&child) {
                    ended_any |= kill_and_reap(child);
                }
            }
        }
    }
}

fn kill_and_reap(child: Pid) -> bool {
    kill_process(child, Signal::KILL).is_ok() && waitpid(Some(child), WaitOptions::empty()).is_ok()
}

/// Not every kernel lists a thread's children, so this asks each process for its parent.
fn our_children() -> Vec<Pid> {
    let has_none = waitid(WaitId::All, JUST_LOOKING).is_err();
    if has_none {
        return Vec::new();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let everyone = entries.filter_map(|entry| parse_pid(entry.file_name().to_str()?));
    let ours = u64::from(std::process::id());
    everyone
        .filter(|&pid| status(pid, "PPid:") == Some(ours))
        .collect()
}

/// A process and its descendants.
fn family(leader: Pid) -> Vec<Pid> {
    let mut members = vec![leader];
    for thread in threads(leader) {
        let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
        members.extend(
            children
                .split_whitespace()
                .filter_map(parse_pid)
                .flat_map(family),
        );
    }
    members
}

fn parse_pid(word: &str) -> Option<Pid> {
    Pid::from_raw(word.parse().ok()?)
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{pid}/task"));
    entries
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn high_water_mark(pid: Pid) -> Option<u64> {
    status(pid, "VmHWM:").map(|kilobytes| kilobytes * 1024)
}

fn status(pid: Pid, field: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    value.split_whitespace().next()?.parse().ok()
}
