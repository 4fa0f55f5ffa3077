//! A C or C++ program can affect the computer only through a name that it does not define.

use std::collections::BTreeSet;

use super::{Found, RiskKind, call_of, is_reading_mode, may_be_written};
use crate::internal::source::is_listed;
use crate::internal::source::syntax::{Code, Node, arguments};

/// Keywords and members are listed too, because a macro's body may be just such a word.
const HARMLESS: &str = "\
    auto bool break case char const continue double else float for inline int long register return short signed \
    sizeof static struct switch true false unsigned void while defined nullptr \
    const_cast dynamic_cast reinterpret_cast static_cast \
    assert atoi atol atoll bsearch calloc ceil clock clock_t exit abort fabs fclose feof fflush fgetc fgets floor \
    fprintf fputc fputs fread free fscanf fscanf_s fwrite getc getch _getch getchar getchar_unlocked getenv gets \
    gets_s isalpha isdigit islower isspace isupper labs llabs malloc memcmp memcpy memmove memset perror pow printf \
    printf_s putc putchar putchar_unlocked puts qsort rand read realloc rewind round scanf scanf_s setbuf setvbuf \
    sleep Sleep snprintf sprintf sqrt srand sscanf stderr stdin stdout strcat strchr strcmp strcpy strlen strncmp \
    strncpy strtok strtol time time_t tolower toupper ungetc usleep write errno_t __int64 _Bool __gcd \
    std abs accumulate advance all_of any_of array back_inserter begin binary_search bitset cerr chrono cin clog \
    complex copy count count_if cout deque distance end endl equal exception exchange fill fill_n find find_if \
    fixed flush for_each forward forward_list function get getline greater hash ifstream ignore initializer_list \
    ios ios_base iota istream istringstream less list lower_bound make_pair make_shared make_tuple make_unique map \
    max max_element min min_element move multimap multiset next none_of nullopt numeric_limits optional ostream \
    ostringstream pair prev priority_queue queue ranges remove_if reverse rotate set setprecision setw shared_ptr \
    size sort stable_sort stack stoi stol stoll string string_view stringstream swap sync_with_stdio tie to_string \
    transform tuple unique unique_ptr unordered_map unordered_set upper_bound vector ws \
    _exit bzero isalnum __builtin_abs __builtin_expect __builtin_popcount boolalpha clamp duration duration_cast \
    high_resolution_clock invalid_argument left logic_error milliseconds mt19937 now out_of_range right \
    runtime_error steady_clock streamsize value_type \
    back clear const_iterator emplace emplace_back emplace_front empty erase first front insert iterator npos pop \
    pop_back pop_front push push_back push_front rbegin rend resize reverse_iterator second size_type top";

/// Functions that open a file, each with the index of its path argument. The mode follows the path.
const OPENERS: [(&str, usize); 4] = [
    ("fopen", 0),
    ("freopen", 0),
    ("fopen_s", 1),
    ("freopen_s", 1),
];
const WRITING_STREAMS: &str = "ofstream fstream";
const NAMES: &str = "identifier type_identifier namespace_identifier field_identifier";

/// What all of a program's files have in common.
struct Program<'a> {
    declarations: Vec<Declaration<'a>>,
    has_writing_stream: bool,
}

struct Declaration<'a> {
    name: &'a str,
    /// Whether this may declare a library function, as `int unlink(const char *);` does.
    is_prototype: bool,
    /// The block or class that contains the declaration. `None` for a global name.
    scope: Option<Node<'a>>,
}

pub fn first_risk<'a>(code: &'a Code, files: &'a [Code]) -> Option<Found<'a>> {
    let is_writing_stream = |file: &Code, node| is_listed(WRITING_STREAMS, file.text(node));
    let program = Program {
        declarations: files.iter().flat_map(declarations).collect(),
        has_writing_stream: files.iter().any(|file| {
            let mut words = file.root().descendants().filter(|node| node.is_leaf());
            words.any(|word| is_writing_stream(file, word))
        }),
    };
    program.first_risk(code)
}

