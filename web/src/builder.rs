//! The library's `Builder`, over the browser's runtimes.

use std::sync::atomic::AtomicBool;

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::inquiry::{Batch, Care, Run, Stage};
use baem::internal::mend::{Bundle, CHOICE_FILE};
use baem::internal::source::Source;
use baem::internal::submission::{Bench, Build, Builder, Checks, Screened, Screening};
use wasm_bindgen::JsValue;

use crate::flags::{self, Purpose};
use crate::host::{Browser, Recipe, Result};
use crate::program::Program;

/// Longer than the command's, for a phone. The memory is all that WebAssembly can have.
const BUILD_LIMITS: Limits = Limits::new(120, 4096);

pub struct Compiler<'a> {
    browser: &'a Browser,
    builds_singly: AtomicBool,
}

impl<'a> Compiler<'a> {
    pub fn new(browser: &'a Browser, source: &Source) -> Self {
        Self {
            browser,
            // A script's interpreter is already running, so a bundle would save nothing.
            builds_singly: AtomicBool::new(!source.language.is_c_or_cpp()),
        }
    }
}

async fn compile<'a>(
    browser: &'a Browser,
    source: &Source,
    purpose: Purpose,
) -> Result<Build<Program<'a>>> {
    let recipe = Recipe {
        language: source.language.extensions()[0],
        name: &source.build_name,
        text: &source.text,
        input_file: &source.input_file,
        flags: flags::of(source, purpose),
        may_use_precompiled_header: flags::may_use_precompiled_header(source),
        is_checked: purpose == Purpose::Checks(Checks::StopAtFault),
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
    let program = Program {
        browser,
        handle: compiled.program,
        source: source.clone(),
        purpose,
        recurses_endlessly: false.into(),
    };
    Ok(Build::Done(program, said))
}

impl<'a> Builder for Compiler<'a> {
    type Error = JsValue;
    type Program = Program<'a>;

    const STANDARD_OUTPUT: Option<&'static str> = Some("/dev/stdout");
    const IS_SANDBOXED: bool = true;

    async fn build(&mut self, source: &Source) -> Result<Build<Program<'a>>> {
        compile(self.browser, source, Purpose::Contest).await
    }

    async fn build_checked(
        &mut self,
        source: &Source,
        checks: Checks,
    ) -> Result<Option<Program<'a>>> {
        if !source.language.is_c_or_cpp() {
            return Ok(None);
        }
        self.browser.begin(Stage::Checking(0));
        Ok(
            match compile(self.browser, source, Purpose::Checks(checks)).await? {
                Build::Done(program, _) => Some(program),
                Build::Failed(_) | Build::Overran(_) => None,
            },
        )
    }

    async fn screen(&mut self, screening: &Screening<'_>) -> Result<Screened> {
        let bench = Drafts {
            browser: self.browser,
            is_late: screening.is_late,
        };
        for drafts in screening.rounds() {
            if (screening.is_late)() {
                break;
            }
            let first = screening.first_passing(drafts, &bench, &self.builds_singly);
            match first.await? {
                Screened::NonePassed => {}
                screened => return Ok(screened),
            }
        }
        Ok(Screened::NonePassed)
    }

    /// A page has one source.
    fn neighbour(&self, _: &str) -> Option<Vec<u8>> {
        None
    }
}

struct Drafts<'a> {
    browser: &'a Browser,
    is_late: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Bench for Drafts<'a> {
    type Error = JsValue;
    type Built = Program<'a>;

    async fn build(&self, bundle: &Source) -> Result<std::result::Result<Program<'a>, String>> {
        if (self.is_late)() {
            return Ok(Err(String::new()));
        }
        Ok(
            match compile(self.browser, bundle, Purpose::Drafts).await? {
                Build::Done(program, _) => Ok(program),
                Build::Failed(said) => Err(said),
                Build::Overran(_) => Err(String::new()),
            },
        )
    }

    async fn passes(
        &self,
        program: &mut Program<'a>,
        (bundle, place): (&Bundle, usize),
        games: &[Game],
        limits: Limits,
    ) -> Result<bool> {
        let choice = bundle.choice(Some(place), limits.time);
        let is_late = self.is_late;
        let is_last = |run: &Run| run.failed() || is_late();
        let batch = Batch::new(games, limits, Care::Quick, &is_last);
        let runs = program.play_with(Some((CHOICE_FILE, &choice)), batch, || {});
        Ok(!runs.await?.last().is_some_and(is_last))
    }

    fn step(&self) {
        self.browser.step();
    }
}
