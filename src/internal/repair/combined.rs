//! Joins many variants into one program, so that a compiler or an interpreter starts only once.
//!
//! A compiled program holds all of its variants, and a small file says which variant to run. For a
//! script, that file is the variant itself. A variant may behave a little differently here than it
//! does alone, so only the prefilter uses a combined program.

use std::collections::BTreeSet;

use super::steps::{CountingScript, OUT_OF_STEPS, counting_edits};
use crate::internal::contest::Language;
use crate::internal::source::edit::{apply, insert_at, replace};
use crate::internal::source::syntax::{Code, FUNCTIONS, Node, is, parts, within};
use crate::internal::source::{Source, pattern};

/// This file holds the limit on steps, and the number of the variant.
const CHOICE_FILE: &str = "baem-variant";

const JAVA_MAIN: &str = r#"class BaemSteps {
static long left;
static void take() { if (--left < 0) System.exit(OUT_OF_STEPS); } }
public class Main {
public static void main(String[] words) throws Throwable {
String[] choice;
try (java.io.InputStream file = new java.io.FileInputStream("CHOICE_FILE")) {
byte[] bytes = new byte[64];
choice = new String(bytes, 0, file.read(bytes)).trim().split(" "); }
BaemSteps.left = Long.parseLong(choice[0]);
switch (choice[1]) {
CASES} } }
"#;
/// The step budget starts high, because C++ constructs every variant's globals before `main`.
const C_COUNTER: &str = "#include <stdio.h>
#include <stdlib.h>
long long baem_steps = 1LL << 62;
void baem_step(void) { if (--baem_steps < 0) _Exit(OUT_OF_STEPS); }
";
const C_MAIN: &str = r#"int main(void) {
int variant;
if (fscanf(fopen("CHOICE_FILE", "r"), "%lld %d", &baem_steps, &variant) == 2) switch (variant) {
CASES} }
"#;

pub struct Combined {
    /// The source to build.
    pub source: Source,
    /// The variants of a script.
    scripts: Vec<CountingScript>,
    /// The line at which each variant of a compiled program begins.
    starts: Vec<usize>,
}

impl Combined {
    pub fn new(base: &Source, variants: &[&str]) -> Self {
        let mut combined = Self {
            source: base.clone(),
            scripts: Vec::new(),
            starts: Vec::new(),
        };
        let parsed = variants
            .iter()
            .map(|text| Code::of(text, base.language).expect("an edited language has a grammar"));
        if base.language.is_script() {
            combined.scripts = parsed.map(|code| CountingScript::new(&code)).collect();
        } else {
            combined.join(base, parsed);
        }
        combined
    }

    /// Gives the name and text of the file that chooses a variant and sets its step limit.
    pub fn choice(&self, variant: usize, steps: u64) -> (String, String) {
        match self.scripts.get(variant) {
            Some(script) => (self.source.build_name.clone(), script.with_limit(steps)),
            None => (CHOICE_FILE.to_owned(), format!("{steps} {variant}\n")),
        }
    }

    /// Gives the variants in which the compiler found errors.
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

    fn join<'a>(&mut self, base: &Source, variants: impl Iterator<Item = Code<'a>>) {
        let is_java = base.language == Language::Java;
        let filled = |template: &str| {
            let with_code = template.replace("OUT_OF_STEPS", &OUT_OF_STEPS.to_string());
            with_code.replace("CHOICE_FILE", CHOICE_FILE)
        };
        let (mut text, mut cases) = (String::new(), String::new());
        for (number, code) in variants.enumerate() {
            if number == 0 {
                text.extend(headers(&code).map(|header| format!("{}\n", code.text(header))));
                text += &filled(if is_java { "" } else { C_COUNTER });
            }
            self.starts.push(text.lines().count() + 1);
            let (copy, case) = if is_java {
                java_copy(&code, base, number)
            } else {
                c_copy(&code, number)
            };
            text += &copy;
            cases += &case;
        }
        let main = filled(if is_java { JAVA_MAIN } else { C_MAIN });
        self.source.text = text + &main.replace("CASES", &cases);
        self.source.main_class = "Main".into();
    }
}

fn headers<'a>(code: &'a Code) -> impl Iterator<Item = Node<'a>> {
    parts(code.root())
        .into_iter()
        .filter(|node| matches!(node.kind(), "preproc_include" | "import_declaration"))
}

/// Wraps a variant's classes in one outer class. Also gives the `case` that runs the variant.
fn java_copy(code: &Code, base: &Source, number: usize) -> (String, String) {
    let mut edits = counting_edits(code, "BaemSteps.take()");
    for node in parts(code.root()) {
        edits.push(match node.child_by_field_name("body") {
            Some(_) => insert_at(node.start_byte(), "static "),
            None => replace(node, ""),
        });
    }
    let members = apply(code.whole(), &edits);
    let main = base.main_class.rsplit('.').next().unwrap_or_default();
    (
        format!("class Variant{number} {{\n{members}\n}}\n"),
        format!("case \"{number}\": Variant{number}.{main}.main(words); break;\n"),
    )
}

/// Wraps a C++ variant in a namespace, or adds a suffix to a C variant's global names. Also gives
/// the `case` that runs the variant.
fn c_copy(code: &Code, number: usize) -> (String, String) {
    let mut edits = counting_edits(code, "baem_step()");
    edits.extend(headers(code).map(|header| replace(header, "\n")));
    let main = code
        .all(FUNCTIONS)
        .find(|function| code.function_name(*function) == "main");
    // Only the real `main` may leave out its `return`.
    edits.extend(main.map(|main| insert_at(main.end_byte() - 1, "return 0;")));
    let text = apply(code.whole(), &edits);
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
            format!("namespace variant{number} {{\n"),
            "}",
            format!("variant{number}::main"),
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
