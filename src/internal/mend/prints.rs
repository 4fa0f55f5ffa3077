//! Ways to leave a program printing its answer and nothing else.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::code::{
    BLOCKS, CALLS, Code, FUNCTIONS, IFS, LOOPS, STRINGS, arguments, body, is, is_in_loop, parts,
    replace, within,
};
use crate::internal::source::pattern;
use crate::internal::source::syntax::{Edit, ancestors};

const PRINT: &str = r"\A(?:(?:p?print|pprint\.pprint|(?:sys\.|process\.)?stdout\.write|console\.(?:log|table|dir)|System\.out\.print\w*|printf(?:_s)?|puts|putchar)\s*\(|(?:std::)?cout\b)";

/// One guess at which prints give the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quieting {
    /// As the user would make them.
    pub edits: Vec<Edit>,
    /// The same, with every line left in its place.
    pub in_place: Vec<Edit>,
    /// The lines that print something else, but for prompts.
    pub lines: Vec<usize>,
    pub prompts: Vec<usize>,
}

/// Likeliest first.
pub fn quietings(code: &Code) -> Vec<Quieting> {
    let print = pattern(PRINT);
    let statements = code.all(&["expression_statement"]);
    let prints = Vec::from_iter(
        statements.filter(|node| print.is_match(code.text(*node)) && !code.is_unused(*node)),
    );
    let (plain, labelled): (Vec<_>, Vec<_>) = prints
        .iter()
        .copied()
        .partition(|node| is_plain(code, *node));
    let closing = Vec::from_iter(plain.iter().copied().filter(|node| is_closing(code, *node)));

    let chosen = |nodes: &[Node<'_>], is_kept: &dyn Fn(Node) -> bool| -> BTreeSet<usize> {
        nodes
            .iter()
            .filter(|node| is_kept(**node))
            .map(Node::id)
            .collect()
    };
    let mut kept = vec![chosen(&closing, &|_| true)];
    kept.extend(
        plain
            .iter()
            .rev()
            .map(|one| chosen(&plain, &|node| code.text(node) == code.text(*one))),
    );
    kept.extend(
        closing
            .iter()
            .map(|one| chosen(&closing, &|node| code.text(node) != code.text(*one))),
    );
    kept.extend(
        labelled
            .iter()
            .rev()
            .map(|one| chosen(&labelled, &|node| code.text(node) == code.text(*one))),
    );

    kept.extend(closing.iter().map(|one| BTreeSet::from([one.id()])));

    let mut quietings = Vec::new();
    for kept in kept {
        let (kept, dropped): (Vec<_>, Vec<_>) =
            prints.iter().partition(|node| kept.contains(&node.id()));
        let quieting = quieting(code, &kept, &dropped);
        if !quieting.edits.is_empty() && !quietings.contains(&quieting) {
            quietings.push(quieting);
        }
    }
    quietings
}

/// Whether it prints one value, with no words.
fn is_plain(code: &Code, print: Node) -> bool {
    let is_blank = pattern(r#"\A["'](?:%l*[diu]|\\n|\s)*["']\z"#);
    let has_words = within(print, STRINGS)
        .chain(within(print, &["template_string"]))
        .any(|text| !is_blank.is_match(code.text(text)));
    !has_words && values(code, print).len() == 1
}

/// What it prints besides fixed text.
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
        let joins_text = code.operator(node) == "+" && within(node, STRINGS).count() > 0;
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

/// Whether the game is over when it runs, by the look of it.
fn is_closing(code: &Code, print: Node) -> bool {
    let later = std::iter::successors(print.next_named_sibling(), Node::next_named_sibling);
    !is_in_loop(print) || later.into_iter().any(|statement| code.leaves(statement))
}

fn quieting(code: &Code, kept: &[Node], dropped: &[Node]) -> Quieting {
    let line = |node: &Node| node.start_position().row + 1;
    let mut quieting = Quieting::default();
    let removed = removals(code, dropped);
    for statement in &removed {
        let next = statement.next_named_sibling();
        let is_prompt = dropped.contains(statement)
            && values(code, *statement).is_empty()
            && next.is_some_and(|next| !is(next, LOOPS) && code.reads(next));
        if is_prompt {
            &mut quieting.prompts
        } else {
            &mut quieting.lines
        }
        .push(line(statement));

        // Python needs something left in a block.
        let siblings = statement.parent().map(parts).unwrap_or_default();
        let is_last_left = siblings.last() == Some(statement)
            && siblings.iter().all(|other| removed.contains(other));
        let nothing = replace(*statement, code.pick("pass", ";"));
        quieting.edits.push(if code.is_python() && is_last_left {
            nothing.clone()
        } else {
            code.remove(*statement)
        });
        quieting.in_place.push(nothing);
    }

    let mut rewritten = Vec::new();
    for print in kept.iter().filter(|print| !is_plain(code, **print)) {
        rewritten.extend(unlabelled(code, *print));
        quieting.lines.push(line(print));
    }
    for call in code
        .all(CALLS)
        .filter(|call| code.is_python() && code.callee(*call) == "input")
    {
        if let [prompt] = arguments(call)[..] {
            rewritten.push(replace(prompt, ""));
            quieting.prompts.push(line(&prompt));
        }
    }
    quieting.edits.extend(rewritten.clone());
    quieting.in_place.extend(rewritten);
    quieting.lines.sort_unstable();
    quieting.lines.dedup();
    quieting
}

/// The largest statements that do nothing but those prints. A function that only prints is left
/// as it is, and its calls go.
fn removals<'a>(code: &'a Code, dropped: &[Node<'a>]) -> Vec<Node<'a>> {
    let mut idle = dropped.to_vec();
    let printers = Vec::from_iter(code.all(FUNCTIONS).filter(|function| {
        function
            .child_by_field_name("body")
            .is_some_and(|body| is_idle(body, dropped))
    }));
    let is_printer = |call: Node| {
        printers
            .iter()
            .any(|function| code.function_name(*function) == code.callee(call))
    };
    let calls = code.all(&["expression_statement"]).filter(|node| {
        node.named_child(0)
            .is_some_and(|call| is(call, CALLS) && is_printer(call))
    });
    idle.extend(calls);

    let is_statement = |node: &Node| is(*node, LOOPS) || node.kind() == "if_statement";
    let mut removed: Vec<Node> = Vec::new();
    for &statement in idle
        .iter()
        .filter(|node| !ancestors(**node).any(|outer| printers.contains(&outer)))
    {
        let outer = ancestors(statement).take_while(|outer| is_idle(*outer, &idle));
        let stands_alone = |node: &Node| node.parent().is_some_and(|parent| is(parent, BLOCKS));
        let largest = outer
            .filter(is_statement)
            .filter(stands_alone)
            .last()
            .unwrap_or(statement);
        if !removed.contains(&largest) {
            removed.push(largest);
        }
    }
    removed
}

fn is_idle(node: Node, idle: &[Node]) -> bool {
    let all_idle =
        |nodes: Vec<Node>| !nodes.is_empty() && nodes.into_iter().all(|inner| is_idle(inner, idle));
    match node.kind() {
        _ if idle.contains(&node) => true,
        _ if is(node, BLOCKS) || node.kind() == "else_clause" => all_idle(parts(node)),
        _ if is(node, LOOPS) => all_idle(body(node)),
        _ if is(node, IFS) => {
            let others = node
                .children_by_field_name("alternative", &mut node.walk())
                .collect();
            all_idle([body(node), others].concat())
        }
        _ => false,
    }
}

/// A print of one value among words, without the words.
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
