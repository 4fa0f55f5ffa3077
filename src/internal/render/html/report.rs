//! The full report on one program, without its fix.

use super::sentence;
use crate::internal::render::outline::{Outline, Passage, Walkthrough};
use crate::internal::render::{printable, verdict};
use crate::internal::report::Report;
use crate::internal::text::{Locale, judge, pages};
use crate::internal::view::markup::{passage_markup, prose, words};
use crate::internal::view::page;

pub fn report(report: &Report, locale: Locale) -> String {
    let outline = Outline::of(report);
    let mut parts = vec![
        section("refusal", &passages(outline.refusal.as_slice(), locale)),
        opening(&outline, locale),
        section("leads", &passages(&outline.main_notes.concat(), locale)),
        section("mistake", &diagnosis(&outline, locale)),
    ];
    if let Some(walkthrough) = &outline.walkthrough {
        parts.push(section("counterexample", &listing(walkthrough, locale)));
        parts.push(section("course", &what_happens(walkthrough, locale)));
    }
    parts.push(section("remarks", &passages(&outline.remarks, locale)));
    format!(
        "<article class=\"report\" lang=\"{}\" data-verdict=\"{}\">\n{}</article>\n",
        locale.code(),
        outline.verdict.id(),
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
    if let Some(usage) = &outline.usage {
        markup += &format!("<p class=\"aside\">{}</p>", sentence(usage, locale));
    }
    format!("<header>{markup}</header>\n")
}

fn diagnosis(outline: &Outline, locale: Locale) -> String {
    let mut markup = String::new();
    for mistake in &outline.mistakes {
        let explanation = (mistake.explanation)();
        markup += &format!(
            "<h3>{} <span class=\"id\">({})</span></h3><p>{}</p>",
            words(judge::likely_mistake(), locale),
            mistake.id,
            prose(&explanation.what.localize(locale)),
        );
        if outline.gives_advice {
            markup += &format!(
                "<p><b>{}:</b> {}</p>",
                words(judge::fix(), locale),
                prose(&explanation.fix.localize(locale))
            );
        }
    }
    if let Some(agreement) = &outline.agreement {
        markup += &format!("<p class=\"aside\">{}</p>", sentence(agreement, locale));
    }
    markup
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
