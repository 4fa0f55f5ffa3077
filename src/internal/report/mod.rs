//! The result of judging a program, as plain data that `render` puts into words.

mod fault;
mod fix;
mod note;
mod reveal;
mod test_counts;

pub use fault::{Cause, Evidence, Fault};
pub use fix::{Change, Fix, NoFix, Row, SearchResult};
pub use note::{Note, Skip};
pub use reveal::Reveal;
pub use test_counts::TestCounts;

use crate::internal::contest::Limits;
use crate::internal::findings::Finding;
use crate::internal::mistakes::{Mistake, Rules};
use crate::internal::run::{Run, Usage, Verdict};
use crate::internal::source::notebook::Cells;
use crate::internal::source::{Obstacle, workarounds};
use crate::internal::trace::{Divergence, OwnSnake, Suspect};

#[derive(Clone, Debug)]
pub struct Report {
    pub verdict: Verdict,
    pub reveal: Reveal,
    pub tests: TestCounts,
    pub faults: Vec<Fault>,
    /// The obstacles that baem worked around in order to judge the source.
    pub obstacles: Vec<Obstacle>,
    pub cells: Cells,
    pub counterexample: Option<Run>,
    /// The program's own snake on the counterexample, if baem could trace the snake.
    pub own_snake: Option<OwnSnake>,
    /// `None` if baem did not search for a fix.
    pub search: Option<SearchResult>,
    pub mistakes: Vec<&'static Mistake>,
    /// The rules that the program seems to follow, if a mistake in the rules was found.
    pub rules: Option<Rules>,
    pub notes: Vec<Note>,
    /// How many games the verdict and the mistakes depend on.
    pub games: usize,
    pub limits: Limits,
    /// The most time and memory that an accepted program used.
    pub usage: Option<Usage>,
}

/// What a program did on one game.
pub struct Observation {
    pub run: Run,
    pub own_snake: Option<OwnSnake>,
    pub crash: Option<Finding>,
}

impl Report {
    pub fn new(verdict: Verdict, games: usize, limits: Limits) -> Self {
        Self {
            verdict,
            reveal: Reveal::Fix,
            tests: TestCounts::default(),
            faults: Vec::new(),
            obstacles: Vec::new(),
            cells: Cells::default(),
            counterexample: None,
            own_snake: None,
            search: None,
            mistakes: Vec::new(),
            rules: None,
            notes: Vec::new(),
            games,
            limits,
            usage: None,
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.notes.iter().filter_map(|note| match note {
            Note::Finding(finding) => Some(finding),
            _ => None,
        })
    }

    /// Gives the source lines that the report points at, most useful first.
    pub fn lines(&self) -> Vec<usize> {
        if self.reveal < Reveal::Line {
            return Vec::new();
        }
        // Any other finding is a real bug, but may not be the one behind the counterexample.
        let crashed_game = self
            .counterexample
            .as_ref()
            .filter(|run| run.crashed())
            .map(|run| &run.game);
        let is_the_crash =
            |finding: &&Finding| crashed_game.is_some() && finding.game() == crashed_game;
        let (crash, others): (Vec<_>, Vec<_>) = self.findings().partition(is_the_crash);
        let [crash, others] = [crash, others].map(|found| {
            found
                .into_iter()
                .filter_map(|finding| finding.place.as_ref())
        });
        let faulty = self.suspect().filter(|suspect| suspect.is_at_fault);
        let noted = self.notes.iter().filter_map(|note| match note {
            Note::CompilerSaid(_, place) => place.as_ref(),
            Note::Prompt(place) => Some(place),
            _ => None,
        });
        let printing = self.notes.iter().flat_map(|note| match note {
            Note::DebugPrints(lines) => lines.as_slice(),
            _ => &[],
        });
        let is_edited = |fault: &&Fault| fault.is_edited() && !fault.is_missing_code;
        let edited = self.faults.iter().filter(is_edited).filter_map(Fault::line);
        let mut lines = Vec::new();
        let places = crash
            .chain(faulty.map(|suspect| &suspect.place))
            .chain(others)
            .chain(noted)
            .map(|place| place.first_line);
        for line in edited.chain(places).chain(printing.copied()) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    /// Whether the compile error or an obstacle might not occur with another compiler.
    pub fn depends_on_compiler(&self) -> bool {
        self.verdict == Verdict::CompileError
            || self.obstacles.iter().any(workarounds::depends_on_compiler)
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.search
            .as_ref()
            .filter(|_| self.reveal == Reveal::Fix)?
            .as_ref()
            .ok()
    }

    pub fn divergence(&self) -> Option<&Divergence> {
        self.own_snake.as_ref()?.divergence.as_ref()
    }

    pub fn suspect(&self) -> Option<&Suspect> {
        self.divergence()?.suspect.as_ref()
    }

    /// Whether there is no fix, but some edits are known to help.
    pub fn has_partial_fix(&self) -> bool {
        matches!(self.search, Some(Err(_))) && self.faults.iter().any(Fault::is_edited)
    }

    /// A checked fix is proof, so a line that the fix leaves alone is no longer said to be at fault.
    pub fn add_search(&mut self, mut search: SearchResult, faults: Vec<Fault>) {
        let divergence = self
            .own_snake
            .as_mut()
            .and_then(|own| own.divergence.as_mut());
        let mut changes = faults.iter().flat_map(|fault| &fault.change);
        if let Some(suspect) = divergence.and_then(|divergence| divergence.suspect.as_mut())
            && let Ok(fix) = &mut search
            && suspect.is_at_fault
            && !changes.any(|change| change.touches(suspect.place.first_line))
        {
            suspect.is_at_fault = false;
            fix.cleared_line = Some(suspect.place.first_line);
        }
        (self.search, self.faults) = (Some(search), faults);
    }

    /// The mistakes that explain the program's output, and then those that other faults had hidden.
    pub fn mistake_ids(&self) -> Vec<&'static str> {
        let mut ids = Vec::new();
        for mistake in self
            .mistakes
            .iter()
            .chain(self.faults.iter().flat_map(|fault| &fault.mistakes))
        {
            if !ids.contains(&mistake.id) {
                ids.push(mistake.id);
            }
        }
        ids
    }
}
