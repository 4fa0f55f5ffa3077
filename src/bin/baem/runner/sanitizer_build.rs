//! A build with checks for undefined behaviour, made on a thread while the normal build runs.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use baem::internal::run::Exit;
use baem::internal::runner::OnFault;
use baem::internal::source::Source;

use super::compile::{Compiled, compile};
use super::launch::Launch;
use super::sanitizers::Sanitizers;
use super::tool::Tool;
use super::toolchain;

/// Dropping this value cancels the build.
pub struct SanitizerBuild {
    pub source: Source,
    pub on_fault: OnFault,
    thread: Option<JoinHandle<Option<Launch>>>,
    is_called_off: Arc<AtomicBool>,
}

impl SanitizerBuild {
    pub fn start(
        tool: Tool,
        source: &Source,
        on_fault: OnFault,
        sanitizers: Arc<Sanitizers>,
    ) -> Self {
        let is_called_off = Arc::new(AtomicBool::new(false));
        let (flag, copy) = (Arc::clone(&is_called_off), source.clone());
        let thread = thread::spawn(move || {
            let is_called_off = || flag.load(Relaxed);
            for flags in toolchain::sanitizer_builds(&tool, &copy, on_fault) {
                let is_sanitized = flags.iter().any(|flag| flag == toolchain::SANITIZERS);
                if is_sanitized && sanitizers.are_known_to_hang() {
                    continue;
                }
                let Compiled { exit, launch, .. } =
                    compile(&tool, &flags, &copy, is_called_off).ok()?;
                let hangs = || {
                    sanitizers
                        .hang((&tool, &flags, &copy), &launch, is_called_off)
                        .ok()
                };
                if exit == Exit::SUCCESS && !(is_sanitized && hangs()?) {
                    return Some(launch);
                }
            }
            None
        });
        Self {
            source: source.clone(),
            on_fault,
            thread: Some(thread),
            is_called_off,
        }
    }

    /// Gives `None` if the build failed. baem can still give a verdict without it.
    pub fn finish(&mut self) -> Option<Launch> {
        self.thread.take()?.join().ok()?
    }
}

impl Drop for SanitizerBuild {
    fn drop(&mut self) {
        self.is_called_off.store(true, Relaxed);
        self.finish();
    }
}
