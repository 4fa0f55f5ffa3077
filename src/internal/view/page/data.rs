//! A scene as JSON, in the shape that `story.js` describes. The scripts only look things up in it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::Heading::{Down, Left, Right, Up};
use crate::internal::run::excerpt;
use crate::internal::text::{self, Locale, pages, views};
use crate::internal::trace::OwnSnake;
use crate::internal::view::Scene;
use crate::internal::view::story::{Story, Thing};

pub fn of(scene: &Scene, opening: u64, locale: Locale) -> Value {
    let stories = scene.stories().map(|story| story_data(story, locale));
    // Turns are sent as text, because a turn listed after the end may be past 2^53. A second that
    // is played is never that large.
    let turns = scene.game().turns().iter().map(ToString::to_string);
    let headings = [Right, Down, Left, Up].map(|heading| views::heading(heading).localize(locale));
    let reach = scene.reach();
    json!({
        "board": scene.game().board(),
        "reach": {
            "top": reach.rows.start(),
            "left": reach.cols.start(),
            "rows": reach.height(),
            "cols": reach.width(),
        },
        "opening": opening,
        "divergence": scene.divergence(),
        "turns": Vec::from_iter(turns),
        "stories": Vec::from_iter(stories),
        "activity": scene.own_snake().map(activity),
        "words": {
            "play": pages::play_button().localize(locale),
            "pause": pages::pause_button().localize(locale),
            "noSuchSecond": pages::no_such_second("{0}", scene.last_second()).localize(locale),
            "headings": headings,
        },
    })
}

/// Most seconds run the same lines, so each list of lines is sent once.
fn activity(own: &OwnSnake) -> Value {
    let mut paths: Vec<&[usize]> = Vec::new();
    let seconds = own.activities.iter().map(|activity| {
        let known = paths.iter().position(|path| *path == activity.lines);
        if known.is_none() {
            paths.push(&activity.lines);
        }
        let changes = activity
            .changes
            .iter()
            .map(|(variable, value)| (variable, text::plain(value)));
        json!([known.unwrap_or(paths.len() - 1), Vec::from_iter(changes)])
    });
    let seconds = Vec::from_iter(seconds);
    let quote = |&line: &usize| {
        let code = own.source_lines.get(line - 1)?.replace('\t', "    ");
        Some((line, text::plain(&excerpt::opening(&code))))
    };
    json!({
        "variables": Vec::from_iter(own.variables.iter().map(|name| text::plain(name))),
        "source": BTreeMap::from_iter(paths.iter().copied().flatten().filter_map(quote)),
        "paths": paths,
        "seconds": seconds,
    })
}

fn story_data(story: &dyn Story, locale: Locale) -> Value {
    let end = story.moment(story.end().second);
    let turned = story.turns().iter().map(|turn| turn.second());
    let legs = [0].into_iter().chain(turned).map(|second| {
        let snake = story.snake(second);
        json!([second, snake.head.row, snake.head.col, snake.heading as u8])
    });
    let things = story.presences().into_iter().map(|presence| {
        let kind = match presence.thing {
            Thing::Apple => 0,
            Thing::Unmarked => 1,
            Thing::Leftover => 2,
        };
        let (row, col) = (presence.point.row, presence.point.col);
        match presence.until {
            Some(until) => json!([kind, row, col, presence.from, until]),
            None => json!([kind, row, col, presence.from]),
        }
    });
    let (events, captions) = events(story, locale);
    json!({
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

/// Each event as `[second, its caption's index]`, and the captions. Few
/// different things can happen in a second, so each wording is sent once.
fn events(story: &dyn Story, locale: Locale) -> (Vec<Value>, Vec<String>) {
    let mut seconds = BTreeSet::from([story.end().second]);
    seconds.extend(story.turns().iter().map(|turn| turn.second()));
    seconds.extend(story.meals());
    let mut events = Vec::new();
    let mut captions = Vec::new();
    for second in seconds {
        let caption = story.moment(second).events().localize(locale);
        let known = captions.iter().position(|known| *known == caption);
        events.push(json!([second, known.unwrap_or(captions.len())]));
        if known.is_none() {
            captions.push(caption);
        }
    }
    (events, captions)
}

/// Runs of `[second, length then, length at the run's end]`, in which the length rises by one a
/// second. A run of one second has its length once.
fn growth(story: &dyn Story) -> Vec<Value> {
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
    let written = runs.into_iter().map(|run| match run {
        [second, first, last] if first == last => json!([second, first]),
        _ => json!(run),
    });
    written.collect()
}
