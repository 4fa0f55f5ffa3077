//! Puts calls of the logger around every statement and test. Such a call is a probe.

use std::ops::Range;

use super::access::{Access, Mention, mentions};
use super::declarations::{Declarations, is_declaration, is_function, parent_is};
use super::logger::Calls;
use super::{Site, SiteKind, SourceMap};
use crate::internal::contest::Language;
use crate::internal::source::edit::{Edit, insert_at};
use crate::internal::source::syntax::{
    BLOCKS, Code, Kinds, LOOPS, Node, STRINGS, condition, is, within,
};

/// The nodes whose parts are statements, besides the `BLOCKS`.
const STATEMENT_LISTS: Kinds = &[
    "else_clause",
    "case_statement",
    "labeled_statement",
    "switch_block_statement_group",
    "switch_case",
    "switch_default",
];
const SWITCHES: Kinds = &["switch_statement", "switch_expression"];

struct Prober<'a> {
    code: &'a Code<'a>,
    names: Declarations<'a>,
    calls: Calls,
    sites: Vec<Site>,
    /// The text to put before some code, outermost first.
    openings: Vec<Edit>,
    /// The text to put after some code, outermost first.
    closings: Vec<Edit>,
}

pub fn of(code: &Code) -> (Vec<Edit>, SourceMap) {
    let mut prober = Prober {
        code,
        names: Declarations::new(code),
        calls: Calls(code.language),
        sites: Vec::new(),
        openings: Vec::new(),
        closings: Vec::new(),
    };
    for node in code.root().descendants().filter(|node| node.is_named()) {
        prober.visit(node);
    }
    let edits = prober.closings.into_iter().rev().chain(prober.openings);
    let map = SourceMap {
        sites: prober.sites,
        variables: prober.names.variables,
    };
    (edits.collect(), map)
}

impl<'a> Prober<'a> {
    fn visit(&mut self, node: Node<'a>) -> Option<()> {
        if is_function(node) {
            return self.function(node);
        }
        match node.kind() {
            "field_declaration" if self.code.language == Language::Java => self.java_field(node),
            "for_in_statement" | "enhanced_for_statement" | "for_range_loop" => self.for_each(node),
            "for_statement" if self.code.is_python() => self.for_each(node),
            _ if is(node, LOOPS) => self.other_loop(node),
            "if_statement" | "elif_clause" => self.tests(node, condition(node)?),
            "conditional_expression" | "ternary_expression" => {
                self.tests(node, condition(node).or(node.parts().nth(1))?)
            }
            "break_statement" => {
                let is_left = |outer: &Node| is(*outer, LOOPS) || is(*outer, SWITCHES);
                let left = node.ancestors().find(is_left);
                let whole = left.filter(|left| is(*left, LOOPS))?.byte_range();
                self.statement(node, SiteKind::Break(whole))
            }
            "return_statement" | "continue_statement" | "raise_statement" | "throw_statement" => {
                self.statement(node, SiteKind::Jump)
            }
            "expression_statement" | "delete_statement" => {
                self.statement(node, SiteKind::Statement)
            }
            _ if is_declaration(node) => self.statement(node, SiteKind::Statement),
            _ => None,
        }
    }

    fn statement(&mut self, node: Node<'a>, kind: SiteKind) -> Option<()> {
        if !is_statement(self.code, node) || !runs_with_program(self.code, node) {
            return None;
        }
        let goes_on = kind == SiteKind::Statement;
        let (site, looks) = self.add_site(kind, node, &[node]);
        let after = String::from_iter(
            looks
                .iter()
                .filter(|_| goes_on)
                .map(|look| format!("; {look}")),
        );
        // A statement may be the whole body of an `if`, but braces would hide a declaration.
        let (open, close) = match () {
            _ if self.code.is_python() => ("", ""),
            _ if is_declaration(node) && !after.is_empty() => ("", ";"),
            _ if is_declaration(node) => ("", ""),
            _ if !after.is_empty() => ("{ ", "; }"),
            _ => ("{ ", " }"),
        };
        let before = format!("{open}{}; ", self.calls.ran(site));
        self.wrap(node.byte_range(), before, after + close)
    }

    fn function(&mut self, function: Node<'a>) -> Option<()> {
        let body = function.child_by_field_name("body");
        let body = body.filter(|body| is(*body, BLOCKS) && runs_with_program(self.code, *body))?;
        let mut probes = Vec::new();
        // C gives its global variables their values before any statement runs.
        if self.code.language.is_c_or_cpp() && self.code.function_name(function) == "main" {
            let is_global = |node: &Node| is_declaration(*node) && node.id() < function.id();
            for global in self.code.root().parts().filter(is_global) {
                probes.extend(self.ran(SiteKind::Statement, global, &[global]));
            }
        }
        let is_list = |part: &Node| matches!(part.field_name(), Some("parameters" | "parameter"));
        let header = function.descendants().take_while(|node| *node != body);
        let parameters = Vec::from_iter(header.filter(is_list).take(1));
        let place = parameters.first().copied().unwrap_or(function);
        probes.extend(self.ran(SiteKind::Entry(function.byte_range()), place, &parameters));
        self.begin_with(body, &probes)
    }

