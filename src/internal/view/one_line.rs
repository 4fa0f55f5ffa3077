//! A second or an outcome on one line, for programs and for `diff`. These are never translated.

use serde_json::{Value, json};

use super::Scene;
use super::story::{End, Moment};
use crate::internal::mistakes::Ending;
use crate::{Cause, Heading, Outcome};

/// `second row col heading length`, then the cause at the end. A mistaken game follows a `|`.
pub fn compact(scene: &Scene, second: u64) -> String {
    let fields = |moment: Moment| {
        let (cell, snake) = (moment.focus(), moment.snake);
        let alive = format!(
            "{second} {} {} {} {}",
            cell.row,
            cell.col,
            heading_id(snake.heading),
            snake.length
        );
        match moment.end {
            None => alive,
            Some(end) if end.second == second => format!("{alive} {}", ending_id(end.how)),
            Some(_) => "-".to_owned(),
        }
    };
    let lines: Vec<_> = scene
        .stories()
        .map(|story| fields(story.moment(second)))
        .collect();
    match &lines[..] {
        [right, mistaken] => format!("{right:<24} | {mistaken}"),
        _ => lines.concat(),
    }
}

/// A mistaken game is under `mistaken`, and a program's under `yours`. A game that has ended
/// repeats its last state, except that `yours` is null.
pub fn json(scene: &Scene, second: u64) -> Value {
    let mut objects = scene.stories().map(|story| {
        let moment = story.moment(second);
        let (cell, snake) = (moment.focus(), moment.snake);
        let mut object = json!({
            "second": second,
            "row": cell.row,
            "col": cell.col,
            "heading": heading_id(snake.heading),
            "length": snake.length,
        });
        if let Some(end) = moment.end {
            object["cause"] = ending_id(end.how).into();
        }
        object
    });
    let mut right = objects.next().unwrap_or_default();
    if scene.is_of_program() {
        right["yours"] = scene
            .stories()
            .nth(1)
            .and_then(|story| yours(story.moment(second)))
            .into();
    } else if let Some(mistaken) = objects.next() {
        right["mistaken"] = mistaken;
    }
    right
}

fn yours(moment: Moment) -> Option<Value> {
    let is_there = |end: End| end.second == moment.second && moment.fatal_cell().is_some();
    let cell = moment.focus();
    moment.end.is_none_or(is_there).then(|| {
        json!({
            "row": cell.row,
            "col": cell.col,
            "length": moment.has_length.then_some(moment.snake.length),
        })
    })
}

pub fn outcome_json(outcome: Outcome) -> Value {
    json!({
        "second": outcome.second,
        "cause": cause_id(outcome.cause),
        "row": outcome.cell.row,
        "col": outcome.cell.col,
        "length": outcome.length,
    })
}

fn cause_id(cause: Cause) -> &'static str {
    match cause {
        Cause::Wall => "wall",
        Cause::Body => "body",
    }
}

fn ending_id(ending: Ending) -> &'static str {
    match ending {
        Ending::Died(cause, _) => cause_id(cause),
        Ending::Stopped => "stopped",
        Ending::Lost => "lost",
    }
}

fn heading_id(heading: Heading) -> &'static str {
    match heading {
        Heading::Up => "up",
        Heading::Down => "down",
        Heading::Left => "left",
        Heading::Right => "right",
    }
}
