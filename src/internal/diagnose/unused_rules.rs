//! Finds a rule of the game that a program never applies, by taking a part out of some games and
//! seeing that no output changes.

use super::evidence::Evidence;
use super::tester::Tester;
use crate::internal::cases::tiny_games;
use crate::internal::mistakes::Output;
use crate::internal::report::Note;
use crate::internal::run::Run;
use crate::internal::runner::Program;
use crate::{Game, Side, Turn};

/// No tiny game lasts until this second.
const NEVER: u64 = 99;

pub async fn find<P: Program>(
    tester: &mut Tester<'_, P>,
    evidence: &Evidence,
) -> Result<Option<Note>, P::Error> {
    let late_turn = [Turn::new(NEVER, Side::Right)];
    let without_turns =
        |game: &Game| Game::new(game.board(), game.apples().to_vec(), late_turn.to_vec());
    if unchanged_runs(tester, evidence, without_turns)
        .await?
        .is_some()
    {
        return Ok(Some(Note::IgnoresTurns));
    }
    let without_apples = |game: &Game| Game::new(game.board(), Vec::new(), game.turns().to_vec());
    let runs = unchanged_runs(tester, evidence, without_apples).await?;
    Ok(runs.map(|runs| {
        let error = |run: &Run| {
            run.printed
                .at(0)
                .map(|number| number.saturating_sub(run.expected()))
        };
        Note::IgnoresApples {
            turns_well: runs.iter().all(|run| error(run) == error(&runs[0])),
        }
    }))
}

/// Gives the runs on the reduced games, if each has the same number as the run on the whole game.
/// Only games whose correct answer changes are played.
async fn unchanged_runs<P: Program, E>(
    tester: &mut Tester<'_, P>,
    evidence: &Evidence,
    reduce: impl Fn(&Game) -> Result<Game, E>,
) -> Result<Option<Vec<Run>>, P::Error> {
    let mut reduced_runs = Vec::new();
    for game in tiny_games() {
        let differs = |reduced: &Game| crate::solve(reduced).second != crate::solve(&game).second;
        let Some(reduced) = reduce(&game).ok().filter(differs) else {
            continue;
        };
        let games = [game, reduced];
        let mut batch = tester.batch(&games, &Run::overran);
        batch.limits = batch.limits.reduced();
        let mut runs = tester.play(batch).await?;
        match Vec::from_iter(runs.iter().map(|run| evidence.output(run)))[..] {
            [Some(Output::Number(whole)), Some(Output::Number(reduced))] if whole == reduced => {
                reduced_runs.extend(runs.pop())
            }
            _ => return Ok(None),
        }
    }
    Ok(Some(reduced_runs))
}
