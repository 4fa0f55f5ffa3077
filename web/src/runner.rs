//! The library's `Runner`, over the browser's runtimes.

use baem::internal::contest::Limits;
use baem::internal::plan::Stage;
use baem::internal::report::{Note, Report};
use baem::internal::runner::{Build, OnFault, Runner};
use baem::internal::source::{Obstacle, Source};
use wasm_bindgen::JsValue;

use crate::caveats;
use crate::flags::{self, Purpose};
use crate::host::{Browser, Recipe, Result, named_error};
use crate::program::BrowserProgram;

/// The time is longer than the command's, for phones. The memory is WebAssembly's maximum.
const BUILD_LIMITS: Limits = Limits::new(120, 4096);

pub struct BrowserRunner<'a> {
    pub browser: &'a Browser,
    /// The user's source.
    pub source: &'a Source,
    /// Whether the language was guessed from the text.
    pub is_guessed: bool,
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
        main_class: &source.main_class,
        input_file: &source.input_file,
        flags: flags::of(source, purpose),
        may_use_precompiled_header: flags::may_use_precompiled_header(source),
        is_sanitized: purpose == Purpose::Sanitizers(OnFault::Stop),
        milliseconds: BUILD_LIMITS.time.as_secs_f64() * 1e3,
    };
    let compiled = browser.build(&recipe).await?;
    let Some(said) = compiled.said else {
        // The device may only be slow, so this must not become the program's verdict.
        return match purpose {
            Purpose::Contest => Err(named_error("TooSlow")),
            _ => Ok(Build::Overran(BUILD_LIMITS)),
        };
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
    const MEASURES_USAGE: bool = false;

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
        self.browser.begin(Stage::Sanitizing(0));
        Ok(
            match compile(self.browser, source, Purpose::Sanitizers(on_fault)).await? {
                Build::Done(program, _) => Some(program),
                Build::Failed(_) | Build::Overran(_) => None,
            },
        )
    }

    async fn build_variants(
        &mut self,
        sources: &[&Source],
    ) -> Result<Vec<Build<BrowserProgram<'a>>>> {
        let mut builds = Vec::new();
        for source in sources {
            builds.push(compile(self.browser, source, Purpose::Variants).await?);
        }
        Ok(builds)
    }

    fn is_sure_of(&self, obstacle: &Obstacle) -> bool {
        caveats::holds_for_gcc(obstacle, self.source, self.is_guessed)
    }

    fn notes_on(&self, report: &Report) -> Vec<Note> {
        let may_differ = self.source.language.is_c_or_cpp() && report.depends_on_compiler();
        Vec::from_iter(may_differ.then_some(Note::OtherCompiler))
    }
}
