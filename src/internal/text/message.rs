//! A message in every language at once. The code that shows the message picks the language.

use std::fmt::Display;

/// A language that people read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locale {
    En,
    Ko,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    pub fn of_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|locale| locale.code() == code)
    }
}

/// A message has no `Display`, so it cannot be shown until a language is chosen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message([String; Locale::ALL.len()]);

impl Message {
    pub fn new(wording: impl FnMut(Locale) -> String) -> Self {
        Self(Locale::ALL.map(wording))
    }

    /// Text that is the same in every language.
    pub fn verbatim(text: impl Display) -> Self {
        Self::new(|_| text.to_string())
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let parts = Vec::from_iter(parts);
        Self::new(|locale| {
            Vec::from_iter(parts.iter().map(|part| part.localize(locale))).join(separator)
        })
    }

    pub fn localize(&self, locale: Locale) -> String {
        self.0[locale as usize].clone()
    }
}

/// What can fill a placeholder in a message: a value, or another message.
pub trait Filling {
    fn fill(&self, locale: Locale) -> String;
}

impl<T: Display> Filling for T {
    fn fill(&self, _: Locale) -> String {
        self.to_string()
    }
}

impl Filling for Message {
    fn fill(&self, locale: Locale) -> String {
        self.localize(locale)
    }
}

impl Filling for &Message {
    fn fill(&self, locale: Locale) -> String {
        self.localize(locale)
    }
}
