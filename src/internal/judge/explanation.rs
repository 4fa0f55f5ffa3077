//! Turns the changes of a repair into faults, each with its evidence.
//!
//! One fault can hide another. So each change is explained by judging a copy of the program that
//! has only that change's fault left.

use std::cell::OnceCell;

use super::{assembly, judge_program, tracing};
use crate::internal::build::{Built, build};
use crate::internal::findings::Place;
use crate::internal::mistakes::{EXTRA_OUTPUT, Mistake};
use crate::internal::plan::{Budget, Plan, Stage};
use crate::internal::repair::{self, Candidate, Repair, Variants, is_closer, quote};
use crate::internal::report::{Cause, Change, Evidence, Fault, Note, Report, Reveal};
use crate::internal::run::Verdict;
use crate::internal::runner::{Runner, play_alone};
use crate::internal::source::edit::{Edit, apply};
use crate::internal::source::syntax::{Code, Node};

/// A copy is first judged on the games that last at most this long, as nearly every fault shows there.
const SHORT_GAME: u64 = 400;
/// Quoted code grows to the expression around it, while that is at most this long.
const READABLE_QUOTE: usize = 32;

pub struct Explainer<'a, R> {
    pub report: &'a Report,
    pub variants: &'a Variants<'a>,
    pub runner: &'a mut R,
    pub plan: &'a Plan<'a>,
    /// The source's syntax tree, once a fault has needed it.
    pub code: OnceCell<Code<'a>>,
}

/// A copy of the program with some changes, and the report on it.
struct Judged<P> {
    built: Built<P>,
    report: Report,
}

