//! Runs one process to its end, or to a limit.

use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use baem::internal::contest::Limits;
use baem::internal::inquiry::Exit;
use baem::internal::text::{self, files, judge};

use crate::failure::Result;
use crate::os::{self, Stream, Tree};

/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(10);
/// On a machine this many times oversubscribed, the clock counts after all.
const MAX_SLOWDOWN: u32 = 4;

const MAX_OUTPUT: usize = 1 << 20;
/// Out of time with this much printed, a program is printing without end, only slowly.
const FLOOD: usize = 1 << 16;
/// This much of standard error is kept from its start, and as much from its end.
const KEPT_ERRORS: usize = 1 << 13;

pub struct Finished {
    pub exit: Exit,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// `None` if it was called off. Either way, its process tree is gone on return.
pub fn run(
    command: &mut Command,
    limits: Limits,
    is_called_off: impl Fn() -> bool,
) -> Result<Option<Finished>> {
    let finished = Tree::spawn(command).and_then(|tree| watch(tree, limits, is_called_off));
    finished.map_err(|error| {
        let name = text::path(command.get_program().as_ref());
        judge::cannot_run(name, files::reason(&error)).into()
    })
}

fn watch(
    mut tree: Tree,
    limits: Limits,
    is_called_off: impl Fn() -> bool,
) -> io::Result<Option<Finished>> {
    let start = Instant::now();
    let mut next_check = TICK;
    let mut output = Vec::new();
    let mut errors = Vec::new();
    let exit = loop {
        let status = tree.wait(TICK, &mut |stream, bytes| match stream {
            Stream::Output => output.extend_from_slice(bytes),
            Stream::Errors => keep_both_ends(&mut errors, bytes),
        })?;
        let elapsed = start.elapsed();
        if output.len() > MAX_OUTPUT {
            break Exit::TooMuchOutput;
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
            return Ok(None);
        }
        if elapsed > limits.time && elapsed > limits.time + excused_time(&tree, limits) {
            break if output.len() > FLOOD {
                Exit::TooMuchOutput
            } else {
                Exit::OutOfTime
            };
        }
    };
    Ok(Some(Finished {
        exit,
        output,
        errors,
    }))
}

fn keep_both_ends(errors: &mut Vec<u8>, more: &[u8]) {
    errors.extend_from_slice(more);
    if errors.len() > 2 * KEPT_ERRORS {
        errors.drain(KEPT_ERRORS..errors.len() - KEPT_ERRORS);
    }
}

/// Waiting for a processor is not the program's fault.
fn excused_time(tree: &Tree, limits: Limits) -> Duration {
    tree.time_kept_waiting()
        .min(limits.time * (MAX_SLOWDOWN - 1))
}

fn exit_of(status: ExitStatus) -> Exit {
    match os::fatal_signal(status) {
        Some(signal) => Exit::Killed(signal),
        None => Exit::Code(status.code().unwrap_or_default()),
    }
}
