//! Detects a source that reads no input, and so cannot be a whole solution.

use super::syntax::{Code, Node};
use super::{Source, is_listed};
use crate::internal::contest::Language;

/// Code that reads input has one of these words, or a word that contains one of these parts.
const READING_WORDS: &str = "cin wcin getc fgetc gets fgets gets_s open fopen freopen fread mmap";
const READING_PARTS: &str = "stdin scanf getch getline stream fileinput";

/// Whether nothing outside the source's comments could read input.
pub fn reads_nothing(source: &Source) -> bool {
    let Some(code) = Code::of(&source.text, source.language) else {
        return false;
    };
    let own_words = match source.language {
        Language::Python => "input raw_input",
        Language::Java => "in Scanner Files console",
        _ => "",
    };
    let may_read = |word: &str| {
        let lower = word.to_ascii_lowercase();
        is_listed(own_words, word)
            || is_listed(READING_WORDS, word)
            || lower.starts_with("read")
            || READING_PARTS.split(' ').any(|part| lower.contains(part))
    };
    let leaves = code.root().descendants().filter(|node| node.is_leaf());
    let mut words = leaves
        .filter(|node| !node.kind().ends_with("comment") && node.kind() != "system_lib_string")
        .flat_map(|node| words_in(code.text(node)));
    source.companions.is_empty() && !words.any(may_read)
}

/// Finds the function that should start the program, if nothing calls it and there is no `main`.
/// Other contest sites ask for only such a function, usually named `solution`.
pub fn uncalled_function(source: &Source) -> Option<String> {
    let code = Code::of(&source.text, source.language)?;
    let name_of = |function: Node| match function.kind() {
        "function_definition" | "function_declaration" | "method_declaration" => {
            let declarator = function.child_by_field_name("declarator");
            Some(
                declarator.map_or(code.field(function, "name"), |declarator| {
                    code.field(declarator, "declarator")
                }),
            )
        }
        _ => None,
    };
    let names = Vec::from_iter(code.root().descendants().filter_map(name_of));
    let is_script = source.language.is_script();
    if !is_script && names.contains(&"main") {
        return None;
    }
    let is_uncalled = |name: &&str| {
        !name.starts_with("__") && words_in(&source.text).filter(|word| word == name).count() == 1
    };
    let has_no_output =
        !is_script || !source.text.contains("print") && !source.text.contains("log");
    let last = names.into_iter().rfind(is_uncalled)?;
    has_no_output.then(|| last.to_owned())
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}
