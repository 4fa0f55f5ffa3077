//! How far a judging has come, in words and numbers.

use super::diagnose::{Stage, Verdict};
use super::render;
use super::text::{Message, judge};

#[derive(Default)]
pub struct ProgressState {
    pub title: Message,
    pub done: usize,
    pub total: usize,
    /// Shown from when it is known until the report replaces it.
    verdict: Option<Verdict>,
}

impl ProgressState {
    pub fn begin(&mut self, stage: Stage) {
        let (activity, total) = match stage {
            Stage::Building => (judge::building(), 0),
            Stage::Finding(runs) => {
                self.verdict = None;
                (judge::running(), runs)
            }
            Stage::Failed(verdict, runs) => {
                self.verdict = Some(verdict);
                (judge::studying(), runs)
            }
            Stage::Shrinking(runs) => (judge::shrinking(), runs),
            Stage::Naming(runs) => (judge::naming(), runs),
            Stage::Checking(runs) => (judge::checking(), runs),
            Stage::Tracing(runs) => (judge::tracing(), runs),
            Stage::Searching(edits) => (judge::searching(), edits),
            Stage::CheckingFix(runs) => (judge::checking_fix(), runs),
        };
        let verdict = self.verdict.map(render::verdict);
        self.title = Message::join(verdict.into_iter().chain([activity]), ". ");
        (self.done, self.total) = (0, total);
    }

    /// Says whether it moved.
    pub fn step(&mut self) -> bool {
        let has_room = self.done < self.total;
        self.done += usize::from(has_room);
        has_room
    }
}
