//! The rules for each line on its own: its characters, its spacing and its ending.

use super::Breach;
use crate::text::validate as text;

/// The file's lines, and what is wrong with their looks.
pub fn check(file: &[u8]) -> (Vec<String>, Vec<Breach>) {
    let mut breaches = Vec::new();
    let content = match file {
        [0xff, 0xfe, rest @ ..] | [0xfe, 0xff, rest @ ..] => {
            breaches.push(Breach {
                line: 1,
                message: text::utf16(),
            });
            // Good enough to go on checking, as the game itself is ASCII.
            rest.iter().copied().filter(|&byte| byte != 0).collect()
        }
        [0xef, 0xbb, 0xbf, rest @ ..] => {
            breaches.push(Breach {
                line: 1,
                message: text::byte_order_mark(),
            });
            rest.to_vec()
        }
        _ => file.to_vec(),
    };

    let content = String::from_utf8_lossy(&content).replace("\r\n", "\r");
    let mut lines = Vec::new();
    for (line, with_ending) in (1..).zip(content.split_inclusive(['\n', '\r'])) {
        let body = with_ending.trim_end_matches(['\n', '\r']);
        let broken = RULES
            .iter()
            .filter(|(is_broken, _)| is_broken(body))
            .map(|(_, message)| message());
        let ending = match &with_ending[body.len()..] {
            "\n" => None,
            "" => Some(text::no_last_newline()),
            _ => Some(text::carriage_return()),
        };
        breaches.extend(broken.chain(ending).map(|message| Breach { line, message }));
        lines.push(body.to_owned());
    }
    (lines, breaches)
}

type Rule = (fn(&str) -> bool, fn() -> String);

const RULES: [Rule; 5] = [
    (|line| line.trim_ascii().is_empty(), text::blank_line),
    (
        |line| {
            !line.trim_ascii().is_empty()
                && (line.contains('\t') || line.split(' ').any(str::is_empty))
        },
        text::spacing,
    ),
    (
        |line| words(line).any(|word| is_number(word) && word.len() > 1 && word.starts_with('0')),
        text::leading_zero,
    ),
    (|line| words(line).any(is_other_letter), text::letter),
    (
        |line| {
            words(line).any(|word| {
                !is_number(word) && !is_other_letter(word) && word != "L" && word != "D"
            })
        },
        text::foreign,
    ),
];

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t']).filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_other_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic() && !b"LD".contains(letter))
}
