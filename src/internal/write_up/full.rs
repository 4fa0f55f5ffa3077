//! The full report on one program.

use super::{notes, on_one_line, painted_verdict};
use crate::Game;
use crate::internal::contest::Limits;
use crate::internal::inquiry::{Note, Report, Run, Usage, Verdict};
use crate::internal::text::style::{CAUTION, STRONG, paint};
use crate::internal::text::{self, Locale, Message, findings, judge};
use crate::internal::view::{Scene, text_board};

const MAX_GAME_LINES: usize = 30;

/// `baem` is the word that starts baem in the user's shell, for the command at the end.
pub fn full(report: &Report, baem: &str, locale: Locale) -> String {
    let mut paragraphs = vec![opening(report, locale)];
    if let Some(run) = &report.counterexample {
        paragraphs.push(indented(&listing(&run.game, locale)));
        paragraphs.push(indented(&picture(&run.game, report, locale)));
        if !run.output.is_empty() && !is_short(run) {
            paragraphs.push(quoting(&judge::it_printed(&run.output).localize(locale)));
        }
    }
    for note in &report.notes {
        paragraphs.push(quoting(&notes::note(note).localize(locale)));
    }
    if report.verdict == Verdict::Accepted
        && report.findings().any(|finding| finding.game.is_some())
    {
        paragraphs.push(findings::may_be_luck().localize(locale));
    }
    if !report.mistakes.is_empty() {
        paragraphs.push(diagnosis(report, locale));
    }
    if let Some(run) = &report.counterexample {
        let heading = judge::see_it().localize(locale);
        let arguments = replay_arguments(&run.game, report);
        paragraphs.push(format!("{heading}\n    {baem} {arguments}"));
    }
    paragraphs.join("\n\n")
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

fn listing(game: &Game, locale: Locale) -> String {
    let mut lines: Vec<_> = game.to_string().lines().map(str::to_owned).collect();
    if lines.len() > MAX_GAME_LINES {
        let left_out = lines.split_off(MAX_GAME_LINES / 3);
        lines.push(judge::more_lines(left_out.len()).localize(locale));
    }
    lines.join("\n")
}

/// Where the program's game parts from the right one, if that is known, or else how the right one
/// ends.
fn picture(game: &Game, report: &Report, locale: Locale) -> String {
    let alone = || Scene::new(String::new(), game);
    let pair = report
        .rules
        .and_then(|rules| alone().beside(judge::yours(), &[rules]));
    let scene = pair
        .filter(|pair| pair.parting().is_some())
        .unwrap_or_else(alone);
    let second = scene.parting().unwrap_or(scene.answer());
    let mut parts = vec![
        text_board::draw(&scene, second, text_board::NARROW, locale),
        text_board::legend(&scene, locale),
    ];
    if let Some(difference) = scene.difference() {
        parts.push(difference.localize(locale));
    }
    parts.join("\n")
}

fn diagnosis(report: &Report, locale: Locale) -> String {
    let likely_mistake = judge::likely_mistake().localize(locale);
    let fix = paint(STRONG, judge::fix().localize(locale));
    let mut lines = Vec::new();
    for mistake in &report.mistakes {
        let explanation = (mistake.explanation)();
        let heading = paint(STRONG, format!("{likely_mistake} ({})", mistake.id));
        lines.push(format!("{heading}: {}", explanation.what.localize(locale)));
        lines.push(format!("{fix}: {}", explanation.fix.localize(locale)));
    }
    // After a tie, what is named is only part of an explanation.
    if !report
        .notes
        .iter()
        .any(|note| matches!(note, Note::Tied(_)))
    {
        let agreement = match report.mistakes.len() {
            1 => judge::agreed_with_one(report.games),
            _ => judge::agreed_with_several(report.games),
        };
        lines.push(agreement.localize(locale));
    }
    lines.join("\n")
}

/// They hold the game itself, so that the command works as pasted.
fn replay_arguments(game: &Game, report: &Report) -> String {
    let visible = report.mistakes.iter().find(|mistake| {
        let pair = Scene::new(String::new(), game).beside(Message::default(), &mistake.alone());
        pair.is_some_and(|pair| pair.parting().is_some())
    });
    let game = on_one_line(game, " ");
    match visible {
        Some(mistake) => format!("replay --mistake {} --text \"{game}\"", mistake.id),
        None => format!("replay --text \"{game}\""),
    }
}

/// A line of ours, and under it lines of someone else's.
fn quoting(text: &str) -> String {
    let Some((ours, theirs)) = text.split_once('\n') else {
        return text.to_owned();
    };
    let theirs: Vec<_> = theirs
        .lines()
        .map(|line| text::plain(&line.replace('\t', "    ")))
        .collect();
    format!("{ours}\n{}", indented(&theirs.join("\n")))
}

fn indented(text: &str) -> String {
    let indent = |line| format!("    {line}").trim_end().to_owned();
    Vec::from_iter(text.lines().map(indent)).join("\n")
}
