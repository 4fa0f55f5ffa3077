//! The online judge runs Linux. These edits have a program do on Windows or macOS what it would there.

use super::edit::apply_keeping_lines;
use super::syntax::Code;
use super::{MISSING_HEADER, Obstacle, STANDARD_INPUT, Source, c, pattern};
use crate::internal::contest::Language;

pub const IS_ONE: bool = cfg!(any(windows, target_os = "macos"));

/// Those that the compilers for Windows come with.
const SYSTEM_HEADERS: [&str; 4] = ["conio.h", "sdkddkver.h", "tchar.h", "windows.h"];

/// What a Node program may ask of its system, and Linux's answer. `OS` is the module. Python is not
/// answered so, as a program would go on to import what only Linux has.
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

/// With the edits that are no obstacle, as the online judge needs none of them.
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

/// Whether what it does here may be a branch that the online judge never takes.
pub fn asks_which_system(source: &Source) -> bool {
    let signs = pattern(concat!(
        r"\b(_?WIN32|_WIN64|_MSC_VER|__MINGW\d+__|__APPLE__|__MACH__|__clang__|__GNUC__|__linux(__)?|__unix(__)?)\b",
        r"|\bplatform\b|\bos\.name\b|\bcfg!?\(.*(windows|unix|target_)",
    ));
    signs.is_match(&source.text)
}

/// Whether a compiler has missed a header that the online judge may never be asked for.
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

/// On Linux the compiler's message leads to these workarounds. On Windows there is no message.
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
