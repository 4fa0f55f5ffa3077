//! The list of faults, each with its whole diff, and the result of the search for a fix.

use super::sentence;
use crate::internal::render::faults::{FaultText, fault_texts};
use crate::internal::render::fix::{conclusion, lined_up};
use crate::internal::render::printable;
use crate::internal::report::{Change, Report};
use crate::internal::text::{Locale, Message, judge};
use crate::internal::view::markup::{escape, prose, words};

pub fn faults(report: &Report, locale: Locale) -> String {
    let mut markup = String::from_iter(
        fault_texts(report)
            .iter()
            .map(|wording| fault(wording, locale)),
    );
    let ending = Message::join(conclusion(report), " ");
    if report.fix().is_some() {
        let heading = words(judge::checked_fix(), locale);
        markup += &format!(
            "<section class=\"fix\"><h3>{heading}</h3><p>{}</p></section>\n",
            sentence(&ending, locale)
        );
    } else if report.search.is_some() {
        markup += &format!(
            "<section><p class=\"aside\">{}</p></section>\n",
            prose(&ending.localize(locale))
        );
    }
    markup
}

fn fault(wording: &FaultText, locale: Locale) -> String {
    let mut markup = format!(
        "<h3>{}</h3><p>{}</p>",
        words(wording.heading.clone(), locale),
        prose(&wording.reason.localize(locale))
    );
    if let Some(line) = &wording.quoted_line {
        markup += &format!("<pre tabindex=\"0\">{}</pre>", escape(&printable(line)));
    }
    for remark in &wording.remarks {
        markup += &format!("<p>{}</p>", prose(&remark.localize(locale)));
    }
    if let Some(change) = &wording.fault.change {
        markup += &format!("<pre class=\"diff\" tabindex=\"0\">{}</pre>", diff(change));
    }
    format!("<section class=\"fault\">{markup}</section>\n")
}

fn diff(change: &Change) -> String {
    let mut lines = lined_up(&Vec::from_iter(change.hunks.iter().flatten())).into_iter();
    let hunks = change.hunks.iter().map(|hunk| {
        let rows = hunk.iter().zip(&mut lines).map(|(row, (gutter, code))| {
            let tag = match row.sign {
                '-' => "del",
                '+' => "ins",
                _ => "span",
            };
            format!(
                "<{tag}><span class=\"gutter\">{gutter}  </span>{}</{tag}>",
                escape(&code)
            )
        });
        String::from_iter(rows)
    });
    Vec::from_iter(hunks).join("<span class=\"gutter\">  ⋯</span>")
}
