//! A `Report` as HTML: fragments for a site to insert, which `view/page/report.css` styles and
//! `report.js` brings to life, or a whole file.

mod file;
mod fix;
mod report;

pub use file::{Entry, file};
pub use fix::fix;
pub use report::report;

use crate::internal::text::{Locale, Message};
use crate::internal::view::markup::words;

/// For words that follow a colon in the text, and here stand alone.
fn sentence(message: &Message, locale: Locale) -> String {
    let mut text = words(message.clone(), locale);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
