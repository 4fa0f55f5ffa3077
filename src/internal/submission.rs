//! Takes a source to its report: has it built, gets it past the files that it names, and inquires.

use crate::internal::contest::Limits;
use crate::internal::inquiry::{
    Batch, Note, Plan, Report, Run, Stage, Subject, Verdict, excerpt, inquire,
};
use crate::internal::source::{Source, named_files, pattern};

/// No samples, which a file on the author's disk might hold. One outlives its turns and one does
/// not.
const PROBES: [&str; 2] = ["17 1 1 2 2 3 D 7 L", "13 0 2 5 D 40 L"];

/// Makes a subject of a source.
pub trait Builder {
    type Error;
    type Program: Subject<Error = Self::Error>;

    /// The path at which its programs can open their standard output, if there is one.
    const STANDARD_OUTPUT: Option<&'static str>;

    fn build(
        &mut self,
        source: &Source,
    ) -> impl Future<Output = Result<Build<Self::Program>, Self::Error>>;
}

pub enum Build<Program> {
    Done(Program),
    /// With the compiler's message.
    Failed(String),
    /// The compiler was stopped at these limits.
    Overran(Limits),
}

pub async fn judge<B: Builder>(
    mut source: Source,
    builder: &mut B,
    plan: &Plan<'_>,
    announce: &dyn Fn(Stage),
) -> Result<Report, B::Error> {
    announce(Stage::Building);
    let mut report = match builder.build(&source).await? {
        Build::Done(mut program) => {
            if let Some(changed) = past_named_files(&source, &mut program, builder, plan).await? {
                (source, program) = changed;
            }
            inquire(&mut program, plan, announce).await?
        }
        Build::Failed(message) => compile_error(explain(&message), plan),
        Build::Overran(limits) => compile_error(vec![Note::CompilerOverran(limits)], plan),
    };
    report.obstacles = source.obstacles;
    Ok(report)
}

/// A program uses the files that it names if it fails as it is, and does otherwise with ours.
async fn past_named_files<B: Builder>(
    source: &Source,
    program: &mut B::Program,
    builder: &mut B,
    plan: &Plan<'_>,
) -> Result<Option<(Source, B::Program)>, B::Error> {
    if !named_files::may_be_used(source) {
        return Ok(None);
    }
    let as_it_is = probe(program, plan.limits).await?;
    if !as_it_is[0].failed() {
        return Ok(None);
    }
    // Renaming also deals with an output file, so it comes first unless it leaves a file missing.
    let changes = [
        named_files::renamed(source, B::STANDARD_OUTPUT),
        named_files::supplied(source, &as_it_is[0].errors),
    ];
    for changed in changes.into_iter().flatten() {
        let Build::Done(mut program) = builder.build(&changed).await? else {
            continue;
        };
        let with_ours = probe(&mut program, plan.limits).await?;
        let still_misses_file = named_files::supplied(source, &with_ours[0].errors).is_some();
        if differ(&as_it_is, &with_ours) && !still_misses_file {
            return Ok(Some((changed, program)));
        }
    }
    Ok(None)
}

async fn probe<S: Subject>(program: &mut S, limits: Limits) -> Result<Vec<Run>, S::Error> {
    let games = &PROBES.map(|probe| probe.parse().expect("the probes are valid"));
    program
        .play(Batch {
            games,
            limits,
            is_last: &Run::overran,
        })
        .await
}

fn differ(before: &[Run], after: &[Run]) -> bool {
    let gist = |run: &Run| (run.exit.clone(), run.printed, run.errors.clone());
    before.iter().map(gist).ne(after.iter().map(gist))
}

fn explain(compiler_message: &str) -> Vec<Note> {
    let excerpt = excerpt::opening(compiler_message);
    let clash =
        pattern(r"\btime\b.*redeclared as different kind|redefinition of 'time' as different kind");
    if clash.is_match(&excerpt) {
        vec![Note::CompilerSaid(excerpt), Note::TimeIsTaken]
    } else {
        vec![Note::CompilerSaid(excerpt)]
    }
}

fn compile_error(notes: Vec<Note>, plan: &Plan) -> Report {
    Report {
        notes,
        ..Report::new(Verdict::CompileError, 0, plan.limits)
    }
}
