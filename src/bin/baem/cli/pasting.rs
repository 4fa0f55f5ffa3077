//! Quotes the words of a command that a report suggests, so that the command works when pasted.

use std::env;
use std::path::Path;

use baem::internal::text;

use crate::os;

const NAME: &str = "baem";

/// The name by which the user ran baem. PowerShell passes the whole path, whatever was typed.
pub fn own_name() -> String {
    let called_as = env::args_os().next().unwrap_or_default();
    let path = printable(called_as.as_ref()).filter(|path| *path != NAME && !is_on_path());
    path.and_then(os::command_word).unwrap_or(NAME.into())
}

/// The path as one shell word, or `None` if it cannot be quoted safely.
pub fn file(path: &Path) -> Option<String> {
    let path = printable(path)?;
    // A name that starts with a dash would be taken for an option.
    let folder = if path.starts_with('-') { "./" } else { "" };
    os::shell_word(&format!("{folder}{path}"))
}

fn printable(path: &Path) -> Option<&str> {
    path.to_str()
        .filter(|path| !path.is_empty() && text::plain(path) == *path)
}

fn is_on_path() -> bool {
    let found = which::which(NAME)
        .ok()
        .and_then(|path| path.canonicalize().ok());
    found.is_some() && found == env::current_exe().and_then(|path| path.canonicalize()).ok()
}
