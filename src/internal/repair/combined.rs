//! Many variants of a source as one program, so that a compiler or an interpreter starts once for all
//! of them. A file beside the program says which to be.
//!
//! A variant may behave a little differently in a combined, so one only screens them.

use std::collections::BTreeSet;
use std::time::Duration;

use super::code::{Code, FUNCTIONS, is, parts, replace, within};
use super::edited;
use crate::internal::contest::Language;
use crate::internal::source::syntax::Node;
use crate::internal::source::{Source, pattern};

pub const CHOICE_FILE: &str = "baem-draft";

/// Nothing can stop the making of a combined, so that must be quick.
const MAX_BYTES: usize = 1 << 20;

const PYTHON: &str = r#"
def baem():
    import os, signal
    with open("baem-draft", encoding="utf-8") as file:
        seconds, _, text = file.read().partition("\n")
    # To end a game's own process costs less than to end its host.
    if hasattr(os, "fork"):
        signal.setitimer(signal.ITIMER_PROF, float(seconds) / 2)
    return compile(text, __file__, "exec")
exec(baem())
"#;
const JAVASCRIPT: &str = r#"
const text = require("fs").readFileSync("baem-draft", "utf8").replace(/.*\n(#!.*)?/, "");
Function("exports", "require", "module", "__filename", "__dirname", text)(exports, require, module, __filename, __dirname);
"#;
const JAVA: &str = r#"public class Main { public static void main(String[] words) throws Throwable {
switch (java.nio.file.Files.readAllLines(java.nio.file.Paths.get("baem-draft")).get(1)) {
CASES} } }
"#;
const C: &str = r#"int main(void) {
int draft = -1;
FILE *choice = fopen("baem-draft", "r");
if (fscanf(choice, "%*s %d", &draft) == 1) switch (draft) {
CASES} }
"#;

pub struct Combined {
    pub source: Source,
    /// For a script each variant's text, and otherwise its number.
    choices: Vec<String>,
    /// The line at which each variant begins.
    starts: Vec<usize>,
}

impl Combined {
    /// With how many variants one is worth building.
    pub fn capacity(base: &Source) -> usize {
        let most = match base.language {
            _ if base.build_name.ends_with(".mjs") => 1,
            Language::Python | Language::JavaScript => 400,
            _ => 128,
        };
        most.min(MAX_BYTES / base.text.len().max(1))
    }

    /// One variant alone is left as it is.
    pub fn new(base: &Source, variants: &[&str]) -> Self {
        let mut combined = Self {
            source: base.clone(),
            choices: Vec::from_iter(variants.iter().map(|&variant| variant.to_owned())),
            starts: Vec::new(),
        };
        combined.source.text = match (variants, base.language) {
            ([variant], _) => (*variant).to_owned(),
            (_, Language::Python) => imports(&base.text) + PYTHON,
            (_, Language::JavaScript) => JAVASCRIPT.into(),
            _ => combined.join(base, variants),
        };
        combined
    }

    /// What to put in the file. With no variant, the program does nothing.
    pub fn choice(&self, variant: Option<usize>, time_limit: Duration) -> String {
        let choice = variant.map_or("", |index| &self.choices[index]);
        format!("{}\n{choice}\n", time_limit.as_secs_f64())
    }

    /// The variants that a compiler's errors are in.
    pub fn blamed(&self, message: &str) -> BTreeSet<usize> {
        let error = pattern(r":(\d+):(?:\d+:)? +(?:error|required from|note: in instantiation)");
        let own = message
            .lines()
            .filter_map(|line| line.strip_prefix(&self.source.name));
        let lines = own.filter_map(|rest| error.captures(rest)?[1].parse::<usize>().ok());
        lines
            .filter_map(|line| {
                self.starts
                    .partition_point(|&start| start <= line)
                    .checked_sub(1)
            })
            .collect()
    }

