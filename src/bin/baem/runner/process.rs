//! Runs one process until it ends or reaches a limit.

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use baem::internal::contest::Limits;
use baem::internal::run::{Exit, Usage};
use baem::internal::text::{self, files, judge};

use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::os::{self, Stream, Tree};

pub const BUILD_LIMITS: Limits = Limits::new(60, 4096);
/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(10);
/// A run that keeps waiting for a processor is abandoned after this many times its time limit.
const MAX_SLOWDOWN: u32 = 8;

/// How many bytes of standard error are kept from its start, and from its end.
#[derive(Clone, Copy)]
pub enum Errors {
    Excerpt = 1 << 13,
    /// For a compiler or a sanitizer, where every error may matter.
    Ample = 1 << 20,
}

pub struct Finished {
    pub exit: Exit,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub usage: Usage,
}

pub enum RunEnd {
    Finished(Finished),
    /// The run got too little processor time, so it says nothing about the program.
    Starved,
    CalledOff,
}

/// The process and all of its children are gone when this function returns.
pub fn run(
    command: &mut Command,
    limits: Limits,
    kept: Errors,
    is_called_off: impl Fn() -> bool,
) -> Result<RunEnd> {
    let end = Tree::spawn(command)
        .and_then(|mut tree| monitor(&mut tree, limits, kept, is_called_off, |_| None));
    end.map_err(|error| {
        let name = text::path(command.get_program().as_ref());
        judge::cannot_run(name, files::reason(&error)).into()
    })
}

/// Runs a compiler or another tool to its end.
pub fn run_tool(command: &mut Command, is_called_off: impl Fn() -> bool) -> Result<Finished> {
    command.stdin(Stdio::null());
    match run(command, BUILD_LIMITS, Errors::Ample, || {
        is_called_off() || interrupt::is_pending()
    })? {
        RunEnd::Finished(finished) => Ok(finished),
        RunEnd::Starved => Err(judge::too_busy().into()),
        RunEnd::CalledOff => Err(Failure::Stopped),
    }
}

/// `ends_early` looks at the output so far, and can end the run while the process is still alive.
pub fn monitor(
    tree: &mut Tree,
    limits: Limits,
    kept: Errors,
    is_called_off: impl Fn() -> bool,
    mut ends_early: impl FnMut(&mut Vec<u8>) -> Option<Exit>,
) -> io::Result<RunEnd> {
    let start = Instant::now();
    let mut next_check = TICK;
    let mut waited_at_first_check = None;
    let mut output = Vec::new();
    let mut errors = Vec::new();
    let exit = loop {
        let status = tree.wait(TICK, &mut |stream, bytes| match stream {
            Stream::Output => output.extend_from_slice(bytes),
            Stream::Errors => keep_both_ends(&mut errors, bytes, kept as usize),
        })?;
        let elapsed = start.elapsed();
        if output.len() > limits.output {
            break Exit::TooMuchOutput;
        }
        if let Some(exit) = ends_early(&mut output) {
            break exit;
        }
        if status.is_none() && elapsed < next_check {
            continue;
        }
        next_check = elapsed + TICK / 2;
        if tree.peak_memory() > limits.megabytes << 20 {
            break Exit::OutOfMemory;
        }
        if let Some(status) = status {
            break exit_of(status);
        }
        if is_called_off() {
            return Ok(RunEnd::CalledOff);
        }
        if elapsed <= limits.time {
            continue;
        }
        // Waiting for a processor is not the program's fault. For a host, the total waiting time
        // includes earlier games.
        let waited = tree.time_kept_waiting();
        let before = *waited_at_first_check.get_or_insert(waited.saturating_sub(elapsed));
        if elapsed > limits.time + waited.saturating_sub(before) {
            break Exit::OutOfTime;
        }
        if elapsed > limits.time * MAX_SLOWDOWN {
            return Ok(RunEnd::Starved);
        }
    };
    let usage = Usage {
        time: start.elapsed(),
        megabytes: tree.memory_bound().div_ceil(1 << 20),
    };
    Ok(RunEnd::Finished(Finished {
        exit,
        output,
        errors,
        usage,
    }))
}

fn keep_both_ends(errors: &mut Vec<u8>, more: &[u8], kept: usize) {
    errors.extend_from_slice(more);
    if errors.len() > 2 * kept {
        errors.drain(kept..errors.len() - kept);
    }
}

fn exit_of(status: ExitStatus) -> Exit {
    match os::fatal_signal(status) {
        Some(signal) => Exit::Killed(signal),
        None => Exit::Code(status.code().unwrap_or_default()),
    }
}
