//! The search for a fix, with a function that says how each text behaves.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use baem::Game;
use baem::internal::inquiry::{Run, games_to_play};
use baem::internal::mend::Fix;
use baem::internal::source::Source;
use baem::internal::submission::{self, Build, Builder, Screened, Screening};

use crate::sources::source;
use crate::stand_in::{PLAN, StandIn, Stopped, prints, right};

const TEXT: &str = "go()\nif t < n:\n    stop(t)\n    go()";

type Behaviour = fn(&str, &Game) -> Run;

struct Interpreter(Behaviour);

impl Builder for Interpreter {
    type Error = Stopped;
    type Program = StandIn<'static>;

    const STANDARD_OUTPUT: Option<&'static str> = None;

    async fn build(&mut self, source: &Source) -> Result<Build<StandIn<'static>>, Stopped> {
        let (behaviour, text) = (self.0, source.text.clone());
        Ok(Build::Done(
            StandIn::new(move |game, _| behaviour(&text, game)),
            String::new(),
        ))
    }

    async fn build_checked(&mut self, _: &Source) -> Result<Option<StandIn<'static>>, Stopped> {
        Ok(None)
    }

    async fn screen(&mut self, screening: &Screening<'_>) -> Result<Screened, Stopped> {
        let passes = |draft: &usize| {
            let text = (screening.text_of)(*draft);
            let mut games = screening.brief_games.iter().chain(screening.other_games);
            games.all(|game| !self.0(&text, game).failed())
        };
        Ok((0..screening.drafts)
            .find(passes)
            .map_or(Screened::NonePassed, Screened::Passed))
    }

    fn neighbour(&self, _: &str) -> Option<Vec<u8>> {
        None
    }
}

/// The clock goes on by `tick` each time that it is read.
fn mended(behaviour: Behaviour, tick: Duration) -> Option<Fix> {
    let mut interpreter = Interpreter(behaviour);
    let reads = AtomicU64::new(0);
    let elapsed = || tick * (reads.fetch_add(1, Relaxed) + 1) as u32;
    pollster::block_on(async {
        let judged =
            submission::judge(source("a.py", TEXT), &mut interpreter, &PLAN, &|_| {}).await?;
        submission::mend(&judged, &mut interpreter, &PLAN, &|_| {}, &elapsed).await
    })
    .unwrap()
}

fn right_if(holds: bool, game: &Game) -> Run {
    if holds { right(game) } else { prints(game, 0) }
}

#[test]
fn a_fix_has_its_line_and_changes_nothing_else() {
    let fix = mended(
        |text, game| right_if(text.contains("t <= n"), game),
        Duration::ZERO,
    )
    .unwrap();
    assert_eq!(
        (fix.copy, fix.line),
        (TEXT.replace('<', "<=").into(), Some(2))
    );
}

#[test]
fn an_edit_that_passes_only_the_games_of_the_search_is_not_kept() {
    thread_local!(static KNOWN: Vec<Game> = games_to_play(&PLAN));
    let behaviour: Behaviour = |text, game| {
        let has_learnt_it = || game.board() == 2 || KNOWN.with(|known| known.contains(game));
        right_if(
            text.contains("t > n") || text.contains("t <= n") && has_learnt_it(),
            game,
        )
    };
    assert_eq!(
        mended(behaviour, Duration::ZERO).unwrap().copy,
        TEXT.replace('<', ">").as_bytes()
    );
}

#[test]
fn deleting_a_statement_is_preferred_to_disabling_it() {
    let fix = mended(
        |text, game| right_if(!text.contains("t < n"), game),
        Duration::ZERO,
    )
    .unwrap();
    assert_eq!(fix.copy, b"go()");
}

#[test]
fn a_search_that_is_out_of_time_claims_nothing() {
    let behaviour: Behaviour = |text, game| right_if(text.contains("t <= n"), game);
    assert_eq!(mended(behaviour, Duration::from_secs(1)), None);
}
