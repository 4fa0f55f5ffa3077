//! The sites of an instrumented copy, and the variables that each reads and writes. The tests in
//! `tests/cli/own_snake.rs` run such copies.

use baem::internal::instrument::{Bounds, instrument};

use crate::sources::source;

/// Gives each site that uses a variable, as `CODE: READS -> WRITES`.
fn sites(name: &str, text: &str) -> Vec<String> {
    let source = source(name, text);
    let (_, map) = instrument(
        &source,
        Bounds {
            bytes: 0,
            row_length: 0,
        },
    )
    .unwrap();
    let names = |variables: &[usize]| {
        let variables = variables.iter().map(|&variable| &map.variables[variable]);
        let names = variables.map(|variable| format!("{}.{}", variable.scope, variable.name));
        Vec::from_iter(names).join(" ")
    };
    let used = map
        .sites
        .iter()
        .filter(|site| site.reads.len() + site.writes.len() > 0);
    let described = used.map(|site| {
        format!(
            "{}: {} -> {}",
            &source.text[site.bytes.clone()],
            names(&site.reads),
            names(&site.writes)
        )
    });
    described
        .map(|text| text.replace("  ", " ").trim_end().to_owned())
        .collect()
}

#[test]
fn python_has_globals_locals_and_comprehensions() {
    let text = "t = 0
def f(q):
    global t
    t, n = t + 1, [n for n in q if n]
    if not q or q.pop():
        q[n] = len(q)
";
    assert_eq!(
        sites("a.py", text),
        [
            "t = 0: -> .t",
            "(q): -> f.q",
            "t, n = t + 1, [n for n in q if n]: .t f.q -> .t f.n",
            "q: f.q ->",
            "q.pop(): f.q -> f.q",
            "q[n] = len(q): f.q f.n -> f.q",
        ]
    );
}

#[test]
fn java_has_fields_and_never_logs_a_local_that_has_no_value() {
    let text =
        "class Main { int x; void f(int y) { int size; this.x = y; size = q.size(); x++; } }";
    assert_eq!(
        sites("Main.java", text),
        [
            "int x;: -> Main.x",
            "(int y): -> f.y",
            "int size;: f.size ->",
            "this.x = y;: f.y -> Main.x",
            "size = q.size();: -> f.size",
            "x++;: Main.x -> Main.x",
        ]
    );
}

#[test]
fn cpp_writes_through_streams_addresses_and_methods_defined_elsewhere() {
    let text = "struct S { int d; void turn(); };
void S::turn() { d++; }
int n;
int main() { vector<int> v(n); cin >> v[0]; scanf(\"%d\", &n); }
";
    assert_eq!(
        sites("a.cpp", text),
        [
            "d++;: S.d -> S.d",
            "int n;: -> .n",
            "vector<int> v(n);: -> main.v",
            "cin >> v[0];: main.v -> main.v",
            "scanf(\"%d\", &n);: .n -> .n",
        ]
    );
}

#[test]
fn javascript_has_patterns_and_globals_that_nothing_declares() {
    let text = "const [a, { b }] = f(); t = a; g(() => { t++ })";
    assert_eq!(
        sites("a.js", text),
        [
            "const [a, { b }] = f();: -> .a .b",
            "t = a;: .a -> .t",
            "t++: .t -> .t"
        ]
    );
}
