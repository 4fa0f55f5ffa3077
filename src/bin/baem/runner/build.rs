//! The library's `Runner`, which tells a source's faults from a toolchain's.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use baem::internal::contest::Language;
use baem::internal::diagnose::{Exit, Note, Report, Verdict};
use baem::internal::findings::Fault;
use baem::internal::judge::{Build, Filtered, OnFault, Prefilter, Runner};
use baem::internal::source::{Source, pattern};
use baem::internal::text::{self, judge};

use super::prefilter::Screen;
use super::program::LocalProgram;
use super::sanitizer_build::SanitizerBuild;
use super::sanitizers::Sanitizers;
use super::tool_search::{self, Tool};
use super::toolchain::{self, Flags, Toolchain};
use super::tools::{self, BUILD_LIMITS, Compiled};
use super::version::Version;
use super::{MAX_SOURCE_BYTES, Supervisor};
use crate::failure::{Failure, Result};
use crate::interrupt;

pub struct LocalRunner<'a> {
    /// The user's source is in it.
    home: &'a Path,
    sanitize: bool,
    jobs: usize,
    supervisor: &'a Supervisor,
    /// The last that was looked for.
    tool: Option<(Language, Tool)>,
    /// Flags with which the canary has been seen to build.
    proven: Vec<Flags>,
    checked: Option<SanitizerBuild>,
    sanitizers: Arc<Sanitizers>,
    builds_singly: AtomicBool,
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
        self.checked = self.start_sanitizer_build(source, OnFault::Stop)?;
        let compiled = self.compile(source);
        self.supervisor.orphans.end();
        let Compiled { exit, said, launch } = compiled?;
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

    async fn build_sanitized(
        &mut self,
        source: &Source,
        on_fault: OnFault,
    ) -> Result<Option<LocalProgram<'a>>> {
        if self
            .checked
            .as_ref()
            .is_none_or(|started| started.source != *source || started.on_fault != on_fault)
        {
            self.checked = self.start_sanitizer_build(source, on_fault)?;
        }
        let launch = self.checked.take().and_then(|mut build| build.finish());
        interrupt::check()?;
        launch
            .map(|launch| LocalProgram::new(launch, self.jobs, self.supervisor))
            .transpose()
    }

    async fn screen(&mut self, prefilter: &Prefilter<'_>) -> Result<Filtered> {
        let screen = Screen {
            tool: &self.tool(prefilter.base.language)?,
            prefilter,
            supervisor: self.supervisor,
            builds_singly: &self.builds_singly,
        };
        screen.run(self.jobs)
    }

    fn neighbour(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.home.join(path);
        let file = fs::metadata(&path).ok()?;
        (file.is_file() && file.len() <= MAX_SOURCE_BYTES).then(|| fs::read(path).ok())?
    }
}

impl<'a> LocalRunner<'a> {
    pub fn new(home: &'a Path, sanitize: bool, jobs: usize, supervisor: &'a Supervisor) -> Self {
        Self {
            home,
            sanitize,
            jobs,
            supervisor,
            tool: None,
            proven: Vec::new(),
            checked: None,
            sanitizers: Arc::default(),
            builds_singly: AtomicBool::new(false),
        }
    }

    /// What the user should know of this computer's tools, given a report that was made with them.
    pub fn notes_on(&self, report: &Report) -> Vec<Note> {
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
                    .any(|finding| matches!(finding.fault, Fault::WrongType | Fault::Crash));
        if may_lack_feature && tool.is_older_than(Version::oldest_complete(*language)) {
            notes.push(Note::OldTool(tool.title(*language)));
        }
        notes
    }

    fn start_sanitizer_build(
        &mut self,
        source: &Source,
        on_fault: OnFault,
    ) -> Result<Option<SanitizerBuild>> {
        if self.sanitize || !source.language.is_c_or_cpp() {
            return Ok(None);
        }
        let (tool, sanitizers) = (self.tool(source.language)?, Arc::clone(&self.sanitizers));
        Ok(Some(SanitizerBuild::start(
            tool, source, on_fault, sanitizers,
        )))
    }

    /// A failure is the source's only if the same flags build the canary.
    fn compile(&mut self, source: &Source) -> Result<Compiled> {
        let tool = self.tool(source.language)?;
        let builds = if self.sanitize {
            toolchain::strict_sanitizer_builds(&tool, source)
        } else {
            toolchain::contest_builds(&tool, source)
        };
        let mut complaint = String::new();
        let count = builds.len();
        for (index, flags) in builds.into_iter().enumerate() {
            let compiled = tools::compile(&tool, &flags, source, || false)?;
            if self.sanitize
                && compiled.exit == Exit::SUCCESS
                && self
                    .sanitizers
                    .hang((&tool, &flags, source), &compiled.launch, || false)?
            {
                return Err(judge::sanitized_programs_hang(text::path(&tool.path)).into());
            }
            refuse_old_jdk(&tool, source, &compiled.said)?;
            // A toolchain that lacks a later edition is not broken.
            let is_last_resort = source.edition.is_some() && index + 1 == count;
            if compiled.exit == Exit::SUCCESS || self.proven.contains(&flags) || is_last_resort {
                return Ok(compiled);
            }
            let canary = tools::compile(&tool, &flags, &toolchain::canary_for(source), || false)?;
            if canary.exit == Exit::SUCCESS {
                self.proven.push(flags);
                return Ok(compiled);
            }
            complaint = canary.said;
        }
        if self.sanitize {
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

/// `List.of` and `var` are no compile errors on the online judge, but JDK 8 takes them for slips.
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
