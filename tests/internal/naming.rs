//! Wrong programs, each the learner's right one with a step replaced.

use baem::Game;
use baem::internal::report::{Note, Report};
use baem::internal::run::Verdict::{self, RuntimeError, WrongAnswer};

use crate::learner::{Grid, Learner, RIGHT, STEPS, Variables, require};
use crate::stand_in::GAMES;

fn unmark_start(v: &mut Variables) {
    v.body[(1, 1)] = false;
}

fn leave_apple(v: &mut Variables) {
    v.push_head();
    if !v.apple[v.head] {
        v.pop_tail();
    }
}

fn turn_a_second_early(v: &mut Variables) {
    v.turn_at(v.time + 1, |d| (d + 3) % 4);
}

fn turn_left_by_subtracting(v: &mut Variables) {
    v.turn_at(v.time, |d| (d - 1) % 4);
}

fn move_head_noisily(v: &mut Variables) {
    v.print(format!("at {} {}", v.head.0, v.head.1));
    (RIGHT.move_head)(v);
}

/// The report, after a check of its verdict and that its counterexample is real.
#[track_caller]
fn judged(program: Learner, verdict: Verdict) -> (Report, Game) {
    let report = program.judge();
    assert_eq!(report.verdict, verdict, "{report:#?}");
    let game = report.counterexample.as_ref().unwrap().game.clone();
    assert_eq!(program.play(&game).verdict(), verdict, "{game}");
    (report, game)
}

#[track_caller]
fn assert_named(program: Learner, verdict: Verdict, ids: &[&str]) {
    let (report, game) = judged(program, verdict);
    assert_eq!(report.mistake_ids(), ids, "{report:#?}");
    let lines = game.apples().len() + game.turns().len();
    assert!(game.board() <= 6 && lines <= 10, "{game}");
}

/// The notes on a program for which no mistake is named.
#[track_caller]
fn unnamed(program: Learner, verdict: Verdict) -> Vec<Note> {
    let (report, _) = judged(program, verdict);
    assert!(report.mistakes.is_empty(), "{report:#?}");
    report.notes
}

macro_rules! each_is_named {
    ($($id:ident: $verdict:ident, $step:ident = $replacement:expr;)*) => {
        $(
            #[test]
            fn $id() {
                let program = Learner { $step: $replacement, ..RIGHT };
                assert_named(program, $verdict, &[&stringify!($id).replace('_', "-")]);
            }
        )*

        #[test]
        fn every_mistake_has_a_program_here() {
            let ids = baem::internal::mistakes::CATALOGUE.iter().map(|mistake| mistake.id);
            assert_eq!(Vec::from_iter(ids), [$(stringify!($id).replace('_', "-")),*]);
        }
    };
}

each_is_named! {
    start_not_solid: WrongAnswer, set_up = unmark_start;
    step_cap: WrongAnswer, goes_on = |v| v.time < v.n * v.n;
    time_as_duration: WrongAnswer, set_up = |v| {
        for index in 1..v.turns.len() {
            v.turns[index].0 += v.turns[index - 1].0;
        }
    };
    first_turn_only: WrongAnswer, turn = |v| {
        (RIGHT.turn)(v);
        v.next = 0;
    };
    turn_early: WrongAnswer, turn = turn_a_second_early;
    turn_late: WrongAnswer, turn = |v| v.turn_at(v.time - 1, |d| (d + 3) % 4);
    apple_stays: WrongAnswer, move_body = leave_apple;
    meal_not_solid: WrongAnswer, move_body = |v| {
        let is_meal = v.apple[v.head];
        (RIGHT.move_body)(v);
        v.body[v.head] &= !is_meal;
    };
    stops_after_last_turn: RuntimeError, turn = |v| {
        require(v.next < v.turns.len());
        (RIGHT.turn)(v);
    };
    apples_ignored_after_last_turn: WrongAnswer, move_body = |v| {
        v.apple[v.head] &= v.next < v.turns.len();
        (RIGHT.move_body)(v);
    };
    tail_first: WrongAnswer, is_fatal = |v| {
        v.is_outside(1, v.n) || v.snake.iter().skip(1).any(|&cell| cell == v.head)
    };
    left_turn_negative: RuntimeError, turn = turn_left_by_subtracting;
    apple_transposed: WrongAnswer, set_up = |v| {
        v.apple = Grid::marking(v.apples.iter().map(|&(row, col)| (col, row)));
    };
    apple_off_by_one: WrongAnswer, set_up = |v| {
        v.apple = Grid::marking(v.apples.iter().map(|&(row, col)| (row + 1, col + 1)));
    };
    tail_by_neighbour: WrongAnswer, move_body = |v| {
        v.push_head();
        if !std::mem::take(&mut v.apple[v.head]) {
            let (row, col) = v.snake[0];
            let mut around = STEPS.iter().map(|step| (row + step.0, col + step.1));
            v.snake[0] = around.find(|&cell| v.body[cell]).unwrap_or((row, col));
            v.body[(row, col)] = false;
        }
    };
    no_body_collision: WrongAnswer, is_fatal = |v| v.is_outside(1, v.n);
    never_shrinks: WrongAnswer, move_body = Variables::push_head;
    turns_swapped: WrongAnswer, set_up = |v| {
        for (_, letter) in &mut v.turns {
            *letter = if *letter == 'L' { 'D' } else { 'L' };
        }
    };
    board_too_big: WrongAnswer, is_fatal = |v| v.is_outside(0, v.n) || v.body[v.head];
    board_too_small: WrongAnswer, is_fatal = |v| v.is_outside(1, v.n - 1) || v.body[v.head];
    answer_one_low: WrongAnswer, finish = |v| v.print(v.time - 1);
    answer_one_high: WrongAnswer, finish = |v| v.print(v.time + 1);
    extra_output: WrongAnswer, move_head = move_head_noisily;
}

