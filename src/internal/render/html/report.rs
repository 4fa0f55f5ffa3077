//! The full report on one program.

use super::faults::faults;
use super::sentence;
use crate::internal::render::outline::{Outline, Passage, Walkthrough};
use crate::internal::render::{printable, verdict};
use crate::internal::report::Report;
use crate::internal::text::{Locale, pages};
use crate::internal::view::markup::{passage_markup, words};
use crate::internal::view::page;

/// The verdict and the faults. They change when the search for a fix ends.
pub fn summary(report: &Report, locale: Locale) -> String {
    let outline = Outline::of(report);
    let parts = [
        section("refusal", &passages(outline.refusal.as_slice(), locale)),
        opening(&outline, locale),
        faults(report, locale),
    ];
    article(&parts, report, locale)
}

/// The notes, the counterexample and its replay.
pub fn details(report: &Report, locale: Locale) -> String {
    let outline = Outline::of(report);
    let mut parts = vec![section(
        "leads",
        &passages(&outline.main_notes.concat(), locale),
    )];
    if let Some(walkthrough) = &outline.walkthrough {
        parts.push(section("course", &what_happens(walkthrough, locale)));
        parts.push(section("counterexample", &listing(walkthrough, locale)));
    }
    parts.push(section(
        "remarks",
        &passages(&[outline.diagnosis, outline.remarks].concat(), locale),
    ));
    article(&parts, report, locale)
}

fn article(parts: &[String], report: &Report, locale: Locale) -> String {
    format!(
        "<article class=\"report\" lang=\"{}\" data-verdict=\"{}\">\n{}</article>\n",
        locale.code(),
        report.verdict.id(),
        parts.concat()
    )
}

fn section(class: &str, content: &str) -> String {
    match content {
        "" => String::new(),
        _ => format!("<section class=\"{class}\">{content}</section>\n"),
    }
}

fn passages(passages: &[Passage], locale: Locale) -> String {
    let markup = |passage: &Passage| passage_markup(&printable(&passage.localize(locale)));
    passages.iter().map(markup).collect()
}

fn opening(outline: &Outline, locale: Locale) -> String {
    let mut markup = format!(
        "<h2 class=\"verdict\">{}</h2>",
        words(verdict(outline.verdict), locale)
    );
    // The detail quotes the program's output, so its backticks must not be set as code.
    if let Some(detail) = &outline.detail {
        markup += &format!("<p>{}</p>", sentence(detail, locale));
    }
    for remark in outline.tests.iter().chain(&outline.usage) {
        markup += &format!("<p class=\"aside\">{}</p>", sentence(remark, locale));
    }
    format!("<header>{markup}</header>\n")
}

/// The button stays hidden until a script can make it work.
fn listing(walkthrough: &Walkthrough, locale: Locale) -> String {
    let [heading, copy, copied, selected] = [
        pages::the_game(),
        pages::copy(),
        pages::copied(),
        pages::copy_by_hand(),
    ]
    .map(|message| words(message, locale));
    format!(
        "<div class=\"with-button\"><h3>{heading}</h3>\
         <button type=\"button\" class=\"copy\" aria-live=\"polite\" data-copy=\"{copy}\" data-copied=\"{copied}\" data-selected=\"{selected}\" hidden>{copy}</button></div>\
         <pre class=\"game\" tabindex=\"0\">{}</pre>",
        walkthrough.game
    )
}

fn what_happens(walkthrough: &Walkthrough, locale: Locale) -> String {
    format!(
        "<h3>{}</h3>{}\n{}",
        words(pages::what_happens(), locale),
        passages(&walkthrough.passages, locale),
        page::bare_player(&walkthrough.scene, walkthrough.shown_second, locale),
    )
}
