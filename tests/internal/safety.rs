//! Which sources are safe to run as edited copies.

use baem::internal::source::safety::{Risk, RiskKind, first_risk};
use baem::internal::source::{Companion, Source};

use crate::sources::source;

/// The text as it is, with no path moved inside.
fn risk_in(extension: &str, text: &str) -> Option<Risk> {
    let text = match extension {
        "java" if !text.starts_with("import") => format!("class Main {{ void go() {{ {text} }} }}"),
        _ => text.to_owned(),
    };
    first_risk(&source(&format!("a.{extension}"), "").edited_copy(text))
}

#[track_caller]
fn assert_sorted(extension: &str, harmless: &[&str], risky: &[&str]) {
    let mut misjudged = Vec::new();
    for (texts, is_risky) in [(harmless, false), (risky, true)] {
        for text in texts {
            let risk = risk_in(extension, text).map(|risk| risk.kind);
            if risk.is_some() != is_risky || risk == Some(RiskKind::Unparsed) {
                misjudged.push((text, risk));
            }
        }
    }
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn python() {
    let harmless = [
        include_str!("../programs/snake.py"),
        "from __future__ import annotations\nfrom sys import *\nfrom collections import *",
        "import sys as s, os.path\ns.stdin = open(os.path.dirname(__file__) + '/in.txt', 'r')",
        "import io, os\nread = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline",
        "open(0).read(); open('out.txt', mode='w'); open('/dev/stdout', 'w'); open(p, encoding='utf8')",
        "from turtle import right\nimport shutil\napples.remove(cell)",
        "from tkinter import N\nN = int(input())\ndef help(): pass\nhelp(N)",
        "input = __import__('sys').stdin.readline",
        "def go():\n    import sys, heapq\n    sys.exit()",
        "# os.remove('a')\nprint('open(p, \"w\")')",
    ];
    let risky = [
        "open('/home/me/in.txt', 'w')",
        "open('../../in.txt', 'r+')",
        "open('C:/in.txt', 'a')",
        "open(path, 'w')",
        "open(f'{folder}/a', 'w')",
        "open('a' + '/../../b', 'w')",
        "open(file=path, mode=mode)",
        "open(*given)",
        "write = open",
        "open(path, 'w')\nopen = []",
        "remove = 1\nfrom os import remove\nremove(a)",
        "import os\nos.path.os.remove(a)",
        "import io\nio.open(path, 'w')",
        "import io\nio.FileIO(path, 'w')",
        "import os\nif RESET: os.remove('a')",
        "import os as o\no.system('ls')",
        "import os.path\nos.unlink('a')",
        "import os\ntools = [os]",
        "from os import remove as drop\ndrop('a')",
        "from os import *",
        "from pathlib import Path\nPath('a').unlink()",
        "import subprocess\nprint(f'{subprocess.run(a)}')",
        "import socket\nsocket.socket()",
        "import numpy\nnumpy.save(a, b)",
        "import sys\nsys.modules['os'].remove(a)",
        "if RESET:\n    import antigravity",
        "__import__('os').remove(a)",
        "exec(code)",
        "import random\nrandom._os.remove(a)",
    ];
    assert_sorted("py", &harmless, &risky);
}

#[test]
fn javascript() {
    let harmless = [
        include_str!("../programs/snake.js"),
        "const fs = require('fs'), p = process.platform === 'linux' ? '/dev/stdin' : 'a'; fs.readFileSync(p, 'utf-8');",
        "const { readFileSync: read, unlinkSync } = require('node:fs'); read(p, { encoding: 'utf8', flag: 'r' });",
        "const { exec } = require('child_process'), os = require('os'); console.log(os.EOL);",
        "import fs, { readFileSync } from 'fs'; import * as rl from 'readline'; fs.writeFileSync(1, readFileSync(0));",
        "require('readline').createInterface({ input: process.stdin }).on('close', () => process.exit());",
        "class Queue { constructor() {} } if (require.main === module) go(misspelt);",
        "function process() {} process(); require('fs').readFileSync('/dev/stdin', encoding);",
        "fs = require('fs'); fs.readFile('/dev/stdin', (error, text) => {});",
    ];
    let risky = [
        "require('fs').writeFileSync('/home/me/a', '')",
        "const fs = require('fs'); if (RESET) fs.unlinkSync('a');",
        "const fs = require('fs'), other = fs; other.rmSync(a);",
        "const fs = require('fs'); fs['unlinkSync'](a);",
        "const fs = require('fs'); go({ fs });",
        "const fs = require('fs'); fs.readFileSync(p, { flag: 'w' });",
        "const fs = require('fs'); fs.readFileSync(p, options);",
        "const fs = require('fs'); fs.openSync(p, 'w');",
        "const { unlinkSync: drop } = require('fs'); drop(a);",
        "const { ...all } = require('fs');",
        "const { promises } = require('fs'); promises.rm(a);",
        "import { rm } from 'fs/promises'; rm(a);",
        "import * as fs from 'fs'; fs.rmSync(a);",
        "require('child_process').execSync('ls')",
        "require('net').connect(80)",
        "require(name).go()",
        "import('fs')",
        "fetch(address)",
        "process.kill(1)",
        "globalThis.process.chdir('/')",
        "module.require('fs')",
        "eval(code)",
    ];
    assert_sorted("js", &harmless, &risky);
}

#[test]
fn java() {
    let whole = include_str!("../programs/Main.java");
    let harmless = [
        &whole[whole.find("import").unwrap()..],
        "PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));",
        "new java.io.PrintWriter(System.out); new FileWriter(\"out.txt\");",
        "System.setIn(new FileInputStream(path)); new Scanner(new File(path));",
        "class Path<T> { T N; } Path<Integer> Route = new Path<>(); Route.N = Integer.MAX_VALUE;",
        "OUTER: for (;;) { cells.sort((A, B) -> A - B); break OUTER; }",
        "BufferedWriter buffer = null; new PrintWriter(buffer);",
        "try { Math.abs(1); } catch (IOException | StackOverflowError error) {}",
        "import java.nio.file.Files; import static java.lang.Integer.parseInt; class Main {}",
    ];
    let risky = [
        "new File(\"/home/me/a\").delete();",
        "new File(path).delete();",
        "String path = a; new FileWriter(path);",
        "new PrintWriter(\"../../a\");",
        "new PrintStream(new String(path));",
        "new PrintWriter(new File(folder, \"a\"));",
        "File.createTempFile(a, b);",
        "class Out extends FileWriter {}",
        "Files.delete(Paths.get(a));",
        "class Files {} java.nio.file.Files.delete(a);",
        "String URL = a; new URL(URL);",
        "Runtime.getRuntime().exec(a);",
        "new ProcessBuilder(a).start();",
        "new java.util.Formatter(a);",
        "new java.net.Socket(a, 1);",
        "System.loadLibrary(a);",
        "getClass().forName(a);",
        "import static java.nio.file.Files.*; class Main {}",
    ];
    assert_sorted("java", &harmless, &risky);
}

#[test]
fn c_and_cpp() {
    let harmless = [
        include_str!("../programs/snake.c"),
        include_str!("../programs/snake.cpp"),
        "#define pb push_back\n#define rep(index, last) for (int index = 0; index < (last); index++)\n\
         int main() { int size; vector<int> cells(size); rep(row, size) cells.pb(row); }",
        "#ifdef local\nint f() { freopen(\"C:\\\\in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout); }\n#endif",
        "int main() { ifstream in; in.open(path_of()); } char *path_of() {}",
        "int main() { ofstream out(\"out.txt\"), other; other.open(\"log\"); }",
        "int main() { list<int> cells; cells.remove(1); std::remove(cells.begin(), cells.end(), 1); }",
        "struct Base { static void walk() {} }; struct Game : Base { void play() { walk(); } };\n\
         int main() { Base::walk(); }",
        "#define show(format, ...) printf(format, ##__VA_ARGS__)\n",
        "void step(int row); int main() { step(1); } void step(int row) {}",
        "struct Snake { Snake(int row) : head(row) {} int head; void link(); void walk(); };\n\
         void Snake::walk() { link(); } int main() { Snake snake(1); auto [row, col] = make_pair(1, 2);\n\
         auto turn = [&](int &side) { return side + row + col; }; turn(row); }",
        "template <typename Item> using Cells = vector<Item>; enum Side { Left }; typedef struct Node *Link;\n\
         int main() { Cells<Side> sides{Left}; Link first = NULL; ios::sync_with_stdio(false); }",
    ];
    let risky = [
        "int main() { if (LOCAL) freopen(\"/home/me/a\", \"w\", stdout); }",
        "int main(int n, char **words) { fopen(words[1], \"r+\"); }",
        "int main() { FILE *f; fopen_s(&f, \"..\\\\a\", \"w\"); }",
        "int main() { std::ofstream out(\"/home/me/a\"); }",
        "int main() { string path; ofstream out(path); }",
        "int main() { fstream file; file.open(\"../a\"); }",
        "typedef ofstream Out;",
        "int main() { remove(\"a\"); }",
        "void remove(int cell) {} int main() { std::remove(\"a\"); }",
        "int main() { system(\"ls\"); }",
        "int main() { std::filesystem::remove_all(\"a\"); }",
        "int main() { socket(1, 1, 1); }",
        "int unlink(const char *); int main() { unlink(\"a\"); }",
        "void f() { int unlink; } int main() { unlink(\"a\"); }",
        "void f(int unlink) {} int main() { unlink(\"a\"); }",
        "struct Node { void unlink() {} }; int main() { unlink(\"a\"); }",
        "int main() { auto drop = unlink; }",
        "#include \"/home/me/debug.h\"\n",
        "#define DROP unlink\n",
        "#define DROP(a) do { truncate(a, 0); } while (0)\n",
        "#define JOIN(a, b) a##b\n",
        "int main() { asm(\"syscall\"); }",
    ];
    assert_sorted("cpp", &harmless, &risky);
}

#[test]
fn a_risk_has_its_file_and_line_even_in_a_companion() {
    let with_helper = |text: &str| Source {
        companions: vec![Companion {
            path: "helper.py".into(),
            text: text.into(),
        }],
        ..source("a.py", "from helper import *\nimport helper\nhelper.go()")
    };
    assert_eq!(first_risk(&with_helper("def go(): pass")), None);
    assert_eq!(
        first_risk(&with_helper("import os\ndef go(): os.remove('a')")),
        Some(Risk {
            file: "helper.py".into(),
            line: 2,
            kind: RiskKind::Name("os.remove".into())
        })
    );
}

#[test]
fn code_that_cannot_be_parsed_is_not_run() {
    assert_eq!(risk_in("py", "x = $").unwrap().kind, RiskKind::Unparsed);
}
