//! A still picture: one second, or the whole path. This file lays it out.

pub(super) mod drawing;

use drawing::Drawing;
use regex_lite::Regex;
use unicode_width::UnicodeWidthStr;

use super::markup::escape;
use super::{Scene, figures, legend};
use crate::Heading;
use crate::internal::text::{Locale, Message, judge, views};

const PADDING: f64 = 16.0;
const LINE: f64 = 22.0;
/// About the width of a letter, in pixels.
const LETTER: f64 = 7.6;
const SWATCH: f64 = 18.0;

/// If `second` is `None`, draws the divergence, or else the game's whole path.
pub fn draw(scene: &Scene, second: Option<u64>, locale: Locale) -> String {
    let second = second.or(scene.divergence());
    let title = second
        .map_or_else(views::whole_game, views::second)
        .localize(locale);
    let mut sheet = Sheet {
        content: words(PADDING, PADDING + 12.0, "words strong", &title),
        right: PADDING,
        bottom: 0.0,
        locale,
    };
    sheet.add_boards(scene, second);
    let mut entries = legend::of_board(scene, second);
    if second.is_none() {
        entries.extend(legend::of_history(scene));
    }
    sheet.add_legend(entries);
    if let Some(difference) = scene.difference() {
        sheet.add_paragraph("words strong", difference);
    }
    if let Some(mistake) = scene.mistake() {
        let explanation = (mistake.explanation)();
        for headed in [
            [views::the_mistake(mistake.id), explanation.what],
            [judge::fix(), explanation.fix],
        ] {
            sheet.add_paragraph("words", Message::join(headed, ": "));
        }
    }

    let (width, height) = (sheet.right.ceil(), (sheet.bottom + PADDING).ceil());
    let (name, style, content) = (escape(&scene.name), style(), sheet.content);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"baem-picture\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\">\n\
         <title>{name}: {title}</title>\n<style>\n{style}</style>\n\
         <rect class=\"paper\" width=\"{width}\" height=\"{height}\" rx=\"8\"/>\n{content}</svg>\n"
    )
}

/// The page's CSS for a board, under a class name that a host page will not use. Many image viewers
/// lack `light-dark()`, so each theme is written out.
fn style() -> String {
    let files = [
        include_str!("../page/board.css"),
        include_str!("picture.css"),
    ];
    let rules = files
        .into_iter()
        .flat_map(str::lines)
        .filter(|line| line.starts_with('.'));
    let rules = Vec::from_iter(rules)
        .join("\n")
        .replace(".baem-board", ".baem-picture");
    let choice = Regex::new(r"light-dark\((#\w+), (#\w+)\)").expect("the pattern is valid");
    let [light, dark] = ["$1", "$2"].map(|colour| choice.replace_all(&rules, colour));
    format!("{light}\n@media (prefers-color-scheme: dark) {{\n{dark}\n}}\n")
}

/// The picture being laid out. The boards set its width, and everything else goes under them.
struct Sheet {
    content: String,
    right: f64,
    bottom: f64,
    locale: Locale,
}

impl Sheet {
    fn add_boards(&mut self, scene: &Scene, second: Option<u64>) {
        let size = if scene.is_pair() { 420.0 } else { 640.0 };
        let (top, reach) = (PADDING + 2.0 * LINE, scene.reach());
        for (story, label) in scene.stories().zip(scene.labels_in_words()) {
            let drawing = Drawing::new(story, second, &reach, size);
            let mut label = label.localize(self.locale);
            if !drawing.shows_all() && !scene.is_pair() {
                let part = views::part_of_board(scene.game().board());
                label += &format!(" ({})", part.localize(self.locale));
            }
            let moment = story.moment(second.unwrap_or(story.end().second));
            let [state, events] =
                [moment.state(), moment.events()].map(|caption| caption.localize(self.locale));
            let (left, under) = (self.right, top + drawing.height() + 4.0);
            self.content += &words(left, top - 8.0, "words", &label);
            self.content += &format!(
                "<g transform=\"translate({left:.0} {top})\">\n{}</g>\n",
                drawing.draw()
            );
            self.content += &words(left, under + LINE, "words", &state);
            self.content += &words(left, under + 2.0 * LINE, "words", &events);
            let widest = label.width().max(state.width()).max(events.width());
            self.right += drawing.width().max(widest as f64 * LETTER).max(260.0) + PADDING;
            self.bottom = self.bottom.max(under + 2.0 * LINE);
        }
    }

    fn add_legend(&mut self, entries: Vec<legend::Entry>) {
        let mut left = PADDING;
        self.bottom += LINE + 6.0;
        for (figure, meaning) in entries {
            let meaning = meaning.localize(self.locale);
            let width = SWATCH + 4.0 + meaning.width() as f64 * LETTER;
            if left > PADDING && left + width > self.right - PADDING {
                left = PADDING;
                self.bottom += LINE;
            }
            let middle = (left + SWATCH / 2.0, self.bottom - 4.5);
            self.content += &figures::placed(middle, Heading::Right, SWATCH, figure);
            self.content += &words(left + SWATCH + 4.0, self.bottom, "meaning", &meaning);
            left += width + PADDING;
        }
    }

    fn add_paragraph(&mut self, class: &str, paragraph: Message) {
        let letters = (self.right - 2.0 * PADDING) / LETTER;
        self.bottom += 6.0;
        for line in wrap(&paragraph.localize(self.locale), letters as usize) {
            self.bottom += LINE;
            self.content += &words(PADDING, self.bottom, class, &line);
        }
    }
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