impl<R: Runner> Explainer<'_, R> {
    pub async fn faults(&mut self, repair: &Repair) -> Result<Vec<Fault>, R::Error> {
        let changes = &repair.changes;
        let mut faults = match &repair.result {
            _ if self.report.verdict == Verdict::CompileError => {
                changes.iter().map(|change| self.fault(change)).collect()
            }
            Ok(fix) => {
                let kept = fix.kept_findings.iter().cloned().map(Note::Finding);
                let kept = kept.map(|note| assembly::fault_in(&note, None));
                self.of_fix(changes)
                    .await?
                    .into_iter()
                    .chain(kept)
                    .collect()
            }
            Err(_) => self.of_partial_fix(changes).await?,
        };
        faults.retain(|fault| !fault.is_extra_output());
        if let Some(prints) = self
            .report
            .faults
            .iter()
            .find(|fault| fault.is_extra_output())
        {
            let removal = self.variants.print_removal;
            let change = (!removal.is_empty()).then(|| self.change(removal));
            faults.push(Fault {
                change,
                ..prints.clone()
            });
        }
        faults.sort_by_key(|fault| {
            (
                fault.change.is_none(),
                repair.result.is_ok().then(|| fault.line()),
            )
        });
        Ok(faults)
    }

    async fn of_fix(&mut self, changes: &[repair::Change]) -> Result<Vec<Fault>, R::Error> {
        let has_other_changes = changes.len() > 1;
        let mut faults = Vec::new();
        for (place, change) in changes.iter().enumerate() {
            let mut fault = self.fault(change);
            let alone = if has_other_changes || !self.variants.print_removal.is_empty() {
                let others = edits_of(changes[..place].iter().chain(&changes[place + 1..]));
                self.judge_alone(&others, matches!(fault.cause, Cause::Code(_)))
                    .await?
            } else {
                Some(self.report.clone())
            };
            if let Some(report) = alone {
                fault.mistakes = sure_mistakes(&report);
                let is_unexplained =
                    matches!(fault.cause, Cause::Code(_)) && fault.mistakes.is_empty();
                let divergence = report.divergence().filter(|_| is_unexplained).cloned();
                let evidence = |before| Evidence {
                    before,
                    after: None,
                    has_other_changes,
                    divergence,
                };
                fault.evidence = report.counterexample.map(evidence);
            }
            faults.push(fault);
        }
        Ok(faults)
    }

    /// Checks each change again in the real build, and then looks at what is left.
    async fn of_partial_fix(&mut self, changes: &[repair::Change]) -> Result<Vec<Fault>, R::Error> {
        let mut faults = Vec::new();
        let mut current = match changes {
            [] => None,
            _ => self.judge(&[]).await?,
        };
        for (place, change) in changes.iter().enumerate() {
            let next = self.judge(&edits_of(&changes[..=place])).await?;
            let (Some(without), Some(mut with), Some(game)) =
                (&mut current, next, &change.shown_by)
            else {
                break;
            };
            let limits = self.plan.limits.reduced();
            let before = play_alone(&mut without.built.program, game, limits).await?;
            let after = play_alone(&mut with.built.program, game, limits).await?;
            let (mut gone, left) = (sure_mistakes(&without.report), sure_mistakes(&with.report));
            let is_plain_gain =
                !left.is_empty() && left.iter().all(|mistake| gone.contains(mistake));
            gone.retain(|mistake| is_plain_gain && !left.contains(mistake));
            if !is_closer(&before, &after) || !change.is_trap && gone.len() != 1 {
                break;
            }
            let after = Some(after).filter(|after| after.failed());
            let evidence = Evidence {
                before,
                after,
                has_other_changes: place > 0,
                divergence: None,
            };
            faults.push(Fault {
                mistakes: gone,
                evidence: Some(evidence),
                ..self.fault(change)
            });
            current = Some(with);
        }
        let left = match current.filter(|_| !faults.is_empty()) {
            Some(judged) => self.left_after(&faults, &judged.report),
            None => self.report.faults.clone(),
        };
        Ok(faults.into_iter().chain(left).collect())
    }

    /// The faults of a partly fixed copy. Its lines have moved, so any lines come from the user's report.
    fn left_after(&self, fixed: &[Fault], copy: &Report) -> Vec<Fault> {
        let still_crashes = copy.verdict == Verdict::RuntimeError
            || copy
                .notes
                .iter()
                .any(|note| matches!(note, Note::AlsoFails { .. }));
        let is_untouched = |line| {
            !fixed
                .iter()
                .flat_map(|fault| &fault.change)
                .any(|change| change.touches(line))
        };
        let is_left = |fault: &&Fault| match &fault.cause {
            Cause::Note(Note::Finding(_)) => still_crashes && fault.line().is_none_or(is_untouched),
            _ => false,
        };
        copy.faults
            .iter()
            .chain(self.report.faults.iter().filter(is_left))
            .cloned()
            .collect()
    }

    /// Gives the report on a copy, with the copy's own snake if that is wanted.
    async fn judge_alone(
        &mut self,
        edits: &[Edit],
        wants_snake: bool,
    ) -> Result<Option<Report>, R::Error> {
        let Some(Judged {
            mut built,
            mut report,
        }) = self.judge(edits).await?
        else {
            return Ok(None);
        };
        if let Some(run) = report
            .counterexample
            .as_ref()
            .filter(|_| wants_snake && report.mistakes.is_empty())
        {
            let traces = tracing::of_games(&mut built, run, &[], self.runner, self.plan).await?;
            report.own_snake = traces.and_then(|traces| traces.own_snake(&[], None));
        }
        Ok(Some(report))
    }

    async fn judge(&mut self, edits: &[Edit]) -> Result<Option<Judged<R::Program>>, R::Error> {
        self.plan.begin(Stage::Explaining);
        let Ok(mut built) =
            build(self.variants.as_saved(edits), self.runner, self.plan.limits).await?
        else {
            return Ok(None);
        };
        let quick = Plan {
            budget: Budget {
                random_games: 100,
                shrinking_runs: 200,
                variants: 0,
                longest_game: Some(SHORT_GAME),
            },
            announce: &|_| {},
            ..Plan::new(self.plan.limits.reduced())
        };
        let mut report = judge_program(&mut built.program, &quick).await?;
        if report.counterexample.is_none() {
            let whole = Plan {
                announce: &|_| {},
                notes: &[],
                reveal: Reveal::Fix,
                ..*self.plan
            };
            report = judge_program(&mut built.program, &whole).await?;
        }
        Ok(Some(Judged { built, report }))
    }

    fn fault(
        &self,
        repair::Change {
            candidate, is_trap, ..
        }: &repair::Change,
    ) -> Fault {
        let text = &self.variants.text;
        let first_edit = candidate.edits.first().map_or(0, |(span, _)| span.start);
        let line = candidate
            .line
            .unwrap_or(text[..first_edit].matches('\n').count() + 1);
        let cause = match candidate.reason.clone() {
            Some(reason) if *is_trap => Cause::Trap(reason),
            Some(reason) => Cause::Rule(reason),
            None => Cause::Code(self.edited_code(candidate)),
        };
        Fault {
            is_missing_code: !is_trap && candidate.line.is_some() && !self.deletes(candidate),
            change: Some(self.change(&candidate.edits)),
            ..Fault::new(cause, Place::new(self.variants.given, line))
        }
    }

    fn deletes(&self, candidate: &Candidate) -> bool {
        let keeps_old_code = |(span, new): &Edit| new.contains(&self.variants.text[span.clone()]);
        !candidate.edits.iter().all(keeps_old_code)
    }

    fn change(&self, edits: &[Edit]) -> Change {
        Change::new(&self.variants.text, &apply(&self.variants.text, edits))
    }

    /// The expression around a candidate's edits on its first line.
    fn edited_code(&self, candidate: &Candidate) -> String {
        let Variants { text, given, .. } = self.variants;
        let parse = || Code::of(text, given.language).expect("it was edited");
        let code = self.code.get_or_init(parse);
        let first = candidate.edits[0].0.clone();
        let line = code.line_around(first.start);
        let spans = candidate
            .edits
            .iter()
            .map(|(span, _)| span)
            .filter(|span| line.contains(&span.start));
        let bytes = spans.fold(first, |all, span| {
            all.start.min(span.start)..all.end.max(span.end)
        });
        let edited = code.whole()[bytes.clone()].trim();
        let bytes = bytes.start + code.whole()[bytes.clone()].find(edited).unwrap_or(0);
        let smallest = code.around(&(bytes..bytes + edited.len()));
        let is_readable = |outer: &Node| {
            let is_expression = !["statement", "clause", "declaration", "block", "module"]
                .iter()
                .any(|kind| outer.kind().contains(kind));
            let joins_tests = matches!(code.operator(*outer), "and" | "or" | "&&" | "||");
            is_expression && !joins_tests && outer.byte_range().len() <= READABLE_QUOTE
        };
        let larger = smallest
            .ancestors()
            .take_while(is_readable)
            .filter(|outer| outer.kind() != "parenthesized_expression");
        let token_with_parent = smallest.parent().filter(|_| !smallest.is_named());
        quote(code.text(larger.last().or(token_with_parent).unwrap_or(smallest)))
    }
}

fn edits_of<'a>(changes: impl IntoIterator<Item = &'a repair::Change>) -> Vec<Edit> {
    changes
        .into_iter()
        .flat_map(|change| change.candidate.edits.clone())
        .collect()
}

/// The report's mistakes in the rules, unless they leave a wrong answer unexplained.
fn sure_mistakes(report: &Report) -> Vec<&'static Mistake> {
    let is_doubt = |note: &Note| matches!(note, Note::LeftOver { game: Some(_), .. });
    let mistakes = report
        .mistakes
        .iter()
        .copied()
        .filter(|mistake| mistake.id != EXTRA_OUTPUT);
    mistakes
        .filter(|_| !report.notes.iter().any(is_doubt))
        .collect()
}
