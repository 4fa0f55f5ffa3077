//! Quotes words for both cmd and PowerShell, as we cannot tell which shell the user has.

/// At least one of the shells interprets these characters even between quotation marks.
const NEVER_TEXT: [char; 7] = ['$', '`', '%', '"', '“', '”', '„'];

/// Quotes a word so that both shells take it literally, if that is possible.
pub fn shell_word(word: &str) -> Option<String> {
    quoted_from(word, 0)
}

/// PowerShell reads a line that starts with a quotation mark as a string, and does not run it. So
/// the mark goes further in: `C:\Program" Files\baem.exe"`.
pub fn command_word(path: &str) -> Option<String> {
    if path.chars().all(is_plain) {
        return Some(path.to_owned());
    }
    let path = std::path::absolute(path).ok()?;
    let path = path.to_str()?;
    // A backslash would escape the mark.
    let opening = path.split(|c| !is_plain(c)).next()?.trim_end_matches('\\');
    quoted_from(path, opening.len())
}

fn quoted_from(word: &str, start: usize) -> Option<String> {
    if word.chars().all(is_plain) {
        return Some(word.to_owned());
    }
    let (bare, rest) = word.split_at(start);
    (!word.contains(NEVER_TEXT)).then(|| format!("{bare}\"{rest}\""))
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || r"\/.:_-".contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_never_opens_with_a_quotation_mark() {
        for (path, word) in [
            (r".\baem.exe", r".\baem.exe"),
            (r"C:\홍 길동\baem.exe", r#"C:\홍" 길동\baem.exe""#),
            (r"C:\a\(1)\baem.exe", r#"C:\a"\(1)\baem.exe""#),
        ] {
            assert_eq!(command_word(path).unwrap(), word);
        }
    }

    #[test]
    fn a_name_that_a_shell_would_act_on_has_no_word() {
        assert_eq!(shell_word("a & b.py").unwrap(), "\"a & b.py\"");
        for name in ["$(calc).py", "%PATH%.py", "a`n.py", "”; calc; “.py"] {
            assert_eq!(shell_word(name), None);
            assert_eq!(command_word(name), None);
        }
    }
}
