//! Compiles a source, and works out the commands that start the result.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use baem::internal::contest::Language;
use baem::internal::run::Exit;
use baem::internal::source::{Source, c, python};

use super::folder::{self, Folder, command_in, no_room};
use super::launch::Launch;
use super::process::{self, Finished};
use super::tool::{Flags, HEADER_FOLDER, Tool};
use super::tool_search;
use super::toolchain::{self, Toolchain};
use super::version::Version;
use super::visual_studio;
use crate::failure::Result;

/// The folder for the harness. Java uses the same name as the harness's package.
const HARNESS_FOLDER: &str = "baem";

/// The result of a build, which may have failed.
pub struct Compiled {
    pub exit: Exit,
    pub said: String,
    pub launch: Launch,
}

pub fn compile(
    tool: &Tool,
    flags: &Flags,
    source: &Source,
    is_called_off: impl Fn() -> bool,
) -> Result<Compiled> {
    let folder = Folder::new()?;
    folder::write_source(folder.path(), source).map_err(no_room)?;
    let toolchain = Toolchain::of(source.language);
    let harness = write_harness(toolchain.harness, folder.path())?;
    if source.language == Language::Cpp {
        let (path, text) = c::CATCH_ALL_HEADER;
        folder::write(&folder.path().join(HEADER_FOLDER).join(path), text).map_err(no_room)?;
    }

    let mut command = command_in(folder.path(), &tool.path);
    command.envs(tool.environment.iter().cloned());
    let scratch = source
        .language
        .is_c_or_cpp()
        .then(folder::plain_temporary_folder)
        .flatten();
    if let Some(scratch) = &scratch {
        command.envs(["TMP", "TEMP", "TMPDIR"].map(|name| (name, scratch.path())));
    }
    command.args(flags).arg(&source.build_name);
    for companion in source
        .companions
        .iter()
        .filter(|companion| companion.is_compiled())
    {
        // A .cpp file that the source includes must not be compiled twice.
        if !source.text.contains(&format!("\"{}\"", companion.path)) {
            command.arg(Path::new(".").join(&companion.path));
        }
    }
    match source.language {
        _ if tool.is_visual_studio => command.args(visual_studio::linker_flags()),
        Language::C | Language::Cpp => command.arg("-lm"),
        Language::Java => command.args(&harness),
        _ => &mut command,
    };
    let Finished {
        exit,
        output,
        errors,
        ..
    } = process::run_tool(&mut command, is_called_off)?;
    let mut said = [output, errors].concat();
    if tool.is_visual_studio {
        said = visual_studio::readable(&said).into();
    }
    Ok(Compiled {
        exit,
        said: folder.tidy(&said, source),
        launch: Launch {
            goes_on_after_fault: flags
                .iter()
                .any(|flag| flag == toolchain::GO_ON_AFTER_FAULT),
            ..launch(source, tool, harness, folder)?
        },
    })
}

fn write_harness(harness: Option<(&str, &str)>, folder: &Path) -> Result<Option<PathBuf>> {
    let Some((name, text)) = harness else {
        return Ok(None);
    };
    let path = folder.join(HARNESS_FOLDER).join(name);
    folder::write(&path, text).map_err(no_room)?;
    Ok(Some(path))
}

fn launch(
    source: &Source,
    tool: &Tool,
    harness: Option<PathBuf>,
    folder: Folder,
) -> Result<Launch> {
    let root = folder.path().as_os_str();
    let harness = harness.unwrap_or_default();
    let [script, class, input] =
        [&source.build_name, &source.main_class, &source.input_file].map(OsStr::new);
    let flags = toolchain::run_flags(source.language);
    let with = |executable: &Path, arguments: &[&OsStr]| -> Vec<OsString> {
        let words = [executable.as_os_str()]
            .into_iter()
            .chain(flags.iter().map(OsStr::new))
            .chain(arguments.iter().copied());
        words.map(OsString::from).collect()
    };
    let (words, host_words) = match source.language {
        Language::C | Language::Cpp | Language::Rust => {
            let executable = folder
                .path()
                .join("Main")
                .with_extension(env::consts::EXE_EXTENSION);
            (with(&executable, &[]), None)
        }
        Language::Python => {
            // Python 3.14 does not evaluate annotations, so the harness evaluates them.
            let skips_annotations = tool.version >= Some(Version(3, 14));
            let alone = match skips_annotations && python::has_annotations(&source.text) {
                true => with(&tool.path, &[harness.as_ref(), script]),
                false => with(&tool.path, &[script]),
            };
            (
                alone,
                Some(with(&tool.path, &[harness.as_ref(), script, input])),
            )
        }
        Language::JavaScript => {
            let modules = "--experimental-vm-modules".as_ref();
            (
                with(&tool.path, &[script]),
                Some(with(
                    &tool.path,
                    &[modules, harness.as_ref(), script, input],
                )),
            )
        }
        Language::Java => {
            let java = tool_search::java_for(tool)?;
            let host = [
                "-cp".as_ref(),
                root,
                "baem.Host".as_ref(),
                root,
                class,
                input,
            ];
            (
                with(&java, &["-cp".as_ref(), root, class]),
                Some(with(&java, &host)),
            )
        }
    };
    Ok(Launch {
        words,
        host_words,
        folder,
        source: Some(source.clone()),
        goes_on_after_fault: false,
    })
}
