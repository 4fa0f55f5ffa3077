//! Adds a language's logger to a copy, and writes the calls of that logger.
//!
//! Each file in `loggers/` has `ran`, `test` and `look`. It knows only the shapes of values, and
//! nothing about the game.

use super::declarations::{CLASSES, Declaration, dimensions, is_function};
use super::{Bounds, LOG_IS_FULL};
use crate::internal::contest::Language;
use crate::internal::source::edit::{Edit, insert_at};
use crate::internal::source::syntax::{Code, Node, STRINGS, is, within};

/// Writes calls for a language. Each call is an expression, and `ran` and `look` are always true.
pub struct Calls(pub Language);

impl Calls {
    pub fn ran(&self, site: usize) -> String {
        format!("{}ran({site})", self.prefix())
    }

    pub fn test(&self, site: usize, test: &str) -> String {
        format!("{}test({site}, {test})", self.prefix())
    }

    pub fn look(&self, site: usize, declaration: Declaration, value: &str) -> String {
        let variable = declaration.variable;
        if self.0.is_c_or_cpp() {
            let printing = c_printing(value, declaration.dimensions());
            return format!("(baem_begin({site}, {variable}), {printing}, baem_end())");
        }
        format!("baem.look({site}, {variable}, {value})")
    }

    /// Gives the text to put before and after a test. The `looks` run after it, whatever its result.
    pub fn around_test(&self, site: usize, looks: &[String]) -> (String, String) {
        let to_boolean = if self.0.is_c_or_cpp() { "!!" } else { "" };
        let call = format!("{}test({site}, {to_boolean}(", self.prefix());
        match self.0 {
            _ if looks.is_empty() => (call, "))".into()),
            Language::Python => (format!("({call}"), format!(")), {})[0]", looks.join(", "))),
            _ => {
                let looks = looks.join(" && ");
                (format!("({call}"), format!(")) ? {looks} : !({looks}))"))
            }
        }
    }

    fn prefix(&self) -> &'static str {
        if self.0.is_c_or_cpp() {
            "baem_"
        } else {
            "baem."
        }
    }
}

/// Gives the edits that add the logger.
pub fn edits(code: &Code, bounds: Bounds) -> Vec<Edit> {
    let bounded = |logger: &str| {
        logger
            .replace("MOST_BYTES = 0", &format!("MOST_BYTES = {}", bounds.bytes))
            .replace(
                "ROW_LENGTH = 0",
                &format!("ROW_LENGTH = {}", bounds.row_length),
            )
            .replace("LOG_IS_FULL = 0", &format!("LOG_IS_FULL = {LOG_IS_FULL}"))
    };
    let first = code
        .root()
        .parts()
        .find(|node| !must_come_first(code, *node));
    let top = first.map_or(code.whole().len(), Node::start_byte);
    match code.language {
        Language::Python => {
            // In a module of its own, the logger is safe from a variable named `list` or `len`.
            let quoted = serde_json::Value::from(bounded(include_str!("loggers/logger.py")));
            let module = "baem = __import__('types').ModuleType('baem')";
            vec![insert_at(
                top,
                format!("{module}; exec({quoted}, vars(baem))\n"),
            )]
        }
        Language::JavaScript => vec![insert_at(top, bounded(include_str!("loggers/logger.js")))],
        Language::Java => {
            let logger = bounded(include_str!("loggers/baem.java"));
            vec![insert_at(code.whole().len(), format!("\n{logger}"))]
        }
        _ => {
            let printers = match code.language {
                Language::Cpp => include_str!("loggers/printers.hpp"),
                _ => include_str!("loggers/printers.h"),
            };
            let logger = format!("\n{}{printers}", bounded(include_str!("loggers/logger.h")));
            let mut edits = vec![insert_at(top, logger)];
            edits.extend(struct_printers(code));
            edits
        }
    }
}

/// The logger goes after these, and before any macro or name that could change its meaning.
fn must_come_first(code: &Code, node: Node) -> bool {
    match node.kind() {
        "expression_statement" => node.parts().all(|part| is(part, STRINGS)),
        "preproc_def" => code.field(node, "name").starts_with('_'),
        kind => matches!(
            kind,
            "future_import_statement" | "hash_bang_line" | "preproc_include" | "preproc_call"
        ),
    }
}

fn c_printing(value: &str, dimensions: usize) -> String {
    match dimensions {
        0 => format!("BAEM_VALUE({value})"),
        1 => format!("BAEM_LIST({value})"),
        2 => format!("BAEM_GRID({value})"),
        _ => "baem_word(\"?\")".into(),
    }
}

/// C and C++ cannot list a struct's fields, so each struct gets a function that prints them.
fn struct_printers(code: &Code) -> Vec<Edit> {
    let (mut edits, mut choices) = (Vec::new(), String::new());
    for class in code.all(CLASSES) {
        let Some(body) = class.child_by_field_name("body") else {
            continue;
        };
        let fields = field_printing(code, body);
        if code.language == Language::Cpp {
            let method =
                format!("\npublic: void baem_print() const {{ auto it = this; {fields} }}\n");
            edits.push(insert_at(body.end_byte() - 1, method));
            continue;
        }
        let is_top_level = |node: &Node| node.parent() == Some(code.root());
        let statement = [class]
            .into_iter()
            .chain(class.ancestors())
            .find(is_top_level);
        let Some(next) = statement
            .filter(|node| !is_function(*node))
            .and_then(Node::next_named_sibling)
        else {
            continue;
        };
        let printer = format!("baem_struct_{}", class.id());
        let mut tag = code.field(class, "name");
        if tag.is_empty() {
            tag = &printer;
            edits.push(insert_at(body.start_byte(), format!(" {tag} ")));
        }
        choices += &format!("struct {tag}: {printer}, ");
        let function = format!(
            "\nstatic void {printer}(const void *baem_at) {{ struct {tag} *it = (struct {tag} *) baem_at; {fields} }}\n\
             #undef BAEM_STRUCTS\n#define BAEM_STRUCTS {choices}\n"
        );
        edits.push(insert_at(next.start_byte(), function));
    }
    edits
}

fn field_printing(code: &Code, body: Node) -> String {
    let declarations = body
        .parts()
        .filter(|part| part.kind() == "field_declaration");
    // A static field may have no definition, and a bit field has no address.
    let is_plain = |declaration: &Node| {
        within(
            *declaration,
            &[
                "storage_class_specifier",
                "bitfield_clause",
                "function_declarator",
            ],
        )
        .count()
            == 0
    };
    let declarators = declarations.filter(is_plain).flat_map(Node::parts);
    let names = declarators
        .filter(|part| part.field_name() == Some("declarator"))
        .filter_map(|declarator| within(declarator, &["field_identifier"]).next());
    let field = |name: Node| {
        let text = code.text(name);
        let printing = c_printing(&format!("it->{text}"), dimensions(name));
        format!("baem_word(\"{text}\"); {printing}; ")
    };
    format!(
        "baem_word(\"#\"); {}baem_word(\"]\");",
        String::from_iter(names.map(field))
    )
}
