//! Tells from a source's text that it cannot be a whole program, as it reads no input.

use super::syntax::{Code, Node};
use super::{Source, is_listed};
use crate::internal::contest::Language;

/// Any way to read input has one of these words, or a word with one of these parts in it.
const READING_WORDS: &str = "cin wcin getc fgetc gets fgets gets_s open fopen freopen fread mmap";
const READING_PARTS: &str = "stdin scanf getch getline stream fileinput";

/// Whether nothing outside its comments could read input.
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

/// The function that it would start from, if nothing calls that and there is no `main`. Other sites
/// ask for just such a function, which is usually named `solution`.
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
