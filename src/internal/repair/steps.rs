//! Stops a variant that never ends. The variant counts its own steps, so it is stopped at the same
//! point on every computer. A step is one pass through a loop, or one call of a function.

use crate::Game;
use crate::internal::source::edit::{Edit, apply, insert_at, replace};
use crate::internal::source::python;
use crate::internal::source::syntax::{BLOCKS, CALLS, Code, FUNCTIONS, LOOPS, Node, arguments, is};

/// The exit code of a variant that has used up its steps.
pub const OUT_OF_STEPS: i32 = 86;

/// A variant that has a step limit in its text. It needs only its limit to be complete.
pub struct CountingScript {
    before_limit: String,
    after_limit: String,
}

/// About how many steps a wasteful program takes on a game: it looks at every cell, apple and turn
/// in each second, and first fills some arrays.
pub fn wasteful_steps(game: &Game) -> u64 {
    let items = (game.apples().len() + game.turns().len()) as u64;
    (crate::solve(game).second + 30) * (u64::from(game.board()).pow(2) + items + 500)
}

impl CountingScript {
    pub fn new(code: &Code) -> Self {
        let (at, [before, after]) = if code.is_python() {
            let future_imports = code.all(&["future_import_statement"]);
            let at = future_imports.last().map_or(0, |last| last.end_byte());
            // Iterators count faster than a Python function could, and need no stack frame.
            let counter = [
                "\nimport itertools as baem_tools, os as baem_os\n\
                 baem_step = baem_tools.chain(baem_tools.repeat(True, "
                    .to_owned(),
                format!("), map(baem_os._exit, baem_tools.repeat({OUT_OF_STEPS}))).__next__\n"),
            ];
            (at, counter)
        } else {
            // JavaScript moves both declarations to the top.
            let counter = [
                "\nvar baem_steps;\n\
                 function baem_step() { if ((baem_steps = (baem_steps ?? 0) + 1) > "
                    .to_owned(),
                format!(") globalThis.process.exit({OUT_OF_STEPS}); }}\n"),
            ];
            (usize::MAX, counter)
        };
        let text = apply(code.whole(), &counting_edits(code, "baem_step()"));
        let (top, bottom) = text.split_at(at.min(text.len()));
        Self {
            before_limit: format!("{top}{before}"),
            after_limit: format!("{after}{bottom}"),
        }
    }

    pub fn with_limit(&self, steps: u64) -> String {
        format!("{}{steps}{}", self.before_limit, self.after_limit)
    }
}

/// Gives the edits that put a call of `step` into every loop and function.
pub fn counting_edits(code: &Code, step: &str) -> Vec<Edit> {
    let is_constant = |node: Node| is(node, FUNCTIONS) && code.text(node).contains("constexpr");
    let mut edits = Vec::new();
    for node in code.all(LOOPS).chain(code.all(FUNCTIONS)) {
        let Some(body) = node.child_by_field_name("body") else {
            continue;
        };
        // The C++ compiler may run such a function itself, and could not call ours.
        if code.language.is_c_or_cpp() && node.ancestors().chain([node]).any(is_constant) {
            continue;
        }
        if code.is_python() {
            edits.extend(body.parts().next().map(|first| before(code, first, step)));
        } else if is(body, BLOCKS) {
            edits.push(insert_at(body.start_byte() + 1, format!(" {step};")));
        } else if is(node, LOOPS) {
            edits.push(insert_at(body.start_byte(), format!("{{ {step}; ")));
            edits.push(insert_at(body.end_byte(), " }"));
        }
    }
    if code.is_python() {
        edits.extend(without_waiting(code));
        let comprehensions = code.all(&["for_in_clause"]);
        edits.extend(comprehensions.map(|node| insert_at(node.end_byte(), format!(" if {step}"))));
    }
    edits
}

fn before(code: &Code, statement: Node, step: &str) -> Edit {
    let separator = match code.indent(statement) {
        Some(indent) => format!("\n{indent}"),
        None => "; ".to_owned(),
    };
    insert_at(statement.start_byte(), format!("{step}{separator}"))
}

/// On an empty `queue.Queue`, `get()` waits for ever and takes no steps. `get(False)` crashes.
fn without_waiting(code: &Code) -> Vec<Edit> {
    if !python::imports(code)
        .iter()
        .any(|import| import.package() == "queue")
    {
        return Vec::new();
    }
    code.all(CALLS)
        .filter(|call| code.callee(*call).ends_with(".get") && arguments(*call).is_empty())
        .filter_map(|call| Some(replace(call.child_by_field_name("arguments")?, "(False)")))
        .collect()
}
