//! Cuts the input into lines, and long lines into pieces, in constant memory.

use std::io::Read;

use super::MAX_INPUT;
use super::encoding::Input;
use super::error::{Problem, ReadError};

const MAX_PIECE: usize = 1 << 16;
/// Small at first, as most games are: untouched memory is start-up time saved.
const FIRST_BUFFER: usize = 1 << 12;

pub struct Lines<R> {
    input: Input<R>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The number of the line that `start` is in.
    line: u64,
    mid_line: bool,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
    exhausted: bool,
}

/// A line without its ending, or a part of a long one.
pub struct Piece<'a> {
    pub bytes: &'a [u8],
    pub line: u64,
    pub begins_line: bool,
    pub ends_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let (input, buffer) = (Input::new(input), vec![0; FIRST_BUFFER]);
        Self {
            input,
            buffer,
            start: 0,
            end: 0,
            line: 1,
            mid_line: false,
            after_cr: false,
            exhausted: false,
        }
    }

    /// The next piece. Blank lines may be passed over.
    pub fn next(&mut self) -> Result<Option<Piece<'_>>, ReadError> {
        let mut searched = 0;
        let (length, ends_line) = loop {
            if !self.mid_line && self.skip_blank_lines() {
                searched = 0;
            }
            let bytes = &self.buffer[self.start..self.end.min(self.start + MAX_PIECE)];
            match find_line_end(&bytes[searched..]).map(|found| searched + found) {
                Some(found) if bytes[found] == 0 => return Err(Problem::Binary.into()),
                Some(found) => break (found, true),
                None if bytes.len() == MAX_PIECE => {
                    let gap = bytes.iter().rposition(|byte| b" \t,;".contains(byte));
                    break (gap.map_or(MAX_PIECE, |gap| gap + 1), false);
                }
                None if self.exhausted && bytes.is_empty() => return Ok(None),
                None if self.exhausted => break (bytes.len(), true),
                None => searched = bytes.len(),
            }
            self.refill()?;
        };

        let (start, line, begins_line) = (self.start, self.line, !self.mid_line);
        self.start += length;
        (self.mid_line, self.after_cr) = (!ends_line, false);
        if ends_line && self.start < self.end {
            self.after_cr = self.buffer[self.start] == b'\r';
            self.start += 1;
            self.line += 1;
        }
        Ok(Some(Piece {
            bytes: &self.buffer[start..start + length],
            line,
            begins_line,
            ends_line,
        }))
    }

    /// Offers the buffered bytes to `take`, which returns how many bytes and whole lines it used.
    /// Returns the number of the first of those lines.
    pub fn offer(&mut self, take: impl FnOnce(&[u8]) -> (usize, usize)) -> u64 {
        if self.mid_line {
            return self.line;
        }
        self.skip_blank_lines();
        let first = self.line;
        let (bytes, lines) = take(&self.buffer[self.start..self.end]);
        self.after_cr &= bytes == 0;
        self.start += bytes;
        self.line += lines as u64;
        first
    }

    /// Says whether it moved.
    fn skip_blank_lines(&mut self) -> bool {
        let before = self.start;
        let (mut after_cr, mut start, mut line) = (self.after_cr, self.start, self.line);
        for (index, &byte) in (before..).zip(&self.buffer[before..self.end]) {
            match byte {
                b' ' | b'\t' => {}
                b'\n' if after_cr => start = index + 1,
                b'\n' | b'\r' => (start, line) = (index + 1, line + 1),
                _ => break,
            }
            after_cr = byte == b'\r';
        }
        if start > before {
            (self.start, self.line, self.after_cr) = (start, line, self.buffer[start - 1] == b'\r');
        }
        start > before
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.input.total >= self.buffer.len() as u64 / 2 {
            self.buffer.resize(2 * MAX_PIECE, 0);
        }
        let fresh = self
            .input
            .read(&mut self.buffer[self.end..])
            .map_err(Problem::Io)?;
        self.end += fresh;
        self.exhausted = fresh == 0;
        if self.input.total > MAX_INPUT {
            Err(Problem::TooLong.into())
        } else {
            Ok(())
        }
    }
}

/// The first LF, CR or NUL. The inner test has no early exit, so it is vectorised.
fn find_line_end(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 32;
    let is_end = |&byte: &u8| (byte == b'\n') | (byte == b'\r') | (byte == 0);
    let block = bytes
        .chunks(BLOCK)
        .position(|block| block.iter().fold(false, |any, byte| any | is_end(byte)))?;
    bytes[block * BLOCK..]
        .iter()
        .position(is_end)
        .map(|offset| block * BLOCK + offset)
}
