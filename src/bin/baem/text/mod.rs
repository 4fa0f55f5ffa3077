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
pub mod judge;
pub mod mistakes;
pub mod style;
pub mod usage;
pub mod validate;
pub mod views;

use std::cell::Cell;
use std::path::Path;
use std::sync::OnceLock;

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Language {
    En,
    Ko,
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}

static LANGUAGE: OnceLock<Language> = OnceLock::new();

thread_local! {
    static FOR_NOW: Cell<Option<Language>> = const { Cell::new(None) };
}

/// Overrides the locale. It must come before the first message.
pub fn choose_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// Words something in a fixed language, as JSON needs.
pub fn in_language<T>(language: Language, word: impl FnOnce() -> T) -> T {
    let before = FOR_NOW.replace(Some(language));
    let worded = word();
    FOR_NOW.set(before);
    worded
}

pub fn language() -> Language {
    FOR_NOW.get().unwrap_or_else(users_language)
}

fn users_language() -> Language {
    *LANGUAGE.get_or_init(|| {
        // Unit tests expect English wherever they run.
        let locale = sys_locale::get_locale()
            .filter(|_| !cfg!(test))
            .unwrap_or_default();
        if locale.split('-').next() == Some("ko") {
            Language::Ko
        } else {
            Language::En
        }
    })
}

/// Someone else's text, made safe for a terminal: it stays on one line and gives no orders.
pub fn plain(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| {
            if is_unsafe(c) {
                c.escape_default().to_string()
            } else {
                c.to_string()
            }
        })
        .collect()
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
