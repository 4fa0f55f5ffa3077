//! Gives a program the files that it opens in place of standard input and output.

use regex_lite::{Captures, Regex};

use super::{Obstacle, Source, other_systems, pattern, stays_inside};
use crate::internal::contest::Language;
use crate::internal::text;

const OUR_INPUT: &str = "input.txt";

/// Whether it is worth a run to find out.
pub fn may_be_used(source: &Source) -> bool {
    renamed(source, None).is_some() || pattern(r"open\(|File").is_match(&source.text)
}

/// The source as it is, with each game put in the file that an error says is missing.
pub fn supplied(source: &Source, errors: &str) -> Option<Source> {
    let missing = pattern(
        r"(?i:no such file or directory)(?::|, open) '([^']+)'|FileNotFoundException: (.+) \(",
    );
    let found = missing.captures(errors)?;
    let name = found.get(1).or(found.get(2))?.as_str();
    stays_inside(name).then(|| changed(source, source.text.clone(), name, name))
}

/// The source with the files that it seems to name replaced by ours. Only a run can tell whether it
/// uses them: many programs do so only on their author's machine.
///
/// A file for the answer becomes `standard_output`, where that has a path.
pub fn renamed(source: &Source, standard_output: Option<&'static str>) -> Option<Source> {
    let comment = if source.language == Language::Python {
        "#.*"
    } else {
        "//.*"
    };
    let opening = r"(?:open|\w*File\w*|createReadStream|PrintWriter|[io]fstream\s+\w+)\s*\(\s*r?";
    let literal = r#""[^"\n]*"|'[^'\n]*'|`[^`\n]*`"#;
    let mode = r#"\s*,\s*(?:mode\s*=\s*)?["'][rwa][bt+]*["'](?:\s*,\s*stdout)?"#;
    let uses = pattern(&format!(
        r"{comment}|((?:stdout\s*=\s*)?{opening}|\+\s*)?({literal})({mode})?"
    ));
    let replacer = Replacer::new(standard_output);

    let mut named = Vec::new();
    let text = uses.replace_all(&source.text, |found: &Captures| {
        let [before, literal, mode] =
            [1, 2, 3].map(|group| found.get(group).map_or("", |part| part.as_str()));
        let path = literal
            .get(1..literal.len().saturating_sub(1))
            .unwrap_or_default();
        let Some(ours) = replacer.our_file(before, path, mode) else {
            return found[0].to_owned();
        };
        named.push(path.replace(r"\\", r"\"));
        let quote = &literal[..1];
        format!("{before}{quote}{ours}{quote}{mode}")
    });
    Some(changed(
        source,
        text.into_owned(),
        named.first()?,
        OUR_INPUT,
    ))
}

struct Replacer {
    data_file: Regex,
    writing: Regex,
    answer_file: Regex,
    standard_output: Option<&'static str>,
}

impl Replacer {
    fn new(standard_output: Option<&'static str>) -> Self {
        Self {
            standard_output,
            data_file: pattern(r"(?i)\S\.(txt|in|inp|out|dat|input)$"),
            writing: pattern(r#"Writer|Output|ofstream|writeFile|["'][wa]"#),
            answer_file: pattern(r"(?i)(^|[/\\])(out|res|ans)[^/\\]*$|\.out$"),
        }
    }

    /// What to put in place of a string, given the call or `+` before it and the mode after it.
    fn our_file(&self, before: &str, path: &str, mode: &str) -> Option<String> {
        let is_joined = before.starts_with('+');
        let is_opened = !before.is_empty() && !is_joined;
        if path.contains("dev/") || !(is_opened || self.data_file.is_match(path)) {
            return None;
        }
        let call = format!("{before}{mode}");
        if self.writing.is_match(&call) {
            // Any other file that it writes is a log.
            let holds_answer = call.contains("stdout") || self.answer_file.is_match(path);
            self.standard_output
                .filter(|_| holds_answer)
                .map(str::to_owned)
        } else if is_joined && path.starts_with(['/', '\\']) {
            Some(format!("/{OUR_INPUT}"))
        } else {
            Some(OUR_INPUT.into())
        }
    }
}

fn changed(source: &Source, text: String, their_name: &str, input: &str) -> Source {
    let mut changed = Source {
        text,
        input_file: input.to_owned(),
        ..source.clone()
    };
    // Elsewhere, a browser included, it may have taken a branch that the online judge never does.
    if cfg!(target_os = "linux") || !other_systems::asks_which_system(source) {
        changed
            .obstacles
            .push(Obstacle::NamedFile(text::plain(their_name)));
    }
    changed
}
