//! A solution's text, and the changes that get it past an obstacle. Line numbers never change.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use regex_lite::{Captures, Regex};

use super::language::{LANGUAGES, Language, Runtime};
use super::note::Obstacle;
use crate::failure::Result;
use crate::text::{self, files, judge as words};

const MAX_BYTES: u64 = 16 << 20;

/// Some Node programs open it by this name, with no slash in front.
pub const STANDARD_INPUT: &str = "dev/stdin";

#[derive(Clone)]
pub struct Source {
    /// The user's name for it, without its folders. Safe to print.
    pub name: String,
    /// Its name in the build folder, which no compiler can object to.
    pub build_name: String,
    pub language: &'static Language,
    pub text: String,
    /// The Java class to run.
    pub main_class: String,
    /// The file, beside the program, that holds each game. It is standard input too.
    pub input: String,
    pub obstacles: Vec<Obstacle>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let name = text::path(path);
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| files::cannot_read_because(&name, files::reason(&error)))?;
        let Some(language) = Language::of_source(path) else {
            let known: Vec<_> = LANGUAGES
                .iter()
                .map(|language| format!(".{}", language.extensions[0]))
                .collect();
            return Err(words::unknown_language(name, known.join(" ")).into());
        };
        if bytes.len() as u64 > MAX_BYTES {
            return Err(words::source_too_large(name).into());
        }

        // Node reads a module differently, and knows one by its name.
        let extension = if path.extension() == Some("mjs".as_ref()) {
            "mjs"
        } else {
            language.extensions[0]
        };
        let (text, refused_encoding) = decode(&bytes, language);
        let mut source = Self {
            name: text::path(path.file_name().unwrap_or_default().as_ref()),
            build_name: format!("Main.{extension}"),
            language,
            text,
            main_class: "Main".into(),
            input: STANDARD_INPUT.into(),
            obstacles: Vec::from_iter(refused_encoding.map(Obstacle::Encoding)),
        };
        if language.runtime == Runtime::Java {
            source.free_java_classes();
        }
        Ok(source)
    }

    /// Finds the class to run, and blanks out what would stop Main.java from compiling or loading.
    fn free_java_classes(&mut self) {
        let not_code =
            pattern(r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#);
        let code = not_code
            .replace_all(&self.text, |found: &Captures| " ".repeat(found[0].len()))
            .into_owned();
        let class = r"(?:\b(public)\s+)?(?:(?:final|abstract|strictfp)\s+)*\b(?:class|enum|interface|record)\s+([^\s{<(]+)";
        let landmarks = pattern(&format!(
            r"[{{}}]|\bpackage\s[^;{{]*;|\bvoid\s+main\s*\(|{class}"
        ));

        let (mut depth, mut class, mut with_main, mut public) = (0, "Main", Vec::new(), None);
        let mut package = String::new();
        for found in landmarks.captures_iter(&code) {
            let mut unwanted = None;
            match (&found[0], found.get(2)) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                (_, Some(name)) if depth == 0 => {
                    class = name.as_str();
                    unwanted = found.get(1).filter(|_| class != "Main");
                    public = public.or(unwanted.map(|_| class));
                }
                (words, None) if words.starts_with("package") => {
                    self.obstacles.push(Obstacle::Package);
                    let name: String = words["package".len()..]
                        .replace(';', ".")
                        .split_whitespace()
                        .collect();
                    // The JVM keeps these for itself.
                    if name.starts_with("java.") {
                        unwanted = found.get(0)
                    } else {
                        package = name
                    }
                }
                (_, None) if depth == 1 => with_main.push(class),
                _ => {}
            }
            if let Some(words) = unwanted {
                let blank = words
                    .as_str()
                    .bytes()
                    .map(|byte| if byte == b'\n' { '\n' } else { ' ' });
                self.text
                    .replace_range(words.range(), &blank.collect::<String>());
            }
        }
        let is_preferred = |name: &&str| *name == "Main" || Some(*name) == public;
        let main = with_main
            .iter()
            .copied()
            .find(is_preferred)
            .or(with_main.first().copied())
            .unwrap_or("Main");
        let misnamed = Some(main).filter(|&main| main != "Main").or(public);
        self.obstacles
            .extend(misnamed.map(|name| Obstacle::ClassName(text::plain(name))));
        self.main_class = package + main;
    }
}

/// The text, and its encoding if the language would not have taken that.
fn decode(bytes: &[u8], language: &Language) -> (String, Option<&'static str>) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.unwrap_or(if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        EUC_KR
    });
    let mut text = encoding.decode(bytes).0.into_owned();
    let mut is_declared = false;
    if language.runtime == Runtime::Python && encoding != UTF_8 {
        let declaration =
            pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)(?i:cp949|ms949|euc.?kr)");
        is_declared = declaration.is_match(&text);
        text = declaration.replace(&text, "${1}utf-8").into_owned();
    }
    let refused = if encoding == EUC_KR {
        (!language.takes_cp949 && !is_declared).then_some("CP949")
    } else if encoding == UTF_8 {
        (marked.is_some() && language.runtime == Runtime::Java).then_some("UTF-8 BOM")
    } else {
        Some("UTF-16")
    };
    (text, refused)
}

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed and tested")
}
