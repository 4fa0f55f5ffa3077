//! Edits that record the snake's first cell in the same way as the program records later cells.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::marks::{GROUPS, additions, coordinates, markings};
use super::{Candidate, quote};
use crate::internal::source::edit::{apply, replace};
use crate::internal::source::syntax::{
    CALLS, Code, FUNCTIONS, LOOPS, NUMBERS, Node, is, statement_of, within,
};
use crate::internal::text::reasons;

const ORIGINS: [&str; 2] = ["0", "1"];
const MAX_PLACES: usize = 4;

/// Adds a statement that puts the snake on its first cell. The best place for it is next to the
/// statement that makes the snake.
pub fn added(code: &Code) -> Vec<Candidate> {
    let statements =
        BTreeSet::from_iter(ORIGINS.iter().flat_map(|origin| statements(code, origin)));
    let after = making_of_snake(code).map(|place| (place, true));
    let before = starts_of_play(code).into_iter().map(|place| (place, false));
    let mut found = Vec::new();
    for (rank, (place, is_after)) in (0..).zip(after.into_iter().chain(before)) {
        for (penalty, statement) in &statements {
            let (name, rest) = statement.split_at(statement.find(['[', '(']).unwrap_or(0));
            let name = name
                .rsplit_once('.')
                .filter(|_| rest.starts_with('('))
                .map_or(name, |(container, _)| container);
            let insertion = Candidate::new([code.insert(statement, is_after, place)]).at(place);
            let reason = reasons::first_cell_missing(quote(name));
            found.push(
                insertion
                    .because(&reason)
                    .with_penalty(penalty + 6 * rank - 20 * i32::from(is_after)),
            );
        }
    }
    found
}

/// Finds the statement that puts the first cell into the container that later gets the other cells.
fn making_of_snake<'a>(code: &'a Code) -> Option<Node<'a>> {
    let later = additions(code).filter(|call| !code.is_in_reading_statement(*call));
    let names =
        BTreeSet::from_iter(later.filter_map(|call| Some(code.receiver_and_method(call)?.0)));
    let makes_snake = |statement: &Node| {
        let has_cell = within(*statement, GROUPS).any(|group| group.parts().count() == 2);
        has_cell
            && statement.first_line() == statement.last_line()
            && !code.is_in_loop(*statement)
            && within(*statement, &["identifier"])
                .next()
                .is_some_and(|name| names.contains(code.text(name)))
    };
    code.statements().find(makes_snake)
}

/// Corrects a statement that records the wrong cell at the start.
pub fn corrected(code: &Code) -> Vec<Candidate> {
    let marked = markings(code)
        .filter(|marking| !code.is_in_loop(marking.node))
        .map(|marking| marking.indices);
    let is_fixed = |pair: &[Node; 2]| pair.iter().all(|node| is(*node, NUMBERS));
    let added = additions(code)
        .filter_map(|call| coordinates(code, call))
        .filter(is_fixed);
    let at_origins = |pair: [Node; 2]| {
        let statement = statement_of(pair[0]).unwrap_or(pair[0]);
        let reason = reasons::wrong_first_cell(quote(code.text(statement)));
        ORIGINS
            .map(|origin| Candidate::new(pair.map(|node| replace(node, origin))).because(&reason))
    };
    marked.chain(added).flat_map(at_origins).collect()
}

/// Gives statements that could record the first cell, each with its ranking penalty.
fn statements(code: &Code, origin: &str) -> Vec<(i32, String)> {
    let marks = markings(code).map(|marking| {
        // A mark that means an empty cell is the least likely.
        let penalty = 20 * i32::from(matches!(marking.value, "0" | "false" | "False"));
        (
            penalty,
            format!("{}[{origin}][{origin}] = {}", marking.grid, marking.value),
        )
    });
    let cells = additions(code).filter_map(|call| {
        let offset = call.start_byte();
        let within_call = |node: Node| {
            (
                node.start_byte() - offset..node.end_byte() - offset,
                origin.to_owned(),
            )
        };
        Some((
            10,
            apply(code.text(call), &coordinates(code, call)?.map(within_call)),
        ))
    });
    marks.chain(cells).collect()
}

/// Finds statements that run once and may start the game. Those that run the most code come first.
fn starts_of_play<'a>(code: &'a Code) -> Vec<Node<'a>> {
    let mut functions: BTreeMap<&str, Vec<Node>> = BTreeMap::new();
    for function in code.all(FUNCTIONS) {
        let name = code.function_name(function);
        functions.entry(name).or_default().push(function);
    }
    let weight = |statement: Node| {
        let callees = BTreeSet::from_iter(
            within(statement, CALLS).filter_map(|call| code.callee(call).rsplit('.').next()),
        );
        let called = callees.iter().filter_map(|name| functions.get(name));
        called
            .flatten()
            .copied()
            .filter(|function| !function.byte_range().contains(&statement.start_byte()))
            .chain(within(statement, LOOPS).next())
            .map(|node| node.byte_range().len())
            .sum::<usize>()
    };
    let runs_once =
        |node: &Node| !code.is_in_loop(*node) && within(*node, FUNCTIONS).next().is_none();
    let mut places = Vec::from_iter(
        code.statements()
            .filter(runs_once)
            .filter(|node| weight(*node) > 0),
    );
    places.sort_by_cached_key(|node| Reverse(weight(*node)));
    places.truncate(MAX_PLACES);
    places
}
