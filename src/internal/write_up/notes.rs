//! The words for a report's obstacles and notes.

use super::{findings, in_brief};
use crate::Side;
use crate::internal::inquiry::{Exit, Measure, Note, Skip, Threshold};
use crate::internal::mistakes::Lookalike;
use crate::internal::source::{Edition, Obstacle, c};
use crate::internal::text::{Message, judge, mistakes, obstacles};
use crate::internal::view::describe_output;

/// `None` if nothing stands in the way.
pub fn refusal(found: &[Obstacle]) -> Option<Message> {
    let reasons = Message::join(found.iter().map(obstacle), "; ");
    (!found.is_empty()).then(|| obstacles::refused(reasons))
}

fn obstacle(obstacle: &Obstacle) -> Message {
    match obstacle {
        Obstacle::Encoding(encoding) => obstacles::wrong_encoding(encoding),
        Obstacle::Package => obstacles::has_package(),
        Obstacle::ClassName(name) => obstacles::wrong_class(name),
        Obstacle::NamedFile(name) => obstacles::names_file(name),
        Obstacle::Companion(name) => obstacles::needs_companion(name),
        Obstacle::OddSpaces => obstacles::odd_spaces(),
        Obstacle::Header(name) => obstacles::missing_header(name),
        Obstacle::MicrosoftFunction(name) => {
            obstacles::microsoft_function(name, c::standard_name(name))
        }
        Obstacle::NameTaken(name) => obstacles::name_taken(name),
        Obstacle::VoidMain => obstacles::void_main(),
        Obstacle::ShellCommand(command) => obstacles::shell_command(command),
        Obstacle::CppAsC => obstacles::cpp_as_c(),
        Obstacle::Edition(Edition::Cpp20) => obstacles::later_cpp(20),
        Obstacle::Edition(Edition::Cpp23) => obstacles::later_cpp(23),
        Obstacle::Edition(Edition::LatestJava) => obstacles::later_java(),
    }
}

/// The first line is ours. Any others are quoted from a program, and are not safe to print.
pub fn note(note: &Note) -> Message {
    match note {
        Note::CompilerSaid(message) => judge::compiler_said(message),
        Note::CompilerOverran(limits) => {
            judge::compiler_overran(limits.time.as_secs(), limits.megabytes)
        }
        Note::Finding(finding) => findings::in_full(finding),
        Note::Varies { game, results } => {
            let [one, other] = results.map(|result| describe_output(Some(result)));
            judge::varies(in_brief(game), one, other)
        }
        Note::Unrepeated { game, result } => {
            judge::unrepeated(in_brief(game), describe_output(Some(*result)))
        }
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
        Note::SkippedTest(name, Skip::OutsideLimits) => judge::skipped_test(name),
        Note::SkippedTest(name, Skip::Unreadable) => judge::unreadable_test(name),
        Note::SkippedTest(names, Skip::Stray) => judge::stray_tests(names),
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
