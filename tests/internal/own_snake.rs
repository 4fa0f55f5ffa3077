//! Reading a snake from a log, which here comes from a Rust function and no harness.

use std::collections::VecDeque;
use std::fmt::Write;

use baem::internal::contest::Limits;
use baem::internal::mistakes::Output;
use baem::internal::point::Point;
use baem::internal::report::Report;
use baem::internal::run::Verdict;
use baem::internal::trace::{self, Difference, Divergence, OwnSnake, TracedRun};
use baem::{Cause, Game, Side, Timeline};

use crate::render::in_each_language;
use crate::sources::source;
use crate::stand_in::prints;

const LOOP: &str = "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D";
const ROAM: &str = "7 3 1 3 2 5 4 5 4 4 D 7 D 10 L 12 L";

#[derive(Clone, Copy, Default, PartialEq)]
enum Fault {
    #[default]
    None,
    StartUnmarked,
    TailNotCleared,
    IgnoresTurns,
    TurnsLate,
    StopsAfterFive,
    DiesAtOnce,
    NoBodyCheck,
    PrintsOneLess,
    Spins,
}

/// The names say the opposite of what they hold.
#[derive(Clone, Copy, Default)]
struct Program {
    fault: Fault,
    counts_from_zero: bool,
    is_column_first: bool,
    hides_queue: bool,
    hides_grid: bool,
    hides_head: bool,
}

impl Program {
    fn play(self, game: &Game) -> (String, Option<i64>) {
        let mut log = String::new();
        let mut say = |kind: &str, line: u32, name: &str, values: String| {
            let hidden = [
                ("/apples", self.hides_queue),
                ("/walls", self.hides_grid),
                ("/time", self.hides_head),
            ];
            if !hidden.contains(&(name, true)) {
                writeln!(
                    log,
                    "{}",
                    format!("{kind} {line} {name} {values}").trim_end()
                )
                .unwrap();
            }
        };
        let raw = |(row, col): (i32, i32)| {
            let shift = i32::from(self.counts_from_zero);
            if self.is_column_first {
                (col - shift, row - shift)
            } else {
                (row - shift, col - shift)
            }
        };
        let at = |cell, value: &str| format!("{} {} {value}", raw(cell).0, raw(cell).1);
        let mut apples = Vec::from_iter(
            game.apples()
                .iter()
                .map(|apple| (apple.row as i32, apple.col as i32)),
        );
        say("fill", 1, "/walls", "0".into());
        apples
            .iter()
            .for_each(|&apple| say("mark", 2, "/walls", at(apple, "9")));
        let (mut head, mut step, mut time, mut turns) = ((1, 1), (0, 1), 0, 0);
        let (mut body, mut solid) = (VecDeque::from([head]), Vec::new());
        say("empty", 3, "/apples", String::new());
        say("count", 3, "/apples", at(head, "1"));
        if self.fault != Fault::StartUnmarked {
            solid.push(head);
            say("mark", 3, "/walls", at(head, "5"));
        }
        say("number", 4, "/row", "0".into());
        loop {
            if self.fault == Fault::StopsAfterFive && time == 5 {
                say("branch", 5, "-", "20".into());
                break;
            }
            if self.fault == Fault::Spins && time == 5 {
                (0..2000).for_each(|_| say("branch", 5, "-", "5".into()));
                return (log, None);
            }
            say("branch", 5, "-", "6".into());
            (time, head) = (time + 1, (head.0 + step.0, head.1 + step.1));
            say("number", 6, "/head", time.to_string());
            say("number", 7, "/time", raw(head).0.to_string());
            say("number", 7, "/size", raw(head).1.to_string());
            let inside = 1..=game.board() as i32;
            let hits_body = solid.contains(&head) && self.fault != Fault::NoBodyCheck;
            if !inside.contains(&head.0)
                || !inside.contains(&head.1)
                || hits_body
                || self.fault == Fault::DiesAtOnce
            {
                say("branch", 8, "-", "9".into());
                break;
            }
            say("branch", 8, "-", "10".into());
            body.push_back(head);
            solid.push(head);
            say("count", 10, "/apples", at(head, "1"));
            say("mark", 11, "/walls", at(head, "5"));
            if apples.contains(&head) {
                apples.retain(|&apple| apple != head);
            } else {
                let tail = body.pop_front().unwrap();
                say("count", 12, "/apples", at(tail, "0"));
                if self.fault != Fault::TailNotCleared {
                    solid.retain(|&cell| cell != tail);
                    say("mark", 13, "/walls", at(tail, "0"));
                }
            }
            let late = u64::from(self.fault == Fault::TurnsLate);
            let turn = game
                .turns()
                .iter()
                .find(|turn| turn.second() + late == time as u64);
            if let Some(turn) = turn.filter(|_| self.fault != Fault::IgnoresTurns) {
                step = if turn.side() == Side::Left {
                    (-step.1, step.0)
                } else {
                    (step.1, -step.0)
                };
                turns += 1;
                say("number", 14, "/row", turns.to_string());
            }
        }
        say("end", 20, "-", String::new());
        (
            log,
            Some(time - i64::from(self.fault == Fault::PrintsOneLess)),
        )
    }

