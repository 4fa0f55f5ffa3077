//! What is measured of the judge, printed as Markdown.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::{medians, once, output};
use crate::tables::{BAEM, ROOT, ROUNDS, heading, sample};

/// Compares judging each correct program with one run of it, without baem, on a sample.
pub fn languages(folder: &Path) {
    heading(&[
        "correct program",
        "games",
        "seconds, with the build",
        "one run, ms",
        "÷ one run",
    ]);
    for (original, name, tool) in [
        ("snake.c", "snake.cpp", "g++"),
        ("snake.rs", "snake.rs", "rustc"),
        ("snake.py", "snake.py", "python3"),
        ("Main.java", "Main.java", "javac"),
        ("snake.js", "snake.js", "node"),
    ] {
        if Command::new(tool).arg("--version").output().is_err() {
            println!("| {name} | | not measured: no `{tool}` | | |");
            continue;
        }
        let source = copy_program(original, &folder.join(name));
        let bare = bare_command(tool, &source, folder);
        let bare = Vec::from_iter(bare.iter().map(String::as_str));
        let judge = [BAEM, "judge", &source];
        let [judged, run] = medians(7, [(&judge, &sample()), (&bare, &sample())]);
        println!(
            "| {name} | {} | {:.1} | {:.1} | {:.0} |",
            games_in(&output(&judge, &sample())),
            judged.seconds,
            run.seconds * 1e3,
            judged.seconds / run.seconds,
        );
    }
}

/// Each slip replaces some code with other code.
type Slips = &'static [(&'static str, &'static str)];

/// A correct program, its tool, and the slips that make it wrong.
const WRONG: [(&str, &str, Slips); 3] = [
    (
        "snake.py",
        "python3",
        &[
            ("c <= n", "c < n"),
            ("apples.remove((r, c))", "pass"),
            ("[(1, 1)]", "[[1, 1]]"),
            ("int(x): side", "x: side"),
        ],
    ),
    (
        "Main.java",
        "javac",
        &[
            ("r > n", "r >= n"),
            ("apples.remove", "apples.contains"),
            (".equals(\"D\")", " == \"D\""),
        ],
    ),
    (
        "snake.c",
        "g++",
        &[
            ("grid[r][c] = 2", "grid[c][r] = 2"),
            ("grid[1][1] = ", ""),
            ("(d + 3)", "(d - 1)"),
            ("\", now)", "\", now + 1)"),
        ],
    ),
];

/// Compares the whole report on each wrong program, with its fix, to one run of that program.
pub fn wrong_programs(folder: &Path) {
    heading(&[
        "wrong program",
        "faults fixed",
        "seconds",
        "one run, ms",
        "÷ one run",
    ]);
    let example =
        fs::read_to_string(Path::new(ROOT).join("examples/snake.py")).expect("the example");
    let edited = WRONG.map(|(name, tool, slips)| {
        let right = fs::read_to_string(Path::new(ROOT).join("tests/programs").join(name))
            .expect("a program");
        let name = if tool == "g++" { "snake.cpp" } else { name };
        (
            name,
            tool,
            slips
                .iter()
                .fold(right, |text, (old, new)| text.replace(old, new)),
        )
    });
    for (name, tool, text) in [("example.py", "python3", example)]
        .into_iter()
        .chain(edited)
    {
        if Command::new(tool).arg("--version").output().is_err() {
            println!("| {name} | | not measured: no `{tool}` | | |");
            continue;
        }
        let source = folder.join(name).to_string_lossy().into_owned();
        fs::write(&source, text).expect("room for the program");
        let bare = bare_command(tool, &source, folder);
        let bare = Vec::from_iter(bare.iter().map(String::as_str));
        // A wrong program makes the exit code 1.
        let judge = [
            "sh",
            "-c",
            "\"$0\" judge --json \"$1\"; [ $? = 1 ]",
            BAEM,
            &source,
        ];
        let report: serde_json::Value =
            serde_json::from_str(&output(&judge, &sample())).expect("JSON");
        let fixed = report["faults"]
            .as_array()
            .filter(|_| report["fix"].is_string())
            .map_or(0, Vec::len);
        let [judged, run] = medians(3, [(&judge, &sample()), (&bare, &sample())]);
        println!(
            "| {name} | {fixed} | {:.1} | {:.1} | {:.0} |",
            judged.seconds,
            run.seconds * 1e3,
            judged.seconds / run.seconds
        );
    }
}

/// The cheapest correct program shows the most of the judge's own cost.
pub fn cost_of_a_game(folder: &Path) {
    let source = copy_program("snake.rs", &folder.join("snake.rs"));
    let right = &bare_command("rustc", &source, folder)[0];
    let judge = [BAEM, "judge", "--", right];
    let games = games_in(&output(&judge, &sample()));
    let (mut judged, mut bare) = (0.0, 0.0);
    for _ in 0..ROUNDS {
        judged += once(&judge, &sample()).processor_seconds;
        bare += (0..games)
            .map(|_| once(&[right], &sample()).seconds)
            .sum::<f64>();
    }
    let per_game = |seconds: f64| seconds * 1e3 / f64::from(games) / ROUNDS as f64;
    heading(&[
        "judge, processor ms for each game",
        "start and wait only, ms",
        "ratio",
    ]);
    println!(
        "| {:.2} | {:.2} | {:.2} |",
        per_game(judged),
        per_game(bare),
        judged / bare
    );
}

fn copy_program(name: &str, copy: &Path) -> String {
    let original = Path::new(ROOT).join("tests/programs").join(name);
    fs::copy(original, copy).expect("room for the program");
    copy.to_string_lossy().into_owned()
}

/// Builds a source, if it needs that, and gives the words that run it.
fn bare_command(tool: &str, source: &str, folder: &Path) -> Vec<String> {
    let call = |words: &[&str]| output(words, &sample());
    let folder = folder.to_string_lossy().into_owned();
    let executable = format!("{folder}/right");
    match tool {
        "g++" => {
            call(&[tool, "-O2", source, "-o", &executable]);
            vec![executable]
        }
        "rustc" => {
            call(&[tool, "--edition", "2021", "-O", source, "-o", &executable]);
            vec![executable]
        }
        "javac" => {
            call(&[tool, "-d", &folder, source]);
            vec!["java".into(), "-cp".into(), folder, "Main".into()]
        }
        // A wrapper on PATH would flatter the ratio.
        "python3" => vec![
            call(&[tool, "-c", "import sys; print(sys.executable)"]),
            source.into(),
        ],
        _ => vec![tool.into(), source.into()],
    }
}

fn games_in(report: &str) -> u32 {
    report
        .split(' ')
        .find_map(|word| word.parse().ok())
        .expect("a count")
}
