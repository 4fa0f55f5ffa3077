//! Keeps a fix from adding undefined behaviour, which can pass every game by luck.
//!
//! A fix may keep a fault that the source had. Two faults are the same if they are of one kind, on
//! a line with the same text, and on the same side of an array.

use std::collections::HashMap;

use crate::Game;
use crate::internal::cases::designed_games;
use crate::internal::contest::Limits;
use crate::internal::diagnose;
use crate::internal::diagnose::sanitized::SANITIZED_MEGABYTES;
use crate::internal::findings::{self, Complaint, ErrorKind, Finding};
use crate::internal::run::Run;
use crate::internal::runner::{Batch, Isolation, OnFault, Program, Runner, play_alone};
use crate::internal::source::Source;

/// Each overrun costs the whole time limit, so no more games are played after this many.
const MAX_OVERRUNS: usize = 3;

/// One fault of one version of a source.
#[derive(Clone, PartialEq)]
pub struct SeenFault {
    kind: ErrorKind,
    /// The text of the fault's line, if the line is known.
    line: Option<String>,
    is_negative_index: Option<bool>,
}

pub struct OldFaults<'a> {
    source: &'a Source,
    limits: Limits,
    known: Vec<SeenFault>,
    /// The sanitizer builds that have not been run yet. Each build is made only if a fix needs it.
    unplayed: Vec<OnFault>,
}

impl<'a> OldFaults<'a> {
    /// `found` are the faults that are already known in the source.
    pub fn new<'b>(
        source: &'a Source,
        found: impl Iterator<Item = &'b Finding>,
        limits: Limits,
    ) -> Self {
        Self {
            source,
            limits: Limits {
                megabytes: SANITIZED_MEGABYTES,
                ..limits
            },
            known: found.map(SeenFault::of_finding).collect(),
            unplayed: vec![OnFault::Continue, OnFault::Stop],
        }
    }

    /// Gives the old faults that a fixed copy still has, or `None` if the copy has a new fault. If
    /// `must_be_clean`, no run may show any fault.
    pub async fn kept_by<R: Runner>(
        &mut self,
        (copy, warnings): (&Source, &str),
        must_be_clean: bool,
        runner: &mut R,
    ) -> Result<Option<Vec<SeenFault>>, R::Error> {
        let mut faults = faults_of(copy, OnFault::Stop, self.limits, runner).await?;
        if !faults.is_empty() {
            if must_be_clean {
                return Ok(None);
            }
            // An old fault stops the run, and so may hide a new fault.
            faults.extend(faults_of(copy, OnFault::Continue, self.limits, runner).await?);
        }
        let warned_of = findings::of_all_warnings(warnings, copy);
        faults.extend(warned_of.iter().map(SeenFault::of_finding));
        let kept = faults.clone();
        loop {
            faults.retain(|new| !self.known.iter().any(|old| self.is_same(old, new, copy)));
            let Some(on_fault) = self.unplayed.pop_if(|_| !faults.is_empty()) else {
                return Ok(faults.is_empty().then_some(kept));
            };
            let more = faults_of(self.source, on_fault, self.limits, runner).await?;
            self.known.extend(more);
        }
    }

    fn is_same(&self, old: &SeenFault, new: &SeenFault, copy: &Source) -> bool {
        let is_only_in = |line: &Option<String>, other: &Source| {
            let mut lines = other.text.lines().chain(other.saved.text.lines());
            line.as_ref()
                .is_some_and(|line| lines.all(|other| other.trim() != line))
        };
        let is_edited_line = is_only_in(&old.line, copy) && is_only_in(&new.line, self.source);
        old.kind == new.kind
            && (old.line == new.line || is_edited_line)
            && (new.is_negative_index.is_none() || new.is_negative_index == old.is_negative_index)
    }
}

impl SeenFault {
    pub fn is(&self, finding: &Finding) -> bool {
        let found = Self::of_finding(finding);
        (self.kind, &self.line) == (found.kind, &found.line)
    }

    fn of_finding(finding: &Finding) -> Self {
        Self {
            kind: finding.kind,
            line: finding.place.as_ref().map(|place| place.text.clone()),
            is_negative_index: None,
        }
    }
}

/// Every fault that a sanitizer build shows on the designed games.
async fn faults_of<R: Runner>(
    source: &Source,
    on_fault: OnFault,
    limits: Limits,
    runner: &mut R,
) -> Result<Vec<SeenFault>, R::Error> {
    let Some(mut program) = runner.build_sanitized(source, on_fault).await? else {
        return Ok(Vec::new());
    };
    let mut lines_by_stack = HashMap::new();
    let mut faults = Vec::new();
    for run in play_designed(&mut program, limits).await? {
        for (place, complaint) in findings::complaints(&run.errors).iter().enumerate() {
            let mut line = complaint.line(source);
            if line.is_none() && !run.overran() {
                let key = complaint.stack();
                if !lines_by_stack.contains_key(&key) {
                    let errors = errors_with_lines(&mut program, &run.game, limits).await?;
                    let again = findings::complaints(&errors);
                    let found = again.get(place).and_then(|again| again.line(source));
                    lines_by_stack.insert(key.clone(), found);
                }
                line = lines_by_stack[&key];
            }
            let seen = seen_fault(complaint, line, source);
            if !faults.contains(&seen) {
                faults.push(seen);
            }
        }
    }
    Ok(faults)
}

fn seen_fault(complaint: &Complaint, line: Option<usize>, source: &Source) -> SeenFault {
    let text = line.and_then(|line| source.text.lines().nth(line.checked_sub(1)?));
    SeenFault {
        kind: complaint.kind,
        line: text.map(|text| text.trim().to_owned()),
        is_negative_index: complaint.is_negative_index(),
    }
}

async fn play_designed<P: Program>(program: &mut P, limits: Limits) -> Result<Vec<Run>, P::Error> {
    let mut games = designed_games().to_vec();
    games.sort_by_cached_key(diagnose::cost);
    let mut runs = Vec::new();
    for _ in 0..MAX_OVERRUNS {
        let batch = Batch::new(
            &games[runs.len()..],
            limits,
            Isolation::Shared,
            &Run::overran,
        );
        runs.extend(program.play(batch).await?);
    }
    Ok(runs)
}

/// Only a run with `Isolation::Alone` has line numbers in its stack.
async fn errors_with_lines<P: Program>(
    program: &mut P,
    game: &Game,
    limits: Limits,
) -> Result<String, P::Error> {
    let limits = Limits {
        time: limits.time * 5,
        ..limits
    };
    Ok(play_alone(program, game, limits).await?.errors)
}
