//! Finds out whether a program is right on input as Windows saves it, and only there.

use super::examiner::{Examiner, HASTE};
use super::{Batch, Note, Run, Subject};
use crate::internal::cases::designed_set;

/// This many of the designed games must pass too.
const GAMES: usize = 30;

pub async fn matter<S: Subject>(
    examiner: &mut Examiner<'_, S>,
    failure: &Run,
) -> Result<Option<Note>, S::Error> {
    let mut games = vec![failure.game.clone()];
    games.extend(designed_set().into_iter().take(GAMES).map(|case| case.game));
    let mut batch = Batch {
        line_end: "\r\n",
        ..examiner.batch(&games, &Run::failed)
    };
    if failure.overran() {
        batch.limits.time /= HASTE;
    }
    let runs = examiner.play(batch).await?;
    Ok((!runs.iter().any(Run::failed)).then_some(Note::NeedsCrlf))
}
