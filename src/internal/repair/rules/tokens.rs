//! Edits of one token: an operator, a number, a letter or a method.

use std::collections::{BTreeMap, BTreeSet};

use super::{Candidate, quote};
use crate::internal::source::edit::replace;
use crate::internal::source::syntax::{
    BINARIES, CALLS, Code, IFS, LOOPS, NUMBERS, Node, STRINGS, arguments, condition, is, within,
};
use crate::internal::text::reasons;

/// The replacements to try for each operator or keyword, likeliest first.
const OPERATORS: [(&str, &[&str]); 28] = [
    ("<", &["<=", ">", ">="]),
    ("<=", &["<", ">=", ">"]),
    (">", &[">=", "<", "<="]),
    (">=", &[">", "<=", "<"]),
    ("==", &["!=", ">=", "<="]),
    ("!=", &["=="]),
    ("===", &["!=="]),
    ("!==", &["==="]),
    ("in", &["not in"]),
    ("not in", &["in"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("=", &["+="]),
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

/// Methods that are easy to mix up, such as those for the two ends of a queue.
const METHODS: [[&str; 2]; 26] = [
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
    ["has", "delete"],
    ["contains", "remove"],
    ["count", "erase"],
];

pub fn comparisons(code: &Code) -> Vec<Candidate> {
    operators(code, true)
}

/// Moves two walls at once, by making the same change to two comparisons of one test.
pub fn both_comparisons(code: &Code) -> Vec<Candidate> {
    let tests = code.all(IFS).chain(code.all(LOOPS)).filter_map(condition);
    let mut found = Vec::new();
    for test in tests.chain(code.all(&["return_statement"])) {
        // A sign's place tells the two ends of `0 <= row <= n` apart.
        let mut signs: BTreeMap<_, Vec<Node>> = BTreeMap::new();
        for comparison in within(test, BINARIES) {
            let is_bound =
                |(_, sign): &(usize, Node)| matches!(sign.kind(), "<" | "<=" | ">" | ">=");
            for (place, sign) in comparison.children().enumerate().filter(is_bound) {
                let is_near = comparison
                    .children()
                    .skip(place - 1)
                    .take(3)
                    .any(|side| is(side, NUMBERS));
                signs.entry((sign.kind(), is_near)).or_default().push(sign);
            }
        }
        for ((sign, _), nodes) in signs.into_iter().filter(|(_, nodes)| nodes.len() == 2) {
            let other = sign
                .strip_suffix('=')
                .map_or(format!("{sign}="), str::to_owned);
            found.push(Candidate::new(
                nodes.into_iter().map(|node| replace(node, &other)),
            ));
        }
    }
    found
}

/// Changes two neighbours on one line from 0 to 1, or from 1 to 0, as in `row, col = 0, 0`.
pub fn both_numbers(code: &Code) -> Vec<Candidate> {
    let numbers = Vec::from_iter(integers(code));
    let changed = |two: &[(Node, i64)]| match *two {
        [(one, value @ (0 | 1)), (other, same)]
            if same == value && one.first_line() == other.first_line() =>
        {
            Some(Candidate::new(
                [one, other].map(|node| replace(node, (1 - value).to_string())),
            ))
        }
        _ => None,
    };
    numbers.windows(2).filter_map(changed).collect()
}

pub fn other_operators(code: &Code) -> Vec<Candidate> {
    operators(code, false)
}

fn operators(code: &Code, of_comparisons: bool) -> Vec<Candidate> {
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
        if code.is_comparison(parent) != of_comparisons {
            continue;
        }
        for (place, &other) in (0..).zip(*others) {
            let fits = match text {
                "<" | ">" | "*" | "in" => is(parent, BINARIES),
                "=" => is_statement && !code.reads(parent),
                // A loop that never runs is no fix.
                "true" | "True" => !token
                    .ancestors()
                    .take(2)
                    .any(|outer| outer.kind() == "while_statement"),
                _ => !parent.kind().starts_with("string"),
            };
            if fits {
                found.push(Candidate::new([replace(token, other)]).with_penalty(15 * place));
            }
        }
    }
    found
}

pub fn numbers(code: &Code) -> Vec<Candidate> {
    let mut found = Vec::new();
    for (number, value) in integers(code) {
        let mut offer = |other: i64, penalty| {
            found.push(Candidate::new([replace(number, other.to_string())]).with_penalty(penalty));
        };
        if value <= 10_000 {
            offer(value + 1, 0);
            // The rule for adding and dropping a 1 writes `n` where this would write `n + 0`.
            let is_term = number
                .parent()
                .is_some_and(|sum| is(sum, BINARIES) && matches!(code.operator(sum), "+" | "-"));
            if value != 1 || !is_term {
                offer(value - 1, if value == 0 { 10 } else { 0 });
            }
        }
        if (0..=3).contains(&value) {
            (0..=3)
                .filter(|other: &i64| other.abs_diff(value) > 1)
                .for_each(|other| offer(other, 30));
        }
        if value.abs() == 1 {
            offer(-value, 20);
        }
    }
    found
}

/// Equal sizes on one line first grow together, as a board with one longer side may pass by luck.
pub fn larger_arrays(code: &Code) -> Vec<Candidate> {
    let mut equal_sizes: BTreeMap<_, Vec<Node>> = BTreeMap::new();
    for (number, value) in integers(code) {
        if value >= 10 && is_size(code, number) {
            let key = (number.first_line(), value);
            equal_sizes.entry(key).or_default().push(number);
        }
    }
    let mut found = Vec::new();
    for ((_, value), numbers) in equal_sizes {
        // A board has two walls, and a game lasts less than 10,100 seconds.
        let sizes = [102, 10_101].into_iter().filter(|&size| size > value);
        for (place, size) in (0..).zip(sizes) {
            let grown = |numbers: &[Node]| {
                Candidate::new(numbers.iter().map(|&node| replace(node, size.to_string())))
                    .because(&reasons::too_small(quote(code.text(numbers[0]))))
            };
            found.push(grown(&numbers).with_penalty(place));
            found.extend(
                numbers
                    .chunks(1)
                    .map(|one| grown(one).with_penalty(place + 5)),
            );
        }
    }
    found
}

/// Gives each integer with its value, except for the `1` of `while (1)`.
fn integers<'a>(code: &'a Code) -> impl Iterator<Item = (Node<'a>, i64)> {
    let is_loop_test = |number: &Node| {
        let mut outer = number.ancestors().take(2);
        outer.any(|outer| outer.kind() == "while_statement" && condition(outer) == Some(*number))
    };
    code.all(NUMBERS)
        .filter(move |number| !is_loop_test(number))
        .filter_map(|number| Some((number, code.text(number).parse::<i32>().ok()?.into())))
}

/// Whether the number could be the length of an array.
fn is_size(code: &Code, number: Node) -> bool {
    number
        .parent()
        .is_some_and(|parent| !code.is_comparison(parent))
}

/// Replaces a letter with another of the program's letters, or swaps `L` and `D` everywhere.
pub fn letters(code: &Code) -> Vec<Candidate> {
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
    let mut found = vec![Candidate::new(letters.iter().filter_map(exchange))];
    for &(at, letter) in &letters {
        let others = alphabet.iter().filter(|&&other| other != letter);
        found.extend(others.map(|&other| Candidate::new([put(at, other)])));
    }
    found
}

pub fn methods(code: &Code) -> Vec<Candidate> {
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
                found.push(Candidate::new([(
                    start..start + method.len(),
                    other.into(),
                )]));
            }
        }
        if code.is_python() && method == "pop" {
            let index = if arguments(call).is_empty() { "0" } else { "" };
            found.push(Candidate::new([replace(
                call,
                format!("{receiver}.pop({index})"),
            )]));
        }
    }
    found
}