impl Program<'_> {
    fn first_risk<'a>(&self, code: &'a Code) -> Option<Found<'a>> {
        let mut declared = BTreeSet::from_iter(self.declarations.iter().map(|own| own.name));
        // A macro's body is parsed separately, and may declare more names.
        declared.extend(declarations(code).map(|own| own.name));
        declared.extend(loop_variables(code));
        code.root().descendants().find_map(|node| {
            let text = code.text(node);
            let kind = match node.kind() {
                // The parser leaves a macro's body as text.
                "preproc_arg" if node.field_name() == Some("value") => self.risk_of_macro(text)?,
                // A header outside the folder is not a companion, so nothing has checked it.
                "string_literal"
                    if node.field_name() == Some("path") && !may_be_written(code, node) =>
                {
                    RiskKind::Name(text.into())
                }
                "gnu_asm_expression" => RiskKind::Name("asm".into()),
                kind if is_listed(NAMES, kind) => self.risk_of_name(code, node, &declared)?,
                _ => return None,
            };
            Some((node, kind))
        })
    }

    fn risk_of_macro(&self, body: &str) -> Option<RiskKind> {
        // `##` can join two harmless names into any other name.
        if body.replace("##__VA_ARGS__", "").contains("##") {
            return Some(RiskKind::Name("##".into()));
        }
        let function = format!("void f() {{ {body}\n; }}");
        Some(self.first_risk(&Code::of_c(&function))?.1)
    }

    fn risk_of_name(&self, code: &Code, node: Node, declared: &BTreeSet<&str>) -> Option<RiskKind> {
        let name = code.text(node);
        let whole = with_namespaces(node);
        let call = call_of(whole);
        let given = call.map(arguments).unwrap_or_default();
        let writing_unless = |is_harmless: bool| (!is_harmless).then_some(RiskKind::Writing);

        if let Some(access) = node.parent().filter(|_| node.field_name() == Some("field")) {
            let path = call_of(access).and_then(|call| arguments(call).first().copied());
            let may_write = name == "open" && self.has_writing_stream;
            return writing_unless(
                !may_write || path.is_some_and(|path| may_be_written(code, path)),
            );
        }
        if let Some(&(_, place)) = OPENERS.iter().find(|(opener, _)| *opener == name) {
            let (path, mode) = (given.get(place), given.get(place + 1));
            return writing_unless(
                path.is_some_and(|path| may_be_written(code, *path))
                    || mode.is_some_and(|mode| is_reading_mode(code, *mode)),
            );
        }
        if is_listed(WRITING_STREAMS, name) {
            return writing_unless(declares_own_files(code, whole));
        }
        let is_harmless = match call {
            // With one argument, `remove` deletes a file, even if the program has its own.
            Some(_) if name == "remove" => given.len() != 1,
            Some(_) => self.can_be_called(name, node),
            None => declared.contains(name) || is_constant(name) || is_in_directive(node),
        };
        // The parser may miss a declaration, and no harmful function has such a short name.
        let is_harmless = is_harmless || name.len() <= 2 || is_listed(HARMLESS, name);
        (!is_harmless).then(|| RiskKind::Name(name.into()))
    }

    /// Whether the program defines that name in a scope that the call can see.
    fn can_be_called(&self, name: &str, call: Node) -> bool {
        let is_in_method = call.ancestors().any(|outer| {
            let mut declarator = outer.child_by_field_name("declarator").into_iter();
            outer.kind() == "field_declaration_list"
                || outer.kind() == "function_definition"
                    && declarator.any(|head| {
                        head.children()
                            .any(|part| part.kind() == "qualified_identifier")
                    })
        });
        let is_qualified = call
            .parent()
            .is_some_and(|parent| parent.child_by_field_name("scope").is_some());
        let is_seen = |scope: Node| {
            scope.byte_range().contains(&call.start_byte())
                || (is_in_method || is_qualified) && scope.kind() == "field_declaration_list"
        };
        let mut own = self.declarations.iter().filter(|own| own.name == name);
        own.any(|own| !own.is_prototype && own.scope.is_none_or(is_seen))
    }
}

