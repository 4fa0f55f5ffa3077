//! What a program did on one game, for `--program` and the site's "Run my program".

use super::{findings, printable, result, suspect};
use crate::internal::report::Observation;
use crate::internal::run::{Printed, excerpt};
use crate::internal::text::{Message, views};
use crate::internal::view::Scene;

/// Puts the program beside the correct game, with its suspect line, its output and any crash.
pub fn observation<'a>(scene: Scene<'a>, observation: &Observation) -> Scene<'a> {
    let Observation {
        run,
        own_snake,
        crash,
    } = observation;
    let divergence = own_snake.as_ref().and_then(|own| own.divergence.as_ref());
    let mut passages = Vec::from_iter(divergence.into_iter().flat_map(suspect::passages));
    // The board's label already gives a single number.
    if !run.transcript.is_empty() && (!matches!(run.printed, Printed::Number(_)) || run.crashed()) {
        passages.push(views::program_printed(&run.transcript));
    }
    match crash {
        Some(crash) => passages.extend(findings::on_this_game(crash)),
        None if run.errors.trim().is_empty() => {}
        None => passages.push(views::program_complained(excerpt::at_length(&run.errors))),
    }
    let safe = |passage: &Message| Message::new(|locale| printable(&passage.localize(locale)));
    let scene = scene.beside_program(result(run), own_snake.as_ref());
    scene.with_passages(passages.iter().map(safe).collect())
}
