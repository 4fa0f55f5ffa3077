//! What is measured of the engines, printed as Markdown.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{medians, output};

pub const BAEM: &str = env!("CARGO_BIN_EXE_baem");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const ROUNDS: usize = 15;
const SHAPES: [&str; 11] = [
    "mower", "laps", "stairs", "comb", "weave", "wander", "spiral", "skewer", "hilbert", "plaid",
    "darts",
];

fn generated(folder: &Path, shape: &str, size: &str) -> PathBuf {
    let path = folder.join(format!("{size}.in"));
    let file = File::create(&path).expect("room for the game");
    let status = Command::new(BAEM)
        .args(["gen", "--shape", shape, "--size", size])
        .stdout(file)
        .status();
    assert!(status.is_ok_and(|status| status.success()));
    path
}

pub fn sample() -> PathBuf {
    Path::new(ROOT).join("examples/games/sample-2.in")
}

pub fn heading(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        " --- |".repeat(columns.len())
    );
}

pub fn shapes(folder: &Path) {
    heading(&[
        "shape",
        "file, MB",
        "ms",
        "÷ `wc -w`",
        "÷ size 10^5",
        "peak MB",
        "÷ file",
        "`trace --at` ÷ solve",
    ]);
    for shape in SHAPES {
        let [small, large] = ["100000", "1000000"].map(|size| generated(folder, shape, size));
        let last_alive =
            (output(&[BAEM], &large).parse::<u64>().expect("an answer") - 1).to_string();
        let trace = [BAEM, "trace", "--at", &last_alive];
        let [solve, words, smaller, trace] = medians(
            ROUNDS,
            [
                (&[BAEM], &large),
                (&["wc", "-w"], &large),
                (&[BAEM], &small),
                (&trace, &large),
            ],
        );
        let file = fs::metadata(&large).expect("it was just written").len() as f64 / 1e6;
        println!(
            "| {shape} | {file:.1} | {:.0} | {:.2} | {:.1} | {:.0} | {:.1} | {:.2} |",
            solve.seconds * 1e3,
            solve.seconds / words.seconds,
            solve.seconds / smaller.seconds,
            solve.megabytes,
            solve.megabytes / file,
            trace.seconds / solve.seconds,
        );
    }
}

/// The slowest shape falls further behind `wc -w` as it grows.
pub fn largest(folder: &Path) {
    let game = generated(folder, "hilbert", "19000000");
    let [solve, words] = medians(3, [(&[BAEM], &game), (&["wc", "-w"], &game)]);
    heading(&["shape and size", "seconds", "÷ `wc -w`", "peak MB"]);
    println!(
        "| hilbert, 19,000,000 | {:.1} | {:.1} | {:.0} |",
        solve.seconds,
        solve.seconds / words.seconds,
        solve.megabytes,
    );
}

pub fn against(solver: &str, folder: &Path) {
    heading(&["game", "baem, ms", "baseline, ms", "ratio"]);
    for (name, rounds) in [("mower", ROUNDS), ("laps", 3), ("sample 2", 1001)] {
        let game = if SHAPES.contains(&name) {
            generated(folder, name, "1000000")
        } else {
            sample()
        };
        assert_eq!(
            output(&[BAEM], &game),
            output(&[solver], &game),
            "the answers for {name} differ"
        );
        let [ours, theirs] =
            medians(rounds, [(&[BAEM], &game), (&[solver], &game)]).map(|cost| cost.seconds * 1e3);
        println!(
            "| {name} | {ours:.2} | {theirs:.2} | {:.3} |",
            ours / theirs
        );
    }
}
