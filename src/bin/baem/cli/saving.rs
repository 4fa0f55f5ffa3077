//! Writes a file whole or not at all, and never over another without `--force`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Result};
use crate::os;
use crate::text::{self, files};

pub struct Destination {
    name: String,
    path: PathBuf,
    replaces: bool,
}

impl Destination {
    /// Refuses now, before any work is done, what could not be written later. `inputs` are never replaced.
    pub fn new(path: &Path, force: bool, inputs: &[PathBuf]) -> Result<Self> {
        let name = text::path(path);
        let replaces = path.symlink_metadata().is_ok();
        // A link is followed, so that it stays a link.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let refusal = match fs::metadata(folder_of(&path)) {
            Err(error) => files::cannot_write(&name, &error),
            _ if replaces && !path.is_file() => files::not_a_plain_file(name),
            _ if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == path)) => {
                files::is_input(name)
            }
            _ if replaces && !force => files::exists(name),
            _ => return Ok(Self { name, path, replaces }),
        };
        Err(refusal.into())
    }

    pub fn write(&self, content: &str) -> Result<()> {
        self.write_beside_and_rename(content).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Failure::from(files::exists(&self.name)),
            _ => files::cannot_write(&self.name, &error).into(),
        })
    }

    fn write_beside_and_rename(&self, content: &str) -> io::Result<()> {
        os::survive_file_size_limit();
        let create = |path: &Path| fs::File::create_new(path);
        let mut draft = tempfile::Builder::new().prefix(".baem-").make_in(folder_of(&self.path), create)?;
        draft.as_file_mut().write_all(content.as_bytes())?;
        draft.as_file().sync_all()?;
        if self.replaces {
            draft.as_file().set_permissions(fs::metadata(&self.path)?.permissions())?;
            draft.persist(&self.path)?;
        } else {
            draft.persist_noclobber(&self.path)?;
        }
        Ok(())
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
