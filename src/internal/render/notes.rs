//! The words for a report's obstacles and notes.

use super::{findings, in_brief};
use crate::internal::report::{Note, Skip};
use crate::internal::run::Exit;
use crate::internal::source::{Edition, Obstacle, c};
use crate::internal::text::{self, Message, judge, obstacles};
use crate::internal::view::describe_output;

/// Why Baekjoon would refuse the source, or `None` if there is no obstacle.
pub fn refusal(found: &[Obstacle]) -> Option<Message> {
    let reasons = Message::join(found.iter().map(obstacle), "; ");
    (!found.is_empty()).then(|| obstacles::refused(reasons))
}

fn obstacle(obstacle: &Obstacle) -> Message {
    match obstacle {
        Obstacle::Encoding(encoding) => obstacles::wrong_encoding(encoding),
        Obstacle::Package => obstacles::has_package(),
        Obstacle::ClassName(name) => obstacles::wrong_class(name),
        Obstacle::MainMethod => obstacles::unusual_main(),
        Obstacle::ModuleSyntax => obstacles::module_syntax(),
        Obstacle::Library(name) => obstacles::other_library(name),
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

/// The first line is baem's. Any other lines are quoted from a program, and are not safe to print.
pub fn note(note: &Note) -> Message {
    match note {
        Note::CompilerSaid(message, _) => judge::compiler_said(message),
        Note::CompilerOverran(limits) => {
            judge::compiler_overran(limits.time.as_secs(), limits.megabytes)
        }
        Note::Finding(finding) => Message::join(findings::in_full(finding, None), "\n"),
        Note::Varies { game, results } => {
            let [one, other] = results.map(|result| describe_output(Some(result)));
            judge::varies(in_brief(game), one, other)
        }
        Note::Unrepeated { game, result } => {
            let failure = judge::unrepeated(in_brief(game), describe_output(Some(*result)));
            Message::join([failure, judge::runs_may_collide()], " ")
        }
        Note::Crashed { exit, errors } => crash(exit, errors),
        Note::AlsoFails { game, verdict, .. } => {
            judge::also_fails(in_brief(game), super::verdict(*verdict))
        }
        Note::Constant(output) if output.is_empty() => judge::never_prints(),
        Note::Constant(output) if output.len() <= 20 => judge::constant_answer(text::plain(output)),
        Note::Constant(_) => judge::constant(),
        Note::ReadsNoInput { uncalled: None } => judge::reads_no_input(),
        Note::ReadsNoInput {
            uncalled: Some(name),
        } => judge::only_a_function(text::plain(name)),
        Note::DebugPrints(lines) => debug_prints(lines),
        Note::Prompt(place) => findings::marking(judge::prompt(place.first_line), place),
        Note::RightWhenQuiet(games) => judge::right_when_quiet(games),
        Note::IgnoresTurns => text::faults::ignores_turns(),
        Note::IgnoresApples { .. } => text::faults::ignores_apples(),
        Note::NeedsCrlf => judge::needs_crlf(),
        Note::LeftOver {
            count,
            game: Some(game),
        } => judge::left_over(count, in_brief(game)),
        Note::LeftOver { count, game: None } => judge::left_over_crashes(count),
        Note::OnlyTheExit => judge::only_the_exit(),
        Note::Tied(hypotheses) => {
            let hypotheses = Vec::from_iter(hypotheses.iter().map(|ids| ids.join(" + ")));
            judge::tied(hypotheses.join("; "))
        }
        Note::Unexplained { failing, tried } => judge::failing(failing, tried),
        Note::OtherCompiler => judge::other_compiler(),
        Note::OldTool(tool) => judge::may_be_too_old(tool),
        Note::SanitizersHang => judge::sanitizers_hang(),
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
        // The verdict already says this.
        Exit::OutOfTime | Exit::OutOfMemory | Exit::TooMuchOutput => {}
    }
    if !errors.is_empty() {
        sentences.push(judge::standard_error(errors));
    }
    Message::join(sentences, " ")
}

fn debug_prints(lines: &[usize]) -> Message {
    match lines {
        [line] => judge::debug_print(line),
        _ => judge::debug_prints(Vec::from_iter(lines.iter().map(usize::to_string)).join(", ")),
    }
}
