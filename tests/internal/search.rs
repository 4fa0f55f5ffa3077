//! The search for a fix, with a function that says how each text behaves.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use baem::Game;
use baem::internal::contest::Language;
use baem::internal::judge::judge;
use baem::internal::plan::{Budget, Plan};
use baem::internal::report::{Fix, NoFix, Report, SearchResult};
use baem::internal::run::{Exit, Run};
use baem::internal::runner::{Build, OnFault, Runner};
use baem::internal::source::syntax::Uneditable;
use baem::internal::source::{Source, pattern};

use crate::edits::variants;
use crate::sources::{is_instrumented, source};
use crate::stand_in::{PLAN, StandIn, Stopped, ends, prints, right};

const TEXT: &str = "go()\nif t < n:\n    stop(t)\n    go()";

type Behaviour = fn(&str, &Game) -> Run;

type SanitizedBehaviour = Rc<dyn Fn(&str, OnFault, &Game) -> Run>;

/// Runs scripts and C, by giving each text to a function.
pub struct Interpreter {
    behaviour: Behaviour,
    pub sanitized: Option<SanitizedBehaviour>,
    pub warnings: fn(&str) -> &'static str,
    /// A line with this text is a compile error.
    error: &'static str,
    /// The clock goes on by this much each time that it is read.
    tick: Duration,
    jobs: usize,
    variants: usize,
    /// The text of each variant that the prefilter ran, in order.
    tried: Rc<RefCell<Vec<String>>>,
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
        let (text, sanitized) = (source.text.clone(), self.sanitized.clone());
        Ok(
            sanitized
                .map(|sanitized| StandIn::new(move |game, _| sanitized(&text, on_fault, game))),
        )
    }

    async fn build_variants(
        &mut self,
        sources: &[&Source],
    ) -> Result<Vec<Build<StandIn<'static>>>, Stopped> {
        Ok(sources
            .iter()
            .map(|source| self.build_group(source))
            .collect())
    }

    fn jobs(&self) -> usize {
        self.jobs
    }
}

impl Interpreter {
    pub fn new(behaviour: Behaviour) -> Self {
        Self {
            behaviour,
            sanitized: None,
            warnings: |_| "",
            error: "no line has this",
            tick: Duration::ZERO,
            jobs: 1,
            variants: Budget::FULL.variants,
            tried: Rc::default(),
        }
    }

    pub fn search(&mut self, name: &str, text: &str) -> SearchResult {
        self.report(name, text).search.unwrap()
    }

    pub fn report(&mut self, name: &str, text: &str) -> Report {
        let (reads, tick) = (AtomicU32::new(0), self.tick);
        let plan = Plan {
            budget: Budget {
                variants: self.variants,
                ..PLAN.budget
            },
            clock: &|| tick * reads.fetch_add(1, Relaxed),
            ..PLAN
        };
        let report = pollster::block_on(judge(&source(name, text), self, &plan, |_| Ok(())));
        report.unwrap()
    }

    fn build_group(&self, source: &Source) -> Build<StandIn<'static>> {
        if is_instrumented(source) {
            return Build::Failed("a function writes no log".into());
        }
        let lines = (1..).zip(source.text.lines());
        let errors = lines.filter(|(_, line)| line.contains(self.error));
        let message =
            String::from_iter(errors.map(|(number, _)| format!("a.c:{number}:1: error\n")));
        if !message.is_empty() {
            return Build::Failed(message);
        }
        let (behaviour, tried, combined) =
            (self.behaviour, self.tried.clone(), source.text.clone());
        let program = StandIn::new(move |game, batch| {
            let (name, choice) = batch.file.unwrap()(game);
            let text = match name.as_str() {
                "Main.py" | "Main.js" => &choice,
                _ => {
                    let number = choice.split_whitespace().last().unwrap().parse().unwrap();
                    combined.split("#undef main").nth(number).unwrap()
                }
            };
            tried.borrow_mut().push(text.to_owned());
            behaviour(text, game)
        });
        Build::Done(program, String::new())
    }
}

fn fixed(behaviour: Behaviour) -> Fix {
    Interpreter::new(behaviour).search("a.py", TEXT).unwrap()
}

/// A C program with some hundreds of edits. Its last line is `if (t < n) return 0;`.
fn long_program() -> String {
    let lines = String::from_iter((0..12).map(|number| format!("  b[r][c] = r + {number};\n")));
    format!("int main() {{\n{lines}  if (t < n) return 0;\n}}\n")
}

pub fn right_if(holds: bool, game: &Game) -> Run {
    if holds { right(game) } else { prints(game, 0) }
}

#[test]
fn a_fix_has_its_line_and_changes_nothing_else() {
    let report =
        Interpreter::new(|text, game| right_if(text.contains("t <= n"), game)).report("a.py", TEXT);
    assert_eq!(
        report.fix().unwrap().copy,
        TEXT.replace('<', "<=").as_bytes()
    );
    assert_eq!(report.lines(), [2]);
}

