//! Times processes.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// With that of the children that it waited for.
    pub processor_seconds: f64,
    pub megabytes: f64,
}

pub fn command(words: &[&str], input: &Path) -> Command {
    let mut command = Command::new(words[0]);
    command
        .args(&words[1..])
        .env("LC_ALL", "C")
        .stdin(File::open(input).expect("the input exists"));
    command
}

pub fn output(words: &[&str], input: &Path) -> String {
    let output = command(words, input)
        .stderr(Stdio::inherit())
        .output()
        .expect("it starts");
    assert!(output.status.success(), "{words:?} failed");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

pub fn once(words: &[&str], input: &Path) -> Cost {
    let mut command = command(words, input);
    let start = Instant::now();
    #[expect(clippy::zombie_processes, reason = "wait4 reaps it")]
    let child = command.stdout(Stdio::null()).spawn().expect("it starts");
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and `wait4` writes only to that and to `status`.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(child.id().cast_signed(), &raw mut status, 0, &raw mut usage);
        usage
    };
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(status, 0, "{words:?} failed");
    let processor =
        [usage.ru_utime, usage.ru_stime].map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6);
    let unit = if cfg!(target_os = "macos") {
        1.0
    } else {
        1024.0
    };
    Cost {
        seconds,
        processor_seconds: processor.iter().sum(),
        megabytes: usage.ru_maxrss as f64 * unit / 1e6,
    }
}

/// The median run of each. They take turns, so that a change in the machine's pace hits all alike.
pub fn medians<const N: usize>(rounds: usize, contenders: [(&[&str], &Path); N]) -> [Cost; N] {
    let rounds: Vec<_> = (0..rounds)
        .map(|_| contenders.map(|(words, input)| once(words, input)))
        .collect();
    std::array::from_fn(|contender| {
        let mut costs: Vec<_> = rounds.iter().map(|round| round[contender]).collect();
        costs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        costs[costs.len() / 2]
    })
}
