//! A solution's text, and the changes that get it past an obstacle. Line numbers never change.

pub mod c;
pub mod companions;
pub mod edit;
mod encoding;
pub mod input;
mod java;
mod lines;
pub mod named_files;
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
use regex_lite::Regex;
use syntax::{Code, Node};

use crate::internal::contest::Language;
use crate::internal::text;

/// Some Node programs open it by this name, with no slash in front.
pub const STANDARD_INPUT: &str = "dev/stdin";

/// As gcc, clang and cl say it. The last may speak any language.
const MISSING_HEADER: &str =
    r"fatal error(?:: '?| C1083: [^'\n]*')(.+?)(?:: No such file|' file not found|': )";

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// The user's name for it, without its folders. Safe to print.
    pub name: String,
    /// Its name for the build, which no compiler can object to.
    pub build_name: String,
    pub language: Language,
    /// `None` for the online judge's default.
    pub edition: Option<Edition>,
    /// As it is built, with any workarounds.
    pub text: String,
    pub saved: Arc<Saved>,
    pub companions: Vec<Companion>,
    /// The Java class to run.
    pub main_class: String,
    /// The file, beside the program, that holds each game. It is standard input too.
    pub input_file: String,
    pub obstacles: Vec<Obstacle>,
    /// Whether baem has changed what it does. Such a copy must be kept from doing harm.
    pub is_edited_copy: bool,
}

/// A later version of a language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    Cpp20,
    Cpp23,
    /// Whichever the compiler has.
    LatestJava,
}

/// Another file that a source needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Companion {
    /// From the source's folder, and within it.
    pub path: String,
    pub text: String,
}

/// Why the online judge would refuse a source whose logic baem can still judge.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Encoding(&'static str),
    Package,
    ClassName(String),
    /// A `main` that only a later Java would start.
    MainMethod,
    /// JavaScript's `import` or `export`.
    ModuleSyntax,
    /// A Python package that is not in the standard library.
    Library(String),
    NamedFile(String),
    Companion(String),
    OddSpaces,
    /// One that the compiler does not have.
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
    /// Takes a file's content as it was saved. The path only gives it a name.
    pub fn new(path: &Path, language: Language, bytes: &[u8]) -> Self {
        // Node reads a module differently, and knows one by its name.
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
            // Some versions of Node work that out for themselves, and others refuse it.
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

    /// The standard and the macros that the online judge gives its GCC.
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

    /// The text to build for an edited copy of the user's. Lines that the copy leaves alone keep
    /// their workarounds.
    pub fn with_workarounds(&self, edited: &str) -> String {
        if self.text == self.saved.text {
            return edited.to_owned();
        }
        let repaired = Vec::from_iter(self.text.split_inclusive('\n'));
        let lines = lines::with_origins(&self.saved.text, edited).into_iter();
        let text: String = lines
            .map(|(line, origin)| {
                origin
                    .and_then(|index| repaired.get(index).copied())
                    .unwrap_or(line)
            })
            .collect();
        if other_systems::IS_ONE {
            return other_systems::as_on_linux(&text, self.language);
        }
        text
    }

    /// Edits C or C++, in each of its files. If anything changes, that was the obstacle.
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

/// Whether a word is one of those in a list that has spaces between them.
pub fn is_listed(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|listed| listed == word)
}

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed and tested")
}
