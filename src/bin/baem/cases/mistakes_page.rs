//! Writes the page of mistakes from the catalogue. `UPDATE_EXPECT=1 cargo test` saves it.

use super::designed_set;
use super::designed_tests::smallest_game;
use crate::mistakes::{CATALOGUE, predict};
use crate::text::{Language, in_language, views};

const ENGLISH: &str = "# The mistakes

[한국어](mistakes.ko.md)

`baem judge` names these, and `trace` and `replay` show them with `--mistake ID`. Each comes with the
smallest game that the judge finds for it, in which `/` is a line end. A test writes this page from
the catalogue.
";

const KOREAN: &str = "# 자주 하는 실수

[English](mistakes.md)

`baem judge`가 찾아 주는 실수들입니다. `trace`와 `replay`에 `--mistake ID`를 붙이면 직접 볼 수 있습니다.
실수마다 채점기가 찾는 가장 작은 반례를 실었고, `/`는 줄바꿈입니다. 이 문서는 테스트가 실수 목록에서
만들어 냅니다.
";

fn page(opening: &str, [game_word, answer_word, program_word]: [&str; 3]) -> String {
    let (cases, mut page) = (designed_set(), opening.to_owned());
    for mistake in &CATALOGUE {
        let explanation = (mistake.explanation)();
        page += &format!("\n## `{}`\n\n{}\n\n", mistake.id, explanation.what);
        if let Some(rules) = mistake.alone().first() {
            let game = smallest_game(rules, &cases).unwrap();
            let prediction = predict(&game, rules);
            let does = if prediction.undefined_after.is_some() {
                views::prints_anything()
            } else {
                prediction.output.words()
            };
            let (text, answer) = (
                game.to_string().trim_end().replace('\n', "/"),
                baem::solve(&game).second,
            );
            page +=
                &format!("| {game_word} | {answer_word} | {program_word} |\n| --- | --- | --- |\n");
            page += &format!("| `{text}` | {answer} | {does} |\n\n");
        }
        page += &format!("**{}:** {}\n", crate::text::judge::fix(), explanation.fix);
    }
    page
}

#[test]
fn the_pages_say_what_the_catalogue_does() {
    let english = page(ENGLISH, ["Smallest game", "Answer", "The program"]);
    expect_test::expect_file!["../../../../docs/mistakes.md"].assert_eq(&english);
    let korean = in_language(Language::Ko, || {
        page(KOREAN, ["가장 작은 반례", "정답", "틀린 프로그램"])
    });
    expect_test::expect_file!["../../../../docs/mistakes.ko.md"].assert_eq(&korean);
}
