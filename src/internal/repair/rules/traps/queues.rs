//! A queue that gets and loses its items at the same end.

use super::super::{Candidate, quote};
use crate::internal::contest::Language;
use crate::internal::source::edit::{Edit, replace};
use crate::internal::source::syntax::{
    CALLS, Code, IFS, Node, arguments, condition, is, statement_of,
};
use crate::internal::text::traps;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Add,
    Take,
    Look,
}

/// For each action, a method for the front of a queue and a method for its back. `(0)` stands for
/// that argument, and `(last)` for any other index.
fn methods(language: Language) -> &'static [(Action, &'static str, &'static str)] {
    use Action::{Add, Look, Take};
    match language {
        Language::Python => &[
            (Add, "appendleft", "append"),
            (Take, "popleft", "pop"),
            (Take, "pop(0)", "pop"),
        ],
        Language::JavaScript => &[(Add, "unshift", "push"), (Take, "shift", "pop")],
        Language::Java => &[
            (Add, "addFirst", "addLast"),
            (Add, "addFirst", "add"),
            (Add, "offerFirst", "offerLast"),
            (Add, "offerFirst", "offer"),
            (Add, "push", "addLast"),
            (Take, "pollFirst", "pollLast"),
            (Take, "poll", "pollLast"),
            (Take, "removeFirst", "removeLast"),
            (Take, "pop", "removeLast"),
            (Take, "remove(0)", "remove(last)"),
            (Look, "peekFirst", "peekLast"),
            (Look, "getFirst", "getLast"),
        ],
        _ => &[
            (Add, "push_front", "push_back"),
            (Add, "emplace_front", "emplace_back"),
            (Take, "pop_front", "pop_back"),
            (Look, "front", "back"),
        ],
    }
}

/// A call that uses one end of a queue.
struct Use<'a> {
    call: Node<'a>,
    queue: &'a str,
    action: Action,
    is_front: bool,
    /// The edit that makes the call use the other end.
    switch: Edit,
}

/// Makes the call that takes an item, or the call that adds one, use the other end.
pub fn wrong_ends(code: &Code) -> Vec<Candidate> {
    let uses = Vec::from_iter(code.all(CALLS).flat_map(|call| uses_of(code, call)));
    let block = |one: &Use| statement_of(one.call).and_then(Node::parent).map(Node::id);
    let mut found = Vec::new();
    for taking in uses.iter().filter(|one| one.action == Action::Take) {
        // Code that tests an item and then takes it out may mean to use that end.
        let test = taking
            .call
            .ancestors()
            .find(|outer| is(*outer, IFS))
            .and_then(condition);
        if test.is_some_and(|test| code.text(test).contains(&format!("{}[-1]", taking.queue))) {
            continue;
        }
        let same_end = uses
            .iter()
            .filter(|other| other.queue == taking.queue && other.is_front == taking.is_front);
        let adding = Vec::from_iter(same_end.clone().filter(|other| other.action == Action::Add));
        // The first cell is added before the game, at either end.
        let Some(last_added) = adding
            .iter()
            .rfind(|other| code.is_in_loop(other.call))
            .or(adding.last())
        else {
            continue;
        };
        let reason = traps::wrong_end(
            quote(code.callee(last_added.call)),
            quote(code.text(taking.call)),
        );
        let looks =
            same_end.filter(|other| other.action == Action::Look && block(other) == block(taking));
        let with_looks = looks.chain([taking]).map(|one| one.switch.clone());
        found.extend([
            Candidate::new([taking.switch.clone()]).because(&reason),
            Candidate::new(with_looks).because(&reason),
            Candidate::new([last_added.switch.clone()])
                .because(&reason)
                .with_penalty(10),
        ]);
    }
    found
}

fn uses_of<'a>(code: &'a Code, call: Node<'a>) -> Vec<Use<'a>> {
    let Some((queue, method)) = code.receiver_and_method(call) else {
        return Vec::new();
    };
    let given = Vec::from_iter(arguments(call).into_iter().map(|node| code.text(node)));
    let form = match (method, &given[..]) {
        ("pop" | "remove", ["0"]) => format!("{method}(0)"),
        ("pop", ["-1"]) => method.to_owned(),
        ("remove", [index]) if index.contains(".size()") => "remove(last)".to_owned(),
        ("pop", [_]) => return Vec::new(),
        _ => method.to_owned(),
    };
    let rows = methods(code.language).iter();
    let used = rows
        .filter(|(_, front, back)| form == *front || form == *back)
        .map(|&(action, front, back)| {
            let other = if form == front { back } else { front };
            let other = match action {
                _ if other.ends_with(')') => other.replace("last", &format!("{queue}.size() - 1")),
                Action::Add => format!("{other}{}", code.field(call, "arguments")),
                Action::Take | Action::Look => format!("{other}()"),
            };
            Use {
                call,
                queue,
                action,
                is_front: form == front,
                switch: replace(call, format!("{queue}.{other}")),
            }
        });
    used.collect()
}
