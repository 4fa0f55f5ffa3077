//! One HTML file that needs nothing else. It holds the stories as data, and its scripts only draw them.

use baem::Heading::{Down, Left, Right, Up};
use serde_json::{Value, json};

use super::lines::heading_id;
use super::story::{Story, Thing};
use super::{BOARD_STYLE, Scene, escape};
use crate::text::{self as words, views as text};

const STYLE: &str = include_str!("page.css");
const SCRIPTS: [&str; 3] = [
    include_str!("story.js"),
    include_str!("board.js"),
    include_str!("player.js"),
];

pub fn write(scene: &Scene, second: u64) -> String {
    let stories = scene
        .stories()
        .zip(scene.labels())
        .map(|(story, label)| story_data(story, &label));
    let data = json!({
        "board": scene.game().board(),
        "opening": second,
        "parting": scene.parting(),
        // As text, because a turn listed after the end may be past 2^53. No second that is played can be.
        "turns": Vec::from_iter(scene.game().turns().iter().map(ToString::to_string)),
        "stories": Vec::from_iter(stories),
        "words": {
            "clock": text::second_of("{0}", "{1}"),
            "state": text::state("{0}", "{1}", "{2}"),
            "play": text::play_button(),
            "pause": text::pause_button(),
            "headings": Value::from_iter([Right, Down, Left, Up].map(|heading| (heading_id(heading), text::heading(heading)))),
        },
    });
    let data = data.to_string().replace('<', "\\u003c");
    format!(
        include_str!("page.html"),
        language = words::language().code(),
        name = escape(&scene.name),
        style = BOARD_STYLE.to_owned() + STYLE,
        difference = escape(&scene.difference().unwrap_or_default()),
        second = text::second_label(),
        start = text::start_button(),
        previous = text::previous_event_button(),
        back = text::back_button(),
        forward = text::forward_button(),
        next = text::next_event_button(),
        end = text::end_button(),
        speed = text::speed(),
        parting = text::first_difference(),
        whole = text::whole_board(),
        turns = text::turns(),
        marks = text::marks_legend(),
        keys = text::page_keys(),
        data = data,
        script = script(),
    )
}

/// The modules as one, which has no need of imports.
fn script() -> String {
    let lines = SCRIPTS
        .iter()
        .flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

/// The shape that `story.js` describes.
fn story_data(story: &dyn Story, label: &str) -> Value {
    let end = story.moment(story.end().second);
    let turned = story.turns().iter().map(|turn| turn.second());
    let legs = [0].into_iter().chain(turned.clone()).map(|second| {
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
    // Few different things can happen in a second, so each wording is sent once.
    let mut seconds: Vec<u64> = turned
        .chain(story.meals().iter().copied())
        .chain([end.second])
        .collect();
    seconds.sort_unstable();
    seconds.dedup();
    let mut captions = Vec::new();
    let events = Vec::from_iter(seconds.into_iter().map(|second| {
        let moment = story.moment(second);
        let caption = moment.events();
        let index = captions
            .iter()
            .position(|known| *known == caption)
            .unwrap_or_else(|| {
                captions.push(caption);
                captions.len() - 1
            });
        json!([second, index, u8::from(moment.ate)])
    }));
    json!({
        "label": label,
        "end": end.second,
        "fatal": end.fatal_cell().map(|cell| [cell.row, cell.col]),
        "afterwards": story.moment(end.second + 1).events(),
        "legs": Vec::from_iter(legs),
        "growth": growth(story),
        "things": Vec::from_iter(things),
        "events": events,
        "captions": captions,
    })
}

/// Runs of `[second, length then, length at the run's end]`, in which the length rises by one a second.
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
