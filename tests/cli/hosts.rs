//! Many games in one interpreter. Each program must be accepted, and in few interpreters: a host
//! that got it wrong would be covered up by fresh processes.

use std::process::Stdio;

use crate::support::{BAEM, Ran, Workspace, assert_all_gone, eventually, program, run};

/// Judges with an interpreter that notes each start.
fn judge(name: &str, source: &str, site: &str, options: &str) -> (Ran, usize) {
    let workspace = Workspace::with(name, source);
    let real = |tool: &str| workspace.shell(tool).ok().trim().to_owned();
    let tools = match name.rsplit('.').next() {
        Some("py") => vec![(
            "python3",
            real("python3 -c 'import sys; print(sys.executable)'"),
        )],
        Some("java") => vec![
            ("javac", real("command -v javac")),
            ("java", real("command -v java")),
        ],
        _ => vec![("node", real("command -v node"))],
    };
    for (tool, real) in tools {
        // baem asks Python for its real path, and is given nothing.
        let script = format!(
            "[ \"$1\" = -c ] && exit\necho >> {:?}\nexec {real} \"$@\"",
            workspace.path("starts")
        );
        workspace.replace_tool(tool, &script);
    }
    workspace.put("site/sitecustomize.py", site);
    let mut command = workspace.command(BAEM);
    command
        .args(["judge", "--json", "--no-search", "--jobs", "2", name])
        .args(options.split_whitespace());
    let ran = run(command.env("PYTHONPATH", workspace.path("site")));
    (ran, workspace.read("starts").len())
}

#[track_caller]
pub fn assert_hosted(name: &str, source: &str, site: &str) -> serde_json::Value {
    let (ran, starts) = judge(name, source, site, "");
    let report = ran.verdict("AC");
    assert!(report["games"].as_u64().unwrap() >= 1100);
    assert!(starts <= 20, "{starts} interpreters for:\n{source}");
    report
}

