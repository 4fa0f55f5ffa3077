//! Unusual spaces and invisible characters, which come with code that is copied from a web page.

fn is_wide(character: char) -> bool {
    matches!(
        character,
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}'
    )
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}' | '\u{feff}')
}

/// Replaces unusual spaces with plain spaces, and removes invisible characters.
pub fn made_plain(text: &str) -> String {
    text.replace(is_wide, " ").replace(is_invisible, "")
}

/// Replaces each byte of these characters with a space, so that a parser's offsets stay valid.
pub fn hidden(text: &str) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    for (at, odd) in text.match_indices(|c| is_wide(c) || is_invisible(c)) {
        bytes[at..at + odd.len()].fill(b' ');
    }
    bytes
}

/// Whether a no-break space is quoted alone, as in `split`. Elsewhere it does JavaScript no harm.
pub fn is_used_as_separator(text: &str) -> bool {
    text.contains("'\u{a0}'") || text.contains("\"\u{a0}\"")
}
