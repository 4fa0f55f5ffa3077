//! Bugs that have no id, but give the same answers as some mistakes in the catalogue. For example,
//! a snake that only ever turns left dies just as if it stopped after its first turn.
//!
//! Many other bugs give these answers too, so a lookalike is never reported. It only stops the
//! judge from naming the wrong mistake.

use super::rules::{AppleShift, GivingUp, Rules};
use crate::Heading::{self, Down, Left, Right, Up};
use crate::Side;

/// The rules of programs that have exactly one of these bugs.
pub fn lookalikes() -> impl Iterator<Item = Rules> {
    let tables = [Side::Right, Side::Left].into_iter().flat_map(turn_tables);
    tables
        .chain(wrong_first_headings())
        .chain(wrong_first_cells())
        .chain(crashes_on_turning())
}

/// Any bug in the code that turns may cause such a crash.
fn crashes_on_turning() -> [Rules; 2] {
    [0, 1].map(|grace| Rules {
        first_turn_only: true,
        stop_after_turns: Some((grace, GivingUp::Crashes)),
        ..Rules::default()
    })
}

fn wrong_first_headings() -> [Rules; 2] {
    [Down, Left].map(|heading| Rules {
        first_heading: Some(heading),
        ..Rules::default()
    })
}

/// Every wrong table of the heading after a turn to `side`.
fn turn_tables(side: Side) -> impl Iterator<Item = Rules> {
    const HEADINGS: [Heading; 4] = [Right, Down, Left, Up];
    let right = HEADINGS.map(|heading| heading.turned(side));
    let tables = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| HEADINGS[code >> shift & 3]));
    tables
        .filter(move |table| *table != right)
        .map(move |table| Rules {
            turn_table: Some((side, table)),
            ..Rules::default()
        })
}

/// The snake starts on (2,2). An apple on that cell may or may not survive.
fn wrong_first_cells() -> [Rules; 2] {
    [false, true].map(|keeps_start| Rules {
        start_shift: 1,
        apple_shift: AppleShift {
            keeps_start,
            ..AppleShift::default()
        },
        ..Rules::default()
    })
}
