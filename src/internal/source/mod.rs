//! A solution's text, and the workarounds that get it past obstacles. Line numbers never change.

pub mod c;
pub mod companions;
pub mod edit;
mod encoding;
pub mod input;
pub mod java;
mod lines;
pub mod named_files;
pub mod notebook;
pub mod other_files;
pub mod other_systems;
pub mod python;
pub mod safety;
mod spaces;
pub mod syntax;
pub mod workarounds;

use std::path::Path;
use std::sync::Arc;

use edit::{Edit, apply_keeping_lines};
pub use encoding::Saved;
use notebook::Cells;
use regex_lite::Regex;
use syntax::{Code, Node};

use crate::internal::contest::Language;
use crate::internal::text;

/// The input file's path has no leading slash, because some Node programs open it that way.
pub const STANDARD_INPUT: &str = "dev/stdin";

/// Matches the error from gcc, clang and cl. The message of cl may be in any language.
const MISSING_HEADER: &str =
    r"fatal error(?:: '?| C1083: [^'\n]*')(.+?)(?:: No such file|' file not found|': )";

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// The user's name for the file, without its folders. It is safe to print.
    pub name: String,
    /// The file's name during the build, which every compiler accepts.
    pub build_name: String,
    pub language: Language,
    /// `None` for Baekjoon's default.
    pub edition: Option<Edition>,
    /// The text that is built, including any workarounds.
    pub text: String,
    pub saved: Arc<Saved>,
    pub cells: Cells,
    pub companions: Vec<Companion>,
    /// The Java class to run.
    pub main_class: String,
    /// The file beside the program that holds each game. The same file is the standard input.
    pub input_file: String,
    pub obstacles: Vec<Obstacle>,
    /// Whether baem has changed the program's behaviour. Such a copy must be kept from doing harm.
    pub is_edited_copy: bool,
}

/// A later version of a language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    Cpp20,
    Cpp23,
    /// The newest version that the compiler supports.
    LatestJava,
}

/// Another file that a source needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Companion {
    /// The path starts at the source's folder, and stays inside that folder.
    pub path: String,
    pub text: String,
}

/// Why Baekjoon would refuse a source whose logic baem can still judge.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Encoding(&'static str),
    Package,
    ClassName(String),
    /// A `main` that only a later version of Java can start.
    MainMethod,
    /// JavaScript's `import` or `export`.
    ModuleSyntax,
    /// A Python package that is not in the standard library.
    Library(String),
    NamedFile(String),
    Companion(String),
    OddSpaces,
    /// A header that the compiler does not have.
    Header(String),
    MicrosoftFunction(&'static str),
    /// A global variable has the name of something in the standard library.
    NameTaken(String),
    VoidMain,
    ShellCommand(&'static str),
    CppAsC,
    Edition(Edition),
}

impl Source {
    /// Takes a file's bytes as they were saved. `path` is used only for the name.
    pub fn new(path: &Path, language: Language, bytes: &[u8]) -> Self {
        // Node reads a module differently, and recognises a module by its extension.
        let is_module = path.extension() == Some("mjs".as_ref());
        let extension = if is_module {
            "mjs"
        } else {
            language.extensions()[0]
        };
        let saved = Arc::new(Saved::new(bytes));
        let (text, obstacle) = encoding::for_build(&saved, language);
        let mut source = Self {
            name: text::path(path.file_name().unwrap_or_default().as_ref()),
            build_name: format!("Main.{extension}"),
            language,
            edition: None,
            text,
            saved,
            cells: Cells::default(),
            companions: Vec::new(),
            main_class: java::MAIN.into(),
            input_file: STANDARD_INPUT.into(),
            obstacles: Vec::from_iter(obstacle),
            is_edited_copy: false,
        };
        match language {
            Language::C | Language::Cpp => c::make_runnable(&mut source),
            Language::Java => java::make_runnable(&mut source),
            Language::JavaScript => source.make_javascript_runnable(),
            Language::Python | Language::Rust => {}
        }
        source.text = named_files::without_users_files(&source);
        if other_systems::IS_ONE {
            other_systems::imitate_linux(&mut source);
        }
        source
    }

    fn make_javascript_runnable(&mut self) {
        if spaces::is_used_as_separator(&self.text) {
            self.text = spaces::made_plain(&self.text);
            self.obstacles.push(Obstacle::OddSpaces);
        }
        let is_for_modules =
            |node: Node| matches!(node.kind(), "import_statement" | "export_statement");
        let code = Code::of(&self.text, self.language);
        if code.is_some_and(|code| code.root().children().any(is_for_modules)) {
            // Only some versions of Node detect a module without this extension.
            self.build_name = "Main.mjs".into();
            self.obstacles.push(Obstacle::ModuleSyntax);
        }
    }

    /// A copy with another text, which may behave differently.
    pub fn edited_copy(&self, text: String) -> Self {
        Self {
            text,
            is_edited_copy: true,
            ..self.clone()
        }
    }

    /// The standard and the macros that Baekjoon gives its GCC.
    pub fn dialect_flags(&self) -> String {
        // Older compilers know the later standards by these names only.
        let standard = match (self.language, self.edition) {
            (Language::C, _) => "gnu11",
            (_, Some(Edition::Cpp20)) => "gnu++2a",
            (_, Some(Edition::Cpp23)) => "gnu++2b",
            _ => "gnu++17",
        };
        format!("-std={standard} -DONLINE_JUDGE -DBOJ")
    }

    /// Gives the text to build for an edited copy of the user's file. Unchanged lines keep their
    /// workarounds.
    pub fn with_workarounds(&self, edited: &str) -> String {
        if self.text == self.saved.text {
            return edited.to_owned();
        }
        let built_lines = Vec::from_iter(self.text.split_inclusive('\n'));
        let lines = lines::with_origins(&self.saved.text, edited).into_iter();
        let text: String = lines
            .map(|(line, origin)| {
                origin
                    .and_then(|index| built_lines.get(index).copied())
                    .unwrap_or(line)
            })
            .collect();
        if other_systems::IS_ONE {
            return other_systems::as_on_linux(&text, self.language);
        }
        text
    }

    /// Edits a C or C++ source and its companions, and records `obstacle` if anything changes.
    fn edit(&mut self, obstacle: Obstacle, edits: impl Fn(&Code) -> Vec<Edit>) {
        let others = self
            .companions
            .iter_mut()
            .map(|companion| &mut companion.text);
        for text in others.chain([&mut self.text]) {
            let edits = edits(&Code::of_c(text));
            if !edits.is_empty() {
                *text = apply_keeping_lines(text, edits);
                if !self.obstacles.contains(&obstacle) {
                    self.obstacles.push(obstacle.clone());
                }
            }
        }
    }
}

/// Whether a path stays within the folder that it starts from, on any system.
pub fn stays_inside(path: &str) -> bool {
    !path.starts_with('/')
        && !path.contains(['\\', ':'])
        && path.split('/').all(|part| part != "..")
}

/// Whether a word is in a list of words separated by spaces.
pub fn is_listed(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|listed| listed == word)
}

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed and tested")
}
