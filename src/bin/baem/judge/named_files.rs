//! Gives a program the files that it opens in place of standard input and output.

use std::path::{Component, Path};

use regex_lite::Captures;

use super::language::Runtime;
use super::note::Obstacle;
use super::source::{Source, pattern};
use crate::text;

const OUR_INPUT: &str = "input.txt";

/// The source as it is, with each game put in the file that an error says is missing.
pub fn supplied(source: &Source, errors: &str) -> Option<Source> {
    let missing = pattern(
        r"(?i:no such file or directory)(?::|, open) '([^']+)'|FileNotFoundException: (.+) \(",
    );
    let found = missing.captures(errors)?;
    let name = found.get(1).or(found.get(2))?.as_str();
    let stays_in_seat = Path::new(name)
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    (stays_in_seat && !name.contains('\\'))
        .then(|| changed(source, source.text.clone(), name, name))
}

/// The source with the files that it seems to name replaced by ours. Only a run can tell whether it
/// uses them: many programs do so only on their author's machine.
pub fn renamed(source: &Source) -> Option<Source> {
    let comment = if source.language.runtime == Runtime::Python {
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
    let data_file = pattern(r"(?i)\S\.(txt|in|inp|out|dat|input)$");
    let writing = pattern(r#"Writer|Output|ofstream|writeFile|["'][wa]"#);
    let answer_file = pattern(r"(?i)(^|[/\\])(out|res|ans)[^/\\]*$|\.out$");

    let mut named = Vec::new();
    let text = uses.replace_all(&source.text, |found: &Captures| {
        let [before, literal, mode] =
            [1, 2, 3].map(|group| found.get(group).map_or("", |part| part.as_str()));
        let path = literal
            .get(1..literal.len().saturating_sub(1))
            .unwrap_or_default();
        let is_joined = before.starts_with('+');
        let is_file = (data_file.is_match(path) || !before.is_empty() && !is_joined)
            && !path.contains("dev/");
        let call = format!("{before}{mode}");
        let ours = match writing.is_match(&call) {
            false if is_joined && path.starts_with(['/', '\\']) => Some(format!("/{OUR_INPUT}")),
            false => Some(OUR_INPUT.to_owned()),
            // Any other file that it writes is a log.
            true => (cfg!(unix) && (call.contains("stdout") || answer_file.is_match(path)))
                .then(|| "/dev/stdout".into()),
        };
        let Some(ours) = ours.filter(|_| is_file) else {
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

fn changed(source: &Source, text: String, their_name: &str, input: &str) -> Source {
    let mut changed = Source {
        text,
        input: input.to_owned(),
        ..source.clone()
    };
    changed
        .obstacles
        .push(Obstacle::NamedFile(text::plain(their_name)));
    changed
}
