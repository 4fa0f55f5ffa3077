//! Makes a copy of a program without its debugging prints, so that they cannot hide its logic.

mod removal;

pub use removal::{PrintRemoval, print_removals};

use crate::Game;
use crate::internal::build::{Built, try_build};
use crate::internal::cases::{designed_games, samples};
use crate::internal::contest::Limits;
use crate::internal::diagnose::Diagnosis;
use crate::internal::findings::Place;
use crate::internal::mistakes::{EXTRA_OUTPUT, Mistake};
use crate::internal::plan::Plan;
use crate::internal::report::{Note, TestCounts};
use crate::internal::run::{Exit, Printed, Run};
use crate::internal::runner::{Batch, Isolation, Program, Runner, play_alone};
use crate::internal::source::edit::{Edit, apply_keeping_lines};
use crate::internal::source::syntax::Code;
use crate::internal::trace::calibration_games;

const SMALLEST_GAME: &str = "2 0 1 1 D";

/// A copy that prints only the answer.
pub struct QuietCopy<P> {
    pub built: Built<P>,
    removal: PrintRemoval,
    /// The original's first failure, which decides its verdict.
    pub first: Run,
}

/// Gives `None` if the program prints only its answer on the samples, or if baem cannot tell which
/// prints give the answer.
pub async fn quiet_copy<R: Runner>(
    original: &mut Built<R::Program>,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Option<QuietCopy<R::Program>>, R::Error> {
    let is_noisy =
        |run: &Run| matches!(run.printed, Printed::Noise(_)) || run.exit == Exit::TooMuchOutput;
    let mut games = Vec::from(samples());
    let mut noisy = play(&mut original.program, &games, plan.limits).await?;
    let source = &original.source;
    let (Ok(code), true) = (
        Code::editable(&source.saved.text, source.language),
        noisy.iter().any(is_noisy),
    ) else {
        return Ok(None);
    };
    if !noisy.iter().any(Run::overran) {
        games.extend(calibration_games());
        noisy = play(&mut original.program, &games, plan.limits).await?;
    }
    let Some(first) = noisy.iter().find(|run| run.failed()) else {
        return Ok(None);
    };

    let within_reach = noisy
        .iter()
        .filter(|run| run.printed.holds(run.expected()))
        .count();
    let mut best: Option<(usize, QuietCopy<_>)> = None;
    for removal in print_removals(&code) {
        let text =
            source.with_workarounds(&apply_keeping_lines(code.whole(), removal.in_place.clone()));
        let Some(mut built) = try_build(source.edited_copy(text), runner).await? else {
            continue;
        };
        let runs = play(&mut built.program, &games, plan.limits).await?;
        let right = runs.iter().filter(|run| !run.failed()).count();
        if keeps_answer(&noisy, &runs) && best.as_ref().is_none_or(|(most, _)| right > *most) {
            let first = first.clone();
            best = Some((
                right,
                QuietCopy {
                    built,
                    removal,
                    first,
                },
            ));
            if right >= within_reach {
                break;
            }
        }
    }
    Ok(best.map(|(_, quiet)| quiet))
}

async fn play<P: Program>(
    program: &mut P,
    games: &[Game],
    limits: Limits,
) -> Result<Vec<Run>, P::Error> {
    program
        .play(Batch::new(
            games,
            limits.reduced(),
            Isolation::Shared,
            &Run::overran,
        ))
        .await
}

/// Whether the copy prints one number or nothing, and prints something whenever the original's
/// output ends with the correct answer.
fn keeps_answer(noisy: &[Run], quiet: &[Run]) -> bool {
    let is_number = |run: &Run| matches!(run.printed, Printed::Number(_));
    let is_lost = |(noisy, quiet): (&Run, &Run)| {
        noisy.exit == Exit::SUCCESS
            && noisy.printed.at(0) == Some(noisy.expected())
            && quiet.output.is_empty()
    };
    let ended = Vec::from_iter(quiet.iter().filter(|run| run.exit == Exit::SUCCESS));
    quiet
        .iter()
        .all(|run| is_number(run) || run.output.is_empty())
        && (ended.is_empty() || ended.into_iter().any(is_number))
        && !noisy.iter().zip(quiet).any(is_lost)
}

impl<P: Program> QuietCopy<P> {
    /// Turns the copy's diagnosis into the original's: the counterexample becomes a run of the
    /// original, and the prints become a mistake. Gives the edits that remove the prints.
    pub async fn add_prints_to(
        self,
        diagnosis: &mut Diagnosis,
        original: &mut Built<P>,
        limits: Limits,
    ) -> Result<Vec<Edit>, P::Error> {
        let of_copy = diagnosis.counterexample.take();
        let is_copy_right = of_copy.is_none();
        let smallest = SMALLEST_GAME.parse().expect("the game is valid");
        let games = of_copy.iter().map(|run| &run.game);
        let mut shown = self.first.clone();
        for game in games.chain([&smallest, &self.first.game]) {
            let run = play_alone(&mut original.program, game, limits).await?;
            if run.verdict() == self.first.verdict() {
                shown = run;
                break;
            }
        }
        let notes = &mut diagnosis.notes;
        if let Some(run) = of_copy
            && (run.game != shown.game || run.verdict() != shown.verdict())
        {
            diagnosis.failures.insert(0, run.game.clone());
            notes.retain(|note| !matches!(note, Note::Crashed { .. }));
            notes.push(Note::also_fails(run));
        }

        let removal = self.removal;
        if let Some(&line) = removal.prompts.first() {
            notes.extend(Place::new(&original.source, line).map(Note::Prompt));
        }
        if !removal.lines.is_empty() {
            notes.push(Note::DebugPrints(removal.lines));
        }
        if is_copy_right {
            notes.push(Note::RightWhenQuiet(diagnosis.games));
        }
        diagnosis
            .mistakes
            .retain(|mistake| mistake.id != EXTRA_OUTPUT);
        diagnosis.mistakes.extend(Mistake::named(EXTRA_OUTPUT));
        diagnosis.tests =
            TestCounts::of(&play(&mut original.program, designed_games(), limits).await?);
        (diagnosis.counterexample, diagnosis.usage) = (Some(shown), None);
        Ok(removal.edits)
    }
}
