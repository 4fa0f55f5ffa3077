//! One sentence on how a mistaken game, or a program's, first differs from the right one.

use super::scene::describe_output;
use super::story::{End, Story};
use crate::Cause;
use crate::internal::mistakes::Ending;
use crate::internal::text::{self, Message, partings, views};
use crate::internal::watch::{Difference, Parting};

pub fn of_mistake(right: &dyn Story, wrong: &dyn Story, second: u64) -> Message {
    let (right, wrong) = (right.moment(second), wrong.moment(second));
    let (should, does) = (right.snake, wrong.snake);
    match (right.end, wrong.end) {
        (_, Some(End { output: None, .. })) => partings::undefined(second - 1),
        (
            _,
            Some(End {
                how: Ending::Stopped,
                ..
            }),
        ) => partings::stopping(second),
        (Some(_), Some(end)) => partings::in_answer(second, describe_output(end.output)),
        (Some(_), None) => partings::surviving(second, right.focus()),
        (None, Some(_)) => partings::dying(second, wrong.focus()),
        _ if should.length != does.length => {
            partings::in_length(second, should.length, does.length)
        }
        _ => partings::in_heading(
            second,
            views::heading(should.heading),
            views::heading(does.heading),
        ),
    }
}

/// With a second sentence on its line, which has no full stop.
pub fn of_program(parting: &Parting, answer: u64) -> (Message, Option<Message>) {
    let (second, name) = (parting.second, text::plain(&parting.variable));
    let sentence = match parting.difference {
        Difference::Head { should, is } => partings::own_head(second, should, name.clone(), is),
        Difference::Lacks(cell) => partings::own_body_lacks(second, cell, &name),
        Difference::Keeps(cell) => partings::own_body_keeps(second, cell, &name),
        Difference::Length { should, is } => partings::own_length(second, should, &name, is),
        Difference::GoesOn(Cause::Wall, cell) => partings::own_passes_wall(second, cell, &name),
        Difference::GoesOn(Cause::Body, cell) => partings::own_passes_body(second, cell, &name),
        Difference::Stops(Some(cell)) => partings::own_stops_early(second, cell, answer),
        Difference::Stops(None) => partings::own_skips_last(second),
        Difference::Crashes => partings::own_crashes(second),
        Difference::Stalls => partings::own_stalls(second),
        Difference::Miscounts(Some(time)) => partings::own_clock(second, &name, time),
        Difference::Miscounts(None) => partings::own_answer(second),
    };
    let on_line = parting
        .place
        .as_ref()
        .map(|place| match parting.difference {
            Difference::Stops(_) => partings::stopped_by(place.first_line),
            Difference::Stalls => partings::loops_at(place.first_line),
            Difference::Head { .. } | Difference::GoesOn(..) => {
                partings::moved_by(place.first_line)
            }
            _ => partings::written_on(place.first_line),
        });
    (sentence, on_line)
}
