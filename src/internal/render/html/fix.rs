//! A checked fix, as its whole diff.

use super::sentence;
use crate::internal::render::fix::{lined_up, no_fix};
use crate::internal::report::{Fix, SearchResult};
use crate::internal::text::{Locale, judge, suspects};
use crate::internal::view::markup::{escape, prose, words};

pub fn fix(search: &SearchResult, locale: Locale) -> String {
    let content =
        match search {
            Ok(fix) => format!(
                "<h3>{}</h3><p>{}</p><pre class=\"diff\" tabindex=\"0\">{}</pre>{}",
                words(judge::checked_fix(), locale),
                sentence(&judge::fix_passes(fix.games.0, fix.games.1), locale),
                diff(fix),
                String::from_iter(fix.cleared_line.map(|line| format!(
                    "<p>{}</p>",
                    words(suspects::fix_is_elsewhere(line), locale)
                ))),
            ),
            Err(reason) => format!(
                "<p class=\"aside\">{}</p>",
                prose(&no_fix(reason).localize(locale))
            ),
        };
    format!(
        "<section class=\"fix\" lang=\"{}\">{content}</section>\n",
        locale.code()
    )
}

fn diff(fix: &Fix) -> String {
    let mut lines = lined_up(&Vec::from_iter(fix.hunks.iter().flatten())).into_iter();
    let hunks = fix.hunks.iter().map(|hunk| {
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
