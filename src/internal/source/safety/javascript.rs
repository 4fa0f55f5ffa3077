//! A JavaScript program can affect the computer only through modules and Node's global variables.

use super::{
    Found, RiskKind, call_of, has_path, is_reading_mode, literal, may_be_written, with_members,
};
use crate::internal::source::is_listed;
use crate::internal::source::syntax::{Code, Node, arguments};

/// Lists whole modules and single members. `own` means a companion, which is checked separately.
const HARMLESS: &str = "\
    own assert buffer console constants events path perf_hooks readline stream string_decoder timers url util \
    fs.closeSync fs.existsSync fs.readSync fs.writeSync os.EOL os.platform os.type require.main \
    process.argv process.cwd process.env process.exit process.exitCode process.hrtime process.memoryUsage \
    process.nextTick process.on process.openStdin process.platform process.stderr process.stdin process.stdout";

/// These functions write only if their second argument says so.
const READERS: &str =
    "fs.readFileSync fs.readFile fs.promises.readFile fs.createReadStream fs.openSync";
const WRITERS: &str = "fs.writeFileSync fs.writeFile fs.appendFileSync fs.createWriteStream";

/// Node's global names that can affect the computer.
const GLOBALS: &str = "\
    require process global globalThis eval Function fetch WebSocket EventSource WebAssembly localStorage";

/// Members of any object that lead to `require` or `Function`.
const INSIDES: &str = "constructor require _compile";

/// A variable, and the module or member that it holds.
struct Binding<'a> {
    name: Node<'a>,
    path: String,
}

pub fn first_risk<'a>(code: &'a Code) -> Option<Found<'a>> {
    if let Some(inside) = code.root().descendants().find(|node| match node.kind() {
        "import" => call_of(*node).is_some(),
        _ => node.field_name() == Some("property") && is_listed(INSIDES, code.text(*node)),
    }) {
        return Some((inside, RiskKind::Name(code.text(inside).into())));
    }

    // The expressions that come from outside the program. Uses of variables are added later.
    let mut uses = Vec::new();
    let functions = code
        .root()
        .children()
        .filter(|node| node.kind() == "function_declaration");
    let own = Vec::from_iter(functions.map(|function| code.field(function, "name")));
    let is_global = |name| is_listed(GLOBALS, name) && !own.contains(&name);
    for node in variables(code).filter(|node| is_global(code.text(*node))) {
        let name = code.text(node);
        let loading = call_of(node).filter(|_| name == "require");
        let module = loading.and_then(|call| literal(code, *arguments(call).first()?));
        uses.push(match loading.zip(module) {
            Some((call, module)) => (call, path_of(module)),
            None => (node, name.to_owned()),
        });
    }
    let mut bindings = Vec::new();
    for statement in code.root().children() {
        let Some(module) = statement.child_by_field_name("source") else {
            continue;
        };
        let path = path_of(literal(code, module).unwrap_or_default());
        if statement.kind() == "export_statement" {
            uses.push((statement, path));
        } else {
            bindings.extend(imported(code, statement, &path));
        }
    }

    let mut followed = Vec::new();
    loop {
        for Binding { name, path } in bindings.drain(..) {
            if !followed.contains(&name) {
                followed.push(name);
                let is_use =
                    |node: &Node| code.text(*node) == code.text(name) && !is_declared(*node);
                uses.extend(
                    variables(code)
                        .filter(is_use)
                        .map(|node| (node, path.clone())),
                );
            }
        }
        let (node, path) = uses.pop()?;
        let is_opener = |path: &str| is_listed(READERS, path) || is_listed(WRITERS, path);
        let is_known = |path: &str| has_path(HARMLESS, path) || is_opener(path);
        let (node, path) = with_members(code, node, path, is_known);
        if has_path(HARMLESS, &path) {
            continue;
        }
        if let Some(call) = call_of(node).filter(|_| is_opener(&path)) {
            if !opens_harmlessly(code, call, is_listed(READERS, &path)) {
                return Some((call, RiskKind::Writing));
            }
        } else if let Some(taken) = assigned(code, node, &path) {
            bindings = taken;
        } else {
            return Some((node, RiskKind::Name(path)));
        }
    }
}

fn variables<'a>(code: &'a Code) -> impl Iterator<Item = Node<'a>> {
    let shorthands = code.all(&["shorthand_property_identifier"]);
    let is_variable = |node: &Node| !is_declared(*node);
    code.all(&["identifier"])
        .chain(shorthands)
        .filter(is_variable)
}

/// Whether a name is being declared or assigned here, and not read.
fn is_declared(name: Node) -> bool {
    let parent = name.parent().map_or("", Node::kind);
    matches!(name.field_name(), Some("name" | "alias"))
        || matches!(
            parent,
            "import_clause" | "namespace_import" | "pair_pattern"
        )
        || parent == "assignment_expression" && name.field_name() == Some("left")
}

fn path_of(module: &str) -> String {
    match module.strip_prefix("./") {
        Some(file) if !file.contains("..") => "own".into(),
        _ => module.trim_start_matches("node:").replace('/', "."),
    }
}

fn imported<'a>(code: &Code, statement: Node<'a>, module: &str) -> Vec<Binding<'a>> {
    let binding = |name: Node<'a>| {
        let item = name
            .parent()
            .filter(|item| item.kind() == "import_specifier");
        let path = match item {
            Some(item) => format!("{module}.{}", code.field(item, "name")),
            None => module.to_owned(),
        };
        Binding { name, path }
    };
    let names = statement.descendants();
    names
        .filter(|node| node.kind() == "identifier")
        .map(binding)
        .collect()
}

/// Gives the variables that `const fs = …` or `const { readFileSync } = …` binds. Gives `None` if
/// the value is used in any other way.
fn assigned<'a>(code: &Code, value: Node<'a>, path: &str) -> Option<Vec<Binding<'a>>> {
    let parent = value.parent()?;
    let target = match parent.kind() {
        "variable_declarator" => parent.child_by_field_name("name")?,
        "assignment_expression" if parent.parent()?.kind() == "expression_statement" => {
            parent.child_by_field_name("left")?
        }
        _ => return None,
    };
    let member = |item: Node<'a>| {
        let (key, name) = match item.kind() {
            "shorthand_property_identifier_pattern" => (item, item),
            "pair_pattern" => (item.named_child(0)?, item.child_by_field_name("value")?),
            _ => return None,
        };
        let path = format!("{path}.{}", code.text(key));
        name.is_leaf().then_some(Binding { name, path })
    };
    match target.kind() {
        "identifier" => Some(vec![Binding {
            name: target,
            path: path.to_owned(),
        }]),
        "object_pattern" => target.parts().map(member).collect(),
        _ => None,
    }
}

fn opens_harmlessly(code: &Code, call: Node, is_reader: bool) -> bool {
    let is_for_reading = |option: Node| match option.kind() {
        "arrow_function" | "function_expression" => true,
        "object" => option.parts().all(|pair| {
            let value = pair.child_by_field_name("value");
            code.field(pair, "key").contains("encoding")
                || value.is_some_and(|flag| is_reading_mode(code, flag))
        }),
        _ => {
            let text = literal(code, option).unwrap_or_default().to_lowercase();
            is_listed("utf8 utf-8 ascii latin1", &text) || is_reading_mode(code, option)
        }
    };
    match arguments(call)[..] {
        [path, ..] if may_be_written(code, path) => true,
        [path, ..] if path.kind() == "spread_element" => false,
        [_, option, ..] => is_reader && is_for_reading(option),
        _ => is_reader,
    }
}
