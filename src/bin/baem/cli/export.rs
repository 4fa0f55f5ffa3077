//! `baem export`

use std::fs;
use std::path::{Path, PathBuf};

use baem::internal::cases::{Case, designed_set};
use baem::internal::text::{self, Locale, files};

use super::saving::{Destination, StagedFile};
use super::{Status, console, export_index};
use crate::failure::Result;
use crate::interrupt;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long)]
    force: bool,
}

pub fn run(Args { folder, force }: &Args, locale: Locale) -> Result<Status> {
    let name = text::path(folder);
    if folder.exists() && !folder.is_dir() {
        return Err(files::is_no_folder(name).into());
    }
    if !force && fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(files::not_empty(name).into());
    }

    interrupt::catch_signals();
    let is_new = |path: &&Path| !path.as_os_str().is_empty() && path.symlink_metadata().is_err();
    let extras = folder.join(export_index::FOLDER);
    if extras.is_symlink() || extras.exists() && !extras.is_dir() {
        return Err(files::is_no_folder(text::path(&extras)).into());
    }
    let new_folders: Vec<_> = extras.ancestors().take_while(is_new).collect();
    let count = write_all(folder).inspect_err(|_| {
        for new_folder in new_folders {
            let _ = fs::remove_dir(new_folder);
        }
    })?;
    console::tell(files::exported(count, name), locale);
    Ok(Status::Done)
}

/// Every file is written in full before any is put in its place.
fn write_all(folder: &Path) -> Result<usize> {
    fs::create_dir_all(folder.join(export_index::FOLDER))
        .map_err(|error| files::cannot_write(&text::path(folder), &error))?;
    let cases = designed_set();
    let mut contents = Vec::new();
    for Case { name, game } in &cases {
        let answer = baem::solve(game).second;
        contents.push((format!("{name}.in"), game.to_string()));
        contents.push((format!("{name}.out"), format!("{answer}\n")));
    }
    for (name, make) in export_index::FILES {
        contents.push((format!("{}/{name}", export_index::FOLDER), make(&cases)));
    }

    let mut staged_files = Vec::new();
    for (name, content) in contents {
        let destination = Destination::in_folder(&folder.join(name), true, &[])?;
        staged_files.push(destination.stage(content.as_bytes())?);
        interrupt::check()?;
    }
    staged_files
        .into_iter()
        .try_for_each(StagedFile::put_in_place)?;
    Ok(cases.len())
}