    /// A field gets its value outside any method, so its probes go into an initializer.
    fn java_field(&mut self, field: Node<'a>) -> Option<()> {
        let modifiers = within(field, &["modifiers"]).next();
        let has = |word| modifiers.is_some_and(|list| self.code.text(list).contains(word));
        let is_top_level = field.ancestors().nth(2) == Some(self.code.root());
        let is_set_later = has("final") && !self.code.text(field).contains('=');
        if !parent_is(field, &["class_body"]) || is_set_later || has("static") && !is_top_level {
            return None;
        }
        let word = if has("static") { "static" } else { "" };
        let probes = self.ran(SiteKind::Statement, field, &[field]).join("; ");
        self.wrap(
            field.byte_range(),
            String::new(),
            format!(" {word} {{ {probes}; }}"),
        )
    }

    fn for_each(&mut self, node: Node<'a>) -> Option<()> {
        let body = node.child_by_field_name("body");
        let body = body.filter(|_| runs_with_program(self.code, node))?;
        let header = Vec::from_iter(node.parts().take_while(|part| *part != body));
        let kind = SiteKind::LoopTest(node.byte_range());
        let (site, mut probes) = self.add_site(kind, *header.last()?, &header);
        probes.insert(0, self.calls.test(site, self.code.pick("True", "0 < 1")));

        let ended = self.calls.test(site, self.code.pick("False", "1 < 0"));
        let label = node
            .parent()
            .filter(|parent| parent.kind() == "labeled_statement");
        let (before, after) = match self.code.is_python() {
            true => (
                String::new(),
                format!("\n{}{ended}", self.code.indent(node)?),
            ),
            false => ("{ ".into(), format!("; {ended}; }}")),
        };
        self.wrap(label.unwrap_or(node).byte_range(), before, after);
        self.begin_with(body, &probes)
    }

    /// The variables of a `for` are logged just before its condition is tested.
    fn other_loop(&mut self, node: Node<'a>) -> Option<()> {
        let body = node.child_by_field_name("body");
        let body = body.filter(|_| runs_with_program(self.code, node))?;
        let is_step = |part: &Node| {
            matches!(
                part.field_name(),
                Some("initializer" | "init" | "update" | "increment")
            )
        };
        let steps = Vec::from_iter(node.parts().filter(is_step));
        let mut probes = match steps.last() {
            Some(&last) => self.ran(SiteKind::Statement, last, &steps),
            None => Vec::new(),
        };
        match condition(node).filter(|test| is_testable(self.code, *test)) {
            Some(test) => {
                let before = String::from_iter(probes.iter().map(|probe| format!("{probe} && ")));
                self.wrap(test.byte_range(), before + "(", ")".into());
                self.tests(node, test)
            }
            None => {
                let (site, _) = self.add_site(SiteKind::LoopTest(node.byte_range()), node, &[]);
                probes.push(self.calls.test(site, "0 < 1"));
                self.begin_with(body, &probes)
            }
        }
    }

    /// Each operand of `and`, `or` and `not` is a test of its own.
    fn tests(&mut self, whole: Node<'a>, test: Node<'a>) -> Option<()> {
        let is_compound = match test.kind() {
            "parenthesized_expression" | "boolean_operator" | "not_operator" => true,
            "binary_expression" | "unary_expression" => {
                matches!(
                    self.code.operator(test),
                    "&&" | "||" | "!" | "and" | "or" | "not"
                )
            }
            _ => false,
        };
        if is_compound {
            for operand in test
                .parts()
                .filter(|part| part.kind() != "line_continuation")
            {
                self.tests(whole, operand);
            }
            return None;
        }
        if !is_testable(self.code, test) || !runs_with_program(self.code, test) {
            return None;
        }
        let kind = match is(whole, LOOPS) {
            true => SiteKind::LoopTest(whole.byte_range()),
            // Python's later `elif` and `else` are beside an `elif`, and not inside it.
            false if whole.kind() == "elif_clause" => {
                SiteKind::Test(whole.start_byte()..whole.parent()?.end_byte())
            }
            false => SiteKind::Test(whole.byte_range()),
        };
        let (site, looks) = self.add_site(kind, test, &[test]);
        let (before, after) = self.calls.around_test(site, &looks);
        self.wrap(test.byte_range(), before, after)
    }

