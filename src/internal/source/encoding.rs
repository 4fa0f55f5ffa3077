//! A source's bytes as text, and whether its compiler would have taken them.

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use super::{Obstacle, pattern};
use crate::internal::contest::Language;

pub fn decode(bytes: &[u8], language: Language) -> (String, Option<Obstacle>) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.unwrap_or(if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        EUC_KR
    });
    let mut text = encoding.decode(bytes).0.into_owned();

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
        (marked.is_some() && language == Language::Java).then_some("UTF-8 BOM")
    } else {
        Some("UTF-16")
    };
    (text, refused.map(Obstacle::Encoding))
}
