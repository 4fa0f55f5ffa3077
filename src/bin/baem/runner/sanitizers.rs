//! Finds out whether the sanitizers work on this computer. On macOS 26, some compilers' sanitizers
//! hang before `main` (llvm-project issue 200447).

use std::sync::OnceLock;
use std::time::Duration;

use baem::internal::cases::samples;
use baem::internal::contest::Limits;
use baem::internal::diagnose::sanitized::SANITIZED_MEGABYTES;
use baem::internal::run::Exit;
use baem::internal::runner::{Batch, Isolation};
use baem::internal::source::Source;

use super::compile::compile;
use super::launch::Launch;
use super::tool::{Flags, Tool};
use super::toolchain;
use super::worker::Worker;
use crate::failure::Result;
use crate::interrupt;

/// If the user's program ends within this time, the sanitizers work and the canary is not built.
const SHORT_WAIT: Duration = Duration::from_millis(500);
const LONG_WAIT: Duration = Duration::from_secs(5);

/// What baem has learnt about one compiler's sanitizers.
#[derive(Default)]
pub struct Sanitizers {
    hang: OnceLock<bool>,
}

impl Sanitizers {
    pub fn are_known_to_hang(&self) -> bool {
        self.hang.get() == Some(&true)
    }

    /// Whether the sanitizers hang. `launch` starts the source as it was built with `flags`.
    pub fn hang(
        &self,
        (tool, flags, source): (&Tool, &Flags, &Source),
        launch: &Launch,
        is_called_off: impl Fn() -> bool,
    ) -> Result<bool> {
        if let Some(&hang) = self.hang.get() {
            return Ok(hang);
        }
        let is_over = || is_called_off() || interrupt::is_pending();
        let hang = runs_out_of(SHORT_WAIT, launch, is_over)? && {
            let canary = compile(tool, flags, &toolchain::canary_for(source), is_over)?;
            runs_out_of(LONG_WAIT, &canary.launch, is_over)?
        };
        Ok(*self.hang.get_or_init(|| hang))
    }
}

fn runs_out_of(time: Duration, launch: &Launch, is_called_off: impl Fn() -> bool) -> Result<bool> {
    let (games, megabytes) = (samples(), SANITIZED_MEGABYTES);
    let batch = Batch::new(
        &games,
        Limits {
            time,
            megabytes,
            ..Limits::PROBLEM
        },
        Isolation::Shared,
        &|_| true,
    );
    let run = Worker::new(launch, 0)?.play(launch, &games[0], &batch, is_called_off)?;
    Ok(run.exit == Exit::OutOfTime)
}
