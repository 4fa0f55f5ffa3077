//! A Jupyter notebook as one program.

use std::path::Path;

use baem::internal::source::Source;
use baem::internal::source::notebook::{self, CellLine};
use baem::internal::text::Locale;
use serde_json::{Value, json};

fn read(bytes: &[u8]) -> Result<Source, String> {
    notebook::read(Path::new("a.ipynb"), bytes).map_err(|reason| reason.localize(Locale::En))
}

fn code(source: Value) -> Value {
    json!({ "cell_type": "code", "source": source, "outputs": [{ "text": "print(1)" }] })
}

#[test]
fn the_code_cells_are_joined_and_each_line_knows_its_cell() {
    let cells = [
        json!({ "cell_type": "markdown", "source": ["# 뱀\n", "print(0)"] }),
        code(json!(["a = 1\n", "b = 2"])),
        code(json!([])),
        json!({ "cell_type": "raw", "source": "x" }),
        code(json!("c = '뱀'\r\n\r\nprint(c)\r\n")),
    ];
    let text = json!({ "cells": cells }).to_string();
    let in_utf_16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        in_utf_16,
        text.into_bytes(),
    ] {
        let source = read(&bytes).unwrap();
        assert_eq!(source.text, "a = 1\nb = 2\nc = '뱀'\n\nprint(c)\n");
        assert!(source.obstacles.is_empty());
        let places = [1, 2, 3, 5].map(|line| source.cells.locate(line));
        let wanted =
            [(2, 1), (2, 2), (5, 1), (5, 3)].map(|(cell, line)| Some(CellLine { cell, line }));
        assert_eq!(places, wanted);
    }
}

#[test]
fn ipythons_commands_are_turned_off_and_python_is_not() {
    for (cell, program) in [
        ("!pip install x\na", "# !pip install x\na"),
        ("%matplotlib inline\na", "# %matplotlib inline\na"),
        ("if a:\n  !ls", "if a:\n  pass  # !ls"),
        ("%time solve()", "solve()"),
        ("%%time\na", "# %%time\na"),
        ("%%writefile main.py\na", "# %%writefile main.py\na"),
        ("%%writefile input.txt\n6\n3 D", ""),
        ("%%bash\nls", ""),
        ("if a:\n  a = !a", "if a:\n  a = !a"),
        ("#@title Input\n%%writefile in.txt\n3 D", ""),
        ("files = !ls\na", "# files = !ls\na"),
        ("!pip install \\\n  x\na", "# !pip install \\\n#   x\na"),
        (
            "d = (d\n  % 4\n  %size)\nb = (a\n  != 1)",
            "d = (d\n  % 4\n  %size)\nb = (a\n  != 1)",
        ),
    ] {
        let notebook = json!({ "cells": [code(json!("first")), code(json!(cell))] });
        let source = read(notebook.to_string().as_bytes()).unwrap();
        assert_eq!(source.text.strip_prefix("first").unwrap().trim(), program);
    }
}

#[test]
fn a_notebook_with_no_python_program_says_why() {
    let in_r = json!({ "cells": [code(json!("x <- 1"))], "metadata": { "kernelspec": { "language": "R" } } });
    for (text, reason) in [
        ("".into(), "not a Jupyter notebook"),
        ("{\"cells\": [".into(), "not a Jupyter notebook"),
        ("[]".into(), "not a Jupyter notebook"),
        (
            json!({ "cells": [code(json!(7))] }).to_string(),
            "not a Jupyter notebook",
        ),
        (
            json!({ "cells": [code(json!(" \n"))] }).to_string(),
            "has no Python code",
        ),
        (
            json!({ "cells": [code(json!("%%writefile a.cpp\nint main() {}")), code(json!("!g++ a.cpp"))] }).to_string(),
            "has no Python code",
        ),
        (in_r.to_string(), "is in R,"),
    ] {
        let said = read(text.as_bytes()).unwrap_err();
        assert!(said.contains(reason), "{said}");
    }
}
