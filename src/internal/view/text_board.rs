//! One second of a game in plain ASCII, which can be pasted into a forum question.

use super::Scene;
use super::glyphs::{self, Glyph};
use super::story::{Story, Thing};
use super::window::Window;
use crate::Heading;
use crate::internal::text::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint};
use crate::internal::text::{self, Locale, Message, views};

/// The most cells a side, walls included, that keep one board, or two, within 80 columns.
pub const WIDE: i32 = 22;
pub const NARROW: i32 = 12;

/// The boards of a scene, side by side, with what happened.
pub fn draw(scene: &Scene, second: u64, side: i32, locale: Locale) -> String {
    let title = paint(STRONG, views::second(second).localize(locale));
    let mut columns = Vec::new();
    for (story, label) in scene.stories().zip(scene.labels()) {
        let moment = story.moment(second);
        let state = moment.state().localize(locale);
        let mut lines = if scene.is_pair() {
            vec![paint(STRONG, label.localize(locale)), state]
        } else {
            vec![format!("{title}: {state}")]
        };
        lines.extend(board(story, second, side, locale));
        let events = moment.events().localize(locale);
        if !events.is_empty() {
            lines.push(format!("* {events}"));
        }
        columns.push(lines);
    }
    match &columns[..] {
        [right, mistaken] => format!("{title}\n{}", side_by_side(right, mistaken)),
        _ => columns.concat().join("\n"),
    }
}

/// What the characters mean, for boards of several seconds.
pub fn legend(scene: &Scene, locale: Locale) -> String {
    let is_drawn = |sign| match sign {
        ':' => scene.wrong_game_shows(Thing::Unmarked, None),
        '+' => scene.wrong_game_shows(Thing::Leftover, None),
        _ => true,
    };
    legend_of(is_drawn, locale)
}

/// What the characters mean, of those that are on the boards of one second.
pub fn legend_at(scene: &Scene, second: u64, side: i32, locale: Locale) -> String {
    let rows = scene
        .stories()
        .flat_map(|story| glyphs_around(story, second, side).1);
    let drawn = String::from_iter(rows.flatten().map(character));
    legend_of(|sign| drawn.contains(sign), locale)
}

fn legend_of(is_drawn: impl Fn(char) -> bool, locale: Locale) -> String {
    let entries = [
        ("^ > v <", views::facing_head()),
        ("   o", views::body()),
        ("   t", views::tail()),
        ("   @", views::apple()),
        ("   X", views::collision()),
        ("\n:", views::unmarked()),
        ("\n+", views::leftover()),
    ];
    let has_sign = |(signs, _): &(&str, _)| {
        signs
            .chars()
            .any(|sign| !sign.is_whitespace() && is_drawn(sign))
    };
    let entry = |(signs, meaning): (&str, Message)| format!("{signs} {}", meaning.localize(locale));
    let legend = String::from_iter(entries.into_iter().filter(has_sign).map(entry));
    legend.trim_start().to_owned()
}

fn glyphs_around(story: &dyn Story, second: u64, side: i32) -> (Window, Vec<Vec<Glyph>>) {
    let window = Window::around(
        story.moment(second).focus(),
        story.game().board(),
        side,
        side,
    );
    let grid = glyphs::of(&story.frame(second, window.rows.clone()), &window);
    (window, grid)
}

fn board(story: &dyn Story, second: u64, side: i32, locale: Locale) -> Vec<String> {
    let board = story.game().board();
    let (window, grid) = glyphs_around(story, second, side);
    let Window { rows, cols } = window.floor(board);
    let margin = rows.end().to_string().len();
    let gap = if board < 10 { " " } else { "  " };

    // A column has room for two digits. The line under the board gives the full numbers.
    let col_number = |col: i32| match col {
        _ if !cols.contains(&col) => String::new(),
        ..100 => col.to_string(),
        _ => format!("{:02}", col % 100),
    };
    let numbers: String = window
        .cols
        .clone()
        .map(|col| format!("{:>1$}", col_number(col), gap.len() + 1))
        .collect();
    let mut lines = vec![format!("{:margin$}{}", "", numbers.trim_end())];
    for (row, glyphs) in window.rows.clone().zip(grid) {
        let number = if rows.contains(&row) {
            row.to_string()
        } else {
            String::new()
        };
        let cells: String = glyphs
            .into_iter()
            .map(|glyph| gap.to_owned() + &character(glyph))
            .collect();
        lines.push(format!("{number:>margin$}{cells}"));
    }
    if !window.shows_all_of(board) {
        lines.push(views::window(cols.start(), cols.end(), board).localize(locale));
    }
    lines
}

fn character(glyph: Glyph) -> String {
    match glyph {
        Glyph::Empty => ".".into(),
        Glyph::Wall => paint(FAINT, '#'),
        Glyph::Thing(Thing::Apple) => paint(CAUTION, '@'),
        Glyph::Thing(Thing::Unmarked) => paint(GOOD, ':'),
        Glyph::Thing(Thing::Leftover) => paint(GOOD, '+'),
        Glyph::Body(_) => paint(GOOD, 'o'),
        Glyph::Tail(_) => paint(GOOD, 't'),
        Glyph::Head(Heading::Up) => paint(GOOD, '^'),
        Glyph::Head(Heading::Down) => paint(GOOD, 'v'),
        Glyph::Head(Heading::Left) => paint(GOOD, '<'),
        Glyph::Head(Heading::Right) => paint(GOOD, '>'),
        Glyph::Fatal => paint(BAD, 'X'),
    }
}

fn side_by_side(left: &[String], right: &[String]) -> String {
    let width = left
        .iter()
        .map(|line| text::width(line))
        .fold(36, usize::max)
        + 2;
    text::side_by_side(&[(left, width), (right, 0)]).join("\n")
}
