//! The words for a report's obstacles and notes.

use crate::Side;
use crate::internal::inquiry::{Exit, Measure, Note, Threshold};
use crate::internal::mistakes::Lookalike;
use crate::internal::source::Obstacle;
use crate::internal::text::{Message, judge, mistakes};

/// `None` if nothing stands in the way.
pub fn refusal(obstacles: &[Obstacle]) -> Option<Message> {
    let reasons = obstacles.iter().map(|obstacle| match obstacle {
        Obstacle::Encoding(encoding) => judge::wrong_encoding(encoding),
        Obstacle::Package => judge::has_package(),
        Obstacle::ClassName(name) => judge::wrong_class(name),
        Obstacle::NamedFile(name) => judge::names_file(name),
    });
    (!obstacles.is_empty()).then(|| judge::refused(Message::join(reasons, "; ")))
}

/// The first line is ours. Any others are quoted from a program, and are not safe to print.
pub fn note(note: &Note) -> Message {
    match note {
        Note::CompilerSaid(message) => judge::compiler_said(message),
        Note::CompilerOverran(limits) => {
            judge::compiler_overran(limits.time.as_secs(), limits.megabytes)
        }
        Note::TimeIsTaken => judge::time_is_taken(),
        Note::Crashed { exit, errors } => crash(exit, errors),
        Note::AlsoFails(verdict) => judge::also_fails(super::verdict(*verdict)),
        Note::AlsoNoisy => judge::also_noisy(),
        Note::Constant => judge::constant(),
        Note::OnlyTheExit => judge::only_the_exit(),
        Note::Resembles(fault) => judge::resembles(lookalike(*fault)),
        Note::Tied(theories) => {
            let theories = Vec::from_iter(theories.iter().map(|ids| ids.join(" + ")));
            judge::tied(theories.join("; "))
        }
        Note::Unexplained {
            failing,
            tried,
            in_common,
        } => unexplained(*failing, *tried, in_common),
        Note::NotSanitized => judge::not_sanitized(),
        Note::SkippedTest(name) => judge::skipped_test(name),
    }
}

fn crash(exit: &Exit, errors: &str) -> Message {
    let mut sentences = Vec::new();
    match exit {
        Exit::Code(code) => sentences.push(judge::exit_code(code)),
        Exit::Killed(signal) => sentences.push(judge::killed_by(signal)),
        // The verdict says so.
        Exit::OutOfTime | Exit::OutOfMemory | Exit::TooMuchOutput => {}
    }
    if !errors.is_empty() {
        sentences.push(judge::standard_error(errors));
    }
    Message::join(sentences, " ")
}

fn lookalike(lookalike: Lookalike) -> Message {
    match lookalike {
        Lookalike::WrongTurns(Side::Right) => mistakes::wrong_turns('D'),
        Lookalike::WrongTurns(Side::Left) => mistakes::wrong_turns('L'),
        Lookalike::WrongFirstHeading => mistakes::wrong_first_heading(),
        Lookalike::WrongFirstCell => mistakes::wrong_first_cell(),
    }
}

fn unexplained(failing: usize, tried: usize, in_common: &[Threshold]) -> Message {
    let mut sentences = vec![judge::unexplained(failing, tried)];
    if !in_common.is_empty() {
        let thresholds = Message::join(in_common.iter().map(threshold), "; ");
        sentences.push(judge::in_common(thresholds));
    }
    Message::join(sentences, " ")
}

fn threshold(&Threshold { measure, least }: &Threshold) -> Message {
    // N, K and L all end at 100.
    let relation = if least == 100 { '=' } else { '≥' };
    let bound = |name: char| Message::verbatim(format!("{name} {relation} {least}"));
    match measure {
        Measure::Board => bound('N'),
        Measure::Apples => bound('K'),
        Measure::Turns => bound('L'),
        Measure::Answer => judge::lasts(least),
        Measure::Length => judge::grows_to(least),
        Measure::LastTurn => judge::lists_turn_at(least),
        Measure::HasSmallestBoard => Message::verbatim("N = 2"),
        Measure::HasNoApples => Message::verbatim("K = 0"),
        Measure::OutlivesTurns => judge::outlives_turns(),
        Measure::DiesBeforeTurnsEnd => judge::dies_before_turns_end(),
        Measure::EndsOnBody => judge::ends_on_body(),
        Measure::EndsOnWall => judge::ends_on_wall(),
        Measure::MakesLeftTurn => judge::turns_left(),
    }
}
