//! From a source to its report, with a function for a compiler.

use baem::Game;
use baem::internal::contest::Limits;
use baem::internal::findings::ErrorKind;
use baem::internal::mistakes::Mistake;
use baem::internal::plan::{Budget, Plan};
use baem::internal::report::{Note, Report, Reveal};
use baem::internal::run::{Exit, Run, Verdict};
use baem::internal::runner::{Build, OnFault, Runner};
use baem::internal::source::{Obstacle, Source};
use baem::internal::text::Locale;
use baem::internal::{judge, render};

use crate::sources::{is_instrumented, source};
use crate::stand_in::{PLAN, StandIn, Stopped, prints, right};

/// It has `helper.py` beside the source, and checks that catch an empty queue on boards from 3 up.
struct Compiler<F>(F);

impl<F: FnMut(&Source) -> Build<StandIn<'static>>> Runner for Compiler<F> {
    type Error = Stopped;
    type Program = StandIn<'static>;

    const STANDARD_OUTPUT: Option<&'static str> = None;

    async fn build(&mut self, source: &Source) -> Result<Build<StandIn<'static>>, Stopped> {
        Ok(self.0(source))
    }

    async fn build_sanitized(
        &mut self,
        source: &Source,
        _: OnFault,
    ) -> Result<Option<StandIn<'static>>, Stopped> {
        let checked = StandIn::new(|game, _| match game.board() {
            2 => right(game),
            _ => Run::new(
                game,
                Exit::Code(1),
                "",
                "Assertion '!this->empty()' failed.\n #4 a.cpp:2",
            ),
        });
        Ok(source.text.contains("q.front()").then_some(checked))
    }

    async fn build_variants(
        &mut self,
        sources: &[&Source],
    ) -> Result<Vec<Build<StandIn<'static>>>, Stopped> {
        let is_for_tracing = matches!(sources, [source] if is_instrumented(source));
        assert!(
            is_for_tracing,
            "only the full report has a search for a fix"
        );
        Ok(vec![Build::Failed("a function writes no log".into())])
    }

    fn neighbour(&self, path: &str) -> Option<Vec<u8>> {
        (path == "helper.py").then(Vec::new)
    }
}

fn judge(source: Source, compile: impl FnMut(&Source) -> Build<StandIn<'static>>) -> Report {
    judge_at(Reveal::Fix, source, compile)
}

fn judge_at(
    reveal: Reveal,
    source: Source,
    compile: impl FnMut(&Source) -> Build<StandIn<'static>>,
) -> Report {
    let (mut runner, plan) = (
        Compiler(compile),
        Plan {
            reveal,
            budget: Budget {
                variants: 0,
                ..PLAN.budget
            },
            ..PLAN
        },
    );
    pollster::block_on(judge::judge(&source, &mut runner, &plan, |_| Ok(()))).unwrap()
}

fn program(behaviour: fn(&Game) -> Run) -> Build<StandIn<'static>> {
    Build::Done(StandIn::new(move |game, _| behaviour(game)), String::new())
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
        [Note::CompilerSaid("error\n".repeat(30) + "…", None)]
    );
}

#[test]
fn a_program_that_plays_a_file_of_its_own_is_seen_to_whatever_its_answer() {
    for answer in [21, 18, 9] {
        let report = judge(source("a.py", "open('/home/me/in.txt')"), |source| {
            if source.text.contains("input.txt") {
                return program(right);
            }
            Build::Done(
                StandIn::new(move |game, _| prints(game, answer)),
                String::new(),
            )
        });
        assert_eq!(report.verdict, Verdict::Accepted, "{answer}");
    }
}

