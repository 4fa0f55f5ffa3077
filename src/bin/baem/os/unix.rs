//! Linux and macOS.

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::AsFd;

pub fn stdin_metadata() -> io::Result<Metadata> {
    File::from(io::stdin().as_fd().try_clone_to_owned()?).metadata()
}
