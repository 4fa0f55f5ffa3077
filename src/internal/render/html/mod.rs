//! A `Report` as HTML: a whole file, or fragments for a site to insert. `view/page/report.css`
//! styles the fragments, and `report.js` makes them interactive.

mod faults;
mod file;
pub mod remarks;
mod report;

pub use file::{class_file, file, linked_report, students_file, whole_report, why_not_judged};
pub use report::{details, summary};

use crate::internal::text::{Locale, Message};
use crate::internal::view::markup::words;

/// Capitalises a message that follows a colon in the text report, but stands alone in HTML.
fn sentence(message: &Message, locale: Locale) -> String {
    capitalised(words(message.clone(), locale))
}

fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
