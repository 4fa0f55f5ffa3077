//! A fix may keep the undefined behaviour that its source had, and may add none.

use std::rc::Rc;

use baem::internal::report::NoFix;
use baem::internal::run::{Exit, Run};
use baem::internal::runner::OnFault;

use crate::search::{Interpreter, right_if};

const TEXT: &str = "int sum; int main() {\n  sum *= 1000;\n  if (t < n) return 0;\n}\n";
const OVERFLOW: &str = "a.c:2:7: runtime error: signed integer overflow\n";
const BELOW: &str = "a.c:3:7: runtime error: index -1 out of bounds\n";
const ABOVE: &str = "a.c:3:7: runtime error: index 101 out of bounds\n";

/// The only edit that passes is `t <= n`. With the faults of every run before that edit, and after.
fn is_fixed(before: &'static [&str], after: &'static [&str]) -> bool {
    let mut interpreter = Interpreter::new(|text, game| right_if(text.contains("t <= n"), game));
    interpreter.sanitized = Some(Rc::new(move |text, on_fault, game| {
        let mut faults = if text.contains("t <= n") {
            after
        } else {
            before
        };
        if on_fault == OnFault::Stop {
            faults = &faults[..faults.len().min(1)];
        }
        Run::new(game, Exit::Code(1), "", &faults.concat())
    }));
    match interpreter.search("a.c", TEXT) {
        Ok(_) => true,
        Err(NoFix::AddsFault) => false,
        Err(other) => panic!("{other:?}"),
    }
}

#[test]
fn a_fix_may_keep_old_faults_even_on_the_line_that_it_edits() {
    assert!(is_fixed(&[OVERFLOW, BELOW], &[OVERFLOW, BELOW]));
}

#[test]
fn an_old_fault_neither_excuses_nor_hides_a_new_one() {
    assert!(!is_fixed(&[], &[ABOVE]));
    assert!(!is_fixed(&[OVERFLOW], &[ABOVE]));
    assert!(!is_fixed(&[OVERFLOW], &[OVERFLOW, ABOVE]));
}

#[test]
fn the_other_end_of_an_array_is_another_fault() {
    assert!(!is_fixed(&[BELOW], &[ABOVE]));
}

#[test]
fn a_fix_adds_no_warning_of_undefined_behaviour() {
    let mut interpreter = Interpreter::new(|text, game| right_if(text.contains("t <= n"), game));
    interpreter.warnings = |text| match text.contains("t <= n") {
        true => "a.c:3:7: warning: 't' is used uninitialized [-Wuninitialized]",
        false => "",
    };
    assert_eq!(interpreter.search("a.c", TEXT), Err(NoFix::AddsFault));
}
