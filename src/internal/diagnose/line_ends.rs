//! Finds out whether a program is correct only when its input has Windows line ends.

use std::slice;

use super::tester::Tester;
use crate::internal::cases::designed_games;
use crate::internal::run::Run;
use crate::internal::runner::{Batch, Program};

/// This many of the designed games must pass too.
const GAMES: usize = 30;

/// `runs` ends at the first failure. Wrong line ends break every game, so the first game must fail.
pub async fn matter<P: Program>(
    tester: &mut Tester<'_, P>,
    runs: &[Run],
) -> Result<bool, P::Error> {
    let [failure] = runs else { return Ok(false) };
    let others = &designed_games()[..GAMES];
    for games in [slice::from_ref(&failure.game), others] {
        let mut batch = Batch {
            line_end: "\r\n",
            ..tester.batch(games, &Run::failed)
        };
        batch.limits = batch.limits.reduced();
        if tester.play(batch).await?.iter().any(Run::failed) {
            return Ok(false);
        }
    }
    Ok(true)
}
