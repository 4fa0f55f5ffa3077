//! Runs each suite of `tests/page` in Chromium.

use crate::support::{ROOT, Workspace, run};

fn passes(suite: &str) {
    let script = format!("{ROOT}/tests/page/{suite}.js");
    let ran = run(Workspace::new()
        .command("node")
        .args(["--test-reporter=tap", &script]));
    let has_run_tests = ran.out.contains("\nok 1 ");
    assert!(ran.code == 0 && has_run_tests, "{}{}", ran.out, ran.err);
}

#[test]
#[ignore = "needs Node, `npm ci` and Chromium"]
fn the_player_works() {
    passes("player");
}

#[test]
#[ignore = "needs Node, `npm ci` and Chromium"]
fn the_page_and_the_picture_are_laid_out_well() {
    passes("layout");
}

#[test]
#[ignore = "needs Node, `npm ci` and Chromium"]
fn players_can_be_embedded_in_another_page() {
    passes("embedding");
}

#[test]
#[ignore = "needs Node, `npm ci`, Chromium and Python"]
fn a_report_page_works() {
    passes("report");
}
