//! The steps of a diagnosis: which games a program is given, in what order, and which results are
//! trusted.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use baem::Game;
use baem::internal::judge::judge_program;
use baem::internal::plan::{Budget, Plan, Stage};
use baem::internal::report::{Note, Report};
use baem::internal::run::{Exit, Run, Verdict};
use baem::internal::runner::Batch;

use crate::stand_in::{GAMES, PLAN, StandIn, Stopped, ends, prints, right};

fn one_too_high(game: &Game) -> Run {
    prints(game, baem::solve(game).second + 1)
}

/// Runs out of time on boards of at least that size.
fn slow_from(board: u32) -> impl Fn(&Game, &Batch) -> Run {
    move |game, _| {
        if game.board() >= board {
            ends(game, Exit::OutOfTime)
        } else {
            right(game)
        }
    }
}

#[test]
fn the_users_games_come_first_and_can_be_the_counterexample() {
    let secret: Game = "77 1 7 7 1 1 D".parse().unwrap();
    let mut program = StandIn::new(|game, _| {
        if *game == secret {
            prints(game, 0)
        } else {
            right(game)
        }
    });
    assert_eq!(program.judge().verdict, Verdict::Accepted);

    program.log.clear();
    let report = program.judge_by(&Plan {
        users_games: std::slice::from_ref(&secret),
        ..PLAN
    });
    assert_eq!(report.counterexample.unwrap().game, secret);
    assert_eq!(program.log[0].0.game, secret);
}

