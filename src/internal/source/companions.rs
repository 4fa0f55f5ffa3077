//! Companions are the user's headers and modules beside a source. A companion is added only when an
//! error says that it is missing, so that a student's `queue.py` never hides the library's `queue`.

use std::path::Path;

use super::{Companion, Obstacle, Saved, Source, c, encoding, pattern, stays_inside};
use crate::internal::contest::Language;
use crate::internal::text;

/// Reads a file by its path from the source's folder.
pub type Neighbours<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

/// Adds the first file that `error` reports as missing and that exists beside the source.
pub fn for_error(source: &Source, error: &str, neighbours: Neighbours) -> Option<Source> {
    let missing = pattern(match source.language {
        Language::C | Language::Cpp => super::MISSING_HEADER,
        Language::Python => r"No module named '([^']+)'",
        Language::JavaScript => r"Cannot find module '([^']+)'",
        Language::Java => r"symbol: +(?:class|variable) (\w+)",
        Language::Rust => r"file not found for module `(\w+)`",
    });
    let mut paths = missing
        .captures_iter(error)
        .flat_map(|found| paths_of(&found[1], source.language));
    let found = paths.find_map(|path| read(source, path, neighbours))?;

    let mut changed = source.clone();
    changed
        .obstacles
        .push(Obstacle::Companion(text::plain(&found.path)));
    // A header's functions may be defined in a file of the same name.
    if let Some(stem) = found
        .path
        .strip_suffix(".h")
        .or(found.path.strip_suffix(".hpp"))
    {
        let path = format!("{stem}.{}", source.language.extensions()[0]);
        changed
            .companions
            .extend(read(source, path, neighbours).filter(|other| !c::has_main(&other.text)));
    }
    changed.companions.push(found);
    Some(changed)
}

/// Whether a script imports a file beside it. Only a run can show whether the file is needed.
pub fn may_be_needed(source: &Source, neighbours: Neighbours) -> bool {
    let imports = pattern(match source.language {
        Language::Python => r"\b(?:import|from)[ \t]+([^\n;#]+)",
        Language::JavaScript => r#"["'`](\./[^"'`\n]+)"#,
        _ => return false,
    });
    let names = imports
        .captures_iter(&source.text)
        .filter_map(|found| found.get(1));
    let names = names.flat_map(|names| names.as_str().split([',', ' ', '\r']));
    names
        .flat_map(|name| paths_of(name, source.language))
        .any(|path| neighbours(&path).is_some())
}

/// Whether the source seems to be a whole program: it has a `main`, or it reads input.
pub fn could_be_solution(source: &Source) -> bool {
    let signs =
        pattern(r"(?s:/\*.*?\*/)|(?:#|//).*|(main\s*\(|\binput\s*\(|stdin|open\(0|readFile)");
    signs
        .captures_iter(&source.text)
        .any(|found| found.get(1).is_some())
}

/// Whether the source imports a file in the same language. `path` starts at the source's folder.
/// A mere mention is not enough, because a student's file may be named `1.py` or `snake.py`.
pub fn refers_to(source: &Source, path: &Path) -> bool {
    let module = path
        .iter()
        .next()
        .and_then(|first| Path::new(first).file_stem()?.to_str());
    let importing = pattern(match source.language {
        Language::C | Language::Cpp => r#"#\s*include\s*".*"#,
        Language::Python => r"(?m)^[ \t]*(?:import [^#;\n]*|from \S+)",
        Language::JavaScript => r#"["'`]\./[^"'`\n]+"#,
        // Java needs no import for a class in the same folder.
        Language::Java => r"\b[A-Z]\w*|import .*",
        Language::Rust => r"\bmod \w+",
    });
    let imports = importing.find_iter(&source.text);
    let mut words = imports.flat_map(|found| {
        found
            .as_str()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
    });
    // In a class's folder, many students have a class `Main` of their own.
    let own_classes = pattern(r"\bclass\s+(\w+)");
    let mut own_classes = own_classes.captures_iter(&source.text);
    Language::of_file(path) == Some(source.language)
        && words.any(|word| Some(word) == module)
        && !own_classes.any(|found| Some(&found[1]) == module)
}

fn paths_of(name: &str, language: Language) -> Vec<String> {
    let name = name.trim_start_matches("./");
    match language {
        Language::C | Language::Cpp => vec![name.to_owned()],
        Language::Python => {
            let path = name.replace('.', "/");
            vec![format!("{path}.py"), format!("{path}/__init__.py")]
        }
        Language::JavaScript => vec![name.to_owned(), format!("{name}.js")],
        Language::Java => vec![format!("{name}.java")],
        Language::Rust => vec![format!("{name}.rs")],
    }
}

fn read(source: &Source, path: String, neighbours: Neighbours) -> Option<Companion> {
    let is_taken = path.eq_ignore_ascii_case(&source.build_name)
        || path == source.name
        || source.companions.iter().any(|known| known.path == path);
    if is_taken || !stays_inside(&path) {
        return None;
    }
    let (text, _) = encoding::for_build(&Saved::new(&neighbours(&path)?), source.language);
    Some(Companion { path, text })
}

impl Companion {
    /// Whether the file must be named on the compiler's command line.
    pub fn is_compiled(&self) -> bool {
        matches!(
            Language::of_file(Path::new(&self.path)),
            Some(Language::C | Language::Cpp | Language::Java)
        )
    }
}
