//! The library's `Runner`, over the browser's runtimes.

use std::sync::atomic::AtomicBool;

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::diagnose::{Batch, Isolation, Run, Stage};
use baem::internal::judge::{Bench, Build, Filtered, OnFault, Prefilter, Runner};
use baem::internal::repair::{CHOICE_FILE, Combined};
use baem::internal::source::Source;
use wasm_bindgen::JsValue;

use crate::flags::{self, Purpose};
use crate::host::{Browser, Recipe, Result};
use crate::program::BrowserProgram;

/// Longer than the command's, for a phone. The memory is all that WebAssembly can have.
const BUILD_LIMITS: Limits = Limits::new(120, 4096);

pub struct BrowserRunner<'a> {
    browser: &'a Browser,
    builds_singly: AtomicBool,
}

impl<'a> BrowserRunner<'a> {
    pub fn new(browser: &'a Browser, source: &Source) -> Self {
        Self {
            browser,
            // A script's interpreter is already running, so a combined would save nothing.
            builds_singly: AtomicBool::new(!source.language.is_c_or_cpp()),
        }
    }
}

async fn compile<'a>(
    browser: &'a Browser,
    source: &Source,
    purpose: Purpose,
) -> Result<Build<BrowserProgram<'a>>> {
    let recipe = Recipe {
        language: source.language.extensions()[0],
        name: &source.build_name,
        text: &source.text,
        input_file: &source.input_file,
        flags: flags::of(source, purpose),
        may_use_precompiled_header: flags::may_use_precompiled_header(source),
        is_sanitized: purpose == Purpose::Sanitizers(OnFault::Stop),
        milliseconds: BUILD_LIMITS.time.as_secs_f64() * 1e3,
    };
    let compiled = browser.build(&recipe).await?;
    let Some(said) = compiled.said else {
        return Ok(Build::Overran(BUILD_LIMITS));
    };
    let said = said.replace(&source.build_name, &source.name);
    if compiled.program.is_null() {
        return Ok(Build::Failed(said));
    }
    let program = BrowserProgram {
        browser,
        handle: compiled.program,
        source: source.clone(),
        purpose,
        recurses_endlessly: false.into(),
    };
    Ok(Build::Done(program, said))
}

impl<'a> Runner for BrowserRunner<'a> {
    type Error = JsValue;
    type Program = BrowserProgram<'a>;

    const STANDARD_OUTPUT: Option<&'static str> = Some("/dev/stdout");
    const IS_SANDBOXED: bool = true;

    async fn build(&mut self, source: &Source) -> Result<Build<BrowserProgram<'a>>> {
        compile(self.browser, source, Purpose::Contest).await
    }

    async fn build_sanitized(
        &mut self,
        source: &Source,
        on_fault: OnFault,
    ) -> Result<Option<BrowserProgram<'a>>> {
        if !source.language.is_c_or_cpp() {
            return Ok(None);
        }
        self.browser.begin(Stage::Checking(0));
        Ok(
            match compile(self.browser, source, Purpose::Sanitizers(on_fault)).await? {
                Build::Done(program, _) => Some(program),
                Build::Failed(_) | Build::Overran(_) => None,
            },
        )
    }

    async fn screen(&mut self, prefilter: &Prefilter<'_>) -> Result<Filtered> {
        let bench = Variants {
            browser: self.browser,
            is_late: prefilter.is_late,
        };
        for variants in prefilter.rounds() {
            if (prefilter.is_late)() {
                break;
            }
            let first = prefilter.first_passing(variants, &bench, &self.builds_singly);
            match first.await? {
                Filtered::NonePassed => {}
                filtered => return Ok(filtered),
            }
        }
        Ok(Filtered::NonePassed)
    }

    /// A page has one source.
    fn neighbour(&self, _: &str) -> Option<Vec<u8>> {
        None
    }
}

struct Variants<'a> {
    browser: &'a Browser,
    is_late: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Bench for Variants<'a> {
    type Error = JsValue;
    type Built = BrowserProgram<'a>;

    async fn build(
        &self,
        combined: &Source,
    ) -> Result<std::result::Result<BrowserProgram<'a>, String>> {
        if (self.is_late)() {
            return Ok(Err(String::new()));
        }
        Ok(
            match compile(self.browser, combined, Purpose::Variants).await? {
                Build::Done(program, _) => Ok(program),
                Build::Failed(said) => Err(said),
                Build::Overran(_) => Err(String::new()),
            },
        )
    }

    async fn passes(
        &self,
        program: &mut BrowserProgram<'a>,
        (combined, place): (&Combined, usize),
        games: &[Game],
        limits: Limits,
    ) -> Result<bool> {
        let choice = combined.choice(Some(place), limits.time);
        let is_late = self.is_late;
        let is_last = |run: &Run| run.failed() || is_late();
        let batch = Batch::new(games, limits, Isolation::Shared, &is_last);
        let runs = program.play_with(Some((CHOICE_FILE, &choice)), batch, || {});
        Ok(!runs.await?.last().is_some_and(is_last))
    }

    fn step(&self) {
        self.browser.step();
    }
}
