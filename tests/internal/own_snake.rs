//! Reading a snake from a log, which here comes from a Rust function and no interpreter.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Write;

use baem::internal::contest::Limits;
use baem::internal::instrument::{Bounds, LOG_IS_FULL, SourceMap, instrument};
use baem::internal::point::Point;
use baem::internal::report::Report;
use baem::internal::run::{Exit, Run, Verdict};
use baem::internal::trace::{self, Clue, Difference, Misstep, OwnSnake, Traces};
use baem::{Cause, Game, Side, Timeline, Turn};

use crate::render::in_each_language;
use crate::sources::source;
use crate::stand_in::prints;

/// `Program::play` logs what this would do. The names say the opposite of what they hold.
const SOURCE: &str = "walls = read_board()
apples = first_cell()
plan = read_turns()
row = head = 0
while is_early(head):
    head += 1
    time, size = moved(time, size, row)
    if is_outside(time, size) or walls[time][size] == 5:
        break
    apples.append((time, size))
    if walls[time][size] != 9:
        clear(walls, apples.pop(0))
    walls[time][size] = 5
    if head in plan:
        row = turned(row)
print(head)
";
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

#[derive(Clone, Copy, Default)]
struct Program {
    fault: Fault,
    counts_from_zero: bool,
    is_column_first: bool,
    hides_queue: bool,
    hides_grid: bool,
    hides_head: bool,
}

struct Logger<'a> {
    map: &'a SourceMap,
    hidden: Vec<&'a str>,
    site: usize,
    output: String,
}

impl Logger<'_> {
    fn write(&mut self, code: &str, rest: &str) -> &mut Self {
        let mut sites = self.map.sites.iter();
        self.site = sites
            .position(|site| SOURCE[site.bytes.clone()] == *code)
            .unwrap();
        writeln!(self.output, "\x1e\x1f{}{rest}", self.site).unwrap();
        self
    }

    fn ran(&mut self, code: &str) -> &mut Self {
        self.write(code, "")
    }

    fn test(&mut self, code: &str, result: bool) -> bool {
        self.write(code, &format!("\t{}", u8::from(result)));
        result
    }

    /// The value has spaces in place of tabs.
    fn look(&mut self, name: &str, value: impl ToString) -> &mut Self {
        let variable = self
            .map
            .variables
            .iter()
            .position(|variable| variable.name == name)
            .unwrap();
        if !self.hidden.contains(&name) {
            let value = value.to_string().replace(' ', "\t");
            writeln!(self.output, "\x1e\x1f{}\t{variable}\t{value}", self.site).unwrap();
        }
        self
    }
}

impl Program {
    fn raw(self, (row, col): (i32, i32)) -> (i32, i32) {
        let shift = i32::from(self.counts_from_zero);
        match self.is_column_first {
            true => (col - shift, row - shift),
            false => (row - shift, col - shift),
        }
    }

    fn grid(self, game: &Game, marks: &BTreeMap<(i32, i32), u8>) -> String {
        let marks = BTreeMap::from_iter(marks.iter().map(|(&cell, mark)| (self.raw(cell), mark)));
        let side = 0..=game.board() as i32;
        let row = |row| {
            String::from_iter(
                side.clone()
                    .map(|col| format!("{} ", marks.get(&(row, col)).unwrap_or(&&0))),
            )
        };
        format!(
            "[ {}]",
            String::from_iter(side.clone().map(|number| format!("[ {}] ", row(number))))
        )
    }

    fn queue(self, cells: &VecDeque<(i32, i32)>) -> String {
        let cells = cells.iter().map(|&cell| self.raw(cell));
        format!(
            "[ {}]",
            String::from_iter(cells.map(|(a, b)| format!("( {a} {b} ] ")))
        )
    }