    /// Adds a site, and gives the calls that log it together with its variables.
    fn ran(&mut self, kind: SiteKind, place: Node<'a>, parts: &[Node<'a>]) -> Vec<String> {
        let (site, mut probes) = self.add_site(kind, place, parts);
        probes.insert(0, self.calls.ran(site));
        probes
    }

    /// Gives the site's number, and the calls that log the variables which its `parts` may change.
    fn add_site(
        &mut self,
        kind: SiteKind,
        place: Node,
        parts: &[Node<'a>],
    ) -> (usize, Vec<String>) {
        let site = self.sites.len();
        let mentioned = parts
            .iter()
            .flat_map(|part| mentions(self.code, &self.names, *part));
        let mentioned = Vec::from_iter(mentioned);
        let each_once = |accesses: &[Access]| {
            let mut chosen: Vec<Mention> = Vec::new();
            for mention in mentioned
                .iter()
                .filter(|mention| accesses.contains(&mention.access))
            {
                let is_same =
                    |other: &Mention| other.declaration.variable == mention.declaration.variable;
                if !chosen.iter().any(is_same) {
                    chosen.push(*mention);
                }
            }
            chosen
        };
        let variables = |accesses| {
            let chosen = each_once(accesses).into_iter();
            chosen.map(|mention| mention.declaration.variable).collect()
        };
        self.sites.push(Site {
            kind,
            line: place.first_line(),
            bytes: place.byte_range(),
            reads: variables(&[Access::Read, Access::Pass, Access::Update]),
            writes: variables(&[Access::Update, Access::Assign]),
        });
        let changed = each_once(&[Access::Pass, Access::Update, Access::Assign]);
        let look = |mention: &Mention| {
            self.calls
                .look(site, mention.declaration, self.code.text(mention.node))
        };
        (site, changed.iter().map(look).collect())
    }

    /// Puts probes at the start of the body of a loop or a function.
    fn begin_with(&mut self, body: Node, probes: &[String]) -> Option<()> {
        let probes = String::from_iter(probes.iter().map(|probe| format!("{probe}; ")));
        let first = body.parts().next();
        if self.code.is_python() {
            let line_break = self.code.indent(first?).map(|indent| format!("\n{indent}"));
            let text = probes + &line_break.unwrap_or_default();
            self.openings.push(insert_at(first?.start_byte(), text));
        } else if is(body, BLOCKS) {
            // Java's `super(…)` must come first.
            let kept_first =
                first.filter(|first| first.kind() == "explicit_constructor_invocation");
            let at = kept_first.map_or(body.start_byte() + 1, Node::end_byte);
            self.openings.push(insert_at(at, probes));
        } else {
            self.wrap(body.byte_range(), format!("{{ {probes}"), " }".into());
        }
        Some(())
    }

    fn wrap(&mut self, bytes: Range<usize>, before: String, after: String) -> Option<()> {
        self.openings.push(insert_at(bytes.start, before));
        self.closings.push(insert_at(bytes.end, after));
        Some(())
    }
}

/// Whether the node stands where several statements could. The start of a `for` does not.
fn is_statement(code: &Code, node: Node) -> bool {
    let is_body = matches!(
        node.field_name(),
        Some("body" | "consequence" | "alternative")
    );
    let is_in_switch_statement = parent_is(node, &["switch_rule"])
        && (node.ancestors().nth(2)).is_some_and(|switch| parent_is(switch, BLOCKS));
    // A docstring and "use strict" must stay first.
    let is_only_text =
        node.kind() == "expression_statement" && node.parts().all(|part| is(part, STRINGS));
    // A macro such as `FOR(i, n)` looks like a statement, but begins a loop.
    let is_macro = code.language.is_c_or_cpp() && !code.text(node).ends_with(';');
    let is_misread = node.parent().is_some_and(|parent| {
        parent
            .parts()
            .any(|part| part.kind() == "ERROR" && part.last_line() == node.first_line())
    });
    (is_body
        || is_in_switch_statement
        || parent_is(node, BLOCKS)
        || parent_is(node, STATEMENT_LISTS))
        && !is_only_text
        && !is_macro
        && !is_misread
}

/// False for code that the compiler may run itself, and for the body of a Python class.
fn runs_with_program(code: &Code, node: Node) -> bool {
    let is_owner = |outer: &Node| is_function(*outer) || outer.kind() == "class_definition";
    match node.ancestors().find(is_owner) {
        Some(owner) if code.language.is_c_or_cpp() => !code.text(owner).contains("constexpr"),
        Some(owner) => is_function(owner),
        None => !code.language.is_c_or_cpp(),
    }
}

/// Java knows that `while (true)` never ends, and may need that to compile what follows.
fn is_testable(code: &Code, test: Node) -> bool {
    let is_kept = code.language == Language::Java && test.kind() == "true";
    !is_kept
        && !is_declaration(test)
        && !matches!(test.kind(), "init_statement" | "empty_statement")
}
