//! A host is an interpreter that keeps running and plays many games, using a program in `harness/`.
//!
//! For each game, baem writes the input file and sends one byte. The harness runs the program with
//! that file as standard input, passes the output on, and then writes `DONE` and the exit code as a
//! byte. A harness exits if it cannot keep one game from affecting the next game.

use std::io::{self, PipeWriter, Write};
use std::process::Command;

use baem::internal::contest::Limits;
use baem::internal::run::Exit;

use super::process::{self, Errors, Finished, RunEnd};
use crate::os::Tree;

const DONE: &[u8] = b"\0baem:";

/// Dropping a host kills the interpreter and every process that it started.
pub struct Host {
    tree: Tree,
    requests: PipeWriter,
}

pub enum Reply {
    /// The host is ready for another game.
    Played(Finished),
    /// The host was stopped during a game, at a limit or because the game was cancelled.
    Stopped(RunEnd),
    /// The host exited by itself, which may not be the program's fault.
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
