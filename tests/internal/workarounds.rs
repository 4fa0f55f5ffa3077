//! The edits that get C, C++ and others past a compiler that refuses them.

use baem::internal::contest::Language;
use baem::internal::source::{Edition, Obstacle, Source, workarounds};

use crate::sources::source;

fn with_workarounds(source: &Source, message: &str) -> Source {
    workarounds::next(source, message, &|_| None).unwrap()
}

#[test]
fn a_global_whose_name_is_taken_is_renamed_and_nothing_else_is() {
    let text = "#define NOW (time + 1)\n\
                int time = 0, times; // time\n\
                struct Turn { int time; bool is(int t) { return time == t; } };\n\
                int main() { Turn a; a.time = time; puts(\"time\"); std::time(0); }";
    let wanted = "#define NOW (time_baem + 1)\n\
                  int time_baem = 0, times; // time\n\
                  struct Turn { int time_baem; bool is(int t) { return time_baem == t; } };\n\
                  int main() { Turn a; a.time_baem = time_baem; puts(\"time\"); std::time(0); }";
    let changed = with_workarounds(
        &source("a.cpp", text),
        "error: ‘int time’ redeclared as different kind of entity",
    );
    assert_eq!(changed.text, wanted);
    assert_eq!(changed.obstacles, [Obstacle::NameTaken("time".into())]);

    let size = "#define SZ(v) v.size() + size[1]\nvector<int> size(MAX); int f() { return v.size() + size[0]; }";
    let changed = with_workarounds(
        &source("a.cpp", size),
        "error: reference to 'size' is ambiguous",
    );
    assert_eq!(
        changed.text,
        "#define SZ(v) v.size() + size_baem[1]\nvector<int> size_baem(MAX); int f() { return v.size() + size_baem[0]; }"
    );
}

#[test]
fn a_local_variable_is_not_blamed_for_a_clash() {
    let local = source("a.cpp", "int main() { int time; }");
    let changed = with_workarounds(
        &local,
        "error: 'int time' redeclared as different kind of entity",
    );
    assert_eq!(changed.obstacles, [Obstacle::Edition(Edition::Cpp20)]);
}

#[test]
fn microsofts_functions_become_standard_ones_on_the_same_lines() {
    for (call, wanted) in [
        (r#"scanf_s("%d", &n)"#, r#"scanf("%d", &n)"#),
        (
            r#"scanf_s(" %c %d", &c, 1, &n)"#,
            r#"scanf(" %c %d", &c, &n)"#,
        ),
        (r#"scanf_s(" %c %d", &c, &n)"#, r#"scanf(" %c %d", &c, &n)"#),
        (
            "scanf_s(\"%*d %2s\", s,\n sizeof(s))",
            "scanf(\"%*d %2s\", s\n)",
        ),
        (
            r#"freopen_s(&f, "a", "r", stdin)"#,
            r#"(*(&f) = freopen("a", "r", stdin))"#,
        ),
    ] {
        let name = call.split('(').next().unwrap();
        let original = source("a.c", format!("int main() {{ {call}; }}"));
        let changed = with_workarounds(&original, &format!("undefined reference to `{name}'"));
        assert_eq!(changed.text, format!("int main() {{ {wanted}; }}"));
    }
}

#[test]
fn visual_studios_template_and_a_macro_for_its_scanf_become_standard() {
    let template = source(
        "a.cpp",
        "#define scanf scanf_s\nint _tmain(int argc, _TCHAR* argv[]) {}",
    );
    let changed = with_workarounds(&template, "'scanf_s' was not declared");
    assert_eq!(
        changed.text,
        "#define scanf scanf\nint main(int argc, char* argv[]) {}"
    );
}

#[test]
fn void_main_and_pause_are_dealt_with_at_once_unless_they_are_guarded() {
    let text = "void f() { return; } void main() { [] { return; }; system(\"PAUSE\"); return; }";
    let changed = source("a.cpp", text);
    assert_eq!(
        changed.text,
        "void f() { return; } int main() { [] { return; }; (void)0; return 0; }"
    );
    assert_eq!(
        changed.obstacles,
        [Obstacle::VoidMain, Obstacle::ShellCommand("pause")]
    );

    let guarded =
        "int main() {\n#ifdef _WIN32\nsystem(\"pause\");\n#endif\n// system(\"pause\");\n}";
    assert_eq!(source("a.cpp", guarded).obstacles, []);
}

#[test]
fn a_missing_header_is_taken_from_beside_the_source_or_else_dropped() {
    let original = source("a.cpp", "#include \"pch.h\"\nint n;");
    let message = "a.cpp:1:10: fatal error: pch.h: No such file or directory";
    let dropped = with_workarounds(&original, message);
    assert_eq!(dropped.text, "#include <stdio.h>\nint n;");
    assert_eq!(dropped.obstacles, [Obstacle::Header("pch.h".into())]);

    let beside = |path: &str| {
        path.starts_with("pch.")
            .then(|| b"int m; // for main()".to_vec())
    };
    let taken = workarounds::next(&original, message, &beside).unwrap();
    assert_eq!(taken.text, original.text);
    let paths = Vec::from_iter(taken.companions.iter().map(|companion| &companion.path));
    assert_eq!(paths, ["pch.cpp", "pch.h"]);
    assert_eq!(taken.obstacles, [Obstacle::Companion("pch.h".into())]);
}

#[test]
fn a_file_outside_the_sources_folder_is_never_taken() {
    let message = "fatal error: ../secret.h: No such file or directory";
    let anything = |_: &str| Some(Vec::new());
    let changed = workarounds::next(
        &source("a.cpp", "#include \"../secret.h\"\n"),
        message,
        &anything,
    );
    assert_eq!(changed.unwrap().companions, []);
}

#[test]
fn c_is_tried_as_cpp_and_cpp_in_later_editions_and_then_no_more() {
    let c = source("a.c", "#include <queue>\n");
    let cpp = with_workarounds(&c, "fatal error: queue: No such file or directory");
    assert_eq!((cpp.language, &cpp.text), (Language::Cpp, &c.text));
    let latest = with_workarounds(&with_workarounds(&cpp, ""), "");
    assert_eq!(
        latest.obstacles,
        [Obstacle::CppAsC, Obstacle::Edition(Edition::Cpp23)]
    );
    assert_eq!(workarounds::next(&latest, "", &|_| None), None);
}

#[test]
fn odd_spaces_are_fixed_only_where_they_do_harm() {
    let copied = source("a.py", "if\u{a0}x:\n\u{a0}\u{a0}y\u{200b}");
    let changed = with_workarounds(
        &copied,
        "SyntaxError: invalid non-printable character U+00A0",
    );
    assert_eq!(changed.text, "if x:\n  y");
    assert_eq!(
        workarounds::next(&copied, "IndentationError", &|_| None),
        None
    );

    assert_eq!(source("a.js", "let\u{a0}a").obstacles, []);
    assert_eq!(source("a.js", "a.split('\u{a0}')").text, "a.split(' ')");
    let java = source("a.java", "public\u{a0}class\u{a0}A { void main() {} }");
    assert_eq!(java.main_class, "A");
}