#[test]
fn an_edit_that_passes_only_the_games_of_the_search_is_not_kept() {
    thread_local!(static KNOWN: Vec<Game> = PLAN.games());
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
        tick: Duration::from_secs(60),
        ..Interpreter::new(|text, game| right_if(text.contains("t <= n"), game))
    };
    let limit = Duration::from_secs(300);
    assert_eq!(slow.search("a.py", TEXT), Err(NoFix::OutOfTime(limit)));
}

#[test]
fn the_same_variants_are_tried_with_any_number_of_jobs_and_on_a_slow_clock() {
    let search = |jobs, tick| {
        let mut interpreter = Interpreter {
            jobs,
            tick: Duration::from_millis(tick),
            ..Interpreter::new(|text, game| right_if(text.contains("if (t < n) return 3"), game))
        };
        let report = interpreter.report("a.c", &long_program());
        // A variant's number depends on the size of its group.
        let number = pattern(r"_\d+");
        let tried = interpreter.tried.take().into_iter();
        let bodies = tried.map(|text| {
            number
                .replace_all(&text[text.rfind("int main()").unwrap_or(0)..], "")
                .into_owned()
        });
        (report.lines().first().copied(), Vec::from_iter(bodies))
    };
    let (line, tried) = search(1, 0);
    assert!(
        line == Some(14) && tried.len() > 400,
        "{line:?} after {} runs",
        tried.len()
    );
    assert!(search(7, 50) == (line, tried));
}

#[test]
fn a_search_that_spends_its_budget_says_how_many_edits_it_tried() {
    let search = |variants| {
        Interpreter {
            variants,
            ..Interpreter::new(|_, game| prints(game, 0))
        }
        .search("a.c", &long_program())
    };
    assert_eq!(search(100), Err(NoFix::BudgetSpent(50)));
    assert_eq!(search(4000), Err(NoFix::NoneFound));
}

#[test]
fn variants_that_run_to_the_time_limit_soon_spend_the_budget() {
    let mut interpreter = Interpreter::new(|_, game| ends(game, Exit::OutOfTime));
    assert_eq!(
        interpreter.search("a.c", &long_program()),
        Err(NoFix::TooManyOverruns)
    );
}

#[test]
fn a_variant_with_a_compile_error_costs_its_group_nothing() {
    let mut interpreter = Interpreter {
        error: "t <= n",
        ..Interpreter::new(|text, game| {
            right_if(text.contains("t <= n") || text.contains("t > n"), game)
        })
    };
    let fix = interpreter.search("a.c", &long_program()).unwrap();
    assert_eq!(
        fix.copy,
        long_program().replace("t < n", "t > n").as_bytes()
    );
    assert!(!interpreter.tried.take().is_empty());
}

#[test]
fn a_source_that_cannot_be_combined_has_its_likeliest_edits_built_one_by_one() {
    let search = |text: &str, behaviour| {
        Interpreter {
            error: "#define main",
            ..Interpreter::new(behaviour)
        }
        .search("a.c", text)
    };
    let short = "int main() { if (t < n) return 0; }";
    assert!(search(short, |text, game| right_if(text.contains("t <= n"), game)).is_ok());
    assert_eq!(
        search(&long_program(), |_, game| prints(game, 0)),
        Err(NoFix::BudgetSpent(16))
    );
}

/// Whether a variant's step limit is below what a program with a large board needs.
fn lacks_steps(text: &str) -> bool {
    let limit = pattern(r"repeat\(True, (\d+)").captures(text);
    limit.is_some_and(|found| found[1].parse::<u64>().unwrap() < 200_000)
}

#[test]
fn a_program_that_takes_many_steps_gets_a_higher_limit() {
    let fix = fixed(|text, game| match lacks_steps(text) {
        true => ends(game, Exit::Code(86)),
        false => right_if(text.contains("t <= n"), game),
    });
    assert_eq!(fix.copy, TEXT.replace('<', "<=").as_bytes());
}

#[test]
fn a_program_that_crashes_before_its_many_steps_gets_a_higher_limit_too() {
    let fix = fixed(|text, game| match text.contains("t <= n") {
        false => ends(game, Exit::Code(1)),
        true if lacks_steps(text) => ends(game, Exit::Code(86)),
        true => right(game),
    });
    assert_eq!(fix.copy, TEXT.replace('<', "<=").as_bytes());
}

#[test]
fn a_debugging_print_inside_another_does_not_stop_the_search() {
    let text = "console.log('a', q.map((s) => { console.log('b', s); }));\nif (t < n) t++;\nconsole.log(t);\n";
    let mut interpreter = Interpreter::new(|text, game| match text.contains("'a'") {
        true => prints(game, "a 1\n0"),
        false => right_if(text.contains("t <= n"), game),
    });
    let fix = interpreter.search("a.js", text).unwrap();
    assert_eq!(fix.copy, b"if (t <= n) t++;\nconsole.log(t);\n");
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
    let offered = variants(Language::Python, text, "");
    assert!(
        offered
            .iter()
            .any(|variant| variant.contains("open(path, 'w')"))
    );
    assert_eq!(interpreter.search("a.py", text), Err(NoFix::NoneFound));
}
