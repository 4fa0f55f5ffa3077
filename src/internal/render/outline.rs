//! What the full report on one program says, and in what order: what went wrong, on which game,
//! and where in the code. `full` renders the outline as text, and `html` as markup. The list of
//! faults is not part of the outline, and comes from `faults`.

use super::{findings, locations, notes, result, suspect};
use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::mistakes::{EXTRA_OUTPUT, Mistake, predict};
use crate::internal::report::{Note, Report, TestCounts};
use crate::internal::run::{Printed, Run, Usage, Verdict, excerpt};
use crate::internal::text::{self, Message, divergences, judge, views};
use crate::internal::trace::Difference;
use crate::internal::view::Scene;

/// One line by baem. Any lines under it are quoted from elsewhere, and are not safe to print.
pub type Passage = Message;

pub struct Outline<'a> {
    pub refusal: Option<Message>,
    pub verdict: Verdict,
    /// What follows the verdict on its line.
    pub detail: Option<Message>,
    /// How many samples and tests the program passes.
    pub tests: Option<Message>,
    pub usage: Option<Message>,
    /// The notes that say what went wrong.
    pub main_notes: Vec<Vec<Passage>>,
    /// The title of each mistake, and how well the mistakes explain the runs.
    pub diagnosis: Vec<Passage>,
    pub walkthrough: Option<Walkthrough<'a>>,
    /// The other notes.
    pub remarks: Vec<Passage>,
}

/// The counterexample, and what happens on it.
pub struct Walkthrough<'a> {
    pub game: &'a Game,
    pub passages: Vec<Passage>,
    /// The correct snake, beside the program's snake or the named mistake's if there is either.
    pub scene: Scene<'a>,
    /// The second at which the boards show what is wrong, if there is such a second.
    pub shown_second: Option<u64>,
}

impl<'a> Outline<'a> {
    pub fn of(report: &'a Report) -> Self {
        let run = report.counterexample.as_ref();
        let say = |note: &Note| match note {
            Note::Finding(finding) => findings::in_full(finding, run.map(|run| &run.game)),
            _ => vec![notes::note(note)],
        };
        let (main, others): (Vec<_>, Vec<_>) =
            report.notes.iter().partition(|note| is_main_note(note));
        let mut main_notes = Vec::from_iter(main.into_iter().map(say));
        if report.verdict == Verdict::Accepted
            && report.findings().any(|finding| finding.game().is_some())
        {
            main_notes.push(vec![text::findings::may_be_luck()]);
        }
        let mistakes = Vec::from_iter(named(report).copied());
        let has_clue = report.divergence().is_some() || report.findings().count() > 0;
        let is_told = |note: &&Note| match note {
            Note::LeftOver { .. } => mistakes.is_empty(),
            Note::Unexplained { .. } => !has_clue,
            _ => true,
        };
        let title =
            |mistake: &&Mistake| judge::likely_mistake((mistake.explanation)().title, mistake.id);
        Self {
            refusal: notes::refusal(&report.obstacles),
            verdict: report.verdict,
            detail: detail(report),
            tests: report.counterexample.as_ref().map(|_| tests(report.tests)),
            usage: report.usage.map(|usage| used(usage, report.limits)),
            main_notes,
            diagnosis: mistakes
                .iter()
                .map(title)
                .chain(agreement(report, mistakes.len()))
                .collect(),
            walkthrough: run.map(|run| walkthrough(run, report)),
            remarks: (others.into_iter().filter(is_told).flat_map(say))
                .chain(locations::in_notebook(report))
                .collect(),
        }
    }
}

/// Whether a note says what went wrong, and so comes before the game.
fn is_main_note(note: &Note) -> bool {
    matches!(
        note,
        Note::Finding(_)
            | Note::Constant(_)
            | Note::ReadsNoInput { .. }
            | Note::OldTool(_)
            | Note::Prompt(_)
            | Note::DebugPrints(_)
            | Note::NeedsCrlf
            | Note::IgnoresTurns
            | Note::IgnoresApples { .. }
            | Note::OnlyTheExit
            | Note::Varies { .. }
    )
}

fn tests(
    TestCounts {
        samples,
        passed,
        total,
    }: TestCounts,
) -> Message {
    match passed {
        Some(passed) => judge::passes_tests(samples, passed, total),
        None => judge::passes_samples(samples),
    }
}

