//! The rules for each line on its own: its characters, its spacing and its ending.

use encoding_rs::{Encoding, UTF_8};

use super::Breach;
use crate::internal::text::{Message, validate};

/// The file's lines, and the breaches in their layout.
pub fn check(file: &[u8]) -> (Vec<String>, Vec<Breach>) {
    let mut breaches = Vec::new();
    if let Some((encoding, _)) = Encoding::for_bom(file) {
        let message = match encoding == UTF_8 {
            true => validate::byte_order_mark(),
            false => validate::utf16(),
        };
        breaches.push(Breach { line: 1, message });
    }

    let content = UTF_8.decode(file).0.replace("\r\n", "\r");
    let mut lines = Vec::new();
    for (line, with_ending) in (1..).zip(content.split_inclusive(['\n', '\r'])) {
        let body = with_ending.trim_end_matches(['\n', '\r']);
        let mut breach = |message| breaches.push(Breach { line, message });
        check_spacing(body, &mut breach);
        check_words(body, &mut breach);
        match &with_ending[body.len()..] {
            "\n" => {}
            "" => breach(validate::no_last_newline()),
            _ => breach(validate::carriage_return()),
        }
        lines.push(body.to_owned());
    }
    (lines, breaches)
}

fn check_spacing(line: &str, breach: &mut impl FnMut(Message)) {
    if line.trim_ascii().is_empty() {
        breach(validate::blank_line());
    } else if line.contains('\t') || line.split(' ').any(str::is_empty) {
        breach(validate::spacing());
    }
}

fn check_words(line: &str, breach: &mut impl FnMut(Message)) {
    if words(line).any(|word| is_number(word) && word.len() > 1 && word.starts_with('0')) {
        breach(validate::leading_zero());
    }
    if words(line).any(|word| is_letter(word) && word != "L" && word != "D") {
        breach(validate::letter());
    }
    if words(line).any(|word| !is_number(word) && !is_letter(word)) {
        breach(validate::foreign());
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t']).filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}
