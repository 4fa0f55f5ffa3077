//! What is measured of judging a class, printed as Markdown.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::medians;
use crate::tables::{BAEM, ROOT, heading, sample};

/// Compares one run on 30 Python programs with 30 runs on one program each. Both save the pages.
pub fn time(folder: &Path) {
    heading(&[
        "30 Python programs, `--reveal`",
        "as a class, s",
        "one by one, s",
        "ratio",
    ]);
    if Command::new("python3").arg("--version").output().is_err() {
        return println!("| not measured: no `python3` | | | |");
    }
    let class = class_of(30, folder);
    // A wrong program makes the exit code 1.
    let together = r#""$0" judge "$1" --reveal $2 --pages "$1-pages" --force 2>&-; [ $? = 1 ]"#;
    let apart = r#"for one in "$1"/*; do
        "$0" judge "$one" --reveal $2 -o "$1.html" --force 2>&-; [ $? -le 1 ] || exit
    done"#;
    for level in ["game", "fix"] {
        let [together, apart] = [together, apart].map(|job| ["sh", "-c", job, BAEM, &class, level]);
        let [together, apart] = medians(1, [(&together, &sample()), (&apart, &sample())]);
        println!(
            "| {level} | {:.1} | {:.1} | {:.2} |",
            together.seconds,
            apart.seconds,
            together.seconds / apart.seconds
        );
    }
}

/// Every third program is wrong.
fn class_of(students: usize, folder: &Path) -> String {
    let class = folder.join("class");
    fs::create_dir(&class).expect("room for the class");
    for student in 0..students {
        let program = match student % 3 {
            0 => "examples/snake.py",
            _ => "tests/programs/snake.py",
        };
        let copy = class.join(format!("{student}.py"));
        fs::copy(Path::new(ROOT).join(program), copy).expect("room for the program");
    }
    class.to_string_lossy().into_owned()
}
