//! A solution's text, and the changes that get it past an obstacle. Line numbers never change.

mod encoding;
mod java;
pub mod named_files;

use std::path::Path;

use regex_lite::Regex;

use crate::internal::contest::Language;
use crate::internal::text;

/// Some Node programs open it by this name, with no slash in front.
pub const STANDARD_INPUT: &str = "dev/stdin";

#[derive(Clone, Debug)]
pub struct Source {
    /// The user's name for it, without its folders. Safe to print.
    pub name: String,
    /// Its name for the build, which no compiler can object to.
    pub build_name: String,
    pub language: Language,
    pub text: String,
    /// The Java class to run.
    pub main_class: String,
    /// The file, beside the program, that holds each game. It is standard input too.
    pub input_file: String,
    pub obstacles: Vec<Obstacle>,
}

/// Why the online judge would refuse a source whose logic baem can still judge.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Encoding(&'static str),
    Package,
    ClassName(String),
    NamedFile(String),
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
        let (text, obstacle) = encoding::decode(bytes, language);
        let mut source = Self {
            name: text::path(path.file_name().unwrap_or_default().as_ref()),
            build_name: format!("Main.{extension}"),
            language,
            text,
            main_class: java::MAIN.into(),
            input_file: STANDARD_INPUT.into(),
            obstacles: Vec::from_iter(obstacle),
        };
        if language == Language::Java {
            java::make_runnable(&mut source);
        }
        source
    }
}

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed and tested")
}
