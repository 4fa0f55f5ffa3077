//! A process and its descendants, held as a process group.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{mem, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{
    Pid, Resource, Signal, WaitId, getrlimit, kill_process, kill_process_group, setrlimit, waitid,
};

use super::{JUST_LOOKING, kernel};
use crate::os::{Listener, STACK_BYTES, Stream};

/// The whole group is killed on drop.
pub struct Tree {
    leader: Pid,
    /// The pipes that are still open.
    pipes: Vec<(Stream, File)>,
    is_reaped: bool,
    peak_memory: u64,
    /// The peak that `wait4` reported, which may be baem's own memory from before `exec`.
    reported_memory: u64,
    nap: Duration,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // SAFETY: `prepare` makes only system calls, which are allowed between fork and exec.
        unsafe { command.pre_exec(prepare) };
        command
            .process_group(0)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = kernel::spawn(command)?;
        let output = child
            .stdout
            .take()
            .map(|pipe| (Stream::Output, OwnedFd::from(pipe).into()));
        let errors = child
            .stderr
            .take()
            .map(|pipe| (Stream::Errors, OwnedFd::from(pipe).into()));
        Ok(Self {
            leader: Pid::from_child(&child),
            pipes: output.into_iter().chain(errors).collect(),
            is_reaped: false,
            peak_memory: 0,
            reported_memory: 0,
            nap: Duration::from_micros(20),
        })
    }

    /// Forwards output for up to about `timeout`. Returns the status if the process has ended.
    pub fn wait(
        &mut self,
        timeout: Duration,
        listener: Listener,
    ) -> io::Result<Option<ExitStatus>> {
        if !self.pipes.is_empty() {
            self.read(timeout, listener)?;
        } else {
            // Pipes close just before a process ends, unless the process closed them earlier.
            thread::sleep(self.nap);
            self.nap = timeout.min(self.nap * 2);
        }
        if !self.has_ended() {
            return Ok(None);
        }
        let status = self.kill_and_reap();
        // A writer that left the group could write for ever. A pipe holds at most 1 MiB.
        for _ in 0..64 {
            if !self.read(Duration::ZERO, listener)? {
                break;
            }
        }
        Ok(Some(status))
    }

    /// The highest resident memory of any single process, in bytes.
    pub fn peak_memory(&mut self) -> u64 {
        if !self.is_reaped {
            self.peak_memory = self.peak_memory.max(kernel::peak_memory(self.leader));
        }
        self.peak_memory
    }

    /// An upper bound on the peak memory of a process that has ended, however briefly it ran.
    pub fn memory_bound(&self) -> u64 {
        self.peak_memory.max(self.reported_memory)
    }

    /// How long the process was ready to run while the processors were busy with other work.
    pub fn time_kept_waiting(&self) -> Duration {
        kernel::time_kept_waiting(self.leader)
    }

    /// Returns whether any pipe was ready to read.
    fn read(&mut self, timeout: Duration, listener: Listener) -> io::Result<bool> {
        let mut polled = Vec::from_iter(
            self.pipes
                .iter()
                .map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN)),
        );
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        match poll(&mut polled, Some(&timeout)) {
            Ok(0) => return Ok(false),
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let is_ready = Vec::from_iter(polled.iter().map(|pipe| !pipe.revents().is_empty()));
        let mut buffer = [0; 1 << 14];
        // Go backwards, so that removing a closed pipe does not shift the unread pipes.
        for index in (0..is_ready.len()).rev().filter(|&index| is_ready[index]) {
            let (stream, pipe) = &mut self.pipes[index];
            match pipe.read(&mut buffer)? {
                0 => drop(self.pipes.remove(index)),
                count => listener(*stream, &buffer[..count]),
            }
        }
        Ok(true)
    }

    /// Does not reap the process, so that its id cannot be reused before its group is killed.
    fn has_ended(&self) -> bool {
        matches!(waitid(WaitId::Pid(self.leader), JUST_LOOKING), Ok(Some(_)))
    }

    fn kill_and_reap(&mut self) -> ExitStatus {
        // The leader may have left its group, and the leader or the group may be gone already.
        let _ = kill_process_group(self.leader, Signal::KILL);
        let _ = kill_process(self.leader, Signal::KILL);
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and `wait4` writes only to that and to `status`.
        let usage = unsafe {
            let mut usage: libc::rusage = mem::zeroed();
            libc::wait4(self.leader.as_raw_pid(), &raw mut status, 0, &raw mut usage);
            usage
        };
        self.is_reaped = true;
        kernel::forget(self.leader);
        self.reported_memory = usage.ru_maxrss as u64 * kernel::MAXRSS_UNIT;
        if kernel::is_the_childs_own(self.reported_memory) {
            self.peak_memory = self.peak_memory.max(self.reported_memory);
        }
        ExitStatus::from_raw(status)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.is_reaped {
            self.kill_and_reap();
        }
    }
}

/// Asks for a large stack and no core file. The address space is not limited, as the JVM and Node
/// reserve gigabytes.
fn prepare() -> io::Result<()> {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let mut limit = getrlimit(resource);
        limit.current = Some(wanted.min(limit.maximum.unwrap_or(u64::MAX)));
        // Ignore a failure: most programs run well with the usual limits.
        let _ = setrlimit(resource, limit);
    }
    kernel::die_with_parent();
    Ok(())
}