#[test]
#[ignore = "needs Python 3"]
fn python_games_share_nothing_however_they_read_and_end() {
    let marks = "import builtins, collections, os\n\
        assert not any(hasattr(owner, 'seen') for owner in (builtins, collections, sys, sys.modules[__name__]))\n\
        builtins.seen = collections.seen = sys.seen = seen = 1\n";
    let solve = "play(size, cells, {int(x): side for x, side in lines})";
    for (reading, ending) in [
        (
            "sys.stdin = open(0)",
            "print(ANSWER, flush=True); sys.stdin.close(); sys.stdout.close(); exit()",
        ),
        (
            "input = lambda: sys.stdin.buffer.readline().decode(); sys.stdin.readline = input",
            "out = open(1, 'w'); out.write(str(ANSWER))",
        ),
        (
            "sys.stdin = open('/dev/stdin')",
            "import threading; threading.Timer(0.001, print, [ANSWER]).start()",
        ),
        ("", "os.write(1, b'%d' % ANSWER); os._exit(0)"),
    ] {
        let start = format!("{marks}{reading}\nsize =");
        let ending = ending.replace("ANSWER", solve);
        let source = program(
            "snake.py",
            &[("size =", &start), (&format!("print({solve})"), &ending)],
        );
        assert_hosted("a.py", &source, "");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn python_may_recurse_exactly_as_deep_as_it_could_alone() {
    let diving = |depth: u32| {
        let dive = format!(
            "def dive(n): return n and dive(n - 1)\nsys.setrecursionlimit(50)\ndive({depth} * (size == 7))\ncells ="
        );
        program("snake.py", &[("cells =", &dive)])
    };
    assert_hosted("a.py", &diving(48), "");
    let (ran, starts) = judge("a.py", &diving(49), "", "");
    ran.verdict("RE");
    // Tracing the program starts some interpreters too.
    assert!(starts <= 45, "{starts} interpreters");
}

#[test]
#[ignore = "needs a JDK"]
fn java_games_share_nothing_however_they_read_and_end() {
    let print = "System.out.println(play(1, 0));";
    for (input, ending) in [
        ("System.in", "in.close(); System.out.println(play(1, 0)); System.out.close();"),
        ("new java.io.FileInputStream(java.io.FileDescriptor.in)", "try { System.out.println(play(1, 0)); System.exit(0); } finally { System.out.println(0.5 + 7L); }"),
        (
            "new java.io.FileInputStream(\"/dev/stdin\")",
            "new Thread(null, () -> { java.io.PrintWriter out = new java.io.PrintWriter(new java.io.FileOutputStream(java.io.FileDescriptor.out));
                out.println(play(1, 0)); out.close(); }, \"\", 1 << 26).start();",
        ),
    ] {
        let marks = format!("if (System.setProperty(\"seen\", \"\") != null) return; {ending}");
        assert_hosted("Main.java", &program("Main.java", &[("System.in", input), (print, &marks)]), "");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_games_share_no_static_field() {
    let own = "static final int ONE = 1; static final int[] SEEN = {0}; static long games; static Object last;";
    for (fields, check) in [
        (
            own,
            "SEEN[0]++ + games++ != ONE - 1 || last != null || (last = args) == null",
        ),
        (
            "static class Late { static int size = n, games; }",
            "Late.games++ != 0 || Late.size != n",
        ),
        ("enum Count { ONLY; int games; }", "Count.ONLY.games++ != 0"),
    ] {
        let edits = [
            ("static int n;", &*format!("static int n; {fields}")),
            (
                "System.out.println",
                &format!("if ({check}) return; System.out.println"),
            ),
        ];
        assert_hosted("Main.java", &program("Main.java", &edits), "");
    }
}

#[test]
#[ignore = "needs Node"]
fn node_games_share_nothing_however_they_read_and_end() {
    let marks = "if ([].seen || globalThis.seen || fs.seen || process.seen) throw 1;
        Array.prototype.seen = globalThis.seen = fs.seen = process.seen = 1;";
    let read = r#"require("fs").readFileSync("/dev/stdin", "utf8")"#;
    let body = program("snake.js", &[(read, "text")]);
    let commonjs = "const fs = require('fs'), readline = require('readline');";
    let module = "import fs from 'node:fs'; import * as readline from 'readline';";
    let by_lines = "let all = ''; readline.createInterface({ input: process.stdin, output: process.stdout })
        .on('line', (line) => all += line + ' ').on('close', () => { solve(all); setInterval(console.log, 1, 0); process.exit(); });";
    for (name, imports, main) in [
        (
            "a.js",
            commonjs,
            "solve(fs.readFileSync(0, 'utf8')); process.stdout.end(); fs.closeSync(0);",
        ),
        ("a.js", commonjs, by_lines),
        (
            "a.js",
            commonjs,
            "fs.promises.readFile('/dev/stdin', 'utf8').then(solve);",
        ),
        ("a.mjs", module, by_lines),
    ] {
        assert_hosted(
            name,
            &format!("{imports}\n{marks}\nfunction solve(text) {{\n{body}}}\n{main}"),
            "",
        );
    }
}

#[test]
#[ignore = "needs Python 3, a JDK and Node"]
fn a_hang_a_flood_and_a_hog_are_stopped_in_a_host() {
    for (name, from, before) in [
        (
            "snake.py",
            "now += 1",
            [
                "while n == 100: pass\n        ",
                "while n == 100: print(n)\n        ",
                "hog = [1] * (n == 100) * 10**8; ",
            ],
        ),
        (
            "Main.java",
            "snake.addLast",
            [
                "while (n == 100); ",
                "while (n == 100) System.out.println(\"x\".repeat(99)); ",
                "while (n == 100) turns.put(-turns.size(), \"x\".repeat(9999)); ",
            ],
        ),
        (
            "snake.js",
            "snake.push",
            [
                "while (n == 100); ",
                "while (n == 100) require('fs').writeSync(1, 'x'.repeat(99)); ",
                "while (n == 100) snake.push(Buffer.alloc(1 << 20, 1)); ",
            ],
        ),
    ] {
        for (code, verdict) in before.into_iter().zip(["TLE", "OLE", "MLE"]) {
            let limit = if verdict == "TLE" {
                "--time-limit 1"
            } else {
                ""
            };
            let source = program(name, &[(from, &format!("{code}{from}"))]);
            judge(name, &source, "", limit).0.verdict(verdict);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python 3"]
fn no_game_outlives_the_judge() {
    for signal in ["INT", "KILL"] {
        let workspace = Workspace::with("pids", "");
        let pids = workspace.path("pids");
        workspace.put("a.py", format!("import os\nos.system('echo %d %d >> {}' % (os.getpid(), os.getppid()))\nwhile True: pass", pids.display()));
        let mut command = workspace.command(BAEM);
        command.args(["judge", "--time-limit", "600", "--jobs", "1", "a.py"]);
        let mut baem = command.stdout(Stdio::null()).spawn().unwrap();
        eventually(|| !workspace.read("pids").is_empty());
        workspace
            .shell(&format!("kill -s {signal} {}", baem.id()))
            .ok();
        baem.wait().unwrap();
        assert_all_gone(&workspace);
    }
}
