//! Characters that look like a space, or like nothing, and come with code copied from a web page.

fn is_wide(character: char) -> bool {
    matches!(
        character,
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}'
    )
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}' | '\u{feff}')
}

/// With plain spaces, as its author meant it.
pub fn made_plain(text: &str) -> String {
    text.replace(is_wide, " ").replace(is_invisible, "")
}

/// With a space for each of their bytes, so that a parser's offsets hold for the real text.
pub fn hidden(text: &str) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    for (at, odd) in text.match_indices(|c| is_wide(c) || is_invisible(c)) {
        bytes[at..at + odd.len()].fill(b' ');
    }
    bytes
}

/// Whether one stands alone in quotes, as a separator. JavaScript minds them nowhere else.
pub fn is_used_as_separator(text: &str) -> bool {
    text.contains("'\u{a0}'") || text.contains("\"\u{a0}\"")
}
