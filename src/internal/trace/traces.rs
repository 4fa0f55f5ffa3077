//! The runs of an instrumented copy, and what a report can learn from them.

use std::iter;

use super::inputs;
use super::log::Log;
use super::roles::Roles;
use super::traced_run::TracedRun;
use super::watch::Watch;
use super::{CALIBRATION_GAMES, OwnSnake, Subject};
use crate::internal::findings::{ErrorKind, Finding, Witness};
use crate::internal::instrument::{Site, SourceMap};
use crate::internal::mistakes::{Mistake, Rules, Stepper, predict};
use crate::internal::run::Run;
use crate::internal::source::Source;
use crate::internal::source::syntax::Code;

pub struct Traces {
    /// The source that was instrumented.
    pub source: Source,
    pub map: SourceMap,
    /// The copy's runs: on the calibration games, on the game to show, and on any findings' games.
    pub traced: Vec<Run>,
    /// The program's own runs on some of those games. The game to show is the last.
    pub plain: Vec<Run>,
}

impl Traces {
    /// Takes the mistakes that the program's answers show, with their rules. Gives `None` if the
    /// variables cannot be read with confidence.
    pub fn own_snake(
        &self,
        mistakes: &[&'static Mistake],
        rules: Option<&Rules>,
    ) -> Option<OwnSnake> {
        let source = &self.source;
        let plain = |traced: &Run| self.plain.iter().rfind(|plain| plain.game == traced.game);
        let runs = self.traced.iter().take(CALIBRATION_GAMES.len() + 1);
        let runs = runs.map(|traced| TracedRun::new(plain(traced), traced, &self.map));
        let mut runs: Vec<_> = runs.collect::<Option<_>>()?;
        let apple_sites = inputs::apple_sites(runs.get(..CALIBRATION_GAMES.len())?);
        runs.iter_mut()
            .for_each(|run| run.apple_sites.clone_from(&apple_sites));
        let (shown, calibration_runs) = runs.split_last()?;
        let subject = Subject {
            source,
            code: &Code::of(&source.text, source.language)?,
            mistakes,
        };
        let mut roles = Roles::learn(calibration_runs, source)?;
        for other in &self.traced[runs.len()..] {
            let log = Log::read(&other.log, &self.map);
            roles.branch_profile.add_sites(&log);
        }
        let own_snake = roles.follow(shown, &subject)?;
        // If the mistakes explain the answer but not the snake, baem may have misread the snake.
        let rules = rules.filter(|rules| Some(predict(shown.game, rules).output) == shown.result);
        rules
            .is_none_or(|rules| follows(&own_snake, Stepper::new(shown.game, rules)))
            .then_some(own_snake)
    }

    /// Adds the values that a finding's line used, if the copy went wrong on that line too.
    pub fn add_values_to(&self, finding: &mut Finding) -> Option<()> {
        let line = finding.place.as_ref()?.first_line;
        let run = self
            .traced
            .iter()
            .rfind(|run| Some(&run.game) == finding.game())?;
        let log = &Log::read(&run.log, &self.map);
        let code = &Code::of(&self.source.text, self.source.language)?;
        let is_on_line = |site: &&Site| site.line == line;
        let watch = |sites, at| Watch {
            code,
            map: &self.map,
            log,
            sites,
            has_run: false,
            at,
        };
        // A test that crashes never logs its result, so the last site in the log may be an earlier one.
        let at_end = watch(
            self.map.sites.iter().filter(is_on_line).collect(),
            usize::MAX,
        );
        let watch = if let Witness::Crash(..) = finding.witness {
            Some(at_end).filter(|_| run.crashed())?
        } else {
            // The copy has no sanitizers, so it runs on after the fault.
            let visits = log
                .ran
                .iter()
                .filter(|event| is_on_line(&&self.map.sites[event.site]));
            let mut visits = visits.map(|event| watch(vec![&self.map.sites[event.site]], event.at));
            visits.find(|visit| {
                finding.kind == ErrorKind::OutOfBounds && visit.bad_index().is_some()
            })?
        };
        finding.values = watch.values();
        finding.bad_index = watch
            .bad_index()
            .filter(|_| matches!(finding.kind, ErrorKind::OutOfBounds | ErrorKind::NoValue));
        Some(())
    }
}

/// Whether a snake's head goes where a model's does, for as long as both are alive.
fn follows(own_snake: &OwnSnake, mut model: Stepper) -> bool {
    let heads = iter::from_fn(|| {
        let is_alive = model.undefined_after.is_none() && model.step().is_none();
        is_alive.then(|| model.body[0])
    });
    own_snake.seconds[1..]
        .iter()
        .zip(heads)
        .all(|(seen, head)| seen.head == head)
}