#[test]
fn the_right_program_is_accepted() {
    let report = RIGHT.judge();
    assert_eq!((report.verdict, report.games), (Verdict::Accepted, GAMES));
    assert!(report.counterexample.is_none() && report.notes.is_empty());
}

#[test]
fn several_mistakes_are_all_named() {
    let two = Learner {
        move_body: leave_apple,
        turn: turn_a_second_early,
        ..RIGHT
    };
    assert_named(two, WrongAnswer, &["turn-early", "apple-stays"]);
    let three = Learner {
        set_up: unmark_start,
        ..two
    };
    assert_named(
        three,
        WrongAnswer,
        &["start-not-solid", "turn-early", "apple-stays"],
    );
}

#[test]
fn logic_is_diagnosed_through_debugging_prints() {
    let before = Learner {
        move_head: move_head_noisily,
        move_body: leave_apple,
        ..RIGHT
    };
    assert_named(before, WrongAnswer, &["apple-stays", "extra-output"]);
    let afterwards = Learner {
        turn: turn_a_second_early,
        finish: |v| v.print(format!("{}\nlength {}", v.time, v.snake.len())),
        ..RIGHT
    };
    assert_named(afterwards, WrongAnswer, &["turn-early", "extra-output"]);
}

#[test]
fn one_result_for_every_game_is_said_plainly_and_not_named() {
    let dies_at_once = Learner {
        is_fatal: |v| v.is_outside(2, v.n),
        ..RIGHT
    };
    assert_eq!(
        unnamed(dies_at_once, WrongAnswer),
        [Note::Constant("1".into())]
    );
    let silent = Learner {
        finish: |_| {},
        ..RIGHT
    };
    assert_eq!(
        unnamed(silent, WrongAnswer),
        [Note::Constant(String::new())]
    );
}

#[test]
fn a_name_survives_a_crash_on_other_games() {
    let program = Learner {
        set_up: |v| {
            unmark_start(v);
            require(v.n < 100);
        },
        ..RIGHT
    };
    let (report, _) = judged(program, WrongAnswer);
    assert_eq!(report.mistake_ids(), ["start-not-solid"]);
    let [
        Note::LeftOver { game: None, .. },
        Note::AlsoFails {
            game,
            verdict: RuntimeError,
            ..
        },
    ] = &report.notes[..]
    else {
        panic!("{:?}", report.notes)
    };
    assert_eq!(
        (game.board(), game.apples().len(), game.turns().len()),
        (100, 0, 1)
    );
}

#[test]
fn a_name_survives_a_rare_second_fault_and_says_what_is_left() {
    let program = Learner {
        turn: turn_a_second_early,
        finish: |v| v.print(v.time + 7 * i32::from(v.apples.len() == 100)),
        ..RIGHT
    };
    let (report, _) = judged(program, WrongAnswer);
    assert_eq!(report.mistake_ids(), ["turn-early"]);
    let [
        Note::LeftOver {
            game: Some(game), ..
        },
    ] = &report.notes[..]
    else {
        panic!("{:?}", report.notes)
    };
    assert_eq!(game.apples().len(), 100);
}

