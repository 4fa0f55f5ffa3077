//! What is done to a source on Windows and macOS, and what is made of Visual Studio's messages.

use baem::internal::findings::{self, ErrorKind};
use baem::internal::source::{Obstacle, Source, other_systems, workarounds};

use crate::sources::source;

fn imitated(name: &str, text: &str) -> Source {
    let mut source = source(name, text);
    other_systems::imitate_linux(&mut source);
    source
}

#[test]
fn devices_and_nodes_questions_are_as_on_linux_and_no_obstacle() {
    for (name, text, wanted) in [
        ("a.rs", r#"open("/dev/stdin")"#, r#"open("dev/stdin")"#),
        ("a.py", "open('/dev/stdout', 'w')", "open(1, 'w')"),
        (
            "a.js",
            "read(`/dev/stdin`, './dev/stdin')",
            "read(`dev/stdin`, './dev/stdin')",
        ),
        (
            "a.js",
            "f(process.platform, os.platform(), require('node:os').EOL) // os.EOL",
            r"f('linux', 'linux', '\n') // os.EOL",
        ),
        ("a.js", "os.EOL = my.os.EOL", "os.EOL = my.os.EOL"),
        (
            "a.c",
            "void f() {\n#ifdef _WIN32\nsystem(\"pause\");\n#endif\n}",
            "void f() {\n#ifdef _WIN32\n(void)0;\n#endif\n}",
        ),
    ] {
        let source = imitated(name, text);
        assert_eq!((source.text.as_str(), source.obstacles), (wanted, vec![]));
    }
}

#[test]
fn what_only_windows_has_is_an_obstacle_unless_the_source_provides_for_linux() {
    let call = "\nint main() { scanf_s(\"%d\", &n); }";
    let secure = Obstacle::MicrosoftFunction("scanf_s");
    for (text, obstacles) in [
        (
            format!("#include <Windows.h>{call}"),
            vec![Obstacle::Header("Windows.h".into()), secure.clone()],
        ),
        ("#define scanf scanf_s\n".into(), vec![secure]),
        (
            format!("#ifndef _MSC_VER\n#define scanf_s scanf\n#endif{call}"),
            vec![],
        ),
        (
            format!("#ifdef _MSC_VER\n#include <conio.h>{call}\n#endif"),
            vec![],
        ),
        ("#define N 100 // for scanf_s\n".into(), vec![]),
    ] {
        assert_eq!(imitated("a.cpp", &text).obstacles, obstacles, "{text}");
    }
}

#[test]
fn a_header_is_guarded_only_under_a_question_about_the_system() {
    let missed =
        "a.cpp:2: fatal error C1083: Cannot open include file: 'pch.h': No such file or directory";
    for (text, is_guarded) in [
        ("#ifdef _MSC_VER\n#include \"pch.h\"\n#endif", true),
        ("#ifdef _MSC_VER\n#endif\n#include \"pch.h\"\n", false),
        ("#if 1\n#include \"pch.h\"\n#endif", false),
    ] {
        let source = source("a.cpp", text);
        assert_eq!(
            other_systems::misses_guarded_header(&source, missed),
            is_guarded
        );
    }
}

#[test]
fn visual_studios_messages_are_read_by_their_numbers_in_any_language() {
    let original = source("a.cpp", "#include \"pch.h\"\nint time, size;\nint f() {\n}");
    for (message, obstacle) in [
        (
            "fatal error C1083: 포함 파일을 열 수 없습니다. 'pch.h': 없음",
            Obstacle::Header("pch.h".into()),
        ),
        (
            "error C2365: 'time': 재정의",
            Obstacle::NameTaken("time".into()),
        ),
        (
            "error C2872: 'size': ambiguous symbol",
            Obstacle::NameTaken("size".into()),
        ),
    ] {
        let changed = workarounds::next(&original, &format!("a.cpp:1: {message}"), &|_| None);
        assert_eq!(changed.unwrap().obstacles, [obstacle]);
    }
    let warnings =
        "a.cpp:2: warning C4244: 변환\na.cpp:4: warning C4716: 'f': 값을 반환해야 합니다.";
    let [finding] = &findings::of_warnings(warnings, &original)[..] else {
        panic!("wanted one finding");
    };
    assert_eq!(finding.kind, ErrorKind::MissingReturn);
    assert_eq!(finding.place.as_ref().unwrap().first_line, 3);
}
