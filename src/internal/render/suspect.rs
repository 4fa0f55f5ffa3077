//! Says what the line behind a divergence did, and quotes it with its values.

use super::findings;
use crate::internal::findings::Watched;
use crate::internal::run::excerpt;
use crate::internal::text::{self, Message, suspects};
use crate::internal::trace::{Clue, Divergence, Suspect};

/// The quoted code and the values are not safe to print.
pub fn passages(divergence: &Divergence) -> Vec<Message> {
    let Some(suspect) = &divergence.suspect else {
        return Vec::new();
    };
    let (clue, line) = (sentence(suspect, divergence), suspect.place.first_line);
    let sentence = match suspect.is_at_fault {
        true => suspects::at_fault(clue, line),
        false => suspects::only_shows(clue, line),
    };
    let quoted = findings::marking(sentence, &suspect.place);
    [quoted]
        .into_iter()
        .chain(values(&suspect.values))
        .collect()
}

/// What the line did, with no full stop.
pub fn clue(divergence: &Divergence) -> Option<Message> {
    Some(sentence(divergence.suspect.as_ref()?, divergence))
}

fn sentence(suspect: &Suspect, divergence: &Divergence) -> Message {
    let truth = |result| {
        if result {
            suspects::is_true()
        } else {
            suspects::is_false()
        }
    };
    let code = |code: &str| text::plain(&excerpt::opening(code));
    match suspect.clue {
        Clue::Tested(ref test, result) => suspects::tested(code(test), truth(result)),
        Clue::NeverDiffers(ref test, result) => suspects::never(code(test), truth(!result)),
        Clue::EndedGame(ref test, result) => suspects::ended_game(code(test), truth(result)),
        Clue::MixesOrigins(start) => suspects::mixes_origins(start, 1 - start),
        Clue::LoopEnded => suspects::loop_ended(),
        Clue::SetLimit => suspects::set_limit(),
        Clue::LoopGoesOn => suspects::loop_goes_on(),
        Clue::Repeats => suspects::repeats(),
        Clue::NeverRuns => suspects::never_runs(),
        Clue::LookedForTurn => suspects::looked_for_turn(),
        Clue::SetHeading => suspects::set_heading(),
        Clue::MovedHead => suspects::moved_head(),
        Clue::MadeBody => suspects::made_body(text::plain(&divergence.variable)),
        Clue::Added(cell) => suspects::added(cell),
        Clue::Removed(cell) => suspects::removed(cell),
        Clue::RemovedHead(cell) => suspects::removed_head(cell),
        Clue::RemovedBeforeTest(cell) => suspects::removed_before_test(cell),
        Clue::StoredApples => suspects::stored_apples(),
        Clue::StoredText {
            ref text,
            ref test,
            line,
        } => suspects::stored_text(code(text), code(test), line),
        Clue::LeavesInnerLoop => suspects::leaves_inner_loop(),
        Clue::Counted(count) => suspects::counted(count),
        Clue::GaveAnswer => suspects::gave_answer(),
    }
}

/// A heading, and under it a value on each line. The values are not safe to print.
pub fn values(values: &[Watched]) -> Option<Message> {
    let lines = values
        .iter()
        .map(|Watched { name, value }| format!("{name} = {value}"));
    (!values.is_empty()).then(|| suspects::values(Vec::from_iter(lines).join("\n")))
}
