//! `trace`, the picture and the page.

use serde_json::json;

use crate::support::{ONTO_TAIL, ROOT, SAMPLE, Workspace, assert_has};

fn workspace() -> Workspace {
    let workspace = Workspace::with("sample.in", SAMPLE);
    workspace.put("tail.in", ONTO_TAIL);
    workspace
}

#[test]
fn trace_draws_a_board_a_second() {
    insta::assert_snapshot!(workspace().baem("trace tail.in").ok());
}

#[test]
fn trace_opens_a_pair_where_it_parts() {
    insta::assert_snapshot!(workspace().baem("trace tail.in --mistake tail-first").ok());
}

#[test]
fn trace_gives_a_line_or_an_object_a_second() {
    let workspace = workspace();
    assert_eq!(
        workspace
            .baem("trace sample.in --compact --from 3 --to 4")
            .ok(),
        "3 1 4 down 1\n4 2 4 down 1\n"
    );
    let states = workspace.baem("trace sample.in --json").json_lines();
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
    let workspace = Workspace::with("two.in", format!("{SAMPLE}{ONTO_TAIL}"));
    assert_eq!(
        workspace
            .baem("trace two.in --game 2 --at 5 --compact")
            .ok(),
        "5 1 2 up 4 body\n"
    );
    workspace
        .baem("trace two.in --game 3")
        .refuses("has no game 3: the last game is game 2");
    workspace
        .baem("trace two.in --at 10")
        .refuses("ends at second 9");
}

#[test]
fn a_huge_game_is_traced_at_any_second_but_not_stepped_or_drawn() {
    let workspace = Workspace::with("wide.in", "1000000000 0 1 999999999 D");
    assert_eq!(
        workspace
            .baem("trace wide.in --compact --at 1999999998")
            .ok(),
        "1999999998 1000000000 1000000000 down 1\n"
    );
    workspace
        .baem("trace wide.in --mistake turn-late")
        .refuses("too large for `--mistake`");
    workspace.put(
        "long.in",
        workspace.baem("gen --shape stairs --size 200000").ok(),
    );
    workspace
        .baem("replay long.in -o long.html")
        .refuses("and the limit is 100000\n");
}

#[test]
fn replay_without_a_terminal_says_what_to_use() {
    workspace()
        .baem("replay sample.in")
        .refuses("needs a terminal\nUse `baem trace`");
    workspace()
        .baem("replay sample.in -o game.png")
        .refuses("End the name with .html for a web page, or .svg");
}

#[test]
fn a_picture_shows_the_path_or_one_second() {
    let workspace = workspace();
    for (name, options) in [("path", ""), ("second", "--at 5")] {
        workspace
            .baem(&format!("replay sample.in -o {name}.svg {options}"))
            .ok();
        insta::assert_snapshot!(name, workspace.read(&format!("{name}.svg")));
    }
}

#[test]
fn the_readme_shows_a_picture_that_baem_made() {
    let workspace = workspace();
    workspace
        .baem("replay tail.in --mistake tail-first -o pair.svg")
        .ok();
    expect_test::expect_file![format!("{ROOT}/docs/tail-first.svg")]
        .assert_eq(&workspace.read("pair.svg"));
}

#[test]
fn a_file_is_replaced_only_with_force_and_the_input_never() {
    let workspace = workspace();
    workspace.put("old.html", "mine");
    workspace
        .baem("replay sample.in -o old.html")
        .refuses("--force");
    assert_eq!(workspace.read("old.html"), "mine");
    workspace
        .piped("replay -o old.html --force", &format!("{SAMPLE}20 L\n"))
        .refuses("more turns");
    assert_eq!(workspace.read("old.html"), "mine");
    workspace.baem("replay sample.in -o old.html --force").ok();
    assert_has(workspace.read("old.html"), "<!doctype html>");
    workspace.put("game.svg", SAMPLE);
    workspace
        .baem("replay game.svg -o game.svg --force")
        .refuses("is also an input");
    assert_eq!(workspace.read("game.svg"), SAMPLE);
}

#[test]
fn a_page_of_the_longest_contest_games_is_small() {
    let workspace = Workspace::new();
    workspace.baem("export tests").ok();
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
            workspace
                .baem(&format!(
                    "replay tests/{game}.in -o page.html --force {options}"
                ))
                .ok();
            assert!(
                workspace.read("page.html").len() < 50_000,
                "{game} {options}"
            );
        }
    }
}

#[test]
fn a_page_does_not_grow_with_the_seconds() {
    let size_of_laps = |board: u32| {
        let turns: String = (1..=8)
            .map(|lap| format!(" {} D", lap * (board - 1)))
            .collect();
        let workspace = Workspace::with("laps.in", format!("{board} 0 8{turns}"));
        workspace
            .baem("replay laps.in -o page.html --mistake turn-early")
            .ok();
        workspace.read("page.html").len()
    };
    // 8,100 more seconds, and only some numbers have more digits. Both boards are too large for the
    // still picture, which so has as many cells in each.
    assert!(size_of_laps(1000) < size_of_laps(100) + 300);
}

#[test]
fn a_page_and_a_picture_say_what_the_mistake_is_and_how_to_fix_it() {
    let workspace = workspace();
    for name in ["a.html", "a.svg"] {
        for (language, wanted) in [
            (
                "en",
                [
                    "The program moves the tail before",
                    "Check the head's new cell",
                    "with the mistake: prints 6",
                ],
            ),
            (
                "ko",
                [
                    "충돌을 확인하기 전에",
                    "꼬리를 그대로 둔 채",
                    "실수한 프로그램: 6 출력",
                ],
            ),
        ] {
            workspace
                .baem(&format!(
                    "replay tail.in --mistake tail-first --lang {language} -o {name} --force"
                ))
                .ok();
            for words in wanted {
                assert_has(workspace.read(name), words);
            }
        }
    }
}

#[test]
fn a_legend_has_the_shapes_that_the_scene_has() {
    let (hole, disc) = (
        "body cell that the program did not mark",
        "marked as body, but the snake is not there",
    );
    let workspace = workspace();
    workspace.baem("export tests").ok();
    for name in ["a.html", "a.svg"] {
        let legend_has = |game: &str, mistake: &str| {
            workspace
                .baem(&format!(
                    "replay {game} --mistake {mistake} -o {name} --force"
                ))
                .ok();
            ["the head's path", hole, disc].map(|meaning| workspace.read(name).contains(meaning))
        };
        assert_eq!(legend_has("tail.in", "tail-first"), [true, false, false]);
        assert_eq!(legend_has("tail.in", "meal-not-solid"), [true, true, false]);
        let coiled = "tests/101-cells-chase-tail-for-100-turns.in";
        assert_eq!(legend_has(coiled, "tail-by-neighbour"), [true, false, true]);
    }
    assert_has(
        workspace.read("a.html"),
        r#"<path class="divergence-mark" d="M-.33 -.2h.66L0 .25z"/></svg>first difference"#,
    );
}

#[test]
fn extra_output_is_not_headed_as_if_it_printed_the_answer() {
    let workspace = workspace();
    for name in ["a.html", "a.svg"] {
        workspace
            .baem(&format!("replay tail.in --mistake extra-output -o {name}"))
            .ok();
        assert_has(workspace.read(name), "with the mistake: prints other text");
    }
    let trace = workspace.baem("trace tail.in --mistake extra-output --at 0");
    assert_has(trace.ok(), "extra-output: prints other text");
}
