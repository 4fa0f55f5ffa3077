//! From a source to its report, with a function for a compiler.

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::inquiry::{Exit, Note, Report, Run, Verdict};
use baem::internal::source::{Obstacle, Source};
use baem::internal::submission::{self, Build, Builder};

use crate::sources::source;
use crate::stand_in::{PLAN, StandIn, Stopped, prints, right};

struct Compiler<F>(F);

impl<F: FnMut(&Source) -> Build<StandIn<'static>>> Builder for Compiler<F> {
    type Error = Stopped;
    type Program = StandIn<'static>;

    const STANDARD_OUTPUT: Option<&'static str> = None;

    async fn build(&mut self, source: &Source) -> Result<Build<StandIn<'static>>, Stopped> {
        Ok(self.0(source))
    }
}

fn judge(source: Source, compile: impl FnMut(&Source) -> Build<StandIn<'static>>) -> Report {
    pollster::block_on(submission::judge(
        source,
        &mut Compiler(compile),
        &PLAN,
        &|_| {},
    ))
    .unwrap()
}

fn program(behaviour: fn(&Game) -> Run) -> Build<StandIn<'static>> {
    Build::Done(StandIn::new(move |game, _| behaviour(game)))
}

fn misses_its_file(game: &Game) -> Run {
    Run::new(
        game,
        Exit::Code(1),
        "",
        "No such file or directory: 'data/3190'",
    )
}

#[test]
fn a_program_that_needs_its_file_is_judged_with_ours() {
    let report = judge(source("a.py", "open('data/3190')"), |source| {
        program(if source.text == "open('input.txt')" {
            right
        } else {
            misses_its_file
        })
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(report.obstacles, [Obstacle::NamedFile("data/3190".into())]);
}

#[test]
fn a_program_that_crashes_in_another_way_with_our_file_is_judged_with_it() {
    let crashes = |game: &Game| Run::new(game, Exit::Code(1), "", "IndexError");
    let report = judge(source("a.py", "open('data/3190')"), |source| {
        program(if source.text == "open('input.txt')" {
            crashes
        } else {
            misses_its_file
        })
    });
    assert_eq!(report.obstacles, [Obstacle::NamedFile("data/3190".into())]);
    assert_eq!(report.counterexample.unwrap().errors, "IndexError");
}

#[test]
fn a_file_whose_name_is_computed_is_learnt_from_the_error() {
    let report = judge(
        source("a.py", "open(folder + '3190'); log('a.txt')"),
        |source| {
            program(if source.input_file == "data/3190" {
                right
            } else {
                misses_its_file
            })
        },
    );
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(report.obstacles, [Obstacle::NamedFile("data/3190".into())]);
}

#[test]
fn a_file_that_is_named_but_not_used_is_no_obstacle() {
    let text = "if local: open('input.txt')";
    assert_eq!(
        judge(source("a.py", text), |_| program(right)).obstacles,
        []
    );
    let wrong = judge(source("a.py", text), |_| program(|game| prints(game, 0)));
    assert_eq!(
        (wrong.verdict, wrong.obstacles),
        (Verdict::WrongAnswer, vec![])
    );
}

#[test]
fn a_compile_error_keeps_the_obstacles_and_the_start_of_the_message() {
    let message = "error\n".repeat(100);
    let report = judge(source("a.java", "package boj;"), |_| {
        Build::Failed(message.clone())
    });
    assert_eq!(report.verdict, Verdict::CompileError);
    assert_eq!(report.obstacles, [Obstacle::Package]);
    assert_eq!(
        report.notes,
        [Note::CompilerSaid("error\n".repeat(30) + "…")]
    );
}

#[test]
fn a_global_named_time_and_a_compiler_that_overruns_are_explained() {
    let clash = "error: 'int time' redeclared as different kind of entity";
    let report = judge(source("a.cpp", ""), |_| Build::Failed(clash.into()));
    assert_eq!(report.notes.last(), Some(&Note::TimeIsTaken));
    let report = judge(source("a.cpp", ""), |_| Build::Overran(Limits::PROBLEM));
    assert_eq!(report.notes, [Note::CompilerOverran(Limits::PROBLEM)]);
}
