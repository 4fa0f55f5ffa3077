//! Baekjoon runs Linux. These edits make a program behave the same on Windows and macOS.

use super::edit::apply_keeping_lines;
use super::syntax::Code;
use super::{MISSING_HEADER, Obstacle, STANDARD_INPUT, Source, c, pattern};
use crate::internal::contest::Language;

pub const IS_ONE: bool = cfg!(any(windows, target_os = "macos"));

/// Headers that Windows compilers have and Linux compilers lack.
const SYSTEM_HEADERS: [&str; 4] = ["conio.h", "sdkddkver.h", "tchar.h", "windows.h"];

/// What a Node program may ask about its system, and Linux's answer. `OS` stands for the module.
/// Python gets no such answers, because a program would then import modules that only Linux has.
const NODE_ANSWERS: [(&str, &str); 3] = [
    (r"process\.platform|OS\.platform\(\)", "'linux'"),
    (r"OS\.type\(\)", "'Linux'"),
    (r"OS\.EOL", r"'\n'"),
];

pub fn imitate_linux(source: &mut Source) {
    source.text = as_on_linux(&source.text, source.language);
    if source.language.is_c_or_cpp() {
        without_what_linux_lacks(source);
    }
}

/// Applies the edits that are not reported as obstacles, because Baekjoon needs no edit.
pub fn as_on_linux(text: &str, language: Language) -> String {
    let mut text = text.to_owned();
    for quote in ['"', '\'', '`'] {
        let quoted = |path| format!("{quote}{path}{quote}");
        text = text.replace(&quoted("/dev/stdin"), &quoted(STANDARD_INPUT));
        if matches!(language, Language::JavaScript | Language::Python) {
            text = text.replace(&quoted("/dev/stdout"), "1");
        }
    }
    if language == Language::JavaScript {
        text = with_nodes_answers(&text);
    }
    text
}

/// Whether the program checks its system, and so may take another branch on Baekjoon.
pub fn asks_which_system(source: &Source) -> bool {
    let signs = pattern(concat!(
        r"\b(_?WIN32|_WIN64|_MSC_VER|__MINGW\d+__|__APPLE__|__MACH__|__clang__|__GNUC__|__linux(__)?|__unix(__)?)\b",
        r"|\bplatform\b|\bos\.name\b|\bcfg!?\(.*(windows|unix|target_)",
    ));
    signs.is_match(&source.text)
}

/// Whether the missing header is under an `#if` that Baekjoon may skip.
pub fn misses_guarded_header(source: &Source, message: &str) -> bool {
    pattern(MISSING_HEADER)
        .captures(message)
        .is_some_and(|found| {
            let is_sure = c::sure_headers(&Code::of_c(&source.text)).contains(&found[1].to_owned());
            asks_which_system(source) && !is_sure
        })
}

fn with_nodes_answers(text: &str) -> String {
    let may_ask = ["platform", ".type(", "EOL"]
        .iter()
        .any(|word| text.contains(word));
    let Some(tree) = may_ask
        .then(|| Code::of(text, Language::JavaScript))
        .flatten()
    else {
        return text.to_owned();
    };
    let mut edits = Vec::new();
    for (question, answer) in NODE_ANSWERS {
        let module = r"(os|require\(.(node:)?os.\))";
        let question = pattern(&format!("^({})$", question.replace("OS", module)));
        for node in tree.root().descendants() {
            let is_assigned = || {
                node.parent().is_some_and(|parent| {
                    parent.kind() == "assignment_expression" && parent.named_child(0) == Some(node)
                })
            };
            let is_expression = matches!(node.kind(), "member_expression" | "call_expression");
            if is_expression && question.is_match(tree.text(node)) && !is_assigned() {
                edits.push((node.byte_range(), answer.to_owned()));
            }
        }
    }
    apply_keeping_lines(text, edits)
}

/// On Linux a compile error triggers these workarounds. On Windows there is no such error.
fn without_what_linux_lacks(source: &mut Source) {
    for header in c::sure_headers(&Code::of_c(&source.text)) {
        if SYSTEM_HEADERS.contains(&&*header.to_ascii_lowercase()) {
            source.edit(Obstacle::Header(header.clone()), |code| {
                c::without_header(code, &header)
            });
        }
    }
    for function in c::SECURE_FUNCTIONS {
        if c::surely_needs(&Code::of_c(&source.text), function) {
            source.edit(Obstacle::MicrosoftFunction(function), |code| {
                c::with_standard_function(code, function)
            });
        }
    }
}
