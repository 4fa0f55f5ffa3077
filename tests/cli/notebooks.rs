//! Judging a Jupyter notebook.

use std::fs;

use serde_json::json;

use crate::support::{ROOT, Workspace, assert_has};

#[test]
#[ignore = "needs Python 3"]
fn a_notebooks_fault_is_given_with_its_cell_and_the_fix_is_a_program() {
    let wrong = fs::read_to_string(format!("{ROOT}/examples/snake.py")).unwrap();
    let lines = Vec::from_iter(wrong.split_inclusive('\n'));
    let notebook = json!({ "cells": [
        { "cell_type": "code", "source": ["!pip install nothing"] },
        { "cell_type": "code", "source": lines[..8] },
        { "cell_type": "markdown", "source": ["The game"] },
        { "cell_type": "code", "source": lines[8..] },
    ]});
    let workspace = Workspace::with("뱀.ipynb", serde_json::to_string_pretty(&notebook).unwrap());
    workspace.baem("뱀.ipynb").refuses("run `baem judge`");

    let ran = workspace.baem("judge 뱀.ipynb --fix fixed.py");
    assert_has(&ran.out, "on line 16 (cell 4, line 7)");
    assert_has(&ran.out, "\n뱀.ipynb: cell 4, line 7: moves the tail");
    workspace.baem("judge --json fixed.py").verdict("AC");

    let report = workspace
        .baem("judge --json --no-search 뱀.ipynb")
        .verdict("WA");
    assert_eq!(report["faults"][0]["line"], 14);
    assert_eq!(
        report["faults"][0]["cell"],
        json!({ "number": 4, "line": 5 })
    );
    assert_has(&report["notes"], "Line 14 is cell 4, line 5.");
}

#[test]
fn a_damaged_notebook_is_named_and_a_fix_is_never_saved_as_a_notebook() {
    let workspace = Workspace::with("a.ipynb", "{\"cells\": [");
    workspace
        .baem("judge a.ipynb")
        .refuses("a.ipynb: this file is not a Jupyter notebook");
    workspace
        .baem("judge a.ipynb --fix b.ipynb")
        .refuses("with .py");
}
