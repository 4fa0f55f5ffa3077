//! Finds the Java class to run, and removes what would stop Main.java compiling or loading.

use super::edit::{Edit, apply_keeping_lines};
use super::syntax::{Code, Node};
use super::{Obstacle, Source};
use crate::internal::text;

pub const MAIN: &str = "Main";

/// A top-level class, interface, enum or record.
struct Class<'a> {
    name: &'a str,
    public: Option<Node<'a>>,
    /// The methods that are named `main`.
    mains: Vec<Node<'a>>,
}

/// Whether the source imports a class, by its name or with its whole package.
pub fn is_imported(code: &Code, package: &str, class: &str) -> bool {
    let endings = ["*", class].map(|name| format!("{package}.{name};"));
    code.all(&["import_declaration"]).any(|import| {
        endings
            .iter()
            .any(|ending| code.text(import).ends_with(ending))
    })
}

pub fn make_runnable(source: &mut Source) {
    let code = Code::of_java(&source.text);
    let mut edits: Vec<Edit> = Vec::new();
    let mut prefix = String::new();
    if let Some(statement) = code.all(&["package_declaration"]).next() {
        source.obstacles.push(Obstacle::Package);
        let parts = statement
            .descendants()
            .filter(|node| node.kind() == "identifier");
        prefix = parts.map(|part| format!("{}.", code.text(part))).collect();
        // The JVM reserves these package names.
        if prefix.starts_with("java.") {
            prefix.clear();
            edits.push((statement.byte_range(), String::new()));
        }
    }

    // Only the class that a file is named after may be public.
    let classes = classes(&code);
    let mut wrongly_public = None;
    for class in classes.iter().filter(|class| class.name != MAIN) {
        if let Some(word) = class.public {
            edits.push((word.byte_range(), " ".repeat("public".len())));
            wrongly_public.get_or_insert(class.name);
        }
    }

    let runnable = classes
        .iter()
        .filter(|class| !class.mains.is_empty())
        .map(|class| class.name);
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
    let class = classes.iter().find(|class| class.name == main);
    let bridge = class.and_then(|class| usual_main_for(&code, class));
    // Java 25 also takes a `main` that is in no class.
    if bridge.is_some() || !mains(&code, code.root()).is_empty() {
        source.obstacles.push(Obstacle::MainMethod);
    }
    edits.extend(bridge.into_iter().flatten());
    source.main_class = prefix + main;
    source.text = apply_keeping_lines(&source.text, edits);
}

fn classes<'a>(code: &'a Code) -> Vec<Class<'a>> {
    let mut classes = Vec::new();
    for node in code.root().children() {
        let Some(body) = node
            .child_by_field_name("body")
            .filter(|body| body.kind().ends_with("_body"))
        else {
            continue;
        };
        let mut modifiers = node.children().take(1).flat_map(Node::children);
        classes.push(Class {
            name: code.field(node, "name"),
            public: modifiers.find(|word| word.kind() == "public"),
            mains: mains(code, body),
        });
    }
    classes
}

fn mains<'a>(code: &Code, body: Node<'a>) -> Vec<Node<'a>> {
    let mains_in = |member: Node<'a>| match member.kind() {
        "method_declaration" if code.field(member, "name") == "main" => vec![member],
        "enum_body_declarations" => mains(code, member),
        _ => Vec::new(),
    };
    body.children().flat_map(mains_in).collect()
}

/// Adds the usual `main` to a class, to call the class's own `main`. Gives `None` if the class
/// already has the usual `main`, or has no `main` that could be called.
fn usual_main_for(code: &Code, class: &Class) -> Option<[Edit; 2]> {
    let has = |method: Node, modifier| {
        let mut words = method.children().take(1).flat_map(Node::children);
        words.any(|word| word.kind() == modifier)
    };
    let takes_words = |method: Node| {
        let parameters = code.field(method, "parameters");
        parameters.contains("String")
            && parameters.contains(['[', '.'])
            && !parameters.contains(',')
    };
    let is_usual = |&method: &Node| {
        let is_in_interface = method
            .parent()
            .is_some_and(|body| body.kind() == "interface_body");
        (has(method, "public") || is_in_interface) && has(method, "static") && takes_words(method)
    };
    if class.mains.iter().any(is_usual) {
        return None;
    }
    let takes_nothing = |method: Node| {
        let parameters = method.child_by_field_name("parameters");
        parameters.is_some_and(|list| list.parts().next().is_none())
    };
    let mut mains = class.mains.iter().copied();
    let main = mains.find(|&main| takes_words(main) || takes_nothing(main))?;
    let owner = match has(main, "static") {
        true => String::new(),
        false => format!("new {}().", class.name),
    };
    let (name, words) = match takes_words(main) {
        true => ("main_baem", "words"),
        false => ("main", ""),
    };
    let usual = format!(
        "public static void main(String[] words) throws Throwable {{ {owner}{name}({words}); }} "
    );
    Some([
        (main.start_byte()..main.start_byte(), usual),
        (main.child_by_field_name("name")?.byte_range(), name.into()),
    ])
}