#[track_caller]
fn other_verdict(report: &Report) -> Verdict {
    match report.notes.last() {
        Some(Note::AlsoFails { game, verdict, .. }) if game.board() == 100 => *verdict,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_first_failure_in_order_gives_the_verdict_and_another_kind_is_noted() {
    let report = StandIn::new(|game, _| match game.board() {
        100 => ends(game, Exit::Killed("SIGSEGV".into())),
        _ => one_too_high(game),
    })
    .judge();
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert_eq!(other_verdict(&report), Verdict::RuntimeError);
}

#[test]
fn a_name_survives_a_game_that_was_stopped_at_a_limit() {
    let mut program = StandIn::new(|game, _| match game.board() {
        100 => ends(game, Exit::OutOfMemory),
        _ => one_too_high(game),
    });
    let report = program.judge();
    assert_eq!(report.mistake_ids(), ["answer-one-high"]);
    assert_eq!(other_verdict(&report), Verdict::MemoryLimit);
    // Once, and once more alone.
    assert_eq!(
        program.log.iter().filter(|(run, _)| run.overran()).count(),
        2
    );
}

#[test]
fn debugging_prints_that_flood_on_large_games_do_not_hide_the_logic() {
    let report = StandIn::new(|game, _| match baem::solve(game).second {
        1000.. => ends(game, Exit::TooMuchOutput),
        answer => prints(game, format!("board\n{}", answer + 1)),
    })
    .judge();
    assert_eq!(report.mistake_ids(), ["answer-one-high", "extra-output"]);
}

#[test]
fn a_time_out_counts_only_if_it_happens_again_alone() {
    let crowded = |game: &Game, batch: &Batch| {
        if game.board() == 100 && batch.games.len() > 1 {
            ends(game, Exit::OutOfTime)
        } else {
            right(game)
        }
    };
    let report = StandIn::new(crowded).judge();
    assert_eq!((report.verdict, report.games), (Verdict::Accepted, GAMES));
    assert_eq!(
        StandIn::new(slow_from(100)).judge().verdict,
        Verdict::TimeLimit
    );
}

#[test]
fn a_time_out_is_shrunk_with_less_time_and_confirmed_with_the_full_limit() {
    let mut program = StandIn::new(slow_from(2));
    let report = program.judge();
    assert_eq!(
        report.counterexample.unwrap().game.to_string(),
        "2\n0\n1\n1 D\n"
    );
    let times = program
        .log
        .iter()
        .map(|(_, limits)| limits.time.as_millis());
    assert_eq!(
        Vec::from_iter(times),
        [1000, 1000, 200, 200, 200, 200, 1000],
        "the third is with other line ends, and the next two are the other samples"
    );
}

#[test]
fn a_program_that_needs_other_line_ends_is_told_so_and_nothing_else() {
    let report = StandIn::new(|game, batch| match batch.line_end {
        "\r\n" => right(game),
        _ => one_too_high(game),
    })
    .judge();
    assert!(report.mistakes.is_empty());
    assert_eq!(
        (report.verdict, report.notes),
        (Verdict::WrongAnswer, vec![Note::NeedsCrlf])
    );
}

#[test]
fn few_trials_are_left_to_run_out_of_time() {
    // Only the boldest offers pass, so each slow trial gains little.
    let mut program = StandIn::new(|game, _| {
        if game.turns().len() >= 50 {
            ends(game, Exit::OutOfTime)
        } else {
            right(game)
        }
    });
    program.judge();
    let reduced = program
        .log
        .iter()
        .filter(|(_, limits)| *limits != PLAN.limits);
    assert_eq!(reduced.filter(|(run, _)| run.overran()).count(), 5);
}

#[test]
fn a_game_that_times_out_only_with_less_time_is_no_counterexample() {
    let report = StandIn::new(|game, batch| {
        let needs = Duration::from_millis(if game.board() == 100 { 2000 } else { 500 });
        if needs > batch.limits.time {
            ends(game, Exit::OutOfTime)
        } else {
            right(game)
        }
    })
    .judge();
    let run = report.counterexample.unwrap();
    assert_eq!((run.game.board(), run.exit), (100, Exit::OutOfTime));
}

#[test]
fn shrinking_keeps_to_its_budget() {
    let runs_with = |shrinking_runs| {
        let mut program = StandIn::new(|game, _| {
            if game.turns().len() >= 50 {
                prints(game, 0)
            } else {
                right(game)
            }
        });
        program.judge_by(&Plan {
            budget: Budget {
                random_games: 0,
                shrinking_runs,
                ..Budget::FULL
            },
            ..PLAN
        });
        program.log.len()
    };
    let without = runs_with(0);
    assert_eq!(runs_with(7), without + 7);
    assert!(runs_with(400) > without + 7);
}

#[test]
fn each_stage_is_announced_before_its_runs() {
    let runs = Cell::new(0);
    let mut program = StandIn::new(|game, _| {
        runs.set(runs.get() + 1);
        one_too_high(game)
    });
    let stages = RefCell::new(Vec::new());
    let announce = |stage| stages.borrow_mut().push((stage, runs.get()));
    program.judge_by(&Plan {
        announce: &announce,
        ..PLAN
    });

    let stages = stages.take();
    // The verdict is out once the first failure has been confirmed twice.
    let failed = Stage::Failed(Verdict::WrongAnswer, GAMES - 1);
    assert_eq!(
        stages[..3],
        [
            (Stage::Finding(GAMES), 0),
            (failed, 3),
            (Stage::Shrinking(400), GAMES + 3)
        ]
    );
    let [(Stage::Naming(questions), before)] = stages[3..] else {
        panic!("{stages:?}")
    };
    assert_eq!(before + questions, runs.get());
}

#[test]
fn a_program_that_is_stopped_at_any_stage_gets_no_report() {
    let assert_stops = |mut program: StandIn, places: &[usize]| {
        program.judge();
        let last = program.log.len() - 1;
        for &runs_before_stop in places.iter().chain([&last]) {
            program.log.clear();
            program.runs_before_stop = runs_before_stop;
            let result = pollster::block_on(judge_program(&mut program, &PLAN));
            assert_eq!(result.unwrap_err(), Stopped);
        }
    };
    // Finding, confirming, playing the rest, shrinking, confirming, and last of all naming.
    assert_stops(
        StandIn::new(|game, _| one_too_high(game)),
        &[0, 1, 100, GAMES + 2, GAMES + 5],
    );
    // The fresh runs before Accepted.
    assert_stops(StandIn::new(|game, _| right(game)), &[]);
    // Confirming a time-out, shrinking it, and last of all confirming that.
    assert_stops(StandIn::new(slow_from(2)), &[1, 2]);
}

#[test]
fn a_budget_can_keep_long_games_from_a_program() {
    let longest_played = |longest_game| {
        let mut program = StandIn::new(|game, _| one_too_high(game));
        let budget = Budget {
            longest_game,
            ..PLAN.budget
        };
        let report = program.judge_by(&Plan { budget, ..PLAN });
        assert_eq!(report.verdict, Verdict::WrongAnswer);
        let seconds = program.log.iter().map(|(run, _)| run.right.second);
        seconds.max().unwrap()
    };
    assert_eq!(longest_played(None), 10_000);
    assert!(longest_played(Some(200)) <= 200);
}

#[test]
fn a_program_that_has_filled_a_pipe_when_it_reaches_a_limit_has_too_much_output() {
    let game = "2 0 1 1 D".parse().unwrap();
    for (exit, verdict) in [
        (Exit::OutOfTime, Verdict::TimeLimit),
        (Exit::OutOfMemory, Verdict::MemoryLimit),
    ] {
        let verdict_after = |bytes| Run::new(&game, exit.clone(), &"x".repeat(bytes), "").verdict();
        assert_eq!(
            [1000, 60_000].map(verdict_after),
            [verdict, Verdict::OutputLimit]
        );
    }
}
