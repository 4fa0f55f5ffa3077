//! What is done to a source's text before it is built.

use baem::internal::contest::Language;
use baem::internal::source::{Obstacle, Source, named_files};

/// "뱀", as CP949.
const KOREAN: &[u8] = b"\xb9\xec";

pub fn source(name: &str, content: impl AsRef<[u8]>) -> Source {
    let language = Language::of_file(name.as_ref()).unwrap();
    Source::new(name.as_ref(), language, content.as_ref())
}

/// Whether this is the copy that baem traces.
pub fn is_instrumented(source: &Source) -> bool {
    source.text.contains("LOG_IS_FULL")
}

#[test]
fn an_encoding_is_an_obstacle_only_where_the_compiler_would_refuse_it() {
    let utf16 = b"\xff\xfe\x40\xbc";
    let marked = "\u{feff}뱀".as_bytes();
    for (name, bytes, refused) in [
        ("a.cpp", KOREAN, None),
        ("a.js", KOREAN, None),
        ("a.py", KOREAN, Some("CP949")),
        ("a.java", KOREAN, Some("CP949")),
        ("a.py", marked, None),
        ("a.java", marked, Some("UTF-8 BOM")),
        ("a.c", utf16, Some("UTF-16")),
    ] {
        let source = source(name, bytes);
        assert_eq!(source.text, "뱀", "{name}");
        assert_eq!(
            source.obstacles,
            Vec::from_iter(refused.map(Obstacle::Encoding)),
            "{name}"
        );
    }
}

#[test]
fn python_that_declares_cp949_is_taken_and_declares_what_it_has_become() {
    let source = source("a.py", [b"# coding: cp949\n# ", KOREAN].concat());
    assert_eq!(source.text, "# coding: utf-8\n# 뱀");
    assert_eq!(source.obstacles, []);
}

#[test]
fn the_java_class_to_run_is_found_among_decoys() {
    let main = "public static void main(String[] args) {}";
    for (text, class, misnamed) in [
        (format!("public class Main {{ {main} }}"), "Main", None),
        (
            format!("class A {{ {main} }} class Main {{ {main} }}"),
            "Main",
            None,
        ),
        (
            format!("class A {{ {main} }} public class B {{ {main} }}"),
            "B",
            Some("B"),
        ),
        (
            format!("class A {{ class In {{ {main} }} }} class B {{ {main} }}"),
            "B",
            Some("B"),
        ),
        (
            format!("/* class A {{ */ class B {{ char c = '}}'; {main} }}"),
            "B",
            Some("B"),
        ),
        (
            format!("public class A {{}} class Main {{ {main} }}"),
            "Main",
            Some("A"),
        ),
    ] {
        let source = source("a.java", &text);
        let obstacle = misnamed.map(|name| Obstacle::ClassName(name.into()));
        assert_eq!(source.main_class, class, "{text}");
        assert_eq!(source.obstacles, Vec::from_iter(obstacle), "{text}");
    }
}

#[test]
fn what_javac_would_refuse_is_blanked_and_every_line_stays_in_place() {
    let class = "class A { public static void main(String[] a) {} }";
    let kept = source("a.java", format!("package boj . gold;\npublic {class}"));
    assert_eq!(kept.text, format!("package boj . gold;\n       {class}"));
    assert_eq!(kept.main_class, "boj.gold.A");
    assert_eq!(kept.obstacles[0], Obstacle::Package);

    let reserved = source("a.java", format!("package\njava.boj;\n{class}"));
    assert_eq!(reserved.text, format!("\n\n{class}"));
    assert_eq!(reserved.main_class, "A");
}

#[test]
fn a_file_that_is_read_is_renamed_and_a_comment_or_a_log_is_left() {
    for (name, text, renamed) in [
        ("a.py", "open('C:/boj/3190')", Some("open('input.txt')")),
        (
            "a.py",
            "open(here + '/뱀.txt')",
            Some("open(here + '/input.txt')"),
        ),
        ("a.py", "# open('in.txt')", None),
        ("a.py", "open('log.txt', 'w')", None),
        (
            "a.py",
            "open('out.txt', 'w')",
            Some("open('/dev/stdout', 'w')"),
        ),
        ("a.js", "readFileSync('/dev/stdin')", None),
        (
            "a.cpp",
            r#"ifstream in("data");"#,
            Some(r#"ifstream in("input.txt");"#),
        ),
    ] {
        let changed = named_files::renamed(&source(name, text), Some("/dev/stdout"));
        assert_eq!(changed.map(|source| source.text).as_deref(), renamed);
    }
}

#[test]
fn a_missing_file_is_supplied_only_beside_the_program() {
    let supplied = |path| {
        let errors = format!("No such file or directory: '{path}'");
        named_files::supplied(&source("a.py", ""), &errors).map(|source| source.input_file)
    };
    assert_eq!(supplied("data/3190").unwrap(), "data/3190");
    assert_eq!(
        ["../in.txt", "/in.txt", r"a\in.txt"].map(supplied),
        [None, None, None]
    );
}

#[test]
fn the_users_own_files_for_the_game_and_the_answer_are_out_of_reach() {
    for (name, path, text) in [
        ("a.py", "/home/dev/a.txt", "open('PATH', 'r')"),
        ("a.py", "../../a.txt", "sys.stdout = open('PATH', 'w')"),
        ("a.py", "/home/me/a.txt", "OUT = 'PATH'"),
        (
            "a.c",
            r"C:\\boj\\a.txt",
            r#"freopen_s(&file, "PATH", "w", stdout)"#,
        ),
    ] {
        let built = source(name, text.replace("PATH", path)).text;
        assert_eq!(built, text.replace("PATH", "missing-folder/a.txt"));
    }
    // To change one of these would send it to another of the user's files.
    for text in [
        "open(here + '/data/in.txt')",
        "open(join(here, '../out.txt'), 'w')",
        "open(join(here, '/data/out.txt'), 'w')",
        "saveFile('../out.txt')",
        "os.chdir(here); open('../out.txt', 'w')",
    ] {
        assert_eq!(source("a.py", text).text, text);
    }
    let renamed = named_files::renamed(&source("a.py", "open('/home/me/in.txt')"), None);
    assert_eq!(
        renamed.unwrap().obstacles,
        [Obstacle::NamedFile("/home/me/in.txt".into())]
    );
}

#[test]
fn a_file_that_may_be_deleted_or_overwritten_is_not_exchanged_for_another() {
    let text = "import os\nopen('in.txt')\nos.remove(folder + '/info.txt')\nsaveFile('log.txt')";
    let renamed = named_files::renamed(&source("a.py", text), None).unwrap();
    assert_eq!(renamed.text, text.replace("in.txt", "input.txt"));
}

#[test]
fn a_main_that_only_a_later_java_starts_is_called_from_the_usual_one() {
    for (main, call) in [
        ("static void main() {}", Some("{ main(); }")),
        ("void main() {}", Some("{ new Main().main(); }")),
        (
            "static void main(String... a) {}",
            Some("{ main_baem(words); }"),
        ),
        (
            "void main() {} static public void main(String a[]) {}",
            None,
        ),
    ] {
        let text = format!("class Main {{ {main} }}");
        let source = source("a.java", &text);
        assert_eq!(
            source.obstacles,
            Vec::from_iter(call.map(|_| Obstacle::MainMethod))
        );
        assert!(
            source.text.contains(call.unwrap_or(&text)),
            "{}",
            source.text
        );
    }
}