/// The counterexample is the least that shows the fault, by one measure of it.
#[track_caller]
fn assert_shown(program: Learner, verdict: Verdict, measure: fn(&Game) -> u64, least: u64) {
    let (report, game) = judged(program, verdict);
    assert!(report.mistakes.is_empty(), "{report:#?}");
    assert_eq!(measure(&game), least, "{game}");
}

#[test]
fn a_fault_at_a_limit_of_the_input_is_shown_but_not_named() {
    let with = |set_up| Learner { set_up, ..RIGHT };
    assert_shown(
        with(|v| v.turns.truncate(99)),
        WrongAnswer,
        |game| game.turns().len() as u64,
        100,
    );
    let loses_apples = with(|v| {
        if v.apples.len() == 100 {
            v.apple = Grid::marking([]);
        }
    });
    assert_shown(
        loses_apples,
        WrongAnswer,
        |game| game.apples().len() as u64,
        100,
    );
    let short_clock = with(|v| require(v.turns.iter().all(|&(x, _)| x < 10_000)));
    assert_shown(
        short_clock,
        RuntimeError,
        |game| game.turns().last().unwrap().second(),
        10_000,
    );
}

#[test]
fn a_fault_at_a_limit_of_the_play_is_shown_but_not_named() {
    let narrow = Learner {
        move_body: |v| {
            require(v.head.1 < 100);
            (RIGHT.move_body)(v);
        },
        ..RIGHT
    };
    assert_shown(narrow, RuntimeError, |game| game.board().into(), 100);
    let short_queue = Learner {
        move_body: |v| {
            require(v.snake.len() < 101);
            (RIGHT.move_body)(v);
        },
        ..RIGHT
    };
    assert_shown(
        short_queue,
        RuntimeError,
        |game| baem::solve(game).length,
        101,
    );
    let impatient = Learner {
        goes_on: |v| v.time < 9999,
        ..RIGHT
    };
    assert_shown(
        impatient,
        WrongAnswer,
        |game| baem::solve(game).second,
        10_000,
    );
}

#[test]
fn a_fault_that_known_mistakes_can_imitate_is_not_named() {
    let with = |set_up| Learner { set_up, ..RIGHT };
    let always_left = with(|v| v.turns.iter_mut().for_each(|turn| turn.1 = 'L'));
    unnamed(always_left, WrongAnswer);
    let bad_table = Learner {
        turn: |v| v.turn_at(v.time, |d| [3, 0, 3, 2][d as usize]),
        ..RIGHT
    };
    unnamed(bad_table, WrongAnswer);
    unnamed(with(|v| v.d = 1), WrongAnswer);
    let starts_inside = with(|v| {
        v.head = (2, 2);
        v.push_head();
        v.pop_tail();
    });
    unnamed(starts_inside, WrongAnswer);
    let crashes_on_turning = Learner {
        turn: |v| require(v.time < v.turns[0].0),
        ..RIGHT
    };
    unnamed(crashes_on_turning, RuntimeError);
}

#[test]
fn an_index_that_goes_negative_unchecked_is_named() {
    let reads_garbage = Learner {
        turn: turn_left_by_subtracting,
        move_head: |v| v.step(if v.d < 0 { (0, 0) } else { STEPS[v.d as usize] }),
        ..RIGHT
    };
    assert_named(reads_garbage, WrongAnswer, &["left-turn-negative"]);
}

#[test]
fn right_answers_with_a_bad_exit_code_are_told_so() {
    let program = Learner {
        finish: |v| {
            v.print(v.time);
            require(false);
        },
        ..RIGHT
    };
    assert_eq!(
        unnamed(program, RuntimeError).last(),
        Some(&Note::OnlyTheExit)
    );
}

#[test]
fn a_fault_that_only_resembles_a_known_mistake_is_not_named() {
    let never_turns_left = Learner {
        turn: |v| v.turn_at(v.time, |d| d),
        ..RIGHT
    };
    let one_wall_out = Learner {
        is_fatal: |v| v.is_outside(1, v.n + 1) || v.head.1 > v.n || v.body[v.head],
        ..RIGHT
    };
    let prints_zero = Learner {
        finish: |v| v.print(0),
        ..RIGHT
    };
    for program in [never_turns_left, one_wall_out, prints_zero] {
        unnamed(program, WrongAnswer);
    }
}

#[test]
fn debugging_prints_are_named_beside_a_fault_that_is_not() {
    let program = Learner {
        move_head: move_head_noisily,
        set_up: |v| v.turns.truncate(2),
        ..RIGHT
    };
    let (report, _) = judged(program, WrongAnswer);
    assert_eq!(report.mistake_ids(), ["extra-output"]);
    assert!(matches!(report.notes[..], [Note::Unexplained { .. }]));
}
