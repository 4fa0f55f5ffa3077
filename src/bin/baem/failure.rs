//! Why baem could not do its job, in words for the user.

use std::io;

use baem::internal::text::{Message, files};

#[derive(Debug)]
pub enum Failure {
    /// The first line says what is wrong. Any further lines give advice.
    Error(Message),
    /// The user stopped baem, by Ctrl-C or a closed pipe such as `| head`. This is not an error.
    Stopped,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Error(message)
    }
}

/// A bare `?` is for writes to standard output. Other I/O errors need the name of their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Stopped,
            _ => Self::Error(files::cannot_write_output(&error)),
        }
    }
}
