//! Marks and tests that the rules need and a program lacks, each modelled on one that it has.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::internal::mend::code::{
    ASSIGNMENTS, BINARIES, BLOCKS, CALLS, Code, FUNCTIONS, IFS, LOOPS, NUMBERS, SUBSCRIPTS,
    arguments, body, condition, grid_cell, is, is_in_loop, parts, replace, statement_of, within,
};
use crate::internal::mend::{Candidate, Kind, edited};
use crate::internal::source::syntax::ancestors;

const ADDERS: [&str; 12] = [
    "add",
    "addFirst",
    "addLast",
    "append",
    "appendleft",
    "insert",
    "offer",
    "push",
    "push_back",
    "push_front",
    "put",
    "unshift",
];

/// `grid[row][col] = value`, with a value that is a constant.
struct Marking<'a> {
    node: Node<'a>,
    cell: [Node<'a>; 3],
    value: &'a str,
}

pub fn edits(code: &Code) -> Vec<Candidate> {
    let markings = markings(code);
    [
        start(code, &markings),
        marks_in_play(code, &markings),
        body_tests(code, &markings),
    ]
    .concat()
}

fn markings<'a>(code: &'a Code) -> Vec<Marking<'a>> {
    let marking = |node| match parts(node)[..] {
        [target, value]
            if code.operator(node) == "="
                && within(value, SUBSCRIPTS)
                    .chain(within(value, CALLS))
                    .count()
                    == 0 =>
        {
            Some(Marking {
                node,
                cell: grid_cell(target)?,
                value: code.text(value),
            })
        }
        _ => None,
    };
    code.all(ASSIGNMENTS).filter_map(marking).collect()
}

/// Calls that put a cell into a container, with the two coordinates in them.
fn additions<'a>(code: &'a Code) -> impl Iterator<Item = (Node<'a>, Option<[Node<'a>; 2]>)> {
    let adds = |call: &Node| {
        code.receiver_and_method(*call)
            .is_some_and(|(_, method)| ADDERS.contains(&method))
    };
    code.all(CALLS).filter(adds).map(|call| {
        let groups = within(
            call,
            &[
                "argument_list",
                "arguments",
                "tuple",
                "list",
                "array",
                "initializer_list",
            ],
        );
        (
            call,
            groups.map(parts).find_map(|parts| parts.try_into().ok()),
        )
    })
}

/// The first cell, marked as the later ones are.
fn start(code: &Code, markings: &[Marking]) -> Vec<Candidate> {
    let mut found = Vec::new();
    let mut statements = BTreeSet::new();
    for origin in ["0", "1"] {
        for Marking {
            node,
            cell: [grid, row, col],
            value,
        } in markings
        {
            // The mark that the tail leaves behind is the least likely.
            let doubt = 20 * i32::from(matches!(*value, "0" | "false" | "False"));
            statements.insert((
                doubt,
                format!("{}[{origin}][{origin}] = {value}", code.text(*grid)),
            ));
            if !is_in_loop(*node) {
                found.push(
                    Candidate::new(
                        Kind::MarkStart,
                        [replace(*row, origin), replace(*col, origin)],
                    )
                    .doubted(-5),
                );
            }
        }
        for (call, pair) in additions(code) {
            let inside = |node: Node| {
                (
                    node.start_byte() - call.start_byte()..node.end_byte() - call.start_byte(),
                    origin.to_owned(),
                )
            };
            let statement = pair.and_then(|pair| edited(code.text(call), &pair.map(inside)));
            statements.extend(statement.map(|statement| (10, statement)));
            if let Some(pair) = pair.filter(|pair| pair.iter().all(|node| is(*node, NUMBERS))) {
                found.push(Candidate::new(
                    Kind::MarkStart,
                    pair.map(|node| replace(node, origin)),
                ));
            }
        }
    }
    for (rank, place) in (0..).zip(starts_of_play(code)) {
        for (doubt, statement) in &statements {
            found.push(
                Candidate::new(Kind::MarkStart, [code.insert(statement, false, place)])
                    .doubted(doubt + 8 * rank),
            );
        }
    }
    found
}

/// Statements that run once and may begin the game, those with the most in them first.
fn starts_of_play<'a>(code: &'a Code) -> Vec<Node<'a>> {
    let functions = Vec::from_iter(code.all(FUNCTIONS));
    let called = |node: Node| {
        let callees =
            Vec::from_iter(within(node, CALLS).map(|call| code.callee(call).rsplit('.').next()));
        let own = functions
            .iter()
            .filter(|function| callees.contains(&Some(code.function_name(**function))));
        own.filter(|function| !function.byte_range().contains(&node.start_byte()))
            .map(|function| function.byte_range().len())
            .sum::<usize>()
    };
    let runs_once = |node: &Node| !is_in_loop(*node) && within(*node, FUNCTIONS).count() == 0;
    let mut places = Vec::from_iter(code.statements().filter(runs_once).filter_map(|statement| {
        let is_loop = within(statement, LOOPS).count() > 0;
        let weight = usize::from(is_loop) * statement.byte_range().len() + called(statement);
        (weight > 0).then_some((
            usize::MAX - weight - usize::from(is(statement, LOOPS)) * 400,
            statement,
        ))
    }));
    places.sort_by_key(|(rank, _)| *rank);
    places
        .into_iter()
        .take(4)
        .map(|(_, statement)| statement)
        .collect()
}

