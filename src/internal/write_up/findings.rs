//! The words for what a checked build or a compiler found.

use super::on_one_line;
use crate::internal::findings::{Fault, Finding, Place};
use crate::internal::inquiry::excerpt;
use crate::internal::text::{Message, findings};

/// Where and what, with no full stop.
pub fn in_brief(finding: &Finding) -> Message {
    let fault = fault(finding.fault);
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

/// With its game, and under that the user's line, which is not safe to print.
pub fn in_full(finding: &Finding) -> Message {
    let sentence = match &finding.game {
        Some(game) => findings::caught_on(in_brief(finding), on_one_line(game, "/")),
        None => findings::warned_of(in_brief(finding)),
    };
    let ending = match &finding.place {
        Some(place) => format!(
            ":\n{} | {}",
            place.first_line,
            excerpt::opening(&place.text)
        ),
        None => ".".into(),
    };
    Message::join([sentence, Message::verbatim(ending)], "")
}

fn fault(fault: Fault) -> Message {
    match fault {
        Fault::OutOfBounds => findings::out_of_bounds(),
        Fault::EmptyContainer => findings::empty_container(),
        Fault::MissingReturn => findings::missing_return(),
        Fault::Uninitialised => findings::uninitialised(),
        Fault::Dangling => findings::dangling(),
        Fault::NullPointer => findings::null_pointer(),
        Fault::Overflow => findings::overflow(),
        Fault::DivisionByZero => findings::division_by_zero(),
        Fault::StackOverflow => findings::stack_overflow(),
        Fault::WrongFormat => findings::wrong_format(),
        Fault::NoEffect => findings::no_effect(),
        Fault::Unsequenced => findings::unsequenced(),
        Fault::Crash => findings::crash(),
        Fault::Undefined => findings::undefined(),
    }
}
