//! Searches for an edit that fixes a source, and believes one only after a full judging.

use std::path::Path;
use std::time::Duration;

use super::new_faults::OldFaults;
use super::preparation::{prepare, risk_of};
use super::{Filtered, Judged, Prefilter, Runner};
use crate::Game;
use crate::internal::cases::{designed_set, random_games, samples};
use crate::internal::contest::Language;
use crate::internal::diagnose::{self, Note, Plan, Report, Stage};
use crate::internal::repair::{self, Candidate, Code, Fix, Hints, NoFix, SearchResult};
use crate::internal::source::Source;
use crate::internal::source::syntax::Edit;

/// How many games a fix must pass that played no part in finding it.
const UNSEEN_GAMES: usize = 200;
/// The random games before this one may have been used by the diagnose.
const FIRST_UNSEEN: usize = 5000;

/// How long a search may take. `None` for a language that is not edited.
pub fn time_budget(language: Language) -> Option<Duration> {
    match language {
        Language::Python | Language::JavaScript => Some(Duration::from_secs(10)),
        Language::C | Language::Cpp | Language::Java => Some(Duration::from_secs(20)),
        Language::Rust => None,
    }
}

/// `elapsed` gives the time since the search began.
pub async fn repair<R: Runner>(
    judged: &Judged,
    runner: &mut R,
    plan: &Plan<'_>,
    announce: &dyn Fn(Stage),
    elapsed: &(dyn Fn() -> Duration + Sync),
) -> Result<SearchResult, R::Error> {
    let (Some(repaired), Some(time_budget)) =
        (&judged.repaired, time_budget(judged.source.language))
    else {
        return Ok(Err(NoFix::NoneFound));
    };
    let maker = VariantMaker::new(repaired, &judged.removal.edits);
    let code = match Code::new(&maker.text, repaired.language) {
        Ok(code) => code,
        Err(reason) => return Ok(Err(NoFix::Uneditable(reason))),
    };
    if let Some(risk) = risk_of::<R>(&repaired.edited_copy(repaired.text.clone())) {
        return Ok(Err(NoFix::Unsafe(risk)));
    }
    let Some(quiet) = maker.variant(&[]) else {
        return Ok(Err(NoFix::NoneFound));
    };
    let base = &repaired.edited_copy(repaired.with_workarounds(&quiet));
    let report = &judged.report;
    let mut search = Search {
        judged,
        runner,
        plan,
        announce,
        maker: &maker,
        base,
        old_faults: OldFaults::new(base, report.findings().chain(&judged.warnings), plan.limits),
        is_late: &|| elapsed() > time_budget * 4 / 5,
        // A fix that is found at the last moment is still worth its check.
        is_too_late: &|| elapsed() > time_budget * 3 / 2,
        brief_games: brief_games(report),
        other_games: other_games(report),
        checks: 0,
        has_refused_fault: false,
    };
    let is_right_when_quiet = |note: &Note| matches!(note, Note::RightWhenQuiet(_));
    let fix = if report.notes.iter().any(is_right_when_quiet) {
        search.check(None, false).await?
    } else {
        let mut candidates = repair::candidates(&code, &hints(report));
        candidates.retain(|candidate| maker.variant(&candidate.edits).is_some());
        search.among(&candidates).await?
    };
    Ok(fix.ok_or(match (search.is_late)() {
        _ if search.has_refused_fault => NoFix::AddsFault,
        true => NoFix::OutOfTime,
        false => NoFix::NoneFound,
    }))
}

/// Makes edited copies of the user's text, each without the stray prints.
struct VariantMaker<'a> {
    /// An edit is simpler where every line has an end, so this is given one.
    text: String,
    added_end: &'static str,
    removal: &'a [Edit],
}

impl<'a> VariantMaker<'a> {
    fn new(source: &Source, removal: &'a [Edit]) -> Self {
        let saved = &source.saved.text;
        let added_end = match saved.ends_with('\n') {
            true => "",
            false if saved.contains("\r\n") => "\r\n",
            false => "\n",
        };
        Self {
            text: format!("{saved}{added_end}"),
            added_end,
            removal,
        }
    }

    /// `None` if the edits fall on a print that is removed.
    fn variant(&self, edits: &[Edit]) -> Option<String> {
        let whole = repair::edited(&self.text, edits.iter().chain(self.removal))?;
        Some(
            whole
                .strip_suffix(self.added_end)
                .unwrap_or(&whole)
                .to_owned(),
        )
    }
}

impl Judged {
    /// Whether a search is worth making. Any edit may pass by luck if the results vary for no known
    /// reason.
    pub fn may_be_fixed(&self) -> bool {
        let varies = self
            .report
            .notes
            .iter()
            .any(|note| matches!(note, Note::Varies { .. }));
        self.report.counterexample.is_some()
            && time_budget(self.source.language).is_some()
            && !(varies && self.report.findings().count() == 0)
    }
}

struct Search<'a, R> {
    judged: &'a Judged,
    runner: &'a mut R,
    plan: &'a Plan<'a>,
    announce: &'a dyn Fn(Stage),
    maker: &'a VariantMaker<'a>,
    base: &'a Source,
    old_faults: OldFaults<'a>,
    is_late: &'a (dyn Fn() -> bool + Sync),
    is_too_late: &'a (dyn Fn() -> bool + Sync),
    brief_games: Vec<Game>,
    other_games: Vec<Game>,
    checks: usize,
    has_refused_fault: bool,
}

