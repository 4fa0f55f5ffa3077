//! Guesses which prints to remove, so that a program prints only its answer.

use std::collections::BTreeSet;

use regex_lite::Regex;

use crate::internal::source::edit::{Edit, replace};
use crate::internal::source::pattern;
use crate::internal::source::syntax::{
    BLOCKS, CALLS, Code, FUNCTIONS, IFS, LOOPS, Node, STRINGS, arguments, body, is, parts, within,
};

const PRINT: &str = r"\A(?:(?:p?print|pprint\.pprint|(?:sys\.|process\.)?stdout\.write|console\.(?:log|table|dir)|System\.out\.print\w*|printf(?:_s)?|puts|putchar)\s*\(|(?:std::)?cout\b)";

const BLANK: &str = r#"\A["'](?:%l*[diu]|\\n|\s)*["']\z"#;
/// Each removal costs a build and some runs.
const MAX_REMOVALS: usize = 8;
/// Many guesses give the same removal, and each guess looks at every print.
const MAX_GUESSES: usize = 200;

/// One guess at which prints give the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintRemoval {
    /// The edits as the user would make them.
    pub edits: Vec<Edit>,
    /// The same edits, written so that every line keeps its number.
    pub in_place: Vec<Edit>,
    /// The lines with debugging prints. Prompts for input are listed separately.
    pub lines: Vec<usize>,
    pub prompts: Vec<usize>,
}

/// The likeliest removal comes first.
pub fn print_removals(code: &Code) -> Vec<PrintRemoval> {
    let (print, blank) = (pattern(PRINT), pattern(BLANK));
    let statements = code.all(&["expression_statement"]);
    let prints = Vec::from_iter(
        statements.filter(|node| is_print(code.text(*node), &print) && !code.is_unused(*node)),
    );
    let (plain, labelled): (Vec<_>, Vec<_>) = prints
        .iter()
        .copied()
        .partition(|node| is_plain(code, *node, &blank));
    let closing = Vec::from_iter(plain.iter().copied().filter(|node| is_closing(code, *node)));

    let by_text = |nodes: &[Node<'_>], one: Node, is_same: bool| -> BTreeSet<usize> {
        let is_kept = |node: &&Node| (code.text(**node) == code.text(one)) == is_same;
        nodes.iter().filter(is_kept).map(|node| node.id()).collect()
    };
    let guesses = [closing.iter().map(|node| node.id()).collect()]
        .into_iter()
        .chain(plain.iter().rev().map(|one| by_text(&plain, *one, true)))
        .chain(closing.iter().map(|one| by_text(&closing, *one, false)))
        .chain(
            labelled
                .iter()
                .rev()
                .map(|one| by_text(&labelled, *one, true)),
        )
        .chain(closing.iter().map(|one| BTreeSet::from([one.id()])));

    let mut tried = BTreeSet::new();
    let mut print_removals = Vec::new();
    for kept in guesses
        .take(MAX_GUESSES)
        .filter(|kept| tried.insert(kept.clone()))
    {
        let is_kept = |node: &Node| kept.contains(&node.id());
        let dropped = Vec::from_iter(prints.iter().copied().filter(|node| !is_kept(node)));
        let with_words = Vec::from_iter(labelled.iter().copied().filter(is_kept));
        let removal = removal(code, &with_words, &dropped);
        if !removal.edits.is_empty() && !print_removals.contains(&removal) {
            print_removals.push(removal);
        }
        if print_removals.len() == MAX_REMOVALS {
            break;
        }
    }
    print_removals
}

/// Only the start of the statement is matched, because a statement may be very long.
fn is_print(statement: &str, print: &Regex) -> bool {
    print.is_match(&String::from_iter(statement.chars().take(40)))
}

/// Whether the statement prints one value and no words.
fn is_plain(code: &Code, print: Node, blank: &Regex) -> bool {
    let has_words = within(print, STRINGS)
        .chain(within(print, &["template_string"]))
        .any(|text| !blank.is_match(code.text(text)));
    !has_words && values(code, print).len() == 1
}

/// The expressions that a statement prints, apart from fixed text.
fn values<'a>(code: &Code, print: Node<'a>) -> Vec<Node<'a>> {
    let Some(expression) = print.named_child(0) else {
        return Vec::new();
    };
    let mut waiting = if is(expression, CALLS) {
        arguments(expression)
    } else {
        vec![expression]
    };
    let mut values = Vec::new();
    while let Some(node) = waiting.pop() {
        let joins_text = code.operator(node) == "+" && within(node, STRINGS).next().is_some();
        match node.kind() {
            _ if code.operator(node) == "<<" || joins_text => waiting.extend(parts(node)),
            "string" | "template_string" => {
                waiting.extend(
                    within(node, &["interpolation", "template_substitution"])
                        .filter_map(|gap| gap.named_child(0)),
                );
            }
            "keyword_argument" => {}
            _ if is(node, STRINGS)
                || code.text(node).ends_with("cout")
                || code.text(node).ends_with("endl") => {}
            _ => values.push(node),
        }
    }
    values
}

/// Whether the print seems to run only when the game is over.
fn is_closing(code: &Code, print: Node) -> bool {
    let later = std::iter::successors(print.next_named_sibling(), |node| node.next_named_sibling());
    !code.is_in_loop(print)
        || later
            .take(MAX_GUESSES)
            .any(|statement| code.leaves(statement))
}

