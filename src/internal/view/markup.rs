//! Escapes text for HTML or XML.

use crate::internal::text::{Locale, Message};

pub fn escape(text: &str) -> String {
    let allowed = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    allowed
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// A message, escaped and with no formatting.
pub fn words(message: Message, locale: Locale) -> String {
    escape(&message.localize(locale))
}

/// One of baem's own sentences, escaped, with the text between backticks set as code.
pub fn prose(sentence: &str) -> String {
    let escaped = escape(sentence);
    if !escaped.matches('`').count().is_multiple_of(2) {
        return escaped;
    }
    let pieces = escaped.split('`').zip([false, true].into_iter().cycle());
    let marked = pieces.map(|(piece, is_code)| match is_code {
        true => format!("<code>{piece}</code>"),
        false => piece.to_owned(),
    });
    marked.collect()
}

/// One of baem's own sentences, and any quoted lines under it.
pub fn passage_markup(passage: &str) -> String {
    let (ours, theirs) = passage.split_once('\n').unwrap_or((passage, ""));
    let mut markup = String::new();
    if !ours.is_empty() {
        markup += &format!("<p>{}</p>", prose(ours));
    }
    if !theirs.is_empty() {
        markup += &format!("<pre tabindex=\"0\">\n{}</pre>", escape(theirs));
    }
    markup
}
