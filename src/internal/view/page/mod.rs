//! A replay in a browser: the player's markup, and one HTML file that needs nothing else.
//!
//! `player.js` and `report.js` make the markup interactive, here and on the site. They and the
//! styles touch only that markup; only `link.js` and the files named `page` handle a whole page.

mod data;
mod player;

pub use player::{bare_player, player};

use super::Scene;
use super::markup::escape;
use crate::internal::text::Locale;

/// Styles and scripts. Each script must come after the scripts that it imports.
pub struct Assets {
    styles: &'static [&'static str],
    scripts: &'static [&'static str],
}

const OF_EVERY_PAGE: Assets = Assets {
    styles: &[
        include_str!("theme.css"),
        include_str!("page.css"),
        include_str!("board.css"),
        include_str!("player.css"),
    ],
    scripts: &[
        include_str!("parts.js"),
        include_str!("story.js"),
        include_str!("board.js"),
        include_str!("figure.js"),
        include_str!("marks.js"),
        include_str!("turns.js"),
        include_str!("keys.js"),
        include_str!("player.js"),
        include_str!("link.js"),
    ],
};
/// Only a page with a program's own snake needs these.
pub const OF_ACTIVITY: Assets = Assets {
    styles: &[include_str!("activity.css")],
    scripts: &[include_str!("activity.js")],
};
const OF_REPLAY: Assets = Assets {
    styles: &[],
    scripts: &[include_str!("replay_page.js")],
};
pub const OF_REPORTS: Assets = Assets {
    styles: &[include_str!("report.css"), include_str!("report_page.css")],
    scripts: &[include_str!("report.js"), include_str!("report_page.js")],
};

/// If `second` is `None`, the page opens at the divergence, or else at the start.
pub fn write(scene: &Scene, second: Option<u64>, locale: Locale) -> String {
    let body = format!(
        "<main>{}{}</main>",
        masthead(&scene.name),
        player(scene, second, locale)
    );
    let assets = match scene.own_snake() {
        Some(_) => &[OF_ACTIVITY, OF_REPLAY][..],
        None => &[OF_REPLAY],
    };
    document(&scene.name, &body, assets, locale)
}

/// A whole file around some markup.
pub fn document(title: &str, body: &str, own: &[Assets], locale: Locale) -> String {
    let assets = || [&OF_EVERY_PAGE].into_iter().chain(own);
    let style = joined(assets().flat_map(|assets| assets.styles));
    let script = joined(assets().flat_map(|assets| assets.scripts));
    format!(
        include_str!("page.html"),
        language = locale.code(),
        title = escape(title),
        style = tightened(style, STYLE_SAVINGS),
        body = body,
        script = tightened(script, SCRIPT_SAVINGS),
    )
}

pub fn masthead(title: &str) -> String {
    format!(
        "<header class=\"masthead\"><h1>{}</h1><span>baem</span></header>\n",
        escape(title)
    )
}

/// Joins files into one, without their imports, indents and comment lines.
fn joined<'a>(files: impl Iterator<Item = &'a &'a str>) -> String {
    let is_comment = |line: &str| {
        let is_in_block = line.starts_with("/*") || line.starts_with('*');
        let has_code_after = line
            .split_once("*/")
            .is_some_and(|(_, rest)| !rest.is_empty());
        line.starts_with("//") || is_in_block && !has_code_after
    };
    let lines = files.flat_map(|file| file.lines()).map(str::trim);
    let kept =
        lines.filter(|line| !(line.is_empty() || line.starts_with("import ") || is_comment(line)));
    kept.flat_map(|line| [line, "\n"]).collect()
}

/// Code with optional spaces, and the same code without them.
type Savings = &'static [(&'static str, &'static str)];

const STYLE_SAVINGS: Savings = &[
    (" { ", "{"),
    ("; }", "}"),
    ("; ", ";"),
    (": ", ":"),
    (", ", ","),
];
/// No string in the scripts contains one of these.
const SCRIPT_SAVINGS: Savings = &[
    (" => ", "=>"),
    (" === ", "==="),
    (" ? ", "?"),
    (" : ", ":"),
    (" && ", "&&"),
    (") {", "){"),
    ("), ", "),"),
    ("{ ", "{"),
    (" }", "}"),
    (";\n", ";"),
];

fn tightened(code: String, savings: Savings) -> String {
    savings
        .iter()
        .fold(code, |code, (spaced, tight)| code.replace(spaced, tight))
}
