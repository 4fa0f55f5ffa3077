//! Quick runs are believed only as far as fresh processes bear them out.

use std::time::Duration;

use baem::internal::cases::samples;
use baem::internal::mistakes::Output;
use baem::internal::report::Note;
use baem::internal::run::{Exit, Run, Usage, Verdict};
use baem::internal::runner::Isolation;

use crate::stand_in::{GAMES, StandIn, ends, prints, right};

fn hosted(run: Run) -> Run {
    Run {
        was_hosted: true,
        ..run
    }
}

#[test]
fn the_samples_and_the_heaviest_games_are_run_fresh_and_give_the_usage() {
    let mut fresh = Vec::new();
    let report = StandIn::new(|game, batch| {
        let mut usage = Usage {
            time: Duration::from_secs(9),
            megabytes: 999,
        };
        if batch.isolation != Isolation::Shared {
            fresh.push(game.clone());
            usage = Usage {
                time: Duration::from_millis(baem::solve(game).second),
                megabytes: game.board().into(),
            };
        }
        Run {
            usage,
            ..right(game)
        }
    })
    .judge();
    assert_eq!(fresh[..3], samples());
    assert_eq!(fresh.len(), 6);
    assert_eq!(
        report.usage,
        Some(Usage {
            time: Duration::from_secs(10),
            megabytes: 100
        })
    );
}

#[test]
fn a_failure_that_only_a_shared_interpreter_shows_is_no_verdict() {
    for fails_from_board in [2, 100] {
        let report = StandIn::new(|game, batch| match batch.isolation {
            Isolation::Shared if game.board() >= fails_from_board => {
                hosted(ends(game, Exit::Code(1)))
            }
            _ => right(game),
        })
        .judge();
        assert_eq!((report.verdict, report.games), (Verdict::Accepted, GAMES));
        assert_eq!(report.notes, []);
    }
}

#[test]
fn a_failure_that_a_shared_interpreter_hides_is_found() {
    let report = StandIn::new(|game, batch| match baem::solve(game).second {
        10_000 if batch.isolation != Isolation::Shared => ends(game, Exit::Code(1)),
        _ => right(game),
    })
    .judge();
    assert_eq!(report.verdict, Verdict::RuntimeError);
}

#[test]
fn a_crash_that_only_a_shared_interpreter_shows_does_not_spoil_the_name() {
    let report = StandIn::new(|game, batch| match batch.isolation {
        Isolation::Shared if game.board() == 99 => ends(game, Exit::Code(1)),
        _ => prints(game, baem::solve(game).second + 1),
    })
    .judge();
    assert_eq!(report.mistake_ids(), ["answer-one-high"]);
    assert_eq!(report.notes, []);
}

#[test]
fn a_counterexample_that_a_fresh_process_passes_is_not_reported() {
    let report = StandIn::new(|game, batch| {
        let is_wrong =
            game.board() == 6 || batch.isolation == Isolation::Shared && game.board() == 2;
        if is_wrong {
            prints(game, 0)
        } else {
            right(game)
        }
    })
    .judge();
    assert_eq!(report.counterexample.unwrap().game.board(), 6);
}

#[test]
fn an_interpreter_that_always_hangs_is_soon_given_up() {
    let mut program = StandIn::new(|game, batch| match batch.isolation {
        Isolation::Shared => ends(game, Exit::OutOfTime),
        _ => right(game),
    });
    assert_eq!(program.judge().verdict, Verdict::Accepted);
    assert_eq!(
        program.log.iter().filter(|(run, _)| run.overran()).count(),
        3
    );
}

#[test]
fn runs_that_disturb_each_other_are_played_one_at_a_time() {
    let report = StandIn::new(|game, batch| match batch.isolation {
        Isolation::Alone => right(game),
        _ => prints(game, 0),
    })
    .judge();
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(matches!(report.notes[..], [Note::Unrepeated { .. }]));
}

#[test]
fn one_failure_of_a_fresh_process_is_not_forgotten() {
    let mut is_first = true;
    let report = StandIn::new(|game, _| {
        if std::mem::take(&mut is_first) {
            prints(game, 0)
        } else {
            right(game)
        }
    })
    .judge();
    let [game, ..] = samples();
    assert_eq!(
        report.notes,
        [Note::Unrepeated {
            game,
            result: Output::Number(0)
        }]
    );
}

#[test]
fn an_answer_that_follows_the_seed_is_said_to_vary() {
    let report =
        StandIn::new(|game, batch| prints(game, if batch.seed == 4 { 1 } else { 0 })).judge();
    let game = report.counterexample.unwrap().game;
    let results = [Output::Number(0), Output::Number(1)];
    assert_eq!(report.notes[0], Note::Varies { game, results });
}

#[test]
fn a_program_that_fails_now_and_then_is_wrong_and_said_to_vary() {
    let mut runs = 0;
    let report = StandIn::new(|game, _| {
        runs += 1;
        if runs % 50 == 0 {
            prints(game, 0)
        } else {
            right(game)
        }
    })
    .judge();
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert_eq!(report.counterexample.unwrap().output, "0");
    assert!(
        matches!(report.notes[0], Note::Varies { .. }),
        "{:?}",
        report.notes
    );
}

#[test]
fn a_clock_among_debugging_prints_is_no_variation() {
    let mut clock = 0;
    let report = StandIn::new(|game, _| {
        clock += 1;
        prints(game, format!("{}\ntook {clock}", baem::solve(game).second))
    })
    .judge();
    assert_eq!(report.mistake_ids(), ["extra-output"]);
    assert_eq!(report.notes, []);
}
