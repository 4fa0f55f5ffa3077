//! The full report on one program, as text. It is printed in two parts, before and after the slow
//! search for a fix.

use super::fix::faults_and_fix;
use super::outline::{Outline, Passage, Walkthrough};
use super::{on_one_line, painted_verdict, quoting};
use crate::Game;
use crate::internal::report::{Report, Reveal};
use crate::internal::text::style::{CAUTION, paint};
use crate::internal::text::{Locale, Message, judge};
use crate::internal::view::{Scene, text_board};

const MAX_GAME_LINES: usize = 30;
/// A game with more lines than this is printed after the faults.
const SHORT_GAME_LINES: usize = 12;

/// The verdict, and what goes wrong on the counterexample.
pub fn first_part(report: &Report, locale: Locale) -> String {
    let outline = Outline::of(report);
    let mut paragraphs = vec![opening(&outline, locale)];
    paragraphs.extend(outline.main_notes.iter().map(|note| quoted(note, locale)));
    paragraphs.push(quoted(&outline.diagnosis, locale));
    if let Some(walkthrough) = &outline.walkthrough {
        if is_short(walkthrough.game) {
            paragraphs.push(quoting(&listing(walkthrough.game).localize(locale)));
        }
        paragraphs.push(what_happens(walkthrough, locale));
    }
    paragraphs.push(quoted(&outline.remarks, locale));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

/// The faults and the fix, and the counterexample if it is long. This part may be empty.
pub fn second_part(report: &Report, locale: Locale) -> String {
    let long_game = report
        .counterexample
        .iter()
        .map(|run| &run.game)
        .filter(|game| !is_short(game));
    let mut paragraphs = vec![faults_and_fix(report, locale)];
    paragraphs.extend(long_game.map(|game| quoting(&listing(game).localize(locale))));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

fn is_short(game: &Game) -> bool {
    game.to_string().lines().count() <= SHORT_GAME_LINES
}

/// The command that replays the counterexample. The game is inline, so that the command works when
/// pasted. `baem` and `source` must already be quoted for the user's shell.
pub fn see_it(report: &Report, baem: &str, source: Option<&str>) -> Option<Message> {
    let game = &report.counterexample.as_ref()?.game;
    let visible = report.mistakes.iter().find(|mistake| {
        let pair = Scene::new(String::new(), game).beside(Message::default(), &mistake.alone());
        pair.is_some_and(|pair| pair.differs())
    });
    let beside = match (source, visible) {
        _ if report.reveal < Reveal::Line => String::new(),
        (Some(source), _) if report.own_snake.is_some() || visible.is_none() => {
            format!("--program {source} ")
        }
        // The replay of a mistake says how to fix it.
        (_, Some(mistake)) if report.reveal == Reveal::Fix => format!("--mistake {} ", mistake.id),
        _ => String::new(),
    };
    Some(judge::see_it(format!(
        "{baem} replay {beside}--text \"{}\"",
        on_one_line(game, " ")
    )))
}

fn quoted(passages: &[Passage], locale: Locale) -> String {
    let quote = |passage: &Passage| quoting(&passage.localize(locale));
    Vec::from_iter(passages.iter().map(quote)).join("\n")
}

fn opening(outline: &Outline, locale: Locale) -> String {
    let mut opening = String::new();
    if let Some(refusal) = &outline.refusal {
        opening += &paint(CAUTION, refusal.localize(locale));
        opening += "\n";
    }
    opening += &painted_verdict(outline.verdict, locale);
    if let Some(detail) = &outline.detail {
        opening += ": ";
        opening += &detail.localize(locale);
    }
    for remark in outline.tests.iter().chain(&outline.usage) {
        opening += "\n";
        opening += &remark.localize(locale);
    }
    opening
}

fn listing(game: &Game) -> Message {
    let mut lines = Vec::from_iter(game.to_string().lines().map(Message::verbatim));
    if lines.len() > MAX_GAME_LINES {
        let left_out = lines.split_off(MAX_GAME_LINES / 3);
        lines.push(judge::more_lines(left_out.len()));
    }
    judge::counterexample(Message::join(lines, "\n"))
}

fn what_happens(walkthrough: &Walkthrough, locale: Locale) -> String {
    let mut parts = vec![quoted(&walkthrough.passages, locale)];
    if let Some(second) = walkthrough.shown_second {
        parts.push(picture(&walkthrough.scene, second, locale));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn picture(scene: &Scene, second: u64, locale: Locale) -> String {
    let boards = text_board::draw(scene, second, text_board::NARROW, locale);
    let lines = format!(
        "{boards}\n{}",
        text_board::legend_at(scene, second, text_board::NARROW, locale)
    );
    super::indented(&lines)
}
