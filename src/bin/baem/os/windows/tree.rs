//! A process and all that it starts, held in a job object.

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::ptr::null_mut;
use std::time::Duration;

use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::Threading::WaitForSingleObject;

use super::job::Job;
use crate::os::{Listener, Stream};

/// Dropping it kills the whole job.
pub struct Tree {
    job: Job,
    child: Child,
    pipes: [File; 2],
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let ((output, their_output), (errors, their_errors)) = (io::pipe()?, io::pipe()?);
        let mut child = command.stdout(their_output).stderr(their_errors).spawn()?;
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let job = Job::holding(child.as_raw_handle()).inspect_err(|_| drop(child.kill()))?;
        Ok(Self {
            job,
            child,
            pipes: [output, errors].map(|pipe| OwnedHandle::from(pipe).into()),
        })
    }

    /// Passes on output for at most about `patience`. Once the process has ended, gives its status.
    pub fn wait(
        &mut self,
        patience: Duration,
        listener: Listener,
    ) -> io::Result<Option<ExitStatus>> {
        if !self.read(listener)? {
            // A pipe cannot be waited on, so the wait is short.
            // SAFETY: the handle is open.
            unsafe {
                WaitForSingleObject(
                    self.child.as_raw_handle(),
                    patience.as_millis().min(1) as u32,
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

    /// The most that any one of the processes has committed, in bytes.
    pub fn peak_memory(&mut self) -> u64 {
        self.job.peak_memory()
    }

    pub fn memory_bound(&self) -> u64 {
        self.job.peak_memory()
    }

    /// The kernel does not say.
    pub fn time_kept_waiting(&self) -> Duration {
        Duration::ZERO
    }

    /// Whether a pipe had anything to say.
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

impl Drop for Tree {
    fn drop(&mut self) {
        self.job.kill();
        // Its folder cannot be removed while it lives.
        let _ = self.child.wait();
    }
}