    fn join(&mut self, base: &Source, variants: &[&str]) -> String {
        let is_java = base.language == Language::Java;
        let mut text = String::new();
        let mut cases = String::new();
        for (number, variant) in variants.iter().enumerate() {
            let Ok(code) = Code::new(variant, base.language) else {
                self.starts.push(text.lines().count() + 1);
                continue;
            };
            if number == 0 {
                text.extend(headers(&code).map(|header| format!("{}\n", code.text(header))));
                text += if is_java { "" } else { "#include <stdio.h>\n" };
            }
            self.starts.push(text.lines().count() + 1);
            self.choices[number] = number.to_string();
            let (copy, case) = if is_java {
                java_copy(&code, base, number)
            } else {
                c_copy(&code, number)
            };
            text += &copy;
            cases += &case;
        }
        self.source.main_class = "Main".into();
        text + &if is_java { JAVA } else { C }.replace("CASES", &cases)
    }
}

/// A function that is never called, from which a host learns what to load ahead.
fn imports(text: &str) -> String {
    let import = pattern(r"(?m)^\s*(?:from|import) +([\w.]+)");
    let lines = import
        .captures_iter(text)
        .map(|found| format!("    import {}\n", &found[1]));
    format!(
        "def imports():\n    import signal\n{}",
        String::from_iter(lines.filter(|line| !line.contains(" .")))
    )
}

fn headers<'a>(code: &'a Code) -> impl Iterator<Item = Node<'a>> {
    parts(code.root())
        .into_iter()
        .filter(|node| matches!(node.kind(), "preproc_include" | "import_declaration"))
}

/// Its classes become members of one. With the case that runs it.
fn java_copy(code: &Code, base: &Source, number: usize) -> (String, String) {
    let classes = parts(code.root())
        .into_iter()
        .filter(|node| node.child_by_field_name("body").is_some());
    let members = String::from_iter(classes.map(|class| format!("static {}\n", code.text(class))));
    let main = base.main_class.rsplit('.').next().unwrap_or_default();
    (
        format!("class Draft{number} {{\n{members}}}\n"),
        format!("case \"{number}\": Draft{number}.{main}.main(words); break;\n"),
    )
}

/// In C++ it gets a namespace, and in C a suffix for each global name. With the case that runs it.
fn c_copy(code: &Code, number: usize) -> (String, String) {
    let mut edits = Vec::from_iter(headers(code).map(|header| replace(header, "\n")));
    let main = code
        .all(FUNCTIONS)
        .find(|function| code.function_name(*function) == "main");
    // Only the real `main` may leave that out.
    edits.extend(main.map(|main| (main.end_byte() - 1..main.end_byte() - 1, "return 0;".into())));
    let text = edited(code.whole(), &edits).unwrap_or_default();
    let declarator = main.and_then(|main| main.child_by_field_name("declarator"));
    let arguments = if declarator.is_some_and(|declarator| code.text(declarator).contains(',')) {
        "0, 0"
    } else {
        ""
    };

    let macros = code
        .all(&["preproc_def", "preproc_function_def"])
        .filter_map(|node| node.child_by_field_name("name"));
    let mut defined = BTreeSet::from_iter(macros.map(|name| code.text(name)));
    let (opening, closing, main) = if code.language == Language::Cpp {
        (
            format!("namespace draft{number} {{\n"),
            "}",
            format!("draft{number}::main"),
        )
    } else {
        let globals = global_names(code);
        let renamings = globals
            .iter()
            .map(|name| format!("#define {name} {name}_{number}\n"))
            .collect();
        defined.extend(globals);
        (renamings, "", format!("main_{number}"))
    };
    let forgetting = String::from_iter(defined.iter().map(|name| format!("#undef {name}\n")));
    (
        format!("{opening}{text}\n{closing}\n{forgetting}"),
        format!("case {number}: return {main}({arguments});\n"),
    )
}

fn global_names<'a>(code: &'a Code) -> BTreeSet<&'a str> {
    let is_declared = |name: &Node| {
        let is_local = |outer| {
            is(
                outer,
                &[
                    "compound_statement",
                    "parameter_list",
                    "preproc_def",
                    "preproc_function_def",
                ],
            )
        };
        let parent = name.parent();
        let names_it =
            |field| parent.and_then(|parent| parent.child_by_field_name(field)) == Some(*name);
        let is_listed = parent
            .is_some_and(|parent| is(parent, &["declaration", "type_definition"]))
            && !names_it("type");
        (names_it("declarator") || names_it("name") || is_listed) && !name.ancestors().any(is_local)
    };
    within(code.root(), &["identifier", "type_identifier"])
        .filter(is_declared)
        .map(|name| code.text(name))
        .collect()
}
