//! Finds out whether a program is right on input as Windows saves it, and only there.

use std::slice;

use super::tester::{HASTE, Tester};
use super::{Batch, Note, Program, Run};
use crate::internal::cases::designed_set;

/// This many of the designed games must pass too.
const GAMES: usize = 30;

/// Takes the runs up to the first failure. Line ends that matter break every game, and so the first.
pub async fn matter<P: Program>(
    tester: &mut Tester<'_, P>,
    runs: &[Run],
) -> Result<Option<Note>, P::Error> {
    let [failure] = runs else { return Ok(None) };
    let others = Vec::from_iter(designed_set().into_iter().take(GAMES).map(|case| case.game));
    for games in [slice::from_ref(&failure.game), &others] {
        let mut batch = Batch {
            line_end: "\r\n",
            ..tester.batch(games, &Run::failed)
        };
        batch.limits.time /= HASTE;
        if tester.play(batch).await?.iter().any(Run::failed) {
            return Ok(None);
        }
    }
    Ok(Some(Note::NeedsCrlf))
}
