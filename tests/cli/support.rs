//! A scratch folder to run baem in.

use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub const BAEM: &str = env!("CARGO_BIN_EXE_baem");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The first is baem by itself.
pub const COMMANDS: [&str; 10] = [
    "",
    "solve",
    "judge",
    "trace",
    "replay",
    "validate",
    "gen",
    "export",
    "completions",
    "man",
];

/// Answers 9.
pub const SAMPLE: &str = include_str!("../../examples/games/sample-1.in");
/// Answers 5, onto the tail's cell.
pub const ONTO_TAIL: &str = include_str!("../../examples/games/tail.in");

pub struct Workspace {
    folder: TempDir,
    /// baem's own temporary files go here.
    pub scratch: TempDir,
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Workspace {
    pub fn new() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            scratch: TempDir::new().unwrap(),
        }
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let workspace = Self::new();
        workspace.put(name, content);
        workspace
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Puts a shell script on PATH in place of a tool.
    #[cfg(unix)]
    pub fn replace_tool(&self, tool: &str, script: &str) {
        use std::os::unix::fs::PermissionsExt;

        let name = format!("bin/{tool}");
        self.put(&name, format!("#!/bin/sh\n{script}"));
        fs::set_permissions(self.path(&name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// In English, without colour, and with baem and any replaced tools on PATH.
    pub fn command(&self, program: &str) -> Command {
        let path = env::var_os("PATH").unwrap();
        let folders = [
            path::absolute(BAEM).unwrap().parent().unwrap().to_owned(),
            self.path("bin"),
        ]
        .into_iter()
        .chain(env::split_paths(&path));
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("PATH", env::join_paths(folders).unwrap());
        command
            .env("TMPDIR", self.scratch.path())
            .env("TMP", self.scratch.path())
            .env("LC_ALL", "C")
            .stdin(Stdio::null());
        for name in [
            "JAVA_HOME",
            "LANGUAGE",
            "LANG",
            "LC_MESSAGES",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "NO_COLOR",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// The arguments are split at spaces.
    pub fn baem(&self, arguments: &str) -> Ran {
        run(self.command(BAEM).args(arguments.split_whitespace()))
    }

    pub fn piped(&self, arguments: &str, input: &str) -> Ran {
        let mut command = self.command(BAEM);
        command
            .args(arguments.split_whitespace())
            .stdin(Stdio::piped());
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        child.wait_with_output().unwrap().into()
    }

    /// Builds `NAME.rs`, and gives the program's path. As a command it is judged on fewer games.
    pub fn compile(&self, name: &str, source: &str) -> String {
        self.put(&format!("{name}.rs"), source);
        run(self
            .command("rustc")
            .args(["--edition", "2021", &format!("{name}.rs")]))
        .ok();
        format!("./{name}")
    }

    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        run(self.command("sh").args(["-c", script]))
    }
}

pub fn run(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

impl From<Output> for Ran {
    fn from(
        Output {
            status,
            stdout,
            stderr,
        }: Output,
    ) -> Self {
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self {
            code: status.code().unwrap_or(-1),
            out,
            err,
        }
    }
}

impl Ran {
    /// Its output, after it has succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:#?}");
        self.out
    }

    #[track_caller]
    pub fn refuses(&self, reason: &str) {
        assert!(
            self.code == 2 && self.err.contains(reason),
            "wanted {reason:?} in {self:#?}"
        );
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The one JSON report, after a check of its verdict and the exit code.
    #[track_caller]
    pub fn verdict(&self, verdict: &str) -> Value {
        let reports = self.json_lines();
        assert!(
            reports.len() == 1 && reports[0]["verdict"] == verdict,
            "wanted {verdict}: {self:#?}"
        );
        assert_eq!(self.code, i32::from(verdict != "AC"));
        reports[0].clone()
    }
}

/// A right program from `tests/programs`, with each edit made once.
#[track_caller]
pub fn program(name: &str, edits: &[(&str, &str)]) -> String {
    let right = fs::read_to_string(Path::new(ROOT).join("tests/programs").join(name)).unwrap();
    edits.iter().fold(right, |source, (from, to)| {
        assert!(source.contains(from), "{name} has no {from:?}");
        source.replacen(from, to, 1)
    })
}

/// The JSON report on such a program, with no search for a fix.
#[track_caller]
pub fn judged(name: &str, edits: &[(&str, &str)], verdict: &str) -> Value {
    Workspace::with(name, program(name, edits))
        .baem(&format!("judge --json --no-search {name}"))
        .verdict(verdict)
}

/// The whole JSON report on such a program.
#[track_caller]
pub fn searched(name: &str, edits: &[(&str, &str)], verdict: &str) -> Value {
    Workspace::with(name, program(name, edits))
        .baem(&format!("judge --json {name}"))
        .verdict(verdict)
}

#[cfg(unix)]
#[track_caller]
pub fn eventually(is_so: impl Fn() -> bool) {
    for _ in 0..6000 {
        if is_so() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("a minute went by");
}

/// Those in the file `pids`. One that has ended but has no parent to reap it yet counts as gone.
#[cfg(unix)]
#[track_caller]
pub fn assert_all_gone(workspace: &Workspace) {
    let is_running = |pid: &str| {
        let is_zombie =
            fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"));
        !is_zombie && workspace.shell(&format!("kill -0 {pid}")).code == 0
    };
    eventually(|| !workspace.read("pids").split_whitespace().any(is_running));
}

#[track_caller]
pub fn assert_has(text: impl ToString, wanted: &str) {
    assert!(
        text.to_string().contains(wanted),
        "wanted {wanted:?} in:\n{}",
        text.to_string()
    );
}
