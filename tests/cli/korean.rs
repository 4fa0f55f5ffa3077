//! Everything that a person reads is in Korean on request, and nothing that a program reads is.

use crate::support::{BAEM, COMMANDS, ONTO_TAIL, Workspace, assert_has, run};

fn has_hangul(line: &str) -> bool {
    line.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn the_locale_chooses_and_the_flag_overrules() {
    let workspace = Workspace::new();
    let error = |arguments: &[&str]| {
        run(workspace
            .command(BAEM)
            .args(arguments)
            .env("LC_ALL", "ko_KR.UTF-8"))
        .err
    };
    #[cfg(target_os = "linux")]
    assert!(has_hangul(&error(&["missing.in"])));
    assert!(!has_hangul(&error(&["missing.in", "--lang", "en"])));
}

#[test]
fn no_help_keeps_an_english_sentence() {
    for command in COMMANDS {
        let help = Workspace::new()
            .baem(&format!("--lang ko {command} --help"))
            .ok();
        // A flag stands alone on its line only if its help is on the next.
        let is_name = |line: &str| {
            let is_flag = |word: &str| word.starts_with(['-', '<']);
            let is_command = ["baem ", "source <("]
                .iter()
                .any(|opening| line.trim_start().starts_with(opening));
            is_command || line.split_whitespace().all(is_flag)
        };
        for line in help.lines() {
            assert!(has_hangul(line) || is_name(line), "{line}");
        }
    }
}

#[test]
fn every_problem_with_a_game_has_korean() {
    let too_much_text = "x\n".repeat(1_100_000);
    let games = [
        "",
        "just words",
        "#include <stdio.h>\nint main() {\n  return 0;\n}\n",
        "\0\0\0\x01\x02\0\0\0",
        &too_much_text,
        "0\n0\n0\n",
        "5\n30000000\n",
        "5\n0\n30000000\n",
        "5\n0\n1\n1000000000000000001 D\n",
        "5\n0\n1\n99999999999999999999999 D\n",
        "5\n1\n1 1\n0\n",
        "5\n1\n6 1\n0\n",
        "5\n1\n2.5 1\n0\n",
        "5\n0\n2\n3 D\n3 D\n",
        "5\n0\n2\n3\n4 D\n",
        "5\n",
        "5\n1\n2 2\n3 3\n1\n3 D\n",
        "5\n3\n2 2\n1\n3 D\n",
        "5\n0\n1\n3 D\n4 D\n",
        "5\n0\n2\n3 D\n",
        "5\n0\n1\n3 D\n\ntext\n7 7\n",
    ];
    for game in games {
        let ran = Workspace::with("game.in", game).baem("--lang ko game.in");
        ran.refuses("오류");
        assert!(
            ran.err
                .lines()
                .all(|line| has_hangul(line) || line.contains(['|', '>'])),
            "{}",
            ran.err
        );
    }
}

#[test]
fn the_judge_uses_the_online_judges_terms_but_not_in_json() {
    // baem itself serves as a program that always fails.
    let judge =
        |options| Workspace::new().baem(&format!("judge {options} -- baem missing.in --lang en"));
    let report = judge("--lang ko").out;
    assert!(report.starts_with("런타임 에러"), "{report}");
    assert_has(report, "반례");
    let json = judge("--json --lang ko").verdict("RE");
    assert_has(&json["notes"][0], "Your program ended with exit code 2.");
    assert_eq!(json, judge("--json").verdict("RE"));
}

#[test]
fn advice_on_a_missing_compiler_is_korean() {
    // Visual Studio is found whatever PATH says.
    let names = ["a.c", "a.cpp", "a.rs", "a.java", "a.py", "a.js"];
    for name in &names[if cfg!(windows) { 2 } else { 0 }..] {
        let workspace = Workspace::with(name, "");
        let ran = run(workspace
            .command(BAEM)
            .args(["judge", "--lang", "ko", name])
            .env("PATH", ""));
        let advice = ran.err.lines().last().unwrap();
        assert!(
            advice.contains("하세요") || advice.contains("받으세요"),
            "{advice}"
        );
    }
}

#[test]
fn the_views_are_korean_too() {
    let workspace = Workspace::with("game.in", ONTO_TAIL);
    insta::assert_snapshot!(
        workspace
            .baem("trace game.in --lang ko --mistake tail-first --at 5")
            .ok()
    );
    workspace.baem("replay game.in --lang ko -o page.html").ok();
    assert_has(workspace.read("page.html"), r#"<html lang="ko">"#);
    assert_eq!(
        workspace.baem("trace game.in --json --lang ko"),
        workspace.baem("trace game.in --json")
    );
}
