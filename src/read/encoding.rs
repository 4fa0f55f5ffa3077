//! Bytes to characters.
//!
//! UTF-16 is a property of the whole input and is converted as it is read. The 8-bit encodings
//! agree on line ends and digits, so they are told apart line by line.

use std::io::{self, Read};

/// The input, with UTF-16 turned into UTF-8. It never waits for more than one whole character.
pub struct Input<R> {
    inner: R,
    encoding: Encoding,
    /// Read from `inner`, and not yet handed on.
    held: Vec<u8>,
    /// The bytes taken from `inner`.
    pub total: u64,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    EightBit,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: Read> Input<R> {
    pub fn new(inner: R) -> Self {
        Self {
            inner,
            encoding: Encoding::Unknown,
            held: Vec::new(),
            total: 0,
        }
    }

    /// As `Read::read`, for a buffer of at least 16 bytes.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let held = self.held.len();
            // Two bytes of UTF-16 can become three of UTF-8.
            let room = if matches!(self.encoding, Encoding::EightBit) {
                buffer.len()
            } else {
                buffer.len() / 2
            };
            let fresh = match self.inner.read(&mut buffer[held..room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.total += fresh as u64;
            buffer[..held].copy_from_slice(&self.held);
            self.held.clear();
            let bytes = &buffer[..held + fresh];

            if matches!(self.encoding, Encoding::Unknown) && (bytes.len() > 1 || fresh == 0) {
                self.encoding = sniff(bytes);
            }
            match self.encoding {
                Encoding::Unknown => self.held.extend(bytes),
                Encoding::EightBit => return Ok(bytes.len()),
                Encoding::Utf16(unit) => {
                    let (text, rest) = from_utf16(bytes, unit, fresh == 0);
                    self.held.extend(rest);
                    buffer[..text.len()].copy_from_slice(text.as_bytes());
                    if !text.is_empty() || fresh == 0 {
                        return Ok(text.len());
                    }
                }
            }
        }
    }
}

/// Goes by the byte-order mark, or else by which half of the ASCII characters is zero.
fn sniff(bytes: &[u8]) -> Encoding {
    let pairs = bytes[..bytes.len().min(64)].as_chunks::<2>().0;
    let mostly = |test: fn(&[u8; 2]) -> bool| {
        2 * pairs.iter().filter(|pair| test(pair)).count() > pairs.len()
    };
    if bytes.starts_with(&[0xff, 0xfe]) || mostly(|pair| matches!(pair, [9..=126, 0])) {
        Encoding::Utf16(u16::from_le_bytes)
    } else if bytes.starts_with(&[0xfe, 0xff]) || mostly(|pair| matches!(pair, [0, 9..=126])) {
        Encoding::Utf16(u16::from_be_bytes)
    } else {
        Encoding::EightBit
    }
}

/// The text, and the bytes of an unfinished character after it.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, at_end: bool) -> (String, &[u8]) {
    let mut units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    units.pop_if(|last| !at_end && (0xd800..0xdc00).contains(last));
    let mut text = String::from_utf16_lossy(&units);
    let rest = &bytes[2 * units.len()..];
    if at_end && !rest.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
        return (text, &[]);
    }
    (text, rest)
}

/// One line as UTF-8 if it can be, else as CP949, else as Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // Latin-1's no-break space before a letter would pass for a Hangul syllable.
    #[cfg(feature = "cp949")]
    if bytes.iter().any(|&byte| byte > 0xa0)
        && let Some(text) =
            encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)
    {
        return text.into_owned();
    }
    bytes.iter().copied().map(char::from).collect()
}