fn declarations<'a>(code: &'a Code) -> impl Iterator<Item = Declaration<'a>> {
    let names = code.root().descendants();
    names
        .filter(|node| is_listed(NAMES, node.kind()))
        .filter_map(|node| {
            let parent = node.parent()?;
            let declares = match node.field_name() {
                Some("declarator") => true,
                Some("name") => !is_listed(
                    "qualified_identifier template_function template_type",
                    parent.kind(),
                ),
                Some(_) => false,
                None => is_listed(DECLARING, parent.kind()),
            };
            let mut outer = node
                .ancestors()
                .skip_while(|outer| outer.kind().ends_with("_declarator"));
            declares.then(|| Declaration {
                name: code.text(node),
                is_prototype: parent.kind() == "function_declarator"
                    && outer
                        .next()
                        .is_some_and(|owner| owner.kind() == "declaration"),
                scope: scope_of(node, parent),
            })
        })
}

/// The `row` of `rep(row, 0, n)`, where `rep` is a macro.
fn loop_variables<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let macros = code.all(&["preproc_function_def"]);
    let macros = Vec::from_iter(macros.map(|definition| code.field(definition, "name")));
    let leaves = code.root().descendants().filter(|node| node.is_leaf());
    let words = Vec::from_iter(leaves.map(|leaf| code.text(leaf)));
    let first_argument = |four: &[&'a str]| match *four {
        [name, "(", variable, ","] if macros.contains(&name) => Some(variable),
        _ => None,
    };
    words.windows(4).filter_map(first_argument).collect()
}

/// In these kinds of node, a child name without a field name is being declared.
const DECLARING: &str = "\
    preproc_params reference_declarator parenthesized_declarator structured_binding_declarator \
    type_parameter_declaration variadic_type_parameter_declaration variadic_declarator";

fn scope_of<'a>(name: Node<'a>, parent: Node) -> Option<Node<'a>> {
    let is_scope =
        |outer: &Node| is_listed("compound_statement field_declaration_list", outer.kind());
    if parent.kind().starts_with("preproc") && name.field_name() == Some("name") {
        return None;
    }
    // A parameter's scope is its function or macro.
    let list = name
        .ancestors()
        .find(|outer| is_listed("parameter_list preproc_params", outer.kind()));
    match list {
        Some(list) => list
            .ancestors()
            .find(|outer| !outer.kind().ends_with("_declarator")),
        None => name.ancestors().find(is_scope),
    }
}

/// Gives all of `std::sort<int>` for the node `sort`.
fn with_namespaces(mut name: Node) -> Node {
    while let Some(parent) = name.parent()
        && name.field_name() == Some("name")
        && is_listed("qualified_identifier template_function", parent.kind())
    {
        name = parent;
    }
    name
}

/// Such as `EOF`, `INT_MAX` and `__func__`.
fn is_constant(name: &str) -> bool {
    !name.contains(char::is_lowercase)
        || name.starts_with("__") && name.ends_with("__") && !name.contains("asm")
}

fn is_in_directive(name: Node) -> bool {
    name.parent()
        .is_some_and(|parent| parent.kind().starts_with("preproc"))
}

/// Whether a stream's type starts a declaration such as `ofstream out("out.txt"), other;`.
fn declares_own_files(code: &Code, stream: Node) -> bool {
    let is_harmless = |variable: Node| match variable.child_by_field_name("value") {
        Some(given) => given
            .parts()
            .next()
            .is_some_and(|path| may_be_written(code, path)),
        None => variable.kind() == "identifier",
    };
    stream.parent().is_some_and(|declaration| {
        let variables = declaration.children();
        declaration.kind() == "declaration"
            && variables
                .filter(|child| child.field_name() == Some("declarator"))
                .all(is_harmless)
    })
}
