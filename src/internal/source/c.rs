//! Workarounds for C and C++ that worked only on the author's computer, often in Visual Studio.

use super::edit::{Edit, apply_keeping_lines};
use super::syntax::{Code, Node, arguments};
use super::{Obstacle, Source, pattern};

/// Microsoft's own forms of standard functions.
pub const SECURE_FUNCTIONS: [&str; 4] = ["scanf_s", "printf_s", "freopen_s", "fopen_s"];

const WINDOWS_COMMANDS: [&str; 2] = ["pause", "cls"];

/// The path and text of GCC's catch-all header, for a compiler that lacks it.
pub const CATCH_ALL_HEADER: (&str, &str) = ("bits/stdc++.h", include_str!("stdc++.h"));

/// Works around code that may compile and then fail when it runs.
pub fn make_runnable(source: &mut Source) {
    source.edit(Obstacle::MicrosoftFunction("_tmain"), plain_main);
    source.edit(Obstacle::VoidMain, int_main);
    for command in WINDOWS_COMMANDS {
        source.edit(Obstacle::ShellCommand(command), |code| {
            without_command(code, command, |call| !is_conditional(call))
        });
        // Under `#ifdef _WIN32` the call is not an obstacle, as Baekjoon never runs it.
        let guarded = without_command(&Code::of_c(&source.text), command, is_conditional);
        source.text = apply_keeping_lines(&source.text, guarded);
    }
}

pub fn standard_name(microsofts: &str) -> &str {
    microsofts.trim_start_matches("_t").trim_end_matches("_s")
}

pub fn has_main(text: &str) -> bool {
    !definitions(&Code::of_c(text), "main").is_empty()
}

/// The first and last lines of the innermost function that holds a line.
pub fn function_around(text: &str, line: usize) -> Option<(usize, usize)> {
    let code = Code::of_c(text);
    let functions = code.root().descendants().filter(|node| is_function(*node));
    let mut spans = functions.map(|node| (node.first_line(), node.last_line()));
    spans.rfind(|&(first, last)| (first..=last).contains(&line))
}

/// Gives the headers that are included on every system, outside any `#if`.
pub fn sure_headers(code: &Code) -> Vec<String> {
    let includes = code
        .all(&["preproc_include"])
        .filter(|include| !is_conditional(*include));
    let paths = includes.map(|include| code.field(include, "path").trim_matches(['"', '<', '>']));
    paths.map(str::to_owned).collect()
}

/// Whether the code uses a function outside any `#if`, and never defines that name itself.
pub fn surely_needs(code: &Code, function: &str) -> bool {
    let mut macros = code
        .all(&["preproc_def"])
        .chain(code.all(&["preproc_function_def"]));
    let has_own = macros.any(|node| code.field(node, "name") == function)
        || !definitions(code, function).is_empty();
    let word = pattern(&format!(r"^[^/]*\b{function}\b"));
    let in_macros = code
        .all(&["preproc_arg"])
        .filter(|body| word.is_match(code.text(*body)));
    !has_own
        && calls(code, function)
            .chain(in_macros)
            .any(|node| !is_conditional(node))
}

/// Replaces a header with stdio.h, which programs expect Visual Studio's own header to include.
pub fn without_header(code: &Code, header: &str) -> Vec<Edit> {
    let paths = code
        .all(&["preproc_include"])
        .filter_map(|include| include.child_by_field_name("path"));
    let names_it = |path: &Node| code.text(*path).trim_matches(['"', '<', '>']) == header;
    paths
        .filter(names_it)
        .map(|path| (path.byte_range(), "<stdio.h>".into()))
        .collect()
}

/// Calls the standard function in place of one of `SECURE_FUNCTIONS`.
pub fn with_standard_function(code: &Code, secure: &str) -> Vec<Edit> {
    let standard = standard_name(secure);
    let mut edits = in_macros(code, &format!(r"\b({secure})\b"), standard);
    for call in calls(code, secure) {
        let name = call.start_byte()..call.start_byte() + secure.len();
        let arguments = arguments(call);
        match (standard, &arguments[..]) {
            ("freopen" | "fopen", [file, path, ..]) => {
                let opening = format!("(*({}) = {standard}(", code.text(*file));
                let closing = if is_statement(call) { ")" } else { ") == 0" };
                edits.push((name.start..path.start_byte(), opening));
                edits.push((call.end_byte()..call.end_byte(), closing.into()));
            }
            ("scanf", _) => {
                edits.push((name, standard.into()));
                edits.extend(without_sizes(code, &arguments));
            }
            _ => edits.push((name, standard.into())),
        }
    }
    edits
}

/// Drops the size that `scanf_s` takes after each character buffer, if the program gave a size.
fn without_sizes(code: &Code, arguments: &[Node]) -> Vec<Edit> {
    let Some(&format) = arguments.first() else {
        return Vec::new();
    };
    let conversions = pattern(r"%%|%\*|%\d*[hl]*([a-zA-Z\[])");
    let letters = Vec::from_iter(
        conversions
            .captures_iter(code.text(format))
            .filter_map(|found| found.get(1)),
    );
    let mut edits = Vec::new();
    let mut surplus = arguments.len().saturating_sub(letters.len() + 1);
    let mut index = 0;
    for letter in letters {
        index += 1;
        if surplus > 0 && "cs[".contains(letter.as_str()) {
            edits.push((
                arguments[index].end_byte()..arguments[index + 1].end_byte(),
                String::new(),
            ));
            index += 1;
            surplus -= 1;
        }
    }
    edits
}

