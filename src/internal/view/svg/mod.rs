//! A still picture: one second, or the whole path. This file lays it out.

mod drawing;

use drawing::Drawing;
use unicode_width::UnicodeWidthStr;

use super::{BOARD_STYLE, Scene, escape};
use crate::internal::text::{Locale, views};

const PADDING: f64 = 16.0;
const LINE: f64 = 22.0;
/// About the width of a letter, in pixels.
const LETTER: f64 = 7.6;

/// With no second, a game's whole path, or a pair where it parts.
pub fn draw(scene: &Scene, second: Option<u64>, locale: Locale) -> String {
    let second = second.or(scene.parting());
    let size = if scene.is_pair() { 420.0 } else { 640.0 };
    let title = second
        .map_or_else(views::whole_game, views::second)
        .localize(locale);
    let mut content = words(PADDING, PADDING + 12.0, "words strong", &title);

    let (mut left, mut bottom) = (PADDING, 0.0_f64);
    for (story, label) in scene.stories().zip(scene.labels()) {
        let drawing = Drawing::new(story, second, size);
        let mut label = label.localize(locale);
        if !drawing.shows_all() && !scene.is_pair() {
            let part = views::part_of_board(scene.game().board());
            label += &format!(" ({})", part.localize(locale));
        }
        let top = PADDING + 2.0 * LINE;
        let moment = story.moment(second.unwrap_or(story.end().second));
        let captions = [moment.state(), moment.events()].map(|caption| caption.localize(locale));
        content += &words(left, top - 10.0, "words", &label);
        content += &format!(
            "<g transform=\"translate({left:.0} {top})\">\n{}</g>\n",
            drawing.draw()
        );
        for (line, caption) in (1..).zip(&captions) {
            content += &words(
                left,
                top + drawing.height() + LINE * f64::from(line),
                "words",
                caption,
            );
        }
        let widest = captions
            .iter()
            .chain([&label])
            .map(|caption| caption.width())
            .fold(0, usize::max);
        left += drawing.width().max(widest as f64 * LETTER).max(240.0) + PADDING;
        bottom = bottom.max(top + drawing.height() + 2.0 * LINE);
    }

    let footnote = scene
        .difference()
        .or(second.is_none().then(views::path_legend))
        .unwrap_or_default()
        .localize(locale);
    for line in wrap(&footnote, ((left - 2.0 * PADDING) / LETTER) as usize) {
        bottom += LINE;
        content += &words(PADDING, bottom, "words", &line);
    }
    let (width, height, name) = (left.ceil(), (bottom + PADDING).ceil(), escape(&scene.name));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\">\n\
         <title>{name}: {title}</title>\n<style>\n{BOARD_STYLE}</style>\n\
         <rect class=\"paper\" width=\"{width}\" height=\"{height}\" rx=\"8\"/>\n{content}</svg>\n"
    )
}

fn words(x: f64, y: f64, class: &str, words: &str) -> String {
    match words {
        "" => String::new(),
        _ => format!(
            "<text class=\"{class}\" x=\"{x:.0}\" y=\"{y:.0}\">{}</text>\n",
            escape(words)
        ),
    }
}

fn wrap(sentence: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
