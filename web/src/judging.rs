//! A source's report and its fix, as HTML.

use std::path::Path;
use std::time::Duration;

use baem::internal::contest::Language;
use baem::internal::judge;
use baem::internal::plan::Plan;
use baem::internal::render::html;
use baem::internal::report::Report;
use baem::internal::run::Verdict;
use baem::internal::source::{Saved, Source};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::host::{Browser, Host, Result, Words, now, to_js};
use crate::program::{SHALLOW_SECONDS, is_too_deep};
use crate::runner::BrowserRunner;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shown {
    verdict: &'static str,
    mistakes: Vec<&'static str>,
    lines: Vec<usize>,
    /// The counterexample, in the contest's format.
    game: Option<String>,
    html: Words,
}

#[derive(Serialize)]
struct Fixed {
    text: Option<String>,
    lines: Vec<usize>,
    html: Words,
}

/// A file's text, in whichever encoding it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    Saved::new(bytes).text
}

/// Calls `show` as soon as the report is ready. Returns the fix, or null if there was no search.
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
    let show = |report: &Report| show.call1(&JsValue::NULL, &to_js(&shown(report))).map(drop);
    let report = within_the_stack(&source, &mut runner, plan, show).await?;
    let fixed = report.search.as_ref().map(|search| Fixed {
        text: report.fix().map(|fix| decode(&fix.copy)),
        lines: report.lines(),
        html: Words::new(|locale| html::fix(search, locale)),
    });
    Ok(to_js(&fixed))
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

fn shown(report: &Report) -> Shown {
    Shown {
        verdict: report.verdict.id(),
        mistakes: report.mistake_ids(),
        lines: report.lines(),
        game: report
            .counterexample
            .as_ref()
            .map(|run| run.game.to_string()),
        html: Words::new(|locale| html::report(report, locale)),
    }
}
