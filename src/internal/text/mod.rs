//! Everything that a person reads, in English and Korean side by side. Each topic has a file.

/// Makes a `Message` from a format string for each language. A missing language is a compile error.
macro_rules! message {
    (en: $en:literal, ko: $ko:literal $(, $filling:ident)* $(,)?) => {
        $crate::internal::text::Message::new(|locale| {
            $(let $filling = $crate::internal::text::Filling::fill(&$filling, locale);)*
            match locale {
                $crate::internal::text::Locale::En => format!($en),
                $crate::internal::text::Locale::Ko => format!($ko),
            }
        })
    };
}

/// Defines a function for each message.
macro_rules! messages {
    ($($name:ident($($filling:ident),*) { en: $en:literal, ko: $ko:literal $(,)? })*) => {$(
        pub fn $name(
            $($filling: impl $crate::internal::text::Filling),*
        ) -> $crate::internal::text::Message {
            message!(en: $en, ko: $ko $(, $filling)*)
        }
    )*};
}

pub mod class;
pub mod divergences;
pub mod faults;
pub mod files;
pub mod findings;
pub mod fixes;
pub mod help;
pub mod input;
pub mod judge;
mod message;
pub mod mistakes;
pub mod notebooks;
pub mod obstacles;
pub mod pages;
pub mod reasons;
pub mod site;
pub mod style;
pub mod suspects;
pub mod traps;
pub mod usage;
pub mod validate;
pub mod views;

use std::path::Path;

pub use message::{Filling, Locale, Message};
use unicode_width::UnicodeWidthStr;

/// Makes untrusted text safe for a terminal, by escaping line breaks and other control characters.
pub fn plain(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut plain = String::new();
    for character in text.chars() {
        if is_unsafe(character) {
            plain.extend(character.escape_default());
        } else {
            plain.push(character);
        }
    }
    plain
}

pub fn path(path: &Path) -> String {
    plain(&path.to_string_lossy())
}

/// Pads text to a number of columns. A Hangul syllable takes two columns, and a colour code none.
pub fn pad(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(self::width(text)))
}

/// Joins columns of text, line by line. Takes the lines of each column, and the width to pad them to.
pub fn side_by_side(columns: &[(impl AsRef<[String]>, usize)]) -> Vec<String> {
    let height = columns.iter().map(|(lines, _)| lines.as_ref().len()).max();
    let line = |index: usize| {
        let padded = columns.iter().map(|(lines, width)| {
            pad(lines.as_ref().get(index).map_or("", String::as_str), *width)
        });
        String::from_iter(padded).trim_end().to_owned()
    };
    (0..height.unwrap_or(0)).map(line).collect()
}

pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text)
        .map(UnicodeWidthStr::width)
        .sum()
}
