//! Faults that have no id, but whose answers some mistakes in the catalogue can imitate. A snake that
//! only ever turns left, for one, dies just as if it stopped after its first turn.

use baem::Heading::{self, Down, Left, Right, Up};
use baem::Side;

use super::rules::{AppleShift, Rules};
use crate::text::mistakes as text;

pub struct Lookalike {
    pub words: fn() -> String,
    pub variants: fn() -> Vec<Rules>,
}

pub static LOOKALIKES: [Lookalike; 4] = [
    Lookalike {
        words: || text::wrong_turns('D'),
        variants: || turn_tables(Side::Right),
    },
    Lookalike {
        words: || text::wrong_turns('L'),
        variants: || turn_tables(Side::Left),
    },
    Lookalike {
        words: text::wrong_first_heading,
        variants: || {
            [Down, Left]
                .map(|heading| Rules {
                    first_heading: Some(heading),
                    ..Rules::default()
                })
                .into()
        },
    },
    Lookalike {
        words: text::wrong_first_cell,
        variants: wrong_first_cells,
    },
];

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
