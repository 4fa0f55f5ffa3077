//! The search for a fix, with a function that says how each text behaves.

use std::rc::Rc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use baem::Game;
use baem::internal::diagnose::{Run, games_to_play};
use baem::internal::judge::{self, Build, Filtered, OnFault, Prefilter, Runner};
use baem::internal::repair::{Fix, NoFix, SearchResult, Uneditable};
use baem::internal::source::Source;

use crate::sources::source;
use crate::stand_in::{PLAN, StandIn, Stopped, prints, right};

const TEXT: &str = "go()\nif t < n:\n    stop(t)\n    go()";

type Behaviour = fn(&str, &Game) -> Run;

type SanitizedBehaviour = Rc<dyn Fn(&str, OnFault, &Game) -> Run>;

pub struct Interpreter {
    behaviour: Behaviour,
    pub checked: Option<SanitizedBehaviour>,
    pub warnings: fn(&str) -> &'static str,
    /// The clock goes on by this each time that it is read.
    tick: Duration,
}

impl Runner for Interpreter {
    type Error = Stopped;
    type Program = StandIn<'static>;

    const STANDARD_OUTPUT: Option<&'static str> = None;

    async fn build(&mut self, source: &Source) -> Result<Build<StandIn<'static>>, Stopped> {
        let (behaviour, text) = (self.behaviour, source.text.clone());
        Ok(Build::Done(
            StandIn::new(move |game, _| behaviour(&text, game)),
            (self.warnings)(&source.text).into(),
        ))
    }

    async fn build_sanitized(
        &mut self,
        source: &Source,
        on_fault: OnFault,
    ) -> Result<Option<StandIn<'static>>, Stopped> {
        let text = source.text.clone();
        let checked = self.checked.clone();
        Ok(checked.map(|checked| StandIn::new(move |game, _| checked(&text, on_fault, game))))
    }

    async fn screen(&mut self, prefilter: &Prefilter<'_>) -> Result<Filtered, Stopped> {
        let passes = |variant: &usize| {
            let mut games = prefilter.brief_games.iter().chain(prefilter.other_games);
            (prefilter.text_of)(*variant)
                .is_some_and(|text| games.all(|game| !(self.behaviour)(&text, game).failed()))
        };
        Ok((0..prefilter.variants)
            .find(passes)
            .map_or(Filtered::NonePassed, Filtered::Passed))
    }

    fn neighbour(&self, _: &str) -> Option<Vec<u8>> {
        None
    }
}

impl Interpreter {
    pub fn new(behaviour: Behaviour) -> Self {
        Self {
            behaviour,
            checked: None,
            warnings: |_| "",
            tick: Duration::ZERO,
        }
    }

    pub fn search(&mut self, name: &str, text: &str) -> SearchResult {
        let (reads, tick) = (AtomicU64::new(0), self.tick);
        let elapsed = || tick * (reads.fetch_add(1, Relaxed) + 1) as u32;
        pollster::block_on(async {
            let judged = judge::judge(source(name, text), self, &PLAN, &|_| {}).await?;
            judge::repair(&judged, self, &PLAN, &|_| {}, &elapsed).await
        })
        .unwrap()
    }
}

fn fixed(behaviour: Behaviour) -> Fix {
    Interpreter::new(behaviour).search("a.py", TEXT).unwrap()
}

pub fn right_if(holds: bool, game: &Game) -> Run {
    if holds { right(game) } else { prints(game, 0) }
}

#[test]
fn a_fix_has_its_line_and_changes_nothing_else() {
    let fix = fixed(|text, game| right_if(text.contains("t <= n"), game));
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
    assert_eq!(fixed(behaviour).copy, TEXT.replace('<', ">").as_bytes());
}

#[test]
fn deleting_a_statement_is_preferred_to_disabling_it() {
    let fix = fixed(|text, game| right_if(!text.contains("t < n"), game));
    assert_eq!(fix.copy, b"go()");
}

#[test]
fn a_search_that_is_out_of_time_says_so_and_claims_nothing() {
    let mut slow = Interpreter {
        tick: Duration::from_secs(1),
        ..Interpreter::new(|text, game| right_if(text.contains("t <= n"), game))
    };
    assert_eq!(slow.search("a.py", TEXT), Err(NoFix::OutOfTime));
}

#[test]
fn a_source_is_searched_up_to_the_limits_and_refused_past_them() {
    let search = |name, text: String| {
        Interpreter::new(|text, game| right_if(text.contains("t <= n"), game)).search(name, &text)
    };
    let sum = |terms| format!("if t < n: t = n{}", "+0".repeat(terms));
    let chain = |branches| {
        let others = "else if (t == 7) t++;\n".repeat(branches);
        format!("int main() {{ if (t < n) t--;\n{others}}}")
    };
    assert!(search("a.py", sum(900)).is_ok() && search("a.c", chain(300)).is_ok());
    for too_deep in [search("a.py", sum(1000)), search("a.c", chain(500))] {
        assert_eq!(too_deep, Err(NoFix::Uneditable(Uneditable::TooDeep)));
    }
    let long = format!("{TEXT}\n#{}", "x".repeat(32 << 10));
    assert_eq!(
        search("a.py", long),
        Err(NoFix::Uneditable(Uneditable::TooLong))
    );
}

#[test]
fn no_copy_of_a_risky_source_is_run_not_even_one_without_its_prints() {
    const RISKY: &str = "import os\nif False: os.remove('a')\nprint('look', 1)\nprint(t)\n";
    let mut interpreter = Interpreter::new(|text, game| {
        assert_eq!(text, RISKY);
        prints(game, "look 1\n0")
    });
    let Err(NoFix::Unsafe(risk)) = interpreter.search("a.py", RISKY) else {
        panic!("it was searched")
    };
    assert_eq!(risk.line, 2);
}

#[test]
fn an_edit_that_makes_a_harmless_source_risky_is_not_run() {
    let mut interpreter = Interpreter::new(|text, game| {
        assert!(!text.contains("open(path, 'w')"));
        prints(game, 0)
    });
    let text = "open(path, 'r')\nside = 'w'\n";
    assert_eq!(interpreter.search("a.py", text), Err(NoFix::NoneFound));
}
