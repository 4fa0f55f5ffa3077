//! Joins the code cells of a Jupyter notebook into one Python program.

use std::path::Path;

use serde_json::Value;

use super::{Saved, Source, pattern};
use crate::internal::contest::Language;
use crate::internal::text::{self, Message, notebooks};

/// Where a notebook's code cells are in its program. Any other source has no cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cells(Vec<Cell>);

#[derive(Clone, Debug, PartialEq)]
struct Cell {
    number: usize,
    lines_before: usize,
}

/// Both numbers start at 1. Text cells are counted too, as editors count them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellLine {
    pub cell: usize,
    pub line: usize,
}

impl Cells {
    /// Takes a line of the joined program.
    pub fn locate(&self, line: usize) -> Option<CellLine> {
        let cell = self.0.iter().rfind(|cell| cell.lines_before < line)?;
        Some(CellLine {
            cell: cell.number,
            line: line - cell.lines_before,
        })
    }
}

impl CellLine {
    pub fn in_words(self) -> Message {
        notebooks::place(self.cell, self.line)
    }
}

pub fn is_notebook(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ipynb"))
}

/// The error says why the notebook has no program.
pub fn read(path: &Path, bytes: &[u8]) -> Result<Source, Message> {
    let notebook: Value =
        serde_json::from_str(&Saved::new(bytes).text).map_err(|_| notebooks::unreadable())?;
    let all_cells = notebook["cells"].as_array();
    let all_cells = all_cells.ok_or_else(notebooks::unreadable)?;
    if let Some(language) = other_language(&notebook["metadata"]) {
        return Err(notebooks::not_python(text::plain(language)));
    }

    let (mut lines, mut cells) = (Vec::new(), Vec::new());
    for (number, cell) in (1..).zip(all_cells) {
        if cell["cell_type"] == "code" {
            let code = code_of(cell).ok_or_else(notebooks::unreadable)?;
            cells.push(Cell {
                number,
                lines_before: lines.len(),
            });
            lines.extend(python_lines(&code));
        }
    }
    let is_code = |line: &String| !line.trim().is_empty() && !line.trim().starts_with('#');
    if !lines.iter().any(is_code) {
        return Err(notebooks::no_code());
    }
    let program = lines.join("\n") + "\n";
    Ok(Source {
        cells: Cells(cells),
        ..Source::new(path, Language::Python, program.as_bytes())
    })
}

fn other_language(metadata: &Value) -> Option<&str> {
    let language = metadata["kernelspec"]["language"]
        .as_str()
        .or(metadata["language_info"]["name"].as_str())?;
    (!language.is_empty() && !language.to_lowercase().contains("python")).then_some(language)
}

/// The format allows one string, or a list of strings.
fn code_of(cell: &Value) -> Option<String> {
    match &cell["source"] {
        Value::Array(pieces) => pieces.iter().map(Value::as_str).collect(),
        whole => whole.as_str().map(str::to_owned),
    }
}

/// Turns off IPython's own commands, such as `!pip install` and `%%time`. Each line keeps its place.
fn python_lines(cell: &str) -> Vec<String> {
    // Colab allows a comment such as `#@title` above a cell's command.
    let cell_command = pattern(r"\A(?:\s*#.*\n)*\s*%%(\w.*)").captures(cell);
    let runs_python = pattern(r"^(time|timeit|capture|prun|python3?|(write)?file .*\.py)\b");
    if cell_command.is_some_and(|found| !runs_python.is_match(&found[1])) {
        return Vec::new();
    }
    let timed = pattern(r"^(\s*)%time +");
    // An expression may go on in a line that starts with `%` or `!=`. An indented `a = !a` is a
    // mistake that the student should see.
    let command = pattern(r"^(\s*)(^\w+ *= *![^=]|![^=]|%%\w|%[a-z_]{2,}(\s|$))");
    let mut continues_command = false;
    let as_python = |line| {
        let line = timed.replace(line, "$1");
        let indent = match continues_command {
            true => Some(""),
            false => command.captures(&line).map(|it| &line[..it[1].len()]),
        };
        continues_command = indent.is_some() && line.ends_with('\\');
        match indent {
            Some("") => format!("# {line}"),
            Some(indent) => format!("{indent}pass  # {}", line.trim_start()),
            None => line.to_string(),
        }
    };
    cell.lines().map(as_python).collect()
}
