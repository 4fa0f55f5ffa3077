//! A built source in one of the browser's runtimes, as a `Program`.

use std::cell::Cell;
use std::time::Duration;

use baem::Game;
use baem::internal::run::{Exit, Run};
use baem::internal::runner::{Batch, Isolation, Program};
use baem::internal::source::Source;
use wasm_bindgen::{JsCast, JsValue};

use crate::flags::Purpose;
use crate::host::{Browser, End, Played, Result, Trial, named_error};

/// A program that recurses once a second fits in any browser's stack for this many seconds.
pub const SHALLOW_SECONDS: u64 = 200;
/// Games are sent in batches, as a message to a sandbox takes longer than most games.
const MAX_GAMES_A_MESSAGE: usize = 128;
const TOO_DEEP: &str = "TooDeep";

pub struct BrowserProgram<'a> {
    pub browser: &'a Browser,
    pub handle: JsValue,
    pub source: Source,
    pub purpose: Purpose,
    /// Whether the program has filled the stack even on a short game.
    pub recurses_endlessly: Cell<bool>,
}

impl Program for BrowserProgram<'_> {
    type Error = JsValue;

    async fn play(&mut self, batch: Batch<'_>) -> Result<Vec<Run>> {
        self.play_batch(batch, || self.browser.step()).await
    }

    async fn play_variants(
        &mut self,
        batches: &[Batch<'_>],
        is_last: &(dyn Fn(&[Run]) -> bool + Sync),
    ) -> Result<Vec<Vec<Run>>> {
        let mut played = Vec::new();
        for &batch in batches {
            self.browser.step();
            played.push(self.play_batch(batch, || {}).await?);
            if played.last().is_some_and(|runs| is_last(runs)) {
                break;
            }
        }
        Ok(played)
    }
}

impl BrowserProgram<'_> {
    /// `step` is called for each game.
    async fn play_batch(&self, batch: Batch<'_>, step: impl Fn()) -> Result<Vec<Run>> {
        let (mut runs, mut size) = (Vec::new(), 1);
        while runs.len() < batch.games.len() {
            let games = &batch.games[runs.len()..];
            let trials = Vec::from_iter(games.iter().take(size).map(|game| trial(game, &batch)));
            let results = self.browser.play(&self.handle, &trials).await?;
            size = (2 * results.len()).min(MAX_GAMES_A_MESSAGE);
            for (game, played) in games.iter().zip(results) {
                runs.push(self.run(game, played, batch.isolation)?);
                step();
                if runs.last().is_some_and(batch.is_last) {
                    return Ok(runs);
                }
            }
        }
        Ok(runs)
    }

    fn run(&self, game: &Game, played: Played, isolation: Isolation) -> Result<Run> {
        let exit = match played.end {
            End::Code(code) => Exit::Code(code),
            End::Killed(signal) => Exit::Killed(signal),
            End::OutOfTime => Exit::OutOfTime,
            End::OutOfMemory => Exit::OutOfMemory,
            End::TooMuchOutput => Exit::TooMuchOutput,
            End::TooDeep if self.is_beyond_judging(game) => return Err(named_error(TOO_DEEP)),
            End::TooDeep => Exit::Killed("SIGSEGV".into()),
        };
        let Source {
            build_name, name, ..
        } = &self.source;
        let errors = played.errors.replace(build_name, name);
        let mut run = Run::new(game, exit, &played.output, &errors);
        run.usage.time = Duration::from_secs_f64(played.milliseconds / 1e3);
        run.was_hosted = isolation == Isolation::Shared;
        Ok(run)
    }

    /// Whether a full stack may be the browser's fault, and would go into a verdict.
    fn is_beyond_judging(&self, game: &Game) -> bool {
        if baem::solve(game).second <= SHALLOW_SECONDS {
            self.recurses_endlessly.set(true);
        }
        self.purpose == Purpose::Contest && !self.recurses_endlessly.get()
    }
}

fn trial(game: &Game, batch: &Batch) -> Trial {
    Trial {
        input: game.to_string().replace('\n', batch.line_end),
        file: batch.file.map(|file| file(game)),
        milliseconds: batch.limits.time.as_secs_f64() * 1e3,
        megabytes: batch.limits.megabytes,
        max_output: batch.limits.output,
        is_fresh: batch.isolation != Isolation::Shared,
    }
}

pub fn is_too_deep(error: &JsValue) -> bool {
    let error = error.dyn_ref::<js_sys::Error>();
    error.is_some_and(|error| error.name() == TOO_DEEP)
}
