//! The files that students hand in instead of a source that baem can judge, and what to do with each.

use std::path::Path;

use super::{Saved, is_listed, notebook};
use crate::internal::contest::Language;
use crate::internal::text::{Message, class, notebooks};
use crate::read::is_source_code;

/// The extensions of a language, its name, and a command that runs a program in it.
const OTHER_LANGUAGES: [(&str, &str, &str); 12] = [
    ("kt", "Kotlin", "java -jar Main.jar"),
    ("swift", "Swift", "./main"),
    ("go", "Go", "./main"),
    ("cs", "C#", "dotnet Main.dll"),
    ("ts", "TypeScript", "node main.js"),
    ("rb", "Ruby", "ruby main.rb"),
    ("php", "PHP", "php main.php"),
    ("scala", "Scala", "java -jar Main.jar"),
    ("dart", "Dart", "./main"),
    ("hs", "Haskell", "./main"),
    ("lua", "Lua", "lua main.lua"),
    ("r", "R", "Rscript main.r"),
];
const ARCHIVES: &str = "zip 7z rar tar gz tgz bz2 xz alz egg";
const DOCUMENTS: &str = "pdf hwp hwpx doc docx odt rtf pages ppt pptx png jpg jpeg gif heic webp";
const COMPILED: &str = "exe class jar pyc";
/// These may look like code, but they are a project's settings and headers, or data.
const NOT_PROGRAMS: &str = "h hpp svg csv json xml sh bat cmd gradle kts";
/// The end of the title of every page that baem writes.
const OWN_PAGE: &str = " · baem</title>";
/// One line of prose can look like code.
const MIN_CODE_LINES: usize = 2;

/// The kinds are in order, from the likeliest to be a student's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OtherFile {
    Language {
        name: &'static str,
        command: &'static str,
    },
    MisnamedNotebook,
    Archive,
    CodeInText,
    Compiled,
    Document,
}

/// Whether baem judges a file with this name.
pub fn is_judged(path: &Path) -> bool {
    Language::of_file(path).is_some() || notebook::is_notebook(path)
}

/// The usual extensions of the files that baem judges.
pub fn judged_extensions() -> String {
    Language::list_extensions() + " .ipynb"
}

/// A README, a test or a spreadsheet often lies beside the submissions, and is not one of them.
pub fn is_readme_or_data(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    is_listed("readme input output", &stem.to_lowercase())
        || has_extension(path, "csv xls xlsx in out ans")
}

impl OtherFile {
    pub fn of_name(path: &Path) -> Option<Self> {
        let has = |extensions| has_extension(path, extensions);
        let language = OTHER_LANGUAGES.iter().find(|(known, ..)| has(known));
        match language {
            Some(&(_, name, command)) => Some(Self::Language { name, command }),
            None if has(ARCHIVES) => Some(Self::Archive),
            None if has(DOCUMENTS) => Some(Self::Document),
            None if has(COMPILED) => Some(Self::Compiled),
            None => None,
        }
    }

    /// `None` if the file does not look like a submission. `start` is the first part of the file.
    pub fn of(path: &Path, start: &[u8]) -> Option<Self> {
        Self::of_name(path).or_else(|| {
            let text = Saved::new(start).text;
            if text.trim_start().starts_with('{') && text.contains("\"cell_type\"") {
                return Some(Self::MisnamedNotebook);
            }
            let code_lines = text.lines().filter(|line| is_source_code(line)).count();
            let has_code = code_lines >= MIN_CODE_LINES && !text.contains('\0');
            let is_no_program = has_extension(path, NOT_PROGRAMS) || text.contains(OWN_PAGE);
            (has_code && !is_no_program).then_some(Self::CodeInText)
        })
    }

    /// Why baem cannot judge the file, and on a second line what to do.
    pub fn advice(self) -> Message {
        match self {
            Self::Language { name, command } => class::other_language(name, command),
            Self::MisnamedNotebook => notebooks::misnamed(),
            Self::Archive => class::archive(),
            Self::CodeInText => class::code_in_text(Language::list_extensions()),
            Self::Compiled => class::compiled(),
            Self::Document => class::document(Language::list_extensions()),
        }
    }

    /// Only the second line of the advice.
    pub fn what_to_do(self) -> Message {
        let advice = self.advice();
        Message::new(|locale| advice.localize(locale).lines().skip(1).collect())
    }
}

fn has_extension(path: &Path, extensions: &str) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    is_listed(extensions, &extension.to_lowercase())
}
