//! A source's report, as HTML.

use std::path::Path;
use std::time::Duration;

use baem::internal::contest::Language;
use baem::internal::judge;
use baem::internal::plan::Plan;
use baem::internal::render::html;
use baem::internal::report::{Report, Reveal};
use baem::internal::run::Verdict;
use baem::internal::source::{Saved, Source};
use baem::internal::text::{self, Locale};
use baem::internal::view::markup::prose;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::host::{Browser, Host, Result, Words, now, to_js};
use crate::program::{SHALLOW_SECONDS, is_too_deep};
use crate::runner::BrowserRunner;

/// A report at one level of `Reveal`.
#[derive(Serialize)]
struct Shown {
    verdict: &'static str,
    mistakes: Vec<&'static str>,
    lines: Vec<usize>,
    /// The counterexample, in the contest's format.
    game: Option<String>,
    /// The source with its fix.
    fixed: Option<String>,
    summary: Words,
    details: Words,
}

/// A file's text, in whichever encoding it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    Saved::new(bytes).text
}

/// Calls `show` with the report before the search for a fix, and returns the whole report.
#[wasm_bindgen]
pub async fn judge(
    host: Host,
    name: &str,
    text: &str,
    is_guessed: bool,
    show: js_sys::Function,
) -> Result<JsValue> {
    let source = source(name, text)?;
    let browser = Browser::new(host);
    let mut runner = BrowserRunner {
        browser: &browser,
        source: &source,
        is_guessed,
    };
    let plan = Plan {
        announce: &|stage| browser.begin(stage),
        clock: &|| Duration::from_secs_f64(now() / 1e3),
        ..Plan::new(source.language.limits())
    };
    let show = |report: &Report| show.call1(&JsValue::NULL, &levels(report)).map(drop);
    Ok(levels(
        &within_the_stack(&source, &mut runner, plan, show).await?,
    ))
}

/// A program that fills the browser's stack on a long game is judged again on the short games.
/// Short games can show that a program is wrong, but not that the program or a fix is correct.
async fn within_the_stack(
    source: &Source,
    runner: &mut BrowserRunner<'_>,
    mut plan: Plan<'_>,
    show: impl Fn(&Report) -> Result<()>,
) -> Result<Report> {
    let mut is_shown = false;
    let show_first = |report: &Report| show(report).map(|()| is_shown = true);
    let too_deep = match judge::judge(source, runner, &plan, show_first).await {
        Err(error) if is_too_deep(&error) && !is_shown => error,
        outcome => return outcome,
    };
    plan.budget.longest_game = Some(SHALLOW_SECONDS);
    plan.budget.variants = 0;
    let show_if_wrong = |report: &Report| match report.verdict {
        Verdict::Accepted => Err(too_deep.clone()),
        _ => show(report),
    };
    judge::judge(source, runner, &plan, show_if_wrong).await
}

/// The extension of `name` gives the language.
pub fn source(name: &str, text: &str) -> Result<Source> {
    let language = Language::of_file(Path::new(name)).ok_or(JsError::new(name))?;
    Ok(Source::new(Path::new(name), language, text.as_bytes()))
}

/// The page gets every level at once, so that the student can open them one at a time.
fn levels(report: &Report) -> JsValue {
    to_js(&Reveal::ALL.map(|(_, level)| shown(&report.revealing(level))))
}

fn shown(report: &Report) -> Shown {
    Shown {
        verdict: report.verdict.id(),
        mistakes: report.mistake_ids(),
        lines: report.lines(),
        game: report
            .counterexample
            .as_ref()
            .map(|run| run.game.to_string()),
        fixed: report.fix().map(|fix| decode(&fix.copy)),
        summary: Words::new(|locale| without_flags(html::summary(report, locale), locale)),
        details: Words::new(|locale| without_flags(html::details(report, locale), locale)),
    }
}

/// The site runs one game at a time, and has no flags, so the command's advice on `--jobs` is cut.
fn without_flags(markup: String, locale: Locale) -> String {
    let advice = text::judge::runs_may_collide().localize(locale);
    markup.replace(&prose(&advice), "")
}
