//! Fixes a compile error that is one token from right: a missing or stray symbol, a misspelt name, or
//! a missing import.

use std::collections::BTreeMap;

use super::rules::{Candidate, quote};
use super::variants::Variants;
use super::verification::games_for_fix;
use super::{Change, Repair};
use crate::internal::build::build;
use crate::internal::contest::Language;
use crate::internal::diagnose::first_failure;
use crate::internal::plan::{Plan, Stage};
use crate::internal::report::{Fix, NoFix};
use crate::internal::runner::Runner;
use crate::internal::source::edit::{apply, insert_at, replace};
use crate::internal::source::java;
use crate::internal::source::syntax::{Code, Node};
use crate::internal::text::reasons;

/// Each edit needs a build of its own.
const MAX_BUILDS: usize = 8;
/// Only this many tokens are edited, from the end of the line above the error on.
const MAX_TOKENS: usize = 80;
const SYMBOLS: [&str; 7] = [";", ":", ")", "]", "}", ",", "("];
/// Names that a program may use only once, and so may never spell correctly.
const LIBRARY_NAMES: &str = "println printf scanf cout cin endl return while break continue String System Scanner \
    nextInt parseInt readLine length size push_back make_pair first second front empty isEmpty true false \
    flush write close equals contains charAt nextToken StringTokenizer BufferedReader ArrayList LinkedList HashMap \
    pop_front pop_back push_front deque queue vector";

/// Classes of `java.util` and `java.io` that solutions use.
const JAVA_CLASSES: [(&str, &str); 2] = [
    (
        "util",
        "ArrayDeque ArrayList Arrays Deque HashMap HashSet LinkedList List Map Queue Scanner Set StringTokenizer",
    ),
    (
        "io",
        "BufferedReader BufferedWriter IOException InputStreamReader OutputStreamWriter",
    ),
];

/// `line` is the line of the compiler's first error. Gives `None` if no edit makes the source build.
pub async fn repair_compile_error<R: Runner>(
    variants: &Variants<'_>,
    line: usize,
    runner: &mut R,
    plan: &Plan<'_>,
) -> Result<Option<Repair>, R::Error> {
    let Ok(code) = Code::editable(&variants.text, variants.given.language) else {
        return Ok(None);
    };
    let (games, counts) = games_for_fix(plan, 0);
    let mut building = Vec::new();
    for candidate in candidates(&code, line).into_iter().take(MAX_BUILDS) {
        plan.begin(Stage::CheckingFix(games.len()));
        let Ok(mut built) = build(variants.as_saved(&candidate.edits), runner, plan.limits).await?
        else {
            continue;
        };
        let fix = Fix::new(variants.given, &variants.for_user(&candidate.edits), counts);
        let changes = vec![Change {
            candidate,
            is_trap: true,
            shown_by: None,
        }];
        if first_failure(&mut built.program, plan, &games, &|| false)
            .await?
            .is_none()
        {
            return Ok(Some(Repair {
                result: Ok(fix),
                changes,
            }));
        }
        building.push(changes);
    }
    // If several edits build and none passes, baem cannot tell which one the author meant.
    let only = building.pop().filter(|_| building.is_empty());
    Ok(only.map(|changes| Repair {
        result: Err(NoFix::NoneFound),
        changes,
    }))
}

fn candidates(code: &Code, line: usize) -> Vec<Candidate> {
    let is_token = |node: &Node| {
        node.is_leaf() && !node.byte_range().is_empty() && !node.kind().ends_with("comment")
    };
    let tokens = Vec::from_iter(code.root().descendants().filter(is_token));
    // A compiler often notices a missing symbol only on the next line.
    let above = tokens
        .iter()
        .rfind(|token| token.first_line() < line)
        .map_or(line, |token| token.first_line());
    let near = tokens
        .iter()
        .filter(|token| (above..=line).contains(&token.first_line()));
    let near = Vec::from_iter(near.copied().take(MAX_TOKENS));

    let errors = syntax_errors(code);
    let parses_better = |candidate: &Candidate| {
        let text = apply(code.whole(), &candidate.edits);
        Code::of(&text, code.language).is_some_and(|edited| syntax_errors(&edited) < errors)
    };
    let mut found = Vec::from_iter(
        symbol_edits(code, &near, tokens.last())
            .into_iter()
            .filter(parses_better),
    );
    found.splice(
        found.len().min(MAX_BUILDS / 2)..found.len().min(MAX_BUILDS / 2),
        name_edits(code, &near, &tokens),
    );
    found.splice(..0, imports(code, &near));
    let mut texts = Vec::new();
    found.retain(|candidate| {
        let text = apply(code.whole(), &candidate.edits);
        let is_new = !texts.contains(&text);
        texts.push(text);
        is_new
    });
    found
}

