//! A source's bytes as text and back, and whether its compiler would have taken them.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Obstacle, lines, pattern};
use crate::internal::contest::Language;

/// A source as the user saved it.
#[derive(Debug, PartialEq)]
pub struct Saved {
    pub text: String,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// The length of its byte order mark.
    mark: usize,
}

impl Saved {
    pub fn new(bytes: &[u8]) -> Self {
        let unmarked = if str::from_utf8(bytes).is_ok() {
            UTF_8
        } else {
            EUC_KR
        };
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked, 0));
        Self {
            text: encoding.decode(bytes).0.into_owned(),
            bytes: bytes.to_vec(),
            encoding,
            mark,
        }
    }

    /// An edited text, saved in the same way. The lines that it leaves alone keep their bytes, even
    /// those that could not be decoded.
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

/// The text to build, which is written as UTF-8.
pub fn for_build(saved: &Saved, language: Language) -> (String, Option<Obstacle>) {
    let encoding = saved.encoding;
    let mut text = saved.text.clone();

    let mut takes_cp949 = language.is_c_or_cpp() || language == Language::JavaScript;
    if language == Language::Python && encoding != UTF_8 {
        let declaration =
            pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)(?i:cp949|ms949|euc.?kr)");
        takes_cp949 = declaration.is_match(&text);
        text = declaration.replace(&text, "${1}utf-8").into_owned();
    }

    let refused = if encoding == EUC_KR {
        (!takes_cp949).then_some("CP949")
    } else if encoding == UTF_8 {
        (saved.mark > 0 && language == Language::Java).then_some("UTF-8 BOM")
    } else {
        Some("UTF-16")
    };
    (text, refused.map(Obstacle::Encoding))
}