    /// Gives the answer, or `None` if the program never ends.
    fn play(self, game: &Game, log: &mut Logger) -> Option<i64> {
        let apples = game.apples().iter();
        let mut marks =
            BTreeMap::from_iter(apples.map(|apple| ((apple.row as i32, apple.col as i32), 9)));
        let (mut head, mut heading, mut time) = ((1, 1), 0, 0);
        let mut body = VecDeque::from([head]);
        if self.fault != Fault::StartUnmarked {
            marks.insert(head, 5);
        }
        let turns = String::from_iter(
            game.turns()
                .iter()
                .map(|turn| format!("{} ", turn.to_string().replace(' ', " '") + "'")),
        );
        log.ran("walls = read_board()")
            .look("walls", self.grid(game, &marks));
        log.ran("apples = first_cell()")
            .look("apples", self.queue(&body));
        log.ran("plan = read_turns()")
            .look("plan", format!("{{ {turns}]"));
        log.ran("row = head = 0").look("row", 0).look("head", 0);
        while log.test(
            "is_early(head)",
            self.fault != Fault::StopsAfterFive || time < 5,
        ) {
            if self.fault == Fault::Spins && time == 5 {
                (0..2000).for_each(|_| _ = log.test("is_early(head)", true));
                return None;
            }
            let step = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading];
            (time, head) = (time + 1, (head.0 + step.0, head.1 + step.1));
            log.ran("head += 1").look("head", time);
            log.ran("time, size = moved(time, size, row)")
                .look("time", self.raw(head).0)
                .look("size", self.raw(head).1);
            let inside = 1..=game.board() as i32;
            let is_outside = !inside.contains(&head.0)
                || !inside.contains(&head.1)
                || self.fault == Fault::DiesAtOnce;
            let hits_body = marks.get(&head) == Some(&5) && self.fault != Fault::NoBodyCheck;
            if log.test("is_outside(time, size)", is_outside)
                || log.test("walls[time][size] == 5", hits_body)
            {
                log.ran("break");
                break;
            }
            body.push_back(head);
            log.ran("apples.append((time, size))")
                .look("apples", self.queue(&body));
            if log.test("walls[time][size] != 9", marks.get(&head) != Some(&9)) {
                let tail = body.pop_front().unwrap();
                if self.fault != Fault::TailNotCleared {
                    marks.remove(&tail);
                }
                log.ran("clear(walls, apples.pop(0))")
                    .look("walls", self.grid(game, &marks))
                    .look("apples", self.queue(&body));
            }
            marks.insert(head, 5);
            log.ran("walls[time][size] = 5")
                .look("walls", self.grid(game, &marks));
            let late = u64::from(self.fault == Fault::TurnsLate);
            let turn = game
                .turns()
                .iter()
                .find(|turn| turn.second() + late == time as u64);
            let turn = turn.filter(|_| self.fault != Fault::IgnoresTurns);
            log.test("head in plan", turn.is_some());
            if let Some(turn) = turn {
                heading = (heading + if turn.side() == Side::Left { 3 } else { 1 }) % 4;
                log.ran("row = turned(row)").look("row", heading);
            }
        }
        log.ran("print(head)");
        Some(time - i64::from(self.fault == Fault::PrintsOneLess))
    }

    fn traces(self, game: &str) -> Traces {
        let source = source("a.py", SOURCE);
        let (_, map) = instrument(
            &source,
            Bounds {
                bytes: 0,
                row_length: 0,
            },
        )
        .unwrap();
        let hidden = [
            ("apples", self.hides_queue),
            ("walls", self.hides_grid),
            ("time", self.hides_head),
        ];
        let hidden = Vec::from_iter(
            hidden
                .iter()
                .filter(|(_, is_hidden)| *is_hidden)
                .map(|(name, _)| *name),
        );
        let games = [&trace::calibration_games()[..], &[game.parse().unwrap()]].concat();
        let runs = games.iter().map(|game| {
            let mut log = Logger {
                map: &map,
                hidden: hidden.clone(),
                site: 0,
                output: String::new(),
            };
            match self.play(game, &mut log) {
                Some(answer) => (
                    prints(game, answer),
                    Run::new(game, Exit::SUCCESS, &format!("{}{answer}", log.output), ""),
                ),
                None => (
                    Run::new(game, Exit::OutOfTime, "", ""),
                    Run::new(game, Exit::Code(LOG_IS_FULL), &log.output, ""),
                ),
            }
        });
        let (plain, traced) = runs.unzip();
        Traces {
            source,
            map,
            traced,
            plain,
        }
    }

    fn read(self, game: &str) -> Option<OwnSnake> {
        self.traces(game).own_snake(&[], None)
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
fn a_divergence_has_its_second_variable_and_line_and_only_evidence_puts_the_line_at_fault() {
    let cell = |row, col| Point { row, col };
    let astray = Difference::Head {
        should: cell(2, 5),
        is: cell(1, 6),
    };
    for (fault, game, wanted) in [
        (
            Fault::StartUnmarked,
            LOOP,
            (0, Difference::Lacks(cell(1, 1)), "walls", Some((1, false))),
        ),
        (
            Fault::TailNotCleared,
            "2 0 3 1 D 2 D 3 D",
            (1, Difference::Keeps(cell(1, 1)), "walls", None),
        ),
        (
            Fault::IgnoresTurns,
            ROAM,
            (5, astray, "time, size", Some((14, true))),
        ),
        (
            Fault::TurnsLate,
            ROAM,
            (5, astray, "time, size", Some((14, false))),
        ),
        (
            Fault::StopsAfterFive,
            ROAM,
            (
                6,
                Difference::Stops(Some(cell(3, 5))),
                "time, size",
                Some((5, true)),
            ),
        ),
        (
            Fault::DiesAtOnce,
            ROAM,
            (
                1,
                Difference::Stops(Some(cell(1, 2))),
                "time, size",
                Some((8, true)),
            ),
        ),
        (
            Fault::NoBodyCheck,
            LOOP,
            (
                4,
                Difference::GoesOn(Cause::Body, cell(1, 1)),
                "time, size",
                Some((8, true)),
            ),
        ),
        (
            Fault::Spins,
            ROAM,
            (6, Difference::Stalls, "time, size", Some((5, false))),
        ),
    ] {
        let found = with(fault).read(game).unwrap().divergence.unwrap();
        let line = found
            .suspect
            .map(|suspect| (suspect.place.first_line, suspect.is_at_fault));
        assert_eq!(
            (
                found.second,
                found.difference,
                found.variable.as_str(),
                line
            ),
            wanted
        );
    }
}

#[test]
fn a_missed_turn_is_named_with_its_test_and_the_values_in_that_test() {
    let found = with(Fault::IgnoresTurns)
        .read(ROAM)
        .unwrap()
        .divergence
        .unwrap();
    assert_eq!(
        found.misstep,
        Some(Misstep::MissedTurn(Turn::new(4, Side::Right)))
    );
    let suspect = found.suspect.unwrap();
    assert_eq!(
        suspect.clue,
        Clue::NeverDiffers("head in plan".into(), false)
    );
    let values = suspect
        .values
        .iter()
        .map(|watched| format!("{} = {}", watched.name, watched.value));
    assert_eq!(
        Vec::from_iter(values),
        ["head = 4", "plan = {4: 'D', 7: 'D', 10: 'L', 12: 'L'}"]
    );
}

#[test]
fn a_clock_that_ends_right_is_not_blamed_for_a_wrong_print() {
    let found = with(Fault::PrintsOneLess)
        .read(LOOP)
        .unwrap()
        .divergence
        .unwrap();
    assert_eq!(
        (found.second, found.difference, found.variable.as_str()),
        (4, Difference::Miscounts(Some(4)), "head")
    );
    let suspect = found.suspect.unwrap();
    assert_eq!(
        (suspect.place.first_line, suspect.clue),
        (16, Clue::GaveAnswer)
    );
}

#[test]
fn each_second_has_the_lines_that_ran_and_the_values_that_changed() {
    let own = Program::default().read("3 0 1 1 D").unwrap();
    let lines = Vec::from_iter(own.activities.iter().map(|activity| &activity.lines[..]));
    let plain_move = [5, 6, 7, 8, 10, 11, 12, 13, 14];
    let turn = [&plain_move[..], &[15]].concat();
    assert_eq!(
        lines,
        [
            &[1, 2, 3, 4][..],
            &turn,
            &plain_move,
            &plain_move,
            &[5, 6, 7, 8, 9, 16]
        ]
    );
    let changes = own.activities[2].changes.iter();
    let changes =
        changes.map(|(variable, value)| format!("{} = {value}", own.variables[*variable]));
    assert_eq!(
        Vec::from_iter(changes),
        [
            "walls = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 5, 0], [0, 0, 0, 0]]",
            "apples = [(2, 2)]",
            "head = 2",
            "time = 2"
        ]
    );
}

#[test]
fn a_copy_that_prints_another_answer_is_not_trusted() {
    for game in [0, 5] {
        let mut traces = Program::default().traces(ROAM);
        traces.plain[game] = prints(&traces.plain[game].game, 1);
        assert_eq!(traces.own_snake(&[], None), None);
    }
}

#[test]
fn a_damaged_log_is_never_a_panic() {
    let whole = with(Fault::TurnsLate).traces(ROAM).traced[5].log.clone();
    let mut snakes = 0;
    for cut in (0..whole.len()).step_by(97) {
        let mut traces = with(Fault::TurnsLate).traces(ROAM);
        traces.traced[5].log = format!(
            "{}]\t*9\t[\n99\t99\t{{\n{}",
            &whole[..cut],
            &whole[(cut + 300).min(whole.len())..]
        );
        snakes += usize::from(traces.own_snake(&[], None).is_some());
    }
    assert!(snakes > 0);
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
