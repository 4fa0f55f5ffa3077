//! Describes a finding: a bug that a crash, a sanitizer build or a compiler points at.

use super::{on_one_line, suspect};
use crate::Game;
use crate::internal::findings::{ErrorKind, Finding, Place, Witness};
use crate::internal::run::excerpt;
use crate::internal::text::{self, Message, findings, suspects};

/// Where the fault is and what it is, with no full stop.
pub fn in_brief(finding: &Finding) -> Message {
    let fault = kind(finding.kind);
    match finding.place {
        Some(Place {
            first_line,
            last_line,
            ..
        }) if first_line < last_line => findings::at_lines(first_line, last_line, fault),
        Some(Place { first_line, .. }) => findings::at_line(first_line, fault),
        None => findings::somewhere(fault),
    }
}

/// Describes a finding and its game, unless that game is already `shown`. In each passage, the lines
/// after the first are quoted, and are not safe to print.
pub fn in_full(finding: &Finding, shown: Option<&Game>) -> Vec<Message> {
    described(finding, |game| match shown == Some(game) {
        true => findings::game_below(),
        false => findings::other_game(on_one_line(game, "/")),
    })
}

/// Describes a finding on the only game that the user has asked about.
pub fn on_this_game(finding: &Finding) -> Vec<Message> {
    described(finding, |_| findings::this_game())
}

fn described(finding: &Finding, game: impl Fn(&Game) -> Message) -> Vec<Message> {
    let sentence = match &finding.witness {
        Witness::Compiler => findings::warned_of(in_brief(finding)),
        Witness::SanitizerBuild(caught) => findings::caught_on(in_brief(finding), game(caught)),
        Witness::Crash(crashed, _) => findings::crashed_on(in_brief(finding), game(crashed)),
    };
    let mut parts = vec![match &finding.place {
        Some(place) => marking(sentence, place),
        None => Message::join([sentence, Message::verbatim('.')], ""),
    }];
    if let Witness::Crash(_, said) = &finding.witness
        && !said.is_empty()
    {
        parts.push(Message::verbatim(excerpt::opening(said)));
    }
    let bad_index = finding.bad_index.as_ref();
    let bad_index =
        bad_index.map(|bad| suspects::bad_index(text::plain(&bad.array), bad.index, bad.size));
    let passages = [
        Some(Message::join(parts, "\n")),
        bad_index,
        suspect::values(&finding.values),
    ];
    passages.into_iter().flatten().collect()
}

/// A sentence with no full stop, and under it the quoted line of the user's code.
pub fn marking(sentence: Message, place: &Place) -> Message {
    let line = format!(
        ":\n{} | {}",
        place.first_line,
        excerpt::opening(&place.text)
    );
    Message::join([sentence, Message::verbatim(line)], "")
}

pub fn kind(fault: ErrorKind) -> Message {
    match fault {
        ErrorKind::OutOfBounds => findings::out_of_bounds(),
        ErrorKind::EmptyContainer => findings::empty_container(),
        ErrorKind::MissingKey => findings::missing_key(),
        ErrorKind::ChangedInLoop => findings::changed_in_loop(),
        ErrorKind::InputRunsOut => findings::input_runs_out(),
        ErrorKind::NotANumber => findings::not_a_number(),
        ErrorKind::WrongCount => findings::wrong_count(),
        ErrorKind::UnknownName => findings::unknown_name(),
        ErrorKind::MissingModule => findings::missing_module(),
        ErrorKind::WrongType => findings::wrong_type(),
        ErrorKind::NoValue => findings::no_value(),
        ErrorKind::MissingReturn => findings::missing_return(),
        ErrorKind::Uninitialised => findings::uninitialised(),
        ErrorKind::Dangling => findings::dangling(),
        ErrorKind::NullPointer => findings::null_pointer(),
        ErrorKind::Overflow => findings::overflow(),
        ErrorKind::DivisionByZero => findings::division_by_zero(),
        ErrorKind::StackOverflow => findings::stack_overflow(),
        ErrorKind::WrongFormat => findings::wrong_format(),
        ErrorKind::NoEffect => findings::no_effect(),
        ErrorKind::Unsequenced => findings::unsequenced(),
        ErrorKind::Crash => findings::crash(),
        ErrorKind::Undefined => findings::undefined(),
    }
}