/// An apple that goes when it is eaten, a head that is marked in every branch, a tail that is
/// cleared, and a turn that is used up.
fn marks_in_play(code: &Code, markings: &[Marking]) -> Vec<Candidate> {
    let mut found = Vec::new();
    let values_of = |grid: Node| {
        let given = markings
            .iter()
            .filter(move |marking| code.text(marking.cell[0]) == code.text(grid));
        let values = BTreeSet::from_iter(given.map(|marking| marking.value));
        let is_boolean = values.contains(code.pick("True", "true"));
        values.into_iter().chain([if is_boolean {
            code.pick("False", "false")
        } else {
            "0"
        }])
    };
    for test in code.all(IFS) {
        let (Some(condition), guarded) = (condition(test), body(test)) else {
            continue;
        };
        let mut wanted = BTreeSet::new();
        for (node, [grid, ..]) in
            within(condition, SUBSCRIPTS).filter_map(|node| Some((node, grid_cell(node)?)))
        {
            wanted.extend(values_of(grid).map(|value| format!("{} = {value}", code.text(node))));
        }
        for search in within(condition, BINARIES).filter(|node| code.operator(*node) == "in") {
            if let [item, container] = parts(search)[..] {
                wanted.insert(format!(
                    "{}.remove({})",
                    code.text(container),
                    code.text(item)
                ));
            }
        }
        for call in within(condition, CALLS) {
            if let (Some((container, "has" | "count" | "contains")), &[item]) =
                (code.receiver_and_method(call), &arguments(call)[..])
            {
                let method = if code.language.is_c_or_cpp() {
                    "erase"
                } else if call.kind() == "method_invocation" {
                    "remove"
                } else {
                    "delete"
                };
                wanted.insert(format!("{container}.{method}({})", code.text(item)));
            }
        }
        for index in within(condition, SUBSCRIPTS)
            .filter_map(|node| parts(node).pop())
            .flat_map(|index| within(index, &["identifier"]))
        {
            wanted.extend(
                (within(condition, SUBSCRIPTS)
                    .all(|node| grid_cell(node).is_none_or(|[_, _, col]| is(col, NUMBERS))))
                .then(|| format!("{}{}", code.text(index), code.pick(" += 1", "++"))),
            );
        }
        // What one branch does and the other forgets.
        let nearby = statement_of(test)
            .into_iter()
            .flat_map(|whole| within(whole, &["expression_statement"]));
        let copies = Vec::from_iter(
            nearby
                .filter(|other| other.start_position().row == other.end_position().row)
                .take(12),
        );
        let branches = within(test, BLOCKS)
            .filter(|block| ancestors(*block).find(|outer| is(*outer, IFS)) == Some(test));
        for last in branches
            .filter_map(|block| parts(block).pop())
            .filter(|last| !code.leaves(*last))
        {
            let is_elsewhere = |other: &&Node| other.parent() != last.parent();
            let copied = copies
                .iter()
                .filter(is_elsewhere)
                .map(|other| code.text(*other).trim_end_matches(';'));
            found.extend(copied.map(|text| {
                Candidate::new(Kind::Supply, [code.insert(text, true, last)]).doubted(30)
            }));
        }
        if let Some(&last) = guarded.last().filter(|last| {
            !code.leaves(**last) && last.parent().is_some_and(|parent| is(parent, BLOCKS))
        }) {
            found.extend(
                wanted
                    .iter()
                    .map(|text| Candidate::new(Kind::Supply, [code.insert(text, true, last)])),
            );
        }
    }
    // `row, col = queue.popleft()`
    for taking in code
        .all(ASSIGNMENTS)
        .filter(|node| code.text(*node).contains(".pop"))
    {
        let (&[row, col], Some(statement)) = (&parts(parts(taking)[0])[..], statement_of(taking))
        else {
            continue;
        };
        for Marking {
            cell: [grid, ..], ..
        } in markings
        {
            let cell = format!(
                "{}[{}][{}]",
                code.text(*grid),
                code.text(row),
                code.text(col)
            );
            let clearings = values_of(*grid)
                .map(|value| code.insert(&format!("{cell} = {value}"), true, statement));
            found.extend(clearings.map(|edit| Candidate::new(Kind::Supply, [edit])));
        }
    }
    found
}

/// The test for a wall, with one for the body added.
fn body_tests(code: &Code, markings: &[Marking]) -> Vec<Candidate> {
    let mut tests = BTreeSet::new();
    for Marking { node, value, .. } in markings.iter().filter(|marking| is_in_loop(marking.node)) {
        let cell = code.text(parts(*node)[0]);
        tests.insert([format!("{cell} == {value}"), format!("{cell} != {value}")]);
    }
    for (call, _) in additions(code).filter(|(call, _)| code.is_python() && is_in_loop(*call)) {
        if let (Some((container, _)), &[item]) =
            (code.receiver_and_method(call), &arguments(call)[..])
        {
            tests.insert(
                ["in", "not in"]
                    .map(|operator| format!("{} {operator} {container}", code.text(item))),
            );
        }
    }
    let is_for_walls = |node: &Node| {
        within(*node, BINARIES)
            .filter(|part| code.is_comparison(*part))
            .count()
            >= 2
    };
    let mut found = Vec::new();
    for walls in code.all(IFS).filter_map(condition).filter(is_for_walls) {
        for [hits, misses] in &tests {
            let either = format!("{} {} {hits}", code.text(walls), code.pick("or", "||"));
            let both = format!("{} {} {misses}", code.text(walls), code.pick("and", "&&"));
            found.extend(
                [either, both]
                    .map(|text| Candidate::new(Kind::Supply, [replace(walls, text)]).doubted(15)),
            );
        }
    }
    found
}
