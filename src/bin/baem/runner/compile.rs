//! Compiles a source, and works out the commands that start the result.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use baem::internal::contest::Language;
use baem::internal::run::Exit;
use baem::internal::source::{Source, c, python};

use super::folder::{self, Folder, command_in, no_room};
use super::launch::Launch;
use super::process::{self, Finished};
use super::tool::{ClassFile, Flags, HEADER_FOLDER, Tool};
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
    let harness_folder = folder.path().join(HARNESS_FOLDER);
    let harness = write_harness(tool, source.language, &harness_folder).map_err(no_room)?;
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
    if source.language == Language::Java && exit == Exit::SUCCESS && harness.is_some() {
        let classes = harness_classes(&harness_folder).map_err(no_room)?;
        tool.harness_classes.get_or_init(|| classes);
    }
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

/// Gives the path of the harness's source, unless there is no harness or it is compiled already.
fn write_harness(tool: &Tool, language: Language, folder: &Path) -> io::Result<Option<PathBuf>> {
    if let Some(classes) = tool.harness_classes.get() {
        fs::create_dir_all(folder)?;
        for (name, bytes) in classes {
            fs::write(folder.join(name), bytes)?;
        }
        return Ok(None);
    }
    let Some((name, text)) = Toolchain::of(language).harness else {
        return Ok(None);
    };
    let path = folder.join(name);
    folder::write(&path, text)?;
    Ok(Some(path))
}

/// The folder may have the user's classes too, as `baem` is a fair name for their package.
fn harness_classes(folder: &Path) -> io::Result<Vec<ClassFile>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        if name == "Host.class" || name.as_encoded_bytes().starts_with(b"Host$") {
            classes.push((name, fs::read(entry.path())?));
        }
    }
    Ok(classes)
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
