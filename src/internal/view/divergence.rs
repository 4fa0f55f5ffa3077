//! One sentence on how a mistake's game, or a program's, first differs from the correct game.

use super::story::{End, Story, describe_output};
use crate::internal::mistakes::Ending;
use crate::internal::text::{self, Message, divergences, views};
use crate::internal::trace::{Difference, Divergence, Misstep};
use crate::{Cause, Side};

pub fn of_mistake(right: &dyn Story, wrong: &dyn Story, second: u64) -> Message {
    let (right, wrong) = (right.moment(second), wrong.moment(second));
    let (should, does) = (right.snake, wrong.snake);
    match (right.end, wrong.end) {
        (_, Some(End { output: None, .. })) => divergences::undefined(second - 1),
        (
            _,
            Some(End {
                how: Ending::Stopped,
                ..
            }),
        ) => divergences::stopping(second),
        (Some(_), Some(end)) => divergences::in_answer(second, describe_output(end.output)),
        (Some(_), None) => divergences::surviving(second, right.focus()),
        (None, Some(_)) => divergences::dying(second, wrong.focus()),
        _ if should.length != does.length => {
            divergences::in_length(second, should.length, does.length)
        }
        _ => divergences::in_heading(
            second,
            views::heading(should.heading),
            views::heading(does.heading),
        ),
    }
}

pub fn of_program(divergence: &Divergence, answer: u64) -> Message {
    let (second, name) = (divergence.second, text::plain(&divergence.variable));
    // A hint may leave the variable's name out.
    let (head, holder) = match name.is_empty() {
        true => (Message::default(), divergences::a_variable()),
        false => (
            divergences::in_brackets(&name),
            Message::verbatim(format!("`{name}`")),
        ),
    };
    let sentence = match divergence.difference {
        Difference::Head { should, is } => divergences::own_head(second, should, head, is),
        Difference::Lacks(cell) => divergences::own_body_lacks(second, cell, holder),
        Difference::Keeps(cell) => divergences::own_body_keeps(second, cell, holder),
        Difference::Length { should, is } => divergences::own_length(second, should, holder, is),
        Difference::GoesOn(Cause::Wall, cell) => divergences::own_passes_wall(second, cell, head),
        Difference::GoesOn(Cause::Body, cell) => divergences::own_passes_body(second, cell, head),
        Difference::Stops(Some(cell)) => divergences::own_stops_early(second, cell, answer),
        Difference::Stops(None) => divergences::own_skips_last(second),
        Difference::Crashes => divergences::own_crashes(second),
        Difference::Stalls => divergences::own_stalls(second),
        Difference::Miscounts(Some(time)) if !name.is_empty() => {
            divergences::own_clock(second, &name, time)
        }
        Difference::Miscounts(_) => divergences::own_answer(second),
    };
    let misstep = divergence.misstep.map(|misstep| match misstep {
        Misstep::MissedTurn(turn) => divergences::missed_turn(turn),
        Misstep::WrongTurn(turn) => {
            divergences::wrong_turn(turn, side(turn.side()), side(other_side(turn.side())))
        }
        Misstep::ExtraTurn(turn) if turn.second() == 0 => {
            divergences::turn_before_moving(side(turn.side()))
        }
        Misstep::ExtraTurn(turn) => divergences::extra_turn(turn.second(), side(turn.side())),
        Misstep::MissedApple(cell) => divergences::missed_apple(cell),
        Misstep::EatenApple(cell) => divergences::eaten_apple(cell),
        Misstep::NoApple(cell) => divergences::no_apple(cell),
    });
    Message::join(misstep.into_iter().chain([sentence]), " ")
}

fn side(side: Side) -> Message {
    match side {
        Side::Left => divergences::left(),
        Side::Right => divergences::right(),
    }
}

fn other_side(side: Side) -> Side {
    if side == Side::Left {
        Side::Right
    } else {
        Side::Left
    }
}
