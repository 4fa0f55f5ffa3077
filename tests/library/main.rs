//! The library, through its public interface.

mod engines;
#[cfg(feature = "internal")]
mod generated_games;
mod naive;
mod read_causes;
mod read_decorated;
mod read_errors;
mod read_forms;
mod read_slips;

use baem::read::{Item, ReadError, Reader};

/// Answers 12.
const FIRST: &str = "7\n2\n1 3\n3 4\n3\n3 D\n6 L\n8 L\n";
/// Answers 7.
const SECOND: &str = "4\n0\n2\n2 D\n4 D\n";

/// Hands out one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// The items in short, such as `12 =12 7`, and the error that ended them.
fn summary(reader: impl Iterator<Item = Result<Item, ReadError>>) -> (String, Option<ReadError>) {
    let mut words = Vec::new();
    for item in reader {
        words.push(match item {
            Ok(Item::Game(game)) => baem::solve(&game).second.to_string(),
            Ok(Item::Answer {
                second, doubtful, ..
            }) => {
                format!("={second}{}", if doubtful { "?" } else { "" })
            }
            Ok(Item::RepeatedApples(repeats)) => repeats
                .iter()
                .map(|(cell, line)| format!("{cell}@{line}"))
                .collect(),
            Ok(Item::DoubtfulTitle { line, .. }) => format!("title?{line}"),
            Ok(Item::DoubtfulWords { line, .. }) => format!("words?{line}"),
            Ok(other) => panic!("{other:?}"),
            Err(error) => return (words.join(" "), Some(error)),
        });
    }
    (words.join(" "), None)
}

/// Reads a file, and checks that the size of each read makes no difference.
fn read(bytes: impl AsRef<[u8]>) -> (String, Option<ReadError>) {
    let whole = summary(Reader::new(bytes.as_ref()));
    let trickled = summary(Reader::new(Trickle(bytes.as_ref())));
    assert_eq!(format!("{whole:?}"), format!("{trickled:?}"));
    whole
}
