//! The rules for what the lines say: their order, their counts and their limits.
//!
//! Unlike the library's reader, this check is strict, and continues after an error.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{APPLES, BOARD, Breach, SECONDS, TURNS};
use crate::GameError;
use crate::internal::text::{Filling, Message, input, validate};
use crate::read::{Part, Problem};

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Number(i128),
    Letter,
}
use Field::{Letter, Number};

/// One count, apple or turn.
struct Row {
    line: usize,
    fields: Vec<Field>,
}

pub fn check(lines: &[String]) -> Vec<Breach> {
    let rows = (1..).zip(lines).map(|(line, text)| Row {
        line,
        fields: fields(text),
    });
    let mut rows: Vec<Row> = rows.filter(|row| !row.fields.is_empty()).collect();
    let mut checker = Checker {
        breaches: Vec::new(),
        last_line: lines.len().max(1),
    };
    if let Some(regrouped) = regroup(&rows) {
        let kept: HashMap<_, _> = regrouped
            .iter()
            .map(|row| (row.line, &row.fields))
            .collect();
        for row in rows
            .iter()
            .filter(|row| kept.get(&row.line) != Some(&&row.fields))
        {
            checker.add(row.line, validate::line_breaks());
        }
        rows = regrouped;
    }
    checker.game(&rows);
    checker.breaches
}

/// The numbers and letters that a line begins with.
fn fields(line: &str) -> Vec<Field> {
    let words = line
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .filter(|word| !word.is_empty());
    let field = |word: &str| match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(Letter),
        digits if digits.iter().all(u8::is_ascii_digit) => {
            Some(Number(word.parse().unwrap_or(i128::MAX)))
        }
        _ => word.parse().ok().map(Number),
    };
    words.map_while(field).collect()
}

/// The fields regrouped into rows as K and L require, if the fields make exactly one game.
fn regroup(rows: &[Row]) -> Option<Vec<Row>> {
    let mut fields = rows
        .iter()
        .flat_map(|row| row.fields.iter().map(|&field| (row.line, field)));
    let mut regrouped = Vec::new();
    let mut take = |width| {
        let (lines, fields): (Vec<_>, Vec<_>) = fields.by_ref().take(width).unzip();
        let last = *fields.get(width - 1)?;
        regrouped.push(Row {
            line: lines[0],
            fields,
        });
        Some(last)
    };
    take(1)?;
    for wants_letter in [false, true] {
        let Number(count) = take(1)? else { return None };
        (0..count).try_for_each(|_| ((take(2)? == Letter) == wants_letter).then_some(()))?;
    }
    fields.next().is_none().then_some(regrouped)
}

struct Checker {
    breaches: Vec<Breach>,
    last_line: usize,
}

impl Checker {
    fn game(&mut self, rows: &[Row]) {
        let Some(first) = rows.first() else {
            return self.problem(1, Problem::NoGame);
        };
        let board = self.count(first, Part::Board, "N", widen(BOARD));
        let Some((apple_count, rest)) = rows[1..].split_first() else {
            return self.problem(self.last_line, Problem::CutShort(Part::AppleCount));
        };
        let declared = self.count(apple_count, Part::AppleCount, "K", widen(APPLES));

        // Find the end of the apples from the lines' shapes, so that a wrong K is only one breach.
        let is_lone = |row: &Row| row.fields.len() == 1;
        let end = match rest.iter().position(|row| row.fields.contains(&Letter)) {
            Some(first_turn) => rest[..first_turn]
                .iter()
                .rposition(is_lone)
                .unwrap_or(first_turn),
            None => rest.iter().position(is_lone).unwrap_or(rest.len()),
        };
        let (apples, rest) = rest.split_at(end);
        self.apples(apples, board);
        let found = apples.len() as u64;
        match declared {
            Some(declared) if found < declared => {
                self.problem(apple_count.line, Problem::FewerApples { declared, found })
            }
            Some(declared) if found > declared => {
                self.problem(
                    apples[declared as usize].line,
                    Problem::MoreApples { declared },
                );
            }
            _ => {}
        }

        let Some(turn_count) = rest.first() else {
            return self.problem(self.last_line, Problem::CutShort(Part::TurnCount));
        };
        let declared = self.count(turn_count, Part::TurnCount, "L", widen(TURNS));
        self.turns(
            &rest[usize::from(is_lone(turn_count))..],
            turn_count,
            declared,
        );
    }

