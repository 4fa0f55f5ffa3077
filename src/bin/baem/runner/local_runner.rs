//! The command's `Runner`. It builds with this computer's tools, and distinguishes an error in the
//! source from a broken toolchain.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use baem::internal::contest::Language;
use baem::internal::findings::ErrorKind;
use baem::internal::report::{Note, Report};
use baem::internal::run::{Exit, Verdict};
use baem::internal::runner::{Build, OnFault, Runner};
use baem::internal::source::{Source, pattern};
use baem::internal::text::{self, judge};

use super::compile::{Compiled, compile};
use super::process::BUILD_LIMITS;
use super::program::LocalProgram;
use super::sanitizer_build::SanitizerBuild;
use super::sanitizers::Sanitizers;
use super::supervisor::Supervisor;
use super::tool::{Flags, Tool};
use super::toolchain::{self, Toolchain};
use super::version::Version;
use super::{parallel, tool_search};
use crate::failure::{Failure, Result};
use crate::interrupt;

pub const MAX_SOURCE_BYTES: u64 = 16 << 20;

/// What the sanitizers are used for, in C and C++.
#[derive(Clone, Copy, PartialEq)]
pub enum Sanitizing {
    /// The sanitizers are unlikely to be needed, so their build does not start early.
    OnDemand,
    /// A second build looks for faults. It runs at the same time as the first build.
    ForFindings,
    /// The verdict comes from a sanitizer build, as with `--sanitize`.
    ForVerdict,
}

pub struct LocalRunner<'a> {
    /// The folder of the user's source file.
    home: &'a Path,
    sanitizing: Sanitizing,
    jobs: usize,
    supervisor: &'a Supervisor,
    /// The tool that was found last, kept to save another search.
    tool: Option<(Language, Tool)>,
    /// The sets of flags that are known to build the canary.
    proven: Vec<Flags>,
    /// The sanitizer build that was started together with the last build.
    started: Option<SanitizerBuild>,
    sanitizers: Arc<Sanitizers>,
}

impl<'a> Runner for LocalRunner<'a> {
    type Error = Failure;
    type Program = LocalProgram<'a>;

    const STANDARD_OUTPUT: Option<&'static str> = if cfg!(unix) {
        Some("/dev/stdout")
    } else {
        None
    };

    async fn build(&mut self, source: &Source) -> Result<Build<LocalProgram<'a>>> {
        if self.sanitizing == Sanitizing::ForFindings {
            self.started = self.start_sanitizer_build(source, OnFault::Stop)?;
        }
        let compiled = self.compile(source);
        self.supervisor.orphans.end();
        self.build_of(compiled?)
    }

    async fn build_sanitized(
        &mut self,
        source: &Source,
        on_fault: OnFault,
    ) -> Result<Option<LocalProgram<'a>>> {
        if self
            .started
            .as_ref()
            .is_none_or(|started| started.source != *source || started.on_fault != on_fault)
        {
            self.started = self.start_sanitizer_build(source, on_fault)?;
        }
        let launch = self.started.take().and_then(|mut build| build.finish());
        interrupt::check()?;
        launch
            .map(|launch| LocalProgram::new(launch, self.jobs, self.supervisor))
            .transpose()
    }

    async fn build_variants(
        &mut self,
        sources: &[&Source],
    ) -> Result<Vec<Build<LocalProgram<'a>>>> {
        let Some(first) = sources.first() else {
            return Ok(Vec::new());
        };
        let tool = self.tool(first.language)?;
        let work = |_: &mut (), source: &&Source, is_needless: &dyn Fn() -> bool| {
            compile(
                &tool,
                &toolchain::variant_build(&tool, source),
                source,
                is_needless,
            )
        };
        let compiled = parallel::map_until(sources, &mut vec![(); self.jobs], work, Result::is_err);
        self.supervisor.orphans.end();
        compiled
            .into_iter()
            .map(|compiled| self.build_of(compiled?))
            .collect()
    }

    fn jobs(&self) -> usize {
        self.jobs
    }

    fn notes_on(&self, report: &Report) -> Vec<Note> {
        let Some((language, tool)) = &self.tool else {
            return Vec::new();
        };
        let mut notes = Vec::new();
        if language.is_c_or_cpp() && !tool.is_gcc_on_linux() && report.depends_on_compiler() {
            notes.push(Note::OtherCompiler);
        }
        if self.sanitizers.are_known_to_hang() {
            notes.push(Note::SanitizersHang);
        }
        let may_lack_feature = report.verdict == Verdict::CompileError
            || *language == Language::Python
                && report
                    .findings()
                    .any(|finding| matches!(finding.kind, ErrorKind::WrongType | ErrorKind::Crash));
        if may_lack_feature && tool.is_older_than(Version::oldest_complete(*language)) {
            notes.push(Note::OldTool(tool.title(*language)));
        }
        notes
    }

    fn neighbour(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.home.join(path);
        let file = fs::metadata(&path).ok()?;
        (file.is_file() && file.len() <= MAX_SOURCE_BYTES).then(|| fs::read(path).ok())?
    }
}

