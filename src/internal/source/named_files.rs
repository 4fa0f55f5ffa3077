//! Gives a program the files that it opens in place of standard input and output.

use std::cell::LazyCell;

use regex_lite::{Captures, Regex};

use super::safety;
use super::{Obstacle, Source, other_systems, pattern, stays_inside};
use crate::internal::contest::Language;
use crate::internal::text;

const OUR_INPUT: &str = "input.txt";

/// Whether the source might open a file. Only a run can tell for sure.
pub fn may_be_used(source: &Source) -> bool {
    let standard_input = pattern(r#"readFileSync\((0|["'`]/dev/stdin["'`])"#);
    let others = standard_input.replace_all(&source.text, "");
    renamed(source, None).is_some() || pattern(r"open\(|File").is_match(&others)
}

/// Keeps the source's text, and puts each game in the file that an error says is missing.
pub fn supplied(source: &Source, errors: &str) -> Option<Source> {
    let missing = pattern(
        r"(?i:no such file or directory)(?::|, open) '([^']+)'|FileNotFoundException: (.+) \(",
    );
    let found = missing.captures(errors)?;
    let name = found.get(1).or(found.get(2))?.as_str();
    stays_inside(name).then(|| changed(source, source.text.clone(), name, name))
}

/// Replaces the file names in the source with baem's input file. Only a run can tell whether the
/// program uses those files, because many programs open them only on their author's computer.
///
/// A file for the answer is replaced by the path `standard_output`, if there is such a path.
pub fn renamed(source: &Source, standard_output: Option<&'static str>) -> Option<Source> {
    let is_harmless = LazyCell::new(|| safety::first_risk(source).is_none());
    let mut first = None;
    let text = replace_files(&source.text, source.language, |file| {
        let is_ours_already = file.path.trim_start_matches("./") == OUR_INPUT;
        let ours = match file.role {
            // The program may delete or overwrite this path, and so would harm the new file.
            _ if !file.is_opened_here && !is_ours_already && !*is_harmless => return None,
            Role::Answer => standard_output?.to_owned(),
            _ if file.joint == Some('+') && file.path.starts_with(['/', '\\']) => {
                format!("/{OUR_INPUT}")
            }
            _ => OUR_INPUT.to_owned(),
        };
        first.get_or_insert(file.path.to_owned());
        Some(ours)
    });
    Some(changed(source, text, &first?, OUR_INPUT))
}

/// Gives the source's text, with paths to the user's own input and output files made to lead
/// nowhere. The files are missing on Baekjoon too, and now no run can overwrite them.
pub fn without_users_files(source: &Source) -> String {
    // After `chdir`, a relative path would lead into another of the user's folders.
    if source.text.contains("chdir") {
        return source.text.clone();
    }
    let full_path = pattern(r"^(/[^/]+/|\w:)");
    replace_files(&source.text, source.language, |file| {
        // Any other string may be only the end of a path.
        let is_whole = file.is_opened_here || file.joint.is_none() && full_path.is_match(file.path);
        (is_whole && !stays_inside(file.path)).then(|| file.missing_path())
    })
}

/// A string that may be the path of the game or of the answer.
struct NamedFile<'a> {
    path: &'a str,
    role: Role,
    /// Whether the string is passed directly to a library function that opens a file.
    is_opened_here: bool,
    /// The `+` or comma before the string.
    joint: Option<char>,
}

enum Role {
    Input,
    Answer,
}

impl NamedFile<'_> {
    /// Gives a path with the same file name, in a folder that does not exist.
    fn missing_path(&self) -> String {
        let name = self.path.rsplit(['/', '\\']).next().unwrap_or_default();
        format!("missing-folder/{name}")
    }
}

/// `new_path` gives `None` for a file that is to be left alone.
fn replace_files(
    text: &str,
    language: Language,
    mut new_path: impl FnMut(&NamedFile) -> Option<String>,
) -> String {
    let comment = match language {
        Language::Python => "#.*",
        _ => "//.*",
    };
    let opening = r"(?:\b(?:f|fre)?open(?:_s)?|\w*File\w*|createReadStream|read_to_string|Print(?:Writer|Stream)|[io]?fstream\s+\w+)\s*\(\s*(?:&\w+\s*,\s*)?r?";
    let literal = r#""[^"\n]*"|'[^'\n]*'|`[^`\n]*`"#;
    let mode = r#"\s*,\s*(?:mode\s*=\s*)?["'][rwa][bt+]*["'](?:\s*,\s*stdout)?"#;
    let uses = pattern(&format!(
        r"{comment}|((?:stdout\s*=\s*)?{opening}|[+,]\s*)?({literal})({mode})?"
    ));
    let roles = Roles::new();
    let replaced = uses.replace_all(text, |found: &Captures| {
        let [before, literal, mode] =
            [1, 2, 3].map(|group| found.get(group).map_or("", |part| part.as_str()));
        let path = literal
            .get(1..literal.len().saturating_sub(1))
            .unwrap_or_default();
        match roles
            .file(before, path, mode)
            .and_then(|file| new_path(&file))
        {
            Some(path) => format!("{before}{0}{path}{0}{mode}", &literal[..1]),
            None => found[0].to_owned(),
        }
    });
    replaced.into_owned()
}

struct Roles {
    device: Regex,
    library_call: Regex,
    data_file: Regex,
    writing: Regex,
    answer_file: Regex,
}

impl Roles {
    fn new() -> Self {
        Self {
            device: pattern(r"^/dev/|dev/std"),
            library_call: pattern(concat!(
                r"\b((f|fre)?open(_s)?|(read|write)File(Sync)?|createReadStream|read_to_string",
                r"|File(Reader|Writer|InputStream|OutputStream)?|Print(Writer|Stream)|[io]?fstream\s+\w+)\s*\("
            )),
            data_file: pattern(r"(?i)\S\.(txt|in|inp|out|dat|input)$"),
            writing: pattern(r#"Writer|PrintStream|Output|ofstream|(write|append)File|["'][wa]"#),
            answer_file: pattern(r"(?i)(^|[/\\])(out|res|ans)[^/\\]*$|\.out$"),
        }
    }

    /// Decides from the call, `+` or comma before a string, and from the mode after the string.
    fn file<'a>(&self, before: &str, path: &'a str, mode: &str) -> Option<NamedFile<'a>> {
        let joint = before.chars().next().filter(|first| "+,".contains(*first));
        let is_opened = !before.is_empty() && joint.is_none();
        if self.device.is_match(path) || !(is_opened || self.data_file.is_match(path)) {
            return None;
        }
        let call = format!("{before}{mode}");
        let role = match self.writing.is_match(&call) {
            true if call.contains("stdout") || self.answer_file.is_match(path) => Role::Answer,
            // Any other file that the program writes is a log.
            true => return None,
            false => Role::Input,
        };
        Some(NamedFile {
            path,
            role,
            is_opened_here: self.library_call.is_match(before),
            joint,
        })
    }
}

fn changed(source: &Source, text: String, their_name: &str, input: &str) -> Source {
    let mut their_name = their_name.to_owned();
    replace_files(&source.saved.text, source.language, |file| {
        if file.missing_path() == their_name {
            their_name = file.path.to_owned();
        }
        None
    });
    let mut changed = Source {
        text,
        input_file: input.to_owned(),
        ..source.clone()
    };
    // Outside Linux, the program may have taken a branch that Baekjoon never takes.
    if cfg!(target_os = "linux") || !other_systems::asks_which_system(source) {
        changed.obstacles.push(Obstacle::NamedFile(text::plain(
            &their_name.replace(r"\\", r"\"),
        )));
    }
    changed
}