#[test]
fn a_module_beside_the_source_is_taken_only_if_a_run_misses_it() {
    let misses_it = |game: &Game| Run::new(game, Exit::Code(1), "", "No module named 'helper'");
    let importing = || source("a.py", "import sys, helper");
    let report = judge(importing(), |source| {
        program(if source.companions.is_empty() {
            misses_it
        } else {
            right
        })
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(report.obstacles, [Obstacle::Companion("helper.py".into())]);
    assert_eq!(judge(importing(), |_| program(right)).obstacles, []);
}

#[test]
fn repairs_build_on_each_other() {
    let report = judge(source("a.c", "#include \"pch.h\"\nint time;"), |source| {
        if source.text.contains("pch.h") {
            Build::Failed("fatal error: pch.h: No such file".into())
        } else if source.text.contains("time;") {
            Build::Failed("'time' redeclared as different kind of symbol".into())
        } else {
            program(right)
        }
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(
        report.obstacles,
        [
            Obstacle::Header("pch.h".into()),
            Obstacle::NameTaken("time".into())
        ]
    );
}

#[test]
fn a_source_that_no_repair_saves_gets_the_message_from_before_any_guess() {
    let said_of = |header: &'static str| {
        judge(source("a.c", format!("#include <{header}>\n")), |source| {
            Build::Failed(if source.text.contains(header) {
                format!("fatal error: {header}: No such file")
            } else {
                format!("{} lacks a semicolon", source.language.name())
            })
        })
    };
    let sure = said_of("stdafx.h");
    assert_eq!(sure.obstacles, [Obstacle::Header("stdafx.h".into())]);
    assert_eq!(
        sure.notes,
        [Note::CompilerSaid("C lacks a semicolon".into(), None)]
    );
    let misspelt = said_of("stdoi.h");
    assert_eq!(misspelt.obstacles, []);
    assert_eq!(
        misspelt.notes,
        [Note::CompilerSaid(
            "fatal error: stdoi.h: No such file".into(),
            None
        )]
    );
}

#[test]
fn a_checked_builds_finding_is_shrunk_and_leaves_the_verdict_alone() {
    let report = judge(source("a.cpp", "int main() {\n  q.front();\n}"), |_| {
        let warning = "a.cpp:2:3: warning: statement has no effect [-Wunused-value]";
        Build::Done(StandIn::new(|game, _| right(game)), warning.into())
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    let [Note::Finding(finding)] = &report.notes[..] else {
        panic!("{:?}", report.notes)
    };
    assert_eq!(finding.kind, ErrorKind::EmptyContainer);
    assert_eq!(finding.place.as_ref().unwrap().text, "q.front();");
    let game = finding.game().unwrap();
    assert_eq!(
        (game.board(), game.apples().len(), game.turns().len()),
        (3, 0, 1)
    );
}

#[test]
fn a_crash_on_another_game_leads_the_report_with_its_line_and_a_small_game() {
    let report = judge(source("a.py", "n = 1\nboard[n] = 1\n"), |_| {
        program(|game| match game.board() {
            ..20 => prints(game, baem::solve(game).second + 1),
            _ => Run::new(
                game,
                Exit::Code(1),
                "",
                "  File \"a.py\", line 2\nIndexError: out of range",
            ),
        })
    });
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert_eq!(report.mistake_ids(), ["answer-one-high"]);
    let [Note::Finding(finding), Note::LeftOver { game: None, .. }] = &report.notes[..] else {
        panic!("{:?}", report.notes)
    };
    assert_eq!(
        (finding.kind, report.lines()),
        (ErrorKind::OutOfBounds, vec![2])
    );
    assert_eq!(
        finding
            .game()
            .unwrap()
            .to_string()
            .split('\n')
            .take(3)
            .collect::<Vec<_>>(),
        ["20", "0", "1"]
    );
}

#[test]
fn logic_is_judged_without_the_prints_that_would_flood_the_output() {
    let text = "while go():\n    print(board)\n    print(t)\nprint(t)\n";
    let report = judge(source("a.py", text), |source| {
        let is_quiet = source.text == "pass\n\n\nprint(t)\n";
        program(if is_quiet {
            |game| prints(game, baem::solve(game).second - 1)
        } else {
            |game| match game.board() {
                ..15 => prints(game, format!("[0, 0]\n{}", baem::solve(game).second - 1)),
                _ => Run::new(game, Exit::TooMuchOutput, "", ""),
            }
        })
    });
    assert_eq!(report.mistake_ids(), ["answer-one-low", "extra-output"]);
    assert_eq!(report.notes, [Note::DebugPrints(vec![1])]);
    assert!(report.counterexample.unwrap().output.starts_with("[0, 0]"));
}

#[test]
fn a_compiler_that_overruns_is_explained() {
    let report = judge(source("a.cpp", ""), |_| Build::Overran(Limits::PROBLEM));
    assert_eq!(report.notes, [Note::CompilerOverran(Limits::PROBLEM)]);
}

#[test]
fn a_package_outside_the_standard_library_is_an_obstacle_if_it_is_sure_to_be_imported() {
    for (text, is_obstacle) in [
        ("import sys, numpy as np", true),
        ("def go():\n    from numpy.linalg import det\ngo()", true),
        ("if __name__ == '__main__':\n    import numpy", true),
        ("if DEBUG:\n    import numpy", false),
        (
            "try:\n    import numpy\nexcept ImportError:\n    pass",
            false,
        ),
        ("def unused():\n    import numpy", false),
        (
            "import os.path, helper\nfrom collections import deque",
            false,
        ),
    ] {
        let obstacle = is_obstacle.then(|| Obstacle::Library("numpy".into()));
        let report = judge(source("a.py", text), |_| program(right));
        assert_eq!(report.obstacles, Vec::from_iter(obstacle), "{text}");
    }
}

#[test]
fn a_program_that_reads_no_input_is_told_so() {
    let told = |name, text: &str| {
        let notes = judge(source(name, text), |_| program(|game| prints(game, ""))).notes;
        notes.into_iter().find_map(|note| match note {
            Note::ReadsNoInput { uncalled } => Some(uncalled),
            _ => None,
        })
    };
    for (name, text) in [
        (
            "a.py",
            "def step(): pass\ndef solution(facing):  # input\n    return step()",
        ),
        ("a.js", "function solution(input) { return 1; }"),
        ("a.cpp", "int solution(int n) { return 1; }"),
        (
            "a.java",
            "class Solution { int solution(int n) { return 1; } }",
        ),
    ] {
        assert_eq!(told(name, text), Some(Some("solution".into())), "{name}");
    }
    assert_eq!(
        told("a.py", "def unused(): pass\nn = 6\nprint(n)"),
        Some(None)
    );
    assert_eq!(told("a.py", "def solution(): input()"), None);
    assert_eq!(
        told("a.c", "#define GET scanf\nint main() { GET(); }"),
        None
    );
}

#[test]
fn an_exception_in_a_thread_has_its_line_even_if_another_game_is_the_counterexample() {
    fn crashes(game: &Game) -> Run {
        let errors =
            "Exception in thread Thread-1:\n  File \"a.py\", line 2\nIndexError: out of range";
        Run::new(game, Exit::SUCCESS, "", errors)
    }
    let sometimes = |game: &Game| match game.board() {
        ..20 => prints(game, baem::solve(game).second + 1),
        _ => crashes(game),
    };
    for behaviour in [crashes, sometimes] {
        let report = judge(source("a.py", "input()\nboard[n] = 1\n"), |_| {
            program(behaviour)
        });
        assert_eq!(
            (report.verdict, report.lines()),
            (Verdict::WrongAnswer, vec![2])
        );
    }
}

#[test]
fn each_reveal_level_withholds_what_comes_after_it() {
    let report_at = |reveal| {
        judge_at(reveal, source("a.py", "n = 1\nboard[n] = 1\n"), |_| {
            program(|game| match game.board() {
                ..20 => prints(game, baem::solve(game).second + 1),
                _ => Run::new(
                    game,
                    Exit::Code(1),
                    "",
                    "  File \"a.py\", line 2\nIndexError: 9",
                ),
            })
        })
    };
    let advice = (Mistake::named("answer-one-high").unwrap().explanation)()
        .fix
        .localize(Locale::En);
    let (game, line) = (report_at(Reveal::Game), report_at(Reveal::Line));
    assert_eq!(
        (line.mistake_ids(), line.lines()),
        (vec!["answer-one-high"], vec![2])
    );
    let said = |report: &Report| {
        crate::render::full(report, Locale::En) + &crate::html::page_of(report, Locale::En)
    };
    assert!(!said(&line).contains(&advice) && said(&line).contains("board[n]"));

    let cause = report_at(Reveal::Cause);
    assert_eq!(
        (cause.mistake_ids(), cause.lines()),
        (vec!["answer-one-high"], vec![])
    );
    assert!(said(&cause).contains("an index goes outside"));
    assert!(
        ![&advice, "board[n]", "Line 2", "IndexError"]
            .iter()
            .any(|code| said(&cause).contains(code))
    );

    assert_eq!(
        (game.mistake_ids(), game.lines(), &game.notes),
        (vec![], vec![], &vec![])
    );
    let [with_game, with_line] = [&game, &line].map(|report| render::json("a.py", report));
    assert_eq!(with_game["counterexample"], with_line["counterexample"]);
    assert_eq!(said(&report_at(Reveal::Fix)).matches(&advice).count(), 2);
}

#[test]
fn the_lowest_reveal_level_hides_debugging_prints_and_the_line_of_a_compile_error() {
    let noisy = judge_at(
        Reveal::Game,
        source("a.py", "print('t', t)\nprint(t)\n"),
        |source| {
            program(match source.is_edited_copy {
                true => right,
                false => |game| prints(game, format!("t 1\n{}", baem::solve(game).second)),
            })
        },
    );
    assert_eq!(
        (noisy.verdict, noisy.mistake_ids(), noisy.notes),
        (Verdict::WrongAnswer, vec![], vec![])
    );
    let lines_at = |reveal| {
        judge_at(reveal, source("a.py", "print("), |_| {
            Build::Failed("File \"a.py\", line 1".into())
        })
        .lines()
    };
    assert_eq!(
        [Reveal::Game, Reveal::Line].map(lines_at),
        [vec![], vec![1]]
    );
}