fn syntax_errors(code: &Code) -> usize {
    let is_missing =
        |node: &Node| node.is_leaf() && !node.is_named() && node.byte_range().is_empty();
    code.root()
        .descendants()
        .filter(|node| node.kind() == "ERROR" || is_missing(node))
        .count()
}

/// Edits at the end of a line come first, because most symbols go missing there.
fn symbol_edits(code: &Code, near: &[Node], last: Option<&Node>) -> Vec<Candidate> {
    let missing = reasons::missing_token();
    let mut found = Vec::new();
    for (place, &token) in near.iter().enumerate().rev() {
        let ends_line = near
            .get(place + 1)
            .is_none_or(|next| next.first_line() > token.first_line());
        let penalty = i32::from(!ends_line);
        let added = SYMBOLS.map(|symbol| insert_at(token.end_byte(), symbol));
        found.extend(added.map(|edit| {
            Candidate::new([edit])
                .because(&missing)
                .at(token)
                .with_penalty(penalty)
        }));
        let others: &[&str] = match code.text(token) {
            "=" => &["=="],
            "==" => &["="],
            "," | ":" | "." | ";" => &["", ";", ",", ":"],
            "(" | ")" | "[" | "]" | "{" | "}" => &["", ")", "]"],
            _ => &[],
        };
        let reason = reasons::wrong_token(quote(code.text(token)));
        let replaced = others
            .iter()
            .map(|other| Candidate::new([replace(token, *other)]));
        found.extend(replaced.map(|edit| edit.because(&reason).with_penalty(penalty)));
    }
    let closed = last.map(|last| {
        Candidate::new([insert_at(last.end_byte(), format!("{}}}", code.line_end))]).at(*last)
    });
    found.extend(closed.map(|edit| edit.because(&missing).with_penalty(2)));
    found.sort_by_key(|candidate| candidate.penalty);
    found
}

/// Imports the package of a Java class that is used without an import.
fn imports(code: &Code, near: &[Node]) -> Vec<Candidate> {
    let imported = |token: &Node| {
        let class = code.text(*token);
        let (package, _) = JAVA_CLASSES
            .iter()
            .find(|(_, classes)| classes.split(' ').any(|known| known == class))?;
        let is_imported = java::is_imported(code, &format!("java.{package}"), class);
        let first = code
            .root()
            .parts()
            .find(|node| node.kind() != "package_declaration")?;
        let edit = insert_at(
            first.start_byte(),
            format!("import java.{package}.*;{}", code.line_end),
        );
        (!is_imported).then(|| {
            Candidate::new([edit])
                .because(&reasons::not_imported(class))
                .at(*token)
        })
    };
    near.iter()
        .filter(|_| code.language == Language::Java)
        .filter_map(imported)
        .collect()
}

/// Replaces a name that is used only once with the names that are spelt most like it.
fn name_edits(code: &Code, near: &[Node], tokens: &[Node]) -> Vec<Candidate> {
    let is_name = |token: &&Node| token.kind().ends_with("identifier");
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let names = tokens.iter().filter(is_name).map(|token| code.text(*token));
    for name in names.chain(LIBRARY_NAMES.split_whitespace()) {
        *counts.entry(name).or_default() += 1;
    }
    let mut found = Vec::new();
    for &token in near
        .iter()
        .rev()
        .filter(is_name)
        .filter(|token| counts[code.text(**token)] == 1)
    {
        let name = code.text(token);
        let others = Vec::from_iter(counts.keys().copied().filter(|other| *other != name));
        let other_case = others
            .iter()
            .copied()
            .filter(|other| other.eq_ignore_ascii_case(name));
        let meant = other_case.chain(similar::get_close_matches(name, &others, 3, 0.5));
        let reason = reasons::unknown_name(quote(name));
        found.extend(meant.map(|meant| Candidate::new([replace(token, meant)]).because(&reason)));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_class_is_said_to_lack_an_import_only_if_it_does() {
        for (opening, lacks_import) in [
            ("import java.io.*;", true),
            ("// import java.util.*;", true),
            ("import java.util.*;", false),
            ("import java.util.Scanner;", false),
        ] {
            let text = format!("{opening}\nclass Main {{\n  Scanner in;\n}}\n");
            let first = candidates(&Code::of_java(&text), 3).remove(0);
            let blames_import = first.reason == Some(reasons::not_imported("Scanner"));
            assert_eq!(blames_import, lacks_import, "{opening}");
        }
    }
}
