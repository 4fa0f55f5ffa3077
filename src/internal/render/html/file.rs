//! Whole offline files: the reports of one student, or a class's table that links to each report.

use super::capitalised;
use crate::internal::render::class::{self, Row, Totals};
use crate::internal::report::Report;
use crate::internal::run::Verdict;
use crate::internal::text::{self, Locale, Message};
use crate::internal::view::markup::{escape, prose, words};
use crate::internal::view::page::{self, Assets, OF_ACTIVITY, OF_REPORTS};

const ASSETS: &[Assets] = &[OF_ACTIVITY, OF_REPORTS];
/// Marks where the reports go in a class's page. Escaped text cannot contain it.
const PLACE_OF_REPORTS: &str = "<!-- reports -->";

/// The markup of one report, with no heading.
pub fn whole_report(report: &Report, locale: Locale) -> String {
    super::summary(report, locale) + &super::details(report, locale)
}

/// What a student's page has in place of a report.
pub fn why_not_judged(reason: &Message, locale: Locale) -> String {
    format!(
        "<article class=\"report\"><header class=\"unjudged\"><h2 class=\"verdict\">{}</h2><p>{}</p></header></article>\n",
        words(text::class::not_judged(), locale),
        prose(&capitalised(
            class::reason_on_one_line(reason).localize(locale)
        )),
    )
}

/// One of the files on a student's page: its name, and the markup of its report.
pub fn students_file(row: &Row, report: &str) -> String {
    let heading = match row.short_file() {
        "" => String::new(),
        name => format!("<h2>{}</h2>\n", escape(name)),
    };
    format!("<section class=\"file\">{heading}{report}</section>\n")
}

/// A page with a heading, and some markup under it.
pub fn file(title: &str, content: &str, locale: Locale) -> String {
    let heading = page::masthead(title);
    let body = format!("<main class=\"entry\">{heading}{content}</main>");
    page::document(title, &body, ASSETS, locale)
}

/// One report on a class's page. CSS alone shows the report that the URL names, so the links work
/// without scripts.
pub fn linked_report(row: &Row, report: &str, locale: Locale) -> String {
    format!(
        "<section class=\"entry\" id=\"report-{id}\"><a class=\"back\" href=\"#row-{id}\">← {}</a>{}{}</section>\n",
        words(text::class::to_the_table(), locale),
        page::masthead(&row.student),
        students_file(row, report),
        id = row.id,
    )
}

/// The text that comes before a class's linked reports, and the text that comes after them.
pub fn class_file(rows: &[Row], locale: Locale) -> (String, String) {
    let title = text::class::title().localize(locale);
    let table = class_table(&title, rows, locale);
    let body = format!("<main>{table}{PLACE_OF_REPORTS}</main>");
    let file = page::document(&title, &body, ASSETS, locale);
    let (before, after) = file.split_once(PLACE_OF_REPORTS).expect("it was put there");
    (before.to_owned(), after.to_owned())
}

fn class_table(title: &str, rows: &[Row], locale: Locale) -> String {
    let headings = class::headings()
        .map(|heading| format!("<th scope=\"col\">{}</th>", words(heading, locale)));
    let mut footnotes = class::skipped_tests(rows).to_vec();
    if class::lacks_fixes(rows) {
        footnotes.push(text::class::no_search());
    }
    format!(
        "<section class=\"roster\">{}<p class=\"hint\">{}</p>\n<table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table>{}{}</section>\n",
        page::masthead(title),
        words(text::class::click_a_file(), locale),
        headings.concat(),
        String::from_iter(rows.iter().map(|row| table_row(row, locale))),
        paragraphs("footnote", &footnotes, locale),
        totals(&Totals::of(rows), locale),
    )
}

fn table_row(row: &Row, locale: Locale) -> String {
    let (id, file) = (row.id, escape(row.short_file()));
    let link = format!("<a href=\"#report-{id}\">{file}</a>");
    let (tone, file) = match row.verdict() {
        Some(Verdict::Accepted) => ("good", link),
        Some(_) => ("bad", link),
        None => ("caution", file),
    };
    format!(
        "<tr id=\"row-{id}\"><th scope=\"row\">{}</th><td>{file}</td><td class=\"{tone}\">{}</td><td>{}</td><td>{}{}</td></tr>\n",
        escape(&row.student),
        words(row.verdict_in_words(), locale),
        row.passed(),
        paragraphs("note", &row.notes(), locale),
        paragraphs("footnote", row.counterexample().as_slice(), locale),
    )
}

fn totals(totals: &Totals, locale: Locale) -> String {
    let mut markup = paragraphs("count", &totals.sentences, locale);
    if !totals.mistakes.is_empty() {
        let items = totals.mistakes.iter().map(|(count, mistake)| {
            format!("<li><b>{count}</b> {}</li>", words(mistake.clone(), locale))
        });
        markup += &format!(
            "<p>{}</p><ul>{}</ul>",
            words(text::class::commonest_mistakes(), locale),
            String::from_iter(items)
        );
    }
    format!("<footer class=\"totals\">{markup}</footer>")
}

fn paragraphs(class: &str, sentences: &[Message], locale: Locale) -> String {
    let paragraph = |sentence: &Message| {
        format!(
            "<p class=\"{class}\">{}</p>",
            prose(&sentence.localize(locale))
        )
    };
    sentences.iter().map(paragraph).collect()
}
