//! Everything that a person reads, in English and Korean side by side, a file for each topic.

/// Defines a function for each message. One that lacks a translation does not compile.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) { en: $en:literal, ko: $ko:literal $(,)? })*) => {$(
        pub fn $name($($argument: impl std::fmt::Display),*) -> String {
            match $crate::text::language() {
                $crate::text::Language::En => format!($en),
                $crate::text::Language::Ko => format!($ko),
            }
        }
    )*};
}

pub mod files;
pub mod help;
pub mod input;
pub mod mistakes;
pub mod style;
pub mod usage;
pub mod validate;

use std::path::Path;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Language {
    En,
    Ko,
}

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Overrides the locale. It must come before the first message.
pub fn choose_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub fn language() -> Language {
    *LANGUAGE.get_or_init(|| {
        // Unit tests expect English wherever they run.
        let locale = sys_locale::get_locale().filter(|_| !cfg!(test)).unwrap_or_default();
        if locale.split('-').next() == Some("ko") { Language::Ko } else { Language::En }
    })
}

/// Someone else's text, made safe for a terminal: it stays on one line and gives no orders.
pub fn plain(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

pub fn path(path: &Path) -> String {
    plain(&path.to_string_lossy())
}