    fn read(self, game: &str) -> Option<OwnSnake> {
        let games = [&trace::calibration_games()[..], &[game.parse().unwrap()]].concat();
        let runs = Vec::from_iter(games.iter().map(|game| self.play(game)));
        let traced_run = |(game, (log, answer)): (_, &'_ (String, Option<i64>))| {
            (game, log.clone(), answer.map(Output::Number))
        };
        let seen = Vec::from_iter(games.iter().zip(&runs).map(traced_run));
        let traced_runs = Vec::from_iter(
            seen.iter()
                .map(|(game, log, result)| TracedRun::new(game, log, *result)),
        );
        let (last, calibrations) = traced_runs.split_last().unwrap();
        trace::own_snake(calibrations, last, &source("a.py", "a line\n".repeat(20)))
    }
}

fn with(fault: Fault) -> Program {
    Program {
        fault,
        ..Program::default()
    }
}

#[test]
fn a_right_snake_is_read_however_it_is_kept() {
    let game: Game = ROAM.parse().unwrap();
    let timeline = Timeline::new(&game);
    let states = (0..timeline.outcome().second).map(|second| timeline.at(second).unwrap());
    let right = Vec::from_iter(states.map(|state| (state.head().into(), state.length() as usize)));
    for ways in 0..16 {
        let program = Program {
            counts_from_zero: ways & 1 > 0,
            is_column_first: ways & 2 > 0,
            hides_queue: ways / 4 == 1,
            hides_grid: ways / 4 == 2,
            hides_head: ways / 4 == 3,
            ..Program::default()
        };
        let own = program.read(ROAM).unwrap();
        let seen = Vec::from_iter(own.seconds.iter().map(|seen| (seen.head, seen.length)));
        assert_eq!((seen, own.divergence), (right.clone(), None), "{ways}");
    }
}

#[test]
fn a_divergence_has_its_second_variable_and_line() {
    let cell = |row, col| Point { row, col };
    let astray = Difference::Head {
        should: cell(2, 5),
        is: cell(1, 6),
    };
    for (fault, game, second, difference, variable, line) in [
        (
            Fault::StartUnmarked,
            LOOP,
            0,
            Difference::Lacks(cell(1, 1)),
            "walls",
            1,
        ),
        (
            Fault::TailNotCleared,
            "2 0 3 1 D 2 D 3 D",
            1,
            Difference::Keeps(cell(1, 1)),
            "walls",
            3,
        ),
        (Fault::IgnoresTurns, ROAM, 5, astray, "time, size", 7),
        (Fault::TurnsLate, ROAM, 5, astray, "time, size", 7),
        (
            Fault::StopsAfterFive,
            ROAM,
            6,
            Difference::Stops(Some(cell(3, 5))),
            "time, size",
            5,
        ),
        (
            Fault::DiesAtOnce,
            ROAM,
            1,
            Difference::Stops(Some(cell(1, 2))),
            "time, size",
            8,
        ),
        (
            Fault::NoBodyCheck,
            LOOP,
            4,
            Difference::GoesOn(Cause::Body, cell(1, 1)),
            "time, size",
            7,
        ),
        (Fault::Spins, ROAM, 6, Difference::Stalls, "time, size", 5),
    ] {
        let divergence = with(fault).read(game).unwrap().divergence.unwrap();
        assert_eq!(
            (
                divergence.second,
                divergence.difference,
                divergence.variable.as_str(),
                divergence.place.unwrap().first_line
            ),
            (second, difference, variable, line)
        );
    }
}

#[test]
fn a_clock_that_ends_right_is_not_blamed_for_a_wrong_print() {
    let own = with(Fault::PrintsOneLess).read(LOOP).unwrap();
    let expected = Divergence {
        second: 4,
        difference: Difference::Miscounts(Some(4)),
        variable: "head".into(),
        place: None,
    };
    assert_eq!(own.divergence, Some(expected));
}

#[test]
fn a_snake_with_no_body_is_followed_by_its_head() {
    let bodiless = Program {
        hides_queue: true,
        hides_grid: true,
        ..with(Fault::TurnsLate)
    };
    let own = bodiless.read(ROAM).unwrap();
    assert_eq!((own.has_body, own.divergence.unwrap().second), (false, 5));
}

#[test]
fn counters_alone_are_never_taken_for_a_snake() {
    for fault in [Fault::None, Fault::TurnsLate, Fault::StopsAfterFive] {
        let unreadable = Program {
            hides_queue: true,
            hides_grid: true,
            hides_head: true,
            ..with(fault)
        };
        assert_eq!(unreadable.read(ROAM), None);
    }
}

#[test]
fn a_fault_that_changes_nothing_in_this_game_is_no_divergence() {
    assert_eq!(
        with(Fault::StartUnmarked).read(ROAM).unwrap().divergence,
        None
    );
}

#[test]
fn a_divergence_is_shown_with_both_boards() {
    let report = Report {
        counterexample: Some(prints(&LOOP.parse().unwrap(), 5)),
        own_snake: with(Fault::StartUnmarked).read(LOOP),
        ..Report::new(Verdict::WrongAnswer, 100, Limits::PROBLEM)
    };
    insta::assert_snapshot!(in_each_language(&report));
}
