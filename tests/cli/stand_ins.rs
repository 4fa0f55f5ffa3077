//! Tools that other systems have, imitated here.

use std::path::Path;

use serde_json::json;

use crate::support::{BAEM, Workspace, assert_has, program, run};

#[test]
#[ignore = "needs clang with libc++"]
fn apples_compiler_is_given_the_header_that_it_lacks() {
    let header = (
        "#include <stdio.h>",
        "#include <bits/stdc++.h>\nstd::deque<std::pair<int, int>> unused;",
    );
    let workspace = Workspace::with("a.cpp", program("snake.c", &[header]));
    workspace.replace_tool("g++", r#"exec clang++ -stdlib=libc++ "$@""#);
    assert_has(
        workspace.shell("g++ a.cpp").err,
        "'bits/stdc++.h' file not found",
    );
    assert_eq!(
        workspace.baem("judge --json a.cpp").verdict("AC")["notes"],
        json!([])
    );
}

#[test]
fn a_compile_error_from_another_compiler_than_gcc_is_said_to_be_that() {
    let workspace = Workspace::with("a.c", "wrong");
    workspace.replace_tool("clang", r#"read -r text < Main.c; [ "$text" != wrong ]"#);
    workspace.replace_tool(
        "clang++",
        r#"read -r text < Main.cpp; [ "$text" != wrong ]"#,
    );
    let ran = run(workspace
        .command(BAEM)
        .args(["judge", "--json", "a.c"])
        .env("PATH", workspace.path("bin")));
    assert_has(&ran.verdict("CE")["notes"], "GCC on Linux");
}

#[test]
#[ignore = "needs a JDK"]
fn a_javac_with_no_jdk_is_passed_over_for_java_home() {
    let workspace = Workspace::with("Main.java", program("Main.java", &[]));
    let javac = workspace.shell("command -v javac").ok();
    let javac = Path::new(javac.trim()).canonicalize().unwrap();
    workspace.replace_tool("javac", "echo Unable to locate a Java Runtime. >&2; exit 1");
    let mut command = workspace.command(BAEM);
    command
        .args(["judge", "--json", "Main.java"])
        .env("PATH", workspace.path("bin"));
    run(command.env_remove("JAVA_HOME")).refuses("Install JDK");
    run(command.env("JAVA_HOME", javac.ancestors().nth(2).unwrap())).verdict("AC");
}

#[test]
#[ignore = "needs Python 3"]
fn the_stores_python_is_passed_over_for_one_later_on_path() {
    let workspace = Workspace::with("a.py", "print(");
    for name in ["python3", "python", "py"] {
        workspace.replace_tool(name, "echo Python was not found >&2; exit 49");
    }
    assert_has(
        &workspace.baem("judge --json a.py").verdict("CE")["notes"],
        "SyntaxError",
    );
}

#[test]
#[ignore = "needs Node"]
fn node_is_not_promised_more_stack_than_the_system_gives() {
    let workspace = Workspace::with("a.js", crate::systems::diving());
    let report = workspace
        .shell("ulimit -s 8192; baem judge --json a.js")
        .verdict("RE");
    assert_has(&report["notes"], "Maximum call stack");
}

#[test]
#[ignore = "needs gcc"]
fn sanitizers_that_hang_at_the_start_are_not_blamed_on_the_program() {
    let workspace = Workspace::with("a.c", program("snake.c", &[]));
    workspace.put(
        "hang.h",
        "__attribute__((constructor)) static void hang(void) { for (;;); }",
    );
    let (gcc, hang) = (
        workspace.shell("command -v gcc").ok(),
        workspace.path("hang.h"),
    );
    let script = format!(
        r#"case "$*" in *-fsanitize*) set -- -include {hang:?} "$@";; esac; exec {} "$@""#,
        gcc.trim()
    );
    workspace.replace_tool("gcc", &script);
    let report = workspace.baem("judge --json a.c").verdict("AC");
    assert_has(&report["notes"], "could not check for memory errors");
    workspace
        .baem("judge --sanitize a.c")
        .refuses("even an empty program never finishes");
}

#[test]
fn an_old_node_is_said_to_be_too_old() {
    let workspace = Workspace::with("a.js", "");
    workspace.replace_tool("node", "echo v16.20.2");
    run(workspace
        .command(BAEM)
        .args(["judge", "a.js"])
        .env("PATH", workspace.path("bin")))
    .refuses("Node 16 is too old");
}
