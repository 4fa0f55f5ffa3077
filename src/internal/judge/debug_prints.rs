//! Sets a program's stray prints aside, so that they cannot hide its logic.

use super::preparation::{Built, try_build};
use super::{Runner, play_alone};
use crate::Game;
use crate::internal::cases::samples;
use crate::internal::contest::Limits;
use crate::internal::diagnose::{
    Batch, Exit, Isolation, Note, Plan, Printed, Program, Report, Run, Verdict,
};
use crate::internal::findings::Place;
use crate::internal::mistakes::{EXTRA_OUTPUT, Mistake};
use crate::internal::repair::Code;
use crate::internal::repair::prints::{PrintRemoval, print_removals};
use crate::internal::source::syntax;
use crate::internal::trace::calibrations;

/// These games are short, so they get the time limit divided by this.
const HASTE: u32 = 10;
const SMALLEST_GAME: &str = "2 0 1 1 D";

/// A copy that prints only the answer.
pub struct QuietCopy<'a, Program> {
    pub built: Built<Program>,
    removal: PrintRemoval,
    /// The original's first failure, which decides its verdict.
    pub first: Run,
    plan: &'a Plan<'a>,
}

/// `None` if it has no stray prints on the samples, or they cannot be told from its answer.
pub async fn find<'a, R: Runner>(
    original: &mut Built<R::Program>,
    runner: &mut R,
    plan: &'a Plan<'a>,
) -> Result<Option<QuietCopy<'a, R::Program>>, R::Error> {
    let is_noisy =
        |run: &Run| matches!(run.printed, Printed::Noise(_)) || run.exit == Exit::TooMuchOutput;
    let mut games = Vec::from(samples());
    let mut noisy = play(&mut original.program, &games, plan.limits).await?;
    let source = &original.source;
    let (Ok(code), true) = (
        Code::new(&source.saved.text, source.language),
        noisy.iter().any(is_noisy),
    ) else {
        return Ok(None);
    };
    if !noisy.iter().any(Run::overran) {
        games.extend(calibrations());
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
        let text = source.with_workarounds(&syntax::apply(code.whole(), removal.in_place.clone()));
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
                    plan,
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
    mut limits: Limits,
) -> Result<Vec<Run>, P::Error> {
    limits.time /= HASTE;
    program
        .play(Batch::new(games, limits, Isolation::Shared, &Run::overran))
        .await
}

/// Whether the copy prints one number or nothing, and has lost no answer that the original ends on.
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

impl<P: Program> QuietCopy<'_, P> {
    /// Makes the copy's report the original's: the verdict and the counterexample's run are its own.
    pub async fn restore(
        self,
        report: &mut Report,
        original: &mut Built<P>,
    ) -> Result<PrintRemoval, P::Error> {
        let of_copy = report.counterexample.take();
        let smallest = SMALLEST_GAME.parse().expect("it is valid");
        let games = of_copy
            .iter()
            .map(|run| &run.game)
            .chain([&smallest, &self.first.game]);
        let mut shown = self.first.clone();
        for game in games {
            let run = play_alone(&mut original.program, game, self.plan).await?;
            if run.verdict() == self.first.verdict() {
                shown = run;
                break;
            }
        }
        if let Some(run) =
            of_copy.filter(|run| run.game != shown.game || run.verdict() != shown.verdict())
        {
            report.own_snake.take_if(|_| run.game != shown.game);
            report.failures.insert(0, run.game.clone());
            report
                .notes
                .retain(|note| !matches!(note, Note::Crashed { .. }));
            report.notes.push(Note::also_fails(run));
        }

        let PrintRemoval { lines, prompts, .. } = &self.removal;
        let prompt = prompts
            .first()
            .and_then(|&line| Place::new(&original.source, line));
        report.notes.extend(prompt.map(Note::Prompt));
        report
            .notes
            .extend((!lines.is_empty()).then(|| Note::DebugPrints(lines.clone())));
        if report.verdict == Verdict::Accepted {
            report.notes.push(Note::RightWhenQuiet(report.games));
        }
        report.mistakes.retain(|mistake| mistake.id != EXTRA_OUTPUT);
        report.mistakes.extend(Mistake::named(EXTRA_OUTPUT));
        (report.verdict, report.usage) = (shown.verdict(), None);
        report.counterexample = Some(shown);
        Ok(self.removal)
    }
}
