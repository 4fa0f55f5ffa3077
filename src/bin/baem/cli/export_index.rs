//! The files that `export` writes about its tests.

use baem::internal::cases::Case;
use baem::internal::mistakes::{CATALOGUE, Output, predict};

/// These files get their own folder, as `oj` refuses a folder with other files among its tests.
pub const FOLDER: &str = "extras";

type Writer = fn(&[Case]) -> String;

/// Each file's name, and the function that makes its text.
pub const FILES: [(&str, Writer); 2] = [("init.yml", for_dmoj), ("catches.tsv", catches)];

/// Without this list, DMOJ finds tests by a number in their names, and keeps one test per number.
fn for_dmoj(cases: &[Case]) -> String {
    let mut text = String::from("# For DMOJ, put this file beside the tests.\ntest_cases:\n");
    for Case { name, .. } in cases {
        text += &format!("- {{in: {name}.in, out: {name}.out, points: 1}}\n");
    }
    text
}

/// For each test, the mistakes that it catches in every form, and those caught only in some forms.
fn catches(cases: &[Case]) -> String {
    let mut text = String::from("test\talways\tsometimes\n");
    for Case { name, game } in cases {
        let answer = Output::Number(baem::solve(game).second as i64);
        let (mut always, mut sometimes) = (Vec::new(), Vec::new());
        for mistake in &CATALOGUE {
            let (mut is_sure, mut is_possible) = (true, false);
            for prediction in mistake.alone().iter().map(|rules| predict(game, rules)) {
                let is_wrong = prediction.output != answer;
                // After undefined behaviour a program may print anything, even the answer.
                is_sure &= is_wrong && prediction.undefined_after.is_none();
                is_possible |= is_wrong;
            }
            match (is_possible, is_sure) {
                (true, true) => always.push(mistake.id),
                (true, false) => sometimes.push(mistake.id),
                (false, _) => {}
            }
        }
        text += &format!("{name}\t{}\t{}\n", always.join(" "), sometimes.join(" "));
    }
    text
}
