//! A mended copy of a source, and how it differs.

use similar::{ChangeTag, TextDiff};

use crate::internal::source::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    /// Saved as the source was.
    pub copy: Vec<u8>,
    /// In the unified format.
    pub diff: String,
    /// Each stretch of changes, with a line on either side.
    pub hunks: Vec<Vec<Row>>,
    /// The source's line that it changes, unless it only removes prints.
    pub line: Option<usize>,
    /// How many games it passed that the search used, and how many others.
    pub games: (usize, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// `-`, `+` or a space.
    pub sign: char,
    /// In the source, which lacks an added line.
    pub number: Option<usize>,
    /// Not safe to print.
    pub text: String,
}

impl Fix {
    pub fn new(source: &Source, mended: &str, line: Option<usize>, games: (usize, usize)) -> Self {
        let diff = TextDiff::from_lines(source.saved.text.as_str(), mended);
        let rows = |operations: Vec<_>| {
            let changes = operations
                .iter()
                .flat_map(|operation| diff.iter_changes(operation));
            let rows = changes.map(|change| Row {
                sign: match change.tag() {
                    ChangeTag::Delete => '-',
                    ChangeTag::Insert => '+',
                    ChangeTag::Equal => ' ',
                },
                number: change.old_index().map(|index| index + 1),
                text: change.value().trim_end().to_owned(),
            });
            rows.collect()
        };
        Self {
            copy: source.saved.again(mended),
            diff: diff
                .unified_diff()
                .header(&source.name, &source.name)
                .to_string(),
            hunks: diff.grouped_ops(1).into_iter().map(rows).collect(),
            line,
            games,
        }
    }
}
