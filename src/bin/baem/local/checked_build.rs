//! A build with checks for undefined behaviour, made on a thread beside the contest's own.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use baem::internal::inquiry::Exit;
use baem::internal::source::Source;

use super::launch::Launch;
use super::tool_search::Tool;
use super::{toolchain, tools};

/// Dropping it calls the build off.
pub struct CheckedBuild {
    pub source: Source,
    thread: Option<JoinHandle<Option<Launch>>>,
    is_called_off: Arc<AtomicBool>,
}

impl CheckedBuild {
    pub fn start(tool: Tool, source: &Source) -> Self {
        let is_called_off = Arc::new(AtomicBool::new(false));
        let (flag, copy) = (Arc::clone(&is_called_off), source.clone());
        let thread = thread::spawn(move || {
            for flags in toolchain::checked_builds(&tool, &copy) {
                let compiled = tools::compile(&tool, &flags, &copy, || flag.load(Relaxed)).ok()?;
                if compiled.exit == Exit::SUCCESS {
                    return Some(compiled.launch);
                }
            }
            None
        });
        Self {
            source: source.clone(),
            thread: Some(thread),
            is_called_off,
        }
    }

    /// `None` if it could not be made, which is no reason to withhold a verdict.
    pub fn finish(&mut self) -> Option<Launch> {
        self.thread.take()?.join().ok()?
    }
}

impl Drop for CheckedBuild {
    fn drop(&mut self) {
        self.is_called_off.store(true, Relaxed);
        self.finish();
    }
}