/// Figures are capped at the limits: they may include overhead, and the program is known to fit.
fn used(usage: Usage, limits: Limits) -> Message {
    let hundredths = usage.time.min(limits.time).as_millis().div_ceil(10).max(1);
    let seconds = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    let megabytes = usage.megabytes.min(limits.megabytes);
    judge::usage(
        seconds,
        megabytes,
        limits.time.as_secs_f64(),
        limits.megabytes,
    )
}

fn detail(report: &Report) -> Option<Message> {
    if report.verdict == Verdict::Accepted {
        return Some(judge::all_right(report.games));
    }
    let run = report.counterexample.as_ref()?;
    let answer = run.expected();
    Some(match report.verdict {
        Verdict::TimeLimit => judge::still_running(report.limits.time.as_secs_f64(), answer),
        Verdict::MemoryLimit => judge::too_much_memory(report.limits.megabytes, answer),
        Verdict::OutputLimit => judge::endless_output(answer),
        Verdict::WrongAnswer if run.output.is_empty() => judge::got_nothing(answer),
        _ if is_short(run) => judge::expected_and_got(answer, text::plain(&run.output)),
        _ => judge::expected(answer),
    })
}

/// Whether the run's output fits on the verdict's line.
fn is_short(run: &Run) -> bool {
    run.verdict() == Verdict::WrongAnswer
        && run.output.len() <= 20
        && !run.output.contains(char::is_whitespace)
}

/// The mistakes to show. Extra output is left out if a note already lists the lines that print it.
fn named(report: &Report) -> impl Iterator<Item = &&'static Mistake> {
    let has_lines = report
        .notes
        .iter()
        .any(|note| matches!(note, Note::DebugPrints(_) | Note::Prompt(_)));
    report
        .mistakes
        .iter()
        .filter(move |mistake| mistake.id != EXTRA_OUTPUT || !has_lines)
}

fn agreement(report: &Report, mistakes: usize) -> Option<Message> {
    let is_partial = |note: &&Note| {
        matches!(
            note,
            Note::LeftOver { .. } | Note::Tied(_) | Note::Unexplained { .. }
        )
    };
    match (mistakes, report.notes.iter().find(is_partial)) {
        (1.., Some(note @ Note::LeftOver { .. })) => Some(notes::note(note)),
        (0, _) | (_, Some(_)) => None,
        (1, None) => Some(judge::agreed_with_one(report.games)),
        (_, None) => Some(judge::agreed_with_several(report.games)),
    }
}

/// Explains where the program's game first differs from the correct game, if that is known, or else
/// how the correct game ends.
fn walkthrough<'a>(run: &'a Run, report: &Report) -> Walkthrough<'a> {
    let mut passages = Vec::new();
    if !run.output.is_empty() && !is_short(run) {
        passages.push(judge::it_printed(excerpt::briefly(&run.output)));
    }
    let mut scene =
        Scene::new(String::new(), &run.game).beside_program(result(run), report.own_snake.as_ref());
    let mut shown_second = None;
    if let Some(divergence) = report.divergence() {
        passages.extend(scene.difference());
        passages.extend(suspect::passages(divergence));
        // Before a crash the snakes are the same, so the boards would add nothing.
        shown_second = scene
            .divergence()
            .filter(|_| divergence.difference != Difference::Crashes);
    } else if let Some(mistaken) = as_named(run, report) {
        scene = mistaken;
        passages.extend(scene.difference());
        shown_second = scene.divergence();
        passages.extend(shown_second.map(|_| divergences::only_a_model()));
    } else if !report.notes.iter().any(is_main_note) {
        let hit = views::hit(run.right.cause, run.right.cell.into());
        passages.push(judge::right_ending(run.right.second, hit));
    }
    Walkthrough {
        game: &run.game,
        passages,
        scene,
        shown_second,
    }
}

/// The game played with the named mistakes, if they explain this run and change the game.
fn as_named<'a>(run: &'a Run, report: &Report) -> Option<Scene<'a>> {
    let game = &run.game;
    let is_left_over = report
        .notes
        .iter()
        .any(|note| matches!(note, Note::LeftOver { .. }));
    let explains = |rules: &_| {
        !is_left_over
            || matches!(run.printed, Printed::Noise(_))
            || predict(game, rules).output == run.result()
    };
    let scene = Scene::new(String::new(), game)
        .beside(views::model(), &[report.rules.filter(explains)?])?;
    scene.differs().then_some(scene)
}
