//! An interpreter that stays up and plays many games, under one of the programs in `harness/`.
//!
//! For each game baem writes the input file and sends one byte. The harness runs the program with
//! that file as its standard input and its own standard output, then writes `DONE` and the exit
//! code as a byte. A harness that cannot keep one game from the next just exits.

use std::io::{self, PipeWriter, Write};
use std::process::Command;

use baem::internal::contest::Limits;
use baem::internal::run::Exit;

use super::process::{self, Errors, Finished, RunEnd};
use crate::os::Tree;

const DONE: &[u8] = b"\0baem:";

/// Dropping it kills the interpreter and all that it started.
pub struct Host {
    tree: Tree,
    requests: PipeWriter,
}

pub enum Reply {
    /// The host is ready for another game.
    Played(Finished),
    /// It was stopped at a limit, or called off, in the middle of a game.
    Stopped(RunEnd),
    /// It ended by itself, which says nothing sure about the program.
    Died,
}

impl Host {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let (their_end, requests) = io::pipe()?;
        Ok(Self {
            tree: Tree::spawn(command.stdin(their_end))?,
            requests,
        })
    }

    pub fn play(&mut self, limits: Limits, is_called_off: impl Fn() -> bool) -> Reply {
        if self.requests.write_all(b"\n").is_err() {
            return Reply::Died;
        }
        let mut has_replied = false;
        let take_reply = |output: &mut Vec<u8>| {
            let (&code, before) = output.split_last()?;
            let printed = before.strip_suffix(DONE)?.len();
            output.truncate(printed);
            has_replied = true;
            Some(Exit::Code(code.into()))
        };
        match process::monitor(
            &mut self.tree,
            limits,
            Errors::Excerpt,
            is_called_off,
            take_reply,
        ) {
            Ok(RunEnd::Finished(finished)) if has_replied => Reply::Played(finished),
            Ok(RunEnd::Finished(Finished {
                exit: Exit::Code(_) | Exit::Killed(_),
                ..
            }))
            | Err(_) => Reply::Died,
            Ok(stopped) => Reply::Stopped(stopped),
        }
    }
}
