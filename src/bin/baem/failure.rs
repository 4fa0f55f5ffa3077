//! Why baem could not do its job, in words for the user.

use std::io;

#[derive(Debug)]
pub enum Failure {
    /// The first line says what is wrong; any others help.
    Message(String),
    /// Whoever read our output has had enough, as `head` does. That is no error.
    OutputClosed,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

/// A bare `?` is for writes to standard output. Other I/O errors need the name of their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Message(crate::text::files::cannot_write_output(&error)),
        }
    }
}
