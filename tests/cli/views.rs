//! `trace`, the picture and the page.

use serde_json::json;

use crate::support::{Desk, ONTO_TAIL, ROOT, SAMPLE, assert_has, run};

fn desk() -> Desk {
    let desk = Desk::with("sample.in", SAMPLE);
    desk.put("tail.in", ONTO_TAIL);
    desk
}

#[test]
fn trace_draws_a_board_a_second() {
    insta::assert_snapshot!(desk().baem("trace tail.in").ok());
}

#[test]
fn trace_opens_a_pair_where_it_parts() {
    insta::assert_snapshot!(desk().baem("trace tail.in --mistake tail-first").ok());
}

#[test]
fn trace_gives_a_line_or_an_object_a_second() {
    let desk = desk();
    assert_eq!(
        desk.baem("trace sample.in --compact --from 3 --to 4").ok(),
        "3 1 4 down 1\n4 2 4 down 1\n"
    );
    let states = desk.baem("trace sample.in --json").json_lines();
    assert_eq!(states.len(), 10);
    assert_eq!(
        states[0],
        json!({ "second": 0, "row": 1, "col": 1, "heading": "right", "length": 1 })
    );
    let fatal =
        json!({ "second": 9, "row": 7, "col": 4, "heading": "down", "length": 2, "cause": "wall" });
    assert_eq!(states[9], fatal);
}

#[test]
fn trace_picks_a_game_and_says_what_is_not_there() {
    let desk = Desk::with("two.in", format!("{SAMPLE}{ONTO_TAIL}"));
    assert_eq!(
        desk.baem("trace two.in --game 2 --at 5 --compact").ok(),
        "5 1 2 up 4 body\n"
    );
    desk.baem("trace two.in --game 3")
        .refuses("has no game 3: its last is game 2");
    desk.baem("trace two.in --at 10")
        .refuses("ended at second 9");
}

#[test]
fn a_huge_game_is_traced_at_any_second_but_not_stepped_or_drawn() {
    let desk = Desk::with("wide.in", "1000000000 0 1 999999999 D");
    assert_eq!(
        desk.baem("trace wide.in --compact --at 1999999998").ok(),
        "1999999998 1000000000 1000000000 down 1\n"
    );
    desk.baem("trace wide.in --mistake turn-late")
        .refuses("too large for `--mistake`");
    desk.put(
        "long.in",
        desk.baem("gen --shape stairs --size 200000").ok(),
    );
    desk.baem("replay long.in -o long.html")
        .refuses("and the limit is 100000\n");
}

#[test]
fn replay_without_a_terminal_says_what_to_use() {
    desk()
        .baem("replay sample.in")
        .refuses("needs a terminal\nUse `baem trace`");
    desk()
        .baem("replay sample.in -o game.png")
        .refuses("End the name with .html for a page, or .svg");
}

#[test]
fn a_picture_shows_the_path_or_one_second() {
    let desk = desk();
    for (name, options) in [("path", ""), ("second", "--at 5")] {
        desk.baem(&format!("replay sample.in -o {name}.svg {options}"))
            .ok();
        insta::assert_snapshot!(name, desk.read(&format!("{name}.svg")));
    }
}

#[test]
fn the_readme_shows_a_picture_that_baem_made() {
    let desk = desk();
    desk.baem("replay tail.in --mistake tail-first -o pair.svg")
        .ok();
    expect_test::expect_file![format!("{ROOT}/docs/tail-first.svg")]
        .assert_eq(&desk.read("pair.svg"));
}

#[test]
fn a_file_is_replaced_only_with_force_and_the_input_never() {
    let desk = desk();
    desk.put("old.html", "mine");
    desk.baem("replay sample.in -o old.html").refuses("--force");
    assert_eq!(desk.read("old.html"), "mine");
    desk.piped("replay -o old.html --force", &format!("{SAMPLE}20 L\n"))
        .refuses("more turns");
    assert_eq!(desk.read("old.html"), "mine");
    desk.baem("replay sample.in -o old.html --force").ok();
    assert_has(desk.read("old.html"), "<!doctype html>");
    desk.put("game.svg", SAMPLE);
    desk.baem("replay game.svg -o game.svg --force")
        .refuses("is also an input");
    assert_eq!(desk.read("game.svg"), SAMPLE);
}

#[test]
fn a_page_of_the_longest_contest_games_is_small() {
    let desk = Desk::new();
    desk.baem("export tests").ok();
    for game in [
        "answer-10000-with-101-cells",
        "101-cells-chase-tail-for-100-turns",
        "marathon-on-board-100",
    ] {
        for options in [
            "",
            "--mistake never-shrinks",
            "--mistake apple-stays",
            "--mistake tail-by-neighbour",
        ] {
            desk.baem(&format!(
                "replay tests/{game}.in -o page.html --force {options}"
            ))
            .ok();
            assert!(desk.read("page.html").len() < 50_000, "{game} {options}");
        }
    }
}

#[test]
fn a_page_does_not_grow_with_the_seconds() {
    let size_of_laps = |board: u32| {
        let turns: String = (1..=8)
            .map(|lap| format!(" {} D", lap * (board - 1)))
            .collect();
        let desk = Desk::with("laps.in", format!("{board} 0 8{turns}"));
        desk.baem("replay laps.in -o page.html --mistake turn-early")
            .ok();
        desk.read("page.html").len()
    };
    // 8,100 more seconds, and only some numbers have more digits. Both boards are too large for the
    // still picture, which so has as many cells in each.
    assert!(size_of_laps(1000) < size_of_laps(100) + 300);
}

#[test]
#[ignore = "needs Node, `npm ci` and Chromium"]
fn the_page_works_in_a_browser() {
    let ran = run(Desk::new()
        .command("node")
        .arg(format!("{ROOT}/tests/page/drive.js")));
    assert_eq!(ran.ok(), "all checks passed\n");
}
