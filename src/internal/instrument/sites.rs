//! The places and variables that an instrumented copy logs. The log names them by their index here.

use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SourceMap {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
}

/// Variables that have one name in one function count as one variable.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// The function, or for a field the class. It is empty for a global variable.
    pub scope: String,
    pub name: String,
}

/// A simple statement, a test, or the start of a function.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub kind: SiteKind,
    pub line: usize,
    /// Where the site is in the text that was instrumented.
    pub bytes: Range<usize>,
    /// The variables whose values it uses, in the text's order.
    pub reads: Vec<usize>,
    /// The variables that it assigns, or whose contents it changes.
    pub writes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SiteKind {
    Statement,
    /// The range is the loop that the `break` is in.
    Break(Range<usize>),
    /// A `return`, a `continue` or a `throw`.
    Jump,
    /// A function starts, and writes its parameters. The range is the whole function.
    Entry(Range<usize>),
    /// One operand of a condition's `and` and `or`. The range is the whole `if` or `?:`.
    Test(Range<usize>),
    /// Such an operand in a loop's condition, or a loop's request for its next item. The range is
    /// the whole loop.
    LoopTest(Range<usize>),
}

impl SourceMap {
    /// Whether a test guards no statement. The test of a `?:` is such a test.
    pub fn only_chooses_value(&self, test: &Site) -> bool {
        let is_guarded_statement = |site: &Site| site.guarded().is_none() && test.guards(site);
        !self.sites.iter().any(is_guarded_statement)
    }
}

impl Site {
    /// Gives the code that a test decides about, which includes the test.
    pub fn guarded(&self) -> Option<&Range<usize>> {
        match &self.kind {
            SiteKind::Test(whole) | SiteKind::LoopTest(whole) => Some(whole),
            _ => None,
        }
    }

    pub fn is_loop_test(&self) -> bool {
        matches!(self.kind, SiteKind::LoopTest(_))
    }

    /// Whether this test helps to decide if the other site runs.
    pub fn guards(&self, other: &Self) -> bool {
        let is_inside = |whole: &Range<usize>| whole.contains(&other.bytes.start);
        self != other && self.guarded().is_some_and(is_inside)
    }
}