/// Renames a global variable that clashes with a library name. Gives no edits for any other name.
pub fn renamed(code: &Code, name: &str) -> Vec<Edit> {
    let is_it = |node: &Node| code.text(*node) == name;
    if !code.all(&["identifier"]).filter(is_it).any(declares_global) {
        return Vec::new();
    }
    // In a method, a member looks like a variable, so a member with that name is renamed too.
    let has_member = code
        .all(&["field_declaration"])
        .flat_map(Node::descendants)
        .any(|node| is_it(&node));
    let members = code.all(&["field_identifier"]).filter(|_| has_member);
    let new_name = format!("{name}_baem");
    let mut edits = Vec::new();
    for node in code.all(&["identifier"]).chain(members).filter(is_it) {
        if !is_the_librarys(node) {
            edits.push((node.byte_range(), new_name.clone()));
        }
    }
    let before = if has_member {
        r"\b"
    } else {
        r"(?:^|[^\w.:>]|[^-]>)"
    };
    edits.extend(in_macros(
        code,
        &format!(r"{before}({name})\b\s*(?:[^(\s]|$)"),
        &new_name,
    ));
    edits
}

/// Replaces the first group of the pattern `word` in each macro, as a macro's body is not parsed.
fn in_macros(code: &Code, word: &str, replacement: &str) -> Vec<Edit> {
    let word = pattern(word);
    let mut edits = Vec::new();
    for body in code.all(&["preproc_arg"]) {
        let at = body.start_byte();
        for found in word
            .captures_iter(code.text(body))
            .filter_map(|found| found.get(1))
        {
            edits.push((at + found.start()..at + found.end(), replacement.to_owned()));
        }
    }
    edits
}

/// Function declarators count too, as the parser reads `vector<int> time(SIZE);` as a function.
fn declares_global(name: Node) -> bool {
    let mut node = name;
    while let Some(parent) = node.parent() {
        match parent.kind() {
            "declaration" => return !parent.ancestors().any(is_function),
            "init_declarator"
            | "array_declarator"
            | "pointer_declarator"
            | "function_declarator"
                if parent.named_child(0) == Some(node) =>
            {
                node = parent
            }
            _ => break,
        }
    }
    false
}

/// A name that is called, or has a namespace, is the library's name and not the variable.
fn is_the_librarys(name: Node) -> bool {
    let Some(parent) = name.parent() else {
        return false;
    };
    let is_called = |node: Node| {
        node.parent()
            .and_then(|call| call.child_by_field_name("function"))
            == Some(node)
    };
    is_called(name)
        || name.kind() == "field_identifier" && is_called(parent)
        || parent.kind() == "qualified_identifier" && parent.child_by_field_name("scope").is_some()
}

/// With `void main`, the exit code is undefined.
fn int_main(code: &Code) -> Vec<Edit> {
    let is_void =
        |function: &Node| code.field(*function, "type") == "void" && !is_conditional(*function);
    let Some(main) = definitions(code, "main").into_iter().find(is_void) else {
        return Vec::new();
    };
    let mut edits = Vec::from_iter(
        main.child_by_field_name("type")
            .map(|void| (void.byte_range(), "int".into())),
    );
    for statement in main
        .descendants()
        .filter(|node| node.kind() == "return_statement")
    {
        let is_mains = statement.ancestors().find(|node| is_function(*node)) == Some(main);
        if is_mains && statement.named_child(0).is_none() {
            edits.push((statement.byte_range(), "return 0;".into()));
        }
    }
    edits
}

/// Visual Studio's template has `_tmain(int argc, _TCHAR* argv[])`.
fn plain_main(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for main in definitions(code, "_tmain")
        .into_iter()
        .filter(|main| !is_conditional(*main))
    {
        for node in main
            .descendants()
            .filter(|node| node.kind().ends_with("identifier"))
        {
            match code.text(node) {
                "_tmain" => edits.push((node.byte_range(), "main".into())),
                "_TCHAR" | "TCHAR" => edits.push((node.byte_range(), "char".into())),
                _ => {}
            }
        }
    }
    edits
}

fn definitions<'a>(code: &'a Code, name: &str) -> Vec<Node<'a>> {
    let is_named = |function: &Node| {
        let declarator = function.child_by_field_name("declarator");
        declarator.is_some_and(|declarator| code.field(declarator, "declarator") == name)
    };
    code.all(&["function_definition"])
        .filter(is_named)
        .collect()
}

fn without_command(code: &Code, command: &str, counts: fn(Node) -> bool) -> Vec<Edit> {
    let runs_it = |call: &Node| {
        let line = arguments(*call).first().map_or("", |line| code.text(*line));
        line.to_ascii_lowercase()
            .starts_with(&format!("\"{command}"))
            && counts(*call)
    };
    let nothing = |call| if is_statement(call) { "(void)0" } else { "0" };
    calls(code, "system")
        .filter(runs_it)
        .map(|call| (call.byte_range(), nothing(call).into()))
        .collect()
}

fn calls<'a>(code: &'a Code, function: &str) -> impl Iterator<Item = Node<'a>> {
    code.all(&["call_expression"])
        .filter(move |call| code.field(*call, "function") == function)
}

fn is_statement(expression: Node) -> bool {
    expression
        .parent()
        .is_some_and(|parent| parent.kind() == "expression_statement")
}

fn is_function(node: Node) -> bool {
    matches!(node.kind(), "function_definition" | "lambda_expression")
}

/// Code under `#if` or `#ifdef` is often only for the author's computer.
fn is_conditional(node: Node) -> bool {
    node.ancestors()
        .any(|ancestor| ancestor.kind().starts_with("preproc_if"))
}
