//! The full report on one program: what went wrong, on which game, where in the code, and what to
//! change. The checked fix and the command to see it come later, and have functions of their own.

use super::{findings, notes, on_one_line, painted_verdict, quoting, result};
use crate::internal::contest::Limits;
use crate::internal::inquiry::{Note, Printed, Report, Run, Usage, Verdict, excerpt};
use crate::internal::mistakes::{EXTRA_OUTPUT, Mistake, predict};
use crate::internal::text::style::{CAUTION, STRONG, paint};
use crate::internal::text::{self, Locale, Message, judge, views};
use crate::internal::view::{Scene, parting, text_board};
use crate::internal::watch::Difference;
const MAX_GAME_LINES: usize = 30;

pub fn full(report: &Report, locale: Locale) -> String {
    let game = report.counterexample.as_ref().map(|run| &run.game);
    let say = |note: &Note| match note {
        Note::Finding(finding) => quoting(&findings::in_full(finding, game).localize(locale)),
        _ => quoting(&notes::note(note).localize(locale)),
    };
    let (leading, others): (Vec<_>, Vec<_>) =
        report.notes.iter().partition(|note| is_leading(note));
    let mut paragraphs = vec![opening(report, locale)];
    paragraphs.extend(leading.into_iter().map(say));
    if report.verdict == Verdict::Accepted
        && report.findings().any(|finding| finding.game().is_some())
    {
        paragraphs.push(text::findings::may_be_luck().localize(locale));
    }
    paragraphs.push(diagnosis(report, locale));
    if let Some(run) = &report.counterexample {
        paragraphs.push(quoting(&listing(run).localize(locale)));
        paragraphs.push(course(run, report, locale));
    }
    let has_lead = report.parting().is_some() || report.findings().count() > 0;
    let is_told = |note: &&Note| match note {
        Note::LeftOver { .. } => named(report).count() == 0,
        Note::Unexplained { .. } => !has_lead,
        _ => true,
    };
    paragraphs.push(Vec::from_iter(others.into_iter().filter(is_told).map(say)).join("\n"));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

/// A command that holds the game itself, so that it works as pasted. `baem` and `source` are words
/// for the user's shell.
pub fn see_it(report: &Report, baem: &str, source: Option<&str>) -> Option<Message> {
    let game = &report.counterexample.as_ref()?.game;
    let visible = report.mistakes.iter().find(|mistake| {
        let pair = Scene::new(String::new(), game).beside(Message::default(), &mistake.alone());
        pair.is_some_and(|pair| pair.parting().is_some())
    });
    let beside = match (source, visible) {
        (Some(source), _) if report.own_snake.is_some() || visible.is_none() => {
            format!("--program {source} ")
        }
        (_, Some(mistake)) => format!("--mistake {} ", mistake.id),
        _ => String::new(),
    };
    Some(judge::see_it(format!(
        "{baem} replay {beside}--text \"{}\"",
        on_one_line(game, " ")
    )))
}

/// Whether it says what went wrong, and so comes before the game.
fn is_leading(note: &Note) -> bool {
    matches!(
        note,
        Note::Finding(_)
            | Note::Constant(_)
            | Note::Prompt(_)
            | Note::StrayPrints(_)
            | Note::NeedsCrlf
            | Note::OnlyTheExit
            | Note::Varies { .. }
    )
}

fn opening(report: &Report, locale: Locale) -> String {
    let mut opening = String::new();
    if let Some(refusal) = notes::refusal(&report.obstacles) {
        opening += &paint(CAUTION, refusal.localize(locale));
        opening += "\n";
    }
    opening += &painted_verdict(report.verdict, locale);
    if let Some(detail) = detail(report) {
        opening += ": ";
        opening += &detail.localize(locale);
    }
    if let Some(usage) = report.usage {
        opening += "\n";
        opening += &used(usage, report.limits).localize(locale);
    }
    opening
}

/// A figure can include what is not the program's, but the program is known to be within the limits.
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

/// What follows the verdict on its line.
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

/// Whether what it printed belongs on the verdict's line.
fn is_short(run: &Run) -> bool {
    run.verdict() == Verdict::WrongAnswer
        && run.output.len() <= 20
        && !run.output.contains(char::is_whitespace)
}

/// The mistakes, less stray prints where a note has their lines.
fn named(report: &Report) -> impl Iterator<Item = &&Mistake> {
    let has_lines = report
        .notes
        .iter()
        .any(|note| matches!(note, Note::StrayPrints(_) | Note::Prompt(_)));
    report
        .mistakes
        .iter()
        .filter(move |mistake| mistake.id != EXTRA_OUTPUT || !has_lines)
}

fn diagnosis(report: &Report, locale: Locale) -> String {
    let likely_mistake = judge::likely_mistake().localize(locale);
    let fix = paint(STRONG, judge::fix().localize(locale));
    let mut lines = Vec::new();
    for mistake in named(report) {
        let explanation = (mistake.explanation)();
        let heading = paint(STRONG, format!("{likely_mistake} ({})", mistake.id));
        lines.push(format!("{heading}: {}", explanation.what.localize(locale)));
        lines.push(format!("{fix}: {}", explanation.fix.localize(locale)));
    }
    let is_partial = |note: &&Note| {
        matches!(
            note,
            Note::LeftOver { .. } | Note::Tied(_) | Note::Unexplained { .. }
        )
    };
    let agreement = match (named(report).count(), report.notes.iter().find(is_partial)) {
        (1.., Some(note @ Note::LeftOver { .. })) => Some(notes::note(note)),
        (0, _) | (_, Some(_)) => None,
        (1, None) => Some(judge::agreed_with_one(report.games)),
        (_, None) => Some(judge::agreed_with_several(report.games)),
    };
    lines.extend(agreement.map(|agreement| agreement.localize(locale)));
    lines.join("\n")
}

fn listing(run: &Run) -> Message {
    let mut lines = Vec::from_iter(run.game.to_string().lines().map(Message::verbatim));
    if lines.len() > MAX_GAME_LINES {
        let left_out = lines.split_off(MAX_GAME_LINES / 3);
        lines.push(judge::more_lines(left_out.len()));
    }
    judge::counterexample(Message::join(lines, "\n"))
}

/// How the program's game parts from the right one, if that is known, or else how the right one
/// ends.
fn course(run: &Run, report: &Report, locale: Locale) -> String {
    let mut parts = Vec::new();
    if !run.output.is_empty() && !is_short(run) {
        parts.push(quoting(
            &judge::it_printed(excerpt::briefly(&run.output)).localize(locale),
        ));
    }
    let alone = || Scene::new(String::new(), &run.game);
    if let (Some(own), Some(parting)) = (&report.own_snake, report.parting()) {
        let (sentence, on_line) = parting::of_program(parting, run.right.second);
        let marked = on_line
            .zip(parting.place.as_ref())
            .map(|(on_line, place)| findings::marking(on_line, place));
        parts.push(quoting(
            &Message::join([sentence].into_iter().chain(marked), " ").localize(locale),
        ));
        // Where the snakes are the same to the end, the boards would add nothing.
        if !matches!(
            parting.difference,
            Difference::Crashes | Difference::Miscounts(_)
        ) {
            let scene = alone().beside_program(result(run), Some(own));
            parts.push(picture(&scene, own.first_visible(parting.second), locale));
        }
    } else if let Some((scene, second)) = as_named(run, report) {
        parts.extend(
            scene
                .difference()
                .map(|difference| difference.localize(locale)),
        );
        parts.push(picture(&scene, second, locale));
    } else if !report.notes.iter().any(is_leading) {
        parts.push(
            judge::right_ending(
                run.right.second,
                views::hit(run.right.cause, run.right.cell.into()),
            )
            .localize(locale),
        );
    }
    parts.join("\n")
}

/// The game under the named mistakes, with where it parts, if they explain this run.
fn as_named<'a>(run: &'a Run, report: &Report) -> Option<(Scene<'a>, u64)> {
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
        .beside(views::yours(), &[report.rules.filter(explains)?])?;
    let second = scene.parting()?;
    Some((scene, second))
}

fn picture(scene: &Scene, second: u64, locale: Locale) -> String {
    let boards = text_board::draw(scene, second, text_board::NARROW, locale);
    let lines = format!("{boards}\n{}", text_board::legend(scene, locale));
    super::indented(&lines)
}
