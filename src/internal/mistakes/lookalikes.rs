//! Faults that have no id, but whose answers some mistakes in the catalogue can imitate. A snake
//! that only ever turns left, for one, dies just as if it stopped after its first turn.

use super::rules::{AppleShift, Rules};
use crate::Heading::{self, Down, Left, Right, Up};
use crate::Side;
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lookalike {
    /// Turns to this side lead the wrong way.
    WrongTurns(Side),
    WrongFirstHeading,
    WrongFirstCell,
}

impl Lookalike {
    pub const ALL: [Self; 4] = [
        Self::WrongTurns(Side::Right),
        Self::WrongTurns(Side::Left),
        Self::WrongFirstHeading,
        Self::WrongFirstCell,
    ];

    /// The rules of programs that have this fault and no other.
    pub fn variants(self) -> Vec<Rules> {
        match self {
            Self::WrongTurns(side) => turn_tables(side),
            Self::WrongFirstHeading => wrong_first_headings(),
            Self::WrongFirstCell => wrong_first_cells(),
        }
    }
}

fn wrong_first_headings() -> Vec<Rules> {
    let starting = |heading| Rules {
        first_heading: Some(heading),
        ..Rules::default()
    };
    vec![starting(Down), starting(Left)]
}

/// Every table but the right one.
fn turn_tables(side: Side) -> Vec<Rules> {
    const HEADINGS: [Heading; 4] = [Right, Down, Left, Up];
    let tables = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| HEADINGS[code >> shift & 3]));
    let wrong = tables.filter(|table| *table != HEADINGS.map(|heading| heading.turned(side)));
    wrong
        .map(|table| Rules {
            turn_table: Some((side, table)),
            ..Rules::default()
        })
        .collect()
}

/// An apple that is there already may or may not survive.
fn wrong_first_cells() -> Vec<Rules> {
    let shifts = [false, true].map(|keeps_start| AppleShift {
        keeps_start,
        ..AppleShift::default()
    });
    shifts
        .map(|apple_shift| Rules {
            start_shift: 1,
            apple_shift,
            ..Rules::default()
        })
        .into()
}
