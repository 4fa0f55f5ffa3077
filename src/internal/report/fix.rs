//! A fixed copy of a source, and how the copy differs from the source.

use std::time::Duration;

use similar::{ChangeTag, TextDiff};

use crate::internal::findings::Finding;
use crate::internal::source::Source;
use crate::internal::source::safety::Risk;
use crate::internal::source::syntax::Uneditable;

pub type SearchResult = Result<Fix, NoFix>;

/// Why a report has no fix.
#[derive(Clone, Debug, PartialEq)]
pub enum NoFix {
    /// Every edit was tried, and none passed.
    NoneFound,
    /// The likeliest edits were tried, and none passed. The number says how many.
    BudgetSpent(usize),
    /// Too many variants ran until they reached a limit.
    TooManyOverruns,
    /// An edit passed, and was refused for its undefined behaviour.
    AddsFault,
    /// The search was stopped after this long.
    OutOfTime(Duration),
    Uneditable(Uneditable),
    Unsafe(Risk),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    /// The fixed file, in the same encoding as the source.
    pub copy: Vec<u8>,
    /// The changes, as a unified diff.
    pub diff: String,
    /// The findings on the source that the fixed copy still has.
    pub kept_findings: Vec<Finding>,
    /// A line that the report suspected before the search, and that the fix leaves alone.
    pub cleared_line: Option<usize>,
    /// How many games the fix passed: the games that the search used, and the other games.
    pub games: (usize, usize),
}

/// The edit for one fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// Each group of changed lines, with one line of context on either side.
    pub hunks: Vec<Vec<Row>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// `-`, `+` or a space.
    pub sign: char,
    /// The line's number in the source. `None` for an added line.
    pub number: Option<usize>,
    /// Not safe to print.
    pub text: String,
}

impl Fix {
    pub fn new(source: &Source, fixed: &str, games: (usize, usize)) -> Self {
        Self {
            copy: source.saved.again(fixed),
            diff: patch(source, fixed),
            kept_findings: Vec::new(),
            cleared_line: None,
            games,
        }
    }
}

impl Change {
    pub fn new(old: &str, new: &str) -> Self {
        let diff = TextDiff::from_lines(old, new);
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
            hunks: diff.grouped_ops(1).into_iter().map(rows).collect(),
        }
    }

    pub fn shows(&self, line: usize) -> bool {
        self.hunks
            .iter()
            .flatten()
            .any(|row| row.number == Some(line))
    }

    /// Whether this changes a line, moves code past it, or only adds lines next to it.
    pub fn touches(&self, line: usize) -> bool {
        let is_changed = |hunk: &Vec<Row>| {
            let only_adds = hunk.iter().all(|row| row.sign != '-');
            hunk.iter()
                .any(|row| row.number == Some(line) && (row.sign == '-' || only_adds))
        };
        self.hunks.iter().any(is_changed) || self.moves_code_past(line)
    }

    fn moves_code_past(&self, line: usize) -> bool {
        let rows = self.hunks.concat();
        let (above, below) = rows.split_at(
            rows.iter()
                .rposition(|row| row.number.is_some_and(|number| number <= line))
                .map_or(0, |last| last + 1),
        );
        let is_move = |one: &Row, other: &Row| {
            matches!((one.sign, other.sign), ('+', '-') | ('-', '+'))
                && one.text.trim() == other.text.trim()
        };
        above
            .iter()
            .any(|one| below.iter().any(|other| is_move(one, other)))
    }
}

/// Gives a diff that `patch` and `git apply` accept.
fn patch(source: &Source, fixed: &str) -> String {
    // Those tools end a name at its first space, unless a tab follows the name.
    let name = match source.name.contains(' ') {
        true => format!("{}\t", source.name),
        false => source.name.clone(),
    };
    // To those tools a byte order mark is part of the first line.
    let mark = if source.saved.has_mark() {
        "\u{feff}"
    } else {
        ""
    };
    let [old, new] = [&source.saved.text, fixed].map(|text| format!("{mark}{text}"));
    let diff = TextDiff::from_lines(&old, &new);
    diff.unified_diff().header(&name, &name).to_string()
}
