//! Finds the Java class to run, and removes what would stop Main.java compiling or loading.

use super::syntax::{self, Edit, Node, Syntax};
use super::{Obstacle, Source};
use crate::internal::text;

pub const MAIN: &str = "Main";

/// A top-level class, or its like.
struct Class<'a> {
    name: &'a str,
    public: Option<Node<'a>>,
    has_main: bool,
}

pub fn make_runnable(source: &mut Source) {
    let syntax = Syntax::of_java(&source.text);
    let mut edits: Vec<Edit> = Vec::new();
    let mut prefix = String::new();
    if let Some(statement) = syntax.all("package_declaration").next() {
        source.obstacles.push(Obstacle::Package);
        let parts = statement
            .descendants()
            .filter(|node| node.kind() == "identifier");
        prefix = parts
            .map(|part| format!("{}.", syntax.text_of(part)))
            .collect();
        // The JVM keeps these for itself.
        if prefix.starts_with("java.") {
            prefix.clear();
            edits.push((statement.byte_range(), String::new()));
        }
    }

    // Only the class that a file is named after may be public.
    let classes = classes(&syntax);
    let mut wrongly_public = None;
    for class in classes.iter().filter(|class| class.name != MAIN) {
        if let Some(word) = class.public {
            edits.push((word.byte_range(), " ".repeat("public".len())));
            wrongly_public.get_or_insert(class.name);
        }
    }

    let runnable = classes
        .iter()
        .filter(|class| class.has_main)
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
    source.main_class = prefix + main;
    source.text = syntax::apply(&source.text, edits);
}

fn classes<'a>(syntax: &'a Syntax) -> Vec<Class<'a>> {
    let mut classes = Vec::new();
    for node in syntax.root().children() {
        let Some(body) = node
            .child_by_field_name("body")
            .filter(|body| body.kind().ends_with("_body"))
        else {
            continue;
        };
        let mut modifiers = node.children().take(1).flat_map(Node::children);
        classes.push(Class {
            name: syntax.field(node, "name"),
            public: modifiers.find(|word| word.kind() == "public"),
            has_main: has_main(syntax, body),
        });
    }
    classes
}

fn has_main(syntax: &Syntax, body: Node) -> bool {
    body.children().any(|member| match member.kind() {
        "method_declaration" => syntax.field(member, "name") == "main",
        "enum_body_declarations" => has_main(syntax, member),
        _ => false,
    })
}