    fn apples(&mut self, rows: &[Row], board: Option<u64>) {
        let sides = 1..=board.unwrap_or((*BOARD.end()).into());
        let mut seen = HashMap::new();
        for &Row { line, ref fields } in rows {
            let [Number(row), Number(col)] = fields[..] else {
                self.problem(line, Problem::Expected(Part::Apple));
                continue;
            };
            self.limit(line, validate::row(), row, &sides);
            self.limit(line, validate::column(), col, &sides);
            if (row, col) == (1, 1) {
                self.problem(line, Problem::Invalid(GameError::AppleOnStart));
            } else if let Some(earlier) = seen.insert((row, col), line) {
                self.add(line, validate::repeated_apple(earlier));
            }
        }
    }

    fn turns(&mut self, rows: &[Row], count: &Row, declared: Option<u64>) {
        let is_listed =
            |&(index, row): &(u64, &Row)| row.fields.contains(&Letter) || Some(index) < declared;
        let mut found = 0;
        let mut previous = None;
        for (index, row) in (0..).zip(rows).take_while(is_listed) {
            found += 1;
            if Some(index) == declared {
                self.problem(row.line, Problem::MoreTurns { declared: index });
            }
            let [Number(second), ref rest @ ..] = row.fields[..] else {
                self.problem(row.line, Problem::Expected(Part::Second));
                continue;
            };
            match rest {
                [Letter] => {}
                [Letter, ..] => self.add(row.line, validate::line_breaks()),
                _ => self.problem(row.line, Problem::Expected(Part::Letter)),
            }
            self.limit(row.line, "X", second, &SECONDS);
            if let Ok(second) = u64::try_from(second)
                && let Some(previous) = previous
                    .replace(second)
                    .filter(|&previous| previous >= second)
            {
                self.problem(
                    row.line,
                    Problem::Invalid(GameError::TurnOutOfOrder { second, previous }),
                );
            }
        }
        if let Some(declared) = declared.filter(|&declared| found < declared) {
            self.problem(count.line, Problem::FewerTurns { declared, found });
        }
        if let Some(extra) = rows.get(found as usize) {
            self.add(extra.line, validate::after_game());
        }
    }

    /// Checks the row that holds N, K or L, and returns its number.
    fn count(
        &mut self,
        row: &Row,
        part: Part,
        name: &str,
        range: RangeInclusive<u64>,
    ) -> Option<u64> {
        let [Number(value)] = row.fields[..] else {
            self.problem(row.line, Problem::Expected(part));
            return None;
        };
        self.limit(row.line, name, value, &range);
        value.try_into().ok()
    }

    fn limit(&mut self, line: usize, name: impl Filling, value: i128, range: &RangeInclusive<u64>) {
        if !u64::try_from(value).is_ok_and(|value| range.contains(&value)) {
            let value = if value == i128::MAX {
                "> 10^38".into()
            } else {
                value.to_string()
            };
            self.add(
                line,
                validate::out_of_range(name, value, range.start(), range.end()),
            );
        }
    }

    fn problem(&mut self, line: usize, problem: Problem) {
        self.add(line, input::problem(&problem));
    }

    fn add(&mut self, line: usize, message: Message) {
        self.breaches.push(Breach { line, message });
    }
}

fn widen<T: TryInto<u64>>(range: RangeInclusive<T>) -> RangeInclusive<u64> {
    let (low, high) = range.into_inner();
    low.try_into().unwrap_or(u64::MAX)..=high.try_into().unwrap_or(u64::MAX)
}
