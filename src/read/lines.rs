//! Cuts the input into lines, and long lines into pieces, in constant memory.

use std::io::{BufRead, BufReader, ErrorKind, Read, Take};

use encoding_rs_io::DecodeReaderBytes;

use super::MAX_INPUT;
use super::error::Problem;

const BUFFER: usize = 1 << 16;
const MAX_PIECE: usize = 1 << 12;

pub struct Lines<R> {
    /// `Take` only counts bytes: its limit is one buffer beyond `MAX_INPUT`.
    input: BufReader<Take<DecodeReaderBytes<R, Vec<u8>>>>,
    /// The number of the line that comes next.
    line: u64,
    /// How many characters of that line have been read.
    column: u64,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let text = DecodeReaderBytes::new(input).take(MAX_INPUT + BUFFER as u64);
        Self {
            input: BufReader::with_capacity(BUFFER, text),
            line: 1,
            column: 0,
            after_cr: false,
        }
    }

    /// The next non-empty line or piece of a line, its line number, and the characters before it.
    pub fn next(&mut self) -> Result<Option<(String, u64, u64)>, Problem> {
        let mut bytes = Vec::new();
        let mut end = None;
        while end.is_none() && bytes.len() < 2 * MAX_PIECE && self.fill()? {
            if bytes.is_empty() && self.column == 0 {
                self.skip_line_ends();
            }
            // A long line is cut at a gap if it has any, so that no number is split.
            let (buffer, room) = (self.input.buffer(), MAX_PIECE - bytes.len() % MAX_PIECE);
            let buffer = &buffer[..buffer.len().min(room)];
            let found = match bytes.len() < MAX_PIECE {
                true => memchr::memchr3(b'\n', b'\r', 0, buffer),
                false => buffer.iter().position(|byte| b"\n\r\0 \t,;".contains(byte)),
            };
            end = found.map(|at| buffer[at]);
            let length = found.unwrap_or(buffer.len());
            bytes.extend_from_slice(&buffer[..length]);
            self.input.consume(length);
        }
        let ends_line = match end {
            Some(0) => return Err(Problem::Binary),
            Some(end) => b"\n\r".contains(&end),
            None if bytes.is_empty() => return Ok(None),
            None => bytes.len() < 2 * MAX_PIECE,
        };
        let text = crate::encoding::of(&bytes).decode(&bytes).0.into_owned();
        let read = self.column + text.chars().count() as u64;
        let skipped = std::mem::replace(&mut self.column, if ends_line { 0 } else { read });
        Ok(Some((text, self.line, skipped)))
    }

    /// Offers the buffered bytes to `take`, which is told the number of their first line, and
    /// returns how many bytes and whole lines it used.
    pub fn offer(&mut self, take: impl FnOnce(&[u8], u64) -> (usize, usize)) {
        if self.column == 0 {
            self.skip_line_ends();
            let (bytes, lines) = take(self.input.buffer(), self.line);
            self.input.consume(bytes);
            self.line += lines as u64;
        }
    }

    fn skip_line_ends(&mut self) {
        let (mut length, mut after_cr) = (0, self.after_cr);
        while let Some(&end @ (b'\n' | b'\r')) = self.input.buffer().get(length) {
            self.line += u64::from(end == b'\r' || !after_cr);
            (length, after_cr) = (length + 1, end == b'\r');
        }
        self.input.consume(length);
        self.after_cr = after_cr && self.input.buffer().is_empty();
    }

    /// Returns whether any input is left.
    fn fill(&mut self) -> Result<bool, Problem> {
        match self.input.fill_buf().map(<[u8]>::len) {
            Ok(_) if self.input.get_ref().limit() < BUFFER as u64 => Err(Problem::TooLong),
            Ok(length) => Ok(length > 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => self.fill(),
            Err(error) => Err(Problem::Io(error)),
        }
    }
}
