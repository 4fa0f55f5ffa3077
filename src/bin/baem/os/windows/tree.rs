//! A process and its descendants, held in a job object.

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::ptr::null_mut;
use std::time::Duration;

use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_SUSPENDED, WaitForSingleObject};

use super::job::Job;
use crate::os::{Listener, Stream};

// `ResumeThread` needs the main thread's handle, which `Child` does not give out.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// The whole job is killed on drop.
pub struct Tree {
    job: Job,
    child: Child,
    pipes: [File; 2],
    peak_memory: u64,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let ((output, their_output), (errors, their_errors)) = (io::pipe()?, io::pipe()?);
        // A running process could end, or start a child, before it is put in its job.
        command.creation_flags(CREATE_SUSPENDED);
        let mut child = command.stdout(their_output).stderr(their_errors).spawn()?;
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let job = Job::holding(child.as_raw_handle()).inspect_err(|_| drop(child.kill()))?;
        // SAFETY: the handle is open.
        let status = unsafe { NtResumeProcess(child.as_raw_handle()) };
        if status < 0 {
            return Err(io::Error::other(format!("NTSTATUS {status:#X}")));
        }
        Ok(Self {
            job,
            child,
            pipes: [output, errors].map(|pipe| OwnedHandle::from(pipe).into()),
            peak_memory: 0,
        })
    }

    /// Forwards output for up to about `timeout`. Returns the status if the process has ended.
    pub fn wait(
        &mut self,
        timeout: Duration,
        listener: Listener,
    ) -> io::Result<Option<ExitStatus>> {
        if !self.read(listener)? {
            // A pipe cannot be waited on, so the wait is short.
            // SAFETY: the handle is open.
            unsafe {
                WaitForSingleObject(
                    self.child.as_raw_handle(),
                    timeout.as_millis().min(1) as u32,
                )
            };
        }
        let status = self.child.try_wait()?;
        if status.is_some() {
            self.job.kill();
            self.read(listener)?;
        }
        Ok(status)
    }

    /// The highest resident memory of any single process, in bytes. The job's own figure is not
    /// used, as it counts untouched memory and Baekjoon does not.
    pub fn peak_memory(&mut self) -> u64 {
        let peaks = self
            .job
            .processes()
            .map(|process| peak_working_set(process.as_handle()));
        self.peak_memory = peaks.fold(self.memory_bound(), u64::max);
        self.peak_memory
    }

    /// An upper bound on the peak memory of a process that has ended, however briefly it ran.
    pub fn memory_bound(&self) -> u64 {
        self.peak_memory
            .max(peak_working_set(self.child.as_handle()))
    }

    /// The Windows kernel does not report this time.
    pub fn time_kept_waiting(&self) -> Duration {
        Duration::ZERO
    }

    /// Returns whether any pipe had output.
    fn read(&mut self, listener: Listener) -> io::Result<bool> {
        let mut has_read = false;
        for (stream, pipe) in [Stream::Output, Stream::Errors]
            .into_iter()
            .zip(&mut self.pipes)
        {
            let mut ready = 0;
            // SAFETY: the pipe is open, and the call writes only to `ready`.
            unsafe {
                PeekNamedPipe(
                    pipe.as_raw_handle(),
                    null_mut(),
                    0,
                    null_mut(),
                    &raw mut ready,
                    null_mut(),
                )
            };
            let mut buffer = vec![0; ready as usize];
            pipe.read_exact(&mut buffer)?;
            listener(stream, &buffer);
            has_read |= ready > 0;
        }
        Ok(has_read)
    }
}

/// Returns 0 if Windows does not report the figure.
fn peak_working_set(process: BorrowedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer and the size are those of `counters`.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.job.kill();
        // The program's folder cannot be removed until the process has ended.
        let _ = self.child.wait();
    }
}
