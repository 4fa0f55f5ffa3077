//! Decodes and encodes a source file, and tells whether its compiler would accept the encoding.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Obstacle, lines, pattern};
use crate::internal::contest::Language;

/// A source as the user saved it.
#[derive(Debug, PartialEq)]
pub struct Saved {
    pub text: String,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// The length of the file's byte order mark.
    mark: usize,
}

impl Saved {
    pub fn new(bytes: &[u8]) -> Self {
        let (text, encoding, _) = crate::encoding::of(bytes).decode(bytes);
        Self {
            text: text.into_owned(),
            bytes: bytes.to_vec(),
            encoding,
            mark: Encoding::for_bom(bytes).map_or(0, |(_, length)| length),
        }
    }

    /// Whether the file starts with a byte order mark.
    pub fn has_mark(&self) -> bool {
        self.mark > 0
    }

    /// Encodes an edited text in the same way as the original. Unchanged lines keep their bytes,
    /// even bytes that could not be decoded.
    pub fn again(&self, edited: &str) -> Vec<u8> {
        let (mark, content) = self.bytes.split_at(self.mark);
        let mut bytes = mark.to_vec();
        // The encoding standard has no encoder for UTF-16.
        if self.encoding == UTF_16LE {
            bytes.extend(edited.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(edited.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            let kept = Vec::from_iter(content.split_inclusive(|&byte| byte == b'\n'));
            for (line, origin) in lines::with_origins(&self.text, edited) {
                match origin.and_then(|index| kept.get(index)) {
                    Some(line) => bytes.extend_from_slice(line),
                    None => bytes.extend_from_slice(&self.encoding.encode(line).0),
                }
            }
        }
        bytes
    }
}

/// Gives the text to build as UTF-8, and an obstacle if the compiler would refuse the saved file.
pub fn for_build(saved: &Saved, language: Language) -> (String, Option<Obstacle>) {
    let encoding = saved.encoding;
    let mut text = saved.text.clone();

    let mut takes_legacy = language.is_c_or_cpp() || language == Language::JavaScript;
    if language == Language::Python && encoding != UTF_8 {
        let declaration = pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)([\w.-]+)");
        let declared = declaration
            .captures(&text)
            .map(|found| found[2].to_lowercase());
        takes_legacy = declared.is_some_and(|name| !name.starts_with("utf"));
        text = declaration.replace(&text, "${1}utf-8").into_owned();
    }

    let refused = if encoding == UTF_8 {
        (saved.mark > 0 && language == Language::Java).then_some("UTF-8 BOM")
    } else if saved.mark > 0 {
        Some("UTF-16")
    } else {
        let name = if encoding == EUC_KR {
            "CP949"
        } else {
            encoding.name()
        };
        (!takes_legacy).then_some(name)
    };
    (text, refused.map(Obstacle::Encoding))
}
