//! Runs one process to its end, or to a limit.

use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::os::Tree;

/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(10);
/// On a machine this many times oversubscribed, the clock counts after all.
const MAX_SLOWDOWN: u32 = 4;

const MAX_OUTPUT: usize = 1 << 20;
/// Out of time with this much printed, a program is printing without end, only slowly.
const FLOOD: usize = 1 << 16;
/// This much of standard error is kept from its start, and as much from its end.
const KEPT_ERRORS: usize = 1 << 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

pub const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    megabytes: 4096,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Status(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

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
) -> io::Result<Option<Finished>> {
    let mut tree = Tree::spawn(command)?;
    let (start, mut next_check) = (Instant::now(), TICK);
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let exit = loop {
        let status = tree.wait(TICK, &mut |stream, bytes| {
            [&mut output, &mut errors][stream].extend_from_slice(bytes);
            if errors.len() > 2 * KEPT_ERRORS {
                errors.drain(KEPT_ERRORS..errors.len() - KEPT_ERRORS);
            }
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
            break Exit::Status(status);
        }
        if is_called_off() {
            return Ok(None);
        }
        let allowance = || {
            limits.time
                + tree
                    .time_kept_waiting()
                    .min(limits.time * (MAX_SLOWDOWN - 1))
        };
        if elapsed > limits.time && elapsed > allowance() {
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
