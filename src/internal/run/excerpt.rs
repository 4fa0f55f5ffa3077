//! Shortens the output of a program or a compiler to what a person will read.

const MAX_LINE: usize = 200;
const GAP: &str = "…";

/// Keeps the first lines, because a compiler's first error is the error to fix.
pub fn opening(text: &str) -> String {
    ends(text.lines().collect(), 30, 0)
}

/// Keeps mostly the last lines. Java and Node name the error at the start, so a few of those stay.
pub fn closing(text: &str) -> String {
    // AddressSanitizer ends with a page of hexadecimal, after its summary.
    let mut lines: Vec<_> = text
        .lines()
        .take_while(|line| !line.starts_with("Shadow bytes around"))
        .collect();
    lines.dedup();
    ends(lines, 5, 12)
}

/// Keeps a few lines from each end.
pub fn both_ends(text: &str) -> String {
    ends(text.trim().lines().collect(), 4, 4)
}

/// Keeps many lines from each end.
pub fn at_length(text: &str) -> String {
    ends(text.lines().collect(), 100, 100)
}

/// Keeps the first line and the last two lines.
pub fn briefly(text: &str) -> String {
    ends(text.lines().collect(), 1, 2)
}

fn ends(mut lines: Vec<&str>, first: usize, last: usize) -> String {
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, [GAP]);
    }
    lines
        .into_iter()
        .map(short)
        .collect::<Vec<_>>()
        .join("\n")
        .trim_end()
        .to_owned()
}

fn short(line: &str) -> String {
    let count = line.chars().count();
    if count <= MAX_LINE {
        return line.to_owned();
    }
    let start = line.chars().take(MAX_LINE / 2);
    let end = line.chars().skip(count - MAX_LINE / 2);
    start.chain(GAP.chars()).chain(end).collect()
}
