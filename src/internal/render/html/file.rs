//! One offline file: a program's report, or a table of programs that links to each report.

use crate::internal::render::causes::causes;
use crate::internal::render::{notes, table, verdict};
use crate::internal::report::{Report, Reveal};
use crate::internal::run::Verdict;
use crate::internal::text::{self, Locale, judge, pages};
use crate::internal::view::markup::{escape, prose, words};
use crate::internal::view::page::{self, OF_ACTIVITY, OF_REPORTS};

/// A program and its report.
pub struct Entry<'a> {
    /// The program's name, which is not safe to print.
    pub name: String,
    /// `None` if the program could not be judged.
    pub report: Option<&'a Report>,
}

pub fn file(entries: &[Entry], locale: Locale) -> String {
    let (title, body) = match entries {
        [entry] => {
            let name = text::plain(&entry.name);
            let body = page::masthead(&name) + &whole_report(entry, locale);
            (name, format!("<main class=\"entry\">{body}</main>"))
        }
        _ => {
            let title = pages::class_title(entries.len()).localize(locale);
            let body = class_table(&title, entries, locale) + &linked_reports(entries, locale);
            (title, format!("<main>{body}</main>"))
        }
    };
    page::document(&title, &body, &[OF_ACTIVITY, OF_REPORTS], locale)
}

fn whole_report(entry: &Entry, locale: Locale) -> String {
    let Some(report) = entry.report else {
        return format!("<p>{}</p>", words(judge::not_judged(), locale));
    };
    super::summary(report, locale) + &super::details(report, locale)
}

fn class_table(title: &str, entries: &[Entry], locale: Locale) -> String {
    let headings = table::headings()
        .map(|heading| format!("<th scope=\"col\">{}</th>", words(heading, locale)));
    let rows = (1..)
        .zip(entries)
        .map(|(number, entry)| row(number, entry, locale));
    let reports = Vec::from_iter(entries.iter().filter_map(|entry| entry.report));
    let accepted = reports
        .iter()
        .filter(|report| report.verdict == Verdict::Accepted);
    let mut footnotes = table::skipped_tests(&reports);
    let has_wrong = accepted.clone().count() < reports.len();
    if has_wrong
        && reports
            .iter()
            .all(|report| report.reveal == Reveal::Fix && report.search.is_none())
    {
        footnotes.push(pages::judge_alone_for_fix());
    }
    let footnotes = footnotes.iter().map(|note| {
        format!(
            "<p class=\"footnote\">{}</p>",
            prose(&note.localize(locale))
        )
    });
    format!(
        "<section class=\"roster\" id=\"all\">{}<p>{}</p>\n<table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table>{}</section>\n",
        page::masthead(title),
        words(pages::tally(accepted.count(), entries.len()), locale),
        headings.concat(),
        String::from_iter(rows),
        String::from_iter(footnotes),
    )
}

fn row(number: usize, entry: &Entry, locale: Locale) -> String {
    let name = escape(&text::plain(&entry.name));
    let Some(report) = entry.report else {
        let verdict = words(judge::not_judged(), locale);
        return format!(
            "<tr><th scope=\"row\">{name}</th><td class=\"caution\">{verdict}</td><td></td><td></td></tr>\n"
        );
    };
    let tone = if report.verdict == Verdict::Accepted {
        "good"
    } else {
        "bad"
    };
    let refusal = notes::refusal(&report.obstacles).map(|refusal| {
        format!(
            "<p class=\"caution\">{}</p>",
            prose(&refusal.localize(locale))
        )
    });
    let game = report.counterexample.as_ref().map(table::brief);
    format!(
        "<tr><th scope=\"row\"><a href=\"#report-{number}\">{name}</a></th><td class=\"{tone}\">{}</td><td>{}{}</td><td>{}</td></tr>\n",
        words(verdict(report.verdict), locale),
        words(causes(report), locale),
        refusal.unwrap_or_default(),
        words(game.unwrap_or_default(), locale),
    )
}

/// CSS alone shows the report that the URL names, so the links work without scripts.
fn linked_reports(entries: &[Entry], locale: Locale) -> String {
    let judged = (1..)
        .zip(entries)
        .filter(|(_, entry)| entry.report.is_some());
    let linked = judged.map(|(number, entry)| {
        format!(
            "<section class=\"entry\" id=\"report-{number}\"><a class=\"back\" href=\"#all\">← {}</a>{}{}</section>\n",
            words(pages::to_the_table(), locale),
            page::masthead(&text::plain(&entry.name)),
            whole_report(entry, locale),
        )
    });
    linked.collect()
}
