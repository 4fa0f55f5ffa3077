//! What surrounds a node: a loop, a function that is never called, or a statement that reads input.

use super::{BLOCKS, Code, FUNCTIONS, LOOPS, Node, is};

/// A line with one of these words probably reads input.
const READING_WORDS: [&str; 5] = ["input", "scanf", "cin", "read", "next"];

pub(super) struct Context {
    /// Where the `READING_WORDS` start, in order.
    reading_words: Vec<usize>,
    /// The surroundings of each node, by the node's id.
    nodes: Vec<Surroundings>,
}

#[derive(Clone, Default)]
struct Surroundings {
    is_in_loop: bool,
    is_unused: bool,
    is_in_reading_statement: bool,
}

impl Context {
    fn new(code: &Code) -> Self {
        let starts_of = |word| code.whole().match_indices(word).map(|(at, _)| at);
        let mut context = Self {
            reading_words: READING_WORDS.into_iter().flat_map(starts_of).collect(),
            nodes: vec![Surroundings::default()],
        };
        context.reading_words.sort_unstable();
        for node in code.root().descendants() {
            let Some(parent) = node.parent() else {
                continue;
            };
            let mut around = context.nodes[parent.id()].clone();
            around.is_in_loop |= is(parent, LOOPS);
            if is(parent, FUNCTIONS) {
                around.is_unused = around.is_unused || code.is_never_called(parent);
            }
            if is(parent, BLOCKS) {
                around.is_in_reading_statement = context.reads(code, node);
            }
            context.nodes.push(around);
        }
        context
    }

    fn reads(&self, code: &Code, node: Node) -> bool {
        let start = node.start_byte();
        let end = node.end_byte().min(code.line_around(start).end);
        let next = self.reading_words.partition_point(|&at| at < start);
        self.reading_words.get(next).is_some_and(|&at| at < end)
    }
}

impl Code<'_> {
    /// Whether the node is in a function that nothing calls.
    pub fn is_unused(&self, node: Node) -> bool {
        self.context().nodes[node.id()].is_unused
    }

    pub fn is_in_loop(&self, node: Node) -> bool {
        self.context().nodes[node.id()].is_in_loop
    }

    pub fn is_in_reading_statement(&self, node: Node) -> bool {
        self.context().nodes[node.id()].is_in_reading_statement
    }

    /// Whether the node's first line seems to read input.
    pub fn reads(&self, node: Node) -> bool {
        self.context().reads(self, node)
    }

    fn is_never_called(&self, function: Node) -> bool {
        let name = self.function_name(function);
        let is_called_by_runtime =
            matches!(name, "" | "main" | "run" | "constructor") || name.starts_with("__");
        !is_called_by_runtime && self.whole().matches(name).nth(1).is_none()
    }

    fn context(&self) -> &Context {
        self.context.get_or_init(|| Context::new(self))
    }
}