impl<'a> LocalRunner<'a> {
    pub fn new(
        home: &'a Path,
        sanitizing: Sanitizing,
        jobs: usize,
        supervisor: &'a Supervisor,
    ) -> Self {
        Self {
            home,
            sanitizing,
            jobs,
            supervisor,
            tool: None,
            proven: Vec::new(),
            started: None,
            sanitizers: Arc::default(),
        }
    }

    fn build_of(
        &self,
        Compiled { exit, said, launch }: Compiled,
    ) -> Result<Build<LocalProgram<'a>>> {
        Ok(match exit {
            Exit::SUCCESS => {
                Build::Done(LocalProgram::new(launch, self.jobs, self.supervisor)?, said)
            }
            Exit::Code(_) | Exit::Killed(_) => Build::Failed(said),
            Exit::OutOfTime | Exit::OutOfMemory | Exit::TooMuchOutput => {
                Build::Overran(BUILD_LIMITS)
            }
        })
    }

    fn start_sanitizer_build(
        &mut self,
        source: &Source,
        on_fault: OnFault,
    ) -> Result<Option<SanitizerBuild>> {
        if self.sanitizing == Sanitizing::ForVerdict || !source.language.is_c_or_cpp() {
            return Ok(None);
        }
        let (tool, sanitizers) = (self.tool(source.language)?, Arc::clone(&self.sanitizers));
        Ok(Some(SanitizerBuild::start(
            tool, source, on_fault, sanitizers,
        )))
    }

    /// The source is blamed only if the same flags can build the canary, a trivial program.
    fn compile(&mut self, source: &Source) -> Result<Compiled> {
        let tool = self.tool(source.language)?;
        let sanitize = self.sanitizing == Sanitizing::ForVerdict;
        let builds = if sanitize {
            toolchain::strict_sanitizer_builds(&tool, source)
        } else {
            toolchain::contest_builds(&tool, source)
        };
        let mut complaint = String::new();
        let count = builds.len();
        for (index, flags) in builds.into_iter().enumerate() {
            let compiled = compile(&tool, &flags, source, || false)?;
            if sanitize
                && compiled.exit == Exit::SUCCESS
                && self
                    .sanitizers
                    .hang((&tool, &flags, source), &compiled.launch, || false)?
            {
                return Err(judge::sanitized_programs_hang(text::path(&tool.path)).into());
            }
            refuse_old_jdk(&tool, source, &compiled.said)?;
            // A toolchain is not broken just because it lacks a later edition of the language.
            let is_last_resort = source.edition.is_some() && index + 1 == count;
            if compiled.exit == Exit::SUCCESS || self.proven.contains(&flags) || is_last_resort {
                return Ok(compiled);
            }
            let canary = compile(&tool, &flags, &toolchain::canary_for(source), || false)?;
            if canary.exit == Exit::SUCCESS {
                self.proven.push(flags);
                return Ok(compiled);
            }
            complaint = canary.said;
        }
        if sanitize {
            return Err(judge::no_sanitizers(text::path(&tool.path)).into());
        }
        let said = complaint
            .lines()
            .find(|line| !line.trim().is_empty())
            .unwrap_or("-");
        Err(judge::broken_toolchain(text::path(&tool.path), text::plain(said)).into())
    }

    fn tool(&mut self, language: Language) -> Result<Tool> {
        if let Some((known, tool)) = &self.tool
            && *known == language
        {
            return Ok(tool.clone());
        }
        let tool = tool_search::find(language)?;
        self.tool = Some((language, tool.clone()));
        Ok(tool)
    }
}

/// Baekjoon accepts `List.of` and `var`, but JDK 8 reports them as unknown names.
fn refuse_old_jdk(tool: &Tool, source: &Source, said: &str) -> Result<()> {
    let needed = Version::oldest_complete(source.language);
    let added_later = pattern(concat!(
        r"symbol: +(?:class|method) (var|of|ofEntries|entry|copyOf|compare|mismatch|repeat|isBlank",
        r"|strip|stripLeading|stripTrailing|lines|readString|readAllBytes|takeWhile|dropWhile)\b"
    ));
    match added_later.captures(said) {
        Some(found) if tool.is_older_than(needed) => {
            let advice = (Toolchain::of(source.language).advice)();
            Err(
                judge::too_old_for_source(tool.title(source.language), needed, &found[1], advice)
                    .into(),
            )
        }
        _ => Ok(()),
    }
}
