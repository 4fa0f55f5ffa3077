//! A Java program can affect the computer only through library classes, which start with a capital.

use super::{Found, RiskKind, may_be_written};
use crate::internal::source::is_listed;
use crate::internal::source::syntax::{Code, Node, arguments};

const HARMLESS: &str = "\
    AbstractMap ArrayDeque ArrayList Arrays AtomicInteger BigDecimal BigInteger BitSet Boolean \
    BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter Byte ByteArrayInputStream \
    CharSequence Character Cloneable Collection Collections Collectors Comparable Comparator ConcurrentHashMap \
    ConcurrentLinkedDeque ConcurrentLinkedQueue Consumer DataInputStream Deque Double Entry Enum EnumMap \
    FileDescriptor FileInputStream FileReader Float Function HashMap HashSet Hashtable IO InputStream \
    InputStreamReader IntStream Integer Iterable Iterator LinkedBlockingDeque LinkedBlockingQueue LinkedHashMap \
    LinkedHashSet LinkedList List ListIterator Long MAX_VALUE MIN_VALUE Map Math Number Object Objects Optional \
    OutputStream OutputStreamWriter Override Point Predicate PriorityQueue Queue Random Reader Runnable Scanner \
    Set Short SimpleEntry SortedMap SortedSet Stack StandardCharsets Stream StreamTokenizer String StringBuffer \
    StringBuilder StringJoiner StringReader StringTokenizer Supplier SuppressWarnings System Thread Throwable \
    TreeMap TreeSet Vector Writer ArrayBlockingQueue BiFunction Matcher Pattern Serializable";

/// These classes are harmless or not, depending on their constructor's arguments.
const WRITERS: &str = "File FileOutputStream FileWriter PrintStream PrintWriter";
const READERS: &str = "FileInputStream FileReader Scanner";

/// Methods that lead from a harmless class to native code, or to any other class.
const INSIDES: &str = "load loadLibrary inheritedChannel forName loadClass invoke newInstance";

pub fn first_risk<'a>(code: &'a Code, files: &[Code]) -> Option<Found<'a>> {
    let (mut own_types, mut own_names) = (Vec::new(), Vec::new());
    for file in files {
        for node in file.root().descendants() {
            let parent = node.parent().map_or("", Node::kind);
            let is_named = node.field_name() == Some("name") && parent != "method_invocation";
            if is_listed(TYPE_DECLARATIONS, parent) && is_named || parent == "type_parameter" {
                own_types.push(file.text(node));
            } else if is_named && parent != "scoped_identifier"
                || is_listed("labeled_statement inferred_parameters", parent)
            {
                own_names.push(file.text(node));
            }
        }
    }
    let mut names = code
        .all(&["identifier"])
        .chain(code.all(&["type_identifier"]));
    names.find_map(|node| {
        let name = code.text(node);
        let is_from_package = is_from_package(code, node);
        let is_own =
            own_types.contains(&name) || node.kind() == "identifier" && own_names.contains(&name);
        let is_member = node.field_name() == Some("field") && !is_from_package;
        let is_harmless = match name.starts_with(char::is_uppercase) {
            true => is_listed(HARMLESS, name) || is_member || is_throwable(name),
            false => !is_listed(INSIDES, name),
        };
        if is_harmless || is_own && !is_from_package || is_only_imported(code, node) {
            None
        } else if is_listed(WRITERS, name) {
            (!writes_harmlessly(code, node)).then_some((node, RiskKind::Writing))
        } else {
            Some((node, RiskKind::Name(name.into())))
        }
    })
}

const TYPE_DECLARATIONS: &str =
    "class_declaration enum_declaration interface_declaration record_declaration";

fn is_throwable(name: &str) -> bool {
    name.ends_with("Exception") || name.ends_with("Error")
}

/// Whether the name follows a package name, as `File` does in `java.io.File`.
fn is_from_package(code: &Code, name: Node) -> bool {
    let start = name.parent().map_or(0, Node::start_byte);
    let before = &code.whole()[start..name.start_byte()];
    let first = before.split('.').next().unwrap_or_default();
    is_listed("java javax jdk sun com org", first) && !before.contains(char::is_uppercase)
}

/// A plain import runs nothing, and each use of its class is checked.
fn is_only_imported(code: &Code, name: Node) -> bool {
    name.ancestors().any(|outer| match outer.kind() {
        "package_declaration" => true,
        "import_declaration" => !outer.children().any(|word| code.text(word) == "static"),
        _ => false,
    })
}

/// `name` must be one of the `WRITERS`.
fn writes_harmlessly(code: &Code, name: Node) -> bool {
    let qualified = name
        .parent()
        .filter(|parent| parent.kind() == "scoped_type_identifier");
    let whole = qualified.unwrap_or(name);
    let Some(creation) = whole
        .parent()
        .filter(|parent| class_made(code, *parent).is_some())
    else {
        // The name is harmless if it is only the type of a variable.
        return whole.field_name() == Some("type");
    };
    let given = arguments(creation);
    let is_read = creation
        .ancestors()
        .nth(1)
        .and_then(|outer| class_made(code, outer))
        .is_some_and(|class| is_listed(READERS, class));
    let is_ours = |target: &Node| {
        // The wrapped object is checked separately.
        let is_wrapped = class_made(code, *target).is_some_and(|class| class != "String");
        is_wrapped
            || is_stream_variable(code, code.text(*target))
            || may_be_written(code, *target)
            || is_listed(
                "System.out System.err FileDescriptor.out",
                code.text(*target),
            )
    };
    match code.text(name) {
        "File" => is_read || given.iter().all(is_ours),
        _ => given.first().is_some_and(is_ours),
    }
}

/// Whether every variable with that name is a stream or a writer, and so cannot be a path.
fn is_stream_variable(code: &Code, name: &str) -> bool {
    let variables = code
        .all(&["variable_declarator"])
        .chain(code.all(&["formal_parameter"]));
    let types = variables
        .filter(|variable| code.field(*variable, "name") == name)
        .filter_map(|variable| {
            variable
                .child_by_field_name("type")
                .or(variable.parent()?.child_by_field_name("type"))
        });
    let types = Vec::from_iter(types.map(|class| code.text(class)));
    !types.is_empty()
        && types
            .iter()
            .all(|class| class.ends_with("Writer") || class.ends_with("Stream"))
}

/// The `Scanner` of `new java.util.Scanner(…)`.
fn class_made<'a>(code: &Code<'a>, node: Node) -> Option<&'a str> {
    let class = code.field(node, "type").rsplit('.').next();
    class.filter(|_| node.kind() == "object_creation_expression")
}
