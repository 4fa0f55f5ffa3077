//! Gets a source past its obstacles, to a program that can be judged.

use super::{Build, Builder};
use crate::internal::contest::{Language, Limits};
use crate::internal::inquiry::{Batch, Care, Note, Run, Subject, excerpt};
use crate::internal::safety::{self, Risk};
use crate::internal::source::syntax::Syntax;
use crate::internal::source::{
    Companion, Obstacle, Source, companions, named_files, python, repairs,
};
use crate::internal::{findings, text};

/// One outlives its turns and one does not. Their answers differ, so a program that plays some
/// game from its author's disk fails at least one.
const PROBES: [&str; 2] = ["17 1 1 2 2 3 D 7 L", "13 0 2 5 D 40 L"];
/// The most changes that are tried, one on top of another.
const MAX_CHANGES: usize = 16;

/// A source that builds, and what came of that.
pub struct Built<Program> {
    pub source: Source,
    pub program: Program,
    pub warnings: String,
}

/// Why a source does not build, and the obstacles that stood before that.
pub type Refusal = (Note, Vec<Obstacle>);

pub async fn prepare<B: Builder>(
    source: Source,
    builder: &mut B,
    limits: Limits,
) -> Result<Result<Built<B::Program>, Refusal>, B::Error> {
    let mut prepared = build_with_repairs(source, builder).await?;
    if let Ok(built) = &mut prepared {
        add_modules(built, builder, limits).await?;
        supply_named_files(built, builder, limits).await?;
        note_libraries(&mut built.source, builder);
    }
    Ok(prepared)
}

/// What keeps an edited copy from being run. The user's own program runs whatever it does.
pub fn risk_of<B: Builder>(source: &Source) -> Option<Risk> {
    if B::IS_SANDBOXED || !source.is_edited_copy {
        return None;
    }
    safety::first_risk(source)
}

async fn build<B: Builder>(
    source: &Source,
    builder: &mut B,
) -> Result<Build<B::Program>, B::Error> {
    match risk_of::<B>(source) {
        Some(_) => Ok(Build::Failed(String::new())),
        None => builder.build(source).await,
    }
}

/// A package may be installed here, but the online judge has only the standard library.
fn note_libraries<B: Builder>(source: &mut Source, builder: &B) {
    if source.language != Language::Python {
        return;
    }
    let companions = source.companions.iter().map(|companion| &companion.text);
    for text in [&source.text].into_iter().chain(companions) {
        for package in python::other_packages(&Syntax::of_python(text)) {
            let is_in_package =
                |companion: &Companion| companion.path.starts_with(&format!("{package}/"));
            let is_own = builder.neighbour(&format!("{package}.py")).is_some()
                || source.companions.iter().any(is_in_package);
            let obstacle = Obstacle::Library(text::plain(&package));
            if !is_own && !source.obstacles.contains(&obstacle) {
                source.obstacles.push(obstacle);
            }
        }
    }
}

async fn build_with_repairs<B: Builder>(
    mut source: Source,
    builder: &mut B,
) -> Result<Result<Built<B::Program>, Refusal>, B::Error> {
    let mut before_guessing = None;
    let mut changes = 0;
    loop {
        let message = match build(&source, builder).await? {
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
        let repaired = repairs::next(&source, &message, &|path| builder.neighbour(path));
        let Some(repaired) = repaired.filter(|_| changes < MAX_CHANGES) else {
            return Ok(Err(before_guessing.unwrap_or(failure)));
        };
        if repairs::was_a_guess(&repaired, &message) {
            before_guessing.get_or_insert(failure);
        }
        source = repaired;
        changes += 1;
    }
}

/// A script misses a module only as it runs.
async fn add_modules<B: Builder>(
    built: &mut Built<B::Program>,
    builder: &mut B,
    limits: Limits,
) -> Result<(), B::Error> {
    if !companions::may_be_needed(&built.source, &|path| builder.neighbour(path)) {
        return Ok(());
    }
    for _ in 0..MAX_CHANGES {
        let errors = probe(&mut built.program, limits).await?.remove(0).errors;
        let Some(changed) =
            companions::for_error(&built.source, &errors, &|path| builder.neighbour(path))
        else {
            break;
        };
        let Some(rebuilt) = try_build(changed, builder).await? else {
            break;
        };
        *built = rebuilt;
    }
    Ok(())
}

/// A program uses the files that it names if it fails as it is, and does otherwise with ours.
async fn supply_named_files<B: Builder>(
    built: &mut Built<B::Program>,
    builder: &mut B,
    limits: Limits,
) -> Result<(), B::Error> {
    let source = &built.source;
    if !named_files::may_be_used(source) {
        return Ok(());
    }
    let as_it_is = probe(&mut built.program, limits).await?;
    let Some(failure) = as_it_is.iter().find(|run| run.failed()) else {
        return Ok(());
    };
    // Renaming also deals with an output file, so it comes first unless it leaves a file missing.
    let changes = [
        named_files::renamed(source, B::STANDARD_OUTPUT),
        named_files::supplied(source, &failure.errors),
    ];
    for changed in changes.into_iter().flatten() {
        let Some(mut rebuilt) = try_build(changed, builder).await? else {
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

pub async fn try_build<B: Builder>(
    source: Source,
    builder: &mut B,
) -> Result<Option<Built<B::Program>>, B::Error> {
    Ok(match build(&source, builder).await? {
        Build::Done(program, warnings) => Some(Built {
            source,
            program,
            warnings,
        }),
        Build::Failed(_) | Build::Overran(_) => None,
    })
}

async fn probe<S: Subject>(program: &mut S, limits: Limits) -> Result<Vec<Run>, S::Error> {
    let games = &PROBES.map(|probe| probe.parse().expect("the probes are valid"));
    program
        .play(Batch::new(games, limits, Care::Fresh, &Run::overran))
        .await
}

fn differ(before: &[Run], after: &[Run]) -> bool {
    let gist = |run: &Run| (run.exit.clone(), run.printed, run.errors.clone());
    before.iter().map(gist).ne(after.iter().map(gist))
}
