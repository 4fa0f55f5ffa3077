//! A Python program can affect the computer only through its imports and the built-in functions.

use std::collections::BTreeMap;

use super::{
    Found, RiskKind, call_of, has_path, is_reading_mode, literal, may_be_written, with_members,
};
use crate::internal::source::python::{Import, imports};
use crate::internal::source::syntax::{Code, Node, arguments};
use crate::internal::source::{Source, is_listed};

/// Lists whole modules and single members.
const HARMLESS: &str = "\
    abc array atexit bisect cmath collections copy dataclasses datetime decimal enum fractions functools gc \
    heapq itertools json math numbers operator pprint queue random re statistics string textwrap threading \
    time traceback typing warnings \
    io.BufferedReader io.BufferedWriter io.BytesIO io.IOBase io.StringIO io.TextIOWrapper \
    os._exit os.environ os.fstat os.getcwd os.getenv os.getpid os.isatty os.linesep os.name os.path os.read os.sep os.write \
    platform.system resource.RLIM_INFINITY resource.RLIMIT_STACK resource.setrlimit \
    sys.* sys.__stdin__ sys.__stdout__ sys.argv sys.exit sys.float_info sys.getrecursionlimit sys.getsizeof \
    sys.maxsize sys.path sys.platform sys.setrecursionlimit sys.stderr sys.stdin sys.stdout sys.version \
    sys.version_info";

const OPENERS: &str = "open io.open codecs.open";

/// The built-in names that can affect the computer.
const BUILT_IN: &str = "open eval exec compile breakpoint help getattr globals locals vars __import__ __builtins__ __loader__ __spec__";

/// Members of any object that lead to the interpreter's internals.
const INSIDES: &str =
    "__globals__ __builtins__ __subclasses__ __self__ os _os f_globals f_builtins";

pub fn first_risk<'a>(code: &'a Code, source: &Source) -> Option<Found<'a>> {
    let is_harmless = |path: &str| has_path(HARMLESS, path) || is_in_companion(path, source);
    let imports = imports(code);
    // Editors often add unused imports. A top-level import has already run in the original program.
    let is_risky = |import: &&Import| {
        let is_at_top = import.statement.parent() == Some(code.root());
        let is_known_module = is_listed("io os platform resource sys", import.package());
        let needs_no_list = import.name != "*" && (is_at_top || is_known_module);
        !needs_no_list && !is_harmless(&import.path)
    };
    if let Some(import) = imports.iter().find(is_risky) {
        return Some((import.statement, RiskKind::Name(import.path.clone())));
    }

    let own_names = top_level_names(code, &imports);
    let risk_of_use = |node: Node<'a>, path: String| {
        let is_known = |path: &str| is_harmless(path) || is_listed(OPENERS, path);
        let (node, path) = with_members(code, node, path, is_known);
        match call_of(node).filter(|_| is_listed(OPENERS, &path)) {
            Some(call) => (!opens_harmlessly(code, call)).then_some((call, RiskKind::Writing)),
            None => (!is_harmless(&path)).then_some((node, RiskKind::Name(path))),
        }
    };
    code.all(&["identifier"]).find_map(|node| {
        let name = code.text(node);
        if node.field_name() == Some("attribute") {
            return is_listed(INSIDES, name).then(|| (node, RiskKind::Name(name.into())));
        }
        if own_names
            .get(name)
            .is_some_and(|own| own.is_seen_from(node))
        {
            return None;
        }
        if let Some(call) = call_of(node).filter(|_| name == "__import__")
            && let [module] = arguments(call)[..]
            && let Some(module) = literal(code, module).filter(|module| !module.contains('.'))
        {
            return risk_of_use(call, module.to_owned());
        }
        let imported = imports.iter().filter(|import| import.name == name);
        let built_in = is_listed(BUILT_IN, name).then(|| name.to_owned());
        let paths = imported.map(|import| import.path.clone()).chain(built_in);
        paths
            .filter(|_| is_use(node))
            .find_map(|path| risk_of_use(node, path))
    })
}

/// A name that the program defines itself, and that may hide a built-in name or an import.
struct OwnName<'a> {
    name: Node<'a>,
    statement: Node<'a>,
}

impl OwnName<'_> {
    fn is_seen_from(&self, other: Node) -> bool {
        other == self.name || other.start_byte() >= self.statement.end_byte()
    }
}

/// Gives the top-level functions and variables, except for names that a later import rebinds.
fn top_level_names<'a>(code: &'a Code, imports: &[Import]) -> BTreeMap<&'a str, OwnName<'a>> {
    let mut names = BTreeMap::new();
    for statement in code.root().children() {
        let assignment = statement
            .named_child(0)
            .filter(|node| node.kind() == "assignment");
        let name = match statement.kind() {
            "function_definition" => statement.child_by_field_name("name"),
            _ => assignment
                .and_then(|node| node.child_by_field_name("right").and(node.named_child(0))),
        };
        if let Some(name) = name {
            names
                .entry(code.text(name))
                .or_insert(OwnName { name, statement });
        }
    }
    for import in imports {
        if names
            .get(import.name)
            .is_some_and(|own| own.is_seen_from(import.statement))
        {
            names.remove(import.name);
        }
    }
    names
}

/// Each companion is checked separately.
fn is_in_companion(path: &str, source: &Source) -> bool {
    source.companions.iter().any(|companion| {
        let file = companion.path.trim_end_matches(".py");
        has_path(&file.trim_end_matches("/__init__").replace('/', "."), path)
    })
}

fn is_use(name: Node) -> bool {
    let is_import = |outer: Node| outer.kind().starts_with("import_");
    name.field_name() != Some("name") && !name.ancestors().take(3).any(is_import)
}

fn opens_harmlessly(code: &Code, call: Node) -> bool {
    let arguments = arguments(call);
    let given = |place: usize, keyword: &str| {
        let is_keyword = |node: &&Node| node.kind() == "keyword_argument";
        let mut named = arguments.iter().filter(is_keyword);
        let by_name = named.find(|node| code.field(**node, "name") == keyword);
        let by_place = arguments.get(place).filter(|node| !is_keyword(node));
        by_name.map_or(by_place.copied(), |node| node.child_by_field_name("value"))
    };
    let is_spread = arguments.iter().any(|node| node.kind().ends_with("_splat"));
    let only_reads = !is_spread && given(1, "mode").is_none_or(|mode| is_reading_mode(code, mode));
    only_reads || given(0, "file").is_some_and(|path| may_be_written(code, path))
}