/// `labelled` are the prints that stay, but must lose the words around their value.
fn removal(code: &Code, labelled: &[Node], dropped: &[Node]) -> PrintRemoval {
    let line = |node: &Node| node.first_line();
    let mut removal = PrintRemoval::default();
    let removed = removals(code, dropped);
    let (removed_ids, dropped_ids) = (ids(&removed), ids(dropped));
    for statement in &removed {
        let next = statement.next_named_sibling();
        let is_prompt = dropped_ids.contains(&statement.id())
            && values(code, *statement).is_empty()
            && next.is_some_and(|next| !is(next, LOOPS) && code.reads(next));
        if is_prompt {
            &mut removal.prompts
        } else {
            &mut removal.lines
        }
        .push(line(statement));

        // Python needs something left in a block.
        let mut later = std::iter::successors(next, |node| node.next_named_sibling());
        let mut siblings = statement.parent().into_iter().flat_map(Node::parts);
        let is_last_left = later.all(|node| node.kind() == "comment")
            && siblings.all(|other| removed_ids.contains(&other.id()));
        let nothing = replace(*statement, code.pick("pass", ";"));
        removal.edits.push(if code.is_python() && is_last_left {
            nothing.clone()
        } else {
            code.remove(*statement)
        });
        removal.in_place.push(nothing);
    }

    let mut rewritten = Vec::new();
    for print in labelled {
        rewritten.extend(unlabelled(code, *print));
        removal.lines.push(line(print));
    }
    for call in code
        .all(CALLS)
        .filter(|call| code.is_python() && code.callee(*call) == "input")
    {
        if let [prompt] = arguments(call)[..] {
            rewritten.push(replace(prompt, ""));
            removal.prompts.push(line(&prompt));
        }
    }
    removal.edits.extend(rewritten.clone());
    removal.in_place.extend(rewritten);
    removal.lines.sort_unstable();
    removal.lines.dedup();
    removal
}

/// Gives the largest statements that do nothing except run the `dropped` prints. If a function only
/// prints, its calls are removed and the function stays.
fn removals<'a>(code: &'a Code, dropped: &[Node<'a>]) -> Vec<Node<'a>> {
    let idle = idle_nodes(code, dropped);
    let printers = Vec::from_iter(code.all(FUNCTIONS).filter(|function| {
        function
            .child_by_field_name("body")
            .is_some_and(|body| idle[body.id()])
    }));
    let names = BTreeSet::from_iter(printers.iter().map(|printer| code.function_name(*printer)));
    let calls = code.all(&["expression_statement"]).filter(|node| {
        node.named_child(0)
            .is_some_and(|call| is(call, CALLS) && names.contains(code.callee(call)))
    });
    let printing = Vec::from_iter(dropped.iter().copied().chain(calls));
    let idle = idle_nodes(code, &printing);

    let printers = ids(&printers);
    let is_in_printer = |node: &Node| node.ancestors().any(|outer| printers.contains(&outer.id()));
    let is_statement = |node: &Node| is(*node, LOOPS) || node.kind() == "if_statement";
    let stands_alone = |node: &Node| node.parent().is_some_and(|parent| is(parent, BLOCKS));
    let mut seen = BTreeSet::new();
    let mut removed = Vec::new();
    for statement in printing.into_iter().filter(|node| !is_in_printer(node)) {
        let outer = statement.ancestors().take_while(|outer| idle[outer.id()]);
        let largest = outer.filter(is_statement).filter(stands_alone).last();
        let largest = largest.unwrap_or(statement);
        if seen.insert(largest.id()) {
            removed.push(largest);
        }
    }
    removed
}

/// Tells for each node id whether the node does nothing except run the `printing` statements.
fn idle_nodes(code: &Code, printing: &[Node]) -> Vec<bool> {
    let printing = ids(printing);
    let mut idle = vec![false; code.root().descendants().count()];
    // Backwards, so that a node comes after those inside it.
    for node in code.root().descendants().rev() {
        let inner = match node.kind() {
            _ if is(node, BLOCKS) || node.kind() == "else_clause" => parts(node),
            _ if is(node, LOOPS) => body(node),
            _ if is(node, IFS) => {
                let is_other = |child: &Node| child.field_name() == Some("alternative");
                [body(node), node.children().filter(is_other).collect()].concat()
            }
            _ => Vec::new(),
        };
        idle[node.id()] = printing.contains(&node.id())
            || !inner.is_empty() && inner.iter().all(|inner| idle[inner.id()]);
    }
    idle
}

fn ids(nodes: &[Node]) -> BTreeSet<usize> {
    nodes.iter().map(|node| node.id()).collect()
}

/// Rewrites a print of one value with words, so that it prints only the value.
fn unlabelled(code: &Code, print: Node) -> Option<Edit> {
    let [value] = values(code, print)[..] else {
        return None;
    };
    let (expression, value) = (print.named_child(0)?, code.text(value));
    let text = match is(expression, CALLS).then(|| code.callee(expression)) {
        Some(callee) if callee.contains("printf") => format!("{callee}(\"%d\\n\", {value})"),
        Some(callee) => format!("{callee}({value})"),
        None => format!(
            "{} << {value}",
            code.text(expression).split('<').next()?.trim_end()
        ),
    };
    Some(replace(expression, text))
}
