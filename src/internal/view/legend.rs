//! What the shapes in a picture or a page mean. Shapes that the scene never shows are left out.

use super::story::Thing;
use super::{Scene, figures};
use crate::internal::text::{Message, pages, views};

/// A figure and its meaning.
pub type Entry = (&'static str, Message);

/// `second` is the only second that is drawn, if there is just one.
pub fn of_board(scene: &Scene, second: Option<u64>) -> Vec<Entry> {
    let mut entries = vec![
        (figures::HEAD, views::head()),
        (figures::TRAIL, views::trail()),
    ];
    if !scene.game().apples().is_empty() {
        entries.push((figures::APPLE, views::apple()));
    }
    entries.push((figures::CROSS, views::fatal_cell()));
    if scene.wrong_game_shows(Thing::Unmarked, second) {
        entries.push((figures::UNMARKED, views::unmarked()));
    }
    if scene.wrong_game_shows(Thing::Leftover, second) {
        entries.push((figures::LEFTOVER, views::leftover()));
    }
    entries
}

/// The extra entries for a picture of a whole game.
pub fn of_history(scene: &Scene) -> Vec<Entry> {
    let mut entries = Vec::new();
    if scene.stories().any(|story| !story.turns().is_empty()) {
        entries.push((figures::CORNER, views::turn()));
    }
    if scene.stories().any(|story| !story.meals().is_empty()) {
        entries.push((figures::EATEN, views::eaten_apple()));
    }
    entries
}

pub fn of_slider(scene: &Scene) -> Vec<Entry> {
    let whose = |event| match scene.is_pair() {
        true => pages::in_right_game(event),
        false => event,
    };
    let mut entries = vec![
        (figures::TURN_MARK, whose(views::turn())),
        (figures::MEAL_MARK, whose(pages::meal())),
        (figures::CROSS, pages::ending()),
    ];
    if scene.divergence().is_some() {
        entries.push((figures::DIVERGENCE_MARK, views::first_difference()));
    }
    entries
}
