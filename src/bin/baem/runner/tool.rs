//! A compiler or an interpreter on this computer, and the flags that it is given.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use baem::internal::contest::Language;

use super::version::Version;

/// The folder for baem's copies of headers that a compiler may lack.
pub const HEADER_FOLDER: &str = "baem/include";

/// One way to build: the tool's arguments before the source's name.
pub type Flags = Vec<String>;

#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    /// The environment variables that the tool needs.
    pub environment: Vec<(OsString, OsString)>,
    pub is_visual_studio: bool,
    pub is_clang: bool,
    /// `None` if the tool does not report its version.
    pub version: Option<Version>,
    /// Java's harness, once a build has compiled it. That takes a quarter of a small build's time.
    pub harness_classes: Arc<OnceLock<Vec<ClassFile>>>,
}

/// A file's name and contents.
pub type ClassFile = (OsString, Vec<u8>);

impl Tool {
    pub fn new(path: PathBuf, description: &str) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self {
            is_clang: name.starts_with("clang") || description.contains("clang"),
            version: Version::in_text(description),
            path,
            environment: Vec::new(),
            is_visual_studio: false,
            harness_classes: Arc::default(),
        }
    }

    /// Only meaningful for a C or C++ compiler.
    pub fn is_gcc_on_linux(&self) -> bool {
        cfg!(target_os = "linux") && !self.is_clang
    }

    pub fn is_older_than(&self, other: Version) -> bool {
        self.version.is_some_and(|version| version < other)
    }

    /// The name and the version, such as `Node 16`.
    pub fn title(&self, language: Language) -> String {
        let name = match language {
            Language::JavaScript => "Node",
            Language::Java => "JDK",
            _ => language.name(),
        };
        match self.version {
            Some(version) => format!("{name} {version}"),
            None => name.to_owned(),
        }
    }
}

pub fn words(line: &str) -> Flags {
    line.split_whitespace().map(str::to_owned).collect()
}
