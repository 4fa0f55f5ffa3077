//! Edits of one token: an operator, a number, a letter or a method.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{BINARIES, CALLS, Code, NUMBERS, STRINGS, arguments, condition, is, replace};
use super::{Candidate, Kind};
use crate::internal::source::syntax::Node;

const MAX_SIZES_ON_A_LINE: usize = 16;

/// What an operator or a keyword is mistaken for, likeliest first.
const OPERATORS: [(&str, &[&str]); 29] = [
    ("<", &["<=", ">", ">="]),
    ("<=", &["<", ">=", ">"]),
    (">", &[">=", "<", "<="]),
    (">=", &[">", "<=", "<"]),
    ("==", &["!=", "=", ">=", "<="]),
    ("!=", &["=="]),
    ("===", &["==", "!=="]),
    ("!==", &["!=", "==="]),
    ("is", &["=="]),
    ("in", &["not in"]),
    ("not in", &["in"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("=", &["+=", "=="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("break", &["continue", "return"]),
    ("continue", &["break"]),
];

/// The two ends of a queue, and other methods that are taken for each other.
const METHODS: [[&str; 2]; 23] = [
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["pop", "shift"],
    ["push", "unshift"],
    ["front", "back"],
    ["pop_front", "pop_back"],
    ["push_front", "push_back"],
    ["emplace_front", "emplace_back"],
    ["addFirst", "addLast"],
    ["addFirst", "add"],
    ["offerFirst", "offerLast"],
    ["pollFirst", "pollLast"],
    ["poll", "pollLast"],
    ["poll", "peek"],
    ["pollFirst", "peekFirst"],
    ["pollLast", "peekLast"],
    ["removeFirst", "getFirst"],
    ["removeLast", "getLast"],
    ["peekFirst", "peekLast"],
    ["peek", "peekLast"],
    ["removeFirst", "removeLast"],
    ["getFirst", "getLast"],
    ["remove", "discard"],
];

pub fn edits(code: &Code) -> Vec<Candidate> {
    [operators(code), numbers(code), letters(code), methods(code)].concat()
}

fn operators(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for token in code
        .root()
        .descendants()
        .filter(|node| node.is_leaf() || node.kind() == "not in")
    {
        let (Some(parent), text) = (token.parent(), code.text(token)) else {
            continue;
        };
        let Some((_, others)) = OPERATORS.iter().find(|(operator, _)| *operator == text) else {
            continue;
        };
        let is_statement = parent
            .parent()
            .is_some_and(|outer| outer.kind() == "expression_statement");
        let kind = if code.is_comparison(parent) {
            Kind::Comparison
        } else {
            Kind::Operator
        };
        for (place, &other) in (0..).zip(*others) {
            let fits = match (text, other) {
                ("<" | ">" | "*" | "in", _) => is(parent, BINARIES),
                ("==", "=") => is_statement,
                ("=", "==") => !is_statement && parent.kind() == "assignment_expression",
                ("=", _) => is_statement && !code.reads(parent),
                // A loop that never runs is no fix.
                ("true" | "True", _) => !token
                    .ancestors()
                    .take(2)
                    .any(|outer| outer.kind() == "while_statement"),
                _ => !parent.kind().starts_with("string"),
            };
            let kind = if matches!((text, other), ("==", "=") | ("=", "==")) {
                Kind::Idiom
            } else {
                kind
            };
            if fits {
                found.push(Candidate::new(kind, [replace(token, other)]).with_penalty(15 * place));
            }
        }
    }
    found
}

fn numbers(code: &Code) -> Vec<Candidate> {
    let line_and_text = |number: Node| (number.first_line(), code.text(number));
    let mut equals: BTreeMap<_, Vec<Node>> = BTreeMap::new();
    for number in code.all(NUMBERS) {
        let others = equals.entry(line_and_text(number)).or_default();
        if others.len() < MAX_SIZES_ON_A_LINE {
            others.push(number);
        }
    }
    let mut found = Vec::new();
    for number in code.all(NUMBERS) {
        let is_loops_test = number
            .ancestors()
            .take(2)
            .any(|outer| outer.kind() == "while_statement" && condition(outer) == Some(number));
        let (Ok(value), false) = (
            code.text(number).parse::<i32>().map(i64::from),
            is_loops_test,
        ) else {
            continue;
        };
        if is_size(code, number) && value >= 10 {
            found.extend(enlargements(number, &equals[&line_and_text(number)], value));
        }
        let mut offer = |kind, other: i64, penalty| {
            found.push(
                Candidate::new(kind, [replace(number, other.to_string())]).with_penalty(penalty),
            );
        };
        if value <= 10_000 {
            offer(Kind::OffByOne, value + 1, 0);
            offer(Kind::OffByOne, value - 1, if value == 0 { 10 } else { 0 });
        }
        if (0..=3).contains(&value) {
            (0..=3)
                .filter(|other: &i64| other.abs_diff(value) > 1)
                .for_each(|other| offer(Kind::OffByOne, other, 30));
        }
        if value.abs() == 1 {
            offer(Kind::Operator, -value, 10);
        }
    }
    found
}

/// The equal sizes on a line grow together if they can: one side of a board may pass by luck.
fn enlargements(number: Node, twins: &[Node], value: i64) -> Vec<Candidate> {
    // A board has two walls, and a game lasts less than 10,100 seconds.
    let sizes = [102, 10_101].into_iter().filter(|&size| size > value);
    let both_ways = |(place, size): (i32, i64)| {
        [(twins, 0), (&[number], 5)].map(|(grown, penalty)| {
            let edits = grown.iter().map(|&node| replace(node, size.to_string()));
            Candidate::new(Kind::Enlarge, edits).with_penalty(place + penalty)
        })
    };
    (0..).zip(sizes).flat_map(both_ways).collect()
}

/// Whether it could be the length of an array.
fn is_size(code: &Code, number: Node) -> bool {
    number
        .parent()
        .is_some_and(|parent| !code.is_comparison(parent))
}

/// One letter for another that the program has, and the two turns for each other.
fn letters(code: &Code) -> Vec<Candidate> {
    let letter = |node: Node| match code.text(node).as_bytes() {
        &[_, letter, _] if letter.is_ascii_alphabetic() => {
            Some((node.start_byte() + 1, char::from(letter)))
        }
        _ => None,
    };
    let letters = Vec::from_iter(code.all(STRINGS).filter_map(letter));
    let alphabet = BTreeSet::from_iter(letters.iter().map(|(_, letter)| *letter).chain(['L', 'D']));
    let put = |at: usize, letter: char| (at..at + 1, letter.to_string());

    let exchange = |&(at, letter): &(usize, char)| match letter {
        'L' => Some(put(at, 'D')),
        'D' => Some(put(at, 'L')),
        _ => None,
    };
    let mut found = vec![Candidate::new(
        Kind::Letter,
        letters.iter().filter_map(exchange),
    )];
    let mut counts = BTreeMap::new();
    for &(_, letter) in &letters {
        *counts.entry(letter).or_insert(0) += 1;
    }
    for &(at, letter) in &letters {
        let is_odd = counts[&letter] == 1;
        for &other in alphabet.iter().filter(|&&other| other != letter) {
            found.push(
                Candidate::new(Kind::Letter, [put(at, other)]).with_penalty(if is_odd {
                    -15
                } else {
                    20
                }),
            );
        }
    }
    found
}

fn methods(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for call in code.all(CALLS) {
        let Some((receiver, method)) = code.receiver_and_method(call) else {
            continue;
        };
        let start = call.start_byte() + receiver.len() + 1;
        for pair in METHODS.iter().filter(|pair| pair.contains(&method)) {
            let other = pair[usize::from(pair[0] == method)];
            let is_foreign = other == code.pick("shift", "popleft");
            if !is_foreign && (method != "pop" || !code.language.is_c_or_cpp()) {
                found.push(Candidate::new(
                    Kind::Method,
                    [(start..start + method.len(), other.into())],
                ));
            }
        }
        if code.is_python() && method == "pop" {
            let index = if arguments(call).is_empty() { "0" } else { "" };
            found.push(Candidate::new(
                Kind::Method,
                [replace(call, format!("{receiver}.pop({index})"))],
            ));
        }
    }
    found
}
