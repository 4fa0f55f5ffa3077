//! Writes a file completely or not at all, and replaces an existing file only with `--force`.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use baem::internal::text::{self, Locale, files};
use tempfile::TempPath;

use super::console;
use crate::failure::{Failure, Result};
use crate::os;

#[derive(Clone)]
pub struct Destination {
    name: String,
    path: PathBuf,
    replaces: bool,
}

impl Destination {
    /// Fails now, before any work is done, if the file could not be written later. The files in
    /// `inputs` are never replaced.
    pub fn new(path: &Path, force: bool, inputs: &[PathBuf]) -> Result<Self> {
        let name = text::path(path);
        let replaces = path.symlink_metadata().is_ok();
        // Write to a link's target, so that the link stays a link.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let refusal = match fs::metadata(folder_of(&path)) {
            Err(error) => files::cannot_write(&name, &error),
            _ if replaces && !path.is_file() => files::not_a_plain_file(name),
            _ if inputs
                .iter()
                .any(|input| input.canonicalize().is_ok_and(|input| input == path)) =>
            {
                files::is_input(name)
            }
            _ if replaces && !force => files::exists(name),
            _ => {
                return Ok(Self {
                    name,
                    path,
                    replaces,
                });
            }
        };
        Err(refusal.into())
    }

    /// For a file that baem names itself. Following a link could replace a file outside the folder.
    pub fn in_folder(path: &Path, force: bool, inputs: &[PathBuf]) -> Result<Self> {
        if path.is_symlink() {
            return Err(files::not_a_plain_file(text::path(path)).into());
        }
        Self::new(path, force, inputs)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        let folder = |destination: &Self| folder_of(&destination.path).canonicalize().ok();
        self.path.file_name() == other.path.file_name() && folder(self) == folder(other)
    }

    /// Writes the file, and tells the user so.
    pub fn write(&self, content: impl Read, locale: Locale) -> Result<()> {
        self.stage(content)?.put_in_place()?;
        console::tell(files::wrote(&self.name), locale);
        Ok(())
    }

    pub fn stage(&self, content: impl Read) -> Result<StagedFile> {
        let file = self
            .write_beside(content)
            .map_err(|error| self.failure(&error))?;
        Ok(StagedFile {
            file,
            destination: self.clone(),
        })
    }

    fn write_beside(&self, mut content: impl Read) -> io::Result<TempPath> {
        os::survive_file_size_limit();
        let create = |path: &Path| fs::File::create_new(path);
        let mut staged = tempfile::Builder::new()
            .prefix(".baem-")
            .make_in(folder_of(&self.path), create)?;
        io::copy(&mut content, staged.as_file_mut())?;
        if self.replaces {
            staged
                .as_file()
                .set_permissions(fs::metadata(&self.path)?.permissions())?;
            // Without this, a power cut could leave neither the old content nor the new.
            staged.as_file().sync_all()?;
        }
        Ok(staged.into_temp_path())
    }

    fn failure(&self, error: &io::Error) -> Failure {
        match error.kind() {
            ErrorKind::AlreadyExists => files::exists(&self.name).into(),
            _ => files::cannot_write(&self.name, error).into(),
        }
    }
}

/// A complete temporary file beside its destination. The file is removed on drop.
pub struct StagedFile {
    file: TempPath,
    destination: Destination,
}

impl StagedFile {
    pub fn put_in_place(self) -> Result<()> {
        let Self { file, destination } = self;
        let rename = if destination.replaces {
            TempPath::persist
        } else {
            TempPath::persist_noclobber
        };
        rename(file, &destination.path).map_err(|refusal| destination.failure(&refusal.error))
    }
}

pub fn is_html(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    extension == "html" || extension == "htm"
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
