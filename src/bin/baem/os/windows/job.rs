//! A job object: its processes and their descendants end when it is dropped.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::{io, mem, ptr};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Limits,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation as LIMITS,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

const SIZE: u32 = size_of::<Limits>() as u32;

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more processes than a solution has.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

pub struct Job(OwnedHandle);

impl Job {
    pub fn holding(process: RawHandle) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is null or a handle that is ours to
        // close.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(handle).map_err(|_| io::Error::last_os_error())?;
        let mut limits = Limits::default();
        // The second flag keeps a crash from opening a dialog and waiting.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the job is open, the pointer and the size are those of `limits`, and a bad
        // `process` only makes the call fail.
        let is_held = unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                LIMITS,
                (&raw const limits).cast(),
                SIZE,
            ) != 0
                && AssignProcessToJobObject(job.as_raw_handle(), process) != 0
        };
        if is_held {
            Ok(Self(job))
        } else {
            Err(io::Error::last_os_error())
        }
    }

    /// The job's running processes.
    pub fn processes(&self) -> impl Iterator<Item = OwnedHandle> {
        let mut members = Members::default();
        // SAFETY: the job is open, and the pointer and the size are those of `members`.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                JobObjectBasicProcessIdList,
                (&raw mut members).cast(),
                size_of::<Members>() as u32,
                ptr::null_mut(),
            )
        };
        let ids = members.ids.into_iter().take(members.listed as usize);
        ids.filter_map(|id| {
            // SAFETY: the result is null or a handle that is ours to close.
            let process = unsafe {
                HandleOrNull::from_raw_handle(OpenProcess(
                    PROCESS_QUERY_LIMITED_INFORMATION,
                    0,
                    id as u32,
                ))
            };
            process.try_into().ok()
        })
    }

    pub fn kill(&self) {
        // SAFETY: the job is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

/// Covers a process that has been started but is not yet in a job of its own.
pub struct Orphans;

impl Orphans {
    /// Puts baem itself in a job, which Windows closes when baem ends, however it ends.
    pub fn adopt() -> Self {
        // SAFETY: the call has no conditions.
        mem::forget(Job::holding(unsafe { GetCurrentProcess() }));
        Self
    }

    pub fn end(&self) {}
}