impl<R: Runner> Search<'_, R> {
    async fn among(&mut self, mut candidates: &[Candidate]) -> Result<Option<Fix>, R::Error> {
        while !(self.is_late)() {
            let index = match self.screen(candidates).await? {
                Filtered::Passed(index) => index,
                Filtered::NonePassed => break,
                Filtered::Blind => return self.blindly(candidates).await,
            };
            let (passed, rest) = (&candidates[index], &candidates[index + 1..]);
            let deletions =
                Vec::from_iter(rest.iter().filter(|other| other.deletes(passed)).cloned());
            let chosen = match self.screen(&deletions).await? {
                Filtered::Passed(index) => &deletions[index],
                _ => passed,
            };
            if let Some(fix) = self.check(Some(chosen), false).await? {
                return Ok(Some(fix));
            }
            candidates = rest;
        }
        Ok(None)
    }

    async fn blindly(&mut self, candidates: &[Candidate]) -> Result<Option<Fix>, R::Error> {
        for candidate in candidates {
            let fix = self.check(Some(candidate), true).await?;
            if fix.is_some() || (self.is_late)() {
                return Ok(fix);
            }
        }
        Ok(None)
    }

    async fn screen(&mut self, candidates: &[Candidate]) -> Result<Filtered, R::Error> {
        (self.announce)(Stage::Searching(candidates.len()));
        let (maker, repaired) = (self.maker, self.judged.repaired.as_ref());
        let base = self.base;
        let text_of = |index: usize| {
            let text = repaired?.with_workarounds(&maker.variant(&candidates[index].edits)?);
            let copy = base.edited_copy(text);
            risk_of::<R>(&copy).is_none().then_some(copy.text)
        };
        let prefilter = Prefilter {
            base,
            variants: candidates.len(),
            text_of: &text_of,
            brief_games: &self.brief_games,
            other_games: &self.other_games,
            limits: self.plan.limits,
            is_late: self.is_late,
        };
        self.runner.screen(&prefilter).await
    }

    /// Judges the very bytes that would be written. A game that they fail joins the screen.
    async fn check(
        &mut self,
        candidate: Option<&Candidate>,
        is_blind: bool,
    ) -> Result<Option<Fix>, R::Error> {
        let Judged { report, source, .. } = self.judged;
        let edits = candidate.map_or(&[][..], |candidate| &candidate.edits);
        let fixed = &self.maker.variant(edits).unwrap_or_default();
        let line = candidate.and_then(|candidate| candidate.line(&self.maker.text));
        let line = line.map(|line| line.min(source.saved.text.lines().count()));
        let mut games = Vec::from_iter(report.counterexample.iter().map(|run| run.game.clone()));
        games.extend(diagnose::games_to_play(self.plan));
        let used = games.len() - 1;
        games.extend(
            random_games()
                .skip(FIRST_UNSEEN + self.checks * UNSEEN_GAMES)
                .take(UNSEEN_GAMES),
        );
        self.checks += 1;
        (self.announce)(Stage::CheckingFix(games.len()));

        let bytes = source.saved.again(fixed);
        let copy = Source {
            is_edited_copy: true,
            ..Source::new(Path::new(&source.name), source.language, &bytes)
        };
        let Ok(mut built) = prepare(copy, self.runner, self.plan.limits).await? else {
            return Ok(None);
        };
        if let Some(run) =
            diagnose::first_failure(&mut built.program, self.plan, &games, self.is_too_late).await?
        {
            self.other_games.insert(0, run.game);
            return Ok(None);
        }
        let is_no_worse = |obstacle| report.obstacles.contains(obstacle);
        if !built.source.obstacles.iter().all(is_no_worse) {
            return Ok(None);
        }
        // A fault that the source had is let through only if the edit was seen to repair the screen's
        // build too.
        let copy = (&built.source, built.warnings.as_str());
        let is_sound = self.old_faults.cover(copy, is_blind, self.runner).await?;
        self.has_refused_fault |= !is_sound && !is_blind;
        Ok(is_sound.then(|| Fix::new(source, fixed, line, (used, UNSEEN_GAMES))))
    }
}

fn hints(report: &Report) -> Hints<'_> {
    let faults = report.findings().map(|finding| {
        (
            finding.fault,
            finding.place.as_ref().map(|place| place.first_line),
        )
    });
    let divergence = report
        .divergence()
        .and_then(|divergence| divergence.place.as_ref());
    Hints {
        mistakes: report.mistake_ids(),
        faults: faults.collect(),
        lines: Vec::from_iter(divergence.map(|place| place.first_line)),
    }
}

fn is_brief(game: &Game) -> bool {
    crate::solve(game).second <= 200
}

fn brief_games(report: &Report) -> Vec<Game> {
    let failures = report
        .counterexample
        .iter()
        .map(|run| &run.game)
        .chain(&report.failures);
    let mut games = Vec::from_iter(failures.take(2).cloned().chain(samples()));
    games.retain(is_brief);
    games
}

fn other_games(report: &Report) -> Vec<Game> {
    let mut designed = Vec::from_iter(designed_set().into_iter().map(|case| case.game));
    designed.sort_by_cached_key(diagnose::cost);
    let failures = report
        .counterexample
        .iter()
        .map(|run| &run.game)
        .chain(&report.failures);
    failures.cloned().chain(designed).collect()
}
