//! The partly fixed variants that the search knows, and which edits to try on which of them next.

use std::collections::BTreeMap;

use super::grader::{Changes, Grade, Outlook, can_add, without};
use super::ranking::Ranked;
use crate::internal::run::Run;

const MAX_CHANGES: usize = 4;
/// A branch's candidates are tried in slices of these sizes, as the first usually has what it needs.
const SLICES: [usize; 3] = [31, 96, 256];
/// A branch loses this much of its score each time that the rank of one of its changes doubles.
const COST_OF_RANK: i32 = 60;
/// It loses this much for each candidate that is tried on it, so that a dead end is soon left.
const COST_OF_TRYING: i32 = 6;
/// It loses this much for each earlier branch that gives the same results.
const COST_OF_DUPLICATE: i32 = 400;
/// It gains this much for each known mistake that its changes remove.
const GAIN_OF_MISTAKE: i32 = 600;
/// What a change did to one branch says how soon to try it on the others.
const AFTER_HELPING: i32 = -100;
const AFTER_HARMING: i32 = 60;
const AFTER_COMPILE_ERROR: i32 = 120;

/// The index of the unedited program.
pub const ROOT: usize = 0;

#[derive(Default)]
pub struct Branch {
    pub changes: Changes,
    pub grade: Grade,
    cost: i32,
    /// The candidates that have not been tried on it yet. To try one of its own changes is to drop it.
    waiting: Vec<usize>,
    tried: usize,
}

pub struct Branches<'a> {
    candidates: &'a [Ranked],
    pub all: Vec<Branch>,
    /// What each candidate has done so far. `None` if it does not build.
    seen: BTreeMap<usize, Option<Outlook>>,
    /// How many variants of the unedited program may be tried. The other branches share as many again.
    budget: usize,
}

impl<'a> Branches<'a> {
    pub fn new(candidates: &'a [Ranked], mistakes: Vec<&'static str>, budget: usize) -> Self {
        let mut root = Branch {
            waiting: (0..candidates.len()).collect(),
            ..Branch::default()
        };
        root.grade.mistakes = mistakes;
        Self {
            candidates,
            all: vec![root],
            seen: BTreeMap::new(),
            budget,
        }
    }

    /// The most promising branch that may still be tried.
    pub fn best(&self) -> Option<usize> {
        let promise = |index: &usize| {
            let Branch {
                grade, cost, tried, ..
            } = &self.all[*index];
            grade.score - cost - cost_of_rank(*tried) - COST_OF_TRYING * *tried as i32
        };
        let open = (0..self.all.len()).filter(|&index| self.room_for(index) > 0);
        open.rev().max_by_key(promise)
    }

    /// Takes the likeliest variants of a branch that have not been tried.
    pub fn next_slice(&mut self, index: usize) -> Vec<Changes> {
        let room = self.room_for(index);
        let Branch {
            changes,
            grade,
            waiting,
            tried,
            ..
        } = &mut self.all[index];
        waiting.sort_by_cached_key(|candidate| {
            let learnt = match self.seen.get(candidate) {
                Some(Some(Outlook::Better)) => AFTER_HELPING,
                Some(Some(Outlook::Worse)) => AFTER_HARMING,
                Some(None) => AFTER_COMPILE_ERROR,
                Some(Some(Outlook::Same)) | None => 0,
            };
            (
                !changes.contains(candidate),
                self.candidates[*candidate].cost(&grade.mistakes) + learnt,
            )
        });
        let size = SLICES
            .into_iter()
            .find(|size| size > tried)
            .unwrap_or(SLICES[SLICES.len() - 1]);
        let toggled = |candidate| match changes.contains(&candidate) {
            true => without(changes, &[candidate]),
            false => [&changes[..], &[candidate]].concat(),
        };
        let slice = Vec::from_iter(waiting.drain(..size.min(room)).map(toggled));
        *tried += slice.len();
        slice
    }

    /// Adds a variant of `parent` as a branch if it is an improvement, and says whether it was.
    /// `from_end` is the variant's place in its slice, counted from the end.
    pub fn offer(
        &mut self,
        parent: usize,
        changes: &[usize],
        grade: Grade,
        from_end: usize,
    ) -> bool {
        let parent = &self.all[parent];
        let cost = if changes.len() < parent.changes.len() {
            // A later change has made an earlier one useless, or harmful.
            Some(parent.cost / 2).filter(|_| grade.score >= parent.grade.score)
        } else {
            let cost = parent.cost + cost_of_rank(parent.tried.saturating_sub(from_end));
            match grade.removes_mistake {
                true => Some(cost - GAIN_OF_MISTAKE),
                false => Some(cost).filter(|_| grade.score > parent.grade.score),
            }
        };
        let is_same = |other: &Branch| {
            other.changes.len() == changes.len()
                && changes.iter().all(|change| other.changes.contains(change))
        };
        if let Some(cost) = cost.filter(|_| !self.all.iter().any(is_same)) {
            self.add(changes, grade, cost);
        }
        cost.is_some()
    }

    pub fn note(&mut self, candidate: usize, outlook: Option<Outlook>) {
        if !self.has_helped(candidate) {
            self.seen.insert(candidate, outlook);
        }
    }

    pub fn has_helped(&self, candidate: usize) -> bool {
        self.seen.get(&candidate) == Some(&Some(Outlook::Better))
    }

    pub fn tried(&self) -> usize {
        self.all.iter().map(|branch| branch.tried).sum()
    }

    pub fn are_exhausted(&self) -> bool {
        self.all.iter().all(|branch| branch.waiting.is_empty())
    }

    fn add(&mut self, changes: &[usize], grade: Grade, cost: i32) {
        let is_duplicate = |other: &&Branch| {
            let results = other.grade.runs.iter().map(Run::result);
            other.changes.len() <= changes.len()
                && other.grade.score == grade.score
                && results.eq(grade.runs.iter().map(Run::result))
        };
        let cost = cost + COST_OF_DUPLICATE * self.all.iter().filter(is_duplicate).count() as i32;
        let may_be_tried = |other: &usize| match changes.contains(other) {
            true => changes.last() != Some(other),
            false => changes.len() < MAX_CHANGES && can_add(self.candidates, changes, *other),
        };
        let waiting = (0..self.candidates.len()).filter(may_be_tried).collect();
        self.all.push(Branch {
            changes: changes.to_vec(),
            grade,
            cost,
            waiting,
            tried: 0,
        });
    }

    /// How many more variants of a branch may be tried.
    fn room_for(&self, index: usize) -> usize {
        let spent = match index {
            ROOT => self.all[ROOT].tried,
            _ => self.tried() - self.all[ROOT].tried,
        };
        self.budget
            .saturating_sub(spent)
            .min(self.all[index].waiting.len())
    }
}

fn cost_of_rank(rank: usize) -> i32 {
    COST_OF_RANK * (rank + 2).ilog2() as i32
}
