//! A process and all that it starts, held as a process group.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{mem, thread};

use super::kernel;
use crate::os::{Listener, STACK_BYTES};

/// Dropping it kills the whole group.
pub struct Tree {
    leader: libc::pid_t,
    pipes: [Option<File>; 2],
    is_reaped: bool,
    peak_memory: u64,
    nap: Duration,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // SAFETY: `prepare` makes only system calls, which are allowed between fork and exec.
        unsafe { command.pre_exec(prepare) };
        let mut child = command
            .process_group(0)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let pipes = [
            child.stdout.take().map(OwnedFd::from),
            child.stderr.take().map(OwnedFd::from),
        ];
        Ok(Self {
            leader: child.id().cast_signed(),
            pipes: pipes.map(|pipe| pipe.map(File::from)),
            is_reaped: false,
            peak_memory: 0,
            nap: Duration::from_micros(20),
        })
    }

    /// Passes on output for at most about `patience`. Once the process has ended, gives its status.
    pub fn wait(
        &mut self,
        patience: Duration,
        listener: Listener,
    ) -> io::Result<Option<ExitStatus>> {
        if self.pipes.iter().any(Option::is_some) {
            self.read(patience, listener)?;
        } else {
            // Its pipes close just before it ends, unless it closed them itself.
            thread::sleep(self.nap);
            self.nap = patience.min(self.nap * 2);
        }
        if !self.has_ended() {
            return Ok(None);
        }
        let status = self.kill_and_reap();
        // The bound is for a writer that has left the group. A pipe holds at most 1 MiB.
        for _ in 0..64 {
            if !self.read(Duration::ZERO, listener)? {
                break;
            }
        }
        Ok(Some(status))
    }

    /// The most that any one of the processes has had resident, in bytes.
    pub fn peak_memory(&mut self) -> u64 {
        if !self.is_reaped {
            self.peak_memory = self.peak_memory.max(kernel::peak_memory(self.leader));
        }
        self.peak_memory
    }

    /// How long it has been ready to run while the processors were busy with others.
    pub fn time_kept_waiting(&self) -> Duration {
        kernel::time_kept_waiting(self.leader)
    }

    /// Whether a pipe had anything to say.
    fn read(&mut self, patience: Duration, listener: Listener) -> io::Result<bool> {
        let descriptors = self
            .pipes
            .each_ref()
            .map(|pipe| pipe.as_ref().map_or(-1, File::as_raw_fd));
        let mut polled = descriptors.map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        });
        // SAFETY: the pointer and the count are those of `polled`.
        let ready = unsafe { libc::poll(polled.as_mut_ptr(), 2, patience.as_millis() as i32) };
        let mut buffer = [0; 1 << 14];
        for (stream, slot) in self.pipes.iter_mut().enumerate() {
            let Some(pipe) = slot.as_mut().filter(|_| polled[stream].revents != 0) else {
                continue;
            };
            match pipe.read(&mut buffer)? {
                0 => *slot = None,
                count => listener(stream, &buffer[..count]),
            }
        }
        Ok(ready != 0)
    }

    /// Leaves it unreaped, so that its number cannot go to another group before this one is killed.
    fn has_ended(&self) -> bool {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` writes only to it.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            libc::waitid(
                libc::P_PID,
                self.leader.cast_unsigned(),
                &raw mut info,
                options,
            );
            info.si_signo != 0
        }
    }

    fn kill_and_reap(&mut self) -> ExitStatus {
        let mut status = 0;
        // SAFETY: the leader is our unreaped child, so both numbers are still its own. All zeros is a
        // valid `rusage`, and `wait4` writes only to that and to `status`.
        let usage = unsafe {
            let mut usage: libc::rusage = mem::zeroed();
            libc::kill(-self.leader, libc::SIGKILL);
            libc::kill(self.leader, libc::SIGKILL);
            libc::wait4(self.leader, &raw mut status, 0, &raw mut usage);
            usage
        };
        self.is_reaped = true;
        self.peak_memory = self.peak_memory.max(kernel::final_peak_memory(&usage));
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

/// A large stack and no core file. Address space is left alone: the JVM and Node reserve gigabytes.
fn prepare() -> io::Result<()> {
    for (resource, wanted) in [
        (libc::RLIMIT_STACK, STACK_BYTES as libc::rlim_t),
        (libc::RLIMIT_CORE, 0),
    ] {
        let mut limit = libc::rlimit {
            rlim_cur: 0,
            rlim_max: 0,
        };
        // SAFETY: both calls use only `limit`.
        unsafe {
            libc::getrlimit(resource, &raw mut limit);
            limit.rlim_cur = wanted.min(limit.rlim_max);
            libc::setrlimit(resource, &raw const limit);
        }
    }
    kernel::die_with_parent();
    Ok(())
}
