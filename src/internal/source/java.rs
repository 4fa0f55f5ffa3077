//! Finds the Java class to run, and blanks out what would stop Main.java compiling or loading.

use std::ops::Range;

use regex_lite::Captures;

use super::{Obstacle, Source, pattern};
use crate::internal::text;

pub const MAIN: &str = "Main";

#[derive(Default)]
struct Declarations {
    /// Each package's name, with a dot after it, and where its statement is.
    packages: Vec<(String, Range<usize>)>,
    /// The top-level ones.
    classes: Vec<Class>,
}

struct Class {
    name: String,
    /// Where the word `public` is.
    public: Option<Range<usize>>,
    has_main: bool,
}

pub fn make_runnable(source: &mut Source) {
    let Declarations { packages, classes } = declarations(&source.text);
    let mut prefix = String::new();
    for (package, statement) in packages {
        source.obstacles.push(Obstacle::Package);
        // The JVM keeps these for itself.
        if package.starts_with("java.") {
            blank(&mut source.text, statement);
        } else {
            prefix = package;
        }
    }

    // Only the class that a file is named after may be public.
    let mut wrongly_public = None;
    for class in classes.iter().filter(|class| class.name != MAIN) {
        if let Some(word) = class.public.clone() {
            blank(&mut source.text, word);
            wrongly_public.get_or_insert(class.name.as_str());
        }
    }

    let runnable = classes
        .iter()
        .filter(|class| class.has_main)
        .map(|class| class.name.as_str());
    let is_preferred = |name: &&str| *name == MAIN || Some(*name) == wrongly_public;
    let main = runnable
        .clone()
        .find(is_preferred)
        .or(runnable.clone().next())
        .unwrap_or(MAIN);
    let misnamed = if main == MAIN {
        wrongly_public
    } else {
        Some(main)
    };
    if let Some(name) = misnamed {
        source
            .obstacles
            .push(Obstacle::ClassName(text::plain(name)));
    }
    source.main_class = prefix + main;
}

fn declarations(text: &str) -> Declarations {
    let not_code =
        pattern(r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#);
    let code = not_code.replace_all(text, |found: &Captures| " ".repeat(found[0].len()));
    let landmarks = pattern(concat!(
        r"[{}]",
        r"|\bpackage\s(?<package>[^;{]*);",
        r"|\b(?<main>void\s+main\s*\()",
        r"|(?:\b(?<public>public)\s+)?(?:(?:final|abstract|strictfp)\s+)*",
        r"\b(?:class|enum|interface|record)\s+(?<class>[^\s{<(]+)",
    ));

    let mut declared = Declarations::default();
    let mut depth = 0;
    for found in landmarks.captures_iter(&code) {
        let Some(whole) = found.get(0) else { continue };
        if whole.as_str() == "{" {
            depth += 1;
        } else if whole.as_str() == "}" {
            depth -= 1;
        } else if let Some(name) = found.name("package") {
            let name: String = name.as_str().split_whitespace().collect();
            declared.packages.push((name + ".", whole.range()));
        } else if let (0, Some(name)) = (depth, found.name("class")) {
            declared.classes.push(Class {
                name: name.as_str().to_owned(),
                public: found.name("public").map(|word| word.range()),
                has_main: false,
            });
        } else if let (1, Some(class)) = (depth, declared.classes.last_mut()) {
            class.has_main |= found.name("main").is_some();
        }
    }
    declared
}

/// Keeps every line end, and every other byte's place.
fn blank(text: &mut String, span: Range<usize>) {
    let spaces: String = text[span.clone()]
        .bytes()
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect();
    text.replace_range(span, &spaces);
}
