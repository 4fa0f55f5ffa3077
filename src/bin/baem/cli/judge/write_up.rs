//! The full report on one program.

use std::env;

use baem::Game;

use crate::judge::{Note, Report, Run, Verdict};
use crate::os;
use crate::text::style::{BAD, CAUTION, GOOD, STRONG, paint};
use crate::text::{self, judge as words};
use crate::view::{Scene, text_board};

const MAX_GAME_LINES: usize = 30;

pub fn full(report: &Report) -> String {
    let (refusals, notes): (Vec<_>, Vec<_>) = report
        .notes
        .iter()
        .partition(|note| matches!(note, Note::Refused(_)));
    let mut opening: Vec<_> = refusals
        .iter()
        .map(|note| paint(CAUTION, note.words()))
        .collect();
    opening.push(headline(report));
    let mut paragraphs = vec![opening.join("\n")];
    if let Some(run) = &report.counterexample {
        paragraphs.extend([
            indented(&listing(&run.game)),
            indented(&picture(&run.game, report)),
        ]);
        if !run.output.is_empty() && !is_short(run) {
            paragraphs.push(quoting(&format!("{}\n{}", words::it_printed(), run.output)));
        }
    }
    paragraphs.extend(notes.iter().map(|note| quoting(&note.words())));
    paragraphs.extend((!report.mistakes.is_empty()).then(|| diagnosis(report)));
    let command = report
        .counterexample
        .as_ref()
        .map(|run| replay_command(&run.game, report));
    paragraphs.extend(command.map(|command| format!("{}\n    {command}", words::see_it())));
    paragraphs.join("\n\n")
}

pub fn painted(verdict: Verdict) -> String {
    paint(
        if verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        },
        verdict.words(),
    )
}

pub fn on_one_line(game: &Game, separator: &str) -> String {
    game.to_string().trim_end().replace('\n', separator)
}

fn headline(report: &Report) -> String {
    let verdict = painted(report.verdict);
    let detail = match (report.verdict, &report.counterexample) {
        (Verdict::Accepted, _) => words::all_right(report.games),
        (_, None) => return verdict,
        (Verdict::TimeLimit, Some(run)) => {
            words::still_running(report.limits.time.as_secs_f64(), run.answer())
        }
        (Verdict::MemoryLimit, Some(run)) => {
            words::too_much_memory(report.limits.megabytes, run.answer())
        }
        (Verdict::OutputLimit, Some(run)) => words::endless_output(run.answer()),
        (Verdict::WrongAnswer, Some(run)) if run.output.is_empty() => {
            words::got_nothing(run.answer())
        }
        (_, Some(run)) if is_short(run) => {
            words::expected_and_got(run.answer(), text::plain(&run.output))
        }
        (_, Some(run)) => words::expected(run.answer()),
    };
    format!("{verdict}: {detail}")
}

/// Whether what it printed belongs in the headline.
fn is_short(run: &Run) -> bool {
    run.verdict() == Verdict::WrongAnswer
        && run.output.len() <= 20
        && !run.output.contains(char::is_whitespace)
}

fn listing(game: &Game) -> String {
    let text = game.to_string();
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    if lines.len() > MAX_GAME_LINES {
        let kept = MAX_GAME_LINES / 3;
        lines.splice(kept.., [words::more_lines(lines.len() - kept)]);
    }
    lines.join("\n")
}

/// Where the program's game parts from the right one, if that is known, or else how the right one ends.
fn picture(game: &Game, report: &Report) -> String {
    let alone = || Scene::new(String::new(), game);
    let pair = report
        .rules
        .and_then(|rules| alone().beside(words::yours(), &[rules]));
    let scene = pair
        .filter(|pair| pair.parting().is_some())
        .unwrap_or_else(alone);
    let board = text_board::draw(
        &scene,
        scene.parting().unwrap_or(scene.answer()),
        text_board::NARROW,
    );
    [board, text_board::legend(&scene)]
        .into_iter()
        .chain(scene.difference())
        .collect::<Vec<_>>()
        .join("\n")
}

fn diagnosis(report: &Report) -> String {
    let mut lines = Vec::new();
    for mistake in &report.mistakes {
        let explanation = (mistake.explanation)();
        let heading = paint(
            STRONG,
            format!("{} ({})", words::likely_mistake(), mistake.id),
        );
        lines.push(format!(
            "{heading}: {}\n{}: {}",
            explanation.what,
            paint(STRONG, words::fix()),
            explanation.fix
        ));
    }
    // After a tie, what is named is only part of an explanation.
    if !report
        .notes
        .iter()
        .any(|note| matches!(note, Note::Tied(_)))
    {
        let agreed = if lines.len() == 1 {
            words::agreed_with_one
        } else {
            words::agreed_with_several
        };
        lines.push(agreed(report.games));
    }
    lines.join("\n")
}

/// It holds the game itself and calls baem as the user did, so that it works as pasted.
fn replay_command(game: &Game, report: &Report) -> String {
    let called_as = env::args_os()
        .next()
        .and_then(|name| name.into_string().ok());
    let baem = called_as.filter(|name| !name.is_empty() && text::plain(name) == *name);
    let shows = report.mistakes.iter().find(|mistake| {
        let pair = Scene::new(String::new(), game).beside(String::new(), &mistake.alone());
        pair.is_some_and(|pair| pair.parting().is_some())
    });
    let mistake = shows
        .map(|mistake| format!(" --mistake {}", mistake.id))
        .unwrap_or_default();
    let baem = os::shell_word(baem.as_deref().unwrap_or("baem"));
    format!(
        "{baem} replay{mistake} --text \"{}\"",
        on_one_line(game, " ")
    )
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
    text.lines()
        .map(|line| format!("    {line}").trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}
