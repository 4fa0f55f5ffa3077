//! What is said of particular versions. `.ci/toolchains` puts each on PATH for its own tests.

use crate::hosts::assert_hosted;
use crate::same_verdict::WITHOUT_LIST_OF;
use crate::support::{BAEM, Workspace, assert_has, judged, program, run};

#[test]
#[ignore = "needs Python 3.7 and Node 16"]
fn too_old_an_interpreter_is_refused() {
    let workspace = Workspace::with("a.py", "");
    workspace.put("a.js", "");
    for (name, said) in [
        ("a.py", "Python 3.7 is too old: baem needs version 3.8"),
        ("a.js", "Node 16 is too old: baem needs version 18"),
    ] {
        // A newer one later on PATH would be used instead.
        let path = std::env::var("PATH").unwrap();
        let first = path.split(':').next().unwrap();
        run(workspace
            .command(BAEM)
            .args(["judge", name])
            .env("PATH", first))
        .refuses(said);
    }
}

#[test]
#[ignore = "needs JDK 8"]
fn oldest_jdk_is_blamed_for_what_it_lacks_and_not_for_a_slip() {
    Workspace::with("Main.java", program("Main.java", &[]))
        .baem("judge Main.java")
        .refuses("JDK 8 is too old for your program, which uses `of`");
    let report = judged(
        "Main.java",
        &[WITHOUT_LIST_OF, ("snake.addLast", "snake.addLats")],
        "CE",
    );
    assert_has(&report["notes"][1], "This computer has JDK 8");
}

#[test]
#[ignore = "needs Python 3.8"]
fn oldest_python_is_named_beside_an_error_that_may_be_its_own() {
    let report = judged(
        "snake.py",
        &[("apples, turns):", "apples: set[int], turns):")],
        "RE",
    );
    assert_has(&report["notes"], "This computer has Python 3.8");
}

#[test]
#[ignore = "needs JDK 25"]
fn newest_jdk_shares_an_interpreter_for_a_source_with_no_class() {
    let edits = [
        ("public class Main {", ""),
        ("public static void main(String[] args)", "void main()"),
        (
            "new Scanner(System.in);",
            "new Scanner(String.join(\" \", java.util.stream.Stream.generate(() -> IO.readln()).takeWhile(Objects::nonNull).toList()));",
        ),
        ("    }\n}", "    }"),
    ];
    let report = assert_hosted("Main.java", &program("Main.java", &edits), "");
    assert_has(&report["notes"][0], "declare `main`");
}
