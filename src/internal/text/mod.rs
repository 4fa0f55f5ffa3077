//! Everything that a person reads, in English and Korean side by side, a file for each topic.

/// A `Message` from a format string for each language. One that lacks a language does not compile.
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

pub mod divergences;
pub mod files;
pub mod findings;
pub mod fixes;
pub mod help;
pub mod input;
pub mod judge;
mod message;
pub mod mistakes;
pub mod obstacles;
pub mod pages;
pub mod site;
pub mod style;
pub mod usage;
pub mod validate;
pub mod views;

use std::path::Path;

pub use message::{Filling, Locale, Message};
use unicode_width::UnicodeWidthStr;

/// Someone else's text, made safe for a terminal: it stays on one line and gives no orders.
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

/// Fills text out to a number of columns. Hangul takes two, and colour none.
pub fn pad(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(self::width(text)))
}

pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text)
        .map(UnicodeWidthStr::width)
        .sum()
}
