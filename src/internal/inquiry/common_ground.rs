//! What the failing games have in common, for a fault that no known mistake explains.

use super::Run;
use super::evidence::Evidence;
use crate::{Cause, Side};

const MAX_THRESHOLDS: usize = 2;
/// A threshold that rules out fewer passing games than this could be chance.
const MIN_RULED_OUT: usize = 10;

/// A game meets it if this measure of the game is at least `least`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threshold {
    pub measure: Measure,
    pub least: u64,
}

/// A number, or a yes or no that counts as 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Board,
    Apples,
    Turns,
    Answer,
    Length,
    LastTurn,
    HasSmallestBoard,
    HasNoApples,
    OutlivesTurns,
    DiesBeforeTurnsEnd,
    EndsOnBody,
    EndsOnWall,
    MakesLeftTurn,
}

impl Measure {
    /// Of two that say as much, the earlier is reported.
    const ALL: [Self; 13] = [
        Self::Board,
        Self::Apples,
        Self::Turns,
        Self::Answer,
        Self::Length,
        Self::LastTurn,
        Self::HasSmallestBoard,
        Self::HasNoApples,
        Self::OutlivesTurns,
        Self::DiesBeforeTurnsEnd,
        Self::EndsOnBody,
        Self::EndsOnWall,
        Self::MakesLeftTurn,
    ];

    fn of(self, Run { game, right, .. }: &Run) -> u64 {
        let last_turn = game.turns().last().map_or(0, |turn| turn.second());
        let mut turns_made = game
            .turns()
            .iter()
            .filter(|turn| turn.second() < right.second);
        match self {
            Self::Board => game.board().into(),
            Self::Apples => game.apples().len() as u64,
            Self::Turns => game.turns().len() as u64,
            Self::Answer => right.second,
            Self::Length => right.length,
            Self::LastTurn => last_turn,
            Self::HasSmallestBoard => (game.board() == 2).into(),
            Self::HasNoApples => game.apples().is_empty().into(),
            Self::OutlivesTurns => (right.second > last_turn).into(),
            Self::DiesBeforeTurnsEnd => (right.second <= last_turn).into(),
            Self::EndsOnBody => (right.cause == Cause::Body).into(),
            Self::EndsOnWall => (right.cause == Cause::Wall).into(),
            Self::MakesLeftTurn => turns_made.any(|turn| turn.side() == Side::Left).into(),
        }
    }
}

impl Threshold {
    fn is_met(self, run: &Run) -> bool {
        self.measure.of(run) >= self.least
    }
}

/// Thresholds that every failing game meets. Each rules out most of the passing games that those
/// before it left.
pub fn find(evidence: &Evidence) -> Vec<Threshold> {
    let runs = evidence.answers().map(|(run, _)| run);
    let (failing, mut passing): (Vec<_>, Vec<_>) = runs.partition(|run| evidence.is_wrong(run));
    let highest_shared = |measure: Measure| {
        let least = failing.iter().map(|run| measure.of(run)).min()?;
        Some(Threshold { measure, least })
    };
    let shared = Vec::from_iter(Measure::ALL.into_iter().filter_map(highest_shared));

    let mut telling = Vec::new();
    while telling.len() < MAX_THRESHOLDS {
        let left =
            |threshold: &Threshold| passing.iter().filter(|run| threshold.is_met(run)).count();
        let Some(best) = shared.iter().copied().min_by_key(left) else {
            break;
        };
        let ruled_out = passing.len() - left(&best);
        if ruled_out < MIN_RULED_OUT.max(passing.len() / 2) {
            break;
        }
        passing.retain(|run| best.is_met(run));
        telling.push(best);
    }
    telling
}
