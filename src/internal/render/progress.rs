//! The judge's progress, as a title and a count.

use crate::internal::plan::Stage;
use crate::internal::run::Verdict;
use crate::internal::text::{Message, judge};

#[derive(Default)]
pub struct ProgressState {
    pub title: Message,
    pub done: usize,
    pub total: usize,
    /// The verdict is shown as soon as it is known, until the report replaces it.
    verdict: Option<Verdict>,
}

impl ProgressState {
    pub fn begin(&mut self, stage: Stage) {
        if matches!(stage, Stage::Building | Stage::Finding(_)) {
            self.verdict = None;
        }
        let (activity, total) = match stage {
            Stage::Building => (judge::building(), 0),
            Stage::Finding(runs) => (judge::running(), runs),
            Stage::Failed(verdict, runs) => {
                self.verdict = Some(verdict);
                (judge::studying(), runs)
            }
            Stage::Shrinking(runs) => (judge::shrinking(), runs),
            Stage::Naming(runs) => (judge::naming(), runs),
            Stage::Sanitizing(runs) => (judge::checking(), runs),
            Stage::Tracing(runs) => (judge::tracing(), runs),
            Stage::Searching(edits) => (judge::searching(), edits),
            Stage::Explaining => (judge::explaining(), 0),
            Stage::CheckingFix(runs) => (judge::checking_fix(), runs),
        };
        let verdict = self.verdict.map(super::verdict);
        self.title = Message::join(verdict.into_iter().chain([activity]), ". ");
        (self.done, self.total) = (0, total);
    }

    /// Returns whether the count went up.
    pub fn step(&mut self) -> bool {
        let has_room = self.done < self.total;
        self.done += usize::from(has_room);
        has_room
    }
}
