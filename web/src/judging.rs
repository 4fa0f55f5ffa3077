//! A source's report and its fix, as HTML.

use std::path::Path;
use std::time::Duration;

use baem::internal::contest::Language;
use baem::internal::diagnose::{Budget, Plan, Report, Stage, Verdict};
use baem::internal::judge::{self, Judged};
use baem::internal::render::html;
use baem::internal::source::{Saved, Source};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::caveats::allow_for_browser;
use crate::host::{Browser, Host, Result, Words, now, to_js};
use crate::program::{SHALLOW_SECONDS, is_too_deep};
use crate::runner::BrowserRunner;

/// A browser takes about this many times as long over a variant, so its search gets as much more.
const SLOWNESS: f64 = 2.0;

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

/// Shows the report as soon as there is one. Gives the fix, or null if none was looked for.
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
    let (mut compiler, plan) = (BrowserRunner::new(&browser, &source), plan(&source));
    let announce = |stage| browser.begin(stage);
    let mut judged = within_the_stack(&source, &mut compiler, &announce).await?;
    // A fix is held to the obstacles that its own build will meet.
    let obstacles = judged.report.obstacles.clone();
    allow_for_browser(&mut judged.report, &source, is_guessed);
    show.call1(&JsValue::NULL, &to_js(&shown(&judged.report)))?;
    judged.report.obstacles = obstacles;
    if !judged.may_be_fixed() {
        return Ok(JsValue::NULL);
    }

    let start = now();
    let elapsed = || Duration::from_secs_f64((now() - start) / 1e3 / SLOWNESS);
    let search = judge::repair(&judged, &mut compiler, &plan, &announce, &elapsed).await?;
    let html = Words::new(|locale| html::fix(&search, locale));
    judged.report.search = Some(search);
    Ok(to_js(&Fixed {
        text: judged.report.fix().map(|fix| decode(&fix.copy)),
        lines: judged.report.lines(),
        html,
    }))
}

/// A program that fills the stack on a long game may still be shown wrong on a short one. It cannot
/// be shown right.
async fn within_the_stack(
    source: &Source,
    compiler: &mut BrowserRunner<'_>,
    announce: &dyn Fn(Stage),
) -> Result<Judged> {
    let mut plan = plan(source);
    let too_deep = match judge::judge(source.clone(), compiler, &plan, announce).await {
        Err(error) if is_too_deep(&error) => error,
        outcome => return outcome,
    };
    plan.budget.longest_game = Some(SHALLOW_SECONDS);
    let judged = judge::judge(source.clone(), compiler, &plan, announce).await?;
    match judged.report.verdict {
        Verdict::Accepted => Err(too_deep),
        _ => Ok(judged),
    }
}

/// The name gives the language.
pub fn source(name: &str, text: &str) -> Result<Source> {
    let language = Language::of_file(Path::new(name)).ok_or(JsError::new(name))?;
    Ok(Source::new(Path::new(name), language, text.as_bytes()))
}

pub fn plan(source: &Source) -> Plan<'static> {
    Plan {
        limits: source.language.limits(),
        budget: Budget::FULL,
        users_games: &[],
        verdict: None,
    }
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
