//! One HTML file that needs nothing else. It holds the stories as data, and its scripts only draw
//! them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::one_line::heading_id;
use super::story::{Story, Thing};
use super::{BOARD_STYLE, Scene, escape};
use crate::Heading::{Down, Left, Right, Up};
use crate::internal::text::{Locale, Message, views};

const STYLE: &str = include_str!("page.css");
const SCRIPTS: [&str; 3] = [
    include_str!("story.js"),
    include_str!("board.js"),
    include_str!("player.js"),
];

/// With no second, it opens where a pair parts, or else at the start.
pub fn write(scene: &Scene, second: Option<u64>, locale: Locale) -> String {
    let second = second.or(scene.parting()).unwrap_or(0);
    let say = |message: Message| message.localize(locale);
    format!(
        include_str!("page.html"),
        language = locale.code(),
        name = escape(&scene.name),
        style = BOARD_STYLE.to_owned() + STYLE,
        difference = escape(&say(scene.difference().unwrap_or_default())),
        second = say(views::second_label()),
        start = say(views::start_button()),
        previous = say(views::previous_event_button()),
        back = say(views::back_button()),
        forward = say(views::forward_button()),
        next = say(views::next_event_button()),
        end = say(views::end_button()),
        speed = say(views::speed()),
        parting = say(views::first_difference()),
        whole = say(views::whole_board()),
        turns = say(views::turns()),
        marks = say(views::marks_legend()),
        keys = say(views::page_keys()),
        data = scene_data(scene, second, locale)
            .to_string()
            .replace('<', "\\u003c"),
        script = script(),
    )
}

fn scene_data(scene: &Scene, second: u64, locale: Locale) -> Value {
    let stories = scene
        .stories()
        .zip(scene.labels())
        .map(|(story, label)| story_data(story, &label, locale));
    // As text, because a turn listed after the end may be past 2^53. No second that is played can
    // be.
    let turns = scene.game().turns().iter().map(ToString::to_string);
    let headings = [Right, Down, Left, Up].map(|heading| {
        (
            heading_id(heading),
            views::heading(heading).localize(locale),
        )
    });
    json!({
        "board": scene.game().board(),
        "opening": second,
        "parting": scene.parting(),
        "turns": Vec::from_iter(turns),
        "stories": Vec::from_iter(stories),
        "words": {
            "clock": views::second_of("{0}", "{1}").localize(locale),
            "play": views::play_button().localize(locale),
            "pause": views::pause_button().localize(locale),
            "headings": Value::from_iter(headings),
        },
    })
}

/// The modules as one, which has no need of imports.
fn script() -> String {
    let lines = SCRIPTS
        .iter()
        .flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

/// The shape that `story.js` describes.
fn story_data(story: &dyn Story, label: &Message, locale: Locale) -> Value {
    let end = story.moment(story.end().second);
    let turned = story.turns().iter().map(|turn| turn.second());
    let legs = [0].into_iter().chain(turned).map(|second| {
        let snake = story.snake(second);
        json!([
            second,
            snake.head.row,
            snake.head.col,
            heading_id(snake.heading)
        ])
    });
    let things = story.stays().into_iter().map(|stay| {
        let kind = match stay.thing {
            Thing::Apple => "apple",
            Thing::Unmarked => "unmarked",
            Thing::Leftover => "leftover",
        };
        json!([kind, stay.point.row, stay.point.col, stay.from, stay.until])
    });
    let (events, captions) = events(story, locale);
    json!({
        "label": label.localize(locale),
        "state": match story.has_length() {
            true => views::state("{0}", "{1}", "{2}"),
            false => views::head_only("{0}", "{1}"),
        }.localize(locale),
        "end": end.second,
        "fatal": end.fatal_cell().map(|cell| [cell.row, cell.col]),
        "afterwards": story.moment(end.second + 1).events().localize(locale),
        "legs": Vec::from_iter(legs),
        "growth": growth(story),
        "things": Vec::from_iter(things),
        "events": events,
        "captions": captions,
    })
}

/// Each event as `[second, its caption's index, whether it is a meal]`, and the captions. Few
/// different things can happen in a second, so each wording is sent once.
fn events(story: &dyn Story, locale: Locale) -> (Vec<Value>, Vec<String>) {
    let mut seconds = BTreeSet::from([story.end().second]);
    seconds.extend(story.turns().iter().map(|turn| turn.second()));
    seconds.extend(story.meals());
    let mut events = Vec::new();
    let mut captions = Vec::new();
    for second in seconds {
        let moment = story.moment(second);
        let caption = moment.events().localize(locale);
        let known = captions.iter().position(|known| *known == caption);
        events.push(json!([
            second,
            known.unwrap_or(captions.len()),
            u8::from(moment.ate)
        ]));
        if known.is_none() {
            captions.push(caption);
        }
    }
    (events, captions)
}

/// Runs of `[second, length then, length at the run's end]`, in which the length rises by one a
/// second.
fn growth(story: &dyn Story) -> Vec<[u64; 3]> {
    let mut runs = vec![[0, 1, 1]];
    for &second in story.resizings() {
        let length = story.snake(second).length;
        match runs.last_mut() {
            Some([start, first, last])
                if *last + 1 == length && second - *start + *first == length =>
            {
                *last = length
            }
            _ => runs.push([second, length, length]),
        }
    }
    runs
}
