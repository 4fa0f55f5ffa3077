//! The first step: builds a source, and works around whatever keeps it from running.

use crate::internal::contest::{Language, Limits};
use crate::internal::report::Note;
use crate::internal::run::{Run, excerpt};
use crate::internal::runner::{Batch, Build, Isolation, Program, Runner};
use crate::internal::source::safety::{self, Risk};
use crate::internal::source::syntax::Code;
use crate::internal::source::{
    Companion, Obstacle, Source, companions, named_files, python, workarounds,
};
use crate::internal::{findings, text};

/// The first game lasts past its final turn, and the second game does not. Their answers differ, so
/// a program that always reads one game from a file fails at least one probe.
const PROBES: [&str; 2] = ["17 1 1 2 2 3 D 7 L", "13 0 2 5 D 40 L"];
/// The most workarounds that are applied to one source.
const MAX_CHANGES: usize = 16;

/// A source, with the program and the warnings from its build.
pub struct Built<Program> {
    pub source: Source,
    pub program: Program,
    pub warnings: String,
}

/// Why a source does not build, and the obstacles that were worked around before that error.
pub type CompileError = (Note, Vec<Obstacle>);

pub async fn build<R: Runner>(
    source: Source,
    runner: &mut R,
    limits: Limits,
) -> Result<Result<Built<R::Program>, CompileError>, R::Error> {
    let mut prepared = build_with_workarounds(source, runner).await?;
    if let Ok(built) = &mut prepared {
        add_modules(built, runner, limits).await?;
        supply_named_files(built, runner, limits).await?;
        note_libraries(&mut built.source, runner);
    }
    Ok(prepared)
}

/// Gives the reason why an edited copy is unsafe to run. The user's own program is always run.
pub fn risk_of<R: Runner>(source: &Source) -> Option<Risk> {
    if R::IS_SANDBOXED || !source.is_edited_copy {
        return None;
    }
    safety::first_risk(source)
}

async fn build_if_safe<R: Runner>(
    source: &Source,
    runner: &mut R,
) -> Result<Build<R::Program>, R::Error> {
    match risk_of::<R>(source) {
        Some(_) => Ok(Build::Failed(String::new())),
        None => runner.build(source).await,
    }
}

/// A package may be installed here, but Baekjoon has only the standard library.
fn note_libraries<R: Runner>(source: &mut Source, runner: &R) {
    if source.language != Language::Python {
        return;
    }
    let companions = source.companions.iter().map(|companion| &companion.text);
    for text in [&source.text].into_iter().chain(companions) {
        for package in python::other_packages(&Code::of_python(text)) {
            let is_in_package =
                |companion: &Companion| companion.path.starts_with(&format!("{package}/"));
            let is_own = runner.neighbour(&format!("{package}.py")).is_some()
                || source.companions.iter().any(is_in_package);
            let obstacle = Obstacle::Library(text::plain(&package));
            if !is_own && !source.obstacles.contains(&obstacle) {
                source.obstacles.push(obstacle);
            }
        }
    }
}

async fn build_with_workarounds<R: Runner>(
    mut source: Source,
    runner: &mut R,
) -> Result<Result<Built<R::Program>, CompileError>, R::Error> {
    let mut before_guessing = None;
    let mut changes = 0;
    loop {
        let message = match build_if_safe(&source, runner).await? {
            Build::Done(program, warnings) => {
                return Ok(Ok(Built {
                    source,
                    program,
                    warnings,
                }));
            }
            Build::Overran(limits) => {
                return Ok(Err((Note::CompilerOverran(limits), source.obstacles)));
            }
            Build::Failed(message) => message,
        };
        let failure = (
            Note::CompilerSaid(
                excerpt::opening(&message),
                findings::place_of_error(&message, &source),
            ),
            source.obstacles.clone(),
        );
        let changed = workarounds::next(&source, &message, &|path| runner.neighbour(path));
        let Some(changed) = changed.filter(|_| changes < MAX_CHANGES) else {
            return Ok(Err(before_guessing.unwrap_or(failure)));
        };
        if workarounds::was_a_guess(&changed, &message) {
            before_guessing.get_or_insert(failure);
        }
        source = changed;
        changes += 1;
    }
}

/// Adds the user's own modules. A script reports a missing module only when it runs.
async fn add_modules<R: Runner>(
    built: &mut Built<R::Program>,
    runner: &mut R,
    limits: Limits,
) -> Result<(), R::Error> {
    if !companions::may_be_needed(&built.source, &|path| runner.neighbour(path)) {
        return Ok(());
    }
    for _ in 0..MAX_CHANGES {
        let errors = probe(&mut built.program, limits).await?.remove(0).errors;
        let Some(changed) =
            companions::for_error(&built.source, &errors, &|path| runner.neighbour(path))
        else {
            break;
        };
        let Some(rebuilt) = try_build(changed, runner).await? else {
            break;
        };
        *built = rebuilt;
    }
    Ok(())
}

/// If the program fails, and behaves differently with baem's input file, it is given that file.
async fn supply_named_files<R: Runner>(
    built: &mut Built<R::Program>,
    runner: &mut R,
    limits: Limits,
) -> Result<(), R::Error> {
    let source = &built.source;
    if !named_files::may_be_used(source) {
        return Ok(());
    }
    let as_it_is = probe(&mut built.program, limits).await?;
    let Some(failure) = as_it_is.iter().find(|run| run.failed()) else {
        return Ok(());
    };
    // Renaming also handles an output file, so renaming is tried first.
    let changes = [
        named_files::renamed(source, R::STANDARD_OUTPUT),
        named_files::supplied(source, &failure.errors),
    ];
    for changed in changes.into_iter().flatten() {
        let Some(mut rebuilt) = try_build(changed, runner).await? else {
            continue;
        };
        let with_ours = probe(&mut rebuilt.program, limits).await?;
        let still_misses_file = named_files::supplied(source, &with_ours[0].errors).is_some();
        if differ(&as_it_is, &with_ours) && !still_misses_file {
            *built = rebuilt;
            break;
        }
    }
    Ok(())
}

pub async fn try_build<R: Runner>(
    source: Source,
    runner: &mut R,
) -> Result<Option<Built<R::Program>>, R::Error> {
    Ok(match build_if_safe(&source, runner).await? {
        Build::Done(program, warnings) => Some(Built {
            source,
            program,
            warnings,
        }),
        Build::Failed(_) | Build::Overran(_) => None,
    })
}

async fn probe<P: Program>(program: &mut P, limits: Limits) -> Result<Vec<Run>, P::Error> {
    let games = &PROBES.map(|probe| probe.parse().expect("the probes are valid"));
    program
        .play(Batch::new(
            games,
            limits,
            Isolation::NewProcess,
            &Run::overran,
        ))
        .await
}

fn differ(before: &[Run], after: &[Run]) -> bool {
    let gist = |run: &Run| (run.exit.clone(), run.printed, run.errors.clone());
    before.iter().map(gist).ne(after.iter().map(gist))
}
