//! Errors, warnings and notes on standard error, in the user's language, and verdicts on standard
//! output.

use std::io::{ErrorKind, Write};

use baem::internal::text::style::{BAD, CAUTION, paint};
use baem::internal::text::{Locale, Message, input};

use super::Status;
use crate::failure::{Failure, Result};

/// Shows the failure to the user, and returns its exit code.
pub fn failure(failure: Failure, locale: Locale) -> Status {
    match failure {
        Failure::Stopped => Status::Done,
        Failure::Error(message) => {
            let label = paint(BAD, input::error().localize(locale));
            write_line(&format!("{label}: {}", message.localize(locale)));
            Status::Failed
        }
    }
}

pub fn warning(message: Message, locale: Locale) {
    let label = paint(CAUTION, input::warning().localize(locale));
    write_line(&format!("{label}: {}", message.localize(locale)));
}

pub fn tell(message: Message, locale: Locale) {
    write_line(&message.localize(locale));
}

/// A closed pipe does not stop the command: the exit code must still give the verdict.
pub fn verdict(text: &str) -> Result<()> {
    match writeln!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn write_line(line: &str) {
    // One write, so that typing cannot split the line. A failure here cannot be reported anywhere.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}
