//! Reading crashes, compilers' warnings and the complaints of a sanitizer build.

use baem::internal::findings::{self, ErrorKind};

use crate::sources::source;

const TEXT: &str =
    "int go(int n) {\n  if (n) return 1;\n}\nint main() {\n  a[4] = 0;\n}\nfor (i; i < k; i++)";

#[test]
fn a_complaint_gives_its_fault_and_the_users_nearest_lines() {
    let source = source("my snake.cpp", TEXT);
    let game = "2 0 1 1 D".parse().unwrap();
    for (errors, fault, lines) in [
        (
            "my snake.cpp:5:6: runtime error: index 4 out of bounds for type 'int [4]'",
            ErrorKind::OutOfBounds,
            Some((5, 5)),
        ),
        (
            "my snake.cpp:1:5: runtime error: execution reached the end of a value-returning function",
            ErrorKind::MissingReturn,
            Some((1, 3)),
        ),
        (
            "/usr/stl_queue.h:235: front(): Assertion '!this->empty()' failed.\n\
             ERROR: AddressSanitizer: ABRT on unknown address\n    #3 /usr/stl_queue.h:235\n    #4 my snake.cpp:2\n    #5 my snake.cpp:5",
            ErrorKind::EmptyContainer,
            Some((2, 2)),
        ),
        (
            "ERROR: AddressSanitizer: heap-buffer-overflow on address\n    #0 /lib/my snake.cpp:2",
            ErrorKind::OutOfBounds,
            None,
        ),
        (
            "my snake.cpp:99:1: runtime error: shift exponent -1 is negative",
            ErrorKind::Undefined,
            None,
        ),
    ] {
        let finding = findings::of_sanitized_run(&game, errors, &source).unwrap();
        let found = finding
            .place
            .map(|place| (place.first_line, place.last_line));
        assert_eq!((finding.kind, found), (fault, lines), "{errors}");
    }
}

#[test]
fn a_crash_gives_its_fault_and_the_users_innermost_line() {
    let python = |error| {
        format!(
            "Traceback (most recent call last):\n  File \"a.py\", line 5, in <module>\n  \
             File \"a.py\", line 2, in go\n  File \"/lib/a.py\", line 7, in get\n{error}\n"
        )
    };
    let java = |error, inside| {
        format!(
            "Exception in thread \"main\" java.{error}\n\tat java.base/{inside}(X.java:7)\n\
             \tat Main.go(a.java:2)\n\tat Main.main(a.java:5)\n"
        )
    };
    let node =
        |error| format!("a.js:2\n  x\n  ^\n\n{error}\n    at go (a.js:2:9)\n    at a.js:5:1\n");
    for (name, errors, fault) in [
        (
            "a.py",
            python("IndexError: list index out of range"),
            ErrorKind::OutOfBounds,
        ),
        (
            "a.py",
            python("IndexError: pop from an empty deque"),
            ErrorKind::EmptyContainer,
        ),
        (
            "a.py",
            python("RecursionError: maximum recursion depth exceeded"),
            ErrorKind::StackOverflow,
        ),
        (
            "a.py",
            python("ValueError: not enough values to unpack (expected 2, got 0)"),
            ErrorKind::InputRunsOut,
        ),
        (
            "a.py",
            python("ValueError: invalid literal for int() with base 10: 'D'"),
            ErrorKind::NotANumber,
        ),
        ("a.py", python("KeyError: 3"), ErrorKind::MissingKey),
        ("a.py", python("AssertionError"), ErrorKind::Crash),
        (
            "a.java",
            java(
                "util.NoSuchElementException",
                "java.util.ArrayDeque.removeFirst",
            ),
            ErrorKind::EmptyContainer,
        ),
        (
            "a.java",
            java("util.NoSuchElementException", "java.util.Scanner.throwFor"),
            ErrorKind::InputRunsOut,
        ),
        (
            "a.java",
            java(
                "lang.NullPointerException",
                "java.util.Objects.requireNonNull",
            ),
            ErrorKind::NoValue,
        ),
        (
            "a.js",
            node("TypeError: Cannot read properties of undefined (reading '0')"),
            ErrorKind::NoValue,
        ),
        (
            "a.js",
            node("ReferenceError: nx is not defined"),
            ErrorKind::UnknownName,
        ),
        (
            "a.rs",
            "thread 'main' panicked at a.rs:2:9:\nindex out of bounds: the len is 3".into(),
            ErrorKind::OutOfBounds,
        ),
    ] {
        let game = "2 0 1 1 D".parse().unwrap();
        let finding = findings::of_crash(&game, &errors, &source(name, TEXT)).unwrap();
        assert_eq!(
            (finding.kind, finding.place.unwrap().first_line),
            (fault, 2),
            "{errors}"
        );
    }
}

#[test]
fn a_sanitizers_own_trouble_and_a_programs_own_words_are_no_finding() {
    for errors in [
        "ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes",
        "Shadow memory range interleaves",
        "out of bounds: 3 4",
    ] {
        assert_eq!(findings::fault_in(errors), None, "{errors}");
    }
}

#[test]
fn only_the_warnings_that_mean_a_bug_are_kept_and_each_once() {
    let said = "a.c: In function 'go':\n\
                a.c:4:1: warning: ISO C++ forbids declaration of 'main' with no type [-Wreturn-type]\n\
                a.c:7:6: warning: statement has no effect [-Wunused-value]\n\
                a.c:3:1: warning: control reaches end of non-void function [-Wreturn-type]\n\
                a.c:3:1: warning: control reaches end of non-void function [-Wreturn-type]\n\
                a.c:2:3: warning: 'n' may be used uninitialized [-Wmaybe-uninitialized]\n\
                /usr/x.h:2:3: warning: 'n' is used uninitialized [-Wuninitialized]\n\
                a.c:5:4: warning: array subscript 4 is above array bounds [-Warray-bounds=]";
    let found = findings::of_warnings(said, &source("a.c", TEXT));
    let found = found
        .iter()
        .map(|finding| (finding.kind, finding.place.as_ref().unwrap().text.as_str()));
    assert_eq!(
        Vec::from_iter(found),
        [
            (ErrorKind::MissingReturn, "int go(int n) {"),
            (ErrorKind::OutOfBounds, "a[4] = 0;")
        ]
    );
}

#[test]
fn clangs_name_for_a_warning_is_known_too() {
    let said = "a.c:5:8: warning: equality comparison result unused [-Wunused-comparison]";
    let found = findings::of_warnings(said, &source("a.c", TEXT));
    assert_eq!(found[0].kind, ErrorKind::NoEffect);
}
